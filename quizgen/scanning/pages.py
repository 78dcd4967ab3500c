"""Reading pages: whose each is, what is in its boxes, and the pictures to keep."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from msgspec.structs import replace
from pypdfium2 import PdfiumError

from quizgen.errors import QuizgenError
from quizgen.records.events import name_of
from quizgen.records.scans import ID_BOX, NO_CODE, PageCode, ScannedPage, Spot, Zone, picture_name
from quizgen.scanning.aligning import Blank, blank_page, find_codes, lined_up
from quizgen.scanning.boxes import read_frame, read_ticks
from quizgen.scanning.images import Pixels, opened
from quizgen.scanning.ink import PER_MM, PRINTED, darkness, ink_map, is_bleached, square, strokes

_A4_HEIGHT = 297 * PER_MM
_EDGE = 6 * PER_MM  # where staples, shadows and the scanner's lid show
_MARGIN, _HOLE = 18 * PER_MM, 3 * PER_MM  # where holes are punched, and less than their width
_MARK, _WORKING = 20, 50  # the fewest pixels in each
_LEAD = 6  # millimetres of a part above its start, which is on its first line
_QUALITY = 55


class Batch(NamedTuple):
    """Some pages of one file. PDFium keeps what it has read of a file, so each batch opens it anew."""

    path: Path
    suffix: str
    pages: range


class Read(NamedTuple):
    page: ScannedPage
    pictures: dict[str, bytes]


def read_batch(forms: Path, exam: str, batch: Batch) -> list[Read]:
    cv2.setNumThreads(1)
    read = []
    with opened(batch.path, batch.suffix) as scan:
        for index in batch.pages:
            try:
                read.append(read_page(scan.page(index), forms, exam))
            except QuizgenError as error:
                name = name_of(batch.path.stat().st_size, index, error.problem)
                read.append(Read(ScannedPage(name, "lost", f"{error.problem} {error.fix}"), {}))
    return read


def read_page(grey: Pixels, forms: Path, exam: str) -> Read:
    name = sha256(grey.tobytes()).hexdigest()[:20]
    if min(grey.shape) < 100 or max(grey.shape) > 10 * min(grey.shape):
        raise QuizgenError("This picture is too small to be a page.", "Scan it at 150 dpi or more.")
    codes = sorted(find_codes(grey).items(), key=lambda pair: -len(pair[1]))
    if not codes:
        return _uncoded(name, grey)
    code, corners = codes[0]
    try:
        blank = blank_page(forms / f"{code.form}.pdf", code.page)
    except (OSError, PdfiumError):
        is_ours = exam.startswith(code.exam)
        whose = (
            "was printed from a copy of this folder that has other papers" if is_ours else "is another exam's"
        )
        return _stray(name, grey, f"This page {whose}.")
    what = f"page {code.page} of paper {blank.form.paper}"
    if len(codes) > 1 and len(codes[1][1]) > 1:
        return _stray(
            name, grey, f"This shows {what}, and another page too. Each needs a picture of its own."
        )
    if code.page > len(blank.form.outline):
        return Read(ScannedPage(name, "table"), {})
    if len(corners) < 2 or not (aligned := lined_up(grey, corners, blank.dark)):
        problem = f"This is {what}, but too little of it is clear and flat. Scan it again."
        return _stray(name, grey, problem, blank.form.paper)
    return _coded(ScannedPage(name, "coded", is_bleached=is_bleached(grey)), code, blank, *aligned)


def _uncoded(name: str, grey: Pixels) -> Read:
    page = _shrunk(grey)
    if page.mean() > 100 and _handwriting(darkness(page), np.zeros_like(page)).sum() < _WORKING:
        return Read(ScannedPage(name, "blank"), {})
    return _stray(name, grey, NO_CODE)


def _stray(name: str, grey: Pixels, problem: str, paper: str = "") -> Read:
    page = _shrunk(grey)
    stray = ScannedPage(name, "stray", problem, paper=paper, size=_size(page))
    return Read(stray, {picture_name(name): _jpeg(page)})


def _coded(known: ScannedPage, code: PageCode, blank: Blank, page: Pixels, dark: Pixels) -> Read:
    printed = cv2.dilate((blank.dark > PRINTED // 2).view(np.uint8), square(2 * PER_MM + 1))
    ink = _handwriting(dark, printed)
    clean = cv2.bitwise_not(dark)
    zones, pictures = [], {picture_name(known.id): _jpeg(clean)}
    frames = [spot for spot in blank.form.spots if spot.page == code.page and spot.kind == "frame"]
    for zone, boxes in _zones(blank, code.page):
        zones.append(replace(zone, has_working=_working(ink, zone, frames) >= _WORKING))
        shown = np.s_[zone.top * PER_MM : zone.bottom * PER_MM, :]
        if boxes:
            is_frame = boxes[0].kind == "frame"
            found = (
                read_frame(boxes[0], dark, blank.dark) if is_frame else read_ticks(boxes, dark, blank.dark)
            )
            zones[-1] = replace(zones[-1], text=found.text, doubt=found.doubt)
            shown = shown if zone.number == ID_BOX else _around(boxes)
        pictures[picture_name(known.id, zone.number)] = _jpeg(clean[shown])
    form = blank.form
    fields = {"form": code.form, "paper": form.paper, "number": code.page, "outline": form.outline}
    return Read(replace(known, **fields, size=_size(page), zones=tuple(zones), ink=ink_map(ink)), pictures)


def _zones(blank: Blank, page: int) -> Iterator[tuple[Zone, list[Spot]]]:
    """They share out the page, so that whatever is written on it is shown with some part."""
    spots = [spot for spot in blank.form.spots if spot.page == page]
    starts = {spot.number: round(spot.y) - _LEAD for spot in spots if spot.kind == "start"}
    numbers = [number for at, number in enumerate(blank.form.outline[page - 1]) if not at or number in starts]
    # A first page opens with the student's name, which a marker need not see.
    edges = [
        starts.get(numbers[0], 0) if page == 1 and numbers else 0,
        *(starts[number] for number in numbers[1:]),
        _size(blank.dark)[1],
    ]
    for number, top, bottom in zip(numbers, edges, edges[1:], strict=False):
        boxes = [spot for spot in spots if spot.number == number and spot.width]
        yield Zone(number, top, max(bottom, top + 1)), boxes
    for spot in spots:  # a cell of a table, whose part starts on a later page
        if spot.number not in numbers:
            yield Zone(spot.number, round(spot.y) - _LEAD, round(spot.y + spot.height) + 1), [spot]


def _working(ink: Pixels, zone: Zone, frames: list[Spot]) -> int:
    """The ink in a part's band, without other parts' answers in the cells of a table there."""
    band = ink[zone.top * PER_MM : (zone.bottom + _LEAD) * PER_MM].sum()
    cells = (box for box in frames if box.number != zone.number and zone.top <= box.y < zone.bottom)
    return int(band) - sum(int(ink[_area(box)].sum()) for box in cells)


def _area(box: Spot) -> tuple[slice, slice]:
    top, left = round(box.y * PER_MM), round(box.x * PER_MM)
    return np.s_[top : top + round(box.height * PER_MM), left : left + round(box.width * PER_MM)]


def _around(boxes: list[Spot]) -> tuple[slice, slice]:
    top, bottom = min(box.y for box in boxes) - 3, max(box.y + box.height for box in boxes) + 3
    left, right = min(box.x for box in boxes) - 7, max(box.x + box.width for box in boxes) + 7
    return np.s_[round(top * PER_MM) : round(bottom * PER_MM), round(left * PER_MM) : round(right * PER_MM)]


def _handwriting(dark: Pixels, printed: Pixels) -> Pixels:
    unwanted = printed.copy()
    for margin in np.s_[:_MARGIN], np.s_[-_MARGIN:], np.s_[:, :_MARGIN], np.s_[:, -_MARGIN:]:
        holes = cv2.erode((dark[margin] > PRINTED // 2).view(np.uint8), square(_HOLE))
        unwanted[margin] |= cv2.dilate(holes, square(2 * _HOLE))
    unwanted[:_EDGE] = unwanted[-_EDGE:] = unwanted[:, :_EDGE] = unwanted[:, -_EDGE:] = 1
    return strokes(dark, unwanted, _MARK)


def _shrunk(grey: Pixels) -> Pixels:
    factor = _A4_HEIGHT / max(grey.shape)
    return cv2.resize(grey, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)


def _size(page: Pixels) -> tuple[int, int]:
    return page.shape[1] // PER_MM, page.shape[0] // PER_MM


def _jpeg(grey: Pixels) -> bytes:
    return cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, _QUALITY])[1].tobytes()
