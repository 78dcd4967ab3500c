"""Sharing a long job among processes, with the results and errors that one process would give."""

import os
import pickle
import signal
import sys
from _thread import interrupt_main
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from itertools import islice
from multiprocessing import get_context, parent_process
from multiprocessing.connection import wait
from threading import Event, Thread
from typing import Any, TypeVar

from quizgen.errors import QuizgenError

Item = TypeVar("Item")
Result = TypeVar("Result")

SECONDS_WORTH_A_PROCESS = 2.5  # starting one, and warming its caches, takes up to half of that
_SECONDS_A_BATCH = 0.1
_BATCHES_EACH = 4  # under way for each worker: none is idle, and a large class never sits in memory
_MAX_JOBS_UNASKED = 8  # each takes memory, and one process has to store what they all make
_MAX_WORKERS = 61  # Windows allows no more

_unpickled = lru_cache(maxsize=1)(pickle.loads)  # so that a worker's caches last from batch to batch
_job_over = Event()


def allowed_jobs() -> int:
    """How many processes a command may share its work among."""
    if not (asked := os.environ.get("QUIZGEN_JOBS", "").strip()):
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        return min(cores or 1, _MAX_JOBS_UNASKED)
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
    workers = min(jobs, count, int(count * seconds_each / SECONDS_WORTH_A_PROCESS), _MAX_WORKERS)
    results: Iterator[Result] = map(work, items)
    with ExitStack() as stack:
        if workers > 1:
            with suppress(OSError, NotImplementedError):  # this system has no pools
                size = max(1, round(_SECONDS_A_BATCH / seconds_each))
                results = _results(_pool(workers, stack), work, iter(items), size, workers * _BATCHES_EACH)
        yield results


def _pool(workers: int, stack: ExitStack) -> ProcessPoolExecutor:
    # Spawned, as every system can: a forked worker would also inherit the folder's lock.
    context = get_context("spawn")
    watched, held = context.Pipe(duplex=False)
    stack.enter_context(watched)
    pool = stack.enter_context(ProcessPoolExecutor(workers, context, _start_worker, (watched,)))
    stack.enter_context(held)  # it closes first, so that the pool doesn't wait for work that nobody wants
    return pool


def _results(
    pool: ProcessPoolExecutor, work: Callable[[Item], Result], items: Iterator[Item], size: int, most: int
) -> Iterator[Result]:
    pickled = pickle.dumps(work)
    under_way: deque[tuple[list[Item], Future[list[Result]] | None]] = deque()
    while True:
        while len(under_way) < most and (batch := list(islice(items, size))):
            future = None
            with suppress(OSError, BrokenExecutor), _ctrl_c_held():
                future = pool.submit(_do_batch, pickled, batch)
            under_way.append((batch, future))
        if not under_way:
            return
        batch, future = under_way.popleft()
        yield from future.result() if future and not future.exception() else map(work, batch)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker inherits the hold, so Ctrl-C draws no traceback from it while it starts."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _start_worker(watched: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    Thread(target=_stop_with_job, args=(watched,), daemon=True).start()


def _do_batch(work: bytes, batch: list[Any]) -> list[Any]:
    """Only the work can be interrupted: a result that is half sent would hang the pool."""
    try:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        return [] if _job_over.is_set() else list(map(_unpickled(work), batch))
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _stop_with_job(watched: Any) -> None:
    wait([watched])
    _job_over.set()
    interrupt_main()
    parent = parent_process()
    assert parent is not None
    parent.join()  # it ends its workers itself, unless it was killed
    os._exit(1)
