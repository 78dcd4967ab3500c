"""The whole cycle on a made-up class: issue papers, simulate the answers, and grade them."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from quizgen.authoring.exam import load_exam
from quizgen.classfiles.answer_files import answer_file_text
from quizgen.classfiles.rosters import read_roster
from quizgen.classfiles.tables import TableOptions
from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder, file_stem
from quizgen.files import write_file
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.marks import Submission
from quizgen.records.paper import LETTERS
from quizgen.records.variant import Part, scaled_text
from quizgen.workflows.generate import Generated, generate
from quizgen.workflows.grade import GradeSummary, grade

EXAM, BANK, ROSTER = "demo-exam.yaml", "demo-bank.yaml", "demo-roster.csv"
READER = "you"  # the student whose paper is left for the user to take

# It also tells the demo's own folder from a real exam's.
_SEED = "the quizgen demo, for a made-up class"
_BLANK_RATE = 0.1


@dataclass(frozen=True)
class Demo:
    generated: Generated
    graded: GradeSummary


def demo(out: Path) -> Demo:
    """Files that are there already are used as they are, so the user's edits take effect."""
    folder = ExamFolder(out)
    earlier = _earlier_demo(folder)
    for name in (EXAM, BANK, ROSTER):
        if not (out / name).exists():
            write_file(out / name, (Path(__file__).with_name("demo_files") / name).read_bytes())
    exam = str(out / EXAM)
    generated = generate(
        exam,
        out,
        roster=read_roster(out / ROSTER, TableOptions()),
        seed=_SEED,
        formats=("quiz", "md", "pdf"),
        force=earlier is not None and earlier.fingerprint != load_exam(exam).fingerprint,
    )
    for paper in folder.read_papers():
        path = folder.submissions / f"{file_stem(paper.name)}.yaml"
        if paper.name != READER and not path.exists():
            write_file(path, "# Made up: simulated by the demo.\n" + answer_file_text(simulate(paper)))
    return Demo(generated, grade(out))


def _earlier_demo(folder: ExamFolder) -> Key | None:
    key = folder.read_key() if folder.key_file.exists() else None
    written = (folder.students, folder.submissions, folder.results)
    if key.secret != _SEED if key else any(any(path.glob("*")) for path in written):
        raise QuizgenError(
            "This folder holds papers, submissions or results that are not the demo's.",
            "Give the demo a folder of its own with --out.",
            Place(str(folder.root)),
        )
    return key


def simulate(paper: IssuedPaper) -> Submission:
    random = Random(f"{_SEED}/{paper.name}")
    skill = random.uniform(0.2, 1)
    answers = {number: _response(part, skill, random) for number, _, part in paper.numbered()}
    return Submission("", paper.name, answers, code=paper.code)


def _response(part: Part, skill: float, random: Random) -> str:
    """Right with probability `skill`, if it is not left blank. Otherwise a mistake that students make."""
    if random.random() < _BLANK_RATE:
        return ""
    if part.prompt.type == "written":
        return "A made-up answer, to be marked by hand."
    wrong = [LETTERS[index] for index, choice in enumerate(part.choices) if not choice.correct]
    if part.number and not part.choices:
        wrong = [scaled_text(m.value, part.prompt.scale, part.number.places) for m in part.number.mistakes]
    return random.choice(wrong) if wrong and random.random() > skill else part.answer_text()
