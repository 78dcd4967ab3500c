"""The codes in a page's corners, by which a scan of it is recognised and lined up."""

import re
from functools import cache
from typing import Any

import zxingcpp

from quizgen.records.scans import PageCode

_SIDE = 21


def code_svg(code: PageCode) -> str:
    """Its 16 characters fit the smallest QR code, with a quarter to spare. Each run of black is a line."""
    symbol = zxingcpp.create_barcode(str(code), zxingcpp.BarcodeFormat.QRCode, ec_level="Q")
    picture: Any = symbol.to_image(add_quiet_zones=False)
    runs = re.finditer(b"\0+", b"\n".join(re.findall(b".{%d}" % _SIDE, bytes(picture))))
    lines = "".join(map(_line, map(re.Match.span, runs)))
    path = f'<path stroke="#000" d="{lines}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -.5 {_SIDE} {_SIDE}">{path}</svg>'


@cache
def _line(run: tuple[int, int]) -> str:
    start, end = run
    y, x = divmod(start, _SIDE + 1)
    return f"M{x} {y}h{end - start}"
