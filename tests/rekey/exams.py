"""An issued exam whose bank is then corrected."""

from quizgen.exam.folder import ExamFolder
from quizgen.records.document import plain_text
from tests.support import read_csv, run, write_bank


class Exam:
    def __init__(self, root, question, copies=6, formats="quiz"):
        self.root, self.out = root, root / "out"
        self.bank = write_bank(root, question)
        run("generate", self.bank, "--copies", copies, "--seed", "1", "--format", formats, "--out", self.out)

    def rekey(self, question, *arguments, status=0):
        write_bank(self.root, question)
        return run("rekey", self.out, *arguments, status=status).output

    def variants(self):
        return [paper.variants[0] for paper in ExamFolder(self.out).read_papers()]

    def answers(self):
        return [row["answer"] for row in read_csv(self.out / "instructor/key.csv")]


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and "backups" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in paths if path.name != ".lock"}


def choices(*texts, right):
    return {"choices": [{"text": text, "correct": str(text in right).lower()} for text in texts]}


def right_texts(variant):
    [part] = variant.parts
    return [
        plain_text(text) for text, key in zip(part.prompt.choices, part.choices, strict=True) if key.correct
    ]
