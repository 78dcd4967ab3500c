"""A question's events, and the givens or counts that say how likely they are."""

import re
from dataclasses import replace
from typing import Any

from quizgen.authoring.names import Names
from quizgen.authoring.reader import Reader, listed
from quizgen.authoring.template import Counts, EventTemplate, GivenTemplate, ModelTemplate
from quizgen.errors import suggestion
from quizgen.expressions.syntax import Call, Node, children


def read_model(reader: Reader, question: Any, names: Names) -> tuple[ModelTemplate | None, Names]:
    """The model, and the names that the rest of the question may use."""
    events = tuple(_event(reader, name, node, names) for name, node in question.get("events", {}).items())
    key = next((key for key in ("counts", "given") if key in question), None)
    names = replace(names, events={event.name: event.states for event in events}, model=key)
    _check_keys(reader, question)
    _check_states(reader, events)
    if not events or not key:
        return None, replace(names, queries=True)
    model = ModelTemplate(
        events=events,
        givens=tuple(_given(reader, left, right, names) for left, right in question.get("given", {}).items()),
        counts=_counts(reader, question["counts"], names) if key == "counts" else None,
        assume_independence="assume" in question,
        place=reader.key_place(question, key),
    )
    return model, replace(names, queries=True)


def _check_keys(reader: Reader, question: Any) -> None:
    def fault(key: str, problem: str, fix: str) -> None:
        reader.fault(reader.key_place(question, key), problem, fix)

    sources = [key for key in ("given", "counts") if key in question]
    if len(sources) == 2:
        fault("counts", "A question can't have both 'given' and 'counts'.", "Remove one of them.")
    elif sources and "events" not in question:
        fault(sources[0], f"'{sources[0]}' needs 'events'.", "Declare each event: 'ill: has the disease'.")
    elif "events" in question and not sources:
        fault("events", "Nothing says how likely these events are.", "Add 'given' or 'counts'.")
    elif "assume" in question and "given" not in question:
        fault("assume", "'assume' applies only to 'given'.", "Remove it.")


def _event(reader: Reader, name: str, node: Any, names: Names) -> EventTemplate:
    states = list(node) if isinstance(node, dict) else []
    for state in states:
        if not re.fullmatch(r"\w+", state):
            reader.name(state)
    labels = list(node.values()) if states else [*listed(node), None][:2]
    return EventTemplate(
        name=reader.name(name),
        states=tuple(map(str, states)),
        labels=tuple(reader.optional_text(label, names) for label in labels),
        place=reader.place(name),
    )


def _check_states(reader: Reader, events: tuple[EventTemplate, ...]) -> None:
    declared = {event.name for event in events}
    for event in events:
        for state in event.states:
            if state in declared:
                reader.fault(
                    event.place, f"'{state}' names both an event and a state.", "Rename one of them."
                )


def _given(reader: Reader, key: str, value: str, names: Names) -> GivenTemplate:
    known = len(reader.errors)
    quantity = reader.parse(key)
    if _can_be_given(quantity.tree):
        for event in children(quantity.tree):
            reader.note(names.check_event(event), quantity.place)
    elif len(reader.errors) == known:
        reader.fault(
            key,
            f"'{key[:60]}' can't be given.",
            "Give a probability, as P(a) or P(a | b), or a likelihood, as L(hypothesis | data).",
        )
    return GivenTemplate(quantity, reader.expression(value, names))


def _can_be_given(tree: Node) -> bool:
    if not isinstance(tree, Call) or not tree.arguments or tree.keywords:
        return False
    return tree.function == "P" or (tree.function == "L" and bool(tree.given))


def _counts(reader: Reader, written: Any, names: Names) -> Counts:
    rows, columns, cells = written["rows"], written["columns"], written["cells"]
    for name in (rows, columns):
        if name not in names.events:
            fix = suggestion(name, names.events, "Name one of 'events'.")
            reader.fault(name, f"There is no event '{name}'.", fix)
    if rows == columns:
        reader.fault(columns, f"'{rows}' is both the rows and the columns.", "Name two different events.")
    elif rows in names.events and columns in names.events:
        for other in [name for name in names.events if name not in (rows, columns)]:
            reader.fault(written, f"The counts say nothing of '{other}'.", "Remove it from 'events'.")
        _check_length(reader, cells, "rows", rows, names)
        for row in cells:
            _check_length(reader, row, "cells", columns, names)
    read = tuple(tuple(reader.expression(cell, names) for cell in row) for row in cells)
    return Counts(str(rows), str(columns), read)


def _check_length(reader: Reader, items: list[Any], what: str, event: str, names: Names) -> None:
    outcomes = names.events[event] or (event, f"not {event}")
    if len(items) != len(outcomes):
        reader.fault(
            items,
            f"'{event}' needs {len(outcomes)} {what} here, not {len(items)}.",
            f"Give one for each of: {', '.join(outcomes)}. Leave out the totals.",
        )
