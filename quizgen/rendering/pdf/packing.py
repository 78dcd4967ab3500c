"""Writing out the pages that PDFium joined, with what they have in common stored once.

PDFium copies every paper's fonts, which nearly doubles a print file, and stamps it with the time.
This reads only the plain form that PDFium saves: one table of objects, and one list of pages.
"""

import re
from hashlib import sha256
from itertools import pairwise
from typing import IO

_CATALOGUE, _PAGE_TREE = 1, 2
_STREAM = b">>stream\r\n"
# A string is matched too, so that nothing in it is taken for a reference.
_REFERENCE = re.compile(rb"\((?:\\.|[^\\)])*\)| (\d+) 0 R\b", re.DOTALL)


class PackedPdf:
    def __init__(self, out: IO[bytes]) -> None:
        self._out = out
        self._size = out.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._offsets = [0] * (_PAGE_TREE + 1)  # by object number
        self._by_content: dict[bytes, int] = {}
        self._pages: list[int] = []

    def add_pages(self, saved: bytes) -> None:
        objects = _objects(saved)
        [catalogue] = _referred(saved[saved.rindex(b"trailer") :], b"Root")
        [tree] = _referred(objects[catalogue], b"Pages")
        pages = {page: self._new_number() for page in _referred(objects[tree], b"Kids")}
        # Only these are referred to from below, so numbering them first leaves no cycle.
        numbers = {tree: _PAGE_TREE, **pages}

        def renumbered(match: re.Match[bytes]) -> bytes:
            if not match[1]:
                return match[0]
            if (old := int(match[1])) not in numbers:
                numbers[old] = self._shared(copy(old))
            return b" %d 0 R" % numbers[old]

        def copy(number: int) -> bytes:
            head, mark, stream = objects.get(number, b"null").partition(_STREAM)
            return _REFERENCE.sub(renumbered, head) + mark + stream

        for old, new in pages.items():
            self._write(new, re.sub(rb"/StructParents \d+", b"", copy(old)))
        self._pages += pages.values()

    def finish(self) -> None:
        kids = b" ".join(b"%d 0 R" % page for page in self._pages)
        self._write(_PAGE_TREE, b"<</Type/Pages/Count %d/Kids[%b]>>" % (len(self._pages), kids))
        self._write(_CATALOGUE, b"<</Type/Catalog/Pages %d 0 R>>" % _PAGE_TREE)
        count = len(self._offsets)
        self._out.write(b"xref\n0 %d\n0000000000 65535 f \n" % count)
        self._out.writelines(b"%010d 00000 n \n" % offset for offset in self._offsets[1:])
        self._out.write(b"trailer\n<</Size %d/Root %d 0 R>>\n" % (count, _CATALOGUE))
        self._out.write(b"startxref\n%d\n%%%%EOF\n" % self._size)

    def _new_number(self) -> int:
        self._offsets.append(0)
        return len(self._offsets) - 1

    def _shared(self, body: bytes) -> int:
        digest = sha256(body).digest()
        if digest not in self._by_content:
            self._by_content[digest] = self._new_number()
            self._write(self._by_content[digest], body)
        return self._by_content[digest]

    def _write(self, number: int, body: bytes) -> None:
        self._offsets[number] = self._size
        self._size += self._out.write(b"%d 0 obj\n%b\nendobj\n" % (number, body))


def _objects(saved: bytes) -> dict[int, bytes]:
    """Each object's body, by its number. They are found by the table, as a stream may hold any bytes."""
    table = int(saved[saved.rindex(b"startxref") :].split()[1])
    starts = sorted(int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", saved[table:]))
    pieces = (saved[start:end].partition(b" 0 obj") for start, end in pairwise([*starts, table]))
    return {int(number): body.strip().removesuffix(b"endobj").strip() for number, _, body in pieces}


def _referred(dictionary: bytes, key: bytes) -> list[int]:
    value = dictionary.partition(b"/" + key)[2].partition(b"/")[0]
    return [int(number) for number in re.findall(rb"(\d+) 0 R", value)]
