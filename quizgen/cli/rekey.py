"""`quizgen rekey`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import counted, say
from quizgen.cli.completion import complete_exam, complete_folder
from quizgen.cli.progress import progress_bar
from quizgen.errors import abridged, raise_all

if TYPE_CHECKING:
    from quizgen.authoring.template import Exam
    from quizgen.rekey.report import QuestionReport


@click.command("rekey")
@click.argument("folder", metavar="DIR", type=Path, shell_complete=complete_folder)
@click.argument("exam", required=False, shell_complete=complete_exam)
@click.option(
    "--question",
    "reworded",
    multiple=True,
    metavar="ID",
    help="Rekey this question too, although its text is no longer what was printed. Repeatable.",
)
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
def command(folder: Path, exam: str | None, reworded: tuple[str, ...], dry_run: bool) -> None:
    """Recompute the key after correcting a bank.

    Each paper keeps the numbers, text and choices that its student saw. DIR is the exam folder. Give EXAM
    only if the exam file or the folder has moved.

    \b
    Example:
      quizgen rekey output/midterm --dry-run
    """
    from quizgen.files import shell_word
    from quizgen.parallel import allowed_jobs
    from quizgen.workflows.rekey import rekey

    done = rekey(
        folder,
        exam,
        reworded=reworded,
        dry_run=dry_run,
        on_read=_say_files,
        progress=progress_bar,
        jobs=allowed_jobs(),
    )
    refused = done.correction.refused
    for name, report in sorted(done.correction.questions.items()):
        _report(name, report)
    for note in done.notes:
        say(note)
    if done.changed and dry_run:
        say("Nothing was written. To apply this, run it again without --dry-run.")
    elif done.changed:
        papers = counted(len(done.correction.changed_papers), "paper")
        say(f"Rekeyed {papers}. The old key is in {done.backup}.")
        if any(done.folder.submissions.glob("*")):
            say(f"To mark again and see whose score changes, run: quizgen grade {shell_word(str(folder))}")
    elif not refused:
        say("The key already agrees with that exam.")
        say("If you corrected another copy of the exam, name that file after the folder.")
    if refused:
        say(f"Refused, and left with the key as it was: {', '.join(refused)}.", err=True)
    raise_all(refused.values())


def _say_files(exam: "Exam") -> None:
    banks = sorted({Path(one.place.file).resolve() for one in exam.templates} - {Path(exam.source).resolve()})
    say(f"Read {exam.source}" + (f", with questions from {', '.join(map(str, banks))}." if banks else "."))


def _report(name: str, report: "QuestionReport") -> None:
    if not (report.new_answers or report.new_details or report.findings):
        return
    example = f" ({report.example})" if report.example else ""
    say(f"{name}: {report.new_answers:,} of {counted(report.papers, 'key')} changed{example}.")
    if report.new_details:
        say(f"  The same answer, but other details or solution: {counted(report.new_details, 'paper')}.")
    for text, finding in report.findings.items():
        say(f"  {text}: {counted(len(finding.papers), 'paper')} ({abridged(finding.papers)}).")
        if finding.example:
            say(f"    On paper {finding.papers[0]}: {finding.example}")
