"""Conjugate pairs: how data change a prior, and what the prior predicts of them."""

from dataclasses import dataclass

from quizgen.authoring.template import COPYING_KINDS
from quizgen.errors import QuizgenError
from quizgen.expressions.syntax import Name, Operation
from quizgen.numeric import Fraction
from quizgen.probability.queries import Impossible
from quizgen.topics.terms import Term, called
from quizgen.topics.variables.forms import linear, names_in
from quizgen.topics.variables.laws.counts import BetaBinomial, BetaWaiting, Binomial, Poisson, Waiting
from quizgen.topics.variables.laws.curves import Beta, Gamma, GammaGamma, Normal
from quizgen.topics.variables.laws.law import Law
from quizgen.topics.variables.laws.polynomials import Uniform
from quizgen.topics.variables.world import Placed, World

_PROBES = Fraction(2, 7), Fraction(3, 11)
_NO_PRIOR = Term(Fraction(1, 10**12))  # as good as none, and still a distribution


@dataclass(frozen=True)
class Update:
    """The data's distribution is `sample` where the unknown is `_PROBES[0]`."""

    world: World
    unknown: str
    prior: Law
    sample: Placed
    slope: Fraction  # of the field that the unknown sets
    offset: Fraction

    @property
    def _forgets_prior(self) -> bool:
        return self.world.slip == "data-only" and self.unknown not in self.world.posteriors

    def predicted(self) -> Placed:
        prior, law = self.prior, self.sample.law
        if isinstance(prior, Beta) and isinstance(law, Binomial):
            mixed: Law = BetaBinomial(law.n, prior.a, prior.b)
        elif isinstance(prior, Beta) and isinstance(law, Waiting):
            mixed = BetaWaiting(law, prior.a, prior.b)
        elif isinstance(prior, Gamma) and isinstance(law, Poisson):
            mixed = PoissonGamma(prior.shape, prior.rate, Term(self.slope))
        elif isinstance(prior, Gamma) and isinstance(law, Gamma):
            mixed = GammaGamma(
                law.shape, prior.shape, prior.rate / self.slope if self.slope != 1 else prior.rate
            )
        else:
            assert isinstance(prior, Normal)
            centre = prior.centre * self.slope + self.offset
            variance = self.world.named(
                prior.variance() * self.slope**2 + law.variance(),
                "Var",
                self.sample.subject,
                rule="predicted-variance",
            )
            mixed = Normal(centre, variance=variance)
        return self.sample._replace(law=mixed)

    def mean_in_unknown(self) -> tuple[Fraction, int]:
        """The factor and the power of the unknown in the data's mean."""
        match self.sample.law:
            case Waiting(successes=waits) | Gamma(shape=waits):
                return self.sample.scale * waits.value / self.slope, -1
            case Binomial(n=trials):
                return self.sample.scale * trials.value, 1
        return self.sample.scale * self.slope, 1

    def posterior(self, value: Fraction, after: World) -> Law:
        law, slip = self.sample.law, self.world.slip
        seen = (value - self.sample.shift) / self.sample.scale
        if not self.predicted().law.at(seen).value:
            raise Impossible("These data can't happen.", "Change them, or the numbers in the model.")

        def updated(field: str, before: Term, gain: Term, rule: str) -> Term:
            start = before if not self._forgets_prior else Term(Fraction(0)) if gain.value else _NO_PRIOR
            return after.named(called("+", start, gain), field, Name(self.unknown), rule=rule)

        match self.prior, law:
            case Beta(a=a, b=b), Binomial() | Waiting() as trials:
                successes, failures = _outcomes(trials, seen)
                if slip == "trials-as-failures":
                    failures = Term(failures.value + successes.value)
                return Beta(
                    updated("a", a, successes, "update-beta"), updated("b", b, failures, "update-beta")
                )
            case Gamma(shape=shape, rate=rate), Poisson():
                rule = "update-gamma"
                return Gamma(
                    updated("shape", shape, Term(seen), rule), updated("rate", rate, Term(self.slope), rule)
                )
            case Gamma(shape=shape, rate=rate), Gamma(shape=waits):
                rule, time = "update-gamma-waits", Term(self.slope) * seen
                return Gamma(updated("shape", shape, waits, rule), updated("rate", rate, time, rule))
        return self._normal_posterior(seen, after)

    def _normal_posterior(self, seen: Fraction, after: World) -> Law:
        prior, law = self.prior, self.sample.law
        assert isinstance(prior, Normal)
        weights = [
            self.world.named(
                Term(Fraction(0)) if self._forgets_prior else 1 / prior.variance(),
                "precision",
                Name(self.unknown),
                rule="precisions",
            ),
            self.world.named(
                Term(self.slope**2) / law.variance(), "precision", self.sample.subject, rule="precisions"
            ),
        ]
        both = after.named(weights[0] + weights[1], "precision", Name(self.unknown), rule="add-precisions")
        centre = (weights[0] * prior.centre + weights[1] * ((seen - self.offset) / self.slope)) / both
        variance = after.named(1 / both, "Var", Name(self.unknown), rule="from-precision")
        sd = after.named(called("sqrt", variance), "SD", Name(self.unknown), rule="sd")
        return Normal(after.named(centre, "E", Name(self.unknown), rule="update-normal"), sd, variance)


