"""Where the report's charts put things. The templates draw them as inline SVG."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from quizgen.numeric import Fraction

_BANDS = 10
_MAX_SCORES = 40  # that get a bar each


class Bar(NamedTuple):
    label: str
    students: int


class Histogram(NamedTuple):
    bars: list[Bar]
    tallest: int
    label_every: int
    banded: bool  # bars are bands of percentages, not single scores


def histogram(shares: Sequence[float], possible: float | None) -> Histogram:
    """`possible` is the total of every paper, if they have the same.

    Whole scores get a bar each, because bands would hold unequal numbers of them and show false peaks.
    """
    exact = [Fraction(share).limit_denominator(10**6) for share in shares]
    whole = int(possible) if possible and possible.is_integer() and possible <= _MAX_SCORES else 0
    banded = not whole or any((share * whole).denominator > 1 for share in exact)
    if banded:
        width = 100 // _BANDS
        counts = Counter(min(int(share * _BANDS), _BANDS - 1) for share in exact)
        ends = [band * width - 1 for band in range(1, _BANDS)] + [100]
        bars = [Bar(f"{band * width}–{end}", counts[band]) for band, end in enumerate(ends)]
    else:
        counts = Counter(int(share * whole) for share in exact)
        bars = [Bar(str(score), counts[score]) for score in range(whole + 1)]
    return Histogram(bars, max(counts.values()), ceil(len(bars) / 25), banded)
