"""Reading a question's scalars. Faults are noted and reading goes on, so one run finds them all."""

import html
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, Literal

from quizgen.authoring.images import read_image
from quizgen.authoring.markdown import Converter
from quizgen.authoring.names import Names
from quizgen.authoring.neighbours import SLOT
from quizgen.authoring.source import Source
from quizgen.authoring.template import Text, slot
from quizgen.errors import Place, QuizgenError, collecting
from quizgen.expressions import syntax
from quizgen.expressions.evaluation import Expression
from quizgen.expressions.parser import KEYWORDS, with_minus
from quizgen.numeric import Fraction, Number, read_literal
from quizgen.records.document import DisplayMath, Document, Math, leaves
from quizgen.yaml_nodes import Scalar

MAX_TEXT = 50_000
_MAX_NOTED = 100  # in one question; each unknown name is compared with all the known ones

# Takes the innermost braces of \frac{{{ a }}}, and leaves LaTeX such as {{\rm a}} alone.
_BRACES = re.compile(r"\{\{([^{}\\]*)\}\}")
_RESERVED = re.compile("[\ue000-\ue003]")
_UNREADABLE = syntax.Literal("")

# A line is one paragraph. Only a text or a solution has room for figures.
Kind = Literal["line", "text", "solution"]


class Reader:
    def __init__(self, source: Source, errors: list[QuizgenError], question: str | None = None) -> None:
        self.source = source
        self.errors = errors
        self.question = question
        self.most_errors = len(errors) + _MAX_NOTED
        self.images: dict[str, bytes] = {}
        self.misprints: list[QuizgenError] = []  # unlike errors, they let an issued exam load

    def place(self, node: object) -> Place:
        return self.source.place(node, self.question)

    def key_place(self, pairs: Iterable[str], key: str) -> Place:
        return self.place(next(written for written in pairs if written == key))

    def fault(self, where: object, problem: str, fix: str) -> None:
        """Note a fault at a node or a Place."""
        self.errors.append(
            QuizgenError(problem, fix, where if isinstance(where, Place) else self.place(where))
        )

    def note(self, faults: Iterable[QuizgenError], place: Place | None) -> None:
        room = max(self.most_errors - len(self.errors), 0)
        self.errors.extend(fault.at(place) for fault in islice(faults, room))

    def name(self, text: str) -> str:
        """A name that expressions will use."""
        if text in KEYWORDS:
            self.fault(text, f"'{text}' is an operator, so it can't be a name.", "Choose another name.")
        elif not re.fullmatch(r"[^\W\d]\w*", text):
            self.fault(
                text,
                f"'{text[:60]}' can't be used as a name.",
                "Start with a letter, and use only letters, digits and '_', as in false_alarm.",
            )
        return str(text)

    def literal(self, text: str) -> Number | None:
        with collecting(self.errors, self.place(text)):
            return read_literal(with_minus(text))
        return None

    def points(self, pairs: Any) -> Fraction | None:
        if "points" not in pairs:
            return None
        text = pairs["points"]
        points = self.literal(text)
        if points is None or not 0 < points <= 10_000 or "%" in text:
            self.fault(text, f"'points' can't be '{text[:40]}'.", "Write a number above 0, such as 2 or 1.5.")
            return None
        return Fraction(points)

    def parse(self, text: str, place: Place | None = None) -> Expression:
        place = place or self.place(text)
        with collecting(self.errors, place):
            return Expression.read(text, place)
        return Expression(str(text), _UNREADABLE, place)

    def expression(self, text: str, names: Names) -> Expression:
        expression = self.parse(text)
        self.note(names.check(expression.tree), expression.place)
        return expression

    def optional_text(self, text: Scalar | None, names: Names, kind: Kind = "line") -> Text | None:
        return self.text(text, names, kind) if text else None

    def text(self, text: Scalar, names: Names, kind: Kind = "line") -> Text:
        place = self.place(text)
        with collecting(self.errors, place):
            return self._text(text, names, kind)
        return Text((), (), place)

    def _text(self, text: Scalar, names: Names, kind: Kind) -> Text:
        if len(text) > MAX_TEXT:
            raise QuizgenError(f"This text is longer than {MAX_TEXT:,} characters.", "Shorten it.")
        if _RESERVED.search(html.unescape(text)):
            raise QuizgenError("This text has a private-use character from U+E000 to U+E003.", "Delete it.")
        locate = self._locator(text)
        slots: list[Expression] = []
        ends, shifts = [0], [0]  # from each slot's end on, an offset in `marked` lags by its shift

        def mark(match: re.Match[str]) -> str:
            slots.append(self.parse(match[1], locate(match.start())))
            marker = slot(len(slots) - 1)
            shifts.append(shifts[-1] + len(match[0]) - len(marker))
            ends.append(match.end() - shifts[-1])
            return marker

        marked = _BRACES.sub(mark, text)
        for expression in slots:
            self._check_slot(expression, names, kind)

        def place_of(offset: int) -> Place:
            return locate(offset + shifts[bisect_right(ends, offset) - 1])

        def converted(converter: Converter) -> Text:
            document = converter.line() if kind == "line" else converter.document()
            return Text(document, tuple(slots), self.place(text), tuple(converter.math_places))

        meant = converted(converter := Converter(marked, place_of, self._image))
        self._check_math(meant.document, slots, names)
        self.misprints += converter.misprints[:_MAX_NOTED]
        if converter.departs:
            with suppress(QuizgenError):  # then no paper has it that way
                return replace(meant, former=converted(Converter(marked, place_of, self._image, plain=True)))
        return meant

    def _check_slot(self, expression: Expression, names: Names, kind: Kind) -> None:
        block = names.block(expression.tree)
        if block is None or kind == "line" or (block == "steps" and kind != "solution"):
            self.note(names.check(expression.tree), expression.place)
        elif block != "steps":
            self.note(names.check_figure(block, expression.tree), expression.place)

    def _check_math(self, document: Document, slots: list[Expression], names: Names) -> None:
        for node in leaves(document):
            for index in SLOT.findall(node.latex) if isinstance(node, Math | DisplayMath) else ():
                if block := names.block(slots[int(index)].tree):
                    self.fault(slots[int(index)].place, f"'{block}' can't stand in math.", "Move it outside.")

    def _image(self, address: str) -> str:
        name, data = read_image(self.source.path.parent, address)
        self.images[name] = data
        return name

    def _locator(self, text: Scalar) -> Callable[[int], Place]:
        """Place offsets in a scalar. YAML may have folded its lines, so each is looked for in it."""
        starts, numbers, position = [0], [text.line], 0
        for number, written in enumerate(self.source.lines_of(text)[1:], text.line + 1):
            line = written.strip()
            if text.style == "'":
                line = line.replace("''", "'")
            # The last line may go on past the scalar, with a quote or a comment.
            for probe in (line, line[:12], line[:4]):
                if probe and (start := text.find(probe, position)) >= 0:
                    starts.append(start)
                    numbers.append(number)
                    position = start + len(probe)
                    break
        return lambda offset: self.place(text)._replace(line=numbers[bisect_right(starts, offset) - 1])


def listed(node: Any) -> list[Any]:
    """A list, where one item may be written without its brackets."""
    return [node] if isinstance(node, str) else list(node or ())