def _outcomes(law: Binomial | Waiting, seen: Fraction) -> tuple[Term, Term]:
    """The successes and the failures."""
    if isinstance(law, Waiting):
        return law.successes, Term(seen - law.low)
    return Term(seen), Term(law.n.value - seen)


class PoissonGamma(Waiting):
    """A Poisson count over some exposure, whose rate is itself unknown and gamma."""

    name = "poisson-gamma"

    def __init__(self, shape: Term, rate: Term, exposure: Term) -> None:
        super().__init__(shape, rate / (rate + exposure), counts_trials=False)
        self.rate, self.exposure, self._is_geometric = rate, exposure, False

    def mean(self) -> Term:
        return self.exposure * (self.successes / self.rate)


def update_by(world: World, name: str) -> Update | None:
    """If the variable's one unknown parent has a prior that is conjugate to it."""
    match world.open_parents(name):
        case [unknown] if not world.open_parents(unknown) and _enters_linearly(world, name, unknown):
            placed = world.law(unknown)
        case _:
            return None
    prior = placed.law if placed and placed.scale == 1 else None
    if isinstance(prior, Uniform) and prior.low == 0 and prior.high == 1:
        prior = Beta(Term(Fraction(1)), Term(Fraction(1)))
    if not isinstance(prior, Beta | Gamma | Normal):
        return None
    try:
        first, second = (world.supposing(unknown, probe).law(name) for probe in _PROBES)
    except QuizgenError:  # such as an n that is not whole
        return None
    if (
        first is None
        or second is None
        or None in (ends := [_set_field(prior, one.law) for one in (first, second)])
    ):
        return None
    (value, rest), (other, other_rest) = filter(None, ends)
    slope = (value - other) / (_PROBES[0] - _PROBES[1])
    offset = value - slope * _PROBES[0]
    fits = {Beta: slope == 1 and not offset, Normal: slope != 0}.get(type(prior), slope > 0 and not offset)
    return Update(world, unknown, prior, first, slope, offset) if fits and rest == other_rest else None


def _set_field(prior: Law, law: Law) -> tuple[Fraction, Fraction] | None:
    """The value of the field that such a prior may be for, and that of the other field."""
    match prior, law:
        case Beta(), Binomial():
            return law.p.value, law.n.value
        case Beta(), Waiting():
            return law.p.value, law.successes.value
        case Gamma(), Poisson():
            return law.rate.value, Fraction(0)
        case Gamma(), Gamma():
            return law.rate.value, law.shape.value
        case Normal(), Normal() if type(law) is Normal:
            return law.centre.value, law.variance().value
    return None


def _enters_linearly(world: World, name: str, unknown: str) -> bool:
    """So that two of its values show how it sets the field. An exponential's mean may be 1 over it."""
    variable = world.model.variable(name)
    assert variable
    if variable.kind in COPYING_KINDS:
        terms = names_in(world.plain(world.model.field(variable.fields["of"])))
        return all(_enters_linearly(world, term, unknown) for term in terms if term != unknown)
    for key, field in variable.fields.items():
        node = world.plain(world.model.field(field)) if world.model.is_random(field.tree) else None
        if node and unknown in names_in(node):
            if key in ("mean", "scale") and variable.kind in ("exponential", "gamma"):
                if not (isinstance(node, Operation) and node.operator == "/"):
                    return False
                node = node.operands[1]
            if list(linear(node).weights) != [Name(unknown)]:
                return False
    return True
