"""Sound questions to plant faults in, and what `check` says of them."""

import shlex
from pathlib import Path

from tests.support import run, write_bank


def percents(low, high, step=1):
    return {"from": f"{low}%", "to": f"{high}%", "step": f"{step}%"}


def wholes(low, high):
    return {"from": str(low), "to": str(high)}


SCREEN = {
    "params": {"share": percents(5, 30), "hit": percents(80, 95), "alarm": percents(6, 15)},
    "events": {"ill": "is ill", "positive": "tests positive"},
    "given": {"P(ill)": "share", "P(positive | ill)": "hit", "P(positive | not ill)": "alarm"},
    "text": "{{ share }} are ill. The test flags {{ hit }} of them, and {{ alarm }} of the rest.",
    "answer": "P(ill | positive)",
}
FIXED = SCREEN | {
    "params": {},
    "given": {"P(ill)": "10%", "P(positive | ill)": "95%", "P(positive | not ill)": "8%"},
    "text": "10% are ill. The test flags 95% of them, and 8% of the rest.",
}
SUM = {
    "params": {"a": wholes(11, 40), "b": wholes(11, 40)},
    "text": "Take the numbers {{ a }} and {{ b }}.",
    "answer": "a + b",
}


def checked(question, *options, status):
    return run("check", write_bank(Path(), question), "--draws", 40, *options, status=status).stderr


def findings(report):
    return [finding for finding in report.split("\n\n") if finding]


def error(question, *options):
    """The one error that the question has."""
    [found] = [one for one in findings(checked(question, *options, status=1)) if one.startswith("Error: ")]
    return found


def warning(question, *options):
    """The one warning that the question has."""
    [found] = findings(checked(question, *options, status=0))
    assert found.startswith("Warning: ")
    return found


def passes(question, *options):
    return checked(question, "--strict", *options, status=0) == ""


def commands(finding):
    """The arguments of each command that a finding offers."""
    return [shlex.split(line)[2:] for line in finding.splitlines() if line.startswith("  See: quizgen ")]
