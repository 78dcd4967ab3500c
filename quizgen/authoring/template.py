"""A question as its author wrote it: validated and parsed, but with no numbers drawn."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from quizgen.authoring.neighbours import SLOT, Neighbours, neighbours_in
from quizgen.errors import Place, QuizgenError
from quizgen.expressions.evaluation import Expression, Value
from quizgen.expressions.syntax import Call, Name
from quizgen.numeric import Fraction
from quizgen.records.document import Document, plain_lines
from quizgen.records.paper import Language, LookupName, PartType, Scale

_BEFORE_PERCENT = re.compile(rf"{SLOT.pattern}\s?\\?(%|per ?cent\b)")

# Those of variables alone, each with how it is written.
VARIABLE_QUERIES = {
    **{name: f"{name}(X)" for name in ("E", "Var", "SD", "mode")},
    **{name: f"{name}(X, Y)" for name in ("Cov", "Corr")},
    "quantile": "quantile(X, 90%)",
    "parameter": "parameter(theta, 'a' | K == 14)",
}
QUERY_FUNCTIONS = ("P", "N", "odds", "bayes_factor", "independent", *VARIABLE_QUERIES)
COPYING_KINDS = ("sum", "mean", "max", "min")
FIGURES = ("plot", "histogram", "table", "tree", "frequencies", "bayes_table", "network")


def slot(index: int) -> str:
    return f"0\ue000{index}\ue001"


@dataclass(frozen=True)
class Text:
    """Markdown, parsed once. Its strings, code and math hold `slot(i)` for `slots[i]`.

    Labels, choices and feedback are a single Paragraph, or empty.
    """

    document: Document
    slots: tuple[Expression, ...]
    place: Place
    math_places: tuple[Place, ...] = ()  # of each Math and DisplayMath, in reading order
    former: "Text | None" = None  # as plain Markdown reads it, where that differs

    @cached_property
    def neighbours(self) -> dict[int, Neighbours]:
        return neighbours_in(self.document)

    @cached_property
    def names_blocks(self) -> bool:
        """Whether a slot may stand for a figure, or for the derived steps."""
        trees = [slot.tree for slot in self.slots]
        names = {one.name for one in trees if isinstance(one, Name)}
        names |= {one.function for one in trees if isinstance(one, Call)}
        return not names.isdisjoint(("steps", *FIGURES))

    @cached_property
    def percent_signs(self) -> dict[int, str]:
        """The sign or word for per cent that follows a slot, by the slot's index."""
        lines = plain_lines(self.document)
        return {int(index): sign for line in lines for index, sign in _BEFORE_PERCENT.findall(line)}


@dataclass(frozen=True)
class Range:
    low: Expression
    high: Expression
    step: Expression | None  # None steps by 1


@dataclass(frozen=True)
class Pick:
    options: tuple[Value, ...]


@dataclass(frozen=True)
class Joint:
    names: tuple[str, str]  # of the rows' variable, and of the columns'
    values: tuple[tuple[Expression, ...], tuple[Expression, ...]]
    cells: tuple[tuple[Expression, ...], ...]


@dataclass(frozen=True)
class VariableTemplate:
    name: str
    kind: str  # 'binomial', 'is', 'sum'
    place: Place
    fields: Mapping[str, Expression] = field(default_factory=dict)
    entries: tuple[tuple[Expression, Expression | None], ...] = ()  # a table's. None is for the rest
    holds: Mapping[str, Expression] = field(default_factory=dict)  # an urn's
    joint: Joint | None = None
    words: frozenset[str] = frozenset()  # 'trials' or 'failures', 'replace', 'normal', 'continuity'
    label: Text | None = None

    def expressions(self) -> list[Expression]:
        listed = [one for entry in self.entries for one in entry if one]
        cells = [cell for row in self.joint.cells for cell in row] if self.joint else []
        return [*self.fields.values(), *listed, *self.holds.values(), *cells]


@dataclass(frozen=True)
class Sample:
    distribution: VariableTemplate
    size: Expression
    places: int | None


Param: TypeAlias = Range | Pick | Sample | Expression


