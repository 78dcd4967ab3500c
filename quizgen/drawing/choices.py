"""Generated choices: real mistakes where they fit, picked so that the answer looks like any of them.

A centre is drawn near the answer, and fillers near the centre, so the answer is just one more draw from
around it. Mistakes that would pass for answers then take the fillers' places.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence, Set
from itertools import accumulate, islice
from math import prod, sqrt
from operator import attrgetter, getitem
from random import Random

from quizgen.drawing.candidates import Candidate, NumberLine
from quizgen.drawing.mistakes import DraftMistake
from quizgen.drawing.tells import CHOICE_TELLS, SET_TELLS, Tells, Weights
from quizgen.errors import BadDraw
from quizgen.numeric import Fraction

_SETS = 3  # that are weighed against each other
_TRIES = 4  # for each choice
_NUDGE, _MOST_NUDGES = 1.25, 10
_MISREADS, MISTAKES_WANTED = 3, 12  # more misreads are worked out where other mistakes are few
_FILLER_WEIGHT = 0.0085  # for each mistake on offer, of which the best weigh about 1
_NEGLIGIBLE = 0.004
# Few answers are near 0 or 1, so the centre leans towards the usual odds, by up to this factor.
_USUAL_ODDS, _MOST_LEAN = 0.6, 2
_LOOKALIKE_REACH = 3  # in positions


class Picker:
    def __init__(self, line: NumberLine, printed: Set[Fraction], weights: Weights, random: Random) -> None:
        self.line = line
        self.tells = Tells(line, printed)
        self._random = random
        self._choice_weights = [weights[tell] for tell in CHOICE_TELLS]
        self._set_weights = [weights[tell] for tell in SET_TELLS]
        self._answer_position = line.position(line.answer.units)
        lean = sqrt(sqrt(_USUAL_ODDS / self._answer_position)) if line.bounded else 1.0
        self._centre = self._answer_position * min(max(lean, 1 / _MOST_LEAN), _MOST_LEAN) * self._spread()
        self._known: set[int] = set()  # the mistakes, as they would print
        self._offers: list[tuple[Candidate, float]] = []

    def pick(
        self, count: int, mistakes: Sequence[DraftMistake], misreads: Iterable[DraftMistake]
    ) -> list[Candidate]:
        """The answer and its wrong choices, in rising order."""
        for mistake in sorted(mistakes, key=lambda mistake: not mistake.core):
            self._offer(mistake)
        for mistake in islice(misreads, max(_MISREADS, MISTAKES_WANTED - len(mistakes))):
            self._offer(mistake)
        sets = [choices for _ in range(_SETS) if (choices := self._one_set(count))]
        if not sets:
            return self._any_that_differ(count)
        cases = [self.tells.of_set(choices, choices.index(self.line.answer)) for choices in sets]
        return sets[self._by_weight([prod(map(getitem, self._set_weights, one)) for one in cases])]

    def _spread(self) -> float:
        """A factor on a position, usually between 0.4 and 2.5."""
        chance = self._random.random
        middle = sorted([chance(), chance(), chance(), chance(), chance()])[2]
        return middle / (1 - middle)

    def _by_weight(self, weights: list[float]) -> int:
        totals = list(accumulate(weights))
        return bisect(totals, self._random.random() * totals[-1], hi=len(totals) - 1)

    def _as_printed(self, candidate: Candidate) -> int:
        line = self.line
        last: int = 10 ** (line.finest - max(candidate.places, line.key.places))
        return (candidate.units + last // 2) // last * last

    def _offer(self, mistake: DraftMistake) -> None:
        candidate = self.line.candidate(units := self.line.units(mistake.value), mistake)
        if candidate is None or (printed := self._as_printed(candidate)) in self._known:
            return
        self._known.add(printed)
        ratio = self.line.position(units) / self._centre
        nearness = 4 * ratio / ((1 + ratio) * (1 + ratio))
        if (weight := nearness * nearness * nearness) > _NEGLIGIBLE:  # the density of `_spread`
            weight *= prod(map(getitem, self._choice_weights, self.tells.of_wrong_choice(units)))
            self._offers.append((candidate, weight * self.tells.likeness(units)))

    def _one_set(self, count: int) -> list[Candidate] | None:
        line, answer = self.line, self.line.answer.units
        chosen, offers = [line.answer], self._offers
        for _ in range(_TRIES * count):
            position = self._centre * self._spread()
            above = (position > self._answer_position) == (answer >= 0)
            # Only its own side, or a question whose mistakes lie above would have the smallest answer.
            weights = [w if (offer.units > answer) == above else 0 for offer, w in offers]
            at = self._by_weight([*weights, _FILLER_WEIGHT * len(self._known)])
            if choice := offers[at][0] if at < len(offers) else self._filler(position, chosen):
                chosen.append(choice)
                if len(chosen) == count:
                    return sorted(chosen, key=attrgetter("units"))
                offers = [offer for offer in offers if abs(offer[0].units - choice.units) >= line.least_gap]
        return None

    def _filler(self, position: float, chosen: list[Candidate]) -> Candidate | None:
        """Where there is no room it moves outwards, since a redraw would favour the roomier side."""
        outwards = _NUDGE if position > self._answer_position else 1 / _NUDGE
        for _ in range(_MOST_NUDGES):
            if filler := self.line.filler_at(position):
                for option in self._disguised(filler), filler:
                    apart = all(abs(option.units - other.units) >= self.line.least_gap for other in chosen)
                    if apart and self._as_printed(option) not in self._known:  # as its feedback will say
                        return option
            position *= outwards
        return None

    def _disguised(self, filler: Candidate) -> Candidate:
        """Where the answer is, say, a product of two printed numbers, so is a filler if one is near."""
        line, answer = self.line, self.line.answer.units
        if not self.tells.lookalikes:
            return filler
        same_side = [units for units in self.tells.lookalikes if (units > answer) == (filler.units > answer)]
        nearest = min(same_side, key=lambda units: abs(units - filler.units), default=answer)
        if lookalike := line.candidate(nearest):
            ratio = line.position(nearest) / line.position(filler.units)
            if 1 / _LOOKALIKE_REACH < ratio < _LOOKALIKE_REACH:
                return lookalike
        return filler

    def _any_that_differ(self, count: int) -> list[Candidate]:
        """Where there is little room, as with one digit, the nearest values that are surely wrong."""
        line = self.line
        step = line.unit * max(1, line.margin // (8 * line.unit))
        mistakes = {self._as_printed(candidate): candidate for candidate, _ in self._offers}
        nearby = [line.neighbour(steps, step) for steps in sorted(range(-40 * count, 40 * count), key=abs)]
        wrong = [mistakes.get(one.units, one) for one in nearby if one][: count - 1]
        if len(wrong) < count - 1:
            fix = "Lower 'options', or raise 'digits'."
            raise BadDraw(f"There aren't {count} distinct choices to offer.", fix)
        return sorted([line.answer, *wrong], key=attrgetter("units"))
