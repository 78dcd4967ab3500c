"""A term's arithmetic written out: as text where it is flat, otherwise as LaTeX."""

from collections.abc import Callable

from quizgen.numeric import Fraction, is_inexact
from quizgen.records.document import Inline, Math
from quizgen.topics.notation import LATEX_ESCAPES, Notation, shortened
from quizgen.topics.terms import OPERATORS, SINCE, Term

_BINDING = {"+": 1, "-": 1, "negate": 1, "*": 2, "/": 2, "^": 3}
_ATOM = 4
_LONGEST_OPERAND = 2000  # characters; a longer one stands as its value
_TEXT_SIGNS = {"+": " + ", "-": " − ", "*": " × ", "/": " / "}
_LATEX_SIGNS = {"+": " + ", "-": " - ", "*": r" \times "}

# <0> is the first argument; (<0>) is bracketed only where it is more than a number.
_FUNCTIONS = {
    "sqrt": (_ATOM, r"\sqrt{<0>}"),
    "exp": (3, "e^{<0>}"),
    "abs": (_ATOM, r"\left|<0>\right|"),
    "floor": (_ATOM, r"\lfloor <0> \rfloor"),
    "ceil": (_ATOM, r"\lceil <0> \rceil"),
    "choose": (_ATOM, r"\binom{<0>}{<1>}"),
    "factorial": (3, "(<0>)!"),
    "binomial": (2, r"\binom{<1>}{<0>} \times (<2>)^{<0>} \times \left(1 - (<2>)\right)^{<1> - (<0>)}"),
    "binomial_cdf": (
        1,
        r"\sum_{k=0}^{<0>} \binom{<1>}{k} \times (<2>)^{k} \times \left(1 - (<2>)\right)^{<1> - k}",
    ),
    "poisson": (2, r"\frac{e^{-(<1>)} \times (<1>)^{<0>}}{(<0>)!}"),
    "poisson_cdf": (1, r"\sum_{k=0}^{<0>} \frac{e^{-(<1>)} \times (<1>)^{k}}{k!}"),
    "normal_pdf": (
        2,
        r"\frac{1}{(<2>) \sqrt{2\pi}} \exp\left(-\frac{\left(<0> - (<1>)\right)^2}{2 \times (<2>)^2}\right)",
    ),
    "normal_cdf": (_ATOM, r"\Phi\left(\frac{<0> - (<1>)}{<2>}\right)"),
    "normal_quantile": (1, r"<1> + (<2>) \times \Phi^{-1}\left(<0>\right)"),
    "negative_binomial": (
        2,
        r"\binom{<0> + <1> - 1}{<0>} \times (<2>)^{<1>} \times \left(1 - (<2>)\right)^{<0>}",
    ),
    "beta_binomial": (
        2,
        r"\binom{<1>}{<0>} \times \frac{B\left(<2> + <0>,\ <3> + <1> - <0>\right)}{B\left(<2>,\ <3>\right)}",
    ),
    "uniform_quantile": (1, r"<1> + (<0>) \times \left(<2> - (<1>)\right)"),
}
_STANDARD = {"normal_cdf": r"\Phi\left(<0>\right)", "normal_quantile": r"\Phi^{-1}\left(<0>\right)"}
_FAMILIES = ("uniform", "beta", "gamma", "t", "chi")
_CURVES = {"pdf": "f", "cdf": "F", "quantile": "F^{-1}"}


def has_own_line(term: Term) -> bool:
    return term.query is not None or bool(term.rule)


def is_copy(term: Term) -> bool:
    """Whether it only restates its first input."""
    return term.operator == SINCE or (len(term.inputs) == 1 and term.operator in ("+", "*"))


def operands(term: Term) -> list[Term]:
    """The numbers that stand in the term's own line."""
    found = []
    for source in term.inputs:
        found += operands(source) if _opens(source) else [source]
    return found


def with_names(term: Term, name: Callable[[Term], str]) -> str | None:
    """'P(a) × P(b | a)', if the term is flat."""
    return _text(term, name) if _flat(term, ("+", "-", "*", "/")) else None


def with_numbers(term: Term, notation: Notation) -> Inline:
    """'0.1 × 0.95'. Text is kept where it will do, because text can wrap."""
    if _flat(term, ("+", "-", "*")):
        return _text(term, lambda source: _bracketed_if_negative(notation.number(source.value)))
    latex = _Latex(notation, notation.number)
    return Math(latex.opened(term)[0] + latex.in_z(term))


def _bracketed_if_negative(number: str) -> str:
    return f"({number})" if number.startswith("-") else number


def _opens(term: Term) -> bool:
    return bool(term.inputs) and not has_own_line(term)


def _flat(term: Term, signs: tuple[str, ...]) -> bool:
    return term.operator in signs and all(_flat(one, signs) for one in filter(_opens, term.inputs))


def _needs(operator: str, position: int) -> int:
    """How tightly an operand must bind to stand there without brackets."""
    return _BINDING[operator] + (position > 0 and operator in "-/")


