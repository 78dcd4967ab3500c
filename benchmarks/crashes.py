"""Kill generate, grade, rekey, take, send and term, fill their disk, and run two at once. POSIX only.

    python -m benchmarks.crashes [JOB...] [--random N] [--small-disk DIR]

DIR is an empty file system of a few megabytes, such as a tmpfs. It is filled a page at a time.
"""

import argparse
import pkgutil
import shutil
import sys
import time
from collections import Counter
from contextlib import nullcontext
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import quizgen
from tests.crashes.deliveries import DELIVERIES
from tests.crashes.jobs import JOBS, SLOW_JOBS
from tests.crashes.processes import disk_full_from, killed_at
from tests.crashes.trials import Trials

PAGE = 4096


def at_each_step(disturbance, trials):
    for step in count():
        with trials.fresh():
            ended = trials.job.start(disturbance(step)).wait()
            if ended.status == 0:
                return
            yield [ended]


def at_random_times(times, trials):
    with trials.fresh():
        start = time.perf_counter()
        trials.job.finish()
        duration = time.perf_counter() - start
    random = Random(1)
    for _ in range(times):
        with trials.fresh():
            process = trials.job.start()
            time.sleep(random.uniform(0, duration))
            process.kill()
            yield [process.wait()]


def two_at_once(times, trials):
    for _ in range(times):
        with trials.fresh():
            both = [trials.job.start(), trials.job.start()]
            yield [process.wait() for process in both]


def on_a_full_disk(disk, trials):
    """With a page more of free space each time, until the job fits. Past 16 pages the steps grow."""
    filler, pages = disk / "filler", 0
    while True:
        with trials.fresh():
            filler.write_bytes(bytes(shutil.disk_usage(disk).free - pages * PAGE))
            ended = trials.job.start().wait()
            filler.unlink()
            if ended.status == 0:
                return
            yield [ended]
        pages += 1 + pages // 16


def in_folder(job, folder):
    return nullcontext(Trials(job, folder))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    jobs = {name: partial(in_folder, job) for name, job in (JOBS | SLOW_JOBS).items()} | DELIVERIES
    parser.add_argument("jobs", nargs="*", default=list(jobs), metavar="JOB", help=", ".join(jobs))
    parser.add_argument("--random", type=int, default=10, metavar="N", help="trials of each chance kind")
    parser.add_argument("--small-disk", type=Path, metavar="DIR")
    options = parser.parse_args()
    # Imported once here, so that each forked run spends its time on the job.
    for module in pkgutil.walk_packages(quizgen.__path__, "quizgen."):
        if module.name != "quizgen.__main__":
            import_module(module.name)

    disk = options.small_disk and options.small_disk.resolve()
    kinds = {
        "killed at each step": partial(at_each_step, killed_at),
        "killed at random": partial(at_random_times, options.random),
        "disk full from each step": partial(at_each_step, disk_full_from),
        **({"small disk filled": partial(on_a_full_disk, disk)} if disk else {}),
        "two at once": partial(two_at_once, options.random),
    }
    tried, failed = Counter(), Counter()
    for name in options.jobs:
        with TemporaryDirectory(dir=disk) as folder, jobs[name](Path(folder)) as trials:
            for kind, disturb in kinds.items():
                for number, endings in enumerate(disturb(trials)):
                    tried[kind] += 1
                    try:
                        trials.check(*endings)
                    except (AssertionError, OSError) as error:
                        failed[kind] += 1
                        print(f"{name}, {kind}, trial {number}: {error!r}", flush=True)
        print(f"After {name}: {tried.total()} trials, {failed.total()} failed", flush=True)
    for kind in kinds:
        print(f"{kind}: {tried[kind]} trials, {failed[kind]} failed")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
