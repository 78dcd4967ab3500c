"""The words for a wrong value: what a student would have done to get it, and why that is wrong."""

import re
from functools import lru_cache

from msgspec import Struct

from quizgen.drawing.draw import Draw
from quizgen.english import section
from quizgen.numeric import Fraction, Number, form_of, inexact, is_inexact, printed_text
from quizgen.probability.mistakes import MistakeValue
from quizgen.records.document import Inlines
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.rendering.wording import Wording, fields_of, fill
from quizgen.topics.notation import shortened, working_text
from quizgen.topics.terms import Quantity, Term

_POWER = re.compile(r"\^([0-9]+)")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Feedback(Struct, frozen=True):
    """For the mistakes of one answer."""

    draw: Draw
    root: Term
    scale: Scale

    def on_answer(self, name: str, query: Quantity | None, wrong: MistakeValue) -> Inlines:
        """The mistake gives the whole answer."""
        wording, lead = self.draw.wording, self._lead(wrong)
        impossible = self.scale in PROBABILITY_SCALES and wrong.value > 1
        last = _addition(wording, name, "matches_impossible") if impossible else ""
        return _joined(lead, self._reason(name, query, self.scale), last)

    def on_queries(self, name: str, made: dict[Quantity, MistakeValue], value: Fraction) -> Inlines:
        """The wrong value comes of every substitution together, so each is named."""
        draw, wording = self.draw, self.draw.wording
        (query, wrong), *others = made.items()
        reason = self._reason(name, query, "inside")
        if not (others or wrong.query or wrong.working or wrong.value in draw.printed):
            return (reason,)  # a bare number from the middle of the working would mean nothing
        total = self._total()
        lead = fill(
            _entry(wording, "matches-inside", "count" if total else ""),
            {
                "working": self._working(wrong),
                "asked": draw.topic.name(query),
                "count": wording.number(working_text(value)[0]),
                "total": total,
            },
        )
        further = [
            wording.text("mistakes.matches-too", working=self._working(one), asked=draw.topic.name(asked))
            for asked, one in others
        ]
        return _joined(lead, *shortened(further), reason)

    def _total(self) -> str:
        """The size of the group, where the answer is a count of it: a size times a probability."""
        sizes = [term for term in self.root.inputs if not (term.query and term.query.kind == "P")]
        is_share = self.scale == "count" and self.root.operator == "*" and len(self.root.inputs) == 2
        return as_printed(self.draw, sizes[0].value) if is_share and len(sizes) == 1 else ""

    def _lead(self, wrong: MistakeValue) -> str:
        """A student who gives one of the question's numbers has most likely copied it."""
        draw, value = self.draw, wrong.value
        has_working = bool(wrong.query or wrong.working)
        fields = {"working": self._working(wrong, is_answer=True)}
        if value.denominator != 1 and value in draw.printed:
            fields |= {"number": as_printed(draw, value)}
            if not has_working:
                return fill(_addition(draw.wording, "matches", "matches_copied"), fields)
            if wrong.query and value in draw.topic.stated():
                fields |= {"name": draw.topic.name(wrong.query)}
                return fill(_entry(draw.wording, "matches", "stated"), fields)
            if not wrong.query:
                return fill(_entry(draw.wording, "matches", "either"), fields)
        return draw.wording.text("mistakes.matches", **fields) if has_working else ""

    def _working(self, wrong: MistakeValue, *, is_answer: bool = False) -> str:
        notation, value = self.draw.notation, wrong.value
        if not (wrong.query or wrong.working):
            return notation.number(value)
        steps = [self.draw.topic.name(wrong.query)] if wrong.query else []
        if wrong.working:
            summands = wrong.working.format(*map(notation.operand, wrong.numbers)).split(" + ")
            steps.append(_POWER.sub(_raised, " + ".join(shortened(summands))))
        exact = all(map(notation.is_exact, wrong.numbers))
        result = notation.equals(value, exact=exact, decimal=True)
        if wrong.working == "{} / {}" and result.startswith(f"= {steps[-1].replace(' ', '')} "):
            steps.pop()  # the quotient is in its lowest terms already
        if is_answer and self.scale == "percent":
            text, is_exact = working_text(inexact(100 * value) if is_inexact(value) else 100 * value)
            result += f" {'=' if is_exact else '≈'} {self.draw.wording.number(text)}%"
        return f"{' = '.join(steps)} {result}" if steps else result[2:]

    def _reason(self, name: str, query: Quantity | None, place: str) -> str:
        template = _entry(self.draw.wording, name, place, query.kind if query else "")
        if query is None:
            return fill(template, {})
        field = self.draw.topic.feedback_field
        return fill(template, {one: field(one, query) for one in fields_of(template)})


def _raised(power: re.Match[str]) -> str:
    return power[1].translate(_RAISED)


def wrong_number(draw: Draw, terms: list[Term], right: Fraction, wrong: Fraction) -> Inlines:
    """The working has `wrong` wherever it should have `right`."""
    wording, needed = draw.wording, as_printed(draw, right)
    if wrong not in draw.printed and 0 < right < 1:  # its complement, written alike
        wrong = Number(wrong, form_of(_in_question(draw, right) or right))
    used = as_printed(draw, wrong)

    def add(case: str, **fields: str) -> str:
        return fill(_addition(wording, "wrong-number", f"wrong-number_{case}"), fields)

    role = _role(draw, terms, right)
    if right + wrong == 1:
        origin = add("complement", number=used)
    elif wrong not in draw.printed:
        origin = add("near", number=used)
    elif other_role := _role(draw, terms, wrong):
        origin = add("role", number=used, name=other_role)
    else:
        origin = add("misplaced")
    lead = wording.text("mistakes.wrong-number", wrong=used, right=needed)
    return _joined(lead, role and add("role", number=needed, name=role), origin)


def _role(draw: Draw, terms: list[Term], value: Fraction) -> str:
    """What the working calls a number that it starts from, unless that stands for several things."""
    leaves = [term for term in terms if not term.inputs and term.value == value]
    roles = {draw.topic.role(term) for term in leaves} if draw.template.has_model else set()
    return roles.pop() if len(roles) == 1 else ""


def _in_question(draw: Draw, value: Fraction) -> Fraction | None:
    return next((number for number in draw.printed if number == value), None)


def as_printed(draw: Draw, value: Fraction) -> str:
    """In the question's own form where it has one, and otherwise in the working's."""
    number = _in_question(draw, value)
    if number is None and form_of(value) in ("percent", "fraction"):
        number = value
    text = None if number is None else printed_text(number)
    return draw.wording.number(text) if text else draw.notation.number(value)


@lru_cache(maxsize=1024)
def _addition(wording: Wording, beside: str, key: str) -> str:
    """Empty if there is none, or if it would put English into a translation of `beside` that lacks it."""
    own = wording.language.strings
    is_fit = key in section("mistakes") and (f"mistakes.{key}" in own or f"mistakes.{beside}" not in own)
    return wording.template(f"mistakes.{key}") if is_fit else ""


@lru_cache(maxsize=1024)
def _entry(wording: Wording, name: str, *cases: str) -> str:
    """For the first of the cases that has words of its own."""
    special = (_addition(wording, name, f"{name}_{case.lower()}") for case in cases)
    return next(filter(None, special), "") or wording.template(f"mistakes.{name}")


def _joined(*sentences: str) -> Inlines:
    return (" ".join(filter(None, sentences)),)
