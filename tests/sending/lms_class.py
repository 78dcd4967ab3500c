"""A made-up class whose papers and feedback go to an LMS."""

from pathlib import Path

from tests.support import run, write, write_bank

OUT = Path("output/bank")
ROSTER = """
    student,name,email
    0012345,Ann Made,ann@example.edu
    s2,Bo_7_assignsubmission_file Up,bo@example.edu
    s3,Zoë O'Sample,zoe@example.edu
"""
IDS = ("0012345", "s2", "s3")


def issue(roster=ROSTER, *options):
    question = {"events": {"a": "wins"}, "given": {"P(a)": "75%"}, "answer": "P(not a)", "points": 3}
    question |= {"type": "number", "text": "The chance of winning is 75%. What is that of losing?"}
    bank = write_bank(Path(), question)
    run("generate", bank, "--roster", write(Path("roster.csv"), roster), "--format=quiz", *options)


def paper(student, suffix="quiz"):
    return f"{student}.{suffix}", (OUT / "students" / f"{student}.{suffix}").read_bytes()


def grade(*corrections):
    """The first student is right, the second is wrong, and the third is absent."""
    for student, answer in zip(IDS, ("0.25", "0.9"), strict=False):
        write(OUT / "submissions" / f"{student}.yaml", f"student: '{student}'\nanswers:\n  1: {answer}\n")
    if corrections:
        write(OUT / "corrections.yaml", "\n".join(corrections))
    run("grade", OUT)
