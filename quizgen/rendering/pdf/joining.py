"""Several of Typst's PDFs as one. Their tags stay behind."""

from collections.abc import Iterable
from contextlib import closing
from io import BytesIO
from itertools import islice
from typing import IO

from pypdfium2 import PdfDocument

from quizgen.rendering.pdf.packing import PackedPdf

_DOCUMENTS_AT_ONCE = 50  # PDFium holds all that it joins in memory


def join_pdfs(documents: Iterable[bytes], out: IO[bytes], *, fresh_sheets: bool) -> None:
    """With `fresh_sheets`, a blank page follows each document that would end on the front of a sheet."""
    packed, remaining = PackedPdf(out), iter(documents)
    while batch := list(islice(remaining, _DOCUMENTS_AT_ONCE)):
        packed.add_pages(_joined(batch, fresh_sheets))
    packed.finish()


def _joined(documents: list[bytes], fresh_sheets: bool) -> bytes:
    with closing(PdfDocument.new()) as joined:
        for document in documents:
            with closing(PdfDocument(document)) as source:
                joined.import_pages(source)
            if fresh_sheets and len(joined) % 2:
                joined.new_page(*joined.get_page_size(len(joined) - 1)).close()
        joined.save(saved := BytesIO())
    return saved.getvalue()
