"""Credit for a choice that follows from the student's own earlier answers."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from quizgen.errors import QuizgenError
from quizgen.expressions.evaluation import Expression, Scope
from quizgen.expressions.functions import FUNCTIONS
from quizgen.marking.follow_through import EarlierWork
from quizgen.records.variant import Part


def own_keys(part: Part, work: EarlierWork, *, explained: bool) -> Iterator[tuple[bool, ...]]:
    """Which choices would be right, if the student's earlier answers were.

    Any number on the far side of a threshold leads to the other choice, so a guess at both would gain.
    `explained` rules that out: it takes only the answers that a known slip gives.
    """
    labels = part.follows_from
    conditions = [choice.condition for choice in part.choices]
    # Rounding alone must not make equal things unequal.
    exact = any(one and ("==" in one.formula or "!=" in one.formula) for one in conditions)
    right = {label: key.answer for label in labels if (key := work.answers[label].part.number)}
    candidates = (
        work.decisive(label, explained=explained, exact=exact) or [right[label]] for label in labels
    )
    for values in product(*candidates):
        if (own := dict(zip(labels, values, strict=True))) == right:
            continue
        with suppress(QuizgenError):  # these values lead nowhere, for example to a division by zero
            yield tuple(
                Expression.read(condition.formula).holds(Scope(own, FUNCTIONS))
                if condition
                else choice.correct
                for choice, condition in zip(part.choices, conditions, strict=True)
            )
