"""Distributions on whole numbers."""

from collections.abc import Sequence
from math import floor

from quizgen.expressions.arithmetic import need, whole_number
from quizgen.expressions.distributions import beta_cdf
from quizgen.numeric import Fraction
from quizgen.topics.terms import Term, called, product, total
from quizgen.topics.variables.laws.curves import Beta
from quizgen.topics.variables.laws.finite import summed_up
from quizgen.topics.variables.laws.law import MAX_OUTCOMES, Law, tied, too_many

_FEW_TRIALS = 5  # whose prediction is written out trial by trial


class Count(Law):
    is_discrete = True
    low: Fraction

    def _between(self, low: Fraction, high: Fraction) -> list[Fraction]:
        if high - low >= MAX_OUTCOMES:
            raise too_many()
        return [Fraction(k) for k in range(floor(low), floor(high) + 1)]

    def values(self) -> Sequence[Fraction] | None:
        return None if self.high is None else self._between(self.low, self.high)

    def at(self, x: Fraction) -> Term:
        is_possible = x.denominator == 1 and self.low <= x and (self.high is None or x <= self.high)
        return self._at(Term(x)).by(f"{self.name}-at") if is_possible else Term(Fraction(0))

    def _at(self, k: Term) -> Term:
        raise NotImplementedError

    def up_to(self, x: Fraction) -> Term:
        return summed_up([Term(self.at(k).value) for k in self._between(self.low, x)]).by("add-chances")

    def moment(self, power: int, limit: Fraction | None = None) -> Fraction:
        if (last := self.high if limit is None else limit) is None:
            return super().moment(power)
        return total([Term(k**power) * self.at(k) for k in self._between(self.low, last)]).value

    def _peak(self, turn: Fraction) -> Term:
        """The probabilities rise while k is below `turn`, so a whole `turn` ties with the k before it."""
        if turn.denominator == 1 and turn > self.low and (self.high is None or turn <= self.high):
            raise tied()
        peak = max(Fraction(floor(turn)), self.low)
        return Term(peak if self.high is None else min(peak, self.high))


def _chance(p: Term) -> Term:
    need(0 <= p.value <= 1, "'p' from 0 to 1")
    return p


def _whole(term: Term, name: str, least: int = 0) -> Term:
    need(whole_number(term.value, f"'{name}'") >= least, f"'{name}' of at least {least}")
    return term


class Integers(Count):
    name = "integers"

    def __init__(self, first: Term, last: Term) -> None:
        need(whole_number(first.value, "'from'") <= whole_number(last.value, "'to'"), "'from' not above 'to'")
        self.first, self.last, self.low, self.high = first, last, first.value, last.value
        self._size = Term(last.value - first.value + 1)

    def _at(self, k: Term) -> Term:
        return 1 / self._size

    def up_to(self, x: Fraction) -> Term:
        return self.between(None, x)

    def between(self, low: Fraction | None, high: Fraction | None) -> Term:
        count = floor(self.last.value if high is None else high) - (self.low if low is None else low) + 1
        return (Term(Fraction(count)) / self._size).by("integers-at")

    def mean(self) -> Term:
        return (self.first + self.last) / 2

    def variance(self) -> Term:
        return (self._size**2 - 1) / 12


class Binomial(Count):
    name = "binomial"

    def __init__(self, n: Term, p: Term) -> None:
        self.n, self.p, self.low, self.high = _whole(n, "n"), _chance(p), Fraction(0), n.value

    def _at(self, k: Term) -> Term:
        return called("binomial", k, self.n, self.p)

    def up_to(self, x: Fraction) -> Term:
        return called("binomial_cdf", x, self.n, self.p).by("cumulative")

    def mean(self) -> Term:
        return self.n * self.p

    def variance(self) -> Term:
        return self.n * self.p * (1 - self.p)

    def mode(self) -> Term:
        return self._peak((self.n.value + 1) * self.p.value)

    def summed(self, copies: Term) -> Law:
        return Binomial(copies * self.n, self.p)

    def plus(self, other: Law) -> Law | None:
        is_alike = isinstance(other, Binomial) and other.p.value == self.p.value
        return Binomial(self.n + other.n, self.p) if isinstance(other, Binomial) and is_alike else None


class Bernoulli(Binomial):
    name = "bernoulli"

    def __init__(self, p: Term) -> None:
        super().__init__(Term(Fraction(1)), p)

    def _at(self, k: Term) -> Term:
        return self.p if k.value else 1 - self.p


class Poisson(Count):
    name = "poisson"

    def __init__(self, rate: Term) -> None:
        need(rate.value >= 0, "a 'mean' of at least 0")
        self.rate, self.low, self.high = rate, Fraction(0), None if rate.value else Fraction(0)

    def _at(self, k: Term) -> Term:
        return called("poisson", k, self.rate)

    def up_to(self, x: Fraction) -> Term:
        return called("poisson_cdf", x, self.rate).by("cumulative")

    def mean(self) -> Term:
        return self.rate

    variance = mean

    def mode(self) -> Term:
        return self._peak(self.rate.value)

    def summed(self, copies: Term) -> Law:
        return Poisson(copies * self.rate)

    def plus(self, other: Law) -> Law | None:
        return Poisson(self.rate + other.rate) if isinstance(other, Poisson) else None


