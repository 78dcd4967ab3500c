"""What may be sent to each student: their own paper, or their own feedback, and nothing else."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Protocol

from pypdfium2 import PdfDocument

from quizgen.errors import Place, QuizgenError
from quizgen.exam.feedback_pdfs import feedback_digests, feedback_pdfs
from quizgen.exam.folder import REKEY_UNFINISHED, file_digest, file_stem, is_missing
from quizgen.exam.intake.run import Intake
from quizgen.exam.issuing.handouts import FORMATS, is_handout
from quizgen.exam.release import Release, chosen_level
from quizgen.records.events import Scored
from quizgen.records.key import Student
from quizgen.results.timeline import ABSENT, last_scores, score_of
from quizgen.sending.channel import Grade


class Offer(NamedTuple):
    digests: dict[str, str]  # by the file's name
    grade: Grade | None = None


class Outgoing(Protocol):
    students: Sequence[Student]

    def offer(self, student: Student) -> Offer | str:
        """What there is for them, or why there is nothing."""

    def files(self, offers: Mapping[str, Offer]) -> Iterator[dict[str, bytes]]:
        """Each offer's files, by name. The offers are by student id, in the order of `students`."""


class Papers:
    """Only a file that the key vouches for is sent, whatever its name and wherever a link leads."""

    def __init__(self, intake: Intake, formats: Collection[str]) -> None:
        self._exam, self._record = intake.folder, intake.record
        if self._record.key.copies:
            raise QuizgenError(
                "This exam has numbered copies, so no paper is any one student's.",
                "Hand the copies out yourself. To send papers, issue with --roster and without --copies.",
                Place(str(self._exam.root)),
            )
        self.students: Sequence[Student] = self._record.key.roster
        self._formats = [suffix for suffix in FORMATS if suffix in formats]

    def offer(self, student: Student) -> Offer | str:
        digests = {}
        for path in self._paths(student):
            if path.is_symlink() or not self._is_own(student, path, content := path.read_bytes()):
                again = "delete it, and run 'quizgen generate' again"
                return f"students/{path.name} is not their paper as the key has it: {again}"
            digests[path.name] = sha256(content).hexdigest()
        return Offer(digests) if digests else "students/ has no such paper: 'quizgen generate' writes it"

    def files(self, offers: Mapping[str, Offer]) -> Iterator[dict[str, bytes]]:
        for offer in offers.values():
            files = {name: (self._exam.students / name).read_bytes() for name in offer.digests}
            for name, content in files.items():
                _check_unchanged(name, sha256(content).hexdigest(), offer)
            yield files

    def _paths(self, student: Student) -> Iterator[Path]:
        paths = (self._exam.students / f"{file_stem(student.id)}.{one}" for one in self._formats or FORMATS)
        return (path for path in paths if not is_missing(path))

    def _is_own(self, student: Student, path: Path, content: bytes) -> bool:
        paper = self._record.papers.read(student.id)
        if path.suffix != ".pdf":
            return is_handout(content, path.suffix[1:], self._record.key, paper, student.name)
        # Typesetting again would be slow. The forms are the students' PDFs as issued, and no others.
        if sha256(content).hexdigest() not in self._forms:
            return False
        with closing(PdfDocument(content)) as document:
            return paper.code in document[0].get_textpage().get_text_range()

    @cached_property
    def _forms(self) -> set[str]:
        return {file_digest(path) for path in self._exam.forms.glob("*.pdf")}


class Feedback:
    def __init__(self, intake: Intake) -> None:
        intake.decide()
        self._exam, self._record = exam, record = intake.folder, intake.record
        self._results = record.results()
        self._by_id = {result.student.id: result for result in self._results}
        self._check_results()
        self._digests = feedback_digests(exam, record, self._results)
        self.students: Sequence[Student] = [result.student for result in self._results]

    def _check_results(self) -> None:
        """Students get only what the instructor has had the chance to see."""
        journal, place = self._exam.journal, Place(str(self._exam.root))
        if self._record.key.fingerprint == REKEY_UNFINISHED:
            raise QuizgenError("The last 'quizgen rekey' didn't finish.", "Run it again.", place)
        if not journal.own(Scored):
            raise QuizgenError("This exam has no results yet.", "Run 'quizgen grade' first.", place)
        last = last_scores(journal.events)
        if journal.unpublished() or any(
            score_of(result) != last.get(student, ABSENT) for student, result in self._by_id.items()
        ):
            fix = "Run 'quizgen grade', look at what changed, then send."
            raise QuizgenError("There is work or a decision that the results don't show yet.", fix, place)
        if chosen_level(self._exam) == "none":
            fix = "To release it, run 'quizgen grade' with --feedback auto, marks or full."
            raise QuizgenError("This exam's feedback is turned off.", fix, place)

    def held_back(self, students: Iterable[Student]) -> int:
        """How many of them would get only the marks of some question."""
        release = Release(self._exam, self._record, self._results, chosen_level(self._exam))
        papers = filter(None, (self._by_id[student.id].paper for student in students))
        return sum(any(release.withheld(self._record.papers.read(name))) for name in papers)

    def offer(self, student: Student) -> Offer | str:
        result = self._by_id[student.id]
        if result.status != "graded":
            return "under review" if result.status == "review" else "absent"
        is_settled = bool(result.deduction) or result.late == "waived"
        grade = Grade(result.points / result.possible, is_settled) if result.possible else None
        return Offer({_feedback_name(student): self._digests[student.id]}, grade)

    def files(self, offers: Mapping[str, Offer]) -> Iterator[dict[str, bytes]]:
        pdfs = feedback_pdfs(self._exam, self._record, self._results, offers.keys())
        for offer, pdf in zip(offers.values(), pdfs, strict=True):
            _check_unchanged(name := _feedback_name(pdf.student), pdf.digest, offer)
            yield {name: pdf.content}


def _feedback_name(student: Student) -> str:
    return f"{file_stem(student.id)}-feedback.pdf"


def _check_unchanged(name: str, digest: str, offer: Offer) -> None:
    if offer.digests.get(name) != digest:
        raise QuizgenError(f"{name} is not the file that was checked.", "Run the command again.")
