"""Correcting the key of papers that students have seen."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from msgspec.structs import replace

from quizgen.authoring.exam import load_exam
from quizgen.authoring.template import Exam, Template
from quizgen.drawing.papers import instructions_of
from quizgen.errors import BadDraw, Place, QuizgenError, raise_all
from quizgen.exam.backup import back_up_key
from quizgen.exam.folder import REKEY_UNFINISHED, ExamFolder, file_stem, paper_names
from quizgen.exam.issuing.handouts import write_handouts
from quizgen.exam.issuing.printable import check_printable
from quizgen.exam.issuing.printing import Printing, read_printing, write_key_sheet
from quizgen.exam.issuing.solutions import SOLUTION_FORMATS, solution_format
from quizgen.files import shell_word
from quizgen.numeric import short_text
from quizgen.progress import Progress, unwatched
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.stored import encode
from quizgen.records.variant import Part, Variant, scaled_text
from quizgen.rekey.choices import same_answers
from quizgen.rekey.variants import NO_ANSWER, rekey_variant
from quizgen.rendering.wording import Wording


@dataclass
class Finding:
    example: str  # from the first of the papers
    papers: list[str] = field(default_factory=list)


@dataclass
class QuestionReport:
    papers: int = 0
    new_answers: int = 0  # papers on which other responses are right now
    new_details: int = 0  # papers with any other change, such as to mistakes or solutions
    example: str = ""
    findings: dict[str, Finding] = field(default_factory=dict)


@dataclass
class Rekeyed:
    folder: ExamFolder
    exam: str  # the file that was read
    questions: dict[str, QuestionReport] = field(default_factory=dict)
    changed_papers: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # about the exam as a whole
    changed: bool = False
    backup: Path | None = None


def rekey(
    root: Path,
    exam_name: str | None = None,
    *,
    dry_run: bool = False,
    progress: Progress = unwatched,
    jobs: int = 1,
) -> Rekeyed:
    """Without `exam_name`, the exam is read from where it was last."""
    folder = ExamFolder(root)
    folder.read_key()  # so that no lock is left in a folder of another kind
    with ExitStack() as stack:
        if not dry_run:
            stack.enter_context(folder.locked())
        old = folder.read_key()
        exam = load_exam(exam_name or _last_exam(folder, old))
        key = replace(
            old,
            exam=exam.source,
            fingerprint=exam.fingerprint,
            banks=dict(exam.bank_hashes),
            credit=dict(exam.credit),
            images={**old.images, **exam.images},
        )
        done = Rekeyed(folder, exam.source, notes=list(_exam_notes(old, exam)))
        lines = stack.enter_context(TemporaryFile())
        corrector = _Corrector(exam, Wording(old.language), done)
        for paper in progress(folder.read_papers(), len(paper_names(old)), "Recomputing keys"):
            lines.write(encode(corrector.paper(paper)) + b"\n")
        corrector.refuse_misfits()
        done.changed = bool(done.changed_papers) or key != old
        printing = read_printing(folder)
        if printing and done.changed_papers:
            lines.seek(0)
            check_printable(key, lines, printing.layout)
        if dry_run:
            return done
        if done.changed:
            # A run that stopped halfway has made the backup already.
            done.backup = folder.backups if old.fingerprint == REKEY_UNFINISHED else back_up_key(folder).root
            if done.changed_papers:
                _swap_papers(folder, replace(old, images=key.images), done.changed_papers, lines)
            folder.write_key(key)
        solutions = solution_format(folder, len(paper_names(key)), with_pdfs=printing is not None)
        write_handouts(folder, key, (), solutions, printing or Printing(), (), progress, jobs)
        if printing:
            write_key_sheet(folder, key, printing.layout, progress)
    return done


def _last_exam(folder: ExamFolder, key: Key) -> str:
    # A shipped exam is known by a bare name, and a path may be from another system.
    if ("/" in key.exam or "\\" in key.exam) and not Path(key.exam).is_file():
        raise QuizgenError(
            f"These papers came from {key.exam}, which is no longer there.",
            f"Say where it is now: quizgen rekey {shell_word(str(folder.root))} EXAM",
            Place(str(folder.root)),
        )
    return key.exam


def _exam_notes(old: Key, exam: Exam) -> Iterator[str]:
    for name in sorted(old.credit.keys() | exam.credit.keys()):
        before, after = (
            f"{short_text(credit[name] * 100)}%" if name in credit else "the default"
            for credit in (old.credit, exam.credit)
        )
        if before != after:
            yield f"The credit for '{name}' goes from {before} to {after}."
    if (old.title, old.instructions, old.language) != (exam.title, instructions_of(exam), exam.language):
        yield "The title, instructions or language have changed. This folder keeps those that were issued."


def _swap_papers(folder: ExamFolder, old: Key, changed: list[str], lines: IO[bytes]) -> None:
    """What was made from the old key goes first, so that whatever a crash leaves is right or missing."""
    folder.key_table.unlink(missing_ok=True)
    folder.key_sheet.unlink(missing_ok=True)
    for name in changed:
        for suffix in SOLUTION_FORMATS:
            (folder.solutions / f"{file_stem(name)}.{suffix}").unlink(missing_ok=True)
    folder.write_key(replace(old, fingerprint=REKEY_UNFINISHED))
    folder.write_papers(lines)


class _Corrector:
    """Rekeys a paper at a time, and gathers what there is to report or refuse."""

    def __init__(self, exam: Exam, wording: Wording, done: Rekeyed) -> None:
        self.exam = exam
        self.wording = wording
        self.done = done
        self.templates = {name: one for one in exam.templates for name in (one.name, f"{one.bank}:{one.id}")}
        self.faults: dict[str, QuizgenError] = {}  # the first of each question

    def paper(self, issued: IssuedPaper) -> IssuedPaper:
        variants = (self._variant(issued.name, number, one) for number, one in enumerate(issued.variants, 1))
        paper = replace(issued, variants=tuple(variants))
        if encode(paper) != encode(issued):
            self.done.changed_papers.append(paper.name)
        total = sum((part.prompt.points for _, _, part in paper.numbered()), Fraction(0))
        wanted = sum((pool.pick * pool.templates[0].points for pool in self.exam.pools), Fraction(0))
        count = sum(pool.pick for pool in self.exam.pools)
        if not self.faults and (len(paper.variants), total) != (count, wanted):
            self.faults[""] = QuizgenError(
                f"The exam's questions ({count}, with {short_text(wanted)} points) don't add up to "
                f"those of paper {paper.name} ({len(paper.variants)}, with {short_text(total)}).",
                "Put the exam's list of questions back as it was issued.",
                Place(self.exam.source),
            )
        return paper

    def refuse_misfits(self) -> None:
        for name, report in self.done.questions.items():
            finding = report.findings.get(NO_ANSWER)
            if finding and len(finding.papers) == report.papers:
                self.faults[name] = QuizgenError(
                    f"The givens of '{name}' are impossible on every paper that has it. {finding.example}",
                    "Check the correction. If it is right, list it under 'full-credit' in corrections.yaml.",
                    Place(self.exam.source),
                )
        raise_all(self.faults.values())

    def _template(self, issued: Variant) -> Template:
        # Whether a name starts with its bank depends on the exam's other banks.
        for name in (f"{issued.bank}:{issued.question}", issued.question):
            if name in self.templates:
                return self.templates[name]
        raise QuizgenError(
            f"The exam no longer has the question '{issued.question}'.",
            "Put it back under that id. To leave it unmarked, list it under 'drop' in corrections.yaml.",
            Place(self.exam.source),
        )

    def _variant(self, paper: str, number: int, issued: Variant) -> Variant:
        if issued.question in self.faults:
            return issued
        place = None
        try:
            template = self._template(issued)
            place = template.place
            variant, notes = rekey_variant(template, issued, self.wording)
        except QuizgenError as error:
            # Other ranges can't help numbers that are printed.
            fix = (
                "Correct it so that it works for these numbers." if isinstance(error, BadDraw) else error.fix
            )
            problem = f"Paper {paper} can't be rekeyed. {error.problem}"
            self.faults[issued.question] = QuizgenError(problem, fix, error.place or place)
            return issued
        report = self.done.questions.setdefault(issued.question, QuestionReport())
        report.papers += 1
        for finding, example in notes:
            report.findings.setdefault(finding, Finding(example)).papers.append(paper)
        pairs = zip(issued.parts, variant.parts, strict=True)
        if changed := next(((old, new) for old, new in pairs if not _same_key(old, new)), None):
            report.new_answers += 1
            before, after = map(_right_responses, changed)
            where = f"paper {paper}, {number}{changed[0].prompt.label}"
            report.example = report.example or f"{where}: {before} is now {after}"
        elif encode(variant.parts) != encode(issued.parts):
            report.new_details += 1
        return variant


def _same_key(old: Part, new: Part) -> bool:
    if (old.voided, old.answer_text()) != (new.voided, new.answer_text()):
        return False
    return bool(old.choices) or not (old.number and new.number) or same_answers(old.number, new.number)


def _right_responses(part: Part) -> str:
    key = part.number
    if part.voided:
        return "full credit"
    if part.choices or key is None:
        return part.answer_text()
    scale = part.prompt.scale
    text = " or ".join(scaled_text(value, scale, key.places) for value in (key.answer, *key.accept))
    return text if key.tolerance is None else f"{text} within {short_text(key.tolerance, key.places + 2)}"
