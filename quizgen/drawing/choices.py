"""Generated choices: real mistakes where they fit, picked so that no blind rule finds the answer."""

from collections.abc import Iterator, Sequence, Set
from math import floor, inf
from operator import attrgetter, sub
from random import Random
from typing import NamedTuple

from quizgen.drawing.mistakes import DraftMistake
from quizgen.drawing.precision import natural_places
from quizgen.errors import BadDraw
from quizgen.numeric import Fraction
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.variant import NumberKey

_EXTRA_PLACES = 2  # a candidate that needs more than the answer's places and these is passed over
_TRIES = 30
_FILLER_COST = 0.4  # against 1 for each miss of the pattern
_ELIMINATION_COST = 0.6
# Each would be a half, but a search that misses its pattern tends to end on these.
_CENTRAL_SHARE, _PAIRED_SHARE = 0.44, 0.44
_COMPLEMENT_SHARE = 0.3
_COPY_SHARE = 0.8  # of variants that may offer a number from the text
_UNITS = attrgetter("units")


class Candidate(NamedTuple):
    units: int  # the value in the finest place that any choice may print
    places: int  # those it would need as an answer
    value: Fraction
    mistake: DraftMistake | None = None


class _Pattern(NamedTuple):
    central: bool  # an answer of middle rank is the choice nearest the centre
    paired: bool  # the answer is one of the closest pair; if not, one of extreme rank is the most isolated


def generate_choices(
    key: NumberKey,
    mistakes: Sequence[DraftMistake],
    scale: Scale,
    count: int,
    printed: Set[Fraction],
    random: Random,
    *,
    fixed_places: bool,
) -> tuple[int, list[Candidate]]:
    """The places at which the choices print, and the choices in their order on the paper."""
    picker = _Picker(key, scale, random, fixed_places)
    chosen = picker.pick(count, mistakes, printed)
    random.shuffle(chosen)
    return max(key.places, *(choice.places for choice in chosen)), chosen


