"""Nothing is undocumented, and nothing is documented that isn't there."""

import json
import re
import shlex

import click
import pytest

from quizgen.cli import COMMANDS, main
from quizgen.drawing.mistakes import DATA_MISTAKES
from quizgen.probability.mistakes import CATALOGUE
from quizgen.topics.variables.mistakes import CATALOGUE as OF_VARIABLES
from tests.docs.manual import PAGES, ROOT
from tests.support import run


def command_named(name):
    return main.get_command(click.Context(main), name)


def options_of(name):
    return {flag for one in command_named(name).params if isinstance(one, click.Option) for flag in one.opts}


@pytest.mark.parametrize("name", COMMANDS)
def test_the_reference_has_each_command_with_exactly_its_options(name):
    section = re.search(rf"^## {name}\n(.*?)(?=^## |\Z)", PAGES["docs/commands.md"], re.MULTILINE | re.DOTALL)
    assert section, f"docs/commands.md has no section for {name}"
    assert set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", section[1])) == options_of(name)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_has_examples_that_parse(name):
    _, _, below = run(name, "--help").stdout.partition("  Example")
    examples = re.findall(rf"^ +quizgen {name}\b([^<\n]*)", below, re.MULTILINE)
    assert examples
    for arguments in examples:
        command_named(name).make_context(name, shlex.split(arguments))


def test_no_summary_is_cut_short_in_the_list_of_commands():
    assert "..." not in run("--help").stdout.partition("Commands:")[2]


@pytest.mark.parametrize("page", PAGES)
def test_commands_named_in_the_prose_exist(page):
    for name, rest in re.findall(r"`quizgen ([a-z]+)([^`]*)`", PAGES[page]):
        assert name in COMMANDS
        assert set(re.findall(r"--[a-z-]+", rest)) <= {*options_of(name), "--help"}


def test_every_key_of_banks_and_exams_is_described():
    bank, exam = (
        json.loads(path.read_bytes()) for path in sorted(ROOT.glob("quizgen/authoring/*.schema.json"))
    )
    keys = [*bank["definitions"]["question"]["properties"], *exam["properties"]]
    assert [key for key in keys if f"`{key}`" not in PAGES["docs/banks.md"]] == []


def test_the_catalogue_lists_every_mistake_and_whether_it_is_core():
    catalogue = PAGES["docs/marking.md"].partition("## The mistake catalogue")[2]
    rows = re.findall(r"(\*\*)?`([a-z-]+)`", catalogue)  # the core ones are bold
    assert {name: bool(core) for core, name in rows} == dict.fromkeys(DATA_MISTAKES, False) | {
        one.name: one.core for one in (*CATALOGUE, *OF_VARIABLES)
    }


def test_the_readme_counts_the_shipped_questions():
    assert f"{len(run('list', '--json').stdout.splitlines())} questions in" in PAGES["README.md"]
