"""The whole cycle on a made-up class: issue papers, simulate the answers, and grade them."""

from dataclasses import dataclass
from pathlib import Path

from quizgen.authoring.exam import load_exam
from quizgen.classfiles.answer_files import answer_file_text
from quizgen.classfiles.rosters import read_roster
from quizgen.classfiles.tables import TableOptions
from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder, file_stem
from quizgen.files import write_file
from quizgen.records.key import Key
from quizgen.workflows.demo_class import MARKER, SEED, handed_in, mark_most_essays
from quizgen.workflows.generate import Generated, generate
from quizgen.workflows.grade import GradeSummary, grade
from quizgen.workflows.mark import open_for_marking

EXAM, BANK, ROSTER = "demo-exam.yaml", "demo-bank.yaml", "demo-roster.csv"
READER = "you"  # the student whose paper is left for the user to take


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
        seed=SEED,
        formats=("quiz", "md", "pdf"),
        force=earlier is not None and earlier.fingerprint != load_exam(exam).fingerprint,
    )
    for paper in folder.read_papers():
        for ending, work in handed_in(paper) if paper.name != READER else ():
            path = folder.submissions / f"{file_stem(paper.name)}{ending}.yaml"
            if not path.exists():
                write_file(path, "# Made up: simulated by the demo.\n" + answer_file_text(work))
    mark_most_essays(open_for_marking(out, MARKER)[0])
    return Demo(generated, grade(out))


def _earlier_demo(folder: ExamFolder) -> Key | None:
    """Its seed tells the demo's own folder from a real exam's."""
    key = folder.read_key() if folder.key_file.exists() else None
    written = (folder.students, folder.submissions, folder.results)
    if key.secret != SEED if key else any(any(path.glob("*")) for path in written):
        raise QuizgenError(
            "This folder holds papers, submissions or results that are not the demo's.",
            "Give the demo a folder of its own with --out.",
            Place(str(folder.root)),
        )
    return key
