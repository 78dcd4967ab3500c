"""Made-up classes of any size, with their Moodle files and terms. They are issued from bank.yaml."""

import shutil
from pathlib import Path

from tests.limits.inputs import bank, many, table, zipped
from tests.support import run


def worksheet(count, row="Participant {0},Made Up {0},s{0}@example.edu"):
    return "\n".join(["Identifier,Full name,Email address", *many(row, count)])


def class_list(count, row="s{0},Made Up {0},s{0}@example.edu"):
    return "\n".join(["student,name,email", *many(row, count)])


def download(count, folder="Made Up {0}_{0}", work="student: s{0}"):
    names = many(f"{folder}_assignsubmission_file_/a.yaml", count)
    return zipped(zip(names, many(work, count), strict=True))


def graded(students, folder="exam", prefix="s", exam="bank.yaml"):
    """Returns the class's worksheet."""
    Path("class.csv").write_text(
        class_list(students, f"{prefix}{{0}},Made Up {{0}},{prefix}{{0}}@example.edu"), encoding="utf-8"
    )
    Path("sheet.csv").write_text(table("student,1", students).replace("\ns", f"\n{prefix}"), encoding="utf-8")
    run("generate", exam, "--format", "quiz", "--roster", "class.csv", "--out", folder)
    run("grade", folder, "sheet.csv")
    return worksheet(students)


def exams(count, students, prefix="s"):
    """Returns their folders' names."""
    for number in range(count):
        Path(exam := f"e{number}.yaml").write_text(bank({"text": f"Double {{{{ n }}}}, {number}."}), "utf-8")
        graded(students, f"e{number}", prefix.format(number), exam)
    return " ".join(many("e{}", count))


def copies(count):
    graded(3)
    return " ".join(str(shutil.copytree("exam", name)) for name in many("e{}", count))


def empty_folders(count):
    for name in many("e{}", count):
        Path(name).mkdir()
    return " ".join([exams(1, 3), *many("e{}", count)])


def in_the_terms_place(size):
    Path("output/term").mkdir(parents=True)
    with Path("output/term/term.html").open("wb") as file:
        file.truncate(size)
    return exams(1, 3)
