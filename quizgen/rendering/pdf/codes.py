"""The codes in a page's corners, by which a scan of it is recognised and lined up."""

from typing import Any

import zxingcpp

from quizgen.records.scans import PageCode

_SCALE = 3  # so that a viewer which smooths pictures leaves it sharp
CODE_PIXELS = 21 * _SCALE


def code_pixels(code: PageCode) -> bytes:
    """A square of grey levels. Its 16 characters fit the smallest QR code, with a quarter to spare."""
    symbol = zxingcpp.create_barcode(str(code), zxingcpp.BarcodeFormat.QRCode, ec_level="Q")
    picture: Any = symbol.to_image(scale=_SCALE, add_quiet_zones=False)
    return bytes(picture)
