"""What a check reports."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from quizgen.errors import Place
from quizgen.expressions.evaluation import Value

Severity: TypeAlias = Literal["error", "warning"]
Params: TypeAlias = Mapping[str, Value]


@dataclass(frozen=True)
class Finding:
    """A fault in a question. Those of one kind at one place are equal, whichever draw showed them."""

    severity: Severity
    kind: str
    place: Place | None
    problem: str = field(compare=False)
    fix: str = field(compare=False)
    draws: tuple[Params, ...] = field(default=(), compare=False)  # the params of draws that show it


class Guess(NamedTuple):
    """A rule that needs no reading, and the share of the points that it wins."""

    rule: str
    rate: float


def part_name(label: str) -> str:
    return f"part {label}" if label else "this question"
