"""A sample of the trials that benchmarks/crashes.py runs in full."""

import os
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context
from pathlib import Path

import pytest

from tests.crashes.deliveries import cut_short
from tests.crashes.jobs import EXAM, JOBS, Job
from tests.crashes.processes import commit_torn, disk_full_from, killed_at, only, overtaken_at
from tests.crashes.trials import Trials
from tests.support import run, write

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]


@pytest.fixture(scope="module", autouse=True)
def warmed_up(tmp_path_factory):
    """A forked command is quick once this process has loaded what it needs."""
    folder = tmp_path_factory.mktemp("warm")
    run("generate", "bayes-rule", "--format", "quiz", "--out", folder)
    run("take", folder / "students/1.quiz", "--student", "x", "--out", folder / "x.yaml", input="1\n")
    run("grade", folder, folder / "x.yaml")


@pytest.mark.parametrize("disturbance", [killed_at, disk_full_from])
@pytest.mark.parametrize("name", JOBS)
def test_running_again_finishes_the_job(name, disturbance, tmp_path):
    trials = Trials(JOBS[name], tmp_path)
    for step in count(2, {"take": 2, "term": 3}.get(name, 19)):
        with trials.fresh():
            ended = trials.job.start(disturbance(step)).wait()
            if ended.status == 0:
                break
            trials.check(ended)
    assert step > 2


@pytest.mark.parametrize("disturbance", [killed_at, disk_full_from])
@pytest.mark.parametrize("name", ["grade-sheet", "grade-merge", "rekey-unread-marks"])
def test_a_run_that_stops_inside_a_transaction_is_finished(name, disturbance, tmp_path):
    trials = Trials(JOBS[name], tmp_path)
    for commits in count():
        with trials.fresh():
            ended = trials.job.start(only("COMMIT", "journal", disturbance(commits))).wait()
            if ended.status == 0:
                break
            trials.check(ended)
    assert commits > 1


@pytest.mark.parametrize(
    ("name", "mishaps"),
    [
        ("send-canvas", [("COMMIT", "sqlite", killed_at, 1)]),
        ("send-moodle", [("os.rename", "zip", killed_at, 0), ("COMMIT", "sqlite", disk_full_from, 1)]),
    ],
)
def test_a_delivery_that_is_cut_short_arrives_once(name, mishaps, tmp_path):
    # In a new process: this one may have typeset, and a fork would wait for Typst's threads for ever.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pool.submit(cut_short, name, mishaps, tmp_path).result()


@pytest.mark.parametrize("kills", [True, False])
def test_a_commit_that_is_half_written_is_rolled_back(kills, tmp_path):
    def prepare():
        JOBS["grade-new"].prepare()
        write(Path("sheet.csv"), f"student,1,2\nbo,0.25,{'So long. ' * 3000}\n")
        JOBS["grade-new"].finish()
        write(Path("cy.csv"), f"student,1,2\ncy,0.25,{'Longer. ' * 3000}\n")

    trials, journal = Trials(Job(prepare, "grade exam cy.csv"), tmp_path), EXAM / "instructor/journal.sqlite"
    with trials.fresh():
        before = journal.read_bytes()
        ended = trials.job.start(commit_torn(kills=kills)).wait()
        assert journal.read_bytes() != before if kills else "free space" in ended.output
        trials.check(ended)


def test_grade_says_when_a_rekey_was_cut_short():
    job = JOBS["rekey"]
    job.prepare()
    assert job.start(only("os.rename", "exam/instructor/.papers.jsonl", killed_at(0))).wait().status < 0
    assert "cut short" in run("grade", EXAM).output
    job.finish()
    assert "cut short" not in run("grade", EXAM).output


def test_a_second_run_is_refused_while_the_first_writes():
    job = JOBS["generate-late"]
    job.prepare()

    def rival():
        print(Job(None, "grade exam").start().wait())

    ended = job.start(overtaken_at(3, rival)).wait()
    assert ended.status == 0
    assert "status=1" in ended.output and "Another quizgen is working" in ended.output


@pytest.mark.parametrize("step", range(4))
def test_of_two_takes_at_once_neither_loses_an_answer_that_was_saved(step):
    job = JOBS["take"]._replace(typed="0.125\n")
    job.prepare()

    def rival():
        print(job._replace(typed="0.125\nFew are ill.\n").start().wait())

    assert "status=0" in job.start(overtaken_at(step, rival)).wait().output
    assert "Few are ill." in Path("ann.answers.yaml").read_text(encoding="utf-8")


def test_files_of_other_programs_are_not_cleared_away():
    job = JOBS["generate-late"]
    job.prepare()
    names = (".notes.txt.12.tmp", "students/.ann.answers.yaml.12.tmp", "submissions/.upload.tmp")
    others = [write(EXAM / name, "kept") for name in names]
    job.finish()
    assert all(path.exists() for path in others)
