"""An LMS's download of submissions."""

import struct
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.classfiles.exports import zipped
from tests.support import write

# The ids of Dee and Eve turn up in the systems' dates and serial numbers.
ROSTER = """student,name,username
00246,Ann Lee,a_lee
bob,Bob Roy,broy
cara,Cara Díaz,cd
2026,Dee Fox,dfox
67890,Eve Poe,exam
"""
SHAPES = [
    "{last}{first}_12345_67890_{file}",
    "{last}{first}_LATE_12345_67890_{file}",
    "{First} {Last}_67890_assignsubmission_file/{file}",
    "{First} {Last}_67890_assignsubmission_file_{file}",
    "Exam 2026_{user}_attempt_2026-03-04-10-00-00_{file}",
    "67890-2026 - {First} {Last} - Mar 4, 2026 1000 AM/{file}",
    "67890-2026 - {First} {Last} - Mar 4, 2026 1000 AM - {file}",
]


@pytest.fixture
def exam(make_exam, away_from_the_checkout):
    return make_exam(roster=ROSTER)


def work(student, first="0.75"):
    return f"student: {student}\nanswers: {{1: {first}, 2a: 0.2, 2b: 0.6}}\n"


def download(files, name="Exam 2026.zip"):
    Path(name).write_bytes(zipped(files))
    return name


def named(shape, first, last, user, file):
    return shape.format(First=first, Last=last, first=first.lower(), last=last.lower(), user=user, file=file)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("unpacked", [False, True])
def test_own_work_passes_and_anothers_is_caught(exam, shape, unpacked):
    borrowed = named(shape, "Cara", "Diaz", "cd", "bob.answers.yaml")
    path = download(
        {named(shape, "Ann", "Lee", "a_lee", "answers-1.yaml"): work("246"), borrowed: work("bob")}
    )
    if unpacked:
        with ZipFile(path) as archive:
            archive.extractall(path := "Exam 2026")
    exam.grade(path)
    assert (exam.grades()["00246"], exam.grades()["bob"]) == (("3", "graded"), ("", "review"))
    assert "points to cara" in exam.review()
    assert len({row["source"] for row in exam.table("review")}) == 1


def test_canvas_numbers_tell_namesakes_apart(make_exam):
    exam = make_exam(roster='Student,ID,SIS User ID\n"Li, Bo",51,s1\n"Li, Bo",52,s2\n')
    exam.grade(download({"libo_52_9_a.yaml": work("s1")}))
    assert "points to s2" in exam.review()


def test_every_member_is_accounted_for_and_nothing_is_extracted(exam):
    attempt = "Quiz_{}_attempt_2026-03-04-10-00-00"
    files = {
        attempt.format("broy") + ".txt": "Name: Bob Roy (broy)",
        attempt.format("broy") + "_work.zip": zipped({"a.yaml": work("bob"), "__MACOSX/._a.yaml": "x"}),
        attempt.format("cd") + ".txt": "Name: Cara Diaz (cd)\nSubmission Field:\n1 is 0.75",
        "1-2 - Dee Fox - Mar 4, 2026 1000 AM/a.yaml": "#" * 300_000,
        "index.html": "<html>",
        ".DS_Store": "",
        "../../up.yaml": work("246"),
    }
    summary = exam.grade(download(files, "all.zip"))
    assert [status for _, status in exam.grades().values()] == [
        "graded",
        "graded",
        "review",
        "review",
        "absent",
    ]
    assert "Skipped 4" in summary
    assert "2 answer files, 0 sheets, 2 unreadable files" in summary
    assert [path.name for path in (exam.folder / "submissions").iterdir()] == ["all.zip"]


def test_a_later_download_keeps_the_sources_that_corrections_name(exam):
    files = {"roybob_1_2_a.yaml": work("bbo")}
    exam.grade(download(files, "canvas.zip"))
    write(exam.folder / "corrections.yaml", "students: {bob: {use: canvas.zip/roybob_1_2_a.yaml}}")
    summary = exam.grade(
        download({**files, "diazcara_LATE_3_4_a.yaml": work("cara")}, "canvas.zip"), "--strict"
    )
    assert exam.grades()["bob"] == exam.grades()["cara"] == ("3", "graded")
    assert "2 answer files" in summary


