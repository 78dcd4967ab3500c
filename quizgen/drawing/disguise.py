"""How well a set of choices hides its answer, by weights that `benchmarks/fit_disguise.py` learns."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations, pairwise
from math import inf
from operator import getitem

from msgspec import json

from quizgen.drawing.candidates import Candidate
from quizgen.drawing.misreads import MISREAD
from quizgen.drawing.tells import ORIGINS, Tells

WEIGHTS = files(__package__) / "disguise.json"
_REAL_MISTAKE = 0.3  # where sets hide the answer alike, one with mistakes that students really make is better
_OFF_CENTRE = (0.2, 0.35, 0.5, 0.57, 0.64)  # as a share of the set's width
_GAPS = (0.12, 0.25, 0.4, 0.6, 0.95)  # in positions
_FEW_PRINTED = (3, 5)  # the fewer there are, the less a value comes from them by luck
_USUAL_PLACES = 2
# What a guesser sees of one choice, and in how many classes each of these falls.
LOOKS = {
    "distance from the mean": len(_OFF_CENTRE) + 1,
    "gap to the nearest": len(_GAPS) + 1,
    "origin": len(ORIGINS) * (len(_FEW_PRINTED) + 1),
    "roundness": 8,
    "a printed factor from another": 3,
    "needs all the places": 2,
}


@cache
def _weights(bounded: bool) -> list[list[float]]:
    """For each look, how much likelier each of its classes is to be the answer's, as log odds."""
    fitted = json.decode(WEIGHTS.read_bytes())["probability" if bounded else "other"]
    return [fitted[look] for look in LOOKS]


def disguise(tells: Tells, chosen: Sequence[Candidate]) -> float:
    """How much more the wrong choices look like an answer than the answer does. `chosen` must rise."""
    weights = _weights(tells.line.bounded)
    return favour(chosen) + sum(
        share * sum(map(getitem, weights, look))
        for share, look in zip(shares(tells, chosen), looks(tells, chosen), strict=True)
    )


def favour(chosen: Sequence[Candidate]) -> float:
    return _REAL_MISTAKE * sum([one.mistake.name != MISREAD for one in chosen if one.mistake])


def shares(tells: Tells, chosen: Sequence[Candidate]) -> list[float]:
    """The answer counts against the mean of the others."""
    return [-1 if one is tells.line.answer else 1 / (len(chosen) - 1) for one in chosen]


def looks(tells: Tells, chosen: Sequence[Candidate]) -> Iterator[tuple[int, ...]]:
    """Each choice's class in each of `LOOKS`."""
    line = tells.line
    positions = [line.position(one.units) for one in chosen]
    mean, width = sum(positions) / len(positions), max(positions) - min(positions) or 1
    gaps = [inf, *[abs(high - low) for low, high in pairwise(positions)], inf]
    places = max([one.places for one in chosen])
    last = 10 ** (line.finest - places)
    linked = [0] * len(chosen)
    for low, high in combinations(range(len(chosen)), 2):
        if tells.differ_by_a_factor(chosen[low].units, chosen[high].units, last / 2):
            linked[low], linked[high] = 1, 2
    few = bisect(_FEW_PRINTED, len(tells.printed))
    for at, one in enumerate(chosen):
        shown = (one.units + last // 2) // last
        yield (
            bisect(_OFF_CENTRE, abs(positions[at] - mean) / width),
            bisect(_GAPS, min(gaps[at], gaps[at + 1])),
            few * len(ORIGINS) + tells.origin(one.units),
            4 * (places > _USUAL_PLACES) + (shown % 5 == 0) + (shown % 10 == 0) + (shown % 50 == 0),
            linked[at],
            one.places == places,
        )
