"""Telling marks from paper, and handwriting from print. Darkness is 0 for paper, whatever the light."""

import zlib

import cv2
import numpy as np

from quizgen.records.scans import MAP_WIDTH
from quizgen.scanning.images import Pixels

PER_MM = 6  # pixels, on a page that has been lined up
PRINTED = 70  # the darkness of print, even where it is thin and blurred
_FAINT, _SURE = 18, 31  # a stroke is darker than the first, and somewhere darker than the second
_CELL = 3 * PER_MM
_CELL_INK = 12  # pixels


def square(side: int) -> Pixels:
    return np.ones((side, side), np.uint8)


def darkness(grey: Pixels) -> Pixels:
    """The paper's own brightness is that of whatever is wider than any stroke, so shadows drop out."""
    small = cv2.resize(grey, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    paper = cv2.blur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, square(13)), (3, 3))
    lit = cv2.divide(grey, cv2.resize(paper, (grey.shape[1], grey.shape[0])), scale=255)
    # The brightest nearby is above the paper's mean, by as much as the picture is noisy.
    dark: Pixels = cv2.bitwise_not(lit)
    return cv2.subtract(dark, np.full_like(dark, int(np.median(dark[::8, ::8]))))


def strokes(dark: Pixels, unwanted: Pixels, least: int) -> Pixels:
    """A mask of the marks outside `unwanted` that have at least that many pixels."""
    smooth = cv2.GaussianBlur(dark, (3, 3), 0)
    smooth[unwanted > 0] = 0
    count, labels, stats, _ = cv2.connectedComponentsWithStats((smooth > _FAINT).view(np.uint8))
    is_sure = np.bincount(labels[smooth > _SURE], minlength=count) > 0
    mask: Pixels = np.take(
        (is_sure & (stats[:, cv2.CC_STAT_AREA] >= least)).view(np.uint8), np.asarray(labels, np.int32)
    )
    return mask


def ink_map(ink: Pixels) -> bytes:
    """A bit for each cell. Two scans of one page have nearly the same."""
    rows, columns = ink.shape[0] // _CELL, ink.shape[1] // _CELL
    cells = ink[: rows * _CELL, : columns * _CELL].reshape(rows, _CELL, columns, _CELL).sum(axis=(1, 3))
    if not (inked := cells >= _CELL_INK).any():
        return b""
    return zlib.compress(np.packbits(np.pad(inked, ((0, 0), (1, MAP_WIDTH - 1 - columns)))).tobytes())


def is_bleached(grey: Pixels) -> bool:
    """Whether the scanner made the paper pure white. Faint marks may then have gone with its grain."""
    return bool(np.mean(grey[::5, ::5] == 255) > 0.5)
