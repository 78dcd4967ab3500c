"""LaTeX -> a MathML tree, which every output format walks."""

import re
from functools import lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from math_core import LatexError, LatexToMathML

from quizgen.errors import QuizgenError
from quizgen.records.document import Inlines, Math, leaves, source_text
from quizgen.rendering.linear_math import linear_text

MAX_LENGTH = 2000
MAX_DEPTH = 100  # of MathML elements; a level of LaTeX takes one or two

_converter = LatexToMathML(fancy_error=False)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BARE_PERCENT = re.compile(r"(?<!\\)(?:\\\\)*%")
_DEFINITION = re.compile(r"\\([egx]?def|let|(re)?newcommand|providecommand)(?![a-zA-Z])")


def _error(latex: str, problem: str, fix: str) -> QuizgenError:
    shown = latex if len(latex) <= 60 else latex[:57] + "..."
    return QuizgenError(f"The formula ${shown}$ {problem}", fix)


def to_mathml(latex: str, display: bool = False) -> str:
    """The formula as well-formed XML."""
    if len(latex) > MAX_LENGTH:
        raise _error(latex, f"is longer than {MAX_LENGTH:,} characters.", "Split it into shorter formulas.")
    if _CONTROL.search(latex):
        fix = "In YAML's double quotes a backslash starts one. Use 'single quotes' or a '|' block."
        raise _error(latex, "holds a control character.", fix)
    if "%" in latex and _BARE_PERCENT.search(latex):
        raise _error(latex, "has a bare %, which would hide the rest of it.", r"Write \% for a percent sign.")
    # A command that doubles its argument at each call would exhaust the memory.
    if _DEFINITION.search(latex):
        raise _error(latex, "defines a command.", "Write out what the command stands for.")
    try:
        mathml = _converter.convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        problem = f"is not valid LaTeX: {str(error).partition(': ')[2]}"
        raise _error(latex, problem, r"Correct it. For a dollar sign in text, write \$.") from None
    return mathml.replace("&ApplyFunction;", "\u2061")


@lru_cache(maxsize=1024)
def parse_math(latex: str, display: bool = False) -> Element:
    """The formula's <math> element. It is shared between callers, so don't change it."""
    try:
        tree = ElementTree.fromstring(to_mathml(latex, display))
    except ElementTree.ParseError:
        raise _error(latex, "can't be typeset.", "Write it with more common commands.") from None
    level = [tree]
    for _ in range(MAX_DEPTH):
        level = [child for element in level for child in element]
        if not level:
            return tree
    raise _error(latex, "is nested too deeply.", "Split it into simpler formulas.")


@lru_cache(maxsize=4096)
def check_math(latex: str) -> None:
    """Raise a QuizgenError, without a place, unless every format can print the formula."""
    # Building the tree costs the most, and a formula with few commands can't be deep.
    if sum(map(latex.count, "\\{^_")) > MAX_DEPTH // 3:
        parse_math(latex)
    else:
        to_mathml(latex)


@lru_cache(maxsize=1024)
def math_text(latex: str, *, plain: bool = False) -> str:
    """The formula as readable Unicode. `plain` writes `x^2` and `bar(A)`, for consoles that need it."""
    return linear_text(parse_math(latex, display=True), plain=plain)


def flat_text(content: Inlines) -> str:
    """One line of text, with any math in Unicode."""
    return "".join([math_text(n.latex) if isinstance(n, Math) else source_text(n) for n in leaves(content)])
