"""`quizgen grade`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import counted, say
from quizgen.cli.grade.changes import report_changes, report_warnings
from quizgen.cli.grade.gradebook import gradebook_options, report_gradebook
from quizgen.cli.grade.published import report_published
from quizgen.cli.options import table_options
from quizgen.errors import abridged

if TYPE_CHECKING:
    from quizgen.classfiles.tables import TableOptions
    from quizgen.workflows.grade import GradeSummary
    from quizgen.workflows.grade.gradebook import GradebookRequest
    from quizgen.workflows.grade.publish import FeedbackLevel

_MOST_SHOWN = 5


@click.command("grade")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("paths", metavar="[PATH...]", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--feedback",
    type=click.Choice(["full", "marks", "none"], case_sensitive=False),
    help="Each student's page: with answers and solutions, marks only, or no page. Default: as on the "
    "last run, and at first full.",
)
@click.option("--strict", is_flag=True, help="Exit with status 1 if there is anything to review.")
@gradebook_options
@table_options
def command(
    folder: Path,
    paths: tuple[Path, ...],
    feedback: "FeedbackLevel | None",
    strict: bool,
    gradebook: "GradebookRequest | None",
    options: "TableOptions",
) -> None:
    """Mark answer files and answer sheets.

    Each PATH (an answer file, a CSV or xlsx sheet, a folder or a zip) is copied into
    DIR/submissions. Everything there is then marked, so late work is one more call.
    The results are in DIR/results: grades.csv, review.csv, report.html and feedback/.
    To drop a question or correct a score, edit DIR/corrections.yaml and grade again.

    \b
    Example:
      quizgen grade output/midterm handed-in/ sheet.csv
    """
    from quizgen.workflows.grade import grade

    summary = grade(folder, paths, options=options, feedback=feedback, gradebook=gradebook)
    _report_files(summary, given=bool(paths))
    report_changes(summary)
    report_warnings(summary)
    _report_results(summary)
    report_published(summary)
    if summary.gradebook:
        report_gradebook(summary.gradebook)
    if strict and summary.problems:
        raise click.exceptions.Exit(1)


def _breakdown(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {what}" for what, count in counts.items() if count) or "none"


def _report_files(summary: "GradeSummary", given: bool) -> None:
    receipt, files, tally = summary.receipt, summary.files, summary.submissions
    if given:
        fates = {"new": receipt.copied, "already received": receipt.known, "not read": len(receipt.problems)}
        say(f"Files given: {_breakdown(fates)}.")
    if receipt.skipped:
        names = abridged([Path(path).name for path in receipt.skipped])
        say(f"Skipped {len(receipt.skipped):,} of the system's or the exam's own files: {names}")
    for note in receipt.notes:
        say(note)
    if files.passed_over:
        say(f"Not marked (hidden, totals, or no header of ids and answers): {', '.join(files.passed_over)}")
    unreadable = f", {counted(files.unreadable, 'unreadable file')}" if files.unreadable else ""
    sheets = counted(files.sheets, "sheet")
    rows = tally.marked + tally.duplicates + tally.empty_rows + tally.held + tally.passed_over
    rows -= files.answer_files
    if files.sheets:
        sheets += f" with {counted(rows, 'row')}"
    say(f"In submissions/: {counted(files.answer_files, 'answer file')}, {sheets}{unreadable}.")
    fates = {
        "marked": tally.marked,
        "identical to another": tally.duplicates,
        "without any answer": tally.empty_rows,
        "held for review": tally.held,
        "passed over by corrections.yaml": tally.passed_over,
    }
    say(f"Answer files and rows: {_breakdown(fates)}.")


def _report_results(summary: "GradeSummary") -> None:
    count = summary.students
    graded, absent, review = count("graded"), count("absent"), count("review")
    say(f"Students: {graded:,} graded, {absent:,} absent, {review:,} under review.")
    say(f"Grades: {summary.results_folder / 'grades.csv'}")
    if not summary.problems:
        say("Nothing to review.")
        return
    review_file = summary.results_folder / "review.csv"
    say(f"{counted(len(summary.problems), 'row')} to review, each with its fix: {review_file}")
    for problem in summary.problems[:_MOST_SHOWN]:
        who = " ".join(filter(None, (problem.student, problem.number)))
        line = f"{problem.source}{f' ({who})' if who else ''}: {problem.problem}"
        say(f"  {' '.join(line.split())}", err=True)
    if len(summary.problems) > _MOST_SHOWN:
        say(f"  ... and {len(summary.problems) - _MOST_SHOWN:,} more.", err=True)
