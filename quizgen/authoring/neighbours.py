"""What a reader sees on either side of each `{{ }}`, with formulas spelled as a line of text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from quizgen.records import document as doc

# Stands where a `{{ }}` did. It starts with a digit so that Markdown treats '$' before it as currency.
SLOT = re.compile("0\ue000([0-9]+)\ue001")

_REACH = 30  # characters
_TOKEN = re.compile(rf"{SLOT.pattern}|\\(?:begin|end)\{{[a-zA-Z*]+\}}|\\[a-zA-Z]+|\\.|.", re.DOTALL)
_LETTER_NAMES = (
    "alpha beta gamma delta epsilon varepsilon theta kappa lambda mu nu pi rho sigma tau phi varphi chi psi "
    "omega Gamma Delta Theta Lambda Sigma Phi Omega ell Pr exp ln log sin cos tan"
)
_SEEN_AS = {
    **{f"\\{name}": "x" for name in _LETTER_NAMES.split()},
    **dict.fromkeys((r"\cdot", r"\times", r"\ast"), "×"),
    **dict.fromkeys((r"\pm", r"\mp"), "±"),
    **dict.fromkeys((r"\div", r"\slash"), "/"),
    **dict.fromkeys((r"\left", r"\right", r"\big", r"\Big", r"\bigl", r"\bigr", r"\,", r"\!"), ""),
    **dict.fromkeys((r"\mathbf", r"\mathrm", r"\mathit", r"\mathbb", r"\boldsymbol"), ""),
    **dict.fromkeys((r"\ ", r"\;", r"\:", "~", "&"), " "),
    r"\%": "%",
}
# The arguments of these are set apart on the page, as brackets would set them.
_ARGUMENTS = {
    **dict.fromkeys(("^", "_", r"\sqrt", r"\overline", r"\bar", r"\hat", r"\boxed"), 1),
    **dict.fromkeys((r"\frac", r"\dfrac", r"\tfrac", r"\cfrac", r"\binom", r"\dbinom", r"\tbinom"), 2),
}


class Neighbours(NamedTuple):
    before: str
    after: str
    is_argument: bool  # of a LaTeX command, and without braces


def neighbours_in(document: doc.Document) -> dict[int, Neighbours]:
    """By the slot's index."""
    arguments: set[str] = set()

    def seen(node: doc.Block | doc.Inline) -> str:
        if isinstance(node, doc.Math | doc.DisplayMath):
            return "".join(_spelled(node.latex, arguments))
        return "\n" if isinstance(node, doc.LineBreak) else doc.source_text(node)

    found = {}
    for line in doc.plain_lines(document, seen):
        for slot in SLOT.finditer(line):
            before, after = line[max(slot.start() - _REACH, 0) : slot.start()], line[slot.end() :][:_REACH]
            found[int(slot[1])] = Neighbours(before, after, slot[0] in arguments)
    return found


def _spelled(latex: str, arguments: set[str]) -> Iterator[str]:
    """Braces that only group are dropped, as a reader never sees them. `arguments` gains the bare slots."""
    groups: list[tuple[str, int]] = []  # for each open one: how it ends, and the arguments due after it
    due, in_words = 0, False
    for token in (match[0] for match in _TOKEN.finditer(latex)):
        if token.isspace():
            yield " " if any(end == " " for end, _ in groups) else ""
        elif token == "{":
            groups.append((")" if due else " " if in_words else "", max(due - 1, 0)))
            yield "(" if due else ""
            due, in_words = 0, False
        elif token == "}" and groups:
            end, due = groups.pop()
            yield end
        elif token in _ARGUMENTS:
            due = _ARGUMENTS[token]
            yield token if token in "^_" else ""
        else:
            in_words = token.startswith(r"\text")
            text = _SEEN_AS.get(token, " " if in_words else " ; " if token.startswith("\\") else token)
            if due:
                arguments.add(token)
            yield f"({text})" if due else text
            due = max(due - 1, 0)
