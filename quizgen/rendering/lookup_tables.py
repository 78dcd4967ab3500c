"""The tables of the normal and t distributions that an exam may attach."""

from collections.abc import Iterable
from functools import cache
from math import cos, pi, sin, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

from quizgen.records.document import Document, Heading, Paragraph, Table
from quizgen.records.paper import LookupName
from quizgen.rendering.wording import Wording

_DEGREES = (*range(1, 31), 40, 60, 120)
_TAILS = (0.1, 0.05, 0.025, 0.01, 0.005, 0.001)


class Lookup(NamedTuple):
    title: str
    body: Document


def lookup_table(name: LookupName, wording: Wording, columns: int = 10) -> Lookup:
    """One with more `columns` of values than that is cut into several."""
    corner = "z" if name == "normal" else wording.text("paper.table-degrees")
    header, *rows = ([(wording.number(cell),) for cell in row] for row in _ROWS[name]())
    header[0] = (corner,)
    tables = []
    for start in range(1, len(header), columns):
        top, *rest = ((row[0], *row[start : start + columns]) for row in (header, *rows))
        tables.append(Table(top, tuple(rest), "r" * len(top), row_headers=True))
    note = Paragraph((wording.text(f"paper.table-{name}-how"),))
    return Lookup(wording.text(f"paper.table-{name}"), (note, *tables))


def lookup_document(names: Iterable[LookupName], wording: Wording) -> Document:
    tables = (lookup_table(name, wording) for name in names)
    return tuple(block for title, body in tables for block in (Heading((title,)), *body))


def lookup_notice(names: Iterable[LookupName], wording: Wording) -> Document:
    """Tells a student, at the start, that there are tables."""
    titles = "; ".join(wording.text(f"paper.table-{name}") for name in names)
    return (Paragraph((wording.text("paper.tables", titles=titles),)),) if titles else ()


@cache
def _normal_rows() -> list[list[str]]:
    area = NormalDist().cdf
    rows = [[f"{a / 10:.1f}", *(f"{area(a / 10 + b / 100):.4f}" for b in range(10))] for a in range(35)]
    return [["", *(f"{b / 100:.2f}" for b in range(10))], *rows]


@cache
def _t_rows() -> list[list[str]]:
    rows = [[str(degrees), *(f"{_t_above(tail, degrees):.3f}" for tail in _TAILS)] for degrees in _DEGREES]
    limit = ["∞", *(f"{NormalDist().inv_cdf(1 - tail):.3f}" for tail in _TAILS)]
    return [["", *map(str, _TAILS)], *rows, limit]


_ROWS = {"normal": _normal_rows, "t": _t_rows}


def _t_above(tail: float, degrees: int) -> float:
    low, high = 0.0, pi / 2
    for _ in range(45):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_within(angle, degrees) < 1 - 2 * tail else (low, angle)
    return sqrt(degrees) * tan(low)


def _t_within(angle: float, degrees: int) -> float:
    """P(|T| < sqrt(degrees) tan(angle)): Abramowitz and Stegun, 26.7.3 and 26.7.4."""
    is_odd = degrees % 2
    total, term = 0.0, cos(angle) if is_odd else 1.0
    for power in range(is_odd, degrees - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if is_odd else sin(angle) * total
