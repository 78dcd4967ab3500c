"""The zip for Moodle, read by the rules of its importer (mod/assign/feedback/file/importziplib.php)."""

import errno
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.sending.lms_class import IDS, OUT, ROSTER, grade, issue, paper
from tests.support import run

ZIPS = OUT / "for-moodle"
PARTICIPANTS = (7, 41, 42, 43, 44)
WORKSHEET = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade"
"Participant 7","Ann Made",namesake@example.edu,"No submission",,100.00
"Participant 41","Ann Made",ann@example.edu,"No submission",,100.00
"Participant 42","Bo Up",BO@example.edu,"No submission",,100.00
"Participant 43","Zoë O'Sample",zoe@example.edu,"No submission",,100.00
"""


def imported(name):
    """By participant, the files that Moodle would take. It passes over the rest in silence."""
    taken = {}
    with ZipFile(ZIPS / name) as archive:
        for member in archive.namelist():
            folders = member.split("/")
            for depth, folder in enumerate(folders if folders[-1][:1] not in ("", ".", "~") else []):
                _, number, kind, plugin, rest = [*folder.split("_", 4), "", "", "", ""][:5]
                is_known = number.isdigit() and int(number) in PARTICIPANTS
                if is_known and (kind, plugin) == ("assignsubmission", "file"):
                    path = "/".join([rest, *folders[depth + 1 :]]).removeprefix("/")
                    taken.setdefault(int(number), []).append((path, archive.read(member)))
                    break
    return taken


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


def test_nothing_is_recorded_until_the_zip_is_written(monkeypatch):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    issue()
    with monkeypatch.context() as patch:
        patch.setattr("quizgen.files._swap", full_disk)
        assert "papers-1.zip: This file can't be written" in send(WORKSHEET, "--yes", status=1)
    assert not list(ZIPS.iterdir())
    assert "moodle" not in run("history", OUT).output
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
