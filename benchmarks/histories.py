"""Play random histories of grading against an independent oracle.

    python -m benchmarks.histories [COUNT] [FIRST-SEED]

A check is one student after one run of `grade`. It exits 1 on a wrong grade, or if 2% of the checks are under
review where the oracle sees no reason. A failed history prints its seed and its steps.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from unittest.mock import patch

from tests.histories.history import MOST_NEEDLESS, make_worlds, play, scratch_folder
from tests.histories.office import WrongGrade


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("count", nargs="?", type=int, default=2000)
    parser.add_argument("first_seed", nargs="?", type=int, default=0)
    arguments = parser.parse_args()

    tally, start = Counter(), time.process_time()
    # The pages and the workbook take most of a run, and no grade depends on them.
    with scratch_folder() as folder, patch("quizgen.workflows.grade.publish"):
        worlds = make_worlds(folder)
        for seed in range(arguments.first_seed, arguments.first_seed + arguments.count):
            try:
                tally += play(seed, worlds)
            except Exception as error:
                tally["wrong" if isinstance(error, WrongGrade) else "stopped"] += 1
                traceback.print_exception(error, limit=-3)

    needless = tally["needless"] / max(tally["checks"], 1)
    print(f"Histories: {arguments.count:,}, in {time.process_time() - start:.0f} CPU seconds")
    print(f"Actions: {tally['actions']:,}. Students whose reviews were settled: {tally['settled']:,}")
    print(
        f"Checks: {tally['checks']:,} ({tally['graded']:,} graded, {tally['absent']:,} absent,"
        f" {tally['needed']:,} under review for a reason)"
    )
    print(f"Wrong grades: {tally['wrong']:,}. Histories stopped by an error: {tally['stopped']:,}")
    print(f"Needless review: {tally['needless']:,} checks, {needless:.2%}")
    return bool(tally["wrong"] or tally["stopped"] or needless >= MOST_NEEDLESS)


if __name__ == "__main__":
    sys.exit(main())
