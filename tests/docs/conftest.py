"""A made-up course with every file that the manual's examples name."""

import shutil
import zipfile
from contextlib import chdir
from importlib.resources import files
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from tests.docs.manual import TUTORIAL, blocks
from tests.support import run, write, write_bank

STUDENTS = ("00246", "s07", "s08", "s09", "s10")


def write_questions():
    write(Path("week3.yaml"), blocks(TUTORIAL, "yaml")[0])
    parts = [{"text": "Find it.", "answer": answer, "as": "probability"} for answer in ("1/6", "4/7")]
    choices = [{"text": f"Choice {letter}", "correct": letter in "BD"} for letter in "ABCD"]
    write_bank(
        Path(),
        {"id": "car-rattle", "choices": choices[:3], "order": "fixed"},
        {"id": "libraries", "parts": parts},
        {"id": "ticks", "type": "multiple", "choices": choices, "order": "fixed"},
        name="midterm.yaml",
    )
    write_bank(Path(), {"id": "werkstatt", "answer": "1/4"}, name="fragen.yaml")


def write_class_files():
    for name, listed in {"class.csv": STUDENTS, "absent.csv": ["s07"]}.items():
        rows = "".join(f"{one},Made Up {one},{one}@example.edu\n" for one in listed)
        write(Path(name), "student,name,email\n" + rows)
    rows = "".join(f'"Up {one}, Made",{n},{one},{one},A\n' for n, one in enumerate(STUDENTS, 9001))
    for name in ("canvas-gradebook.csv", "export.csv"):
        write(Path(name), "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n" + rows)
    write(Path("handed-in/s07.yaml"), "student: s07\nanswers: {1: B}\n")
    write(Path("sheet.csv"), "student,1,2a,2b,3\ns08,B,1/6,4/7,BD\n")
    workbook = openpyxl.Workbook()
    for row in (("student", "1", "2a", "2b", "3"), ("s09", "A", "1/6", "4/7", "B")):
        workbook.active.append(row)
    workbook.save("sheet.xlsx")
    Path("photos").mkdir()
    for name in "scans.pdf", "photos/1.jpg":
        Image.new("L", (600, 850), 255).save(name)
    with zipfile.ZipFile("submissions.zip", "w") as archive:
        archive.writestr("s10.yaml", "student: s10\nanswers: {1: C}\n")


@pytest.fixture(scope="session")
def prepared_course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    with chdir(folder):
        write_questions()
        write_class_files()
        for out, more in {"midterm": (), "shared": ("--copies", 3)}.items():
            options = ("--roster", "class.csv", "--format", "quiz", "--out", f"output/{out}", *more)
            run("generate", "midterm.yaml", *options)
        run("grade", "output/midterm", "sheet.csv")
        shutil.copytree("output/midterm", "from-tess/midterm")
        for marker in ("anns", "bobs"):
            write(Path(f"{marker}-marks.csv"), "student,number,points\n")
        shutil.copy("output/midterm/students/00246.quiz", ".")
        shutil.copy("output/shared/students/3.quiz", ".")
        # Any font will do: the course has no character that needs it.
        shutil.copy(files("ziamath") / "fonts" / "STIXTwoMath-Regular.ttf", "NotoSansCJK-Regular.ttc")
    return folder


@pytest.fixture
def course(prepared_course, tmp_path):
    shutil.copytree(prepared_course, tmp_path, dirs_exist_ok=True)
