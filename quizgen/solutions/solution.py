"""A part's derived solution: the steps, the same in whole numbers, and the answer."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from quizgen.authoring.template import PartTemplate
from quizgen.expressions.syntax import Literal, Name
from quizgen.numeric import Fraction
from quizgen.records.document import Block, Document, Inlines, Listing, Paragraph, Strong
from quizgen.records.paper import Scale
from quizgen.records.variant import ChoiceKey, NumberKey, scaled_text
from quizgen.solutions.conditions import comparisons, verdict
from quizgen.solutions.route import opened_out
from quizgen.solutions.steps import Citation, Steps, identity, is_named
from quizgen.topics.protocol import Context
from quizgen.topics.terms import Comparison, Term, asked_terms, terms_of

Choices = Sequence[tuple[Inlines, ChoiceKey]]
Earlier = Sequence[tuple[PartTemplate, Term]]  # the parts before one that have a number, with its working


class Solution:
    """A part's solution. `root` is the working of its number, if it has one."""

    def __init__(self, draw: Context, part: PartTemplate, root: Term | None, earlier: Earlier) -> None:
        self.draw = draw
        self.wording = draw.wording
        self.part = part
        self.root = root
        self.compared: list[Comparison] = []
        if part.type == "true-false" and part.answer:
            self.compared = comparisons(draw, part.answer.tree)
        roots = [root] if root else [side for one in self.compared for side in (one.left, one.right)]
        # A choice's condition may be mere bookkeeping, so only what it asks of the model is shown.
        for condition in (choice.correct for choice in part.choices if choice.correct):
            for left, right, _ in comparisons(draw, condition.tree):
                roots += [*asked_terms(left), *asked_terms(right)]
        earlier = [(one, as_taught(draw, term, earlier[:at])) for at, (one, term) in enumerate(earlier)]
        roots = list({identity(term): as_taught(draw, term, earlier) for term in roots}.values())
        self.steps = Steps(draw, roots, _citations(earlier))
        self._roots, self._earlier = roots, earlier

    def document(self, key: NumberKey | None, scale: Scale, choices: Choices) -> Document:
        own = self.part.solution
        if own and not _shows_steps(self.part):
            return self.draw.solution(own, ())
        shown = [root for part, root in self._earlier if _shows_steps(part)]
        told = [term.query for root in shown for term in terms_of(root) if term.query]
        blocks = [*self.steps.blocks(key.places if key else None, told), *self._verdicts()]
        if self.root and _is_pictured(self._roots[0]):
            pictured = [root.query for root in shown if _is_pictured(root)]
            blocks += self.draw.topic.retold(self.root.query, pictured)
        blocks += self._right_choices(choices) if choices else self._number(key, scale) if key else ()
        return self.draw.solution(own, tuple(blocks)) if own else tuple(blocks)

    def route(self) -> Steps:
        """The steps for a student who has the earlier answers, but has not seen their solutions."""
        answers = {(part.label, root.value) for part, root in self._earlier}
        cited = _citations(self._earlier).items()
        found = {name: one for name, one in cited if (one.label, one.term.value) in answers}
        return Steps(self.draw, opened_out(self._roots), found)

    def _verdicts(self) -> Iterator[Block]:
        for comparison in self.compared:
            lead = self.wording.text(f"solution.{comparison.test or 'condition'}")
            yield Paragraph((f"{lead} {verdict(comparison, self.steps)}",))

    def _answer(self, answer: Inlines) -> Block:
        return Paragraph((Strong(self.wording.inlines("solution.answer", answer=answer)),))

    def _number(self, key: NumberKey, scale: Scale) -> Iterator[Block]:
        def shown(value: Fraction) -> str:
            whole = value.denominator == 1 and scale != "percent"
            return self.wording.number(scaled_text(value, scale, 0 if whole else key.places))

        yield self._answer((shown(key.answer),))
        if key.accept:
            others = "; ".join(map(shown, key.accept))
            yield Paragraph((self.wording.text("solution.answers-too", answers=others),))

    def _right_choices(self, choices: Choices) -> Iterator[Block]:
        right = [text for text, key in choices if key.correct]
        yield self._answer(tuple(node for text in right for node in ("; ", *text))[1:])
        # Choices are named by their text: an LMS may letter them otherwise.
        for correct, heading in ((True, "why-right"), (False, "why-wrong")) if self.part.choices else ():
            reasons = [
                (Paragraph(self.wording.inlines("solution.reason", choice=text, reason=key.feedback)),)
                for text, key in choices
                if key.correct is correct and key.feedback
            ]
            if reasons:
                yield Paragraph((self.wording.text(f"solution.{heading}"),))
                yield Listing(tuple(reasons))


def as_taught(draw: Context, term: Term, earlier: Earlier) -> Term:
    """The working that the solution shows."""
    if term.asked:
        asked = [root.query for _, root in earlier if root.query]
        return draw.topic.as_taught(term, asked) if term.query else term
    if not any(asked_terms(term)):
        return term
    return replace(term, inputs=tuple(as_taught(draw, source, earlier) for source in term.inputs))


def _is_pictured(root: Term) -> bool:
    """A picture starts from the first prior, so it doesn't suit a working that goes on from a posterior."""
    goes_on = any(term.rule in ("new-prior", "predict") for term in (root, *root.inputs))
    return root.asked and root.query is not None and not goes_on


def _shows_steps(part: PartTemplate) -> bool:
    return part.solution is None or any(slot.tree == Name("steps") for slot in part.solution.slots)


def _citations(earlier: Earlier) -> dict[object, Citation]:
    """Each earlier answer, and each step that an earlier solution shows."""
    found: dict[object, Citation] = {}
    for part, root in earlier:
        for term in terms_of(root) if _shows_steps(part) else [root]:
            is_slight = term.rule == "complement" and term is not root  # quicker to redo than to look up
            if term.worked_out and not is_slight and (term.query or is_named(term)):
                named = Term(term.value, query=term.query, node=None if term.query else term.node)
                found.setdefault(identity(term), Citation(part.label, named))
        if part.id:
            answer = Term(root.value, query=root.query, node=None if root.query else Literal(part.label))
            found[Name(part.id)] = Citation(part.label, answer)
    return found
