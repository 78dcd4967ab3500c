"""`quizgen term`, on made-up classes whose scores can be worked out by hand."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.languages.readers import page_words
from tests.support import read_csv, run, show, write, write_bank

OUT = Path("output/term")
CLASS = "student,name\na,Made Up A\nb,Made Up B\nc,Made Up C\n"
BAYES = {
    "answer": "P(ill | positive)",
    "text": "1 in 10 are ill. The test is positive for 80% of them, and 30% of the rest. Find P(ill | +).",
    "events": {"ill": "is ill", "positive": "tests positive"},
    "given": {"P(ill)": 0.1, "P(positive | ill)": 0.8, "P(positive | not ill)": 0.3},
    "type": "number",
}


def exam(name, answers, roster=CLASS, *, tags=("x", "y"), source=None, questions=None, grade=()):
    """Each question's answer is 7, so '7 0' earns 1 point of 2. Nobody can read '?'."""
    source = source or name
    questions = questions or [{"answer": 7, "type": "number", **({"tags": [t]} if t else {})} for t in tags]
    write_bank(Path(source), *questions)
    ids = [f"q{n}" for n in range(1, len(questions) + 1)]
    settings = {"title": source.title(), "banks": "bank.yaml", "questions": ids}
    file = write(Path(source, "exam.yaml"), json.dumps(settings))
    folder = Path("output", name)
    listed = write(Path("roster.csv"), roster)
    run("generate", file, "--roster", listed, "--format", "quiz", "--seed", "tests", "--out", folder)
    if answers:
        hand_in(folder, answers, *grade)
    return folder


def hand_in(folder, answers, *options):
    files = []
    for student, given in answers.items():
        numbered = {str(n): text.replace("?", "7 or 8") for n, text in enumerate(given.split(), 1)}
        content = json.dumps({"student": student, "answers": numbered})
        files.append(write(Path("in", folder.name, f"{student}.answers.yaml"), content))
    run("grade", folder, *files, *options)


def sheet(name="Scores", out=OUT):
    return [list(row) for row in load_workbook(out / "term.xlsx")[name].iter_rows(values_only=True)]


def scores():
    """Each student's cells for the exams."""
    header, *rows = sheet()
    return {row[0]: row[3 : header.index("points")] for row in rows}


def snapshot(folder):
    return {
        path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()
    }


def test_scores_go_in_order_of_issue_and_no_gap_is_a_zero():
    first = exam("zeta", {"a": "7 0", "b": "0 0"})
    second = exam("alpha", {"a": "7 7 7", "b": "7 ? 7", "d": "7 0 0"}, CLASS + "d,Made Up D\n", tags="xyy")
    before = snapshot(first) | snapshot(second)
    told = run("term", second, first).stdout
    assert [row[:1] + row[3:11] for row in sheet()[1:]] == [
        ["a", 1, 3, 4, 5, 80, 2, 0, 0],
        ["b", 0, "review", 0, 2, 0, 1, 0, 1],
        ["c", "absent", "absent", None, None, None, 0, 2, 0],
        ["d", "not listed", 1, 1, 3, 33.33, 1, 0, 0],
    ]
    assert sheet("Topics")[1:] == [["y", 3, 0, 50, 33.33], ["x", 3, 50, 100, 75]]
    assert sheet("Topics by student")[1] == ["a", "Made Up A", 66.67, 100]
    for text in (told, page_words(OUT / "term.html"), sheet("Notes")[1][0]):
        assert "never counts as 0" in text
    assert snapshot(first) | snapshot(second) == before


