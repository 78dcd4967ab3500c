"""Generated choices: real mistakes where they fit, picked so that the answer looks like any of them.

A centre is drawn near the answer. Wrong choices are then drawn as the answer itself might have been, by
someone who knew only that centre and the question's usual answers. Mistakes that would pass for answers
take the fillers' places.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence, Set
from itertools import accumulate, islice
from math import exp, sqrt
from operator import attrgetter
from random import Random

from quizgen.drawing.candidates import Candidate, NumberLine
from quizgen.drawing.mistakes import DraftMistake
from quizgen.drawing.tells import Tells
from quizgen.errors import BadDraw
from quizgen.numeric import Fraction

_TRIES = 12  # for each choice
_MOST_MISREADS = 30
# In positions:
_SPREAD = 0.9  # of the centre around the answer
_FIXED_SPREAD = 0.6  # the same, where the answer never varies
_LEAST_USUAL_SPREAD = 0.4  # a question that hardly varies still needs room for its choices
_NUDGE, _MOST_NUDGES = 0.22, 10
_LOOKALIKE_REACH = 1.1
# In weights, where a mistake at the centre that looks just like an answer has 1:
_MISREAD_FAVOUR = 2  # they come from the right working, so they give least away
_FILLER_WEIGHT = 0.007  # for each mistake that was weighed
_NEGLIGIBLE = 0.01
_AMPLE = 12  # no more misreads are worked out


class Picker:
    def __init__(
        self, line: NumberLine, printed: Set[Fraction], usual: Iterable[Fraction], random: Random
    ) -> None:
        """`usual` are the answers to the same part in other draws."""
        self.line = line
        self.tells = Tells(line, printed)
        self._random = random
        self._answer_position = line.position(line.answer.units)
        self._centre, self._spread = self._likely([line.position(line.units(value)) for value in usual])
        self._known: set[int] = set()  # the mistakes, as they would print
        self._offers: list[tuple[Candidate, float]] = []

    def pick(
        self, count: int, mistakes: Sequence[DraftMistake], misreads: Iterable[DraftMistake]
    ) -> list[Candidate]:
        """The answer and its wrong choices, in rising order."""
        for mistake in sorted(mistakes, key=lambda mistake: not mistake.core):
            self._offer(mistake, 1)
        on_offer = 0.0
        for mistake in islice(misreads, _MOST_MISREADS):
            if (on_offer := on_offer + self._offer(mistake, _MISREAD_FAVOUR)) > _AMPLE:
                break
        return self._drawn(count) or self._any_that_differ(count)

    def _likely(self, usual: list[float]) -> tuple[float, float]:
        """The mean and deviation of the answer's position, given a noisy sight of it and the usual ones."""
        usual.append(self._answer_position)
        if min(usual) == max(usual):  # to lean towards the one answer would put it in the middle
            return self._random.gauss(self._answer_position, _FIXED_SPREAD), _FIXED_SPREAD
        mean = sum(usual) / len(usual)
        variance = max(sum([(one - mean) ** 2 for one in usual]) / len(usual), _LEAST_USUAL_SPREAD**2)
        trust = variance / (variance + _SPREAD**2)
        sight = self._random.gauss(self._answer_position, _SPREAD)
        return mean + trust * (sight - mean), _SPREAD * sqrt(trust)

    def _by_weight(self, weights: list[float]) -> int:
        totals = list(accumulate(weights))
        return bisect(totals, self._random.random() * totals[-1], hi=len(totals) - 1)

    def _as_printed(self, candidate: Candidate) -> int:
        line = self.line
        last: int = 10 ** (line.finest - max(candidate.places, line.key.places))
        return (candidate.units + last // 2) // last * last

    def _offer(self, mistake: DraftMistake, favour: float) -> float:
        """Returns the weight that it is given."""
        candidate = self.line.candidate(units := self.line.units(mistake.value), mistake)
        if candidate is None or (printed := self._as_printed(candidate)) in self._known:
            return 0
        self._known.add(printed)
        deviations = (self.line.position(units) - self._centre) / self._spread
        if (nearness := exp(-(deviations**2) / 2)) < _NEGLIGIBLE:
            return 0
        self._offers.append((candidate, weight := nearness * favour * self.tells.likeness(units)))
        return weight

    def _drawn(self, count: int) -> list[Candidate] | None:
        line, answer = self.line, self.line.answer.units
        chosen, offers = [line.answer], self._offers
        for _ in range(_TRIES * count):
            position = self._random.gauss(self._centre, self._spread)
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
        outwards = _NUDGE if position > self._answer_position else -_NUDGE
        for _ in range(_MOST_NUDGES):
            if filler := self.line.filler_at(position):
                for option in self._disguised(filler), filler:
                    apart = all(abs(option.units - other.units) >= self.line.least_gap for other in chosen)
                    if apart and self._as_printed(option) not in self._known:  # as its feedback will say
                        return (
                            option if self._random.random() < self.tells.likeness(option.units) ** 2 else None
                        )
            position += outwards
        return None

    def _disguised(self, filler: Candidate) -> Candidate:
        """Where the answer is, say, a product of two printed numbers, so is a filler if one is near."""
        line, answer = self.line, self.line.answer.units
        if not self.tells.lookalikes:
            return filler
        same_side = [units for units in self.tells.lookalikes if (units > answer) == (filler.units > answer)]
        nearest = min(same_side, key=lambda units: abs(units - filler.units), default=answer)
        lookalike = line.candidate(nearest)
        if lookalike and abs(line.position(nearest) - line.position(filler.units)) < _LOOKALIKE_REACH:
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
