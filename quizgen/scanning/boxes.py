"""What is in an answer's frame, or in its tick boxes, and whether that reading can be trusted."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import cv2
import numpy as np

from quizgen.records.paper import LETTERS
from quizgen.records.scans import ID_BOX, Spot
from quizgen.scanning.images import Pixels
from quizgen.scanning.ink import PER_MM, PRINTED, square, strokes
from quizgen.scanning.recogniser import EXPECTED, read_line

_AROUND, _SEARCH = 3 * PER_MM, 5 * PER_MM // 2
_DOT, _STROKE = 5, 14  # the fewest pixels in each
_LEAST_CONFIDENCE, _LEAST_ALONE = 0.5, 0.9  # one character has no neighbours to show a line through it
_LOOPS = dict.fromkeys("08%", 2) | dict.fromkeys("2469", 1)  # the most that each is written with
_TICKED, _FILLED = 0.07, 0.72  # of a tick box's inside
_NOT_FOUND = "Its box is hidden, or cut off."


class Found(NamedTuple):
    text: str
    doubt: str = ""


class _Box:
    """A frame with a margin, found exactly: paper is never quite flat."""

    def __init__(self, spot: Spot, dark: Pixels, blank: Pixels) -> None:
        left, top, width, height = (
            round(length * PER_MM) for length in (spot.x, spot.y, spot.width, spot.height)
        )

        def around(page: Pixels, margin: int) -> Pixels:
            return page[top - margin : top + height + margin, left - margin : left + width + margin]

        printed, wider = around(blank, _AROUND), around(dark, _AROUND + _SEARCH)
        outline = np.zeros_like(printed)
        cv2.rectangle(outline, (_AROUND, _AROUND), (_AROUND + width, _AROUND + height), 1)
        scores = cv2.matchTemplate(
            np.minimum(wider, PRINTED), np.minimum(printed, PRINTED), cv2.TM_CCOEFF_NORMED
        )
        *_, (x, y) = cv2.minMaxLoc(scores)
        self.dark = wider[y : y + printed.shape[0], x : x + printed.shape[1]]
        self.is_found = bool((cv2.dilate(self.dark, square(5))[outline > 0] > PRINTED // 2).mean() > 0.8)
        self.ink = strokes(self.dark, cv2.dilate((printed > PRINTED).view(np.uint8), square(7)), _DOT)
        self.inside = np.s_[_AROUND + 4 : _AROUND + height - 3, _AROUND + 4 : _AROUND + width - 3]

    def is_crossed(self) -> bool:
        """Whether a stroke inside the frame goes on outside it, or the line of writing does."""
        _, labels = cv2.connectedComponents(cv2.dilate(self.ink, square(11)))
        outside = self.ink.copy()
        outside[self.inside] = 0
        within = np.unique(labels[self.inside][self.ink[self.inside] > 0])
        beside = outside[self.inside[0]].sum()
        return bool(max(beside, np.isin(labels[outside > 0], within).sum()) > _STROKE)

    def is_streaked(self) -> bool:
        """Whether a line passes right through, as from dirt in the scanner or a row that is struck out."""
        ink = cv2.dilate(self.ink, square(3))
        return any((one[0] & one[-1] & one[len(one) // 2]).any() for one in (ink, ink.T))

    def is_speck(self) -> bool:
        return max(cv2.boundingRect(self.ink[self.inside])[2:]) < 1.7 * PER_MM

    def is_scribbled(self) -> bool:
        """A row or a column meets a tick or a cross twice at most."""
        dark = self.dark[self.inside]
        core = dark > 0.7 * np.percentile(dark[self.ink[self.inside] > 0], 90)
        meetings = (np.diff(core, axis=axis, prepend=False, append=False).sum(axis) // 2 for axis in (0, 1))
        return any(np.mean(count > 2) > 0.2 for count in meetings)


def read_frame(spot: Spot, dark: Pixels, blank: Pixels) -> Found:
    box = _Box(spot, dark, blank)
    ink = box.ink[box.inside]
    if ink.sum() < _STROKE:
        return Found("", "" if box.is_found else _NOT_FOUND)
    left, top, width, height = cv2.boundingRect(ink)
    band = np.s_[top : top + height, left : left + width]
    ink, line = ink[band], (box.dark[box.inside] * cv2.dilate(ink, square(3)))[band]
    line = cv2.convertScaleAbs(line, alpha=255 / np.percentile(line[ink > 0], 90))
    margin = max(height // 5, 3)
    read = read_line(
        cv2.copyMakeBorder(line, margin, margin, 2 * margin, 2 * margin, cv2.BORDER_CONSTANT),
        EXPECTED[spot.holds],
    )
    places = [place - 2 * margin for place in read.places]
    doubts = {
        _NOT_FOUND: not box.is_found,
        "There is ink across its frame.": box.is_crossed(),
        "It may be crossed out.": _is_struck(line > 110, places)
        or _has_rule(ink)
        or (spot.holds != ID_BOX and _loops(line > 110) > sum(_LOOPS.get(one, 0) for one in read.text)),
        "There may be two values.": _has_two(ink),
        "Some of it could not be read.": _has_unread(ink, places),
        "It is hard to read.": not read.text
        or read.confidence < (_LEAST_CONFIDENCE if len(read.text) > 1 else _LEAST_ALONE),
    }
    return Found(read.text, next((doubt for doubt, holds in doubts.items() if holds), ""))


def _shapes(ink: Pixels) -> Pixels:
    """The left, top, width, height and area of each."""
    stats: Pixels = cv2.connectedComponentsWithStats(ink.view(np.uint8))[2][1:]
    return stats


def _is_struck(core: Pixels, places: Sequence[float]) -> bool:
    """Two digits may touch, but one shape that spans more than that is a line through them."""
    height, width = core.shape
    for left, _, span, _, _ in _shapes(core):
        covered = sum(left <= place <= left + span for place in places)
        if (
            covered > 2
            or span > 2.1 * height
            or (span > 0.85 * width and (len(places) > 1 or span > 1.25 * height))
        ):
            return True
    return False


def _has_rule(ink: Pixels) -> bool:
    """Whether a straight line, however faint, runs unbroken from the first character to the last."""
    height, width = ink.shape
    columns = np.arange(width // 10, width - width // 10)
    starts, ends = np.mgrid[:height, :height]
    through = abs(starts + ends - height) < 0.4 * height  # and not along digits whose feet touch
    rows = np.linspace(starts[through], ends[through], len(columns), axis=-1).round().astype(int)
    return width > 1.3 * height and bool(ink[rows, columns].all(axis=-1).any())


def _loops(core: Pixels) -> int:
    """A slash through a digit makes more of them."""
    return int((_shapes(np.pad(~core, 1, constant_values=True))[1:, cv2.CC_STAT_AREA] >= _DOT).sum())


def _has_two(ink: Pixels) -> bool:
    """On two lines, or far apart."""
    rows, columns = (np.flatnonzero(ink.any(axis=axis)) for axis in (1, 0))
    lines = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
    is_stacked = sum(len(line) > 2 * PER_MM for line in lines) > 1
    return is_stacked or bool(np.diff(columns).max(initial=0) > 1.5 * len(ink))


def _has_unread(ink: Pixels, places: Sequence[float]) -> bool:
    """Whether a mark, such as a minus sign, lies before the first character or after the last."""
    if not places:
        return False
    reach = 0.4 * ink.shape[0]
    return any(
        area >= _STROKE and (left + width < places[0] - reach or left > places[-1] + reach)
        for left, _, width, _, area in _shapes(ink)
    )


def read_ticks(spots: Sequence[Spot], dark: Pixels, blank: Pixels) -> Found:
    boxes = [_Box(spot, dark, blank) for spot in spots]
    shares = [box.ink[box.inside].mean() for box in boxes]
    solid = [(box.dark[box.inside] > 0.45 * np.percentile(box.dark[box.inside], 95)).mean() for box in boxes]
    ticked = [share >= _TICKED for share in shares]
    filled = [is_ticked and share > _FILLED for is_ticked, share in zip(ticked, solid, strict=True)]
    doubts = {
        _NOT_FOUND: not all(box.is_found for box in boxes),
        "A box is filled in, which may take its tick back.": any(filled),
        "A tick may be crossed out, or only dirt.": any(
            box.is_speck() or box.is_streaked() or box.is_scribbled() for box in compress(boxes, ticked)
        ),
        "There is a mark in or beside another box.": any(
            box.ink[box.inside].sum() >= _DOT or box.ink.sum() > 2 * _STROKE
            for box, is_ticked in zip(boxes, ticked, strict=True)
            if not is_ticked
        ),
    }
    kept = [one and not full for one, full in zip(ticked, filled, strict=True)]
    letters = "".join(
        letter for letter, holds in zip(LETTERS, kept if any(kept) else ticked, strict=False) if holds
    )
    return Found(letters, next((doubt for doubt, holds in doubts.items() if holds), ""))
