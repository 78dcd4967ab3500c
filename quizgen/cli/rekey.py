"""`quizgen rekey`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from quizgen.cli import counted, say
from quizgen.cli.completion import complete_exam, complete_folder
from quizgen.cli.progress import progress_bar
from quizgen.errors import abridged

if TYPE_CHECKING:
    from quizgen.workflows.rekey import QuestionReport


@click.command("rekey")
@click.argument("folder", metavar="DIR", type=Path, shell_complete=complete_folder)
@click.argument("exam", required=False, shell_complete=complete_exam)
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
def command(folder: Path, exam: str | None, dry_run: bool) -> None:
    """Recompute the key after correcting a bank.

    Each paper keeps the numbers, text and choices that its student saw. DIR is the exam folder. Give EXAM
    only if the exam file has moved.

    \b
    Example:
      quizgen rekey output/midterm --dry-run
    """
    from quizgen.files import shell_word
    from quizgen.parallel import allowed_jobs
    from quizgen.workflows.rekey import rekey

    done = rekey(folder, exam, dry_run=dry_run, progress=progress_bar, jobs=allowed_jobs())
    for name, report in sorted(done.questions.items()):
        _report(name, report)
    for note in done.notes:
        say(note)
    if not done.changed:
        say(f"The key already agrees with {done.exam}.")
        say("If you corrected another copy of the exam, name that file after the folder.")
    elif dry_run:
        say("Nothing was written. To apply this, run it again without --dry-run.")
    else:
        say(f"Rekeyed {counted(len(done.changed_papers), 'paper')}. The old key is in {done.backup}.")
        if any(done.folder.submissions.glob("*")):
            say(f"To mark again and see whose score changes, run: quizgen grade {shell_word(str(folder))}")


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
