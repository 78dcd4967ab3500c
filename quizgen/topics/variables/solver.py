"""Any query about a model's variables: combinations, copies, quantiles and the rest."""

from collections.abc import Sequence
from itertools import product
from math import gcd, lcm

from quizgen.authoring.template import VariableTemplate
from quizgen.errors import QuizgenError
from quizgen.expressions.arithmetic import need, whole_number
from quizgen.expressions.distributions import least_where
from quizgen.expressions.syntax import Literal, Name, Node, Operation
from quizgen.numeric import Fraction
from quizgen.topics.terms import SINCE, Term, called
from quizgen.topics.variables.chances import as_divisor
from quizgen.topics.variables.forms import ORDERS, Linear, all_of, compared, linear, names_in
from quizgen.topics.variables.laws import curves
from quizgen.topics.variables.laws.counts import Count
from quizgen.topics.variables.laws.extremes import Extreme, extreme
from quizgen.topics.variables.laws.finite import LISTED, Table, convolved
from quizgen.topics.variables.laws.law import Law, out_of_reach, tied
from quizgen.topics.variables.model import Query
from quizgen.topics.variables.moments import Given, Moments
from quizgen.topics.variables.world import Placed


class Solver(Moments):
    def solve(self, query: Query) -> Term:
        (first, *others), given = query.shown
        match query.kind:
            case "P":
                term = self.probability(first, given)
            case "E":
                term = self.expectation(first, given)
            case "Var":
                term = self.variance(first, given)
            case "SD":
                term = self.sd(first, given)
            case "Cov":
                term = self.covariance(first, others[0], given)
            case "Corr":
                spreads = self.variance(first, given) * self.variance(others[0], given)
                term = (self.covariance(first, others[0], given) / called("sqrt", spreads)).by("correlation")
            case "quantile":
                term = self.quantile(first, linear(others[0]).shift, given)
            case "mode":
                term = self.mode(first, given)
            case "a" | "b" | "shape" | "rate":
                term = self.parameter(first, query.kind, given)
            case "odds":
                chance = self.probability(first, given)
                is_against_rest = others[0] == self.model.opposite(first)
                rival = 1 - chance if is_against_rest else self.probability(others[0], given)
                term = (chance / as_divisor(rival)).by("odds-rule")
            case _:
                sides = [self.probability(all_of(given), [side]) for side in (first, others[0])]
                term = (sides[0] / as_divisor(sides[1])).by("factor")
        return self.named(term, query.kind, first, *others, given=given, rule="same")

    def place(self, node: Node) -> Placed | None:
        form = linear(self.plain(node))
        names = [atom.name for atom in form.weights if isinstance(atom, Name)]
        if not names or len(names) < len(form.weights):
            return None
        is_converted = isinstance(node, Name) and [node.name] != names and self._is_normal(names[0])
        if len(names) == 1 and not is_converted and (one := self.law(names[0])):
            weight = form.weights[Name(names[0])]
            return Placed(one.law, one.subject, weight * one.scale, weight * one.shift + form.shift)
        if all(map(self._is_normal, names)):
            return Placed(curves.Normal(self.expectation(node), self.sd(node)), node)
        return self._family_sum(form, names)

    def _is_normal(self, name: str) -> bool:
        """Itself, and jointly with the others that are."""
        placed = self.law(name)
        is_corrected = placed and isinstance(placed.law, curves.Approximated) and placed.law.step
        return placed is not None and isinstance(placed.law, curves.Normal) and not is_corrected

    def _family_sum(self, form: Linear, names: list[str]) -> Placed | None:
        parts = [placed for name in names if (placed := self.law(name)) and placed.is_plain]
        is_free = len(set(map(self.model.block, names))) == len(parts) == len(names)
        weight, *others = set(form.weights.values())
        if not is_free or others or self.ancestors(*names):
            return None
        law: Law | None = parts[0].law
        for part in parts[1:]:
            law = law and law.plus(part.law)
        subject = Linear(dict.fromkeys(form.weights, Fraction(1))).node()
        return Placed(law, subject, weight, form.shift) if law else None

    def _copy(self, variable: VariableTemplate) -> "tuple[Solver, Node, Term]":
        """The world of one copy, what is copied, and how many times."""
        copies = self.term_of(variable.fields["n"])
        need(whole_number(copies.value, "'n'") >= (variable.kind != "sum"), "more copies in 'n'")
        of = self.model.field(variable.fields["of"])
        return self.for_copy(of), of, copies

    def moments_of_copies(self, name: str) -> tuple[Term, Term, Term] | None:
        variable = self.model.variable(name)
        if not variable or variable.kind not in ("sum", "mean") or self.open_parents(name):
            return None
        world, one, n = self._copy(variable)
        mean, variance, sd, root = (
            world.expectation(one),
            world.variance(one),
            world.sd(one),
            called("sqrt", n),
        )
        if variable.kind == "sum":
            found = (
                (n * mean, n * variance, root * sd)
                if self.slip != "sds-added"
                else (n * mean, n**2 * variance, n * sd)
            )
        else:
            found = (mean, variance / n, sd / root) if self.slip != "no-root-n" else (mean, variance, sd)
        rules = (f"{variable.kind}-of-copies-{what}" for what in ("mean", "variance", "sd"))
        mean, variance, sd = (
            self.named(
                term if term.inputs and not term.query else Term(term.value, "+", (term,)),
                kind,
                Name(name),
                rule=rule,
            )
            for term, kind, rule in zip(found, ("E", "Var", "SD"), rules, strict=True)
        )
        return mean, variance, sd

    def copies_of(self, variable: VariableTemplate) -> Placed:
        name, (world, one, copies) = Name(variable.name), self._copy(variable)
        if not copies.value:
            return Placed(Table({Fraction(0): Term(Fraction(1))}), name)
        placed = world.place(one)
        is_plain = placed is not None and placed.is_plain
        if variable.kind in ("max", "min"):
            return Placed(
                self._extreme(world, one, placed.law if placed and is_plain else None, copies, variable.kind),
                name,
            )
        moments = self.moments_of_copies(variable.name)
        assert moments
        share = 1 / copies.value if variable.kind == "mean" else Fraction(1)
        if placed and type(placed.law) is curves.Normal:
            return Placed(curves.Normal(moments[0], moments[2], moments[1]), name)
        needs_exact = "normal" not in variable.words or "continuity" in variable.words
        if needs_exact and placed and (law := placed.law.summed(copies)):
            scale, shift = placed.scale * share, placed.shift * copies.value * share
            moved = Operation("-", (name, Literal(shift))) if shift else name
            return Placed(law, Linear({moved: 1 / scale}).node(), scale, shift)
        if "normal" not in variable.words and (chances := world.distribution(one)):
            sums = convolved(Table.counted(chances), int(copies.value))
            return Placed(Table({value * share: chance for value, chance in sums.chances.items()}), name)
        return Placed(curves.Moments(moments[0], moments[2], moments[1]), name)

    def _extreme(self, world: "Solver", one: Node, law: Law | None, copies: Term, kind: str) -> Law:
        if chances := world.distribution(one):
            return extreme(Table.counted(chances), int(copies.value), is_greatest=kind == "max")
        if law is None:
            raise out_of_reach(f"The {kind} of copies of this")
        if isinstance(law, curves.Exponential) and kind == "min":
            return curves.Exponential(copies * law.rate)
        return Extreme(law, copies, is_greatest=kind == "max")

    def approximated(self, name: str, exact: Placed, *, corrected: bool) -> Placed:
        subject, copies = Name(name), self.moments_of_copies(name)
        if copies:
            mean, _, sd = copies
        else:
            mean = self.named(exact.law.mean(), "E", subject, rule=f"{exact.law.name}-mean")
            variance = self.named(exact.law.variance(), "Var", subject, rule=f"{exact.law.name}-variance")
            sd = self.named(called("sqrt", variance), "SD", subject, rule="sd")
        step = self._step(name, exact) if corrected else Fraction(0)
        return Placed(curves.Approximated(mean, sd, None if copies else exact.law, step), subject)

    def _step(self, name: str, exact: Placed) -> Fraction:
        """Between neighbouring values, all of which are multiples of it."""
        variable = self.model.variable(name)
        assert variable
        if isinstance(exact.law, Count) and not exact.shift:
            return abs(exact.scale)
        values = None
        if variable.kind in ("sum", "mean"):
            world, one, copies = self._copy(variable)
            values = list(world.distribution(one) or ())
        if not values or len(values) < 2:
            raise QuizgenError("'continuity' is for a variable with separate values.", "Remove it.")
        bottom = lcm(*(value.denominator for value in values))
        step = Fraction(gcd(*(int((value - values[0]) * bottom) for value in values)), bottom)
        if (values[0] * copies.value / step).denominator != 1:
            raise out_of_reach("A continuity correction for values that are not all multiples of their gap")
        return step / (copies.value if variable.kind == "mean" else 1)

    def quantile(self, node: Node, level: Fraction, given: Given) -> Term:
        need(0 < level < 1 or level in (0, 1), "a probability from 0 to 1")
        world, rest = self.observing(given)
        placed = None if rest else world.place(node)
        if placed and not placed.law.is_discrete:
            own = level if placed.scale > 0 else 1 - level
            if term := placed.law.quantile(Term(own)):
                if isinstance(placed.law, curves.Approximated) and placed.law.step:
                    raise out_of_reach("A quantile with a continuity correction")
                term = world.noting(world.named(term, "quantile", placed.subject, Literal(own)), placed)
                return (
                    term
                    if placed.subject == node
                    else (Term(placed.scale) * term + placed.shift).by("rescale")
                )
        need(0 < level < 1, "a probability strictly between 0 and 1")

        def below(x: Fraction) -> Term:
            return world.probability(compared(node, "<=", x), rest)

        low, high = Fraction(-1), Fraction(1)
        while below(low).value >= level:
            low *= 4
        while below(high).value < level:
            high *= 4
        found = least_where(lambda x: below(x).value >= level, low, high)
        if self.model.is_continuous(node):
            return Term(found, rule="searched")
        before = world.probability(compared(node, "<", found), rest)
        return Term(
            found,
            SINCE,
            (Term(found), *([before] if before.value else []), below(found)),
            "discrete-quantile",
        )

    def mode(self, node: Node, given: Given) -> Term:
        world, rest = self.observing(given)
        placed = None if rest else world.place(node)
        if placed and type(placed.law).mode is not Law.mode:
            law, peak = placed.law, placed.law.mode()
            if law.is_discrete:
                near = [x for step in (-1, 0, 1) if law.at(x := peak.value + step).value]
                lines = [world.chance(compared(placed.subject, "==", x)) for x in near]
                peak = Term(peak.value, SINCE, (peak, *lines), "discrete-mode")
            peak = world.noting(world.named(peak, "mode", placed.subject, rule=f"{law.name}-mode"), placed)
            return (
                peak if placed.subject == node else (Term(placed.scale) * peak + placed.shift).by("rescale")
            )
        if (chances := world.distribution(node, rest)) is None:
            raise out_of_reach("This most likely value")
        best, *others = sorted(chances, key=chances.__getitem__, reverse=True)
        if others and chances[others[0]] == chances[best]:
            raise tied()
        lines = [world.probability(compared(node, "==", x), rest) for x in sorted([best, *others[:3]])]
        return Term(best, SINCE, (Term(best), *lines), "discrete-mode")

    def parameter(self, node: Node, name: str, given: Given) -> Term:
        world, rest = self.observing(given)
        placed = None if rest else world.place(node)
        if not placed or name not in (fields := placed.law.described()):
            raise QuizgenError(
                f"This distribution has no parameter '{name}'.",
                "A beta has 'a' and 'b', and a gamma 'shape' and 'rate'.",
            )
        return fields[name]

    def witness(self, first: Node, second: Node, given: Given) -> tuple[Term, Term]:
        """Two numbers that are equal just if the variables, or the events, are independent."""
        if is_event(first) and is_event(second):
            pairs: Sequence[tuple[Node, Node]] = [(first, second)]
        elif all(sides := [self.distribution(one, given) for one in (first, second)]):
            values = product(*(side or () for side in sides))
            pairs = [(compared(first, "==", x), compared(second, "==", y)) for x, y in values]
        else:
            covariance, names = (
                self.covariance(first, second, given),
                names_in(self.plain(first), self.plain(second)),
            )
            is_linear = all(
                isinstance(atom, Name) for one in (first, second) for atom in linear(self.plain(one)).weights
            )
            world, rest = self.observing(given)
            if covariance.value or (
                not rest
                and (
                    world.are_independent(first, second) or (is_linear and all(map(world._is_normal, names)))
                )
            ):
                return covariance, Term(Fraction(0))
            raise out_of_reach("Whether these are independent")
        products = []
        for pair in pairs:
            both = self.probability(all_of(pair), given)
            products.append(called("*", *(self.probability(one, given) for one in pair)))
            if abs(both.value - products[-1].value) * 10**25 > both.value:
                return both, products[-1]
        others = [one.by("each-pair") for one in products[:-1]] if len(products) <= LISTED else []
        shown = (
            Term(both.value, SINCE, (Term(both.value), *others), "last-pair", both.query) if others else both
        )
        return shown, Term(both.value, "*", products[-1].inputs)


def is_event(node: Node) -> bool:
    return isinstance(node, Operation) and node.operator in ("and", "or", "not", *ORDERS)
