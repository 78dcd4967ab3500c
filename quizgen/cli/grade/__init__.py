"""`quizgen grade`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import counted, say
from quizgen.cli.grade.changes import report_changes
from quizgen.cli.grade.gradebook import gradebook_options, report_gradebook
from quizgen.cli.grade.published import report_published
from quizgen.cli.options import table_options
from quizgen.cli.progress import progress_bar
from quizgen.errors import abridged

if TYPE_CHECKING:
    from quizgen.classfiles.tables import TableOptions
    from quizgen.exam.gradebook import GradebookRequest
    from quizgen.exam.release import FeedbackLevel
    from quizgen.workflows.grade import GradeSummary

_MAX_SHOWN = 5


@click.command("grade")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("paths", metavar="[PATH...]", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--feedback",
    type=click.Choice(["auto", "full", "marks", "none"], case_sensitive=False),
    help="Each student's page: with the answers that nobody has yet to sit, with all answers, with marks "
    "only, or no page. Default: as on the last run, and at first auto.",
)
@click.option(
    "--feedback-pdf",
    is_flag=True,
    help="Also write each page as a PDF, with the student's scans. A run without this removes them.",
)
@click.option("--strict", is_flag=True, help="Exit with status 1 if there is anything to review.")
@click.option("--marker", metavar="NAME", help="Who the history names for this run. Default: your login.")
@gradebook_options
@table_options
def command(
    folder: Path,
    paths: tuple[Path, ...],
    feedback: "FeedbackLevel | None",
    feedback_pdf: bool,
    strict: bool,
    marker: str | None,
    gradebook: "GradebookRequest | None",
    options: "TableOptions",
) -> None:
    """Mark answer files, answer sheets and scans.

    Each PATH (an answer file, a sheet, a scan, a photo, a folder or a zip) is copied into
    DIR/submissions. Everything there is then marked, so late work is one more call.
    A PATH may also be a colleague's copy of DIR or of marks.csv, which is merged.
    The results are in DIR/results: grades.csv, review.csv, report.html and feedback/.
    To drop a question or correct a score, edit DIR/corrections.yaml and grade again.

    \b
    Example:
      quizgen grade output/midterm handed-in/ sheet.csv
    """
    from quizgen.parallel import allowed_jobs
    from quizgen.workflows.grade import grade

    summary = grade(
        folder,
        paths,
        options=options,
        feedback=feedback,
        feedback_pdf=feedback_pdf,
        gradebook=gradebook,
        marker=marker,
        progress=progress_bar,
        jobs=allowed_jobs(),
    )
    _report_files(summary, given=bool(paths))
    report_changes(summary)
    _report_results(summary)
    report_published(summary)
    for path in summary.outdated:
        say(f"Removed {path}, which had earlier scores. To fill a new copy, give --gradebook.", err=True)
    if summary.gradebook:
        report_gradebook(summary.gradebook)
    if strict and summary.problems:
        raise click.exceptions.Exit(1)


def _breakdown(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {what}" for what, count in counts.items() if count) or "none"


def _report_files(summary: "GradeSummary", given: bool) -> None:
    receipt, record = summary.receipt, summary.record
    if given and (receipt.copied or receipt.known or receipt.faults):
        fates = {"new": receipt.copied, "already received": receipt.known, "not read": len(receipt.faults)}
        say(f"Files given: {_breakdown(fates)}.")
    if receipt.skipped:
        names = abridged([Path(path).name for path in receipt.skipped])
        say(f"Skipped {len(receipt.skipped):,} of the system's or the exam's own files: {names}")
    for note in receipt.notes:
        say(note)
    files = record.evidence.latest.values()
    kinds = Counter(contents.kind for contents in files)
    rows = sum(len(contents.entries) for contents in files if contents.kind == "sheet")
    sheets = counted(kinds["sheet"], "sheet") + f" with {counted(rows, 'row')}" * bool(kinds["sheet"])
    unreadable = f", {counted(kinds['unreadable'], 'unreadable file')}" * bool(kinds["unreadable"])
    pages = Counter(page.kind for contents in files for page in contents.pages)
    scans = f", {counted(pages.total(), 'scanned page')}" * bool(
        pages
    ) + f" ({pages['blank']:,} blank)" * bool(pages["blank"])
    say(f"Received so far: {counted(kinds['answer file'], 'answer file')}, {sheets}{scans}{unreadable}.")
    for case in record.cases.all():
        if case.ignored and not record.has_sat(case):
            say(f"{case.student.id} has no submission, as {case.ignored[0].source} is ignored.")


def _report_results(summary: "GradeSummary") -> None:
    from quizgen.files import shell_word

    count = summary.students
    graded, absent, review = count("graded"), count("absent"), count("review")
    say(f"Students: {graded:,} graded, {absent:,} absent, {review:,} under review.")
    if late := [result for result in summary.results if result.late]:
        say(f"Late: {len(late):,}, with a deduction for {sum(bool(one.deduction) for one in late):,}.")
    say(f"Grades: {summary.results_folder / 'grades.csv'}")
    if not summary.problems:
        say("Nothing to review.")
        return
    review_file = summary.results_folder / "review.csv"
    say(f"{counted(len(summary.problems), 'row')} to review, each with its fix: {review_file}")
    say(f"Or settle them in your browser: quizgen mark {shell_word(str(summary.results_folder.parent))}")
    for problem in summary.problems[:_MAX_SHOWN]:
        who = " ".join(filter(None, (problem.student, problem.number)))
        line = f"{problem.source}{f' ({who})' if who else ''}: {problem.problem}"
        say(f"  {' '.join(line.split())}", err=True)
    if len(summary.problems) > _MAX_SHOWN:
        say(f"  ... and {len(summary.problems) - _MAX_SHOWN:,} more.", err=True)
