"""A made-up class of 60 writes on paper, which is "scanned" and graded. Exits 1 if a target is missed.

    python -m benchmarks.scanning [accuracy] [cpu] [memory]

docs/scanning.md says what is simulated. To work on the reader, use --trial, which takes other students and
other pictures of digits.
"""

import os
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from pypdfium2 import PdfDocument

import quizgen
from benchmarks.speed import EXAM, QUIZGEN, measure
from quizgen.exam.folder import ExamFolder
from quizgen.marking.marking import mark_variant
from quizgen.records.paper import LETTERS
from tests.scans.devices import as_pdf, photographed, save_pdf, save_photo, scanned
from tests.scans.handwriting import Hand, printed

IS_TRIAL = "--trial" in sys.argv
STUDENTS, PHOTOGRAPHED = (24, 8) if IS_TRIAL else (60, 20)
WRITERS = slice(250) if IS_TRIAL else slice(250, None)


def issue(name, students):
    Path("roster.csv").write_text("id\n" + "".join(f"s{n:03}\n" for n in range(students)), encoding="utf-8")
    measure(
        QUIZGEN,
        "generate",
        EXAM,
        "--roster",
        "roster.csv",
        "--seed",
        f"a made-up class of {students} on paper",
        "--out",
        name,
        "--solutions",
        "md",
    )
    return ExamFolder(Path(name))


def wrong_number(part, random):
    """A named mistake, or the right answer with one digit changed: the hardest kind to tell from it."""
    right = part.answer_text()
    if part.number.mistakes and random.random() < 0.5:
        value = part.number.mistakes[random.integers(len(part.number.mistakes))].value
        return f"{float(value):.{part.number.places}f}"
    at = random.choice([at for at, one in enumerate(right) if one.isdigit()][-2:])
    return right[:at] + random.choice([one for one in "0123456789" if one != right[at]]) + right[at + 1 :]


def fill_in(sheets, boxes, part, hand, random):
    """Returns what the student means by it."""
    sheet, fate = sheets[boxes[0]["page"] - 1], random.random()
    is_right, is_changed = random.random() < 0.65, random.random() < 0.04
    if not part.choices and fate > 0.3:
        hand.working(sheet, boxes[0]["y"] - 14)
    if fate < 0.05 or fate > 0.97:
        return ""
    if part.choices:
        wrong = [at for at, choice in enumerate(part.choices) if not choice.correct]
        right, other = LETTERS.index(part.answer_text()), random.choice(wrong)
        hand.tick(sheet, boxes[right if is_right else other])
        if is_changed:
            hand.fill(sheet, boxes[other if is_right else right])
        return LETTERS[right if is_right else other]
    right, other = part.answer_text(), wrong_number(part, random)
    meant, first = (right, other) if is_right else (other, right)
    if is_changed:  # and written again above the frame, or not at all
        hand.cross_out(sheet, *hand.answer(sheet, boxes[0], first))
        if random.random() < 0.5:
            return ""
        hand.write(sheet, boxes[0]["x"] + 5, boxes[0]["y"] - 9, meant)
    else:
        hand.answer(sheet, boxes[0], meant)
    return meant


def scripts(folder, random, faint=0.15):
    """Each student's paper and sheets, whether they are in faint pencil, and what they meant."""
    for paper in folder.read_papers():
        sheets, boxes = printed(folder.students / f"{paper.name}.pdf")
        hand = Hand(
            random,
            random.uniform(0.22, 0.35) if random.random() < faint else random.uniform(0.55, 0.9),
            WRITERS,
        )
        yield (
            paper,
            sheets,
            hand.ink < 0.5,
            {n: fill_in(sheets, boxes[n], part, hand, random) for n, _, part in paper.numbered()},
        )


