"""Several PDFs as one."""

from collections.abc import Iterable
from io import BytesIO
from typing import IO, BinaryIO, cast


def join_pdfs(documents: Iterable[bytes], out: IO[bytes], *, fresh_sheets: bool) -> None:
    """With `fresh_sheets`, a blank page follows each document that would end on the front of a sheet."""
    import pikepdf

    with pikepdf.new() as joined:
        tree, pages = joined.Root.Pages, []
        for document in documents:
            with pikepdf.open(BytesIO(document)) as source:
                for page in source.pages:
                    del page.obj.StructParents  # the tags stay behind
                    pages.append(joined.copy_foreign(page.obj))
            if fresh_sheets and len(pages) % 2:
                blank = pikepdf.Dictionary(
                    Type=pikepdf.Name.Page, MediaBox=list(pages[-1].MediaBox), Resources={}
                )
                pages.append(joined.make_indirect(blank))
        # Appending through `joined.pages` takes longer with every page.
        for copy in pages:
            copy.Parent = tree
        tree.Kids, tree.Count = pikepdf.Array(pages), len(pages)
        joined.save(
            cast(BinaryIO, out), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate
        )
