"""`quizgen show`."""

import json
import secrets
from typing import get_args

import click

from quizgen.cli import say
from quizgen.cli.completion import complete_exam, complete_question
from quizgen.records.paper import PartType


def _read_settings(_context: click.Context, _option: click.Parameter, pairs: list[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        name, _, value = (piece.strip() for piece in pair.partition("="))
        if not name or not value:
            raise click.BadParameter(f"{pair!r} is not NAME=VALUE, such as share=10%.")
        settings[name] = value
    return settings


@click.command("show")
@click.argument("bank", shell_complete=complete_exam)
@click.argument("question", metavar="[ID]", required=False, shell_complete=complete_question)
@click.option("--seed", metavar="S", help="Repeat a draw. By default each run draws afresh.")
@click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_read_settings,
    help="Fix a param's value. May be repeated.",
)
@click.option(
    "--draws", type=click.IntRange(1, 100_000), default=1, metavar="N", help="How many variants to show."
)
@click.option("--type", "part_type", type=click.Choice(get_args(PartType)), help="Ask it as this type.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each draw.")
@click.option("--source", is_flag=True, help="Print the question's YAML, to copy and edit.")
def command(
    bank: str,
    question: str | None,
    seed: str | None,
    settings: dict[str, str],
    draws: int,
    part_type: PartType | None,
    as_json: bool,
    source: bool,
) -> None:
    """Show a variant with its answer, mistakes, hints and solution.

    BANK is a file or a shipped bank's name. Without ID, every question in it is shown. An exam serves
    too, and its questions are shown in its language.

    \b
    Example:
      quizgen show bayes-rule car-rattle --set share=10%
    """
    from quizgen.rendering.variant_json import variant_json
    from quizgen.rendering.wording import Wording
    from quizgen.workflows.show import draw_questions, find_questions

    if source and as_json:
        raise click.UsageError("--source prints YAML. Use it without --json.")
    templates = find_questions(bank, question)
    if source:
        say("\n\n".join(template.source.rstrip("\n") for template in templates))
        return
    if settings and len(templates) > 1:
        raise click.UsageError("--set fixes a param of one question. Give its ID after the bank.")
    used_seed = secrets.token_hex(4) if seed is None else seed
    drawn = draw_questions(templates, used_seed, draws, settings, part_type, with_hints=True)
    if as_json:
        for template, variant in drawn:
            say(json.dumps(variant_json(variant, template.images, Wording(template.language))))
        return
    from quizgen.terminal.inspection import print_variants

    print_variants((variant, template.language) for template, variant in drawn)
    if seed is None:
        say(f"To draw the same again, add --seed {used_seed}", err=True)