def test_a_students_sheet_cannot_speak_for_a_classmate(exam):
    exam.grade(download({"roybob_1_2_a.csv": "student,1,2a,2b\ncara,0,0,0\n"}))
    assert exam.grades()["cara"] == ("", "review")


def with_field(content, offset, value):
    """The zip with another value in its first member's entry of the directory."""
    start = content.index(b"PK\x01\x02") + offset
    return content[:start] + value + content[start + len(value) :]


ONE = zipped({"a.yaml": work("cara")})
FAULTS = {
    "500 MB expanded": with_field(ONE, 24, struct.pack("<I", 501 << 20)),
    "damaged in its zip": with_field(ONE, 24, struct.pack("<I", 10)),
    "password": with_field(ONE, 8, b"\x01"),
    "damaged or incomplete": ONE[:-30],
    "holds no files": zipped({"folder/": ""}),
    "nested more than 3": zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": ONE})})}),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_zip_stops_nothing_else(exam, cause):
    Path("bad.zip").write_bytes(FAULTS[cause])
    exam.grade("bad.zip", exam.hand_in("bob.yaml", "bob"))
    assert cause in exam.review()
    assert exam.grades()["bob"] == ("3", "graded")


def test_too_many_members(exam, monkeypatch):
    listing = ZipFile.infolist
    monkeypatch.setattr(ZipFile, "infolist", lambda archive: listing(archive) * 50_001)
    exam.grade(download({"a.yaml": ""}))
    assert "50,000 members" in exam.review()


def test_ignoring_an_earlier_download_leaves_what_a_later_one_repeats(exam):
    files = {"bob.yaml": work("bob")}
    exam.grade(download(files, "early.zip"))
    exam.grade(download({**files, "cara.yaml": work("cara")}, "late.zip"))
    exam.correct("ignore: [early.zip]")
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def test_a_file_that_two_downloads_hold_may_be_named_in_either(exam):
    files = {"work.yaml": work("bbo")}
    exam.grade(download(files, "early.zip"))
    exam.grade(download({**files, "cara.yaml": work("cara")}, "late.zip"))
    exam.correct("students: {bob: {use: late.zip/work.yaml}}")
    exam.grade("--strict")
    assert exam.grades()["bob"] == ("3", "graded")


def text_entry(body):
    head = "<head><title>Exam: Ann Lee</title></head>"
    box = f'<div style="width: 600px">\n  {body}\n</div>'
    return f"<html>{head}\n<body>\n<h1>Exam: Ann Lee</h1>\n{box}</body></html>"


@pytest.mark.parametrize(
    "body",
    [
        "<p>student: 00246</p>\n<p>answers:</p>\n<p>&nbsp; 1: 0.75</p><p>&nbsp; 2a: .2<br>&nbsp; 2b: 0.6</p>",
        "<pre>student: &quot;00246&quot;\nanswers:\n  1: 0.75\n  2a: 0.2\n  2b: 0.6</pre>",
        "student: 00246<br />1: <b>0.7</b>5<br />2a:&nbsp;2*10<sup>-1</sup><br />2b: 0.6",
    ],
)
@pytest.mark.parametrize("name", ["leeann_12345_text.html", "leeann_LATE_12345_text.html"])
def test_a_canvas_text_entry_is_a_typed_answer_file(exam, name, body):
    exam.grade(download({name: text_entry(body)}), "--strict")
    assert exam.grades()["00246"] == ("3", "graded")


@pytest.mark.parametrize(
    "body", ["<p>Sorry, I was ill.</p>", "<p>student: bob</p><p>1: 0.75</p>", "<p>1: 0.75</p>"]
)
def test_a_doubtful_text_entry_puts_its_sender_under_review(exam, body):
    exam.grade(download({"leeann_12345_text.html": text_entry(body)}))
    assert exam.grades()["00246"] == ("", "review")
