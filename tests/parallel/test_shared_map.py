"""Work that is shared among processes."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import count, islice
from multiprocessing import active_children
from multiprocessing.context import SpawnProcess
from pathlib import Path

import pytest

from quizgen import parallel
from quizgen.errors import Place, QuizgenError
from quizgen.parallel import allowed_jobs, shared_map
from tests.support import EXAMPLES, content, run, write, write_bank

EXAM = EXAMPLES / "midterm.yaml"


@pytest.fixture
def workers(monkeypatch):
    """Makes any job worth sharing, and lists the processes that are started."""
    started, start = [], SpawnProcess.start
    monkeypatch.setattr(parallel, "SECONDS_WORTH_A_PROCESS", 1e-9)
    monkeypatch.setattr(SpawnProcess, "start", lambda process: (start(process), started.append(process)))
    return started


def with_process(item):
    return item, os.getpid()


def fail_at_five(item):
    if item == 5:
        raise QuizgenError("Five is wrong.", "Use six.", Place("bank.yaml", 12, "dice"))
    return item


def die_at_five(parent, item):
    if item == 5 and os.getpid() != parent:
        os._exit(1)
    return item


def test_an_endless_stream_is_worked_in_order_by_other_processes():
    source = count()
    with shared_map(with_process, source, 1000, 0.02, 2) as results:
        items, processes = zip(*islice(results, 100), strict=True)
    assert items == tuple(range(100))
    assert os.getpid() not in processes
    assert len(set(processes)) <= 2
    assert next(source) < 150
    assert not active_children()


@pytest.mark.parametrize(("seconds_each", "jobs"), [(0.01, 8), (10, 1)])
def test_a_small_or_limited_job_stays_in_this_process(seconds_each, jobs):
    with shared_map(with_process, range(20), 20, seconds_each, jobs) as results:
        assert {process for _, process in results} == {os.getpid()}


def test_an_error_arrives_whole_and_after_the_results_before_it():
    seen = []
    with pytest.raises(QuizgenError) as raised, shared_map(fail_at_five, range(9), 9, 1, 2) as results:
        seen.extend(results)
    assert str(raised.value) == "bank.yaml:12 (question dice): Five is wrong.\n  Fix: Use six."
    assert seen == [0, 1, 2, 3, 4]
    assert not active_children()


def test_a_worker_that_dies_loses_nothing():
    with shared_map(partial(die_at_five, os.getpid()), range(30), 30, 1, 2) as results:
        assert list(results) == list(range(30))


def test_the_work_is_done_where_no_process_can_start(monkeypatch):
    def refuse(_process):
        raise BlockingIOError

    monkeypatch.setattr(SpawnProcess, "start", refuse)
    with shared_map(str, range(3), 3, 10, 2) as results:
        assert list(results) == ["0", "1", "2"]


def test_the_work_is_done_where_there_are_no_pools(monkeypatch):
    def refuse(*_):
        raise NotImplementedError

    monkeypatch.setattr(parallel, "ProcessPoolExecutor", refuse)
    with shared_map(str, range(3), 3, 10, 2) as results:
        assert list(results) == ["0", "1", "2"]


def test_the_number_of_jobs_can_be_set(monkeypatch):
    monkeypatch.setenv("QUIZGEN_JOBS", " 3 ")
    assert allowed_jobs() == 3
    for wrong in ("0", "-1", "two", "1.5"):
        monkeypatch.setenv("QUIZGEN_JOBS", wrong)
        assert "Set it to a number" in run("generate", EXAM, status=1).stderr


def files_in(folder):
    # key.json holds the time of issue.
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != "key.json")
    return {path.relative_to(folder): content(path) for path in paths}


@pytest.mark.parametrize(
    "command",
    [
        ("generate", EXAM, "--copies", 4, "--seed", "s", "--format", "quiz,md,html,pdf"),
        ("export", EXAM, "--to", "canvas", "--variants", 4, "--seed", "s"),
        ("check", EXAM, "--draws", 3),
    ],
    ids=lambda command: command[0],
)
def test_two_processes_give_what_one_does(command, workers, tmp_path, monkeypatch):
    outcomes = []
    for jobs in ("1", "2"):
        assert not workers
        (folder := tmp_path / jobs).mkdir()
        monkeypatch.chdir(folder)
        monkeypatch.setenv("QUIZGEN_JOBS", jobs)
        outcomes.append((run(*command).output, files_in(folder)))
        # From here on, only another process can do the work.
        issuing = "exam.issuing.papers.draw_paper", "exam.issuing.handouts._student_paper"
        # `finish` goes last, or a module that is imported here would keep the None.
        for name in (*issuing, "checking.question.Sample", "drawing.variants.finish"):
            monkeypatch.setattr(f"quizgen.{name}", None)
    assert workers
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize("command", [("generate", "--copies", 4), ("export", "--to", "moodle")])
def test_a_fault_in_a_bank_is_told_alike(command, workers, tmp_path, monkeypatch):
    question = {"answer": "1 / (2 - 2)"}
    bank = write_bank(tmp_path, question, question)
    messages = []
    for jobs in ("1", "2"):
        monkeypatch.setenv("QUIZGEN_JOBS", jobs)
        messages.append(run(command[0], bank, *command[1:], "--seed", "s", status=1).stderr)
    assert workers
    assert messages[0] == messages[1]
    assert "(question q1)" in messages[1]


def test_a_script_needs_no_main_guard(tmp_path):
    text = f"""
        from quizgen import parallel
        from quizgen.workflows.generate import generate
        parallel.SECONDS_WORTH_A_PROCESS = 1e-9
        print("started")
        print(generate({str(EXAM)!r}, copies=3, formats=["quiz"]).new_papers)
        """
    done = subprocess.run([sys.executable, write(tmp_path / "script.py", text)], capture_output=True)
    assert (done.stdout.split(), done.stderr) == ([b"started", b"3"], b"")


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", ["ctrl-c", "kill"])
def test_busy_workers_stop_quietly_with_their_parent(stop, tmp_path):
    text = """
        import pathlib, signal, time
        from quizgen.parallel import shared_map

        def spin(name):
            pathlib.Path(name).touch()
            end = time.time() + 100
            while time.time() < end:
                pass

        if __name__ == "__main__":
            signal.signal(signal.SIGINT, signal.default_int_handler)
            try:
                with shared_map(spin, ["a.busy", "b.busy", "c", "d", "e"], 3, 100, 3) as results:
                    list(results)
            except KeyboardInterrupt:
                print("stopped")
        """
    script, pipe = write(tmp_path / "script.py", text), subprocess.PIPE
    parent = subprocess.Popen([sys.executable, script], stdout=pipe, stderr=pipe, start_new_session=True)
    while len(list(Path().glob("*.busy"))) < 2:
        assert parent.poll() is None
        time.sleep(0.02)
    if stop == "kill":
        parent.kill()
    else:
        os.killpg(parent.pid, signal.SIGINT)
    # The workers hold these pipes too, so they close only when the last has gone.
    output, errors = parent.communicate(timeout=30)
    if stop == "kill":  # Python reports the semaphores that it clears away
        assert all(b"resource_tracker" in line for line in errors.splitlines())
    else:
        assert (output, errors) == (b"stopped\n", b"")
