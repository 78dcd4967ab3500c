"""The format's reference stays true."""

import json
import re
from pathlib import Path

import pytest

from tests.support import run, write

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "banks.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL), ids=lambda t: t[:16])
def test_each_example_makes_a_paper(tmp_path, example):
    run("generate", write(tmp_path / "example.yaml", example), "--format", "md", "--out", "out")
    assert (tmp_path / "out" / "students" / "1.md").read_text(encoding="utf-8").strip()


def test_every_key_is_described():
    bank, exam = (
        json.loads(path.read_bytes()) for path in sorted(ROOT.glob("quizgen/authoring/*.schema.json"))
    )
    keys = [*bank["definitions"]["question"]["properties"], *exam["properties"]]
    assert [key for key in keys if f"`{key}`" not in MANUAL] == []
