"""The zip for Moodle, and the file that gives its students' numbers."""

import errno
import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.sending.lms_class import IDS, OUT, ROSTER, grade, issue, paper
from tests.sending.moodle_importer import ZIPS, imported
from tests.support import run

WORKSHEET = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade"
"Participant 7","Ann Made",namesake@example.edu,"No submission",,100.00
"Participant 41","Ann Made",ann@example.edu,"No submission",,100.00
"Participant 42","Bo Up",BO@example.edu,"No submission",,100.00
"Participant 43","Zoë O'Sample",zoe@example.edu,"No submission",,100.00
"""


def send(participants, *options, what="papers", status=0):
    if not isinstance(participants, Path):
        content, participants = participants, Path("Grades.csv")
        participants.write_bytes(content.encode() if isinstance(content, str) else content)
    return run(
        "send", OUT, what, "--via=moodle", "--participants", participants, *options, status=status
    ).output


def own_papers():
    return {number: [paper(student)] for number, student in zip((41, 42, 43), IDS, strict=True)}


def download(files):
    with ZipFile("download.zip", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return Path("download.zip")


@pytest.mark.parametrize(
    "worksheet",
    [
        WORKSHEET.encode("utf-8-sig"),
        WORKSHEET.replace(",", ";").replace('"', "").replace("\n", "\r\n").encode("cp1252"),
        WORKSHEET.replace(",", "\t").encode("utf-16"),
        "Identifier,Full name,ID number\nParticipant 41,Ann Made,12345\nParticipant 42,Bo Up,s2\n"
        "Participant 43,Zoe OSample,S3\n,,\n",
    ],
    ids=["as downloaded", "from Excel", "Unicode text", "without its zeros"],
)
def test_moodle_would_give_each_student_their_own_file(worksheet):
    issue()
    assert "Ann Made (41)  0012345.quiz" in send(worksheet)
    assert not ZIPS.exists()
    assert "papers-1.zip, for 3 students" in send(worksheet, "--yes")
    assert imported("papers-1.zip") == own_papers()


def test_a_rerun_packs_only_what_is_new_and_keeps_the_earlier_zip():
    issue()
    send(WORKSHEET, "--yes")
    assert "unchanged: 3 students" in send(WORKSHEET, "--yes")
    issue(ROSTER + "    s4,,di@example.edu")
    send(WORKSHEET + "Participant 44,Di Late,di@example.edu", "--yes")
    grade()
    send(WORKSHEET, "--yes", what="feedback")
    assert sorted(path.name for path in ZIPS.iterdir()) == ["feedback-1.zip", "papers-1.zip", "papers-2.zip"]
    assert (imported("papers-1.zip"), imported("papers-2.zip")) == (own_papers(), {44: [paper("s4")]})
    names = {number: name for number, ((name, _),) in imported("feedback-1.zip").items()}
    assert names == {41: "0012345-feedback.pdf", 42: "s2-feedback.pdf"}


def test_nothing_counts_as_sent_until_the_zip_is_written(monkeypatch):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    issue()
    with monkeypatch.context() as patch:
        patch.setattr("quizgen.files._swap", full_disk)
        assert "papers-1.zip: This file can't be written" in send(WORKSHEET, "--yes", status=1)
    assert not list(ZIPS.iterdir())
    assert run("history", OUT).output.count("couldn't send") == 3
    send(WORKSHEET, "--yes")
    assert imported("papers-1.zip") == own_papers()


def test_a_download_counts_where_the_name_and_the_work_agree():
    issue("student,name\na1,Ann Made\na2,Ann Made\nb100,Bo Up\nc1,Cy Sample\nd1,Di Late\ne1,Ed Copier")
    files = {
        "Quiz/Ann Made_41_assignsubmission_file/mine.yaml": "student: a2",
        "Ann Made_42_assignsubmission_onlinetext_/onlinetext.html": "<p>student: a1</p><p>answers:</p>",
        "Bo Up_43_assignsubmission_file_b100.pdf": "%PDF",
        "Cy Sample_7_assignsubmission_file_/Cy Sample.pdf": "%PDF",  # perhaps a namesake in another class
        "Ed Copier_44_assignsubmission_file_/d1.yaml": "student: d1",
    }
    assert "Skipped 3 students" in send(download(files), "--yes")
    assert imported("papers-1.zip") == {41: [paper("a2")], 42: [paper("a1")], 43: [paper("b100")]}


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (ROSTER, "Download grading worksheet"),
        ("Identifier,Status\nParticipant 41,No submission", "identities are revealed"),
        ("Identifier,Email address\n41,ann@example.edu", "no participant's number"),
        ("Identifier,Full name,Email address\nParticipant 41,Made, Ann,ann@example.edu", "more cells"),
        ({"made_41_9_a.yaml": ""}, "not an assignment's download"),
    ],
)
def test_another_kind_of_file_is_refused(given, said):
    issue()
    assert said in send(download(given) if isinstance(given, dict) else given, "--yes", status=1)


def test_another_courses_file_is_refused_and_a_sections_is_not():
    issue()
    header, _, ann, *_ = WORKSHEET.splitlines(keepends=True)
    strangers = "".join(f"Participant {n},Made Up,{n}@example.edu\n" for n in range(50, 55))
    assert "the roster has 1 of its 6 people" in send(header + ann + strangers, status=1)
    assert "another course's" in send(download({"Some One_9_assignsubmission_file_/a.pdf": ""}), status=1)
    assert "Would send to 1 student" in send(header + ann)
    assert "Would send to 3 students" in send(WORKSHEET + strangers)


def test_another_assignments_numbers_are_refused_unless_vouched_for():
    issue()
    other = WORKSHEET.replace("Participant 4", "Participant 9")
    send(other, "--yes")
    assert "than in this exam's earlier zips" in send(WORKSHEET, "--yes", status=1)
    send(WORKSHEET, "--yes", "--force")
    assert imported("papers-2.zip") == own_papers()
    work = "student: '0012345'\nanswers: {1: 0.25}"
    run("grade", OUT, download({"Ann Made_41_assignsubmission_file_/mine.yaml": work}))
    assert "than in the download that you graded" in send(other, "--yes", what="feedback", status=1)
    assert "for 1 student" in send(WORKSHEET, "--yes", what="feedback")


def test_a_download_of_answers_to_other_papers_is_refused():
    issue()
    own = json.loads(paper("0012345")[1])["code"]
    for code, status, said in ((own, 0, "Would send to 1"), ("ZZZ-999", 1, "another exam's papers")):
        work = f'student: "0012345"\ncode: "{code}"'
        assert said in send(download({"Ann Made_41_assignsubmission_file_/a.yaml": work}), status=status)
