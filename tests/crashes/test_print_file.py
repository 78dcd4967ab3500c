"""The PDF library aborts the whole process if a write fails under it."""

import errno
from io import BytesIO

import pytest
from pikepdf import Pdf

from quizgen.rendering.pdf.joining import join_pdfs


class SmallDisk(BytesIO):
    def __init__(self, room):
        super().__init__()
        self.room = room

    def write(self, data):
        if self.tell() + len(data) > self.room:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(data)


def test_a_full_disk_is_an_ordinary_error():
    with Pdf.new() as paper:
        paper.add_blank_page()
        paper.save(data := BytesIO())
    join_pdfs([data.getvalue()], whole := BytesIO(), fresh_sheets=True)
    for room in range(0, whole.tell(), 20):
        with pytest.raises(OSError, match="No space"):
            join_pdfs([data.getvalue()], SmallDisk(room), fresh_sheets=True)
