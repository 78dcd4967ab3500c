"""A typed number, with whatever stands around it: working, a label, a unit, the same value again.

response = side {'=' side}
side     = label | working | clause {'or' clause} ['(' side ')']
clause   = {word} quantity {word}
quantity = sum [[word] ('in' | 'out of' | 'to' | ':') sum]
"""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from math import gcd

from quizgen.marking.agreement import agreed_value, common_value, worked_out
from quizgen.marking.amounts import read_plain, read_quantity
from quizgen.marking.arithmetic import Refusal
from quizgen.marking.spreadsheets import DATE, DAY_NUMBER
from quizgen.marking.tokens import Token, shape, tokenize
from quizgen.marking.words import MEANINGFUL, SHARES, is_named_unit
from quizgen.records.paper import PROBABILITY_SCALES, Scale
from quizgen.records.readings import MAX_LENGTH, Numeric, Unreadable

_DATED = "The response is a date or a time. A spreadsheet probably made it of a fraction such as 3/4."
# Patterns of the tokens' kinds
_LABEL = re.compile(r"[wvcfF'|*/+():,.~?_^!-]*")
_WORKING = re.compile(r"[nkwvcfF%|*/+(),._^!-]*")
_ASIDE = re.compile(r"(.*[nwvkc%!s])\(([^()]+)\)")
_CLAUSE = re.compile(
    r"(?P<before>(?:[wv',:~]|(?<=w)(?:\.|-(?=w)))*)(?P<quantity>[-+(nkcfFp%](?:.*[nkc%)!s])?)"
    r"(?P<after>(?:,?[wv][wv',./-]*)?)"
)


def read_number(
    text: str, scale: Scale, question: str = "", *, simplified: bool = False
) -> Numeric | Unreadable:
    """Both texts are in plain symbols. The question is only looked at for the units that it names."""
    text = text.lower()
    try:
        if len(text) > 2 * MAX_LENGTH:
            raise Refusal
        is_day = scale in PROBABILITY_SCALES and DAY_NUMBER.fullmatch(text)
        # Most responses are one decimal, which needs no parsing. In a count, 1.200 has two readings.
        if not is_day and (scale != "count" or "." not in text) and (plain := read_plain(text, scale)):
            return plain
        if is_day or DATE.search(text.strip("'\"()[]*.")):
            raise Refusal("date", _DATED)
        tokens = _trimmed(tokenize(text))
        readings = _Reader(scale, question.lower(), simplified).response(tokens)
        number = common_value(readings, listed="|" in re.sub(r"\([^()]*\)", "", shape(tokens)))
        return worked_out(readings) if simplified else number
    except Refusal as refusal:
        return Unreadable(refusal.cause, refusal.why)


def _split(tokens: list[Token], kind: str) -> list[list[Token]]:
    ends = [-1, *(at for at, token in enumerate(tokens) if token.kind == kind), len(tokens)]
    return [_trimmed(tokens[start + 1 : end]) for start, end in pairwise(ends)]


def _trimmed(tokens: list[Token]) -> list[Token]:
    """Without stray punctuation, or brackets around the whole."""
    while tokens:
        kinds = shape(tokens)
        factorial = re.search(r"n[)!]*!$", kinds) and tokens[kinds.rindex("n")].text.isdigit()
        stray_end = not tokens[-1].text.strip("'*_`.,;:?" if factorial else "'*_`.,;:?!")
        if not tokens[0].text.strip("'*_`~:;") or re.fullmatch(r"\([^()]*", kinds):
            tokens = tokens[1:]
        elif stray_end or re.fullmatch(r"\(?[^()]*\)", kinds):
            tokens = tokens[:-1]
        else:
            break
    return tokens


