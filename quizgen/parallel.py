"""Sharing a long job among processes, with the results and errors that one process would give."""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from quizgen.errors import QuizgenError

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

Item = TypeVar("Item")
Result = TypeVar("Result")

SECONDS_WORTH_A_PROCESS = 2.5  # starting one, and warming its caches, takes up to half of that
_SECONDS_A_BATCH = 0.1
_BATCHES_EACH = 2  # one in hand and one waiting, so that a worker is never idle
_MOST_HELD = 8  # batches for each worker, finished or not
_SECONDS_TO_STOP = 5
_MOST_JOBS_UNASKED = 8  # each takes memory, and one process has to store what they all make


def allowed_jobs() -> int:
    """How many processes a command may share its work among."""
    if not (asked := os.environ.get("QUIZGEN_JOBS", "").strip()):
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, _MOST_JOBS_UNASKED)
    if not (asked.isdecimal() and len(asked) <= 4 and int(asked) > 0):
        raise QuizgenError(f"QUIZGEN_JOBS is '{asked}'.", "Set it to a number of processes, such as 1.")
    return int(asked)


@contextmanager
def shared_map(
    work: Callable[[Item], Result], items: Iterable[Item], count: int, seconds_each: float, jobs: int
) -> Iterator[Iterator[Result]]:
    """Like `map`, in up to `jobs` processes. `count` and `seconds_each` are estimates that size the job.

    `work` must pickle and must write nothing, because whatever a worker fails at is done again here. So an
    error is raised just as in one process, and a worker that dies or never starts costs only time.
    """
    wanted = min(jobs, count, int(count * seconds_each / SECONDS_WORTH_A_PROCESS))
    with ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor(max(wanted, 1)))
        workers: list[Connection] = []
        with suppress(OSError):  # this system allows no more processes
            for _ in range(wanted - 1):  # this process is one of them
                workers.append(_start_worker(stack))
        size = max(1, round(_SECONDS_A_BATCH / seconds_each))
        yield _results(work, iter(items), size, workers, threads) if workers else map(work, items)


def _results(
    work: Callable[[Item], Result],
    items: Iterator[Item],
    size: int,
    workers: list[Connection],
    threads: ThreadPoolExecutor,
) -> Iterator[Result]:
    """Only a few batches are under way at once, so that a large class never sits in memory."""
    # Each worker is sent the work once, with its first batch.
    idle: SimpleQueue[tuple[Connection, object]] = SimpleQueue()
    for worker in workers:
        idle.put((worker, work))

    def delegate(batch: list[Item]) -> Any:
        worker, unsent = idle.get()
        try:
            worker.send((unsent, batch))
            return worker.recv()
        finally:
            idle.put((worker, None))

    under_way: deque[tuple[list[Item], Future[list[Result]]]] = deque()
    while True:
        idle_here = not under_way or not under_way[0][1].done()
        if idle_here and len(under_way) < _MOST_HELD * len(workers) and (batch := list(islice(items, size))):
            workers_busy = sum(not future.done() for _, future in under_way) >= _BATCHES_EACH * len(workers)
            under_way.append(
                (batch, _done_here(work, batch) if workers_busy else threads.submit(delegate, batch))
            )
        elif under_way:
            batch, future = under_way.popleft()
            yield from map(work, batch) if future.exception() else future.result()
        else:
            return


def _done_here(work: Callable[[Item], Result], batch: list[Item]) -> Future[list[Result]]:
    """An error waits for its batch's turn, so that the first in order is the one raised."""
    future: Future[list[Result]] = Future()
    try:
        future.set_result(list(map(work, batch)))
    except Exception as error:
        future.set_exception(error)
    return future


def _start_worker(stack: ExitStack) -> Connection:
    # Spawned, as every system can: a forked worker would also inherit the folder's lock.
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, gc.get_threshold()), daemon=True)
    with theirs, _ctrl_c_held():
        process.start()
        stack.callback(_stop, process)
    return ours


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker inherits the hold, so Ctrl-C draws no traceback from it while it starts."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # or starting it would lift the hold
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _stop(process: BaseProcess) -> None:
    process.terminate()
    process.join(_SECONDS_TO_STOP)
    process.kill()


def _serve(parent: Connection, gc_threshold: tuple[int, int, int]) -> None:
    gc.set_threshold(*gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that temporary files are removed
    try:
        Thread(target=_stop_with_parent, daemon=True).start()
        with suppress(Exception):  # the parent meets the same error when it does the batch itself
            work, batch = parent.recv()
            while True:
                parent.send(list(map(work, batch)))
                _, batch = parent.recv()
    finally:
        signal.signal(signal.SIGTERM, lambda *_: None)


def _stop_with_parent() -> None:
    parent = parent_process()
    assert parent is not None
    parent.join()
    signal.raise_signal(signal.SIGTERM)
