"""The PDF library aborts the whole process if a write fails under it."""

import errno
from io import BytesIO

import pytest
from pikepdf import Pdf

from quizgen.rendering.pdf.joining import join_pdfs


class SmallDisk(BytesIO):
    def write(self, data):
        if self.tell() + len(data) > 200:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(data)


def test_a_full_disk_is_an_ordinary_error():
    with Pdf.new() as paper:
        paper.add_blank_page()
        paper.save(data := BytesIO())
    with pytest.raises(OSError, match="No space"):
        join_pdfs([data.getvalue()], SmallDisk(), fresh_sheets=True)
