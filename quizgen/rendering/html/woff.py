"""A TrueType font as WOFF 1.0, which is the same tables, each compressed."""

import zlib
from struct import Struct

_FONT_HEADER = Struct(">4sH6x")  # flavour, number of tables
_FONT_ENTRY = Struct(">4sIII")  # tag, checksum, offset, length
_HEADER = Struct(">4s4sIH2xI24x")  # signature, flavour, length, number of tables, the font's length
_ENTRY = Struct(">4sIIII")  # tag, offset, stored length, length, checksum


def as_woff(font: bytes) -> bytes:
    flavour, count = _FONT_HEADER.unpack_from(font)
    directory = font[_FONT_HEADER.size :][: count * _FONT_ENTRY.size]
    start = _HEADER.size + count * _ENTRY.size
    entries, tables, font_length = b"", b"", _FONT_HEADER.size + len(directory)
    for tag, checksum, offset, length in sorted(_FONT_ENTRY.iter_unpack(directory)):
        table = font[offset : offset + length]
        stored = min(table, zlib.compress(table), key=len)
        entries += _ENTRY.pack(tag, start + len(tables), len(stored), length, checksum)
        tables += _padded(stored)
        font_length += len(_padded(table))
    return _HEADER.pack(b"wOFF", flavour, start + len(tables), count, font_length) + entries + tables


def _padded(table: bytes) -> bytes:
    return table + bytes(-len(table) % 4)
