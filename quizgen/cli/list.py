"""`quizgen list`."""

import json

import click

from quizgen.cli import say
from quizgen.cli.completion import complete_exam


@click.command("list")
@click.argument("banks", metavar="[BANK]...", nargs=-1, shell_complete=complete_exam)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each question.")
def command(banks: tuple[str, ...], as_json: bool) -> None:
    """List questions with their bank and tags.

    BANK is a file or a shipped bank's name. Without one, every shipped bank is listed, and the
    ready-made exams are named.

    \b
    Example:
      quizgen list bayes-rule my-questions.yaml
    """
    from quizgen.authoring.exam import shipped_exams
    from quizgen.workflows.show import list_questions

    templates = list_questions(banks)
    if as_json:
        for template in templates:
            say(json.dumps({"bank": template.bank, "question": template.id, "tags": template.tags}))
        return
    rows = [("BANK", "QUESTION", "TAGS"), *((t.bank, t.id, ", ".join(t.tags)) for t in templates)]
    bank_width, id_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    for bank, question, tags in rows:
        say(f"{bank:{bank_width}}  {question:{id_width}}  {tags}".rstrip())
    if not banks:
        say(f"\nReady-made exams, for 'quizgen generate': {', '.join(shipped_exams())}")
