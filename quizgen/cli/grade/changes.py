"""Saying whose score a run of `grade` changed, and what it did that may not be meant."""

from collections import Counter
from typing import TYPE_CHECKING

from quizgen.cli import counted, say

if TYPE_CHECKING:
    from quizgen.workflows.grade import GradeSummary

_MOST_SHOWN = 10


def report_changes(summary: "GradeSummary") -> None:
    from quizgen.workflows.grade.changes import CHANGES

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
        for change in ordered[:_MOST_SHOWN]:
            say(f"  {change.student}: {change.before} -> {change.after}: {change.why}")
        rest = Counter(" and ".join(change.causes) for change in ordered[_MOST_SHOWN:])
        for causes, number in rest.most_common():
            say(f"  ... and {number:,} more: {causes}")


def report_warnings(summary: "GradeSummary") -> None:
    for warning in summary.warnings[:_MOST_SHOWN]:
        say(warning, err=True)
    if len(summary.warnings) > _MOST_SHOWN:
        say(f"... and {len(summary.warnings) - _MOST_SHOWN:,} more like these.", err=True)
