"""The PDF library aborts the whole process if a write to a real file fails under it."""

import sys
from io import BytesIO
from pathlib import Path

import pytest
from pikepdf import Pdf

from quizgen.rendering.pdf.joining import join_pdfs


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_an_ordinary_error():
    with Pdf.new() as paper:
        paper.add_blank_page()
        paper.save(data := BytesIO())
    with pytest.raises(OSError, match="No space"), Path("/dev/full").open("wb") as full:
        join_pdfs([data.getvalue()], full, fresh_sheets=True)
