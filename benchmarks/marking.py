"""What it costs to save a written mark in `quizgen mark` and show the next answer. Exits 1 if too much.

    python -m benchmarks.marking

With 1,000 students that may be a twentieth of one whole `grade`, and twice what it is with 100.
"""

import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.speed import EXAM, QUIZGEN, SEED, measure
from quizgen.classfiles.answer_files import answer_file_text
from quizgen.exam.folder import ExamFolder
from quizgen.workflows.demo_class import simulate
from tests.desk.serving import served

ESSAY = """title: Essay
questions: [{id: essay, type: written, points: 3, text: Why does a base rate matter?, solution: A rubric.}]"""
TIMED = 50  # the last of the marks, so that the journal is at its longest


def graded_class(students):
    """Its folder, and the cost of grading it."""
    Path("essay.yaml").write_text(ESSAY, encoding="utf-8")
    exam = EXAM.read_text(encoding="utf-8").replace("banks: [", f"banks: [{Path.cwd() / 'essay.yaml'}, ")
    exam = exam.replace("randomised.yaml", str(EXAM.with_name("randomised.yaml")))
    Path("exam.yaml").write_text(f"{exam.rstrip()}\n  - essay\n", encoding="utf-8")
    Path("roster.csv").write_text("id\n" + "".join(f"s{n}\n" for n in range(students)), encoding="utf-8")
    folder = ExamFolder(Path(f"class-{students}"))
    options = "--roster", "roster.csv", "--seed", SEED, "--format", "quiz", "--out", folder.root
    measure(QUIZGEN, "generate", "exam.yaml", *options)
    folder.submissions.mkdir(exist_ok=True)
    for paper in folder.read_papers():
        (folder.submissions / f"{paper.name}.yaml").write_text(answer_file_text(simulate(paper)), "utf-8")
    measure(QUIZGEN, "grade", folder.root)
    return folder.root, measure(QUIZGEN, "grade", folder.root).wall


def seconds_per_mark(folder):
    """Every essay is marked, over HTTP. The benchmark's own reading of a page is not counted."""
    with served(folder) as server:
        page, times = server.page().follow("essay").save(new_text="No prior", new_points=-1), []
        while page.html.select("#mark"):
            form, start = page.form(remark=page.remark("No prior")), time.perf_counter()
            following = server.request(*form).location
            server.request(following)
            times.append(time.perf_counter() - start)
            page = server.page(following)
    return median(times[-TIMED:])


def main():
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        (small, _), (large, grade) = graded_class(100), graded_class(1000)
        few, many = seconds_per_mark(small), seconds_per_mark(large)
    print(
        f"A mark and the next answer: {1000 * few:.1f} ms with 100 students, {1000 * many:.1f} ms with 1,000"
    )
    print(f"That is {many / few:.2f} times as much, and 1/{grade / many:.0f} of a grade ({grade:.1f} s)")
    return many > 2 * few or many > grade / 20


if __name__ == "__main__":
    sys.exit(main())
