"""The statistics behind the class report. Each gives None where the data can't support it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import fsum
from statistics import correlation, fmean
from typing import NamedTuple

# With 20 students, chance alone moves a correlation by about 0.45 either way.
LEAST_STUDENTS = 20
_NO_SPREAD = 1e-12  # shares that differ by less are equal but for rounding


class Earned(NamedTuple):
    points: float
    possible: float

    @property
    def share(self) -> float:
        return self.points / self.possible


def total(scores: Mapping[str, Earned]) -> Earned:
    return Earned(fsum(one.points for one in scores.values()), fsum(one.possible for one in scores.values()))


def _varies(values: Sequence[float]) -> bool:
    return max(values) - min(values) > _NO_SPREAD


def _squares(values: Sequence[float]) -> float:
    mean = fmean(values)
    return fsum((value - mean) ** 2 for value in values)


def pearson(first: Sequence[float], second: Sequence[float]) -> float | None:
    if len(first) < LEAST_STUDENTS or not (_varies(first) and _varies(second)):
        return None
    return correlation(first, second)


def alpha(students: Sequence[Mapping[str, Earned]]) -> float | None:
    """Cronbach's alpha, from each student's scores by question.

    It is the covariance between questions, scaled up to the whole paper, over the variance of the totals.
    Summed student by student it is the usual figure where all have the same questions, and allows for pools.
    """
    students = [scores for scores in students if len(scores) > 1]
    totals = [total(scores) for scores in students]
    shares = [whole.share for whole in totals]
    if len(students) < LEAST_STUDENTS or not _varies(shares):
        return None
    by_question = defaultdict(list)
    for scores in students:
        for question, score in scores.items():
            by_question[question].append(score.share)
    means = {question: fmean(values) for question, values in by_question.items()}
    shared = 0.0
    for scores, whole in zip(students, totals, strict=True):
        gaps = [(one.points - means[name] * one.possible) / whole.possible for name, one in scores.items()]
        shared += (fsum(gaps) ** 2 - fsum(gap * gap for gap in gaps)) * len(gaps) / (len(gaps) - 1)
    return shared / _squares(shares)


def chance_of_gaps(groups: Sequence[Sequence[float]]) -> float | None:
    """The p-value of a one-way analysis of variance."""
    values = [value for group in groups for value in group]
    if len(groups) < 2 or len(values) < LEAST_STUDENTS or not _varies(values):
        return None
    from mpmath import betainc

    within = min(fsum(map(_squares, groups)) / _squares(values), 1)
    return float(betainc((len(values) - len(groups)) / 2, (len(groups) - 1) / 2, 0, within, regularized=True))