def test_a_make_up_fills_only_gaps_on_its_exams_scale():
    roster = CLASS + "d,Made Up D\n"
    first = exam("mid", {"a": "7 0", "b": "? 7"}, roster)
    later = exam("mid make-up", {"a": "7 7 7 7", "b": "7 7 7 7", "c": "7 7 7 0"}, roster, tags="xxyy")
    run("term", first, later)
    assert scores()["c"] == ["absent", 3]  # its title ties it to nothing
    told = run("term", first, "--make-up", later, first).stdout
    assert scores() == {"a": [1], "b": ["review"], "c": [1.5], "d": ["absent"]}
    assert [row[-1] for row in sheet()[1:]] == [None, None, "Mid", None]
    assert f"a Made Up A sat Mid twice: 1 of 2 in {first}, which counts, and 2 of 2 in {later}" in told
    assert "b Made Up B sat Mid twice: under review" in told
    for pairs in ([first, first], [first, later, "--make-up", later, first]):
        assert "its own make-up" in run("term", first, "--make-up", *pairs, status=1).stderr


def test_a_shared_gradebook_column_ties_a_make_up_and_a_shared_copy_does_not():
    export = "Student,ID,SIS User ID,SIS Login ID,Section,Mid (1)\n    Points Possible,,,,,10\n"
    export += "".join(f"Made Up {one.upper()},{900 + n},{one},u{one},A,\n" for n, one in enumerate("abc"))
    copy = "results/gradebook-canvas.csv"
    mid = exam("mid", {"a": "7 0", "b": "7 7"}, grade=["--gradebook", write(Path("canvas.csv"), export)])
    later = exam("other", {"c": "7 0 0 0"}, tags="xxyy", grade=["--gradebook", mid / copy])
    final = exam("final", {"a": "7 7"}, grade=["--gradebook", later / copy, "--gradebook-column", "Final"])
    shutil.copytree(later, "saved/other")
    run("term", "saved/other", final, later, mid)
    assert scores() == {"a": [1, 2], "b": [2, "absent"], "c": [0.5, "absent"]}
    assert read_csv(later / copy)[-1]["Mid (1)"] in ("2.5", "2.50")
    assert "If it is a make-up" in run("term", later).stdout


def test_one_exam_in_a_folder_for_each_section_is_one_column():
    one = exam("am", {"a": "7 7", "b": "7 0"}, source="quiz")
    two = exam("pm", {"d": "0 0", "e": "7 0"}, "student\nd\ne\n", source="quiz")
    again = exam("again", {"a": "7 0", "b": "0 0"}, source="quiz")
    run("term", one, two, again)
    assert (scores()["a"], scores()["e"]) == ([2, 1], [1, "not listed"])
    assert sheet("Sections")[1:] == [
        [str(one), 3, 75, 25, 50],
        [str(two), 2, 25, None, 25],
        ["Everyone", 5, 50, 25, 41.67],
    ]
    assert len(set(sheet()[0])) == len(sheet()[0])


def test_the_same_exam_issued_to_those_who_missed_it_is_a_make_up():
    first = exam("mid", {"a": "7 7", "b": "7 0"})
    run("term", first, exam("late", {"c": "7 0"}, "student\nc\n", source="mid"))
    assert [(row[2], row[3], row[-1]) for row in sheet()[2:]] == [(None, 1, None), (None, 1, "Mid")]


def test_students_are_matched_by_identifiers_and_never_by_name():
    before = [
        "007,Made Up Zeros,z@x.test",
        "s1,Made Up O'Aliás,one@x.test",
        "s2,Made Up Namesake,",
        "s3,Made Up Elder,family@x.test",
        "s4,Made Up Four,",
    ]
    after = [
        "7,Made Up Zeros,",
        'u1,"OAlias, Made",ONE@x.test',
        "u2,Made Up Namesake,",
        "u3,Made Up Younger,family@x.test",
        "s4,Made Up Another,",
    ]
    folders = [
        exam(name, {row.split(",")[0]: given for row in rows}, "\n".join(["student,name,email", *rows]))
        for name, rows, given in (("one", before, "7 0"), ("two", after, "7 7"))
    ]
    told = run("term", *folders).stdout
    both, first, second = [1, 2], [1, "not listed"], ["not listed", 2]
    assert scores() == {"s1": both, "s2": first, "s3": first, "s4": both, "u2": second, "u3": second} | {
        "007": both
    }
    assert "may be s3 Made Up Elder" in told
    assert "s4 is Made Up Another" in told


