from pathlib import Path

import pytest

from quizgen.terminal import image_folder
from tests.practice.rounds import bank, play

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
URN = "![An urn](urn.svg)"
RIGHT, WRONG = {"text": "one", "correct": True}, {"text": "two"}


@pytest.mark.parametrize(
    "fields",
    [
        {"text": URN},
        {"choices": [RIGHT, {"text": URN}]},
        {"choices": [RIGHT, {**WRONG, "feedback": URN}]},
        {"solution": URN},
    ],
    ids=["text", "choice", "feedback", "solution"],
)
def test_an_image_can_be_opened_until_the_round_ends(fields, monkeypatch):
    Path("urn.svg").write_text(PICTURE, encoding="utf-8")
    saved, write_file = {}, image_folder.write_file

    def write_and_read_back(path, data, **options):
        write_file(path, data, **options)
        saved[path] = path.read_text(encoding="utf-8")

    monkeypatch.setattr(image_folder, "write_file", write_and_read_back)
    output = play(bank({"choices": [RIGHT, WRONG], "order": "fixed", **fields}), "B", options=["--count", 1])
    [(path, content)] = saved.items()
    assert content == PICTURE
    assert f"The image is saved as {path}" in output.stdout.partition("[An urn]")[2]
    assert not path.exists()
