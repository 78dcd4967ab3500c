"""Generated choices: real mistakes where they fit, picked so that no blind rule finds the answer."""

from collections.abc import Iterator, Sequence, Set
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import NamedTuple

from quizgen.errors import BadDraw
from quizgen.generation.precision import natural_places
from quizgen.records.paper import Scale
from quizgen.records.variant import Mistake, NumberKey

_EXTRA_PLACES = 2  # a candidate that needs more than the answer's places and these is passed over
_TRIES = 24


class Candidate(NamedTuple):
    units: int  # the value in the finest place that any choice may print
    places: int  # those it would need as an answer
    value: Fraction
    mistake: Mistake | None = None


def generate_choices(
    key: NumberKey, scale: Scale, count: int, printed: Set[Fraction], random: Random, *, fixed_places: bool
) -> tuple[int, list[Candidate]]:
    """The places at which the choices print, and the choices in their order on the paper."""
    picker = _Picker(key, scale, random, fixed_places)
    chosen = picker.pick(count, printed)
    random.shuffle(chosen)
    return max(key.places, *(choice.places for choice in chosen)), chosen


class _Picker:
    def __init__(self, key: NumberKey, scale: Scale, random: Random, fixed_places: bool) -> None:
        self.key = key
        self.scale = scale
        self.random = random
        self.fixed_places = fixed_places or scale == "count"
        self.bounded = scale in ("probability", "percent")
        self.finest = key.places + (0 if self.fixed_places else _EXTRA_PLACES)
        self.one: int = 10**self.finest
        self.unit: int = 10 ** (self.finest - key.places)
        self.answer = self.candidate(key.answer)
        margin = self.unit * (1 if scale == "count" else 2) + self.units(key.tolerance or Fraction(0))
        self.reserved = [(self.units(v) - margin, self.units(v) + margin) for v in (key.answer, *key.accept)]
        if key.rounded_early:  # sound but rounded work must land nearest the right choice
            low, high = (2 * self.units(bound) - self.answer.units for bound in key.rounded_early)
            self.reserved.append((low - self.unit, high + self.unit))

    def units(self, value: Fraction) -> int:
        return value.numerator * self.one // value.denominator

    def candidate(self, value: Fraction, mistake: Mistake | None = None) -> Candidate:
        places = self.key.places if self.fixed_places else natural_places(value, self.scale)
        return Candidate(self.units(value), places, value, mistake)

    def possible(self, units: int) -> bool:
        return (units >= 0 or self.answer.units < 0) and not (self.bounded and units > self.one)

    def clear(self, units: int) -> bool:
        return self.possible(units) and not any(low < units < high for low, high in self.reserved)

    def named(self, printed: Set[Fraction]) -> list[Candidate]:
        """The mistakes on offer. Two kinds help a guesser, so only some variants get them."""
        with_complement = self.random.random() < 0.25
        copies_allowed = self.random.random() < 0.6
        found: dict[int, Candidate] = {}
        copies = []
        for mistake in sorted(self.key.mistakes, key=lambda mistake: not mistake.core):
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
        while (self.key.answer * self.one / (grid * 10)).denominator == 1 and abs(answer) >= grid * 100:
            grid *= 10
        grid = grid if answer else self.unit
        for index in range(2 * each_side):
            factor = self.random.uniform(1.1, 2.3 if self.bounded else 1.7) ** 2
            ratio = Fraction(round(1000 * factor), 1000)
            top, bottom = ratio.as_integer_ratio()[:: 1 if index % 2 else -1]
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

    def pick(self, count: int, printed: Set[Fraction]) -> list[Candidate]:
        named, fillers = self.named(printed), list(self.fillers(count + 1))
        sides = [
            [c for c in (*named, *fillers) if (c.units > self.answer.units) == above]
            for above in (False, True)
        ]
        ranks = list(range(count))
        self.random.shuffle(ranks)
        central, paired = self.random.random() < 0.5, self.random.random() < 0.5
        for rank in ranks:
            best, least = None, float("inf")
            for attempt in range(_TRIES):
                below = self.sample(sides[0], rank, attempt)
                above = self.sample(sides[1], count - 1 - rank, attempt)
                choices = [*below, self.answer, *above]
                if len(choices) == count and (cost := self.cost(choices, rank, central, paired)) < least:
                    best, least = choices, cost
                if least == 0 or len(choices) < count:
                    break
            if best:
                return best
        return self.any_that_differ(count, [*named, *fillers, *self.fillers(20 * count)])

    def sample(self, candidates: list[Candidate], size: int, attempt: int) -> list[Candidate]:
        """Later attempts let more fillers in."""
        lift = 1.2 - attempt / _TRIES
        ranked = sorted(candidates, key=lambda c: self.random.random() - (lift if c.mistake else 0))
        return sorted(ranked[:size], key=lambda candidate: candidate.units)

    def cost(self, choices: Sequence[Candidate], rank: int, central: bool, paired: bool) -> float:
        """How far a set, in rising order, is from the pattern that was drawn for it."""
        places = max(self.key.places, *[choice.places for choice in choices])
        values = [choice.units for choice in choices]
        gaps = [high - low for low, high in pairwise(values)]
        if min(gaps) < 10 ** (self.finest - places):
            return float("inf")
        cost = 0.7 * sum(choice.mistake is None for choice in choices) - 0.7
        closest = gaps.index(min(gaps))
        cost += (rank in (closest, closest + 1)) != paired
        if rank in (0, len(gaps)):
            isolated = gaps[-bool(rank)] >= max(gaps[0], gaps[-1], *map(min, gaps, gaps[1:]))
            cost += isolated == paired
        else:
            for twice_centre in (2 * sum(values) // len(values), values[0] + values[-1]):
                distances = [abs(2 * value - twice_centre) for value in values]
                cost += (distances[rank] == min(distances)) != central
        if self.answer.places == places:
            cost += 4 / sum(choice.places == places for choice in choices) - 4 / len(choices)
        return cost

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
