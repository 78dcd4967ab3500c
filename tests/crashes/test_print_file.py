"""A write that fails under a compiled library could abort the whole process, or pass unnoticed."""

import sys
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfWriter

from quizgen.rendering.pdf.joining import join_pdfs


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_an_ordinary_error():
    paper = PdfWriter()
    paper.add_blank_page(100, 100)
    paper.write(data := BytesIO())
    with pytest.raises(OSError, match="No space"), Path("/dev/full").open("wb") as full:
        join_pdfs([data.getvalue()], full, fresh_sheets=True)
