"""Taking a folder for an exam."""

from contextlib import ExitStack

from quizgen.errors import Place, QuizgenError
from quizgen.exam.folder import ExamFolder
from quizgen.files import write_file


def holds_an_exam(folder: ExamFolder) -> bool:
    has_files = any(folder.students.glob("*")) or any(folder.submissions.glob("*"))
    return has_files or folder.key_file.exists() or folder.key_table.exists()


def claim(folder: ExamFolder, stack: ExitStack) -> None:
    """Make the folder if need be, and hold its lock until the stack closes."""
    folder.root.mkdir(parents=True, exist_ok=True)
    stack.enter_context(folder.locked())
    if holds_an_exam(folder):
        raise QuizgenError(
            "Another quizgen issued papers in this folder just now.",
            "Run the command again to add to them.",
            Place(str(folder.root)),
        )


def keep_out_of_git(folder: ExamFolder) -> None:
    path = folder.root / ".gitignore"
    if not path.exists():
        write_file(path, "# Keys and students' data don't belong in version control.\n*\n")
        return
    # Someone's own rules are here, for a folder that holds more than the exam.
    rules = path.read_bytes()
    private = b"/students/\n/instructor/\n/submissions/\n/results/\n/corrections.yaml\n/marks.csv\n/.lock\n"
    if b"*" not in rules.splitlines() and private not in rules:
        write_file(path, rules + b"\n" + private)
