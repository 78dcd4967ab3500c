"""Generated choices: real mistakes where they fit, picked so that the answer looks like any of them.

A centre is drawn near the answer. Wrong choices are then drawn as the answer itself might have been, by
someone who knew only that centre and the question's usual answers. Mistakes that would pass for answers
take the fillers' places. Of two such sets, the one that hides the answer better is likelier to be kept.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence, Set
from itertools import accumulate, islice
from math import exp, sqrt
from operator import attrgetter
from random import Random
from statistics import NormalDist

from msgspec import Struct

from quizgen.drawing.candidates import Candidate, NumberLine
from quizgen.drawing.disguise import disguise
from quizgen.drawing.mistakes import DraftMistake
from quizgen.drawing.tells import Tells
from quizgen.errors import BadDraw
from quizgen.numeric import Fraction

_SETS = 2
_TRIES = 8  # for each choice and side
_TAIL = 1e-9  # of the normal curve, where no filler is drawn
_MOST_MISREADS = 9
# In positions:
_SPREAD = 1.45  # of the centre around the answer
_FIXED_SPREAD = 0.9  # the same, where the answer never varies
_LEAST_USUAL_SPREAD = 0.5  # a question that hardly varies still needs room for its choices
_NUDGE, _MOST_NUDGES = 0.22, 10
# In weights, where a mistake at the centre that looks just like an answer has 1:
_MISREAD_FAVOUR = 2  # they come from the right working, so they give least away
_FILLER_WEIGHT = 0.045
_NEGLIGIBLE = 0.01


class _Offer(Struct, frozen=True):
    candidate: Candidate
    position: float
    weight: float


class Picker:
    def __init__(
        self,
        line: NumberLine,
        printed: Set[Fraction],
        usual: Iterable[Fraction],
        mistakes: Sequence[DraftMistake],
        misreads: Iterable[DraftMistake],
        random: Random,
    ) -> None:
        """`usual` are the answers to the same part in other draws."""
        self.line = line
        self.tells = Tells(line, printed)
        self._random = random
        self._answer_position = line.position(line.answer.units)
        self._usual = [line.position(line.units(value)) for value in usual] + [self._answer_position]
        self._offers: dict[int, _Offer] = {}  # by how they would print
        for mistake in sorted(mistakes, key=lambda mistake: not mistake.core):
            self._offer(mistake, 1)
        for mistake in islice(misreads, _MOST_MISREADS):
            self._offer(mistake, _MISREAD_FAVOUR)

    def pick(self, count: int) -> list[Candidate]:
        """The answer and its wrong choices, in rising order."""
        sets = self.sets(count)
        return sets[self._by_weight([exp(disguise(self.tells, chosen)) for chosen in sets])]

    def sets(self, count: int) -> list[list[Candidate]]:
        mean, trust, spread = self._prior()
        centre = mean + trust * (self._random.gauss(self._answer_position, spread) - mean)
        likely = NormalDist(centre, spread * sqrt(trust))
        # The sets agree on how many lie above the answer, or the one that is kept would tell its rank.
        below = likely.cdf(self._answer_position)
        sides = [self._random.random() > below for _ in range(count - 1)]
        offers = [
            _Offer(offer.candidate, offer.position, offer.weight * nearness)
            for offer in self._offers.values()
            if (nearness := exp(-(likely.zscore(offer.position) ** 2) / 2)) > _NEGLIGIBLE
        ]
        drawn = [self._drawn(sides, likely, offers) for _ in range(_SETS)]
        return list(filter(None, drawn)) or [self._any_that_differ(count)]

    def _prior(self) -> tuple[float, float, float]:
        """The usual position, how far to trust a noisy sight of the answer over it, and that noise."""
        usual = self._usual
        if min(usual) == max(usual):  # to lean towards the one answer would put it in the middle
            return 0, 1, _FIXED_SPREAD
        mean = sum(usual) / len(usual)
        variance = max(sum([(one - mean) ** 2 for one in usual]) / len(usual), _LEAST_USUAL_SPREAD**2)
        return mean, variance / (variance + _SPREAD**2), _SPREAD

    def _by_weight(self, weights: list[float]) -> int:
        totals = list(accumulate(weights))
        return bisect(totals, self._random.random() * totals[-1], hi=len(totals) - 1)

    def _as_printed(self, candidate: Candidate) -> int:
        line = self.line
        last: int = 10 ** (line.finest - max(candidate.places, line.key.places))
        return (candidate.units + last // 2) // last * last

    def _offer(self, mistake: DraftMistake, favour: float) -> None:
        candidate = self.line.candidate(units := self.line.units(mistake.value), mistake)
        if candidate and (printed := self._as_printed(candidate)) not in self._offers:
            weight = favour * self.tells.likeness(units)
            self._offers[printed] = _Offer(candidate, self.line.position(units), weight)

    def _drawn(self, sides: list[bool], likely: NormalDist, offers: list[_Offer]) -> list[Candidate] | None:
        chosen, least_gap = [self.line.answer], self.line.least_gap
        for above in sides:
            # There may be no room on its own side.
            choice = self._one(above, likely, offers, chosen) or self._one(not above, likely, offers, chosen)
            if choice is None:
                return None
            chosen.append(choice)
            offers = [one for one in offers if abs(one.candidate.units - choice.units) >= least_gap]
        return sorted(chosen, key=attrgetter("units"))

    def _one(
        self, above: bool, likely: NormalDist, offers: list[_Offer], chosen: list[Candidate]
    ) -> Candidate | None:
        # Only its own side, or a question whose mistakes lie above would have the smallest answer.
        weights = [offer.weight * ((offer.position > self._answer_position) == above) for offer in offers]
        for _ in range(_TRIES):
            if (at := self._by_weight([*weights, _FILLER_WEIGHT])) < len(offers):
                return offers[at].candidate
            if filler := self._filler(above, likely, chosen):
                return filler
        return None

    def _filler(self, above: bool, likely: NormalDist, chosen: list[Candidate]) -> Candidate | None:
        """Where there is no room it moves outwards."""
        below = likely.cdf(self._answer_position)
        share = self._random.uniform(below, 1) if above else self._random.uniform(0, below)
        position = likely.inv_cdf(min(max(share, _TAIL), 1 - _TAIL))
        outwards = _NUDGE if above else -_NUDGE
        for _ in range(_MOST_NUDGES):
            if filler := self.line.filler_at(position):
                apart = all(abs(filler.units - other.units) >= self.line.least_gap for other in chosen)
                if apart and self._as_printed(filler) not in self._offers:  # as its feedback will say
                    return filler if self._random.random() < self.tells.likeness(filler.units) ** 2 else None
            position += outwards
        return None

    def _any_that_differ(self, count: int) -> list[Candidate]:
        """Where there is little room, as with one digit, the nearest values that are surely wrong."""
        line = self.line
        step = line.unit * max(1, line.margin // (8 * line.unit))
        mistakes = {printed: offer.candidate for printed, offer in self._offers.items()}
        nearby = [line.neighbour(steps, step) for steps in sorted(range(-40 * count, 40 * count), key=abs)]
        wrong = [mistakes.get(one.units, one) for one in nearby if one][: count - 1]
        if len(wrong) < count - 1:
            fix = "Lower 'options', or raise 'digits'."
            raise BadDraw(f"There aren't {count} distinct choices to offer.", fix)
        return sorted([line.answer, *wrong], key=attrgetter("units"))