def _text(term: Term, leaf: Callable[[Term], str]) -> str:
    texts = []
    for position, source in enumerate(term.inputs):
        if not _opens(source):
            texts.append(leaf(source))
        elif _BINDING[source.operator] < _needs(term.operator, position):
            texts.append(f"({_text(source, leaf)})")
        else:
            texts.append(_text(source, leaf))
    return _TEXT_SIGNS[term.operator].join(shortened(texts) if term.operator == "+" else texts)


def _is_standard(term: Term) -> bool:
    _, mean, sd = term.inputs
    return mean.value == 0 and sd.value == 1 and not (mean.inputs or sd.inputs)


def _bracketed(latex: str, binding: int, needed: int) -> str:
    return rf"\left({latex}\right)" if binding < needed else latex


class _Latex:
    """Writes a term as LaTeX. `written` and `opened` also say how tightly it binds."""

    def __init__(self, notation: Notation, number: Callable[[Fraction], str]) -> None:
        self.notation = notation
        self.number = number

    def operand(self, term: Term, needed: int = 0) -> str:
        return _bracketed(*self.written(term), needed)

    def written(self, term: Term) -> tuple[str, int]:
        # A function's formula may repeat its arguments, so nesting multiplies its length.
        if _opens(term) and len((opened := self.opened(term))[0]) <= _LONGEST_OPERAND:
            return opened
        latex = self.number(term.value).replace(",", "{,}")
        return latex, 0 if latex.startswith("-") else 2 if "/" in latex else _ATOM

    def opened(self, term: Term) -> tuple[str, int]:
        operator, inputs = term.operator, term.inputs
        if operator == "/":
            return rf"\frac{{{self.operand(inputs[0])}}}{{{self.operand(inputs[1])}}}", 2
        if operator == "^":
            return f"{self.operand(inputs[0], _ATOM)}^{{{self.operand(inputs[1])}}}", 3
        if operator == "negate":
            return f"-{self.operand(inputs[0], 2)}", 0
        if operator in OPERATORS:
            texts = [self.operand(source, _needs(operator, at)) for at, source in enumerate(inputs)]
            if operator == "*" and inputs[0].operator == "negate":  # a leading minus needs no brackets
                return _LATEX_SIGNS[operator].join([self.operand(inputs[0]), *texts[1:]]), 0
            return _LATEX_SIGNS[operator].join(texts), _BINDING[operator]
        if operator in _STANDARD and _is_standard(term):
            return _STANDARD[operator].replace("<0>", self.operand(inputs[0])), _ATOM
        binding, latex = _FUNCTIONS.get(operator) or (_ATOM, self.by_name(term))
        for position, source in enumerate(inputs):
            inner, inner_binding = self.written(source)
            latex = latex.replace(f"- (<{position}>)", f"- {_bracketed(inner, inner_binding, 2)}")
            latex = latex.replace(f"(<{position}>)", _bracketed(inner, inner_binding, _ATOM))
            latex = latex.replace(f"<{position}>", inner)
        return latex, binding

    def in_z(self, term: Term) -> str:
        """The step that a student looks up in a table."""
        if term.operator not in ("normal_cdf", "normal_quantile") or _is_standard(term):
            return ""
        first, mean, sd = (source.value for source in term.inputs)
        z = Term(((first if term.operator == "normal_cdf" else term.value) - mean) / sd)
        sign = "=" if self.notation.is_exact(z.value) and not is_inexact(sd) else r"\approx"
        if term.operator == "normal_cdf":
            return rf" {sign} \Phi\left({self.operand(z)}\right)"
        centre, spread = self.operand(term.inputs[1]), self.operand(term.inputs[2], 2)
        return rf" \approx {centre} + {spread} \times {self.operand(z, _ATOM)}"

    def by_name(self, term: Term) -> str:
        separator = "; " if self.notation.wording.language.decimal == "," else ", "
        family, _, curve = term.operator.partition("_")
        if family == "uniform" and term.inputs[1].value <= term.inputs[0].value <= term.inputs[2].value:
            return r"\frac{1}{<2> - (<1>)}" if curve == "pdf" else r"\frac{<0> - (<1>)}{<2> - (<1>)}"
        if family in _FAMILIES:
            fields = separator.join(f"<{position}>" for position in range(1, len(term.inputs)))
            named = rf"{self.word(family)}\left({fields}\right)"
            return rf"{_CURVES[curve.removeprefix('squared_')]}_{{{named}}}\left(<0>\right)"
        if family == "log":
            return r"\log_{<1>}\left(<0>\right)" if term.inputs[1:] else r"\ln\left(<0>\right)"
        arguments = separator.join(f"<{position}>" for position in range(len(term.inputs)))
        name = self.word(family) if family in ("round", "median") else rf"\operatorname{{{family}}}"
        return rf"{name}\left({arguments}\right)"

    def word(self, name: str) -> str:
        text = self.notation.wording.text(f"solution.name-{name}").replace("\\", "∖")
        return rf"\text{{{text.translate(LATEX_ESCAPES)}}}"
