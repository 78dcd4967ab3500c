"""A student's PDF says what their page says, and holds their scans and nobody else's."""

import json
import re
import shutil
import unicodedata
from base64 import b64decode
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import pytest
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from quizgen.exam.feedback_pdfs import feedback_digests, feedback_pdfs
from quizgen.exam.folder import ExamFolder
from tests.reports.classes import FOLDER, Course, choice_question
from tests.reports.test_feedback import ESSAY, OWN_NUMBERS, PAGES, TYPED, hand_in
from tests.scans.hall import ANN, BOB, CARA, QUESTIONS, RIGHT, Hall
from tests.support import run, write


@pytest.fixture
def course():
    return Course([TYPED, choice_question(), OWN_NUMBERS], 3)


def text(student):
    pages = " ".join(page.extract_text() for page in PdfReader(PAGES / f"{student}.pdf").pages)
    return " ".join(unicodedata.normalize("NFKC", pages).replace("\u200b", "").split())


def graded(folder=FOLDER):
    record = (exam := ExamFolder(folder)).record()
    return exam, record, record.results()


def digests(folder=FOLDER):
    return feedback_digests(*graded(folder))


def correct(**students):
    write(FOLDER / "corrections.yaml", json.dumps({"students": students}))


@pytest.mark.parametrize("level", ["auto", "marks", "full"])
def test_the_pdf_has_the_words_of_the_page_and_no_others(course, level):
    correct(s000={"reason": "It was 0.37"})
    course.grade(hand_in("s000"), hand_in("s001"), "--feedback", level, "--feedback-pdf")
    assert sorted(path.name for path in PAGES.glob("*.pdf")) == ["s000.pdf", "s001.pdf"]
    printed = re.sub(r"Student id:? s000 Page \d+ of \d+", "", text("s000"), flags=re.IGNORECASE)
    shown = re.sub(r"Quiz: feedback \(s000\)|Your marks, part by part", "", course.words("feedback/s000"))
    assert Counter(re.findall(r"\w+", printed)) == Counter(re.findall(r"\w+", shown))
    assert ("0.37" in printed, "Shift the point" in printed) == (level == "full", level != "marks")


def test_no_pdf_outlasts_the_run_that_wrote_it(course):
    assert "Also 1 PDF." in course.grade(hand_in("s000"), "--feedback-pdf")
    course.grade()
    assert not list(PAGES.glob("*.pdf"))
    course.grade("--feedback-pdf")
    course.grade(hand_in("s000", "0.5", name="rival"), hand_in("s001"), "--feedback-pdf")
    assert [path.stem for path in PAGES.glob("*.pdf")] == list(digests()) == ["s001"]
    course.grade("--feedback", "none", "--feedback-pdf")
    assert not (list(PAGES.iterdir()) or digests())


def test_a_digest_follows_what_its_student_would_read(course):
    course.grade(hand_in("s000"), hand_in("s001"))
    seen = [digests()]

    def changed(*arguments):
        course.grade(*arguments)
        seen.append(digests())
        return [student for student in seen[-2] if seen[-1][student] != seen[-2][student]]

    assert changed() == []
    correct(s000={"reason": "Held back with the answers"})
    assert changed() == []
    correct(s000={"reason": "Held back with the answers"}, s001={"points": {"1": 0.5}})
    assert changed() == ["s001"]
    assert changed(hand_in("s002")) == ["s000", "s001"]
    assert changed("--feedback", "full") == []
    correct(s000={"reason": "Reworded"}, s001={"points": {"1": 0.5}})
    assert changed() == ["s000"]
    [pdf], [again] = (feedback_pdfs(*graded(), ["s001", "nobody"]) for _ in range(2))
    assert (pdf.student.id, pdf.digest, pdf.content) == ("s001", seen[-1]["s001"], again.content)


def test_other_processes_make_the_same_pdfs_and_digests(course, monkeypatch):
    monkeypatch.setattr("quizgen.parallel.SECONDS_WORTH_A_PROCESS", 0.01)
    course.grade(hand_in("s000"), hand_in("s001"), "--feedback", "full")
    alone, shared = (list(feedback_pdfs(*graded(), course.students, jobs)) for jobs in (1, 2))
    assert alone == shared
    assert {pdf.student.id: pdf.digest for pdf in shared} == digests()


def test_whatever_a_student_types_is_printed_as_text():
    course = Course([ESSAY], 1)
    essay = '#panic("x") $a$ <b>\nsecond \U0010fffd line\n' + "word " * 2000 + "end"
    correct(s000={"points": {"1": 1}})
    answers = json.dumps({"student": "s000", "answers": {"1": essay}}, ensure_ascii=False)
    course.grade(write(Path("one.yaml"), answers), "--feedback-pdf")
    assert '#panic("x") $a$ <b> second [U+10FFFD] line word' in text("s000")
    assert "word end" in text("s000")


def scans(student):
    """Where in the files of scans each of the PDF's whole pages came from."""
    exam, record, _ = graded()
    sources = {
        path.read_bytes(): record.scans.leaves[path.parent.name.removesuffix("-unnamed")].source
        for path in exam.scans.glob("*/page.jpg")
    }
    pages = PdfReader(PAGES / f"{student}.pdf").pages
    pictures = (
        one.get_object().get_data()
        for page in pages
        for one in page["/Resources"].get("/XObject", {}).values()
    )
    return [sources[picture] for picture in pictures if picture in sources]


