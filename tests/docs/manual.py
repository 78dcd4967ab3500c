"""The manual's pages, and ways to run what they show."""

import re
import shlex
import socket
from pathlib import Path
from textwrap import dedent

from tests.desk.serving import served
from tests.support import run

ROOT = Path(__file__).parents[2]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md")))
}
TUTORIAL = "docs/tutorial.md"
BLOCK = re.compile(r"^ *```(?P<language>\w+)\n(?P<code>.*?)^ *```$", re.MULTILINE | re.DOTALL)


def blocks(page, *languages):
    return [dedent(block["code"]) for block in BLOCK.finditer(PAGES[page]) if block["language"] in languages]


def command_lines(code):
    """The lines that run the installed quizgen, as opposed to installing or testing it."""
    return re.findall(r"^(?:printf .* \| |\w+=\S+ )?quizgen .*", code, re.MULTILINE)


def run_line(line, typed=""):
    words = shlex.split(line, comments=True)
    if words[0] == "printf":
        typed = words[1].replace("\\n", "\n").replace("%%", "%")
    if words[:2] == ["quizgen", "mark"]:
        with served(*words[2:]) as server:
            return server.page()
    if "--smtp" in words:
        # An example is a dry run. Should one ever connect, it meets a closed port of our own.
        with socket.socket() as unused:
            unused.bind(("127.0.0.1", 0))
            words[words.index("--smtp") + 1] = f"127.0.0.1:{unused.getsockname()[1]}"
            return run(*words[1:])
    return run(*words[words.index("quizgen") + 1 :], input=typed)
