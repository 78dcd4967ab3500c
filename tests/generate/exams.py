"""A small exam, and ways to look at its folder."""

from pathlib import Path

from tests.support import content, run, write, write_bank

OUT = Path("output/bank")
QUESTION = {
    "id": "hidden-id",
    "tags": ["hidden-tag"],
    "params": {
        "share": {"from": "5%", "to": "30%", "step": "1%"},
        "hit": {"from": "85%", "to": "99%", "step": "1%"},
    },
    "events": {"ill": "is ill", "positive": "tests positive"},
    "given": {"P(ill)": "share", "P(positive | ill)": "hit", "P(positive | not ill)": "8%"},
    "text": "Prevalence {{ share }}, sensitivity {{ hit }}, false positive rate 8%.",
    "answer": "P(ill | positive)",
}


def bank(**changes):
    return write_bank(Path(), {**QUESTION, **changes})


def roster_of(*ids):
    return write(Path("class.csv"), "student,name\n" + "".join(f'"{id}",Made Up\n' for id in ids))


def generate(*arguments, status=0):
    """Generate from the bank in the current folder, writing the usual one if there is none."""
    if not Path("bank.yaml").exists():
        bank()
    quiz_only = [] if "--format" in arguments else ["--format", "quiz"]
    return run("generate", "bank.yaml", *quiz_only, *arguments, status=status)


def snapshot(folder=OUT):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): content(path) for path in files}
