"""The named distributions with a density."""

from math import prod

from quizgen.errors import BadDraw
from quizgen.expressions.arithmetic import need
from quizgen.numeric import Fraction
from quizgen.topics.terms import Term, called, total
from quizgen.topics.variables.laws.law import Law, OutOfReach, tied

_FEW_WAITS = 5


def _positive(term: Term, name: str) -> Term:
    need(term.value > 0, f"'{name}' above 0")
    return term


def _infinite(what: str) -> BadDraw:
    return BadDraw(f"This distribution has no finite {what}.", "Use larger numbers in its fields.")


def _rising(x: Fraction, count: int) -> Fraction:
    """Γ(x + count) / Γ(x), for a count of either sign."""
    if x + count <= 0:
        raise _infinite("mean" if count == -1 else "variance")
    return prod((x + k for k in range(count)), start=Fraction(1)) / prod(x + k for k in range(count, 0))


class Moments(Law):
    """One of which only the mean and the spread are known. Either the sd or the variance is given."""

    name = "moments"

    def __init__(self, centre: Term, sd: Term | None = None, variance: Term | None = None) -> None:
        self.centre, self._sd, self._variance = centre, sd, variance
        need((sd or variance or centre).value >= 0, "a spread of at least 0")

    def described(self) -> dict[str, Term]:
        return {"mean": self.centre, "sd": self.spread(), "variance": self.variance()}

    def _lacks(self, what: str) -> OutOfReach:
        fix = "For a 'sum' or a 'mean' of many, add 'approximate: normal'. Otherwise name its distribution."
        return OutOfReach(f"{what} can't be found from a mean and a spread alone.", fix)

    def mean(self) -> Term:
        return self.centre

    def variance(self) -> Term:
        return self._variance or self.spread() ** 2

    def sd(self) -> Term | None:
        return self._sd


class Normal(Moments):
    name = "normal"

    def __init__(self, centre: Term, sd: Term | None = None, variance: Term | None = None) -> None:
        super().__init__(centre, sd, variance)
        self._spread = _positive(sd or self.spread().by("sd"), "sd")

    def at(self, x: Fraction) -> Term:
        return called("normal_pdf", x, self.centre, self._spread).by("pdf")

    def up_to(self, x: Fraction) -> Term:
        return called("normal_cdf", x, self.centre, self._spread).by("standardise")

    def quantile(self, level: Term) -> Term:
        return called("normal_quantile", level, self.centre, self._spread).by("unstandardise")

    def mode(self) -> Term:
        return self.centre

    def moment(self, power: int, limit: Fraction | None = None) -> Fraction:
        mean, variance = self.centre.value, self.variance().value
        before, now = Term(Fraction(0)), Term(Fraction(1)) if limit is None else self.up_to(limit)
        for k in range(1, power + 1):
            edge = 0 if limit is None else self.at(limit) * (variance * limit ** (k - 1))
            before, now = now, now * mean + before * ((k - 1) * variance) - edge
        return now.value


class Gamma(Law):
    name, low = "gamma", Fraction(0)

    def __init__(self, shape: Term, rate: Term) -> None:
        self.shape, self.rate = _positive(shape, "shape"), _positive(rate, "rate")

    def at(self, x: Fraction) -> Term:
        return called("gamma_pdf", x, self.shape, self.rate).by("pdf")

    def up_to(self, x: Fraction) -> Term:
        if beyond := self.between(x, None):
            return (1 - beyond).by("complement")
        return called("gamma_cdf", x, self.shape, self.rate).by("by-calculator")

    def between(self, low: Fraction | None, high: Fraction | None) -> Term | None:
        """A wait for a few events lasts beyond a time just if fewer have come by then."""
        if (
            low is None
            or high is not None
            or self.name != "gamma"
            or self.shape.value not in range(_FEW_WAITS + 1)
        ):
            return None
        expected = (self.rate * max(low, Fraction(0))).by("expected-events")
        return total([called("poisson", k, expected) for k in range(int(self.shape.value))]).by(
            "too-few-events"
        )

    def mean(self) -> Term:
        return self.shape / self.rate

    def variance(self) -> Term:
        return self.shape / self.rate**2

    def quantile(self, level: Term) -> Term:
        return called("gamma_quantile", level, self.shape, self.rate).by("look-up")

    def mode(self) -> Term:
        return (self.shape - 1) / self.rate if self.shape.value > 1 else Term(Fraction(0))

    def moment(self, power: int, limit: Fraction | None = None) -> Fraction:
        whole = Term(_rising(self.shape.value, power)) / self.rate**power
        return (
            whole if limit is None else whole * called("gamma_cdf", limit, self.shape + power, self.rate)
        ).value

    def summed(self, copies: Term) -> Law:
        return Gamma(copies * self.shape, self.rate)

    def plus(self, other: Law) -> Law | None:
        if isinstance(other, Gamma) and other.rate.value == self.rate.value:
            return Gamma(self.shape + other.shape, self.rate)
        return None