@dataclass(frozen=True)
class _Reader:
    scale: Scale
    question: str
    simplified: bool

    def response(self, tokens: list[Token]) -> list[Numeric]:
        if re.search("/=", shape(tokens)):
            raise Refusal
        if not {*"nk"} & {*shape(tokens)}:  # only here is π the number, and not a name for the answer
            if [token.text for token in tokens] == ["e"] or not re.fullmatch("[cfF()*/^+-]+", shape(tokens)):
                raise Refusal
            return [read_quantity(tokens, self.scale)]
        sides = _split(tokens, "=")
        readings: list[Numeric] = []
        for side, following in pairwise([*sides, []]):
            if {*"nk"} & {*shape(following)} and _is_symbolic(side):
                self.pass_over([token for token in side if len(token.text) > 1])
            else:
                readings += self.side(side, shape(following))
        if not readings:
            raise Refusal
        return readings

    def side(self, tokens: list[Token], following: str = "") -> list[Numeric]:
        """`following` is the shape of the next side, whose value checks how this one is read."""
        kinds = shape(tokens)
        if _LABEL.fullmatch(kinds):
            self.pass_over([token for token in tokens if len(token.text) > 1], units=len(tokens) == 1)
            return []
        if aside := _ASIDE.fullmatch(kinds):
            main, inner = tokens[: aside.end(1)], tokens[aside.start(2) : -1]
            spaced = tokens[len(main)].spaced
            if not spaced and re.fullmatch(r"n(%?)\(n\1\)", kinds):
                if "n" not in following:
                    raise Refusal("several", "The number in brackets may be a factor or a second answer.")
            elif spaced or "%" in aside[2] or not re.search("[-+*/^!kcf]|[wv]$", aside[1]):
                readings = self.side(main) + self.side(
                    _trimmed(inner[1:] if inner[0].text == "or" else inner)
                )
                is_factor = not spaced and main[0].text.isdigit() and re.fullmatch(r"n\(.+[-+*^].*", kinds)
                if not is_factor or agreed_value(readings, listed=False):
                    return readings
        return [self.clause(clause, following.startswith("-")) for clause in _split(tokens, "|")]

    def pass_over(self, tokens: list[Token], *, units: bool = False) -> None:
        for kind, word, _ in tokens:
            changes = kind in "w|" and (
                MEANINGFUL.fullmatch(word.strip(", ")) or any(map(str.isnumeric, word))
            )
            if changes and not (units and is_named_unit(word, self.question)):
                raise Refusal("ambiguous", f"The word '{word}' may change the value of the number.")

    def clause(self, tokens: list[Token], negative: bool) -> Numeric:
        match = _CLAUSE.fullmatch(shape(tokens))
        if match is None or not {*"nk"} & {*match["quantity"]}:
            raise Refusal
        before, quantity, after = (tokens[slice(*match.span(name))] for name in _CLAUSE.groupindex)
        self.pass_over(before)
        self.pass_over(after, units=True)
        if match["before"].endswith(("w", "v", ".")) and not quantity[0].spaced:  # Φ(0.3)
            raise Refusal
        # 2n, or a letter O typed for a zero
        attached = after and not after[0].spaced and re.fullmatch("[a-z]|[oil]+", after[0].text)
        if attached and not is_named_unit(after[0].text, self.question):
            raise Refusal
        if quantity[0].text == "-" and quantity[1].spaced and (before or self.scale != "number"):
            raise Refusal("ambiguous", "The dash before the number may or may not be a minus sign.")
        quantity = self.quantity(quantity)
        number = read_quantity(quantity, self.scale, negative=negative)
        return replace(number, worked=True) if self.simplified and _is_division(quantity) else number

    def quantity(self, tokens: list[Token]) -> list[Token]:
        """As arithmetic."""
        kinds, over = shape(tokens), Token("/", "/")
        if kinds == "%n":
            return tokens[::-1]
        if kinds == "ns" and tokens[0].text.isdigit():
            return [tokens[0], over, Token("n", str(SHARES[tokens[1].text[1:].removesuffix("s")]))]
        raised = re.fullmatch(r"n\*n%?", kinds) and tokens[1].text == "·" and self.scale != "count"
        if point := re.match("-?(n?)pn", kinds) or (
            raised and not tokens[1].spaced and re.match("(n).n", kinds)
        ):
            start, end = point.start(1), point.end()
            if re.fullmatch(
                r"\d*\.\d+", digits := f"{tokens[start].text * len(point[1])}.{tokens[end - 1].text}"
            ):
                return [*tokens[:start], Token("n", digits), *tokens[end:]]
        if share := re.fullmatch("([^iou]+?)(w?)([iou])([^iou]+)", kinds):
            top, bottom = tokens[: share.end(1)], tokens[share.start(4) :]
            self.pass_over(tokens[slice(*share.span(2))], units=True)
            if share[3] == "o" and not re.fullmatch(
                r"[1-9][\d, ]*", "".join(one.text for one in top + bottom)
            ):
                raise Refusal("ambiguous", "The word 'of' may mean a product or a quotient here.")
            if self.scale != "count":
                return [*_bracketed(top), over, *_bracketed(bottom)]
            if share[3] == "i":
                raise Refusal("ambiguous", "The response is a rate, where a count was asked for.")
            read_quantity(bottom, self.scale)
            return top
        is_ratio = self.scale == "odds" or (
            self.scale == "number" and ("t" not in kinds or tokens[-1].text == "1")
        )
        if "~" in kinds or (re.search("[t:]", kinds) and not is_ratio):
            raise Refusal("ambiguous", "The response is a ratio or a range, where one number was asked for.")
        if len(re.findall("[t:]", kinds)) > 1:
            raise Refusal("several", "The response is a ratio of more than two numbers.")
        if ratio := re.search("[t:]", kinds):
            return [*_bracketed(tokens[: ratio.start()]), over, *_bracketed(tokens[ratio.end() :])]
        return tokens


def _bracketed(tokens: list[Token]) -> list[Token]:
    return tokens if re.fullmatch("n%?", shape(tokens)) else [Token("(", "("), *tokens, Token(")", ")")]


def _is_division(tokens: list[Token]) -> bool:
    """Whether a quotient is left to be worked out, as 720/6 and 0.095/0.167 are, and 95/167 is not."""
    numbers = [token.text for token in tokens if token.kind == "n"]
    if len(numbers) != 2 or not re.search("[/F]", shape(tokens)):
        return False
    return not all(map(str.isdigit, numbers)) or 1 < int(numbers[1]) == gcd(*map(int, numbers))


def _is_symbolic(side: list[Token]) -> bool:
    """Working that can't be checked, such as 1 - Φ(1.5) or n(1 - p). But 1 - p = 0.43 may be asking for p."""
    kinds = shape(side)
    letters = {token.text for token in side if token.kind == "w" and len(token.text) == 1}
    calls = any(one.kind in "wv" and other.kind == "(" and not other.spaced for one, other in pairwise(side))
    listed = "|" in re.sub(r"\(.*\)", "", kinds)
    in_symbols = re.search(r"[-+*/^(]v|v[-+*/^)]", kinds) or (
        len(letters) > 1 and re.search("[-+*/^]", kinds)
    )
    return bool(
        _WORKING.fullmatch(kinds) and not listed and (calls or in_symbols or re.search(r"f\(?w", kinds))
    )
