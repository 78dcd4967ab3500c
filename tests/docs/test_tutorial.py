"""The tutorial, followed in order from an empty folder."""

import os
import re
from pathlib import Path

from tests.docs.manual import BLOCK, PAGES, TUTORIAL, run_line
from tests.support import write


def test_the_tutorial_does_what_it_says():
    page = PAGES[TUTORIAL]
    answers = re.search(r"Answer `(.+?)` and `(.+?)`", page).groups()
    said, end, pages = {}, 0, []
    for block in BLOCK.finditer(page):
        lead, code, end = page[end : block.start()], block["code"], block.end()
        if block["language"] == "sh":
            last = said[code.split()[1]] = run_line(code, "\n".join(answers) + "\n").output
            if code.split()[1] == "grade":
                pages.append(Path("output/quiz1/results/feedback/s02.html").read_text(encoding="utf-8"))
        elif saved := re.search(r"Save this as `(.+?)`", lead):
            write(Path(saved[1]), code)
        elif read := re.search(r"`(\S+)` now reads", lead):
            assert Path(read[1]).read_text(encoding="utf-8-sig") == code
        else:
            assert code in last.replace(os.sep, "/")

    assert "Answer: " + re.search(r"its answer \((.+?)\)", page)[1] in said["show"]
    assert re.search(r"should end in `(.+?)`", page)[1] in said["check"]
    assert "short --seed" in said["generate"]
    assert ["the condition the wrong way round" in page for page in pages] == [True, False]
    assert "The tree was right" in pages[-1]
