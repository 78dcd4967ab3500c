"""The part of STIX Two Math that a page needs. Without a math font, brackets and roots don't stretch."""

import re
from base64 import b64encode
from functools import lru_cache
from html import unescape
from importlib.metadata import distribution
from io import BytesIO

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
_LICENCE_ENTRIES = [0, 1, 2, 13, 14]  # of the name table: copyright, family, style, licence and its address
_SYMBOL = re.compile(r"<m[ino](?: [^>]*)?>([^<]+)")


def font_address(page: str) -> str | None:
    """A data URI of a font with the symbols in the page's formulas. None if it has no formula."""
    if "<math" not in page:
        return None
    return _cut(_USUAL.union(unescape("".join(_SYMBOL.findall(page)))))


@lru_cache(maxsize=128)
def _cut(characters: frozenset[str]) -> str:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    path = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    with TTFont(str(path), recalcTimestamp=False, recalcBBoxes=False) as font:
        for table in ("GSUB", "GPOS", "GDEF"):  # no page uses them, and they are slow to read
            del font[table]
        subsetter = Subsetter(Options(hinting=False, name_IDs=_LICENCE_ENTRIES))
        subsetter.populate(unicodes=map(ord, characters))
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(data := BytesIO())
    return f"data:font/woff;base64,{b64encode(data.getvalue()).decode()}"
