"""Several of Typst's PDFs as one. Their tags stay behind."""

from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from typing import IO

from pikepdf import Array, Dictionary, Name, Object, ObjectStreamMode, Pdf


def join_pdfs(documents: Iterable[bytes], out: IO[bytes], *, fresh_sheets: bool) -> None:
    """With `fresh_sheets`, a blank page follows each document that would end on the front of a sheet."""
    with Pdf.new() as joined:
        tree = joined.Root.Pages
        pages: list[Object] = []
        fonts: dict[bytes, Object] = {}
        for document in documents:
            with Pdf.open(BytesIO(document)) as source:
                pages += [_copy_page(page.obj, joined, fonts) for page in source.pages]
            if fresh_sheets and len(pages) % 2:
                blank = Dictionary(Type=Name.Page, MediaBox=pages[-1].MediaBox, Resources={})
                pages.append(joined.make_indirect(blank))
        # Appending through `joined.pages` takes longer with every page.
        for page in pages:
            page.Parent = tree
        tree.Kids, tree.Count = Array(pages), len(pages)
        # Not straight to the file: qpdf aborts the process when a write fails, as on a full disk.
        joined.save(saved := BytesIO(), deterministic_id=True, object_stream_mode=ObjectStreamMode.generate)
    out.write(saved.getvalue())


def _copy_page(page: Object, joined: Pdf, fonts: dict[bytes, Object]) -> Object:
    """Fonts take most of the memory, so those that papers have in common are copied once."""
    used = {}
    own = page["/Resources"].get("/Font", Dictionary())
    for name, font in own.items():
        if (identity := _identity(font)) is not None:
            if identity not in fonts:
                fonts[identity] = joined.copy_foreign(font)
            used[name] = fonts[identity]
    for name in used:
        del own[name]
    if "/StructParents" in page:
        del page["/StructParents"]
    copy = joined.copy_foreign(page)
    for name, font in used.items():
        copy["/Resources"]["/Font"][name] = font
    return copy


def _identity(font: Object) -> bytes | None:
    """A hash of a font's outlines and of the characters that they stand for."""
    if "/DescendantFonts" not in font or "/ToUnicode" not in font:
        return None
    descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
    outlines = descriptor["/FontFile3" if "/FontFile3" in descriptor else "/FontFile2"]
    return sha256(outlines.read_raw_bytes() + font["/ToUnicode"].read_raw_bytes()).digest()