class Exponential(Gamma):
    name = "exponential"

    def __init__(self, rate: Term | None = None, average: Term | None = None) -> None:
        """By whichever of the two the question gives."""
        super().__init__(Term(Fraction(1)), rate or 1 / _positive(average or Term(Fraction(0)), "mean"))
        self._average = average

    def described(self) -> dict[str, Term]:
        return {"mean": self.mean(), "rate": self.rate}

    def _beyond(self, x: Fraction) -> Term:
        return called("exp", -(x / self._average if self._average else self.rate * x))

    def at(self, x: Fraction) -> Term:
        return (self.rate * self._beyond(x)).by("pdf") if x >= 0 else Term(Fraction(0))

    def up_to(self, x: Fraction) -> Term:
        return (1 - self._beyond(x)).by("exponential-head")

    def between(self, low: Fraction | None, high: Fraction | None) -> Term | None:
        if low is None:
            return None
        return (self._beyond(low) if high is None else self._beyond(low) - self._beyond(high)).by(
            "exponential-tail"
        )

    def mean(self) -> Term:
        return self._average or 1 / self.rate

    def variance(self) -> Term:
        return self.mean() ** 2

    def sd(self) -> Term:
        return self.mean()

    def quantile(self, level: Term) -> Term:
        need(0 <= level.value < 1, "a probability from 0 to below 1")
        spread = -called("log", 1 - level)
        return (spread * self._average if self._average else spread / self.rate).by("exponential-quantile")


class ChiSquared(Gamma):
    name = "chi-squared"

    def __init__(self, df: Term) -> None:
        self.df = _positive(df, "df")
        super().__init__(Term(df.value / 2), Term(Fraction(1, 2)))

    def up_to(self, x: Fraction) -> Term:
        return called("chi_squared_cdf", x, self.df).by("by-calculator")

    def mean(self) -> Term:
        return self.df

    def variance(self) -> Term:
        return 2 * self.df

    def quantile(self, level: Term) -> Term:
        return called("chi_squared_quantile", level, self.df).by("look-up")

    def summed(self, copies: Term) -> Law:
        return ChiSquared(copies * self.df)


class Beta(Law):
    name, low, high = "beta", Fraction(0), Fraction(1)

    def __init__(self, a: Term, b: Term) -> None:
        self.a, self.b = _positive(a, "a"), _positive(b, "b")

    def at(self, x: Fraction) -> Term:
        return called("beta_pdf", x, self.a, self.b).by("pdf")

    def up_to(self, x: Fraction) -> Term:
        if self.b.value == 1:
            return (Term(x) ** self.a).by("beta-power")
        return called("beta_cdf", x, self.a, self.b).by("by-calculator")

    def mean(self) -> Term:
        return self.a / (self.a + self.b)

    def variance(self) -> Term:
        return self.a * self.b / ((self.a + self.b) ** 2 * (self.a + self.b + 1))

    def quantile(self, level: Term) -> Term:
        return called("beta_quantile", level, self.a, self.b).by("look-up")

    def mode(self) -> Term:
        a, b = self.a.value, self.b.value
        if a > 1 and b > 1:
            return (self.a - 1) / (self.a + self.b - 2)
        if (a < 1 and b < 1) or a == b:
            raise tied()
        return Term(Fraction(a > b), rule="peak")

    def moment(self, power: int, limit: Fraction | None = None) -> Fraction:
        a, b = self.a.value, self.b.value
        whole = Term(_rising(a, power) / _rising(a + b, power))
        return (whole if limit is None else whole * called("beta_cdf", limit, a + power, b)).value


class StudentT(Law):
    name = "t"

    def __init__(self, df: Term) -> None:
        self.df = _positive(df, "df")

    def at(self, x: Fraction) -> Term:
        return called("t_pdf", x, self.df).by("pdf")

    def up_to(self, x: Fraction) -> Term:
        return called("t_cdf", x, self.df).by("by-calculator")

    def mean(self) -> Term:
        if self.df.value <= 1:
            raise _infinite("mean")
        return self.mode()

    def variance(self) -> Term:
        if self.df.value <= 2:
            raise _infinite("variance")
        return self.df / (self.df - 2)

    def quantile(self, level: Term) -> Term:
        return called("t_quantile", level, self.df).by("look-up")

    def mode(self) -> Term:
        return Term(Fraction(0))

    def moment(self, power: int, limit: Fraction | None = None) -> Fraction:
        if limit is None or power > 1:
            return super().moment(power, limit)
        if power == 0:
            return self.up_to(limit).value
        return (self.mean() - self.at(limit) * (self.df + limit**2) / (self.df - 1)).value


class GammaGamma(Law):
    """A gamma or exponential wait, whose rate is itself unknown and gamma."""

    name, low = "gamma-gamma", Fraction(0)

    def __init__(self, waits: Term, shape: Term, rate: Term) -> None:
        self.waits, self.shape, self.rate = waits, shape, rate

    def at(self, x: Fraction) -> Term:
        inner = called(
            "beta_pdf", max(x, Fraction(0)) / (self.rate + max(x, Fraction(0))), self.waits, self.shape
        )
        return (inner * (self.rate / (self.rate + x) ** 2)).by("pdf") if x >= 0 else Term(Fraction(0))

    def up_to(self, x: Fraction) -> Term:
        if self.waits.value == 1:
            return (1 - (self.rate / (self.rate + x)) ** self.shape).by("predicted-wait")
        return called("beta_cdf", x / (self.rate + x), self.waits, self.shape).by("by-calculator")

    def mean(self) -> Term:
        if self.shape.value <= 1:
            raise _infinite("mean")
        return self.waits * self.rate / (self.shape - 1)

    def variance(self) -> Term:
        if self.shape.value <= 2:
            raise _infinite("variance")
        return self.mean() ** 2 * (self.waits + self.shape - 1) / (self.waits * (self.shape - 2))


class Approximated(Normal):
    """A normal curve that stands in for another distribution, as the question says it should."""

    name = "approximated"

    def __init__(self, centre: Term, sd: Term, exact: Law | None, step: Fraction) -> None:
        """`step` is that between the real values, for a continuity correction. 0 is for none."""
        super().__init__(centre, sd)
        self.exact, self.step = exact, step
