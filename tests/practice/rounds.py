"""Small banks with known answers, and ways to read a round."""

import json
import os
import re
from pathlib import Path

from tests.support import run, write_bank

# P(rattle) = 0.095 + 0.072 = 0.167, and P(muffler | rattle) = 95/167 = 0.569
MODEL = {
    "params": {"unused": [1, 2]},  # so that it may come back in a round
    "events": {"muffler": "has a loose muffler", "rattle": "rattles"},
    "given": {"P(muffler)": "10%", "P(rattle | muffler)": "95%", "P(rattle | not muffler)": "8%"},
    "text": "10% have a loose muffler. 95% of those rattle, and 8% of the rest.",
}
RATTLE = {**MODEL, "answer": "P(muffler | rattle)"}
TWO_PARTS = {
    **MODEL,
    "parts": [
        {"text": "How many rattle?", "answer": "P(rattle)"},
        {"text": "And if it rattles?", "answer": "P(muffler | rattle)"},
    ],
}


def seven(name, *tags):
    """Its numbers are redrawn, so it can come back, though its answer is always 7."""
    drawn = {"params": {"n": {"from": 1, "to": 99}}, "text": f"Item {name}. Draw {{{{ n }}}}.", "answer": "7"}
    return {"id": name, **drawn, **({"tags": tags} if tags else {})}


def bank(*questions):
    return write_bank(Path(), *questions)


def play(path, *lines, options=(), status=0):
    return run("practice", path, *options, input="".join(f"{line}\n" for line in lines), status=status)


def said(result):
    """The output, however it was wrapped."""
    return " ".join(result.stdout.split())


def asked(result):
    return re.findall(r"Item (\w+)\.", result.stdout)


def history_file():
    return Path(os.environ["QUIZGEN_DATA_DIR"], "history.json")


def history():
    return json.loads(history_file().read_bytes())