class _Picker:
    def __init__(self, key: NumberKey, scale: Scale, random: Random, fixed_places: bool) -> None:
        self.key = key
        self.scale = scale
        self.random = random
        self.fixed_places = fixed_places or scale == "count"
        self.bounded = scale in PROBABILITY_SCALES
        self.finest = key.places + (0 if self.fixed_places else _EXTRA_PLACES)
        self.one: int = 10**self.finest
        self.unit: int = 10 ** (self.finest - key.places)
        self.answer = self.candidate(key.answer)
        self.least_gap = self.unit * (1 if scale == "count" else 2)
        margin = self.least_gap + self.units(key.tolerance or Fraction(0))
        self.reserved = [(self.units(v) - margin, self.units(v) + margin) for v in (key.answer, *key.accept)]
        if key.rounded_early:  # sound but rounded work must land nearest the right choice
            low, high = (2 * self.units(bound) - self.answer.units for bound in key.rounded_early)
            self.reserved.append((low - self.unit, high + self.unit))

    def units(self, value: Fraction) -> int:
        return floor(value * self.one)

    def candidate(self, value: Fraction, mistake: DraftMistake | None = None) -> Candidate:
        places = self.key.places if self.fixed_places else natural_places(value, self.scale)
        return Candidate(self.units(value), places, value, mistake)

    def possible(self, units: int) -> bool:
        """Certainty and impossibility are left out: nobody would pick them."""
        if self.bounded:
            return 0 < units < self.one
        return units >= 0 or self.answer.units < 0

    def clear(self, units: int) -> bool:
        for low, high in self.reserved:
            if low < units < high:
                return False
        return self.possible(units)

    def named(self, mistakes: Sequence[DraftMistake], printed: Set[Fraction]) -> list[Candidate]:
        """The mistakes on offer. Two kinds help a guesser, so only some variants get them."""
        with_complement = self.random.random() < _COMPLEMENT_SHARE
        copies_allowed = self.random.random() < _COPY_SHARE
        found: dict[int, Candidate] = {}
        copies = []
        for mistake in sorted(mistakes, key=lambda mistake: not mistake.core):
            units = self.units(mistake.value)
            complement = self.bounded and abs(units + self.answer.units - self.one) <= self.unit
            if units in found or not self.clear(units) or (complement and not with_complement):
                continue
            if (candidate := self.candidate(mistake.value, mistake)).places <= self.finest:
                found[units] = candidate
                if mistake.value in printed:
                    copies.append(units)
        self.random.shuffle(copies)
        for units in copies[copies_allowed:]:
            del found[units]
        return list(found.values())

    def fillers(self, each_side: int) -> Iterator[Candidate]:
        """Values at believable distances, as round as the answer is."""
        answer, grid = self.answer.units, 1
        exact = self.one % self.key.answer.denominator == 0
        while exact and answer % (grid * 10) == 0 and abs(answer) >= grid * 100:
            grid *= 10
        grid = grid if answer else self.unit
        for index in range(2 * each_side):
            # From near to far on each side, so that any pattern can be made.
            reach = (index // 2 + self.random.random()) / each_side
            factor = 1100 + round((5000 if self.bounded else 2000) * reach * reach)
            top, bottom = (factor, 1000) if index % 2 else (1000, factor)
            if self.bounded and 0 < answer < self.one:
                units = self.one * answer * top // (answer * top + (self.one - answer) * bottom)
            else:
                units = answer * top // bottom
            units = (units + grid // 2) // grid * grid
            if not self.clear(units):
                distance = self.random.randint(1, 3 * each_side) * max(grid, self.unit * 2 * self.bounded)
                units = answer // grid * grid + (distance if index % 2 else -distance)
            if (
                self.clear(units)
                and (filler := self.candidate(Fraction(units, self.one))).places <= self.finest
            ):
                yield filler

    def pick(self, count: int, mistakes: Sequence[DraftMistake], printed: Set[Fraction]) -> list[Candidate]:
        """Draw the answer's rank and the pattern around it, then find the set that fits them best."""
        candidates = [*self.named(mistakes, printed), *self.fillers(count)]
        below = [candidate for candidate in candidates if candidate.units < self.answer.units]
        above = [candidate for candidate in candidates if candidate.units > self.answer.units]
        pattern = _Pattern(self.random.random() < _CENTRAL_SHARE, self.random.random() < _PAIRED_SHARE)
        ranks = [rank for rank in range(count) if rank <= len(below) and count - 1 - rank <= len(above)]
        self.random.shuffle(ranks)
        for rank in ranks:
            best, least = None, inf
            for attempt in range(_TRIES):
                lower = self.sample(below, rank, attempt)
                higher = self.sample(above, count - 1 - rank, attempt)
                choices = [*lower, self.answer, *higher]
                filling = _FILLER_COST * ([choice.mistake for choice in choices].count(None) - 1)
                if filling < least and (cost := self.cost(choices, rank, pattern) + filling) < least:
                    best, least = choices, cost
                if least < attempt / _TRIES * _FILLER_COST * 2:  # less is expected as the search goes on
                    break
            if best:
                return best
        return self.any_that_differ(count, [*candidates, *self.fillers(20 * count)])

    def sample(self, candidates: list[Candidate], size: int, attempt: int) -> list[Candidate]:
        """Mistakes come first; later attempts let more fillers in."""
        if size == 0:
            return []
        lift, chance = 0.9 - attempt / _TRIES, self.random.random
        turns = [chance() - lift if candidate.mistake else chance() for candidate in candidates]
        if size == 1:
            return [candidates[turns.index(min(turns))]]
        first = sorted(range(len(candidates)), key=turns.__getitem__)[:size]
        return sorted([candidates[at] for at in first], key=_UNITS)

    def cost(self, choices: Sequence[Candidate], rank: int, pattern: _Pattern) -> float:
        """How far a set, in rising order, is from the pattern that was drawn for it."""
        values = list(map(_UNITS, choices))
        gaps = list(map(sub, values[1:], values))
        if (least := min(gaps)) < self.least_gap:
            return inf
        closest = gaps.index(least)
        misses = int((rank in (closest, closest + 1)) != pattern.paired)
        if rank in (0, len(gaps)):
            isolated = gaps[-bool(rank)] >= max(gaps[0], gaps[-1], *map(min, gaps, gaps[1:]))
            misses += isolated == pattern.paired
        else:
            for twice_centre in (2 * sum(values) // len(values), values[0] + values[-1]):
                distances = [abs(2 * value - twice_centre) for value in values]
                misses += (distances[rank] == min(distances)) != pattern.central
        # The choices that need the most places must be neither likelier to be right nor less likely.
        needs = [choice.places for choice in choices]
        places = max(self.key.places, *needs)
        if self.answer.places == places:
            giveaway = len(choices) / needs.count(places) - 1
        else:
            giveaway = (len(choices) / (len(choices) - needs.count(places)) - 1) * _ELIMINATION_COST
        return misses + giveaway

    def any_that_differ(self, count: int, candidates: list[Candidate]) -> list[Candidate]:
        chosen = [self.answer]
        for candidate in candidates:
            if all(abs(candidate.units - other.units) >= self.unit for other in chosen):
                chosen.append(candidate)
            if len(chosen) == count:
                return chosen
        raise BadDraw(
            f"There aren't {count} distinct choices to offer.", "Lower 'options', or raise 'digits'."
        )
