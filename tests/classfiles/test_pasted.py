"""YAML that has passed through a chat, a web page or another editor."""

from pathlib import Path

import pytest

from quizgen.classfiles.answer_files import read_answer_file
from quizgen.errors import QuizgenError
from tests.support import run, write

BANK = "title: Bank\nquestions:\n  - id: one\n    text: A question.\n    answer: 3/4\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"```yaml\n{BANK}```\n", "Delete the ```"),
        (BANK.replace("title: ", "title:\xa0"), "no-break space"),
        (BANK.replace("text: ", "text:\xa0"), "no-break space"),
    ],
)
def test_a_pasted_bank_is_refused_with_the_cause(text, cause):
    assert cause in run("show", write(Path("bank.yaml"), text), status=1).stderr


def test_an_answer_file_that_mixes_tabs_and_spaces():
    with pytest.raises(QuizgenError, match="tabs"):
        read_answer_file(b"student: a\nanswers:\n\t1: B\n  2: C\n", "a.yaml")