@dataclass(frozen=True)
class EventTemplate:
    """An event, or a partition into `states`. An event has two labels: its own and its negation's."""

    name: str
    states: tuple[str, ...]
    labels: tuple[Text | None, ...]
    place: Place


@dataclass(frozen=True)
class GivenTemplate:
    quantity: Expression  # its tree is a Call of P or L
    value: Expression


@dataclass(frozen=True)
class Counts:
    rows: str
    columns: str
    cells: tuple[tuple[Expression, ...], ...]


@dataclass(frozen=True)
class ModelTemplate:
    events: tuple[EventTemplate, ...]
    givens: tuple[GivenTemplate, ...]
    counts: Counts | None
    assume_independence: bool
    place: Place  # of `given` or `counts`


@dataclass(frozen=True)
class ChoiceTemplate:
    text: Text
    correct: Expression | None
    feedback: Text | None


@dataclass(frozen=True)
class MistakeTemplate:
    name: str
    value: Expression
    feedback: Text | None


@dataclass(frozen=True)
class PartTemplate:
    label: str  # 'a', 'b', ...; empty for a question without parts, whose one part has no text
    place: Place
    type: PartType
    points: Fraction
    id: str | None = None
    text: Text | None = None
    answer: Expression | None = None
    accept: tuple[Expression, ...] = ()
    scale: Scale | None = None  # None is inferred from the answer
    options: int = 4
    choices: tuple[ChoiceTemplate, ...] = ()
    shuffled: int = 0  # how many of the first choices change places
    digits: int | None = None
    tolerance: Expression | None = None
    simplified: bool = False
    mistakes: tuple[MistakeTemplate, ...] = ()
    solution: Text | None = None
    space: int | None = None
    hints: tuple[Text, ...] = ()


@dataclass(frozen=True, eq=False)
class Template:
    id: str
    name: str  # the id; BANK:ID where two of an exam's banks share it
    bank: str
    place: Place
    tags: tuple[str, ...]
    params: Mapping[str, Param]  # each after those that it uses
    require: tuple[Expression, ...]
    model: ModelTemplate | None
    text: Text
    parts: tuple[PartTemplate, ...]
    images: Mapping[str, bytes]  # by the names that its Image nodes use
    source: str  # its YAML, ready to copy into another bank
    fingerprint: str  # of its content; comments and layout don't change it
    population: Text | None = None  # the plural noun for natural frequencies
    language: Language = field(default_factory=Language)  # of the exam that asks it
    misprints: tuple[QuizgenError, ...] = ()  # text that can't be printed as it was meant
    # Papers from earlier releases have plain Markdown, bare values and counts that may not be whole.
    # Only an exam that is issued already falls back on those rules, to take late students and to be rekeyed.
    former_rules: bool = False
    variables: Mapping[str, VariableTemplate] = field(default_factory=dict)  # each after those that it names
    level: int | None = None  # 1, 2 or 3, where the author says how hard it is

    @property
    def has_model(self) -> bool:
        return bool(self.model or self.variables)

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction(0))


@dataclass(frozen=True)
class Pool:
    """Questions of which each paper takes `pick`. A fixed question is a pool of one."""

    templates: tuple[Template, ...]  # with the exam's points and type applied; all worth the same
    pick: int
    place: Place


@dataclass(frozen=True)
class Exam:
    name: str  # the file's stem, or the shipped bank's name
    source: str  # what loads it again: an absolute path, or the shipped bank's name
    title: str
    instructions: Text | None  # without slots
    pools: tuple[Pool, ...]
    shuffle: bool
    credit: Mapping[str, Fraction]
    language: Language
    images: Mapping[str, bytes]  # of the instructions and every question
    bank_hashes: Mapping[str, str]
    fingerprint: str  # changes when the exam or a question that it can use does
    misprints: tuple[QuizgenError, ...] = ()  # in the instructions
    tables: tuple[LookupName, ...] = ()
    practice: str = ""  # the address of the practice page. It is on no paper, so not in the fingerprint
    is_bank: bool = False  # a bank, taken as the exam of all its questions

    @property
    def templates(self) -> list[Template]:
        return list({template.name: template for pool in self.pools for template in pool.templates}.values())
