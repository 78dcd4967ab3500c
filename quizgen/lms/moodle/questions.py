"""One variant as a `question` element."""

import re
from base64 import b64encode
from collections.abc import Iterable

from quizgen.lms.markup import LmsWriter, xml_safe
from quizgen.lms.moodle.answers import choice_shares, needs_cloze, number_answers, percentage
from quizgen.lms.moodle.cloze import gap, lists_choices_apart, weights
from quizgen.lms.quiz import Quiz
from quizgen.numeric import Fraction, short_text
from quizgen.records.document import Document, Inlines, Paragraph, Strong
from quizgen.records.paper import LETTERS, Prompt
from quizgen.records.variant import Part, Variant
from quizgen.rendering.prompts import instruction, points_text, with_precision

_FILES = "@@PLUGINFILE@@/"
# What Moodle would take for a gap, a gap's place, an answer box or the address of a file.
_MOODLE_SYNTAX = re.compile(r'\{(?=[0-9]*:|#)|_(?=____)|@(?<!src="@)(?=@PLUGINFILE@@)')
_PERCENT_UNIT = "<units><unit><multiplier>1</multiplier><unit_name>%</unit_name></unit></units>"


def category(*names: str) -> str:
    # A slash in a name is doubled. The spaces, which Moodle trims, keep it apart from those between names.
    path = " / ".join(_name(name).replace("/", "//") for name in names)
    return f'<question type="category"><category>{_text(f"$course$/top/ {path}")}</category></question>'


