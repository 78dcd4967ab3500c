"""A question's random variables, each after those that it names."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from quizgen.authoring.names import Names
from quizgen.authoring.reader import Reader
from quizgen.authoring.template import COPYING_KINDS, Joint, VariableTemplate
from quizgen.errors import suggestion
from quizgen.expressions.evaluation import TRUTH_WORDS, Expression
from quizgen.expressions.syntax import Name, walk

_OPTIONS = ("label", "approximate", "continuity")
_WORDS = ("counting", "replace")
_ONE_OF = {
    "normal": ("sd", "variance"),
    "moments": ("sd", "variance"),
    "exponential": ("mean", "rate"),
    "gamma": ("rate", "scale"),
}
_APPROXIMATED = ("binomial", "poisson", "negative_binomial", "geometric", "urn", "sum", "mean")


def read_variables(reader: Reader, question: Any, names: Names) -> tuple[dict[str, VariableTemplate], Names]:
    """The variables, and the names that the rest of the question may use."""
    written = question.get("variables", {})
    joint = _joint(reader, question["joint"], replace(names, queries=False)) if "joint" in question else None
    declared = {
        reader.name(name): tuple(map(str, node.get("urn", {}).get("holds", ())))
        for name, node in written.items()
    }
    declared |= dict.fromkeys(joint.names if joint else (), ())
    states = {state for states in names.events.values() for state in states}
    parts = {part.get("id") for part in question.get("parts", ())}
    for name in declared.keys() & {
        *(value.partition(".")[0] for value in names.values),
        *names.events,
        *states,
        *parts,
    }:
        place = reader.key_place(written, name) if name in written else reader.place(question["joint"])
        reader.fault(
            place, f"'{name}' names both a variable and a param, an event or a part.", "Rename one of them."
        )
    inner = replace(names, variables=declared, queries=False)
    variables = {
        name: VariableTemplate(name, "joint", reader.place(question["joint"]), joint=joint)
        for name in (joint.names if joint else ())
    }
    for name, node in written.items():
        label = reader.optional_text(node.get("label"), replace(names, queries=False))
        if name in variables and node.keys() <= {"label"}:
            variables[name] = replace(variables[name], label=label)
        elif name in variables:
            reader.fault(name, f"'{name}' is in 'joint' already.", "Here, give it only a 'label'.")
        elif variable := read_distribution(reader, name, node, inner):
            variables[str(name)] = replace(variable, label=label)
    return _ordered(reader, variables), replace(names, variables=declared)


def read_distribution(reader: Reader, name: str, node: Any, names: Names) -> VariableTemplate | None:
    kinds = [key for key in node if key not in _OPTIONS]
    if len(kinds) != 1:
        problem = f"'{name}' has {'more than one distribution' if kinds else 'no distribution'}."
        reader.fault(name, problem, "Give it one, as in 'binomial: {n: 10, p: 0.2}'.")
        return None
    kind, written = str(kinds[0]), node[kinds[0]]

    def expression(text: str, scope: Names = names) -> Expression:
        parsed = reader.parse(text)
        reader.note(scope.check_random(parsed.tree), parsed.place)
        return parsed

    variable = VariableTemplate(str(name), kind, reader.place(name), words=_words(reader, kind, node))
    if kind == "is":
        return replace(variable, fields={"is": expression(written)})
    if kind == "table":
        rests = [chance for chance in written.values() if chance == "rest"]
        if rests[1:] or (rests and "rest" in names.values):
            problem = (
                "Only one probability can be 'rest'."
                if rests[1:]
                else "'rest' is both a param and the rest of this table."
            )
            reader.fault(
                rests[-1], problem, "Give the others as numbers." if rests[1:] else "Rename the param."
            )
        entries = (
            (expression(value), None if chance == "rest" else expression(chance))
            for value, chance in written.items()
        )
        return replace(variable, entries=tuple(entries))
    if kind in _ONE_OF and sum(key in written for key in _ONE_OF[kind]) != 1:
        reader.fault(
            kinds[0],
            f"'{kind}' needs either '{_ONE_OF[kind][0]}' or '{_ONE_OF[kind][1]}'.",
            "Give just one of them.",
        )
    in_x = replace(names, values={**names.values, "x": False}, variables={}, events={})
    fields = {
        str(key): expression(text, in_x if key == "formula" else names)
        for key, text in written.items()
        if key not in (*_WORDS, "holds")
    }
    if kind in COPYING_KINDS and not any(names.is_variable(one) for one in walk(fields["of"].tree)):
        reader.fault(
            written["of"],
            f"'{written['of'][:40]}' is no variable.",
            suggestion(written["of"], names.variables, "Name one."),
        )
    holds = {reader.name(colour): expression(count) for colour, count in written.get("holds", {}).items()}
    return replace(variable, fields=fields, holds=holds)


def _words(reader: Reader, kind: str, node: Any) -> frozenset[str]:
    inner = node[kind] if isinstance(node[kind], dict) and kind != "table" else {}
    flags = {"replace": inner.get("replace", "no"), "continuity": node.get("continuity", "no")}
    words = {word.lower() for word in (inner.get("counting"), node.get("approximate")) if word}
    words |= {flag for flag, text in flags.items() if TRUTH_WORDS[text.lower()]}
    if "normal" in words and kind not in _APPROXIMATED:
        reader.fault(
            node["approximate"], f"'{kind}' can't be approximated.", "It is for a count, a 'sum' or a 'mean'."
        )
    elif "continuity" in node and "normal" not in words:
        reader.fault(
            node["continuity"], "'continuity' has no approximation to correct.", "Add 'approximate: normal'."
        )
    return frozenset(words)


def _joint(reader: Reader, written: Any, names: Names) -> Joint:
    (row, rows), (column, columns) = (next(iter(written[key].items())) for key in ("rows", "columns"))
    if row == column:
        reader.fault(column, f"'{row}' is both the rows and the columns.", "Name two different variables.")
    for items, values, what, name in [
        (written["cells"], rows, "rows", row),
        *((one, columns, "cells", column) for one in written["cells"]),
    ]:
        if len(items) != len(values):
            reader.fault(
                items, f"'{name}' needs {len(values)} {what} here, not {len(items)}.", "Leave out the totals."
            )

    def read(texts: Any) -> tuple[Expression, ...]:
        return tuple(reader.expression(text, names) for text in texts)

    return Joint(
        (reader.name(row), reader.name(column)),
        (read(rows), read(columns)),
        tuple(map(read, written["cells"])),
    )


def _ordered(reader: Reader, variables: dict[str, VariableTemplate]) -> dict[str, VariableTemplate]:
    def used(variable: VariableTemplate) -> list[str]:
        nodes = (
            node
            for field in variable.expressions()
            if field is not variable.fields.get("formula")
            for node in walk(field.tree)
        )
        return [
            name
            for node in nodes
            if isinstance(node, Name) and (name := node.name.partition(".")[0]) in variables
        ]

    try:
        return {
            name: variables[name]
            for name in TopologicalSorter({n: used(v) for n, v in variables.items()}).static_order()
        }
    except CycleError as error:
        cycle = error.args[1][::-1]
        problem = f"These variables depend on each other in a cycle: {' uses '.join(cycle)}."
        reader.fault(variables[cycle[0]].place, problem, "Give one of them numbers of its own.")
        return variables
