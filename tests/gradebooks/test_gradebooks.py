"""Made-up exports. The exam is called Bank and is out of 3: Ann has 2, Bob has 3 and Cara is absent."""

import csv
import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.support import run, write

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (11),Bank (12),Final Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,3.00,(read only)
"Lee, Ann",901,00246,alee,=A,7.50,{ann},75
"Røy, Bob",902,,bob,A,EX,{bob},
"Diaz, Cara",903,,cara,A,,{cara},
"Student, Test",904,,9f2c,A,,,
"""
MOODLE = """\
First name,Last name,ID number,Email address,Quiz: Bank (Real),Quiz: Bank (Percentage),\
Course total (Real),Last downloaded from this course
Ann,Lee,,ann@example.edu,{ann},-,7.50,1700000000
Bob,Røy,bob,bob@example.edu,{bob},-,-,1700000000
Cara,Diaz,cara,cara@example.edu,-,-,-,1700000000
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Bank Points Grade <Numeric MaxPoints:3 Weight:10>,Tests Subtotal Numerator,\
End-of-Line Indicator
#00246,#alee,{ann},7.5,#
#2,#bob,{bob},,#
#3,#cara,,,#
"""
BLACKBOARD = """\
Last Name,First Name,Username,Student ID,Total [Total Pts: up to 13 Score] |70,Bank [Total Pts: 3 Score] |72
Lee,Ann,alee,00246,7.50,{ann}
Røy,Bob,bob,,,{bob}
Diaz,Cara,cara,,,
"""
EXPORTS = {"canvas": CANVAS, "moodle": MOODLE, "brightspace": BRIGHTSPACE, "blackboard": BLACKBOARD}


def cells(export, ann="", bob="", cara=""):
    return list(csv.reader(export.format(ann=ann, bob=bob, cara=cara).splitlines()))


OTHER_GRADES = ("Quiz 1", "Final Score", "Percentage", "total", "Subtotal", "Total [")


def filled(export, *grades):
    """As a copy should be: with the columns that identify students, and this exam's."""
    columns = zip(*cells(export, *grades), strict=True)
    kept = [column for column in columns if not any(word in column[0] for word in OTHER_GRADES)]
    return [list(row) for row in zip(*kept, strict=True) if any(row)]


