"""Tables and trees, drawn from the model. In a question they never show what is asked for."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

from quizgen.errors import BadDraw, QuizgenError
from quizgen.expressions.evaluation import as_number, evaluate
from quizgen.expressions.syntax import Call, Operation
from quizgen.numeric import Fraction, Number, decimal_text, form_of, printed_text
from quizgen.probability.events import Event
from quizgen.probability.queries import Impossible, Query, Undetermined, count_of, probability_of
from quizgen.records.document import Block, Branch, Inlines, Table, Tree
from quizgen.rendering.math import flat_text
from quizgen.topics.events.diagram import network_diagram
from quizgen.topics.events.phrasing import Phrasing
from quizgen.topics.notation import working_text

_MAX_LEAVES = 64
_USAGE = {
    "table": "table, or table(hide=[a and b, not a])",
    "tree": "tree",
    "frequencies": "frequencies(1000)",
    "bayes_table": "bayes_table",
    "network": "network",
}


class Figures:
    """Builds the figures of a question, which are `posed`, or of a solution, which hide nothing."""

    def __init__(self, phrasing: Phrasing, *, posed: bool) -> None:
        self.events = phrasing.events
        self.phrasing = phrasing
        self.draw = phrasing.draw
        self.wording = phrasing.wording
        self.model = self.events.model
        self.space = self.model.space
        self.posed = posed
        self.parts = [(part.label, self.events.queries_of(part)) for part in self.draw.template.parts]
        self.asked = {_as_probability(query) for _, queries in self.parts for query in queries if posed}

    def build(self, call: Call) -> Block:
        match call:
            case Call("table", (), (), ()):
                return self.table([])
            case Call("table", (), (), (("hide", Operation("list", nodes)),)):
                return self.table([self.events.vocabulary.event(node, self.draw.scope) for node in nodes])
            case Call("table", (), (), (("hide", node),)):
                return self.table([self.events.vocabulary.event(node, self.draw.scope)])
            case Call("tree", (), (), ()):
                return self.tree(None)
            case Call("frequencies", (size,), (), ()):
                return self.tree(as_number(evaluate(size, self.draw.scope)))
            case Call("bayes_table", (), (), ()):
                return self.bayes_table()
            case Call("network", (), (), ()):
                return network_diagram(self.phrasing)
        raise QuizgenError(f"'{call.function}' has the wrong arguments.", f"Write {_USAGE[call.function]}.")

    def table(self, hidden: Sequence[Event]) -> Table:
        if len(self.space.sizes) != 2:
            raise QuizgenError(
                "A two-way table needs exactly two events.", "Use a tree, or a Markdown table."
            )
        rows, columns = ([*self.space.states(variable), self.space.always] for variable in (0, 1))
        cells = {row & column for row in rows for column in columns}
        for event in hidden:
            if event not in cells:
                raise QuizgenError(f"'{event}' is no cell or total of the table.", "Hide a row and a column.")
        marks = {event: self._letter(event, position) for position, event in enumerate(hidden) if self.posed}
        self.events.hidden.update(marks)
        total = (self.wording.text("figures.total"),)
        names = [
            [*(self.phrasing.label(variable, state) for state in range(size)), total]
            for variable, size in enumerate(self.space.sizes)
        ]
        body = tuple(
            (name, *((marks.get(row & column) or self._table_entry(row & column),) for column in columns))
            for name, row in zip(names[0], rows, strict=True)
        )
        return Table(((), *names[1]), body, "l" + "r" * len(columns), row_headers=True, totals=True)

    def _letter(self, event: Event, position: int) -> str:
        """The letter of the part that asks for a hidden cell; failing that, of the part in its position."""
        asking = [
            label for label, queries in self.parts if probability_of(event) in map(_as_probability, queries)
        ]
        unmatched = [label for label, queries in self.parts[position : position + 1] if not queries]
        label = next(iter(asking or unmatched), "")
        return self.wording.text("figures.hidden-part" if label else "figures.hidden", label=label)

    def _table_entry(self, event: Event) -> str:
        counted = self.model.outline.counted
        query = count_of(event) if counted else probability_of(event)
        # A count's cells are the question's data, and a count gives no probability away.
        if counted:
            is_data = len(event.variables) == 2 and event not in self.events.hidden
            is_asked = not is_data and any(query in queries for _, queries in self.parts)
            conceal = self.posed and is_asked
        else:
            conceal = self._gives_away(query)
        if conceal:
            return self._letter(event, len(self.parts))
        if self.posed:
            self.events.shown[query] = None
        return self._entry(self.model.explained_value(query), query, exact=self.posed)

    def tree(self, population: Fraction | None) -> Tree:
        outline = self.model.outline
        order = list(outline.network.parents) if outline.network else list(range(len(self.space.sizes)))
        if not outline.network:
            order.sort(key=lambda v: any(q.conditional and v in q.event.variables for q in outline.stated))
        if prod(self.space.sizes) > _MAX_LEAVES:
            raise QuizgenError(f"This tree would have more than {_MAX_LEAVES} leaves.", "Use a table.")
        if population is not None and (population <= 0 or population.denominator != 1):
            raise QuizgenError(
                "A tree of frequencies needs a whole number of cases.", "Write frequencies(1000)."
            )
        branches = self._branches(self.space.always, order, population)
        root = ""
        if population is not None:
            size, noun = self.draw.notation.headcount(int(population)), self.phrasing.population()
            root = self.wording.text("figures.root", size=size, population=noun)
        key = "figures.tree" if population is None else "figures.frequencies"
        return Tree(root, branches, self.wording.text(key, total=root, branches=self._described(branches)))

    def _branches(self, path: Event, order: list[int], population: Fraction | None) -> tuple[Branch, ...]:
        if not order or not self.model.measure.possible(path):
            return ()
        return tuple(
            Branch(
                flat_text(self.phrasing.label(order[0], at)),
                self._chance(state, path)
                if population is None
                else self._headcount(path & state, population),
                self._branches(path & state, order[1:], population),
            )
            for at, state in enumerate(self.space.states(order[0]))
        )

    def _chance(self, state: Event, path: Event) -> str:
        query = probability_of(state, path)
        if self._gives_away(query):
            return self.wording.text("figures.hidden")
        if network := self.model.outline.network:  # so that a stated entry prints as it was written
            causes = [c for c in path.conjuncts if c.variable in network.parents[state.variable]]
            query = probability_of(state, self.space.all_of(causes))
        if self._gives_away(query):
            return self.wording.text("figures.hidden")
        try:
            entry = self._entry(self.model.value(query), query)
        except Undetermined:
            if self.model.data:
                raise
            return self.wording.text("figures.hidden")
        if self.posed and not entry.startswith("≈"):
            self.events.branches[query] = None
        return entry

    def _headcount(self, path: Event, population: Fraction) -> str:
        query = probability_of(path)
        if self._gives_away(query):
            return self.wording.text("figures.hidden")
        count = population * self.model.explained_value(query)
        if count.denominator == 1:
            self.draw.printed.update([count] if self.posed else [])
            return self.draw.notation.headcount(count.numerator)
        if self.posed:
            fix = "Use a larger number of cases, or require whole(n * P(...))."
            raise BadDraw(f"Of {population} cases, '{path}' is not a whole number.", fix)
        return f"≈ {self.wording.number(decimal_text(count, 0 if count > 10 else 1))}"

    def _described(self, branches: tuple[Branch, ...]) -> str:
        return "; ".join(
            self.wording.text(
                "figures.branch-splits" if branch.branches else "figures.branch",
                label=branch.label,
                weight=branch.weight,
                branches=self._described(branch.branches),
            )
            for branch in branches
        )

    def bayes_table(self) -> Table:
        variable, evidence = self._update()
        hypotheses, model = self.space.states(variable), self.model
        priors = [model.explained_value(probability_of(hypothesis)) for hypothesis in hypotheses]
        likelihoods = [model.likelihood(evidence, hypothesis) for hypothesis in hypotheses]
        joints = [prior * likelihood for prior, likelihood in zip(priors, likelihoods, strict=True)]
        total = sum(joints, Fraction(0))
        if not total:
            raise Impossible(f"'{evidence}' is impossible.", "Change the givens so that it can happen.")
        # The other posteriors would give an asked one away.
        updated = self.posed and any(
            query.given is evidence and variable in query.event.variables
            for query in (*self.asked, *self._deciding())
        )
        hidden = (self.wording.text("figures.hidden"),)

        def entry(value: Fraction, query: Query) -> Inlines:
            return hidden if self._gives_away(query) else (self._entry(value, query),)

        rows = [
            (
                self.phrasing.label(variable, state),
                entry(priors[state], probability_of(hypothesis)),
                entry(likelihoods[state], probability_of(evidence, hypothesis)),
                entry(joints[state], probability_of(hypothesis & evidence)),
                hidden if updated else entry(joints[state] / total, probability_of(hypothesis, evidence)),
            )
            for state, hypothesis in enumerate(hypotheses)
        ]
        names = ("hypothesis", "prior", "likelihood", "joint", "posterior", "total")
        *header, sums = ((self.wording.text(f"figures.{name}"),) for name in names)
        one = (self._entry(Fraction(1), probability_of(self.space.always)),)
        rows.append((sums, one, (), entry(total, probability_of(evidence)), one))
        return Table(tuple(header), tuple(rows), "lrrrr", row_headers=True, totals=True)

    def _deciding(self) -> list[Query]:
        """What decides which written choices are right."""
        return [
            query
            for part in self.draw.template.parts
            for choice in part.choices
            for query in self.events.queries_of(replace(part, answer=choice.correct))
        ]

    def _update(self) -> tuple[int, Event]:
        """The hypotheses and the evidence: those last asked about, or else those of a stated likelihood."""
        asked = [*self._deciding(), *(query for _, queries in self.parts for query in queries)]
        stated = [probability_of(query.given, query.event) for query in self.model.outline.stated]
        for query in (*reversed(asked), *stated):
            backwards = self.model.outline.counted or self.model.outline.leads_to(query.event, query.given)
            if query.conditional and len(query.event.variables) == 1 and backwards:
                return query.event.variable, query.given
        raise QuizgenError("A Bayes table needs priors and likelihoods.", "Give P(h) and P(evidence | h).")

    def _gives_away(self, query: Query) -> bool:
        """A stated number is data. Any other that is asked for is hidden, and so is its complement."""
        if not query.event.branches:
            return False
        if query in self.model.givens and (query.conditional or query.event not in self.events.hidden):
            return False
        return query in self.asked or query._replace(event=~query.event) in self.asked

    def _entry(self, value: Fraction, query: Query | None = None, *, exact: bool = False) -> str:
        if self.posed:
            self.draw.printed.add(value)
        forms = {form_of(given.value) for given in self.model.givens.values()}
        if query in self.model.givens:
            value = self.model.givens[query].value
        elif query is not None and query.kind == "P" and forms in ({"percent"}, {"fraction"}):
            value = Number(value, forms.pop())
        text = printed_text(value)
        if text is None and exact:
            text = str(value)
        if text is None or (len(text) > 9 and not exact and query not in self.model.givens):
            in_percent = form_of(value) == "percent"
            text = f"≈ {working_text(value * 100)[0]}%" if in_percent else f"≈ {working_text(+value)[0]}"
        return self.wording.number(text)


def _as_probability(query: Query) -> Query:
    return query._replace(kind="P") if query.kind == "N" else query
