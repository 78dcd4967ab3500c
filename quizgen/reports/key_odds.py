"""How much better a wrong key explains a class's answers than a hard question does.

Both accounts are one model. A student solves the part with a chance that rises with their ability, or
else falls for a lure, or else guesses. If the key is sound, solvers give the key and the lure is its rival.
If it is wrong, they change places. Each account is averaged over how hard, how telling and how tempting
questions usually are, which makes the ratio a Bayes factor. `benchmarks/wrong_keys.py` measures the result.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import exp, fsum, prod
from typing import NamedTuple, TypeAlias

_Prior: TypeAlias = dict[float, float]

_ABILITY_STEP = 0.5  # students this alike are counted together, to be quick
_MOST_STUDENTS = 80  # a larger class weighs no more, or small faults of the model would decide
_STRAY = 0.1  # how often the choice nearest an unknown true value is the key's own


def _scaled(weights: _Prior) -> _Prior:
    whole = fsum(weights.values())
    return {value: weight / whole for value, weight in weights.items()}


# The log odds that an average student solves it: between 20% and 90% for five questions in six.
_EASE = _scaled({n / 2: exp(-(((n / 2 - 0.5) / 1.25) ** 2) / 2) for n in range(-8, 9)})
_SLOPES = {0.0: 0.1, 0.7: 0.4, 1.5: 0.5}  # of those log odds, for a standard deviation of ability
# The share of the others who fall for the lure. A wrong key is often a value that tempts nobody.
_PULL_OF_MISTAKE = _scaled({n / 10: 14 - n for n in range(10)})
_PULL_OF_WRONG_KEY = _scaled({n / 10: 10.5 - n if n else 60 for n in range(10)})


class Answer(NamedTuple):
    ability: float  # in standard deviations
    is_key: bool
    is_rival: bool = False  # a choice can be both the key and the nearest to a rival value


def odds_for_rival(answers: Sequence[Answer], guess: float) -> float:
    """That the rival is the true answer. `guess` is the chance of hitting any one answer blindly."""

    def chances(solved: bool, lured: bool, pull: float) -> tuple[float, float]:
        return solved, pull * lured + (1 - pull) * guess

    wrong = _likelihood(answers, _PULL_OF_WRONG_KEY, lambda one, p: chances(one.is_rival, one.is_key, p))
    sound = _likelihood(answers, _PULL_OF_MISTAKE, lambda one, p: chances(one.is_key, one.is_rival, p))
    return wrong / sound


def odds_against_key(answers: Sequence[Answer], guess: float, stray: bool) -> float:
    """That the true answer is some other, unknown one. With `stray`, solvers may still tick the key."""

    def chances(one: Answer, solver: float, other: float) -> tuple[float, float]:
        return (solver, other) if one.is_key else (1 - solver, 1 - other)

    wrong = _likelihood(
        answers, _PULL_OF_WRONG_KEY, lambda one, p: chances(one, _STRAY * stray, p + (1 - p) * guess)
    )
    return wrong / _likelihood(answers, _PULL_OF_MISTAKE, lambda one, p: chances(one, 1, (1 - p) * guess))


def _likelihood(
    answers: Sequence[Answer], pulls: _Prior, chances: Callable[[Answer, float], tuple[float, float]]
) -> float:
    """`chances` gives, for a pull, the chance of an answer from a solver and from anyone else."""
    alike = Counter(
        one._replace(ability=round(one.ability / _ABILITY_STEP) * _ABILITY_STEP) for one in answers
    )
    counts = [count * min(1, _MOST_STUDENTS / len(answers)) for count in alike.values()]
    by_pull = [(weight, [chances(one, pull) for one in alike]) for pull, weight in pulls.items()]
    likelihood = 0.0
    for ease, ease_weight in _EASE.items():
        for slope, slope_weight in _SLOPES.items():
            solving = [1 / (1 + exp(-ease - slope * one.ability)) for one in alike]
            for pull_weight, pairs in by_pull:
                each = [
                    p * solver + (1 - p) * other for p, (solver, other) in zip(solving, pairs, strict=True)
                ]
                likelihood += ease_weight * slope_weight * pull_weight * prod(map(pow, each, counts))
    return likelihood
