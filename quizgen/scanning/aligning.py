"""Finding a page's codes, and laying the page over its blank form."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import zxingcpp
from pypdfium2 import PdfDocument

from quizgen.errors import Place
from quizgen.records.scans import CODE_MARGIN, CODE_SIZE, Form, PageCode
from quizgen.records.stored import decode
from quizgen.scanning.images import Pixels
from quizgen.scanning.ink import PER_MM, PRINTED, darkness, square

_POINTS_PER_MM = 72 / 25.4
_LEAST_FIT = 0.85  # of the form's print, that must be found where it belongs
_FEWEST_TRACKED = 12


class Blank(NamedTuple):
    """A page as it was printed."""

    form: Form
    dark: Pixels


def blank_page(path: Path, number: int) -> Blank:
    with closing(PdfDocument(path)) as document:
        keywords = document.get_metadata_value("Keywords").encode()
        form = decode(keywords, Form, Place(str(path)), "Restore it from a backup.")
        rendered = document[number - 1].render(PER_MM / _POINTS_PER_MM, grayscale=True)
        return Blank(form, cv2.bitwise_not(rendered.to_numpy()))


def find_codes(grey: Pixels) -> dict[PageCode, list[Pixels]]:
    """The corners of each, clockwise from its own top left. The search stops at a page's three."""
    found: defaultdict[PageCode, list[Pixels]] = defaultdict(list)
    for picture in _renditions(grey):
        for symbol in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode, try_invert=False):  # type: ignore[arg-type]
            if code := PageCode.read(symbol.text):
                at = symbol.position
                points = [
                    (one.x, one.y) for one in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
                ]
                corners = np.array(points) * grey.shape[1] / picture.shape[1]
                if _is_on_this_side(grey, corners) and all(
                    np.abs(corners - known).max() > np.ptp(corners, axis=0).max()
                    for known in found.get(code, ())
                ):
                    found[code].append(corners)
        if any(len(places) >= 3 for places in found.values()):
            break
    return found


def _is_on_this_side(grey: Pixels, corners: Pixels) -> bool:
    """A code that only shows through the paper is faint, but can still be read."""
    left, top, width, height = cv2.boundingRect(corners.clip(0).astype(np.int32))
    darkest, lightest = np.percentile(grey[top : top + height, left : left + width], (10, 90))
    return bool(darkest < 0.75 * lightest)


def _renditions(grey: Pixels) -> Iterator[Pixels]:
    yield grey
    yield (even := cv2.GaussianBlur(cv2.bitwise_not(darkness(grey)), (3, 3), 0))
    yield cv2.resize(even, None, fx=1.5, fy=1.5, interpolation=cv2.INTER_CUBIC)


def lined_up(grey: Pixels, codes: list[Pixels], blank: Pixels) -> tuple[Pixels, Pixels] | None:
    """The page in the blank's place, in grey and as darkness. None if its print can't be made to fit."""
    size = blank.shape[1], blank.shape[0]
    margin = (CODE_MARGIN + CODE_SIZE) * PER_MM
    text = np.s_[:, margin:-margin]  # without the codes, since one may be torn off

    def warped(transform: Pixels) -> Pixels:
        return cv2.warpPerspective(grey, transform, size, borderMode=cv2.BORDER_REPLICATE)

    for rough in _from_codes(codes[:3], size):
        page = warped(_correction(warped(rough), blank) @ rough)
        dark = darkness(page)
        near_ink = cv2.dilate((dark > PRINTED // 2).view(np.uint8), square(PER_MM + 1))
        if near_ink[text][blank[text] > 2 * PRINTED].mean() >= _LEAST_FIT:
            return page, dark
    return None


def _from_codes(codes: list[Pixels], size: tuple[int, int]) -> list[Pixels]:
    """Ways to lay the picture over the form, the likelier first. How the codes lie tells them apart."""
    near, side = CODE_MARGIN * PER_MM, CODE_SIZE * PER_MM
    right, bottom = size[0] - near - side, size[1] - near - side
    outline = side * np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    printed = [outline + corner for corner in ((right, near), (near, bottom), (right, bottom))]
    seen = np.concatenate(codes)
    fits = [
        (*_rigid(seen, places := np.concatenate(order)), places)
        for order in permutations(printed, len(codes))
    ]
    _, rigid, places = min(fits, key=lambda fit: fit[0])
    perspective, _ = cv2.findHomography(seen, places.astype(float))
    if perspective is None:
        return [rigid]
    return [perspective, rigid] if len(codes) == 3 else [rigid, perspective]


def _rigid(seen: Pixels, places: Pixels) -> tuple[float, Pixels]:
    """The best turn, scale and shift, after how badly it fits."""
    source, target = seen @ [1, 1j], places @ [1, 1j]
    turn, shift = np.linalg.lstsq(np.stack([source, np.ones_like(source)], axis=1), target)[0]
    matrix = [[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]]
    return float(np.abs(turn * source + shift - target).sum()), np.array(matrix)


def _correction(page: Pixels, blank: Pixels) -> Pixels:
    """Codes fix the far corner poorly, so the print itself is followed from the form to the page."""
    printed, seen = (cv2.pyrDown(one) for one in (blank, darkness(page)))
    seen = cv2.convertScaleAbs(seen, alpha=float(printed.max()) / max(float(seen.max()), 1))
    marks = cv2.goodFeaturesToTrack(cv2.pyrDown(printed), 120, 0.05, 14) * 2
    moved, is_found, _ = cv2.calcOpticalFlowPyrLK(
        printed, seen, marks, marks.copy(), winSize=(25, 25), maxLevel=2
    )
    kept = is_found.ravel() > 0
    if kept.sum() < _FEWEST_TRACKED:
        return np.eye(3)
    correction, _ = cv2.findHomography(2 * moved[kept], 2 * marks[kept], cv2.RANSAC, PER_MM / 2)
    return np.eye(3) if correction is None else correction