def test_each_student_gets_the_scans_that_were_marked_as_theirs():
    hall = Hall()
    own, swapped = hall.script(ANN).sheets, hall.script(CARA).sheets
    spoilt = hall.script(ANN, RIGHT | {"2": "A"}).sheets[0]
    hall.correct(f'ignore: [scans.pdf page 1]\nstudents: {{"{BOB}": {{use: scans.pdf page 3}}}}')
    stack = hall.scan(spoilt, own[1], *swapped, own[0], own[1])
    hall.grade(stack, "--feedback", "full", "--feedback-pdf")
    assert scans(ANN) == ["scans.pdf page 5", "scans.pdf page 2"]
    assert scans(BOB) == ["scans.pdf page 3", "scans.pdf page 4"]
    assert not (PAGES / f"{CARA}.pdf").exists()
    before = digests()
    assert digests(shutil.copytree(FOLDER, Path("moved"))) == before

    hall.grade(hall.scan(hall.scrap(), name="extra.pdf"))
    hall.paste(-1, ID=BOB)
    hall.grade("--feedback-pdf")
    assert scans(BOB)[2:] == ["extra.pdf"]
    assert [student for student, digest in digests().items() if digest != before[student]] == [BOB]

    hall.grade("--feedback", "auto", "--feedback-pdf")  # Cara has yet to sit
    assert not any(page.images for page in PdfReader(PAGES / f"{ANN}.pdf").pages)

    for picture in (FOLDER / "instructor/scans").glob("*/page.jpg"):
        picture.write_bytes(b"damaged")
    refusal = run("grade", FOLDER, "--feedback", "full", "--feedback-pdf", status=1).output
    assert f"The feedback of {ANN} can't be made." in refusal
    assert not list(PAGES.glob("*.pdf"))


def print_in(student, text):
    """How many pictures in the student's PDF and page show the text, as the paper printed it."""
    sheet = PdfDocument(FOLDER / f"students/{CARA}.pdf")[0]
    drawn = np.array(sheet.render(6 * 25.4 / 72, grayscale=True).to_pil())  # 6 pixels a millimetre, as scans
    letters, found, patterns = sheet.get_textpage(), 0, []
    search = letters.search(text)
    while span := search.get_next():
        letters.count_rects(*span)
        left, bottom, right, top = (round(edge * 6 * 25.4 / 72) for edge in letters.get_rect(0))
        patterns.append(drawn[len(drawn) - top : len(drawn) - bottom, left:right])
    pictures = [image.data for page in PdfReader(PAGES / f"{student}.pdf").pages for image in page.images]
    embedded = re.findall('base64,([^"]+)"', (PAGES / f"{student}.html").read_text(encoding="utf-8"))
    for picture in (*pictures, *map(b64decode, embedded)):
        grey = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_GRAYSCALE)
        found += any(cv2.matchTemplate(grey, one, cv2.TM_CCOEFF_NORMED).max() > 0.6 for one in patterns)
    return found


def test_a_classmates_booklet_is_shown_without_their_name_and_id():
    hall = Hall(questions=[QUESTIONS[0] | {"space": 2}, ESSAY])
    hall.grade(hall.scan(*hall.script(CARA, {"1": "0.75"}).sheets))
    seen = {}
    for student in (CARA, BOB):
        correct(**{student: {"use": "scans.pdf"}})
        hall.grade()
        correct(**{student: {"use": "scans.pdf", "points": {"2": int(student == BOB)}}})
        hall.grade("--feedback", "full", "--feedback-pdf")
        seen[student] = [print_in(student, text) for text in ("Cara Diaz", CARA, "Question 2")]
    # The name is on the whole page. The id is also under the essay, in the PDF and in the web page.
    assert seen == {CARA: [1, 3, 3], BOB: [0, 0, 3]}


@pytest.mark.parametrize(("printed_for", "shown"), [(ANN, ["torn.pdf"]), (CARA, [])])
def test_a_page_that_is_not_lined_up_is_shown_only_to_the_student_named_on_it(printed_for, shown):
    hall = Hall(questions=QUESTIONS[:1])
    [torn] = hall.script(printed_for, {"1": "0.5"}).sheets
    torn[len(torn) // 2 :] = 255
    hall.grade(hall.scan(*hall.script(ANN, {"1": "0.75"}).sheets), hall.scan(torn, name="torn.pdf"))
    hall.paste(-1, ID=ANN)
    hall.grade("--feedback", "full", "--feedback-pdf")
    assert scans(ANN) == ["scans.pdf", *shown]


def test_the_back_of_a_page_waits_until_no_answer_is_withheld():
    essay = {"type": "written", "params": OWN_NUMBERS["params"], "text": "Discuss {{ n }}."}
    hall = Hall(questions=[QUESTIONS[0] | {"space": 2}, essay])
    [front] = hall.script(ANN, {"1": "0.75"}).sheets
    stack = hall.scan(front, hall.scrap(), hall.script(BOB, {"1": "0.75"}).sheets[0], hall.scrap(False))
    hall.grade(stack)
    correct(**{ANN: {"points": {"2": 1}}})
    for level, pictures, pages in (("auto", 1, []), ("full", 3, ["scans.pdf page 1", "scans.pdf page 2"])):
        hall.grade("--feedback", level, "--feedback-pdf")
        assert (PAGES / f"{ANN}.html").read_text(encoding="utf-8").count("<img") == pictures
        assert sorted(set(scans(ANN))) == pages
