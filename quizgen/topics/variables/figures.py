"""Plots and tables of distributions, and histograms of data."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, log10, sqrt

from quizgen.errors import QuizgenError
from quizgen.expressions.syntax import Name, Node
from quizgen.numeric import Fraction, printed_text
from quizgen.records.document import Inlines, Plot, Series, Table
from quizgen.topics.protocol import Context
from quizgen.topics.variables.forms import all_of, compared
from quizgen.topics.variables.laws import heights
from quizgen.topics.variables.model import Query
from quizgen.topics.variables.names import Names
from quizgen.topics.variables.ranges import Span, as_spans
from quizgen.topics.variables.solver import Solver, is_event

_MOST_BARS, _MOST_COLUMNS = 60, 20
_REACH = 3.5  # standard deviations


class Figures:
    """`asked` are the queries that the question's parts ask, which a figure in the question must not show."""

    def __init__(self, solver: Solver, names: Names, asked: Mapping[Query, str] | None) -> None:
        self._solver, self._names, self._asked = solver, names, asked
        self._draw = solver.model.draw
        self._text = self._draw.wording.text

    def plot(self, node: Node, given: Sequence[Node]) -> Plot:
        subject, spans = (as_spans(node) if is_event(node) else (node, [])) or (None, [])
        if subject is None:
            raise QuizgenError("This event is not about one quantity.", "Plot one such as X >= 2.")
        worlds = [(self._solver, "")]
        if given:
            posterior, rest = self._solver.observing(given)
            if rest and self._solver.model.is_continuous(subject):
                raise QuizgenError(
                    "This condition can't be plotted.", "Give data, as in plot(theta | K == 14)."
                )
            worlds = [
                (self._solver, self._text("variables.prior")),
                (posterior, self._text("variables.posterior")),
            ]
        is_curve = self._is_curve(subject)
        if is_curve:
            series, shaded = self._curves(subject, worlds, spans)
        else:
            series = [
                Series(label, self._bars(subject, one))
                for (_, label), one in zip(worlds, [(), given], strict=False)
            ]
            values = (x for x, _ in series[-1].points)
            shaded = [
                (x, x) for x in values if any(span.holds(Fraction(x).limit_denominator()) for span in spans)
            ]
        name = self._names.node(subject)
        alt = self._text(f"variables.plot-{'both' if given else 'curve' if is_curve else 'bars'}", name=name)
        alt += f" {self._text('variables.plot-shaded', event=self._names.node(node))}" if spans else ""
        scale = (
            ""
            if self._asked is not None
            else self._text(f"variables.axis-{'density' if is_curve else 'probability'}")
        )
        return Plot(
            "curve" if is_curve else "bars",
            tuple(series),
            name,
            scale,
            alt,
            tuple(shaded),
            self._draw.wording.language.decimal,
        )

    def _curves(
        self, subject: Node, worlds: Sequence[tuple[Solver, str]], spans: Sequence[Span]
    ) -> tuple[list[Series], list[tuple[float, float]]]:
        """With the ranges to shade. All share one axis, however narrow a posterior is."""
        ends = [end for world, _ in worlds for end in self._reach(world, subject)]
        ends += [float(end) for span in spans for end in span[:2] if end is not None]
        first, last = min(ends), max(ends)
        series = [
            Series(
                label, heights.curve(self._parts(world, subject), self._reach(world, subject), (first, last))
            )
            for world, label in worlds
        ]
        shaded = [
            (first if low is None else float(low), last if high is None else float(high))
            for low, high, *_ in spans
        ]
        return series, shaded

    def _is_curve(self, subject: Node) -> bool:
        placed = self._solver.place(subject)
        return not placed.law.is_discrete if placed else self._solver.model.is_continuous(subject)

    def _parts(self, world: Solver, subject: Node) -> list[heights.Part]:
        if placed := world.place(subject):
            return [heights.Part(1.0, placed.law, float(placed.scale), float(placed.shift))]
        if (parent := world.finite_parent(subject)) is None:
            raise QuizgenError("This distribution can't be plotted.", "Plot one that has a name.")
        cases = world.cases(parent)
        return [
            part._replace(weight=part.weight * float(chance.value))
            for other, chance in cases
            for part in self._parts(other, subject)
        ]

    def _reach(self, world: Solver, subject: Node) -> tuple[float, float]:
        ends = [end for part in self._parts(world, subject) for end in heights.reach(part, _REACH)]
        return min(ends), max(ends)

    def _bars(self, subject: Node, given: Sequence[Node]) -> tuple[tuple[float, float], ...]:
        world, rest = self._solver.observing(given)
        placed = None if rest else world.place(subject)
        if placed and (points := heights.bars(placed.law, _REACH, _MOST_BARS)):
            return tuple(sorted((float(placed.scale) * x + float(placed.shift), y) for x, y in points))
        chances = world.distribution(subject, rest)
        if chances is None or len(chances) > _MOST_BARS:
            raise QuizgenError(
                f"This has too many values to plot: the limit is {_MOST_BARS}.", "Plot another."
            )
        return tuple((float(x), round(float(chance), 5)) for x, chance in chances.items())

    def _cell(self, event: Node) -> Inlines:
        """A question's table hides what is asked."""
        term, notation = self._solver.chance(event), self._draw.notation
        if self._asked is None:
            return (notation.number(term.value),)
        if (label := self._asked.get(self._solver.model.query("P", (event,)))) is not None:
            return (
                self._text("figures.hidden-part", label=label) if label else self._text("figures.hidden"),
            )
        if printed_text(term.value) is None and not notation.is_exact(term.value):
            text = str(term.value)
        else:
            text = (
                notation.number(term.value)
                if notation.is_exact(term.value)
                else printed_text(term.value) or ""
            )
        if len(text) > 16:
            raise QuizgenError(
                "This table's probabilities can't be printed exactly.", "Put it in the solution."
            )
        self._draw.printed.add(term.value)
        return (text,)

    def _values(self, node: Node) -> list[Fraction]:
        variable = self._solver.model.variable(node.name) if isinstance(node, Name) else None
        if variable and variable.joint:
            values = variable.joint.values[variable.joint.names.index(variable.name)]
            return list(dict.fromkeys(self._solver.term_of(value).value for value in values))
        if (chances := self._solver.distribution(node)) is None or len(chances) > _MOST_COLUMNS:
            raise QuizgenError(f"A table has room for {_MOST_COLUMNS} values.", "Use plot(...) for this one.")
        if self._asked is not None:
            self._draw.printed.update(chances)
        return list(chances)

    def table(self, nodes: Sequence[Node]) -> Table:
        *row, column = nodes
        name, columns, number = self._names.node(column), self._values(column), self._draw.notation.number
        if not row:
            cells = [self._cell(compared(column, "==", x)) for x in columns]
            header = ((name,), *((number(x),) for x in columns))
            return Table(
                header,
                (((self._text("variables.axis-probability"),), *cells),),
                "l" + "c" * len(columns),
                True,
            )
        rows = tuple(
            (
                (f"{self._names.node(row[0])} = {number(x)}",),
                *(
                    self._cell(all_of([compared(row[0], "==", x), compared(column, "==", y)]))
                    for y in columns
                ),
            )
            for x in self._values(row[0])
        )
        return Table(
            ((), *((f"{name} = {number(y)}",) for y in columns)), rows, "l" + "c" * len(columns), True
        )


