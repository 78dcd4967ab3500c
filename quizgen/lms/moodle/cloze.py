"""The gaps of a cloze question, in Moodle's own small syntax."""

import re
from collections.abc import Callable, Iterator
from math import lcm

from quizgen.lms.moodle.answers import choice_shares, has_picture, number_answers, percentage
from quizgen.lms.quiz import Quiz
from quizgen.numeric import Fraction
from quizgen.records.document import Emphasis, Image, Inline, Inlines, Strong
from quizgen.records.paper import LETTERS
from quizgen.records.variant import Part
from quizgen.rendering.math import flat_text

_MAX_WEIGHT = 10_000  # in one question; Moodle's column for marks ends at 99,999
_SYNTAX = re.compile("[&}#~]")
_ENTITIES = {"&": "&amp;", "}": "&#125;", "#": "&#35;", "~": "&#126;"}


def weights(parts: tuple[Part, ...]) -> list[int]:
    """Whole numbers in the ratio of the points. The quiz scales their sum to the question's mark."""
    points = [part.prompt.points for part in parts]
    factor = min(
        Fraction(lcm(*(share.denominator for share in points))), _MAX_WEIGHT / sum(points, Fraction())
    )
    return [max(round(share * factor), 1) for share in points]


def lists_choices_apart(part: Part) -> bool:
    """A gap can't hold files, so choices with pictures stand above it."""
    return any(map(has_picture, part.prompt.choices))


def gap(part: Part, weight: int, quiz: Quiz, html: Callable[[Inlines], str]) -> str:
    kind = {"number": "NUMERICAL", "multiple": "MULTIRESPONSE"}.get(part.prompt.type, "MULTICHOICE_V")
    alternatives = (
        ("=" if share == 1 else f"%{percentage(share)}%")
        + text
        + (f"#{_encoded(html(_without_pictures(feedback)))}" if feedback else "")
        for text, share, feedback in _alternatives(part, quiz, html)
    )
    return f"{{{weight}:{kind}:{'~'.join(alternatives)}}}"


def _alternatives(
    part: Part, quiz: Quiz, html: Callable[[Inlines], str]
) -> Iterator[tuple[str, Fraction, Inlines]]:
    if not part.choices:
        assert part.number is not None
        for value, tolerance, share, feedback in number_answers(part.number, part.prompt.scale, quiz):
            # This feedback shows in a pop-up, where Moodle doesn't typeset formulas.
            yield f"{value}:{tolerance}", share, (flat_text(feedback),) if feedback else ()
        return
    apart = lists_choices_apart(part)
    for letter, choice, key, share in zip(
        LETTERS, part.prompt.choices, part.choices, choice_shares(part, quiz), strict=False
    ):
        # Moodle doesn't letter the choices of a gap, and solutions name them by letter.
        label = "" if part.prompt.type == "true-false" else f"{letter}. "
        yield letter if apart else label + _encoded(html(choice)), share, key.feedback


def _without_pictures(content: Inlines) -> Inlines:
    return tuple(map(_described, content))


def _described(node: Inline) -> Inline:
    if isinstance(node, Emphasis | Strong):
        return type(node)(_without_pictures(node.content))
    return node.alt if isinstance(node, Image) else node


def _encoded(html: str) -> str:
    # Moodle decodes entities once and then drops a backslash before } or #, so LaTeX's need a second layer.
    html = html.replace("\\}", "\\&#125;").replace("\\#", "\\&#35;")
    return _SYNTAX.sub(lambda sign: _ENTITIES[sign[0]], html)
