"""The size of the practice page of all shipped banks, and how soon Chromium shows its first question.

python -m benchmarks.practice_page [PAGE]

Without a page, it exports one. Exits 1 at 10 MB, or at one second.
"""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from quizgen.parallel import allowed_jobs
from quizgen.workflows.export_page import export_page
from tests.html.browsers import PROGRAMS, started
from tests.html.tabs import Tab

VARIANTS, LOADS = 10, 5
MOST_MEGABYTES, MOST_SECONDS = 10, 1
PAINTED = """new Promise(done => (function wait() {
    requestAnimationFrame(document.querySelector("main form") ? () => done(performance.now()) : wait);
})())"""


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        if sys.argv[1:]:
            page = Path(sys.argv[1])
        else:
            page = export_page([], VARIANTS, out=folder, jobs=allowed_jobs()).path
        programs = [next(filter(None, map(shutil.which, names))) for names in PROGRAMS["chromium"]]
        with started("chromium", folder, programs) as browser:
            seconds = []
            for _ in range(LOADS):
                tab = Tab(browser)
                tab.open(page)
                seconds.append(tab.evaluate(PAINTED) / 1000)
        megabytes = page.stat().st_size / 1e6
    print(f"{megabytes:.1f} MB. First question: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    return megabytes >= MOST_MEGABYTES or median(seconds) >= MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main())
