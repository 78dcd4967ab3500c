"""The speed targets of docs/performance.md, as ratios measured in one run. Exits 1 if one is missed.

    pip install '.[benchmark]'
    python benchmarks/speed.py [canvas] [pdf] [grade] [help] [take] [scale] [send]

It needs Linux or macOS, which report the CPU time of a command together with its child processes.
"""

import compileall
import os
import pty
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

import quizgen
from quizgen.classfiles.answer_files import answer_file_text
from quizgen.exam.folder import ExamFolder
from quizgen.workflows.demo_class import simulate

EXAM = Path(__file__).resolve().with_name("midterm.yaml")
QUIZGEN, TEXT2QTI = (Path(sys.executable).with_name(name) for name in ("quizgen", "text2qti"))
SEED = "the benchmark's made-up class"
STUDENTS, QUESTIONS = 300, 10
MAX_MB = 500
ROUNDS = 3  # of a job whose margin is within the noise of one run
SHORT_RUNS = 21  # of a command that takes a fraction of a second; the median counts
SAMPLE_SECONDS = 0.02


class Cost(NamedTuple):
    cpu: float
    wall: float
    mb: float = 0

    def then(self, other: "Cost") -> "Cost":
        return Cost(self.cpu + other.cpu, self.wall + other.wall, max(self.mb, other.mb))


class Row(NamedTuple):
    job: str
    cost: Cost
    base: Cost
    most: float | None  # times the base; None for a figure that has no target
    most_mb: float = float("inf")

    @property
    def holds(self) -> bool:
        return self.most is None or (
            self.cost.cpu <= self.most * self.base.cpu and self.cost.mb < self.most_mb
        )


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def tree_mb(process: psutil.Process) -> float:
    """Resident memory, summed. Pages that processes share count for each of them."""
    with suppress(psutil.Error):
        return sum(one.memory_info().rss for one in [process, *process.children(recursive=True)]) / 1e6
    return 0


def measure(*command: object) -> Cost:
    cpu, start, peak = children_cpu(), time.perf_counter(), 0.0
    with psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, tree_mb(process))
            time.sleep(SAMPLE_SECONDS)
    if process.returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return Cost(children_cpu() - cpu, time.perf_counter() - start, peak)


def until_shown(text: bytes, *command: object) -> Cost:
    """Run a command in a terminal, and stop it as soon as it shows the text."""
    cpu, start, shown = children_cpu(), time.perf_counter(), b""
    ours, theirs = pty.openpty()
    with subprocess.Popen(list(map(str, command)), stdin=theirs, stdout=theirs) as process:
        os.close(theirs)
        while text not in shown:
            shown += os.read(ours, 65536) or sys.exit(f"{command} never showed {text!r}")
        process.kill()
    os.close(ours)
    return Cost(children_cpu() - cpu, time.perf_counter() - start)


def start_up(job: str, most: float, run) -> Row:
    """Runs alternate with those of the base, so that both meet the same load."""
    pairs = [(run(), measure(sys.executable, "-c", "import click, yaml")) for _ in range(SHORT_RUNS)]
    cost, base = (Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*pairs, strict=True))
    return Row(job, cost, base, most)


def text2qti() -> Cost:
    """Ready-made questions, alternately typed and multiple-choice. They have no formulas to convert."""
    random, lines = Random(SEED), ["Quiz title: Midterm", ""]
    for number in range(1, STUDENTS * QUESTIONS + 1):
        rate, hit, alarm = random.randint(1, 30), random.randint(70, 99), random.randint(2, 20)
        answer = rate * hit / (rate * hit + (100 - rate) * alarm)
        lines += [
            f"{number}. In batch {number}, {rate}% of parts are faulty. A test flags {hit}% of faulty parts "
            f"and {alarm}% of sound ones. What is the probability that a flagged part is faulty?",
            f"... By Bayes' theorem it is {rate * hit} / {rate * hit + (100 - rate) * alarm} = {answer:.3f}.",
        ]
        if number % 2:
            lines += [f"= {answer:.3f} +- 0.001", ""]
        else:
            lines += [f"*a) {answer:.3f}", f"b) {hit / 100:.2f}", f"c) {rate}%", f"d) {alarm} in 100", ""]
    Path("peer.txt").write_text("\n".join(lines), encoding="utf-8")
    return measure(TEXT2QTI, "peer.txt")


def generate(students: int, out: str, *options: str) -> Cost:
    rows = (f"s{number:05},Made-up Student {number}\n" for number in range(1, students + 1))
    Path("roster.csv").write_text("id,name\n" + "".join(rows), encoding="utf-8")
    return measure(
        QUIZGEN, "generate", EXAM, "--roster", "roster.csv", "--seed", SEED, "--out", out, *options
    )


