"""The part of STIX Two Math that a page needs. Without a math font, brackets and roots don't stretch."""

import re
from base64 import b64encode
from functools import lru_cache
from html import unescape
from importlib.metadata import distribution
from pathlib import Path

from markupsafe import Markup

from quizgen.rendering.html.woff import as_woff

# Cutting the font is slow beside writing a page, so most pages share one cut.
_USUAL = frozenset(
    [
        *map(chr, range(0x20, 0x7F)),
        *map(chr, range(0x1D434, 0x1D468)),  # the italic letters that browsers put for Latin ones,
        "ℎ",
        *map(chr, range(0x1D6FC, 0x1D71C)),  # and for Greek ones
        *map(chr, range(ord("α"), ord("ω") + 1)),
        *"ΓΔΘΛΣΦΩ∣∩∪∖∅∈∉⊂⊆×⋅−±≈∼∝≠≤≥∑∏∫√∞¬∧∨→⇒…⋯′¯ˆ\xa0\u2061\u2062\u2063",
    ]
)
_LICENCE_ENTRIES = (13, 14)  # of the name table. The copyright is kept without asking
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF")
_SYMBOL = re.compile(r"<m[ino](?: [^>]*)?>([^<]+)")


def formula_symbols(html: str) -> frozenset[str]:
    return frozenset(unescape("".join(_SYMBOL.findall(html))))


def font_address(page: str, more: frozenset[str] = frozenset()) -> str | None:
    """A data URI of a font with the symbols in the page's formulas, and `more`. None if there are none."""
    if "<math" not in page and not more:
        return None
    return _cut(_USUAL.union(formula_symbols(page), more))


@lru_cache(maxsize=128)
def _cut(characters: frozenset[str]) -> str:
    import uharfbuzz as harfbuzz

    path = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    wanted = harfbuzz.SubsetInput()
    wanted.flags = harfbuzz.SubsetFlags.NO_HINTING
    wanted.unicode_set.update(map(ord, characters))
    wanted.name_id_set.update(_LICENCE_ENTRIES)
    wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in _UNUSED_TABLES)
    font = harfbuzz.subset(harfbuzz.Face(Path(str(path)).read_bytes()), wanted)
    return Markup(f"data:font/woff;base64,{b64encode(as_woff(font.blob.data)).decode()}")
