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
    assert fill(path).splitlines()[-1].lower().startswith(f"to import it in {system}")
    assert copy() == cells(EXPORTS[system], "2", "3")


@pytest.mark.parametrize(
    ("system", "index", "column"),
    [
        ("canvas", -1, ["Week 2", "", "3", "2", "3", "", ""]),
        ("moodle", -2, ["Week 2", "2", "3", "-"]),
        ("brightspace", -2, ["Week 2 Points Grade <Numeric MaxPoints:3>", "2", "3", ""]),
    ],
)
def test_a_new_column(fill, system, index, column):
    fill(cells(EXPORTS[system]), "--gradebook-column", "Week 2")
    rows = copy()
    assert [row.pop(index) for row in rows] == column
    assert rows == cells(EXPORTS[system])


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
    assert copy() == cells(export, "66.67", "100")
    assert "but the column of 100" in fill(cells(export), "--gradebook-points", "3")
    assert copy() == cells(export, "2", "3")


def test_moodle_hides_the_maximum(fill):
    assert "See that it is 3 in Moodle" in fill(cells(MOODLE))
    assert "--gradebook-points" in fill(cells(MOODLE, ann="80.00"), status=1)
    assert "Map from 'Email address'" in fill(cells(MOODLE, ann="80.00"), "--gradebook-points", "90")
    assert copy() == cells(MOODLE, "60", "90")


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
    assert "out of 1 to 2" in run("grade", "pools", sheet, "--gradebook", export).stderr
    assert [row[1] for row in copy("pools")[1:]] == ["2"] * 12


def test_replaced_grades_and_missing_students_are_listed(fill):
    told = fill(cells(CANVAS, ann="2.00", bob="EX", cara="1"))
    assert "Replaced bob's grade of EX with 3" in told
    assert "Replaced 00246" not in told
    assert copy() == cells(CANVAS, "2.00", "3", "1")
    assert "not in the gradebook: bob Bob Roy" in fill(cells(CANVAS.replace(",bob,", ",other,")))


def test_canvas_own_number_is_not_taken_for_a_student_number(fill):
    export = CANVAS.replace('"Lee, Ann",901,00246', '"Other, Zed",246,555')
    assert "not in the gradebook: 00246" in fill(cells(export))
    assert copy() == cells(export, "", "3")


def test_a_student_under_review_gets_no_grade(fill, exam):
    told = fill(cells(CANVAS), exam.hand_in("bob.yaml", "bob", {"1": "0.1"}))
    assert "under review: bob" in told
    assert copy() == cells(CANVAS, "2")


def test_a_make_up_fills_the_gaps_and_replaces_nothing_unasked(fill, exam):
    fill(cells(CANVAS))
    write(Path("resit.yaml"), "title: Resit\nquestions:\n- {id: a, text: A question., answer: 3/4}\n")
    run("generate", "resit.yaml", "--roster", "roster.csv", "--format", "quiz", "--out", "resit")
    first = ["--gradebook", "exam/results/gradebook-canvas.csv"]
    run("grade", "resit", exam.hand_in("cara.yaml", "cara", {"1": "0.75"}), *first)
    assert copy("resit") == cells(CANVAS, "2", "3", "3")
    second_try = exam.hand_in("ann.yaml", "00246", {"1": "0.75"})
    assert "may be no make-up" in run("grade", "resit", second_try, *first, status=1).stderr
    run("grade", "resit", *first, "--gradebook-column", "Bank (12)")
    assert copy("resit") == cells(CANVAS, "3", "3", "3")


def test_a_make_up_takes_any_filled_copy_but_none_that_is_outdated(fill, exam):
    fill(cells(CANVAS))
    fill(cells(MOODLE))
    write(Path("resit.yaml"), "title: Resit\nquestions:\n- {id: a, text: A question., answer: 3/4}\n")
    run("generate", "resit.yaml", "--roster", "roster.csv", "--format", "quiz", "--out", "resit")
    first = ["--gradebook", "exam/results/gradebook-canvas.csv"]
    assert (
        "fills gaps" in run("grade", "resit", exam.hand_in("cara.yaml", "cara", {"1": "0.75"}), *first).output
    )
    write(exam.folder / "corrections.yaml", "full-credit: [q1, q2]")
    exam.grade()
    assert "have changed since this copy was filled" in run("grade", "resit", *first, status=1).stderr
    exam.grade(*first)
    run("grade", "resit", *first)
    assert copy("resit") == cells(CANVAS, "3", "3", "3")


def test_an_absent_student_who_has_a_grade_is_named(fill):
    assert "Absent, but left with the grade that the column has: cara" in fill(cells(CANVAS, "", "", "1"))


def test_a_copy_with_earlier_scores_is_pointed_out(fill, exam):
    fill(cells(CANVAS))
    assert "has the earlier scores" not in run("grade", "exam").output
    assert "has the earlier scores" in run("grade", "exam", exam.hand_in("cara.yaml", "cara")).output
    assert "has the earlier scores" in run("grade", "exam").output
    run("grade", "exam", "--gradebook", "exam/results/gradebook-canvas.csv")
    assert "has the earlier scores" not in run("grade", "exam").output
