"""The order in which independent things arrive changes nothing."""

from copy import copy

from tests.histories.actions import (
    DROPPABLE,
    an_appeal,
    answer_file,
    new_document,
    present,
    script,
    some_rows,
    write_decision,
)
from tests.histories.documents import meant
from tests.histories.office import WrongGrade
from tests.histories.world import STUDENTS


def arrivals(history, office):
    """Late work that may well conflict, a drop, and an appeal by a student whom that work doesn't concern."""
    student = history.random.choice(STUDENTS)
    documents = [answer_file(history, office, student, script(history, student)) for _ in range(2)]
    documents.append(new_document(history, None, some_rows(history, office)))
    documents = [document for document in documents if document and any(document.rows.values())]
    for document in documents:
        document.path = document.path.with_stem(history.new_name("late"))

    part = history.random.choice(DROPPABLE)
    decisions = [(f"drop: [{part}]", ("drop", part), True)]
    if present(office):
        line, topic, value = an_appeal(history, office)
        if all(meant(who) != topic[1] for document in documents for who in document.rows):
            decisions.append((line, topic, value))
    return [*documents, *decisions]


def arrive(office, thing):
    if isinstance(thing, tuple):
        write_decision(office, *thing)
    else:
        office.tell(f"gets {thing.source} as {thing.path.name}: {thing.rows}")
        office.save(copy(thing))


def outcome(office):
    """Provisional points too, which the oracle leaves open."""
    return office.table("grades"), {row["student"] for row in office.table("review")}


def check_order(history):
    """One copy of the folder gets everything at once, and the other bit by bit, backwards."""
    first = history.main
    second = first.copy("second", history.root / history.new_name("copy"))
    things = arrivals(history, first)
    history.random.shuffle(things)
    for thing in things:
        arrive(first, thing)
    history.catch_up(first)
    for thing in reversed(things):
        arrive(second, thing)
        history.maybe_grade(second)
    history.catch_up(second)
    if outcome(first) != outcome(second):
        raise WrongGrade(f"One order gives {outcome(first)}, and another {outcome(second)}")
