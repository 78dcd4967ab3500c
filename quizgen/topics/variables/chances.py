"""The probability of an event, by the rule that a teacher would choose."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import Self

from quizgen.errors import BadDraw
from quizgen.expressions.evaluation import Scope, as_truth, evaluate
from quizgen.expressions.functions import FUNCTIONS
from quizgen.expressions.syntax import Literal, Name, Node, Operation
from quizgen.numeric import Fraction, inexact, is_inexact
from quizgen.probability.queries import Impossible
from quizgen.topics.terms import Term, called, product, terms_of, total
from quizgen.topics.variables.conjugates import Update, update_by
from quizgen.topics.variables.forms import (
    OBSERVED,
    TRUE,
    all_of,
    compared,
    conjuncts,
    equality,
    folded,
    has_observation,
    linear,
    names_in,
    negated,
)
from quizgen.topics.variables.laws.counts import Integers
from quizgen.topics.variables.laws.curves import Approximated, Exponential
from quizgen.topics.variables.laws.finite import LISTED, summed_up
from quizgen.topics.variables.laws.law import out_of_reach
from quizgen.topics.variables.one_law import chance_in
from quizgen.topics.variables.ranges import Span, as_spans
from quizgen.topics.variables.world import Outcome, Placed, World

FAR_TAIL = Fraction(1, 10**15)
_FEW_OUTCOMES = 400  # with more, the cases are counted and not written out


class Chances(World):
    def update_by(self, name: str) -> Update | None:
        if name not in self._updates:
            self._updates[name] = update_by(self, name)
        return self._updates[name]

    def place(self, node: Node) -> Placed | None:
        """The distribution of a quantity, if it has one by name."""
        raise NotImplementedError

    def observing(self, given: Sequence[Node]) -> tuple[Self, tuple[Node, ...]]:
        """The world in which as much of the condition is known as can be, and the rest of it."""
        for condition in given:
            if isinstance(plain := self.plain(condition), Literal):
                if plain != TRUE:
                    raise _impossible()
                continue
            if (found := equality(plain)) and self.is_observable(found[0]):
                if not self.chance(condition).value:
                    raise _impossible()
                return self.knowing(*found, condition).observing(
                    [one for one in given if one is not condition]
                )
        rest = tuple(one for one in given if not isinstance(self.plain(one), Literal))
        if rest and not as_divisor(self.chance(all_of(rest))).value:
            raise _impossible()
        return self, rest

    def probability(self, event: Node, given: Sequence[Node] = ()) -> Term:
        world, rest = self.observing(given)
        if not rest:
            term = world.chance(event)
            return world.named(term, "P", event, rule="unaffected") if given else term
        condition = all_of(rest)
        evidence = world.chance(condition)
        if world.are_independent(event, condition):
            return world.named(world.chance(event), "P", event, given=rest, rule="unaffected")
        if afresh := world._afresh(event, condition):
            return world.named(afresh, "P", event, given=rest, rule="memoryless")
        is_cause = not set(world.ancestors(*names_in(world.plain(condition)))).isdisjoint(
            names_in(world.plain(event))
        )
        if (
            not is_cause
            and (parent := world.finite_parent(condition))
            and parent in world.ancestors(*names_in(world.plain(event)))
        ):
            cases = world.cases(parent, rest)
            terms = [chance * other.probability(event, rest) for other, chance in cases]
            return world.named(summed_up(terms), "P", event, given=rest, rule="predict")
        both = world.chance(all_of([event, condition]))
        return world.named(
            both / evidence, "P", event, given=rest, rule="bayes" if is_cause else "conditional"
        )

    def _afresh(self, event: Node, condition: Node) -> Term | None:
        """Where an exponential wait is known to have lasted some time, the chance for what is left of it."""
        match as_spans(self.plain(event)), as_spans(self.plain(condition)):
            case (Name() as wait, [span]), (subject, [Span(Fraction() as gone, None)]) if (
                subject == wait and gone > 0
            ):
                placed, left = self.law(wait.name), span.mapped(Fraction(1), gone)
                if (
                    placed
                    and placed.is_plain
                    and isinstance(placed.law, Exponential)
                    and all(end is None or end > 0 for end in left[:2])
                ):
                    return self.chance(left.event(wait))
        return None

    def cases(self, name: str, given: Sequence[Node] = ()) -> list[tuple[Self, Term]]:
        """The world of each value of a finite variable that can happen, with its chance."""
        values = self.values_of(name) or []
        chances = [(value, self.probability(compared(Name(name), "==", value), given)) for value in values]
        return [(self.knowing(name, value), chance) for value, chance in chances if chance.value]

    def chance(self, event: Node) -> Term:
        """Its density, where the event has an observation."""
        if (term := self._chances_of.get(event)) is None:
            term = self._chances_of[event] = self._chance(event)
        return term

    def _chance(self, event: Node) -> Term:
        plain, own = self.plain(event), folded(event, self.known)
        if isinstance(plain, Literal):
            return self.named(Term(Fraction(as_truth(plain.value)), rule="certain"), "P", event)
        if self.conditions and self.is_unaffected(own):
            return self.root.chance(own)
        found = self._in_one_law(own) or (plain != own and self._in_one_law(plain)) or self._in_steps(plain)
        return self.named(found, "P", event)

    def _in_one_law(self, event: Node) -> Term | None:
        if isinstance(event, Operation) and event.operator == OBSERVED:
            form = linear(Operation("-", event.operands))
            if (placed := self.place(form.node())) is None:
                return None
            if placed.law.is_discrete or isinstance(placed.law, Approximated):
                raise out_of_reach("An exact value of something that is continuous only in part")
            height = placed.law.at((-form.shift - placed.shift) / placed.scale)
            height = height if abs(placed.scale) == 1 else height / abs(placed.scale)
            return self.noting(self.named(height, "P", event, rule="pdf"), placed)
        if (found := as_spans(event)) and (placed := self.place(found[0])):
            return chance_in(
                self, placed, [span.mapped(placed.scale, placed.shift) for span in found[1]], event
            )
        return None

    def _in_steps(self, event: Node) -> Term:
        parts = conjuncts(event)
        if len(groups := self._independent_groups(parts)) > 1:
            return product([self.chance(group) for group in groups]).by("independent")
        if direct := self._as_cell(parts) or self._as_urn(parts):
            return direct
        equalities = [
            (part, found) for part in parts if (found := equality(part)) and self.is_observable(found[0])
        ]
        if equalities and parts[1:]:
            part, found = min(equalities, key=lambda pair: len(self.open_parents(pair[1][0])))
            if not (first := self.chance(part)).value:
                return Term(Fraction(0), rule="certain")
            rest = all_of(one for one in parts if one is not part)
            return (first * self.knowing(*found, part).chance(rest)).by("joint")
        if parent := self.finite_parent(event):
            return self._over(parent, event)
        is_exact = not has_observation(parts)
        if is_exact and (outcomes := self.outcomes(names_in(event))) is not None:
            return self._counted(event, outcomes)
        if finite := self.finite_name(event):
            return self._over(finite, event)
        return self._by_logic(event, parts)

    def _independent_groups(self, parts: list[Node]) -> list[Node]:
        groups: list[Node] = []
        for part in parts:
            tied = [group for group in groups if not self.are_independent(group, part)]
            groups = [*(group for group in groups if group not in tied), all_of([*tied, part])]
        return groups

    def _as_cell(self, parts: list[Node]) -> Term | None:
        values = dict(filter(None, map(equality, parts)))
        joint = (variable := self.model.variable(next(iter(values), ""))) and variable.joint
        if not (joint and len(parts) == 2 and values.keys() == set(joint.names)):
            return None
        wanted = tuple(values[name] for name in joint.names)
        cells = [cell for at, cell in self.joint_cells(joint) if at == wanted]
        return total(cells) if cells else Term(Fraction(0), rule="certain")

    def _as_urn(self, parts: list[Node]) -> Term | None:
        """The counts of several colours at once."""
        counts = dict(filter(None, map(equality, parts)))
        urn = self.model.variable(next(iter(counts), ""))
        if not (urn and urn.kind == "urn" and 1 < len(counts) == len(parts)) or "replace" in urn.words:
            return None
        holds = {f"{urn.name}.{colour}": count for colour, count in urn.holds.items()}
        if (
            not holds.keys() >= counts.keys()
            or not holds.keys().isdisjoint(self.known)
            or self.open_parents(next(iter(counts)))
        ):
            return None
        placed = self.law(next(iter(counts)))
        sizes, draws = (
            {name: self.term_of(count) for name, count in holds.items()},
            self.term_of(urn.fields["draws"]),
        )
        if placed is None or any(count.denominator != 1 for count in counts.values()):
            return None
        others, left = (
            total([one for name, one in sizes.items() if name not in counts]).value,
            draws.value - sum(counts.values()),
        )
        ways = [called("choose", sizes[name], count) for name, count in counts.items()]
        ways += [called("choose", others, left)] if left else []
        return (product(ways) / called("choose", total(list(sizes.values())).value, draws)).by("urn-at")

    def _over(self, name: str, event: Node) -> Term:
        """The law of total probability."""
        weighed = []
        for other, chance in self.cases(name):
            left = all_of(part for part in conjuncts(event) if other.plain(part) != TRUE)
            if left == TRUE:
                weighed.append(chance)
            elif (inner := other.chance(left)).value:
                weighed.append(
                    self.named(chance * inner, "P", all_of([other.conditions[-1], left]), rule="joint")
                )
        return summed_up(weighed).by("total") if weighed else Term(Fraction(0), rule="certain")

    def _counted(self, event: Node, outcomes: list[Outcome]) -> Term:
        names = names_in(event)
        kept = [
            (values, chance)
            for values, chance in outcomes
            if as_truth(evaluate(event, Scope(values, FUNCTIONS)))
        ]
        if all((placed := self.law(name)) and isinstance(placed.law, Integers) for name in names):
            return _equally_likely(names, kept, outcomes)
        is_one_outcome = (
            names[1:] and len(conjuncts(event)) >= len(names) and all(map(equality, conjuncts(event)))
        )
        if not kept:
            return Term(Fraction(0), rule="certain")
        if len(kept) <= LISTED and not is_one_outcome:
            is_most = 0 < len(outcomes) - len(kept) < len(kept) - 2
            listed = [one for one in outcomes if one not in kept] if is_most else kept
            cases = (
                all_of(compared(Name(name), "==", values[name]) for name in names) for values, _ in listed
            )
            added = total([self.chance(case) for case in dict.fromkeys(cases)])
            return (1 - added).by("complement") if is_most else added.by("add-chances")
        if len(outcomes) <= _FEW_OUTCOMES and names[1:]:
            return self._over(min(names, key=lambda name: len(self.values_of(name) or outcomes)), event)
        value = sum((chance for _, chance in kept), Fraction(0))
        is_rounded = any(
            (placed := self.law(name)) and is_inexact(placed.law.at(placed.law.low or Fraction(0)).value)
            for name in names
        )
        return Term(inexact(value) if is_rounded else value, rule="enumerated")

    def _by_logic(self, event: Node, parts: list[Node]) -> Term:
        for part in parts:
            others = [one for one in parts if one is not part]
            match part:
                case Operation("not" | "!="):
                    opposite = negated(part)
                    base = self.chance(all_of(others)) if others else 1
                    return (base - self.chance(all_of([*others, opposite]))).by("complement")
                case Operation("or", (first, *rest)):
                    second = reduce(lambda a, b: Operation("or", (a, b)), rest)
                    one, other, both = (
                        self.chance(all_of([*others, *sides]))
                        for sides in ([first], [second], [first, second])
                    )
                    return (one + other - both).by("union")
        raise out_of_reach("This probability")


def _equally_likely(names: tuple[str, ...], kept: list[Outcome], outcomes: list[Outcome]) -> Term:
    sizes = product([Term(Fraction(len({values[name] for values, _ in outcomes}))) for name in names])
    by_first = Counter(values[names[0]] for values, _ in kept)
    if len(names) == 2 and 1 < len(by_first) <= LISTED:
        return (called("+", *by_first.values()) / sizes).by("equally-likely-pairs")
    return (len(kept) / sizes).by("equally-likely")


def too_far() -> BadDraw:
    return BadDraw(
        "This divides by a probability that is too small to work out.", "Use less extreme numbers."
    )


def as_divisor(chance: Term) -> Term:
    """Far out in a tail, 1 minus the rest has too few right digits left to divide by."""
    if chance.value < FAR_TAIL and any(
        term.operator == "-" and is_inexact(term.value) and term.value < FAR_TAIL for term in terms_of(chance)
    ):
        raise too_far()
    return chance


def _impossible() -> Impossible:
    return Impossible(
        "This is undefined, because its condition can't happen.", "Change the condition or the numbers."
    )