def accuracy():
    folder, random = issue("class", STUDENTS), np.random.default_rng(int(IS_TRIAL))
    stack, owners, earned, photos = [], {}, {}, 0
    for at, (paper, sheets, is_faint, meant) in enumerate(scripts(folder, random)):
        way = "photos" if at < PHOTOGRAPHED else "scans"
        dpi, bilevel, shrink = (
            int(random.choice([150, 200, 300])),
            random.random() < 0.25,
            random.choice([1, 1, 0.94]),
        )
        # The scanner turns that pencil white, so the file holds nothing to read.
        kind = "erased" if way == "scans" and bilevel and is_faint else way
        for number, variant, _ in paper.numbered():
            [mark] = mark_variant(variant, [meant[number]], {})
            earned[paper.name, number] = kind, mark, meant[number]
        for page, sheet in enumerate(sheets, 1):
            if way == "photos":
                photos += 1
                owners[
                    save_photo(
                        photographed(sheet, random), Path(f"photos/{random.integers(1 << 40)}.jpg")
                    ).as_posix()
                ] = paper.name, page
            else:
                image = scanned(sheet, random, dpi, bilevel, shrink, upside_down=random.random() < 0.2)
                stack.append(((paper.name, page), as_pdf(image, dpi)))
    stack = [stack[at] for at in random.permutation(len(stack))]
    owners |= {f"scans.pdf page {at}": owner for at, (owner, _) in enumerate(stack, 1)}
    save_pdf([page for _, page in stack], "scans.pdf")
    measure(QUIZGEN, "grade", folder.root, "scans.pdf", "photos")
    return report(quizgen.open_folder(folder.root), owners, earned)


def report(record, owners, earned):
    results, counts = record.results(), Counter()
    for result in results:
        for part in result.parts:
            way, mark, meant = earned[result.student.id, part.number]
            kind = "right" if mark.status == "right" and not mark.note else "blank" if not meant else "other"
            counts[way, kind] += 1
            counts[way, kind, "settled"] += not part.is_waiting
            counts["marked down"] += not part.is_waiting and part.mark.points < mark.points
            counts["credited"] += part.mark.points > mark.points
            counts["short"] += mark.points < part.possible
    placed = {
        sheet.source: (case.student.id, sheet.page.number)
        for case in record.cases.all()
        if case.booklet
        for sheet in case.booklet.pages.values()
    }
    shown = {item.source for item in record.review(results) if item.kind == "page"}
    astray = sum(
        placed[source] != owner if source in placed else source not in shown
        for source, owner in owners.items()
    )
    holds = not astray and not counts["marked down"] and 500 * counts["credited"] <= counts["short"]
    for way, least in ("scans", 0.9), ("photos", 0.8):
        settled, right = counts[way, "right", "settled"], counts[way, "right"]
        print(f"Right answers settled on {way}: {settled} of {right}, {settled / right:.1%} ({least:.0%})")
        print(f"  blanks settled: {counts[way, 'blank', 'settled']} of {counts[way, 'blank']}")
        holds &= settled >= least * right
    erased = counts["erased", "right"]
    overall = counts["scans", "right", "settled"] / (counts["scans", "right"] + erased)
    print(f"With the {erased} right answers that black-and-white scans erased, it is {overall:.1%} on scans")
    print(f"Answers marked down without a person: {counts['marked down']} (none)")
    print(
        f"Wrong, blank or crossed-out answers credited: {counts['credited']} of {counts['short']} (1 in 500)"
    )
    print(f"Pages misplaced or lost unseen: {astray} of {len(owners)} (none), with {len(placed)} placed")
    return holds


def stack_of(name, pages):
    """A folder, and a PDF of at least that many different pages at 200 dpi."""
    folder, random, scans = issue(name, -(-pages // 3)), np.random.default_rng(pages), []
    for _, sheets, *_ in scripts(folder, random):
        scans += [as_pdf(scanned(sheet, random)) for sheet in sheets]
        if len(scans) >= pages:
            break
    return folder.root, save_pdf(scans[:pages], f"{name}.pdf")


def cpu():
    """Of the whole command, with its start, its results and its feedback pages."""
    folder, scans = stack_of("timed", 200)
    with closing(PdfDocument(scans)) as document:
        start = time.process_time()
        for page in document:
            page.render(200 / 72)
            page.close()
        rendering = time.process_time() - start
    grading = measure(QUIZGEN, "grade", folder, scans).cpu
    print(f"CPU for a page: {5 * grading:.0f} ms, {grading / rendering:.1f} times that of rendering it (25)")
    return grading <= 25 * rendering


def memory():
    few, many = (measure(QUIZGEN, "grade", *stack_of(f"stack-{pages}", pages)).mb for pages in (200, 2000))
    print(f"Memory: {few:.0f} MB for 200 pages, and {many:.0f} MB for 2,000 (under 1,000, and a fifth more)")
    return many < 1000 and many <= 1.2 * few


def main():
    jobs = [job for job in (accuracy, cpu, memory) if job.__name__ in sys.argv] or [accuracy, cpu, memory]
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        return not all([job() for job in jobs])  # noqa: C419


if __name__ == "__main__":
    sys.exit(main())