class Waiting(Count):
    """The trials, or only the failures, up to some success. A prediction's `successes` may not be whole."""

    def __init__(self, successes: Term, p: Term, *, counts_trials: bool) -> None:
        need(0 < p.value <= 1 and successes.value > 0, "'p' above 0 and at most 1, and 'successes' above 0")
        self.successes, self.p, self.counts_trials = successes, p, counts_trials
        self.low = successes.value * counts_trials
        self._is_geometric = successes.value == 1 and not successes.query

    @property
    def name(self) -> str:  # type: ignore[override]
        family = "geometric" if self._is_geometric else "waiting"
        return f"{family}-{'trials' if self.counts_trials else 'failures'}"

    def _at(self, k: Term) -> Term:
        failures = Term(k.value - self.low)
        if self._is_geometric:
            return (1 - self.p) ** failures * self.p
        return called("negative_binomial", failures, self.successes, self.p)

    def between(self, low: Fraction | None, high: Fraction | None) -> Term | None:
        if self._is_geometric and high is None and low is not None:
            return ((1 - self.p) ** (low - self.low)).by("geometric-tail")
        return None

    def up_to(self, x: Fraction) -> Term:
        if self._is_geometric:
            return (1 - (1 - self.p) ** (floor(x) - self.low + 1)).by("geometric-head")
        return Term(beta_cdf(self.p.value, self.successes.value, floor(x) - self.low + 1), rule="enumerated")

    def mean(self) -> Term:
        return (self.successes if self.counts_trials else self.successes * (1 - self.p)) / self.p

    def variance(self) -> Term:
        return self.successes * (1 - self.p) / self.p**2

    def mode(self) -> Term:
        return self._peak(self.low + (self.successes.value - 1) * (1 - self.p.value) / self.p.value)

    def summed(self, copies: Term) -> Law:
        return Waiting(copies * self.successes, self.p, counts_trials=self.counts_trials)

    def plus(self, other: Law) -> Law | None:
        if isinstance(other, Waiting) and (other.p.value, other.counts_trials) == (
            self.p.value,
            self.counts_trials,
        ):
            return Waiting(self.successes + other.successes, self.p, counts_trials=self.counts_trials)
        return None


class Hypergeometric(Count):
    name = "urn"

    def __init__(self, wanted: Term, others: Term, draws: Term) -> None:
        self.wanted, self.others, self.draws = wanted, others, _whole(draws, "draws")
        self.size = Term(wanted.value + others.value)
        need(draws.value <= self.size.value, "no more 'draws' than the urn holds")
        self.low, self.high = max(draws.value - others.value, Fraction(0)), min(wanted.value, draws.value)

    def _at(self, k: Term) -> Term:
        ways = called("choose", self.wanted, k) * called("choose", self.others, self.draws.value - k.value)
        return ways / called("choose", self.size, self.draws)

    def mean(self) -> Term:
        return self.draws * (self.wanted / self.size) if self.size.value else self.draws

    def variance(self) -> Term:
        if self.size.value < 2:
            return Term(Fraction(0))
        shares = [self.wanted / self.size, self.others / self.size]
        return product([self.draws, *shares, (self.size - self.draws) / (self.size - 1)])


class BetaBinomial(Count):
    """Successes in n trials, whose chance is itself unknown."""

    name = "beta-binomial"

    def __init__(self, n: Term, a: Term, b: Term) -> None:
        self.n, self.a, self.b, self.low, self.high = n, a, b, Fraction(0), n.value

    def at(self, x: Fraction) -> Term:
        if self.n.value == 1 and x in (0, 1):
            return ((self.a if x else self.b) / (self.a + self.b)).by("next-trial")
        if self.n.value > _FEW_TRIALS or x not in range(int(self.n.value) + 1):
            return super().at(x)
        tops = [self.a + seen for seen in range(int(x))] + [
            self.b + seen for seen in range(int(self.n.value - x))
        ]
        chances = [top / (self.a + self.b + seen) for seen, top in enumerate(tops)]
        return product([called("choose", self.n, x), *chances]).by("next-trials")

    def _at(self, k: Term) -> Term:
        return called("beta_binomial", k, self.n, self.a, self.b)

    def mean(self) -> Term:
        return self.n * (self.a / (self.a + self.b))

    def variance(self) -> Term:
        size = self.a + self.b
        return self.n * self.a * self.b * (self.a + self.b + self.n) / (size**2 * (self.a + self.b + 1))


class BetaWaiting(Count):
    """`Waiting`, where the chance of a success is itself unknown."""

    name = "beta-waiting"

    def __init__(self, known: Waiting, a: Term, b: Term) -> None:
        self.successes, self.a, self.b, self.low = known.successes, a, b, known.low

    def _at(self, k: Term) -> Term:
        """The last trial is a success, which that share of the orders has."""
        trials = Term(k.value - self.low + self.successes.value)
        return self.successes / trials * called("beta_binomial", self.successes, trials, self.a, self.b)

    def mean(self) -> Term:
        trials = self.successes * Beta(self.a, self.b).moment(-1)
        return trials - (self.successes.value - self.low) if self.low != self.successes.value else trials

    def variance(self) -> Term:
        first, second = map(Beta(self.a, self.b).moment, (-1, -2))
        return self.successes * (second - first) + self.successes**2 * (second - first**2)
