import re
import shlex
from pathlib import Path

import click
import pytest

from quizgen.cli import COMMANDS, main
from tests.support import read_csv, run, write

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")
MANUAL = (ROOT / "docs/commands.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_and_option_is_documented(name):
    section = re.search(rf"^## {name}\n(.*?)(?=^## |\Z)", MANUAL, re.MULTILINE | re.DOTALL)
    assert section, f"docs/commands.md has no section for {name}"
    for parameter in main.get_command(click.Context(main), name).params:
        if isinstance(parameter, click.Option):
            assert parameter.opts[0] in section[1]


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_in_its_help(name):
    assert re.search(rf"Examples?:\s+quizgen {name}\b", run(name, "--help").stdout)


def test_the_readme_links_to_every_page():
    assert set(re.findall(r"\(docs/([^/]+?)\)", README)) == {page.name for page in ROOT.glob("docs/*.md")}


def test_the_readmes_walkthrough_runs():
    write(Path("week3.yaml"), re.search(r"```yaml\n(.*?)```", README, re.DOTALL)[1])
    write(Path("class.csv"), "student,name\ns01,Made Up\n")
    for line in re.findall(r"^quizgen (.*#.*)", README, re.MULTILINE):
        arguments = shlex.split(line, comments=True)
        key = read_csv(Path("output/week3/instructor/key.csv")) if arguments[0] == "take" else []
        run(*arguments, input="".join(f"{row['answer']}\n" for row in key))
    [grade] = read_csv(Path("output/week3/results/grades.csv"))
    assert (grade["student"], float(grade["percent"])) == ("s01", 100)
