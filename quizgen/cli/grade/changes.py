"""Saying whose score a run of `grade` changed."""

from collections import Counter
from typing import TYPE_CHECKING

from quizgen.cli import counted, say

if TYPE_CHECKING:
    from quizgen.workflows.grade import GradeSummary

_MAX_SHOWN = 10


def report_changes(summary: "GradeSummary") -> None:
    from quizgen.exam.tables import CHANGES

    changes = summary.changes
    if changes is None:
        say(f"To drop a question or correct a score: {summary.results_folder.parent / 'corrections.yaml'}")
    elif not changes:
        say("No score changed since the last run.")
    else:
        say(f"Changed for {counted(len(changes), 'student')}: {summary.results_folder / CHANGES}")
        # One appeal must not be lost among 300 changes that have a single cause.
        alike = Counter(tuple(change.causes) for change in changes)
        ordered = sorted(changes, key=lambda change: alike[tuple(change.causes)])
        for change in ordered[:_MAX_SHOWN]:
            say(f"  {change.student}: {change.before} -> {change.after}: {change.why}")
        rest = Counter(" and ".join(change.causes) for change in ordered[_MAX_SHOWN:])
        for causes, number in rest.most_common():
            say(f"  ... and {number:,} more: {causes}")
