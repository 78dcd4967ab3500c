"""Putting a corrected key in the place of a folder's own."""

from pathlib import Path
from typing import IO

from msgspec.structs import replace

from quizgen.authoring.template import Exam
from quizgen.exam.backup import back_up_key
from quizgen.exam.exam_file import way_to
from quizgen.exam.folder import REKEY_UNFINISHED, ExamFolder, file_stem, paper_names
from quizgen.exam.intake.run import Intake
from quizgen.exam.issuing.handouts import write_handouts
from quizgen.exam.issuing.keys import PARTLY_REKEYED
from quizgen.exam.issuing.printing import Printing, read_printing, write_key_sheet
from quizgen.exam.issuing.solutions import SOLUTION_FORMATS, solution_format
from quizgen.exam.journal import Journal
from quizgen.numeric import Fraction, short_text
from quizgen.progress import Progress
from quizgen.records.events import Rekeyed
from quizgen.records.key import Key
from quizgen.rekey.papers import Correction


def corrected_key(folder: ExamFolder, old: Key, exam: Exam, correction: Correction) -> Key:
    changes_marks = correction.changed_papers or (correction.questions and old.credit != exam.credit)
    if correction.refused and not changes_marks and old.fingerprint != REKEY_UNFINISHED:
        return old
    return replace(
        old,
        exam=way_to(exam.source, folder),
        fingerprint=PARTLY_REKEYED if correction.refused else exam.fingerprint,
        banks=dict(exam.bank_hashes),
        credit=dict(exam.credit),
        images={**old.images, **exam.images},
    )


def record_rekey(folder: ExamFolder, key: Key, exam: Exam, correction: Correction) -> None:
    """Before the key changes: what people have typed so far was meant for the old one."""
    old, journal = folder.read_key(), folder.journal
    last = next((event.body.fingerprint for event in reversed(journal.own(Rekeyed))), old.fingerprint)
    is_resumed = last == key.fingerprint != old.fingerprint
    if is_resumed or (last == key.fingerprint and not correction.changed_papers):
        return
    intake = Intake(folder)
    intake.receive()
    intake.decide()
    slots = {slot.target: slot for paper in intake.record.papers.slots.values() for slot in paper.values()}
    points = {name: one.points for one in exam.templates for name in (one.name, f"{one.bank}:{one.id}")}
    questions = {}
    for name, report in correction.questions.items():
        was = sum((slot.worth for target, slot in slots.items() if target.question == name), Fraction(0))
        changes = ["has a new answer"] * bool(report.new_answers)
        if points.get(name, was) != was:
            changes.append(f"is worth {short_text(points[name])} in place of {short_text(was)}")
        if changes or report.new_details:
            questions[name] = " and ".join(changes) or "has new details"
    papers = correction.changed_papers if old.credit == key.credit else paper_names(key)
    worths = tuple((target, slot.worth) for target, slot in slots.items() if slot.written)
    journal.add(Rekeyed(key.fingerprint, questions, tuple(papers), worths))
    journal.commit()


def replace_key(folder: ExamFolder, old: Key, key: Key, changed: list[str], lines: IO[bytes]) -> Path:
    """Swap in the key and the `changed` papers, under the folder's lock. Returns where the old key is."""
    # A run that stopped halfway has made the backup already.
    backup = folder.backups
    if old.fingerprint != REKEY_UNFINISHED:
        backup = (kept := back_up_key(folder)).root
        Journal.new(kept.journal_file, old.id).commit()  # so that work can be marked by the old key
    if changed:
        # What was made from the old key goes first, so that whatever a crash leaves is right or missing.
        folder.key_table.unlink(missing_ok=True)
        folder.key_sheet.unlink(missing_ok=True)
        for name in changed:
            for suffix in SOLUTION_FORMATS:
                (folder.solutions / f"{file_stem(name)}.{suffix}").unlink(missing_ok=True)
        folder.write_key(replace(old, images=key.images, fingerprint=REKEY_UNFINISHED))
        folder.write_papers(lines)
    folder.write_key(key)
    return backup


def write_key_files(folder: ExamFolder, key: Key, progress: Progress, jobs: int) -> None:
    """The instructor's files that are missing. No student's file is made."""
    printing = read_printing(folder)
    solutions = solution_format(folder, len(paper_names(key)), with_pdfs=printing is not None)
    write_handouts(folder, key, (), solutions, printing or Printing(), (), progress, jobs)
    if printing:
        write_key_sheet(folder, key, printing.layout, progress)
