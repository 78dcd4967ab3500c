"""A sample of the trials that benchmarks/crashes.py runs in full."""

import os
from itertools import count
from pathlib import Path

import pytest

from tests.crashes.jobs import EXAM, JOBS, Job
from tests.crashes.processes import disk_full_from, killed_at, overtaken_at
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


def killed_before(event, name):
    kill = killed_at(0)
    return lambda kind, path: (kind == event and name in path) and kill(kind, path)


@pytest.mark.parametrize("disturbance", [killed_at, disk_full_from])
@pytest.mark.parametrize("name", JOBS)
def test_running_again_finishes_the_job(name, disturbance, tmp_path):
    trials = Trials(JOBS[name], tmp_path)
    for step in count(2, 2 if name == "take" else 19):
        with trials.fresh():
            ended = trials.job.start(disturbance(step)).wait()
            if ended.status == 0:
                break
            trials.check(ended)
    assert step > 2


def test_a_sheet_that_was_copied_but_not_yet_recorded_is_not_set_aside(tmp_path):
    trials = Trials(JOBS["grade-sheet"], tmp_path)
    with trials.fresh():
        ended = trials.job.start(killed_before("os.rename", "received.json")).wait()
        assert ended.status < 0
        trials.check(ended)


def test_grade_says_when_a_rekey_was_cut_short():
    job = JOBS["rekey"]
    job.prepare()
    assert job.start(killed_before("os.rename", "exam/instructor/.papers.jsonl")).wait().status < 0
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
