"""Filling an author's text with one draw's values."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial

from msgspec.structs import replace

from quizgen.authoring.neighbours import SLOT
from quizgen.authoring.template import FIGURES, Pick, Text
from quizgen.drawing.brackets import needs_brackets, runs_into_digits
from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, as_number, evaluate
from quizgen.expressions.syntax import Call, Literal, Name, Operation
from quizgen.numeric import Fraction, form_of, is_inexact, printed_text, read_literal
from quizgen.records import document as doc
from quizgen.records.document import Block, Document, Inline, Inlines, leaves, source_text
from quizgen.rendering.math import check_math
from quizgen.topics.notation import LATEX_ESCAPES, working_text
from quizgen.topics.protocol import Context
from quizgen.topics.variables.figures import histogram

_LONGEST_IN_NOTES = 10  # characters of a number
_TYPED_NUMBER = re.compile(r"(?<![\w.])[0-9]{1,30}(?:,[0-9]{3}){0,9}(?:[./][0-9]{1,30})?(?: ?%)?")
_DECIMAL_COMMA = re.compile(r"(?<=[0-9])(?:,|\{,\})(?=[0-9])")
_EXPONENT = re.compile(r"[eE]\+?(-?[0-9]+)")
_SLOT_AT_END = re.compile(rf"{SLOT.pattern}(?=[^\ue001]{{0,3}}$)")
_SLOT_AT_START = re.compile(rf"^[^\ue000]{{0,3}}?{SLOT.pattern}")
_TAKES_ARGUMENT = re.compile(r"(?:[\^_]\s*|\}|\\[a-zA-Z]+)$")


@lru_cache(maxsize=4096)
def typed_numbers(document: Document, decimal: str) -> list[Fraction]:
    text = SLOT.sub(" ", " ".join(map(source_text, leaves(document)))).replace("\\%", "%")
    if decimal == ",":
        text = _DECIMAL_COMMA.sub(".", text)
    numbers = (read_literal(found.replace(",", "")) for found in _TYPED_NUMBER.findall(text))
    return [number for number in numbers if number is not None]


def _times_ten(exponent: re.Match[str]) -> str:
    return rf" \times 10^{{{exponent[1]}}}"


class Filling:
    """Fills one text. Only a question's, which is `posed`, and a solution, with `steps`, hold figures."""

    def __init__(
        self, draw: Context, text: Text, *, exact: bool, posed: bool = False, steps: Document | None = None
    ) -> None:
        self.draw = draw
        self.former_rules = draw.template.former_rules
        self.text = text.former if self.former_rules and text.former else text
        self.exact = exact
        self.posed = posed
        self.steps = steps
        self.math_places = iter(self.text.math_places)

    def document(self, blocks: Document | None = None) -> Document:
        source = self.text.document if blocks is None else blocks
        return tuple([filled for block in source for filled in self.block(block)])

    def line(self) -> Inlines:
        blocks = self.document()
        return tuple(node for block in blocks if isinstance(block, doc.Paragraph) for node in block.content)

    def block(self, block: Block) -> Iterator[Block]:
        match block:
            case doc.Paragraph() if self.text.names_blocks:
                yield from self.paragraph(block.content)
            case doc.Paragraph():
                yield from self.ended(block.content)
            case doc.Heading():
                yield doc.Heading(self.inlines(block.content))
            case doc.DisplayMath():
                yield doc.DisplayMath(self.math(block.latex))
            case doc.CodeBlock():
                yield doc.CodeBlock(self.string(block.text))
            case doc.Quote():
                yield doc.Quote(self.document(block.content))
            case doc.Listing():
                yield replace(block, items=tuple(map(self.document, block.items)))
            case doc.Table():
                header, *rows = (tuple(map(self.inlines, row)) for row in (block.header, *block.rows))
                yield replace(block, header=header, rows=tuple(rows))

    def paragraph(self, content: Inlines) -> Iterator[Block]:
        """A figure, or the derived steps, ends the paragraph that it stands in."""
        line: list[Inline] = []
        for node in content:
            start = 0
            for match in SLOT.finditer(node) if isinstance(node, str) else ():
                if (blocks := self.blocks_for(self.text.slots[int(match[1])])) is not None:
                    line.append(match.string[start : match.start()].rstrip())
                    yield from self.ended(line)
                    yield from blocks
                    line, start = [], match.end()
            line.append(node[start:].lstrip() if start and isinstance(node, str) else node)
        yield from self.ended(line)

    def ended(self, line: Iterable[Inline]) -> Iterator[Block]:
        if content := self.inlines(tuple(filter(None, line))):
            yield doc.Paragraph(content)

    def blocks_for(self, slot: Expression) -> Document | None:
        match slot.tree:
            case Name(name) if name not in self.draw.scope.values:
                call = Call(name, ())
            case Call():
                call = slot.tree
            case _:
                return None
        if call.function == "steps":
            return self.steps
        if call.function not in FIGURES or (not self.posed and self.steps is None):
            return None
        try:
            if call.function == "histogram":
                return (self.histogram(call),)
            return (self.draw.topic.figure(call, posed=self.posed),)
        except QuizgenError as error:
            raise error.at(slot.place) from None

    def histogram(self, call: Call) -> Block:
        argument, *rest = call.arguments
        if not isinstance(data := evaluate(argument, self.draw.scope), tuple):
            raise QuizgenError(
                "A histogram needs a list of data.", "Give it a param with 'data' or 'sample'."
            )
        width = as_number(evaluate(rest[0], self.draw.scope)) if rest else None
        return histogram(self.draw, data, argument.name if isinstance(argument, Name) else "", width)

    def inlines(self, content: Inlines) -> Inlines:
        return tuple(map(self.inline, content))

    def inline(self, node: Inline) -> Inline:
        match node:
            case str():
                return self.string(node)
            case doc.Math():
                return doc.Math(self.math(node.latex))
            case doc.Code():
                return doc.Code(self.string(node.text))
            case doc.Image():
                return replace(node, alt=self.string(node.alt))
            case doc.Emphasis() | doc.Strong():
                return replace(node, content=self.inlines(node.content))
        return node

    def string(self, source: str) -> str:
        return SLOT.sub(self.text_value, source)

    def text_value(self, match: re.Match[str]) -> str:
        text, is_number = self.value(match)
        is_bracketed = is_number and not self.former_rules and self.is_bracketed(match, text, in_math=False)
        return f"({text})" if is_bracketed else text

    def math(self, source: str) -> str:
        latex = SLOT.sub(self.latex_value, source)
        place = next(self.math_places, self.text.place)
        try:
            check_math(latex)
        except QuizgenError as error:
            raise error.at(place) from None
        return latex

    def latex_value(self, match: re.Match[str]) -> str:
        text, is_number = self.value(match)
        latex = text.translate(LATEX_ESCAPES)
        before, after = match.string[: match.start()], match.string[match.end() :]
        if not is_number:
            words = " " in text or (len(text) > 2 and text.isalpha())
            latex = rf"\text{{{latex}}}" if words else latex
        elif self.former_rules:
            is_base = after.lstrip().startswith("^") and ("/" in text or text.startswith("-"))
            latex = f"({latex})" if is_base else latex
        else:
            latex = _EXPONENT.sub(_times_ten, latex)  # in math, 1e-3 would read as e minus 3
            latex = f"({latex})" if self.is_bracketed(match, text, in_math=True) else latex
        latex = latex.replace(",", "{,}") if is_number else latex
        is_argument = not self.former_rules and self.text.neighbours[int(match[1])].is_argument
        is_grouped = is_argument or before.endswith("\ue001") or _TAKES_ARGUMENT.search(before[-30:])
        return f"{{{latex}}}" if is_grouped else latex

    def is_bracketed(self, match: re.Match[str], text: str, *, in_math: bool) -> bool:
        if text.isdigit() and not in_math:
            return False
        index = int(match[1])
        slot, (before, after, _) = self.text.slots[index], self.text.neighbours[index]
        if "\ue001" in before[-4:]:
            before = _SLOT_AT_END.sub(partial(self.neighbour, gives_way=text.isdigit()), before)
        if "\ue000" in after[:5]:
            after = _SLOT_AT_START.sub(partial(self.neighbour, gives_way=True), after)
        is_term = text[0] in "+-" and self.has_plus_signs(slot)
        if needs_brackets(text.replace(",", "."), before, after, in_math, is_term):
            return True
        if in_math and text.isdigit() and runs_into_digits(before, after):
            problem = f"'{slot.source}' is {text}, which would run into the digits beside it."
            fix = r"For a product, put \times between them. For one number, work it out inside one {{ }}."
            raise QuizgenError(problem, fix, slot.place)
        return False

    def neighbour(self, match: re.Match[str], *, gives_way: bool) -> str:
        """A value beside this one. If it `gives_way` and is not whole, it takes the brackets itself."""
        slot = self.text.slots[int(match[1])]
        if self.blocks_for(slot) is not None:
            return " ; "
        text, is_number = self.value(match)
        shown = f"({text})" if gives_way and is_number and not text.rstrip("%").isdigit() else text
        return SLOT.sub(lambda _: shown, match[0])

    def has_plus_signs(self, slot: Expression) -> bool:
        """With a list such as [+3, -3], the author writes `2X {{ b }}` for a sum."""
        name, _, field = slot.source.partition(".")
        param = self.draw.template.params.get(name)
        options = param.options if isinstance(param, Pick) else ()
        values = (option.get(field) if isinstance(option, Mapping) else option for option in options)
        return any(isinstance(one, Fraction) and str(printed_text(one)).startswith("+") for one in values)

    def value(self, match: re.Match[str]) -> tuple[str, bool]:
        """A slot's text, and whether it is a number."""
        slot = self.text.slots[index := int(match[1])]
        value = slot.value(self.draw.scope)
        if isinstance(value, Fraction):
            if self.posed:
                self.draw.printed.add(value)
            text = self.number(slot, value)
            if sign := self.text.percent_signs.get(index):
                self.check_percent_sign(slot, text, sign)
            return self.draw.wording.number(text), True
        if isinstance(value, str):
            return value, False
        if isinstance(value, bool):
            return self.draw.wording.text("paper.true" if value else "paper.false"), False
        if isinstance(value, tuple):
            self.draw.printed.update(value if self.posed else ())
            between = "; " if self.draw.wording.language.decimal == "," else ", "
            return between.join(self.draw.wording.number(self.number(slot, one)) for one in value), False
        fix = f"Name one of its fields, such as {slot.source}.{next(iter(value), 'name')}."
        raise QuizgenError(f"'{slot.source}' is a mapping, which can't be printed.", fix, slot.place)

    def check_percent_sign(self, slot: Expression, text: str, sign: str) -> None:
        if text.endswith("%"):
            if sign == "%":
                fix = "Delete the sign after the braces. For the rest of a percentage p, write 1 - p."
                problem = f"'{slot.source}' prints as {text}, so this would read {text}%."
                raise QuizgenError(problem, fix, slot.place)
            return
        model = self.draw.template.model
        shares = slot.tree, Operation("-", (Literal(Fraction(1)), slot.tree))
        for given in model.givens if model else ():
            if given.quantity.source.startswith("P") and given.value.tree in shares:
                problem = f"This would read {text}%, but {given.quantity.source} takes it as {text}."
                fix = f"Write {{{{ percent({slot.source}) }}}} in its place, or divide by 100 in 'given'."
                raise QuizgenError(problem, fix, slot.place)

    def number(self, slot: Expression, value: Fraction) -> str:
        text = printed_text(value)
        if self.exact and text is None:
            fix = f"Round it, as in round({slot.source}, 3)"
            fix += "." if is_inexact(value) else f", or write fraction({slot.source})."
            problem = f"'{slot.source}' is {working_text(value)[0]}..., which can't be printed exactly."
            raise QuizgenError(problem, fix, slot.place)
        if text is not None and (self.exact or len(text) <= _LONGEST_IN_NOTES):
            return text
        in_percent = form_of(value) == "percent"
        return working_text(value * 100)[0] + "%" if in_percent else working_text(value)[0]