def test_mistakes_that_come_back_are_counted_of_those_who_could_make_them():
    folders = [
        exam("one", {"a": "0.8", "b": "0.8", "c": "8/35"}, questions=[BAYES]),
        exam("two", {"a": "0.8", "b": "8/35"}, questions=[BAYES]),
        exam("three", {"a": "7 7"}),
    ]
    run("term", *folders)
    [row] = sheet("Mistakes")[1:]
    assert row[0] in json.dumps(show("one/bank.yaml"))
    assert row[2:] == [1, 2, 3, 1, 2, None, None]
    assert sheet("Repeated mistakes")[1:] == [["a", "Made Up A", *row[:2], 2, "One; Two"]]
    assert {row[0] for row in sheet("Topics")[1:]} == {"bank", "x", "y"}


def test_whatever_a_pattern_catches_is_counted_once_or_left_out():
    first = exam("one", {"a": "7 0"})
    copy = shutil.copytree(first, Path("output/backup"))
    hand_in(first, {"b": "7 7"})
    ungraded = exam("next", {})
    write(Path("output/lms/quiz.xml"), "")
    for _ in range(2):
        told = run("term", *sorted(Path("output").glob("*")), first.resolve()).stdout
        assert scores() == {"a": [1], "b": [2], "c": ["absent"]}
        assert f"{copy}: it is a copy of {first}" in told
        assert f"Left out {ungraded}" in told
        assert f"not exam folders: {Path('output/lms')}." in told
    hand_in(copy, {"c": "7 7"})
    assert "each has something that the other lacks" in run("term", first, copy, status=1).stderr
    run("grade", first, copy)
    run("term", first, copy)
    assert scores() == {"a": [1], "b": [2], "c": [2]}
    for folder, problem in ((ungraded, "has been graded"), ("output/lms", "None of"), ("typo", "no such")):
        assert problem in run("term", folder, status=1).stderr


def test_users_text_stays_text_and_sections_come_from_the_roster():
    roster = "student,name,section\n007,=1+1,<i>A\n008,<script>x</script>,=B\n"
    run("term", exam("one", {"007": "7 0", "008": "7 7"}, roster))
    assert [row[:3] for row in sheet("Sections")[1:3]] == [["<i>A", 1, 50], ["=B", 1, 100]]
    cells = [cell for page in load_workbook(OUT / "term.xlsx") for row in page for cell in row]
    assert {cell.data_type for cell in cells if cell.value in ("007", "=1+1", "=B")} == {"s"}
    page = (OUT / "term.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;x" in page
    assert "<script" not in page
    assert "<i>" not in page


def test_only_its_own_files_are_overwritten():
    folder = exam("one", {"a": "7 0"})
    run("term", folder)
    load_workbook(OUT / "term.xlsx").save(OUT / "term.xlsx")
    write(Path("mine/term.html"), "<p>Mine</p>")
    before = snapshot(Path())
    for out in (OUT, "mine", "mine/term.html", folder, folder / "results"):
        assert "--out" in run("term", folder, "--out", out, status=1).stderr
    assert snapshot(Path()) == before


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_git_ignores_the_grades():
    run("term", exam("one", {"a": "7 0"}))
    subprocess.run(["git", "init", "-q"], check=True)
    assert subprocess.check_output(["git", "status", "--porcelain", "-uall", OUT]) == b""


@pytest.mark.parametrize("stored", ["format-1", "format-2"])
def test_an_earlier_releases_folder_is_read_and_left_as_it_is(stored):
    folder = shutil.copytree(Path(__file__).parents[1] / "formats" / stored / "issued", Path("old"))
    before = snapshot(folder)
    run("term", folder, shutil.copytree(folder, "copy"))
    assert snapshot(folder) == before
    grades = read_csv(folder / "results/grades.csv")
    expected = {one["student"]: float(one["points"]) for one in grades if one["status"] == "graded"}
    assert expected
    assert {name: cell for name, [cell] in scores().items() if not isinstance(cell, str)} == expected
