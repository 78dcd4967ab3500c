"""Expected values, variances and covariances."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from quizgen.expressions.evaluation import Scope, as_number, evaluate
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Literal, Name, Node, Operation
from quizgen.numeric import Fraction
from quizgen.topics.terms import Term, called, total
from quizgen.topics.variables.chances import FAR_TAIL, Chances, too_far
from quizgen.topics.variables.forms import Linear, all_of, compared, folded, linear, names_in, polynomial
from quizgen.topics.variables.laws.curves import Approximated
from quizgen.topics.variables.laws.finite import LISTED, Table, summed_up
from quizgen.topics.variables.laws.law import out_of_reach
from quizgen.topics.variables.laws.polynomials import Polynomial
from quizgen.topics.variables.ranges import as_spans
from quizgen.topics.variables.world import Placed

Given = Sequence[Node]


def squared(node: Node) -> Node:
    return Operation("^", (node, Literal(Fraction(2))))


class Moments(Chances):
    def expectation(self, node: Node, given: Given = ()) -> Term:
        world, rest = self.observing(given)
        rest = () if world.are_independent(node, all_of(rest)) else rest
        term = world._expectation_given(node, rest) if rest else world._expectation(node)
        return world.named(
            term, "E", node, given=tuple(one for one in given if one not in world.conditions), rule="same"
        )

    def _shape(self, node: Node) -> Linear:
        """A lone `is` is opened up if it is linear. Otherwise it keeps its name."""
        form = linear(own := folded(node, self.known))
        if isinstance(own, Name) and own.name in self.model.definitions:
            opened = linear(self.plain(own))
            return opened if all(isinstance(atom, Name) for atom in opened.weights) else form
        return form

    def _expectation(self, node: Node) -> Term:
        if isinstance(plain := self.plain(node), Literal):
            return Term(as_number(plain.value), rule="certain")
        form = self._shape(node)
        if list(form.weights.values()) != [1] or form.shift:
            return _combined(
                [(weight, self.expectation(atom)) for atom, weight in form.weights.items()], form.shift
            ).by("linear-mean")
        [atom] = form.weights
        placed = self.law(plain.name) if isinstance(plain, Name) else None
        if isinstance(plain, Name) and (copies := self.moments_of_copies(plain.name)):
            return copies[0]
        if placed and not isinstance(placed.law, Table):
            return self._from_law(placed, placed.law.mean(), "E", "mean")
        if parent := self.finite_parent(plain):
            return self._by_cases(parent, atom, ())
        match plain:
            case Operation("^", (base, Literal(2))) if (one := self.place(base)) and not isinstance(
                one.law, Table
            ):
                if type(one.law) is Polynomial and one.subject == base:
                    return one.law.square()
                return (self.variance(base) + self.expectation(base) ** 2).by("mean-square")
            case Operation("*", (first, second)) if self.are_independent(first, second):
                return (self.expectation(first) * self.expectation(second)).by("independent-mean")
            case Operation("*", (first, second)) if shared := self._shared_covariance(first, second):
                return (shared + self.expectation(first) * self.expectation(second)).by("mean-product")
        if weighted := self._weighted(atom, ()):
            return weighted
        match plain:
            case Operation("^", (base, Literal(2))) if len(linear(base).weights) > 1:
                return (self.variance(base) + self.expectation(base) ** 2).by("mean-square")
        finite = self.finite_name(plain)
        return self._by_cases(finite, atom, ()) if finite else self._integrated(plain, ())

    def _by_cases(self, name: str, node: Node, given: Given) -> Term:
        terms = [chance * other.expectation(node, given) for other, chance in self.cases(name, given)]
        return summed_up(terms).by("total-mean")

    def _from_law(self, placed: Placed, term: Term, kind: str, what: str) -> Term:
        own = self.noting(self.named(term, kind, placed.subject, rule=f"{placed.law.name}-{what}"), placed)
        if placed.is_plain:
            return own
        factor = {"E": placed.scale, "Var": placed.scale**2, "SD": abs(placed.scale)}[kind]
        return _combined([(factor, own)], placed.shift * (kind == "E")).by("rescale")

    def moments_of_copies(self, name: str) -> tuple[Term, Term, Term] | None:
        """The mean, variance and sd of a `sum` or `mean`, from those of one copy."""
        raise NotImplementedError

    def distribution(self, node: Node, given: Given = ()) -> dict[Fraction, Fraction] | None:
        """Each value's chance, if there are finitely many."""
        plain, condition = self.plain(node), self.plain(all_of(given))
        if isinstance(plain, Literal):
            return {as_number(plain.value): Fraction(1)}
        if (
            self.model.is_continuous(condition)
            or (outcomes := self.outcomes(names_in(plain, condition))) is None
        ):
            own = self.distribution(node) if given else None
            return own and {
                x: p for x in own if (p := self.probability(compared(node, "==", x), given).value)
            }
        chances: defaultdict[Fraction, Fraction] = defaultdict(Fraction)
        for values, chance in outcomes:
            scope = Scope(values, FUNCTIONS)
            if not given or evaluate(condition, scope) is True:
                chances[as_number(evaluate(plain, scope))] += chance
        whole = self.probability(condition).value if given else 1
        return {value: chances[value] / whole for value in sorted(chances)}

    def _weighted(self, node: Node, given: Given) -> Term | None:
        """Each value times its chance. A function of one variable goes by that variable's values."""
        names = names_in(self.plain(node))
        is_function = len(names) == 1 and not isinstance(node, Name)
        own = names_in(node)
        subject = Name(own[0]) if len(own) == 1 and (is_function or not isinstance(node, Name)) else node
        if not given and (by_cell := self._over_cells(node)):
            return by_cell
        if (chances := self.distribution(subject, given)) is None:
            return None

        def worth(x: Fraction) -> Term:
            return _worked(node, subject, x)

        if len(chances) > LISTED:
            return Term(
                total([worth(x) * chance for x, chance in chances.items()]).value, rule="enumerated-mean"
            )
        lines = [(x, self.probability(compared(subject, "==", x), given)) for x in chances]
        terms = [called("*", worth(x), chance) for x, chance in lines]
        result = Term(total(terms).value, "+", tuple(terms), "weighted")
        for _, line in lines:
            self.notes.setdefault(self.model.query("E", (node,), (*self.conditions, *given)), []).extend(
                self.notes.get(line.query, ())
            )
        return result

    def _over_cells(self, node: Node) -> Term | None:
        """A function of both variables of a joint table, without the cells that add nothing."""
        plain = self.plain(node)
        joint = (variable := self.model.variable(names_in(plain)[0])) and variable.joint
        if not (joint and set(names_in(plain)) == set(joint.names)):
            return None
        is_product = plain == Operation("*", tuple(map(Name, names_in(plain))))
        terms = []
        for at, cell in self.joint_cells(joint):
            worth = (
                cell.value
                and linear(folded(plain, dict(zip(joint.names, map(Literal, at), strict=True)))).shift
            )
            terms += [called("*", *(at if is_product else [worth]), cell.value)] if worth else []
        return called("+", *terms).by("weighted-cells") if terms else None

    def _integrated(self, node: Node, given: Given) -> Term:
        """A polynomial in one distribution, over the ranges that the condition leaves."""
        names, powers = names_in(node), polynomial(node)
        placed = self.law(names[0]) if len(names) == 1 else None
        found = as_spans(self.plain(all_of(given))) if given else None
        if not placed or not powers or (given and (not found or found[0] != Name(names[0]))):
            raise out_of_reach("This expected value")
        inner = Operation(
            "+", (Operation("*", (Literal(placed.scale), Name(names[0]))), Literal(placed.shift))
        )
        law, powers = placed.law, polynomial(folded(node, {names[0]: inner})) or []

        def up_to(limit: Fraction | None) -> Term:
            return total([Term(law.moment(power, limit)) * c for power, c in enumerate(powers) if c])

        if not found:
            return Term(up_to(None).value, rule="integrated")
        spans = [span.mapped(placed.scale, placed.shift) for span in found[1]]
        spans = [span.on_steps() for span in spans] if law.is_discrete else spans
        spans = [span.corrected(law.step) for span in spans] if isinstance(law, Approximated) else spans
        if (chance := self.chance(all_of(given))).value < FAR_TAIL:
            raise too_far()
        parts = [
            up_to(high) - (0 if low is None else up_to(low - law.is_discrete)) for low, high, *_ in spans
        ]
        return Term((total(parts) / chance).value, rule="integrated")

    def _expectation_given(self, node: Node, given: Given) -> Term:
        plain, condition = self.plain(node), self.plain(all_of(given))
        parents = self.finite_parent(condition), self.finite_parent(plain)
        if not all(parents) and (weighted := self._weighted(node, given)):
            return weighted
        if name := parents[0] or parents[1] or self.finite_name(condition) or self.finite_name(plain):
            return self._by_cases(name, node, given)
        form = linear(plain)
        if len(form.weights) > 1:
            return _combined(
                [(w, self.expectation(atom, given)) for atom, w in form.weights.items()], form.shift
            ).by("linear-mean")
        return self._integrated(plain, given)

    def variance(self, node: Node, given: Given = ()) -> Term:
        world, rest = self.observing(given)
        is_moot = world.are_independent(node, all_of(rest))
        term = world._variance(node) if is_moot else world._from_squares(node, rest)
        return world.named(term, "Var", node, given=rest, rule="same")

    def _from_squares(self, node: Node, given: Given) -> Term:
        mean = self.expectation(node, given)
        return (self.expectation(squared(node), given) - mean**2).by("variance")

    def _variance(self, node: Node) -> Term:
        if isinstance(plain := self.plain(node), Literal):
            return Term(Fraction(0), rule="certain")
        form = self._shape(node)
        if list(form.weights.values()) != [1] or form.shift:
            return self._of_combination(form)
        if isinstance(plain, Name) and (copies := self.moments_of_copies(plain.name)):
            return copies[1]
        placed = self.law(plain.name) if isinstance(plain, Name) else None
        if placed and not isinstance(placed.law, Table) and type(placed.law) is not Polynomial:
            return self._from_law(placed, placed.law.variance(), "Var", "variance")
        return self._from_squares(next(iter(form.weights)), ())

    def _of_combination(self, form: Linear) -> Term:
        slip, atoms = self.slip, list(form.weights.items())
        if slip == "sds-added":
            return total([self.sd(atom) * abs(weight) for atom, weight in atoms]) ** 2
        terms = []
        for atom, weight in atoms:
            factor = (
                Term(abs(weight)) if slip == "scale-not-squared" or abs(weight) == 1 else Term(weight) ** 2
            )
            terms.append(
                (
                    Fraction(-1 if slip == "variances-subtracted" and weight < 0 else 1),
                    factor * self.variance(atom),
                )
            )
        pairs = [(a, b) for a, b in combinations(atoms, 2) if not self.are_independent(a[0], b[0])]
        if slip != "covariance-ignored":
            terms += [(2 * a[1] * b[1], self.covariance(a[0], b[0])) for a, b in pairs]
        rule = "scaled-variance" if len(atoms) == 1 else "dependent-variances" if pairs else "add-variances"
        return _combined(terms, Fraction(0)).by(rule)

    def sd(self, node: Node, given: Given = ()) -> Term:
        world, rest = self.observing(given)
        plain = world.plain(node)
        if isinstance(plain, Name) and not rest:
            if copies := world.moments_of_copies(plain.name):
                return world.named(copies[2], "SD", node)
            if (placed := world.law(plain.name)) and (own := placed.law.sd()):
                return world.named(world._from_law(placed, own, "SD", "sd"), "SD", node)
        form = world._shape(node)
        if (
            len(form.weights) == 1
            and not rest
            and not self.slip
            and (list(form.weights.values()) != [1] or form.shift)
        ):
            [(atom, weight)] = form.weights.items()
            return world.named(
                _combined([(abs(weight), world.sd(atom))], Fraction(0)), "SD", node, rule="scaled-sd"
            )
        return world.named(called("sqrt", world.variance(node, rest)), "SD", node, given=rest, rule="sd")

    def covariance(self, first: Node, second: Node, given: Given = ()) -> Term:
        world, rest = self.observing(given)
        return world.named(
            world._covariance(first, second, rest), "Cov", first, second, given=rest, rule="same"
        )

    def _covariance(self, first: Node, second: Node, given: Given) -> Term:
        if self.plain(first) == self.plain(second):
            return self.variance(first, given)
        if not given:
            if self.are_independent(first, second):
                return Term(Fraction(0), rule="no-covariance")
            forms = self._shape(first), self._shape(second)
            if any(list(form.weights.values()) != [1] or form.shift for form in forms):
                pairs = [
                    (a * b, x, y) for x, a in forms[0].weights.items() for y, b in forms[1].weights.items()
                ]
                return _combined([(w, self.covariance(x, y)) for w, x, y in pairs], Fraction(0)).by(
                    "linear-covariance"
                )
            if shared := self._shared_covariance(self.plain(first), self.plain(second)):
                return shared
        both = self.expectation(Operation("*", (first, second)), given)
        return (both - self.expectation(first, given) * self.expectation(second, given)).by("covariance")

    def _shared_covariance(self, first: Node, second: Node) -> Term | None:
        """Of a conjugate unknown and its data, or of two such data."""
        if not (isinstance(first, Name) and isinstance(second, Name)) or first == second:
            return None
        updates = self.update_by(first.name), self.update_by(second.name)
        unknowns = {
            update.unknown if update else node.name
            for update, node in zip(updates, (first, second), strict=True)
        }
        if len(unknowns) > 1 or not (update := updates[0] or updates[1]):
            return None
        (a, i), (b, j) = (one.mean_in_unknown() if one else (Fraction(1), 1) for one in updates)
        if i == j == 1:
            shared = self.variance(Name(update.unknown))
        else:
            shared = Term(update.prior.moment(i + j) - update.prior.moment(i) * update.prior.moment(j))
        return _combined([(a * b, shared)], Fraction(0)).by("shared-covariance")


def _worked(node: Node, subject: Node, x: Fraction) -> Term:
    """The node's value where the subject is x. A square is left for the reader to see."""
    if node == squared(subject):
        return Term(x) ** 2
    value = Literal(x) if node == subject else folded(node, {names_in(subject)[0]: Literal(x)})
    return Term(linear(value).shift)


def _combined(terms: Sequence[tuple[Fraction, Term]], shift: Fraction) -> Term:
    """A weighted sum, with minus signs where a person would write them."""
    result: Term | None = None
    for weight, term in [*terms, *([(shift, Term(Fraction(1)))] if shift else [])]:
        if result is None:
            result = Term(weight) * term
        else:
            result = result + Term(weight) * term if weight > 0 else result - Term(-weight) * term
    if result is None or (result.inputs and not result.query):
        return result or Term(Fraction(0))
    return Term(result.value, "+", (result,))
