"""Feeds random input to the parsers and commands, and prints each kind of fault once. Needs a POSIX system.

python -m benchmarks.fuzz [TARGET...] [--seconds 60] [--first SEED]
"""

import argparse
import os
import signal
import time
import traceback
from collections import Counter
from random import Random
from tempfile import TemporaryDirectory

from tests.fuzz.targets import LATEST, TARGETS, attempt

SLOW = 3  # CPU seconds for one input


class Slow(BaseException):
    """Not an Exception, so that no handler in the product or a library takes it."""


def interrupt(*_):
    raise Slow


def fuzz(target, seconds, first):
    seed, accepted, faults = first, 0, Counter()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        signal.setitimer(signal.ITIMER_PROF, SLOW)
        try:
            accepted += attempt(target, Random(seed))
        except (Exception, Slow) as error:
            frames = traceback.extract_tb(error.__traceback__)
            own = [f"{frame.name}:{frame.lineno}" for frame in frames if "quizgen" in frame.filename]
            kind = type(error), *own[-1:]
            faults[kind] += 1
            if faults[kind] == 1:
                shown = b" ".join(LATEST.read_bytes().split()).decode(errors="replace")[:900]
                print(
                    f"{target}, seed {seed}: {error!r:.300}\n  in {' '.join(own[-7:])}\n  {shown!r}",
                    flush=True,
                )
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        seed += 1
    print(f"{target}: {seed - first:,} runs, {accepted:,} accepted, {faults.total():,} faults", flush=True)
    return faults.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=60, help="for each target")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    signal.signal(signal.SIGPROF, interrupt)
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        faults = [fuzz(target, options.seconds, options.first) for target in options.targets or TARGETS]
    raise SystemExit(any(faults))


if __name__ == "__main__":
    main()