@cache
def cycle(students: int) -> tuple[Cost, Cost]:
    """Generating and then grading. The answers are the demo's: a mix of right, mistaken and blank."""
    out, answers = f"class-{students}", Path(f"answers-{students}")
    generated = generate(students, out, "--format", "quiz")
    answers.mkdir()
    for paper in ExamFolder(Path(out)).read_papers():
        (answers / f"{paper.name}.yaml").write_text(answer_file_text(simulate(paper)), encoding="utf-8")
    return generated, measure(QUIZGEN, "grade", out, answers)


def beside_peer(job: str, most: float | None, run: Callable[[int], Cost], rounds: int = ROUNDS) -> Row:
    """The job and the peer take turns, and the quickest of each counts: noise only ever adds time."""
    costs, bases = zip(*((run(number), text2qti()) for number in range(rounds)), strict=True)
    return Row(job, min(costs), min(bases), most)


def canvas_rows() -> Iterator[Row]:
    command = QUIZGEN, "export", EXAM, "--to", "canvas", "--variants", STUDENTS, "--seed", SEED
    yield beside_peer("Draw, solve and export 300 x 10 to Canvas", 2, lambda _: measure(*command), 5)


def pdf_rows() -> Iterator[Row]:
    yield beside_peer("300 PDF papers with key and print file", 6, lambda n: generate(STUDENTS, f"pdf-{n}"))
    yield beside_peer(
        "The same with --solutions pdf", None, lambda _: generate(STUDENTS, "all", "--solutions", "pdf"), 1
    )


def grade_rows() -> Iterator[Row]:
    yield beside_peer("Grade 300, with feedback and report", 2, lambda _: cycle(STUDENTS)[1], 1)


def help_rows() -> Iterator[Row]:
    yield start_up("quizgen --help", 2, lambda: measure(QUIZGEN, "--help"))


def take_rows() -> Iterator[Row]:
    generate(1, "one", "--format", "quiz")
    command = QUIZGEN, "take", "one/students/s00001.quiz"
    yield start_up("take, to its first question", 4, lambda: until_shown(b"Answer 1", *command))


def scale_rows() -> Iterator[Row]:
    small, large = (Cost.then(*cycle(students)) for students in (STUDENTS, 10 * STUDENTS))
    yield Row(f"Generate and grade 3,000, under {MAX_MB} MB", large, small, 11, MAX_MB)


def send_and_term(students: int) -> tuple[Cost, Cost]:
    """Feedback goes in a zip for Moodle, so that no server's time is counted."""
    cycle(students)
    rows = (f"Participant {number},s{number:05}\n" for number in range(1, students + 1))
    Path("Grades.csv").write_text("Identifier,ID number\n" + "".join(rows), encoding="utf-8")
    folder, way = f"class-{students}", ("--via", "moodle", "--participants", "Grades.csv", "--yes")
    return measure(QUIZGEN, "send", folder, "feedback", *way), measure(QUIZGEN, "term", folder)


def send_rows() -> Iterator[Row]:
    jobs = "Send feedback to 1,000, against 100", "Sum up a term of 1,000, against 100"
    for job, small, large in zip(jobs, send_and_term(100), send_and_term(1000), strict=True):
        yield Row(job, large, small, 11, MAX_MB)


JOBS = {
    "canvas": canvas_rows,
    "pdf": pdf_rows,
    "grade": grade_rows,
    "help": help_rows,
    "take": take_rows,
    "scale": scale_rows,
    "send": send_rows,
}


def line(row: Row) -> str:
    cost, memory = row.cost, f"{row.cost.mb:.0f}" if row.cost.mb else ""
    verdict = "" if row.most is None else f"{row.most} | {'yes' if row.holds else 'NO'}"
    figures = f"{cost.cpu:.3g} | {row.base.cpu:.3g} | {cost.cpu / row.base.cpu:.2f}"
    return f"| {row.job} | {cost.wall:.3g} | {memory} | {figures} | {verdict or '|'} |"


def main(names: list[str]) -> int:
    if not set(names) <= JOBS.keys():
        sys.exit(f"Choose from: {' '.join(JOBS)}")
    print("| Job | Wall s | Peak MB | CPU s | Base CPU s | Ratio | At most | Holds |\n" + "|---" * 8 + "|")
    compileall.compile_dir(Path(quizgen.__file__).parent, quiet=1)  # as pip does for the peer
    missed = False
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in names or JOBS:
            for row in JOBS[name]():
                print(line(row), flush=True)
                missed |= not row.holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
