"""Rosters as each system exports them, and workbooks."""

import csv
import io
from datetime import datetime, time
from pathlib import Path

import pytest

from quizgen.classfiles.directory import Directory
from quizgen.classfiles.rosters import read_roster
from quizgen.classfiles.tables import TableOptions, read_table
from quizgen.errors import QuizgenError
from quizgen.records.key import Student
from tests.classfiles.exports import edited, workbook, zipped

EXPORTS = {
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (77)\n,,,,,Manual Posting\n"
        '    Points Possible,,,,,20.00\n"Lee, Zoë",51,00246,zlee,A,\n"Roy, Bob",52,,broy,A,3\n'
        '"Student, Test",53,,9f2c,A,\n',
        [("00246", "Lee, Zoë", ("zlee", "51")), ("broy", "Roy, Bob", ("52",))],
    ),
    "moodle": (
        "First name,Surname,ID number,Institution,Email address,Quiz: One (Real)\n"
        "Zoë,Lee,00246,,z@example.edu,-\nBob,Roy,,,b@example.edu,3\n",
        [("00246", "Zoë Lee", ("z@example.edu",)), ("b@example.edu", "Bob Roy", ())],
    ),
    "brightspace": (
        "OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade,End-of-Line Indicator\n"
        "#00246,#zlee,Lee,Zoë,,#\n#,#broy,Roy,Bob,3,#\n",
        [("00246", "Zoë Lee", ("zlee",)), ("broy", "Bob Roy", ())],
    ),
    "blackboard": (
        "Last Name,First Name,Username,Student ID,Last Access,Quiz 1 [Total Pts: 20 Score] |1672899\n"
        "Lee,Zoë,zlee,00246,,\nRoy,Bob,broy,,,3\nKim_PreviewUser,Jo,jkim_previewuser,,,\n",
        [("00246", "Zoë Lee", ("zlee",)), ("broy", "Bob Roy", ())],
    ),
}


def roster(content, **options):
    Path("class").write_bytes(content)
    return [(one.id, one.name, one.aliases) for one in read_roster(Path("class"), TableOptions(**options))]


def saved(text, form):
    rows = list(csv.reader(io.StringIO(text)))
    if form == "xlsx":
        return workbook(Notes=[["Autumn"]], Class=[["Statistics"], [], *rows])
    delimiter, encoding = form
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue().encode(encoding)


@pytest.mark.parametrize("system", EXPORTS)
@pytest.mark.parametrize("form", [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16"), "xlsx"])
def test_an_export_is_a_roster_as_it_stands(system, form):
    text, students = EXPORTS[system]
    assert roster(saved(text, form)) == students


def test_neither_totals_nor_the_order_of_columns_add_a_student():
    content = b'ID,SIS User ID,Student,Quiz\n51,s1,"Li, Bo",3\n53,,"Student, Test",\n,,Total,3\n'
    assert roster(content) == [("s1", "Li, Bo", ("51",))]


def test_another_id_column_keeps_the_other_identifiers():
    found = roster(EXPORTS["canvas"][0].encode(), id_column="sis login id")
    assert found[0] == ("zlee", "Lee, Zoë", ("00246", "51"))


def test_an_lms_number_is_not_taken_for_anothers_id():
    ann, bob, cara = Student("00246"), Student("777", aliases=("246",)), Student("9", aliases=("777",))
    students = Directory([ann, bob, cara])
    assert students.find("246") == [ann, bob]
    assert students.find("777", zeros_lost=True) == [bob]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ((0.57, "0%"), "57%"),
        ((0.569, "0.00%"), "56.9%"),
        ((1, "0%"), "100%"),
        ((57, '0"%"'), "57%"),
        ((246, "00000"), "00246"),
        (246.0, "246"),
        (202400001234, "202400001234"),
        (0.1 + 0.2, "0.3"),
        ((0.00001, "0.00"), "0.00001"),
        ((datetime(2026, 3, 4), "d-mmm"), "2026-03-04"),
        ((time(1, 3), "h:mm"), "01:03:00"),
        (True, "TRUE"),
    ],
)
def test_a_cell_reads_as_it_was_typed(cell, text):
    table = read_table(workbook(A=[["student"], [cell]]), "a.xlsx", None, ["student"], "")
    assert table.rows[0].cells == (text,)


TWO = workbook(A=[["student"], ["a"], ["b"]])
FORMULA = workbook(A=[["student"], ["=1+1"]])


@pytest.mark.parametrize("claim", ["A1:A1", "A1:XFD1048576"])
def test_the_size_that_a_workbook_claims_is_ignored(claim):
    assert [one[0] for one in roster(edited(TWO, 'ref="A1:A3"', f'ref="{claim}"'))] == ["a", "b"]


def test_a_formula_gives_its_saved_value():
    assert roster(edited(FORMULA, "</f>", "</f><v>2</v>")) == [("2", "", ())]


REFUSED = {
    "formula saved without its value": FORMULA,
    "old .xls format": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "In LibreOffice": zipped({"content.xml": ""}),
    "In Numbers": zipped({"Index/Document.iwa": ""}),
    "web page": b"<html><table><tr><td>student",
    "damaged": TWO[:-40],
    "50,000 rows": edited(TWO, '<row r="3"', '<row r="999999999999"'),
    "1,000 columns": workbook(A=[["student", *[None] * 999, "x"]]),
    "'A' and 'B' differ": workbook(A=[["student"], ["a"]], B=[["student"], ["b"]]),
    "looks like a note": b"student,name\n1,Ann\nExported on 4 March\n",
    "another separator": b"student,name\n1,Ann\n2;Bob\n",
    "rounded this id": b"student\n2.024E+11\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(QuizgenError, match=cause):
        roster(REFUSED[cause])


def test_a_workbook_that_expands_past_the_limit():
    with pytest.raises(QuizgenError, match="100 MB expanded"):
        roster(zipped({"xl/sharedStrings.xml": bytes(101 << 20)}))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_the_raw_cells_write_the_file_back(encoding):
    content = "Títle\n\nstudent;name\n1 ;Zoë;\n".encode(encoding)
    grid = read_table(content, "a.csv", None, ["student"], "").grid
    assert "".join(grid.delimiter.join(row) + "\n" for row in grid.rows).encode(grid.encoding) == content