def save(rows, delimiter=",", encoding="utf-8", name="export.csv"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    Path(name).write_bytes(text.getvalue().encode(encoding))
    return name


def copy(folder="exam"):
    [path] = Path(folder, "results").glob("gradebook-*")
    delimiter, encoding = ("\t", "utf-16") if path.suffix == ".xls" else (",", "utf-8")
    return list(csv.reader(path.read_text(encoding=encoding).splitlines(), delimiter=delimiter))


@pytest.fixture
def fill(exam):
    sheet = exam.sheet("00246,0.75,0.2,0.1", "bob,0.75,0.2,0.6")

    def fill(export, *options, status=0):
        path = save(export) if isinstance(export, list) else export
        return run(
            "grade", "exam", sheet, "--feedback", "none", "--gradebook", path, *options, status=status
        ).output

    return fill


@pytest.mark.parametrize("form", ["csv", "utf-16 tabs", "xlsx"])
@pytest.mark.parametrize("system", EXPORTS)
def test_only_the_graded_students_cells_change(fill, system, form):
    rows = cells(EXPORTS[system])
    if form == "xlsx":
        book = Workbook()
        for row in rows:
            book.active.append(row)
        for cell in (cell for row in book.active for cell in row):
            cell.data_type = "s"
        book.save(path := "export.xlsx")
    else:
        path = save(rows) if form == "csv" else save(rows, "\t", "utf-16", "export.xls")
    assert (
        fill(path, "--gradebook-points", "3").splitlines()[-1].lower().startswith(f"to import it in {system}")
    )
    assert copy() == filled(EXPORTS[system], "2", "3")


@pytest.mark.parametrize(
    ("system", "index", "column"),
    [
        ("canvas", -1, ["Week 2", "3", "2", "3", "", ""]),
        ("moodle", -2, ["Week 2", "2", "3", "-"]),
        ("brightspace", -2, ["Week 2 Points Grade <Numeric MaxPoints:3>", "2", "3", ""]),
    ],
)
def test_a_new_column(fill, system, index, column):
    points = ["--gradebook-points", "3"] * (system == "moodle")
    fill(cells(EXPORTS[system]), "--gradebook-column", "Week 2", *points)
    rows = copy()
    assert [row[index] for row in rows] == column
    assert not any("Bank" in title for title in rows[0])


@pytest.mark.parametrize(
    ("export", "column", "message"),
    [
        (BLACKBOARD, "Week 2", "Bank [Total Pts: 3 Score] |72"),
        (BLACKBOARD, "Total", "computed"),
        (BLACKBOARD.replace("3 Score", "3 Letter"), None, "shown as Letter"),
        (CANVAS, "Final Score", "Canvas computes"),
        (CANVAS, "My Final Grade", "can't make"),
        (CANVAS, "Banks", "nearly"),
        (CANVAS.replace("Quiz 1", "bank"), None, "Several columns"),
        (CANVAS.replace("Bank", "Bank exam"), None, "Bank exam (12)"),
        (CANVAS.replace(",cara,", ",bob,"), None, "Rows 5 and 6 both fit bob"),
        (CANVAS.replace(",75", ",7,5"), None, "more cells"),
        (CANVAS.replace(",75", ""), None, "fewer cells"),
        (MOODLE, "Course total", "computed"),
        (MOODLE, "Quiz: Bank (Percentage)", "Real"),
        (BRIGHTSPACE, "Tests", "not a Points Grade"),
        ("Username,End-of-Line Indicator\n#zed,#", None, "No student of this exam"),
        ("student,name\nbob,Bob", None, "not a gradebook"),
        ("", None, "not a gradebook"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_doubtful_gradebook_is_refused_before_anything_is_written(fill, export, column, message):
    assert message in fill(cells(export), *(["--gradebook-column", column] if column else []), status=1)
    assert not Path("exam/results").exists()
    assert not Path("exam/submissions").exists()


def test_scores_are_scaled_to_the_column(fill):
    export = CANVAS.replace("3.00", "100.00")
    assert "scaled to be out of 100" in fill(cells(export))
    assert copy() == filled(export, "66.67", "100")
    assert "but the column of 100" in fill(cells(export), "--gradebook-points", "3")
    assert copy() == filled(export, "2", "3")


def test_a_maximum_that_the_export_hides_is_asked_for_once(fill):
    assert "--gradebook-points" in fill(cells(MOODLE), status=1)
    assert "Map from 'Email address'" in fill(cells(MOODLE), "--gradebook-points", "90")
    fill(cells(MOODLE))
    assert copy() == filled(MOODLE, "60", "90")


def test_totals_that_differ_after_a_drop_keep_their_percentages(exam):
    write(Path("pools.yaml"), "title: Pools\nbanks: [pool.yaml]\nquestions: [a, {pick: 1, from: [b, c]}]\n")
    questions = "".join(f"- {{id: {id}, text: A question., answer: 3/4}}\n" for id in "abc")
    write(Path("pool.yaml"), f"title: Pool\nquestions:\n{questions}")
    ids = [f"s{number}" for number in range(12)]
    roster = write(Path("many.csv"), "\n".join(["student", *ids]))
    run("generate", "pools.yaml", "--roster", roster, "--seed", "s", "--format", "quiz", "--out", "pools")
    write(Path("pools/corrections.yaml"), "drop: [b]")
    sheet = exam.sheet(*(f"{id},0.75,0.75" for id in ids), header="student,1,2")
    export = save([["Username", "End-of-Line Indicator"], *([f"#{id}", "#"] for id in ids)])
    assert "out of 1 to 2" in run("grade", "pools", sheet, "--gradebook", export).stdout
    assert [row[1] for row in copy("pools")[1:]] == ["2"] * 12


def test_a_cell_that_quizgen_did_not_fill_is_kept_until_a_person_says_otherwise(fill, exam):
    export = cells(CANVAS, ann="1.5", bob="EX", cara="1")
    fill(export, "--strict", status=1)
    assert copy() == filled(CANVAS, "1.5", "EX", "1")
    exam.grade("--strict", status=1)
    assert [row["student"] for row in exam.table("review")] == ["00246", "bob"]
    exam.paste(1, row=0)
    exam.paste(0, row=1)
    fill(export, "--strict")
    assert copy() == filled(CANVAS, "2", "EX", "1")


def test_a_regrade_replaces_quizgens_own_grades_and_asks_again_about_a_kept_one(fill, exam):
    fill(cells(CANVAS, bob="2.5"))
    exam.paste()
    exam.grade("--strict")
    exam.correct("drop: [q2.b]\nstudents: {bob: {answers: {1: 0}}}")
    fill(cells(CANVAS, ann="2.00", bob="2.5"))
    assert copy() == filled(CANVAS, "3", "2.5")
    assert [row["student"] for row in exam.table("review")] == ["bob"]


def test_needs_grading_is_an_empty_cell(fill):
    fill(cells(BLACKBOARD, ann="Needs Grading"), "--strict")
    assert copy() == filled(BLACKBOARD, "2", "3")


def test_a_student_whom_the_gradebook_lacks_is_listed(fill):
    assert "not in the gradebook: bob Bob Roy" in fill(cells(CANVAS.replace(",bob,", ",other,")))


def test_canvas_own_number_is_not_taken_for_a_student_number(fill):
    export = CANVAS.replace('"Lee, Ann",901,00246', '"Other, Zed",246,555')
    assert "not in the gradebook: 00246" in fill(cells(export))
    assert copy() == filled(export, "", "3")


def test_a_student_under_review_gets_no_grade(fill, exam):
    told = fill(cells(CANVAS), exam.hand_in("bob.yaml", "bob", {"1": "0.1"}))
    assert "under review: bob" in told
    assert copy() == filled(CANVAS, "2")


def test_a_make_up_fills_the_gaps_and_replaces_nothing_unasked(fill, exam):
    fill(cells(CANVAS))
    write(Path("resit.yaml"), "title: Resit\nquestions:\n- {id: a, text: A question., answer: 3/4}\n")
    run("generate", "resit.yaml", "--roster", "roster.csv", "--format", "quiz", "--out", "resit")
    first = ["--gradebook", "exam/results/gradebook-canvas.csv"]
    run("grade", "resit", exam.hand_in("cara.yaml", "cara", {"1": "0.75"}), *first)
    assert copy("resit") == filled(CANVAS, "2", "3", "3")
    second_try = exam.hand_in("ann.yaml", "00246", {"1": "0.75"})
    assert "may be no make-up" in run("grade", "resit", second_try, *first, status=1).stderr
    run("grade", "resit", *first, "--gradebook-column", "Bank (12)")
    assert copy("resit") == filled(CANVAS, "3", "3", "3")


def test_a_copy_with_earlier_scores_is_removed_and_so_is_a_make_ups(fill, exam):
    fill(cells(CANVAS))
    fill(cells(BRIGHTSPACE))
    write(Path("resit.yaml"), "title: Resit\nquestions:\n- {id: a, text: A question., answer: 3/4}\n")
    run("generate", "resit.yaml", "--roster", "roster.csv", "--format", "quiz", "--out", "resit")
    first = ["--gradebook", "exam/results/gradebook-canvas.csv"]
    run("grade", "resit", exam.hand_in("cara.yaml", "cara", {"1": "0.75"}), *first)
    exam.grade()
    assert len(list(Path().glob("*/results/gradebook-*"))) == 3
    exam.correct("full-credit: [q1, q2]")
    assert "resit/results/gradebook-canvas.csv" in run("grade", "exam", *first).stderr.replace("\\", "/")
    assert list(Path().glob("*/results/gradebook-*")) == [Path(first[1])]
    run("grade", "resit", *first)
    assert copy("resit") == filled(CANVAS, "3", "3", "3")


def test_a_grade_that_was_imported_for_a_student_who_proves_absent_goes_to_review(fill, exam):
    fill(cells(CANVAS))
    exam.correct("ignore: [sheet.csv row 3]")
    fill(cells(CANVAS, "2", "3"))
    assert "bob |  | 'Bank (12)' has '3' for this student from an earlier run" in exam.review()


def test_an_earlier_grade_or_excuse_that_comes_back_is_someones_own(fill, exam):
    fill(cells(CANVAS, bob="EX"))
    exam.paste(1)
    exam.correct("full-credit: [q2]")
    fill(cells(CANVAS, "2", "EX"), "--strict")
    fill(cells(CANVAS, "3", "3"), "--strict")
    fill(cells(CANVAS, "2", "EX"), "--strict", status=1)
    assert copy() == filled(CANVAS, "2", "EX")


def test_quizgens_grade_in_one_column_is_not_its_own_in_another(fill, exam):
    fill(cells(CANVAS))
    exam.correct("full-credit: [q2]")
    fill(cells(other := CANVAS.replace("Bank", "Homework"), "2"), "--gradebook-column", "Homework")
    assert copy() == filled(other, "2", "3")
