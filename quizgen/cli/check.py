"""`quizgen check`."""

import sys
from collections import Counter
from typing import TYPE_CHECKING

import click

from quizgen.checking import USUAL_DRAWS
from quizgen.cli import counted, say
from quizgen.cli.completion import complete_exam
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.authoring.template import Template
    from quizgen.checking.findings import Finding
    from quizgen.checking.question import Checked

_MAX_DRAWS = 10_000


@click.command("check")
@click.argument("exams", metavar="[EXAM]...", nargs=-1, shell_complete=complete_exam)
@click.option(
    "--draws",
    type=click.IntRange(1, _MAX_DRAWS),
    default=USUAL_DRAWS,
    metavar="N",
    help=f"How many variants of each question to try. Default: {USUAL_DRAWS}.",
)
@click.option("--strict", is_flag=True, help="Exit with status 1 on a warning too.")
def command(exams: tuple[str, ...], draws: int, strict: bool) -> None:
    """Find the faults in questions before students do.

    EXAM is an exam file, a bank file or a shipped one's name. Without one, all that is shipped is checked.
    The draws are seeded, so the verdict is the same on every run. An error exits with status 1.

    \b
    Example:
      quizgen check midterm.yaml --draws 1000
    """
    from quizgen.parallel import allowed_jobs
    from quizgen.workflows.check import check_questions, load_questions

    templates, unloadable = load_questions(exams)
    hidden = not sys.stderr.isatty()
    checks = check_questions(templates, draws, allowed_jobs())
    with click.progressbar(checks, len(templates), "Checking", file=sys.stderr, hidden=hidden) as bar:
        results = dict(zip(templates, bar, strict=True))
    findings: dict[Finding, Template | None] = dict.fromkeys(unloadable)
    for template, result in results.items():
        for finding in result.findings:
            findings.setdefault(finding, template)
    for finding in sorted(findings, key=lambda finding: finding.severity):
        _report_finding(finding, findings[finding])
    if results:
        _report_table(results)
    tally = Counter(finding.severity for finding in findings)
    verdict = f"{counted(tally['error'], 'error')}, {counted(tally['warning'], 'warning')}"
    tried = counted(sum(result.draws for result in results.values()), "draw")
    say(f"Checked {counted(len(results), 'question')} in {tried}: {verdict}.")
    if tally["error"] or (strict and findings):
        raise click.exceptions.Exit(1)


def _report_finding(finding: "Finding", template: "Template | None") -> None:
    from quizgen.checking.reproduce import show_command

    lines = [f"{finding.severity.title()}: {QuizgenError(finding.problem, finding.fix, finding.place)}"]
    if template:
        lines += [f"  See: {show_command(template, params)}" for params in finding.draws]
    say("\n".join(lines) + "\n", err=True)


def _report_table(results: dict["Template", "Checked"]) -> None:
    rows = [("QUESTION", "VARIANTS", "RESULT", "BEST BLIND GUESS")]
    for template, result in results.items():
        variants = "fixed" if result.distinct is None else f"{result.distinct:,} of {result.draws:,}"
        worst = min((finding.severity for finding in result.findings), default="ok")
        guess = f"{result.guess.rate:4.0%} {result.guess.rule}" if result.guess else ""
        rows.append((template.name, variants, worst, guess))
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    for name, variants, verdict, guess in rows:
        say(f"{name:{widths[0]}}  {variants:>{widths[1]}}  {verdict:{widths[2]}}  {guess}".rstrip())
