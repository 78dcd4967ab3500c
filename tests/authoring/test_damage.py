"""However a file is damaged, it loads or gets a message with a place and a fix."""

import json
import random

import pytest
import yaml

from quizgen.authoring.exam import load_exam
from quizgen.errors import QuizgenError, each_error
from tests.support import EXAMPLES, write

QUESTIONS = yaml.load((EXAMPLES / "worked.yaml").read_bytes(), yaml.CBaseLoader)["questions"]
VALUES = [
    "",
    " ",
    "x",
    "1",
    "-1",
    "P(a",
    "true",
    "{{ table }}",
    [],
    {},
    [[]],
    [{}],
    ["x", "y"],
    {"x": "y"},
    {"": ""},
]
KEYS = ["id", "points", "type", "parts", "choices", "text", "mistakes", "params", "tags", "pick", "from", "x"]
EXAM = {
    "banks": ["bank.yaml"],
    "credit": {"inverse": "50%"},
    "instructions": "Begin.",
    "questions": ["a", {"id": "b", "points": "2", "type": "choice"}, {"pick": "1", "from": ["a", "c"]}],
}


def holders(node):
    if isinstance(node, dict | list):
        yield node
        for child in node.values() if isinstance(node, dict) else node:
            yield from holders(child)


def damaged(content, chance):
    content = json.loads(json.dumps(content))
    holder = chance.choice(list(holders(content)))
    key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    action = chance.choice(["replace", "replace", "remove", "add"])
    if action == "remove":
        del holder[key]
    else:
        holder[chance.choice(KEYS) if action == "add" and isinstance(holder, dict) else key] = chance.choice(
            VALUES
        )
    return json.dumps(content)


@pytest.mark.parametrize("kind", ["bank", "exam"])
def test_damage_never_gives_a_traceback(tmp_path, kind):
    write(tmp_path / "bank.yaml", json.dumps({"questions": [QUESTIONS[0] | {"id": name} for name in "abc"]}))
    chance = random.Random(1)
    refused = 0
    for _ in range(200):
        content = EXAM if kind == "exam" else {"questions": [chance.choice(QUESTIONS)]}
        try:
            load_exam(str(write(tmp_path / "damaged.yaml", damaged(content, chance))))
        except QuizgenError as errors:
            refused += 1
            assert all(error.place.file and error.fix for error in each_error(errors))
    assert refused > 100
