"""A guesser that learns from other questions. It sees the choices and the printed numbers, but no words."""

from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

TINY = 1e-12
ALWAYS = object()  # the fold of parts that are always learned from, and never scored


class Seen(NamedTuple):
    """One draw, as a student who doesn't read sees it."""

    choices: list[float]
    places: int
    printed: list[float]
    right: int


def features(draws):
    """For draws of one part, an array by draw, choice and feature."""
    values = np.array([draw.choices for draw in draws])
    places = np.array([[draw.places] for draw in draws])
    printed = np.full((len(draws), max(2, *(len(draw.printed) for draw in draws))), np.nan)
    for row, draw in zip(printed, draws, strict=True):
        row[: len(draw.printed)] = draw.printed
    with np.errstate(all="ignore"):
        own = [*size(values), *digits(values, places), *spacing(values)]
        own += [*among_choices(values, places), *from_printed(values, places, printed)]
    own = np.nan_to_num(np.stack(own, axis=2).astype(float), nan=-1, posinf=1e9, neginf=-1e9)
    # A property tells most when the other choices lack it.
    against_others = own - (own.sum(axis=1, keepdims=True) - own) / (values.shape[1] - 1)
    shared = [
        places,
        np.isfinite(printed).sum(axis=1)[:, None],
        values.min(1)[:, None],
        values.max(1)[:, None],
    ]
    shared = np.stack([np.broadcast_to(column, values.shape) for column in shared], axis=2)
    return np.concatenate([own, against_others, shared], axis=2)


def ranks(measure):
    return (measure[:, :, None] > measure[:, None, :]).sum(axis=2)


def size(values):
    from_half = abs(values - 0.5)
    return [values, ranks(values), from_half, ranks(from_half), values / abs(values).max(1, keepdims=True)]


def digits(values, places):
    units = np.rint(abs(values) * 10.0**places)
    zeros = sum(units % 10**power == 0 for power in range(1, 6))
    length = np.floor(np.log10(np.maximum(units, 1))) + 1
    to_one = np.floor(np.log10(np.maximum(np.minimum(units, abs(10.0**places - units)), 1))) + 1
    return [zeros, length, length - zeros, to_one, units % 5 == 0, units % 2 == 0]


def spacing(values):
    is_probability = ((values > 0) & (values < 1)).all(axis=1, keepdims=True)
    logarithm = np.log(np.maximum(abs(values), TINY))
    for scaled in values, np.where(is_probability, logarithm - np.log(1 - values), logarithm):
        span = np.ptp(scaled, axis=1, keepdims=True)
        apart = scaled[:, None, :] - scaled[:, :, None]
        above, below = (np.where(side > 0, side, np.inf).min(axis=2) for side in (apart, -apart))
        nearest = np.minimum(above, below)
        from_mean = abs(scaled - scaled.mean(axis=1, keepdims=True))
        yield from (above / span, below / span, nearest, nearest / span, ranks(nearest))
        yield from (from_mean / span, ranks(from_mean), (scaled - scaled.min(1, keepdims=True)) / span)


def matches(values, places, results, slack=0.51):
    """How many of each draw's results each choice equals, as it is rounded."""
    distances = abs(values[:, :, None] - results.reshape(len(values), 1, -1))
    return (distances <= slack * 10.0 ** -places[:, :, None]).sum(axis=2)


def among_choices(values, places):
    yield matches(values, places, 1 - values, slack=1.01)
    yield matches(values, places, 1 / values, slack=1.01)
    yield matches(values, places, values / (1 + values), slack=1.01)
    yield matches(values, places, values / (1 - values), slack=1.01)
    first, second = (values[:, side] for side in np.nonzero(~np.eye(values.shape[1], dtype=bool)))
    for results in first + second, first - second, first * second, first / second:
        yield matches(values, places, results, slack=1.01)


def from_printed(values, places, printed):
    rests = np.where(printed < 1, 1 - printed, np.nan)
    yield matches(values, places, printed)
    yield matches(values, places, rests)
    yield np.nan_to_num(abs(values[:, :, None] - printed[:, None, :]), nan=np.inf).min(axis=2)
    yield (values[:, :, None] > printed[:, None, :]).sum(axis=2) / np.isfinite(printed).sum(1, keepdims=True)
    for numbers in printed, np.concatenate([printed, rests], axis=1):
        first, second = (numbers[:, side] for side in np.nonzero(~np.eye(numbers.shape[1], dtype=bool)))
        products = first * second
        for results in first + second, first - second, products, first / second, first / (first + second):
            yield matches(values, places, results)
        yield matches(values, places, 1 - products)
    # Is it another choice, a step before or after?
    for results in values[:, :, None] * printed[:, None, :], values[:, :, None] / printed[:, None, :]:
        yield matches(values, places, results)


def wins(scores, draws):
    """The share of draws that the highest score gets right. A tie is a guess among the tied."""
    best = scores == scores.max(axis=1, keepdims=True)
    return float(np.mean([row[draw.right] / row.sum() for row, draw in zip(best, draws, strict=True)]))


def learned_wins(parts, tables, folds):
    """Each part's wins by a model that never saw its fold. The fold None is never learned from."""
    rates = [0.0] * len(parts)
    for fold in set(folds) - {ALWAYS}:
        taught = [at for at, other in enumerate(folds) if other not in (fold, None)]
        rows = np.concatenate([tables[at].reshape(-1, tables[at].shape[2]) for at in taught])
        rights = [i == draw.right for at in taught for draw in parts[at] for i in range(len(draw.choices))]
        model = HistGradientBoostingClassifier(
            max_iter=120,
            learning_rate=0.15,
            max_bins=63,
            max_features=0.3,
            early_stopping=False,
            random_state=0,
        )
        model.fit(rows, rights)
        for at in (at for at, other in enumerate(folds) if other == fold):
            scores = model.decision_function(tables[at].reshape(-1, rows.shape[1]))
            rates[at] = wins(scores.reshape(tables[at].shape[:2]), parts[at])
    return rates