class QuestionWriter:
    def __init__(self, quiz: Quiz) -> None:
        self.quiz = quiz
        self.wording = quiz.wording
        self.html = LmsWriter(quiz.images, _FILES)

    def description(self, name: str, text: Document) -> str:
        return _question("description", name, self._field("questiontext", self._blocks(text)))

    def question(self, name: str, variant: Variant, parts: tuple[Part, ...]) -> str:
        """The question that asks these parts of the variant."""
        if any(part.prompt.type == "written" for part in parts):
            kind, body = "essay", self._essay(variant, parts)
        elif needs_cloze(parts, self.quiz):
            kind, body = "cloze", self._cloze(variant, parts)
        else:
            text = self._blocks(variant.text) + self._asking(parts[0].prompt)
            body = self._field("questiontext", text)
            kind, answers = self._choices(parts[0]) if parts[0].choices else self._number(parts[0])
            body += answers
        body += self._field("generalfeedback", self._solutions(parts))
        if kind != "cloze":
            points = sum((part.prompt.points for part in parts), Fraction(0))
            body += f"<defaultgrade>{short_text(points, 7)}</defaultgrade>"
        return _question(kind, name, body)

    def _number(self, part: Part) -> tuple[str, str]:
        assert part.number is not None
        answers = "".join(
            self._answer(share, f"<text>{value}</text><tolerance>{tolerance}</tolerance>", feedback)
            for value, tolerance, share, feedback in number_answers(part.number, part.prompt.scale, self.quiz)
        )
        return "numerical", answers + (_PERCENT_UNIT if part.prompt.scale == "percent" else "")

    def _choices(self, part: Part) -> tuple[str, str]:
        shares = choice_shares(part, self.quiz)
        true_false = part.prompt.type == "true-false" and sorted(shares) == [0, 1]
        texts: Iterable[str] = (
            map(_text, ("true", "false"))
            if true_false
            else (self._content(self._inlines(choice)) for choice in part.prompt.choices)
        )
        answers = "".join(map(self._answer, shares, texts, (key.feedback for key in part.choices)))
        if true_false:
            return "truefalse", answers
        # Each variant has its own order already, and its solution may name the letters.
        return "multichoice", (
            f"<single>{'false' if part.prompt.type == 'multiple' else 'true'}</single>"
            "<shuffleanswers>false</shuffleanswers><answernumbering>ABCD</answernumbering>"
            f"<showstandardinstruction>0</showstandardinstruction>{answers}"
        )

    def _cloze(self, variant: Variant, parts: tuple[Part, ...]) -> str:
        text = self._blocks(variant.text)
        for part, weight in zip(parts, weights(parts), strict=True):
            prompt = part.prompt
            text += self._asking(prompt) + (self._lettered(prompt) if lists_choices_apart(part) else "")
            sign = " %" if prompt.type == "number" and prompt.scale == "percent" else ""
            text += f"<div>{gap(part, weight, self.quiz, self._inlines)}{sign}</div><p></p>"
        return self._field("questiontext", text)

    def _essay(self, variant: Variant, parts: tuple[Part, ...]) -> str:
        """Earlier parts that are asked elsewhere are repeated, as a written part often builds on them."""
        text = self._blocks(variant.text)
        shown = variant.parts[: variant.parts.index(parts[-1]) + 1]
        for part in shown:
            if part in parts:
                how = instruction(part.prompt, self.wording)
                text += self._prompt(part.prompt) + self._lettered(part.prompt) + self._note(how)
            else:
                text += self._labelled(part.prompt, part.prompt.text) + self._lettered(part.prompt)
        if len(shown) > len(parts):
            labels = ", ".join(f"({part.prompt.label})" for part in parts)
            text = self._note(self.wording.text("lms.moodle-written-only", parts=labels)) + text
        return (
            self._field("questiontext", text)
            + self._field("graderinfo", self._solutions(parts))
            + "<responseformat>editor</responseformat><responsefieldlines>15</responsefieldlines>"
        )

    def _asking(self, prompt: Prompt) -> str:
        """A part's text, and the one form of answer that Moodle reads."""
        if prompt.type == "number":
            how = with_precision(self.wording.text(f"lms.moodle-{prompt.scale}"), prompt, self.wording)
        else:
            how = instruction(prompt, self.wording)
        return self._prompt(prompt) + self._note(how)

    def _prompt(self, prompt: Prompt) -> str:
        return self._labelled(prompt, prompt.text, f" [{points_text(prompt.points, self.wording)}]")

    def _solutions(self, parts: tuple[Part, ...]) -> str:
        return "".join(self._labelled(part.prompt, part.solution) for part in parts if part.solution)

    def _labelled(self, prompt: Prompt, text: Document, aside: str = "") -> str:
        if not prompt.label:
            return self._blocks(text)
        label: Inlines = (Strong((f"({prompt.label})",)), f"{aside} ")
        if text and isinstance(text[0], Paragraph):
            return self._blocks((Paragraph(label + text[0].content), *text[1:]))
        return self._blocks((Paragraph(label), *text))

    def _lettered(self, prompt: Prompt) -> str:
        lines = zip(LETTERS, prompt.choices, strict=False)
        return self._blocks(tuple(Paragraph((f"{letter}. ", *choice)) for letter, choice in lines))

    def _note(self, text: str) -> str:
        return f"<p><em>{self._inlines((text,))}</em></p>"

    def _answer(self, share: Fraction, content: str, feedback: Inlines) -> str:
        said = self._field("feedback", self._inlines(feedback)) if feedback else ""
        return f'\n<answer fraction="{percentage(share)}" format="html">{content}{said}</answer>'

    def _blocks(self, document: Document) -> str:
        return _inert(self.html.blocks(document))

    def _inlines(self, content: Inlines) -> str:
        return _inert(self.html.inlines(content))

    def _field(self, tag: str, html: str) -> str:
        return f'\n<{tag} format="html">{self._content(html)}</{tag}>'

    def _content(self, html: str) -> str:
        """The HTML just written, with its pictures: Moodle keeps files for each field apart."""
        files = "".join(
            f'<file name="{name}" path="/" encoding="base64">{b64encode(data).decode()}</file>'
            for name, data in self.html.files.items()
        )
        self.html.files.clear()
        return _text(html) + files


def _question(kind: str, name: str, body: str) -> str:
    return f'<question type="{kind}"><name>{_text(_name(name))}</name>{body}\n</question>'


def _name(name: str) -> str:
    """Moodle strips from a name whatever looks like a tag."""
    return " ".join(xml_safe(name).split()).replace("<", "&lt;")


def _inert(html: str) -> str:
    return _MOODLE_SYNTAX.sub(lambda sign: f"&#{ord(sign[0])};", html)


def _text(text: str) -> str:
    return f"<text><![CDATA[{text.replace(']]>', ']]]]><![CDATA[>')}]]></text>"