def histogram(draw: Context, data: Sequence[Fraction], name: str, width: Fraction | None) -> Plot:
    """Each bin holds its left edge. Unless it is given, their width is 1, 2 or 5 times a power of ten."""
    rough = float(max(data) - min(data) or 1) / ceil(sqrt(len(data)) + 1)
    unit = Fraction(10) ** floor(log10(rough))
    if width is None:
        width = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    if width <= 0 or max(data) - min(data) >= _MOST_BARS * width:
        raise QuizgenError(f"A histogram has room for {_MOST_BARS} bins.", "Make them wider.")
    edges = [width * step for step in range(floor(min(data) / width), floor(max(data) / width) + 2)]
    counts = [sum(edge <= x < edge + width for x in data) for edge in edges]
    text, number = draw.wording.text, draw.notation.number
    bins = (
        text("variables.bin", low=number(edge), high=number(edge + width), count=count)
        for edge, count in zip(edges[:-1], counts, strict=False)
    )
    series = Series("", tuple((float(edge), float(count)) for edge, count in zip(edges, counts, strict=True)))
    alt = text("variables.histogram", bins="; ".join(bins))
    return Plot(
        "histogram",
        (series,),
        name.replace("_", " "),
        text("variables.axis-count"),
        alt,
        (),
        draw.wording.language.decimal,
    )
