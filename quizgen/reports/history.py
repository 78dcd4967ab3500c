"""An exam's history in words: what came in, who decided what and when, and how the scores moved."""

from collections.abc import Iterator
from typing import NamedTuple

from quizgen.numeric import Fraction, short_text
from quizgen.records import decisions as decided
from quizgen.records.events import (
    Body,
    Dispatched,
    Event,
    Filled,
    Landed,
    Missing,
    Received,
    Rekeyed,
    Score,
    Scored,
)
from quizgen.records.results import POINT_PLACES, StudentResult
from quizgen.results.decisions import moment, verdict
from quizgen.results.record import ExamRecord
from quizgen.results.revisions import Revision, quoted
from quizgen.results.timeline import ABSENT, Timeline


class Happening(NamedTuple):
    when: str
    what: str
    details: list[str]


def history(record: ExamRecord, result: StudentResult | None = None) -> Iterator[Happening]:
    """The whole exam's, or only what concerns one student."""
    steps = Timeline(record, record.events).steps(result) if result else []
    own = {step.event.id: step for step in steps}
    bodies = {event.id: event.body for event in record.events}
    ends = {body.attempt: body for body in bodies.values() if isinstance(body, Landed)}
    scores: dict[str, Score] = {}
    for event in record.events:
        body, when = event.body, moment(event.at)
        if isinstance(body, Scored):
            moved = [
                (student, scores.get(student, ABSENT), score)
                for student, score in body.scores.items()
                if result is None or student == result.student.id
            ]
            scores |= body.scores
            if result is None and (
                moves := [f"{s}: {a.shown} -> {b.shown}" for s, a, b in moved if a.shown != b.shown]
            ):
                yield Happening(when, "Scores changed.", moves)
            for _, before, after in moved if result else ():
                parts = [
                    f"{number}: {before.parts[number] or 'not yet marked'} -> {score or 'not yet marked'}"
                    for number, score in after.parts.items()
                    if before.parts.get(number, score) != score
                ]
                yield Happening(when, f"Score: {before.shown} -> {after.shown}.", parts)
        elif isinstance(body, Dispatched):
            if result is None or body.student == result.student.id:
                what = _delivery(body, ends.get(event.id))
                yield Happening(when, f"{event.by}{', on another copy' * event.merged}: {what}.", [])
        elif result is None or event.id in own:
            if isinstance(body, Received):
                revision = own[event.id].revision if result else None
                yield from _arrival(record, event, body, revision)
            elif what := deed(record, body, bodies):
                way = f", in {event.via}" if event.via and not isinstance(body, Missing) else ""
                name = f" [{event.id[:6]}]" if isinstance(body, decided.Decision) and not event.undoes else ""
                who = "quizgen" if isinstance(body, Missing) else event.by
                yield Happening(when, f"{who}{way}{', on another copy' * event.merged}: {what}.{name}", [])
        if result and isinstance(body, Filled) and (grade := body.grades.get(result.student.id)) is not None:
            kept = body.kept.get(result.student.id)
            what = f"kept '{kept}' in place of {short_text(grade)}" if kept else f"put {short_text(grade)}"
            yield Happening(when, f"{event.by}: {what} in the gradebook's column '{body.column}'.", [])


def _delivery(attempt: Dispatched, end: Landed | None) -> str:
    what = f"{', '.join(attempt.items)} to {attempt.student} at {attempt.shown} ({attempt.destination})"
    if end is None:
        return f"began to send {what}, which may or may not have arrived"
    return f"sent {what}" if end.arrived else f"couldn't send {what}. {end.why.removesuffix('.')}"


def _arrival(
    record: ExamRecord, event: Event[Body], file: Received, own: Revision | None
) -> Iterator[Happening]:
    revisions = record.evidence.revisions.get(event.id)
    if revisions is None and event.id not in record.late_work.excusing:  # it was known already
        return
    contents = file.contents
    details = [line for revision in revisions or () if file.replaces for line in revision.in_words()]
    if own and any(row.given for row in own.old):
        details = [
            f"{title}: {quoted(old)} -> {quoted(new)}" for title, (old, new) in own.differences().items()
        ]
    elif own:
        details = [f"{title}: {text}" for title, (_, text) in own.differences().items()]
    entry = own.new[0] if own and own.new else contents.entries[0] if contents.kind == "answer file" else None
    source = file.source + (entry.row if entry else "")
    what = f"{'a later copy of ' * bool(file.replaces)}{source}"
    if contents.fault:
        what += f", which can't be read. {contents.fault.problem.removesuffix('.')}"
    elif contents.pages:
        what += f", with {len(contents.pages):,} scanned page{'s' * (len(contents.pages) > 1)}"
    elif entry:
        what += f", with the id '{entry.student}'" + (f", saved {entry.saved}" if entry.saved else "")
    elif not own:
        what += f", with answers in {sum(bool(row.given) for row in contents.entries):,} rows"
    way = {"": "took in", "submissions/": "found in submissions/"}.get(
        event.via, f"imported from {event.via}"
    )
    yield Happening(
        moment(event.at), f"{event.by}{', on another copy' * event.merged}: {way} {what}.", details
    )


def deed(record: ExamRecord, body: Body, bodies: dict[str, Body]) -> str:
    """What someone did, in the past tense. `bodies` has, by id, the decisions that it may undo."""
    match body:
        case decided.Drop():
            return f"dropped {record.papers.questions.name(body.part)}"
        case decided.FullCredit():
            return f"gave everyone full credit for {record.papers.questions.name(body.part)}"
        case decided.Credit():
            where = f" in {record.papers.questions.name(body.part)}" if body.part else ""
            return f"set {verdict(body)} for '{body.note}'{where}"
        case decided.Remark():
            return f"set {verdict(body)} in {record.papers.questions.name(body.part)}"
        case decided.Ignore():
            return f"left {', '.join(body.sources)} unmarked"
        case decided.Check():
            return f"let the stray columns and answers in {body.source} go unmarked"
        case decided.Use():
            return f"chose {body.source} as {body.student}'s work"
        case decided.Attach():
            part = f"'s part {body.number}" * bool(body.number)
            return (
                f"gave {body.source} to {body.student}{part}" if body.student else f"left {body.source} out"
            )
        case decided.Sat():
            return f"said that {body.student} sat {verdict(body)}"
        case decided.Attended():
            return f"said that {body.student} sat the exam"
        case decided.Answer() if body.response == body.judged.response:
            return f"confirmed {body.student}'s {body.number} as {quoted(body.response)}"
        case decided.Answer():
            was = quoted(body.judged.response)
            return f"read {body.student}'s {body.number} as {quoted(body.response)}, where it was {was}"
        case decided.Points() | decided.WrittenMark():
            return _award(body)
        case decided.LateDeduction():
            return f"set {verdict(body)}"
        case decided.Late():
            return f"said that {body.student} was {verdict(body)}"
        case decided.Waive():
            return f"waived the deduction for late work for {body.student}"
        case decided.Reason():
            return f'noted for {body.student}: "{body.text}"'
        case decided.Accept():
            whose = f" for {body.student}" * bool(body.student)
            return f"left this as it is{whose}: {body.problem.removesuffix('.')}"
        case decided.Overwrite():
            return f"let quizgen replace {len(body.cells):,} of the gradebook's cells"
        case decided.Undo():
            undone = [bodies[name] for name in body.decisions if name in bodies]
            deeds = [deed(record, one, bodies) for one in undone if isinstance(one, decided.Decision)]
            return "; ".join(f"undid the decision that {one}" for one in dict.fromkeys(deeds))
        case Missing():
            return f"missed {record.evidence.sources(body.contents)[0]} from submissions/"
        case Rekeyed():
            changes = "; ".join(f"{question} {how}" for question, how in body.questions.items())
            return f"corrected the key{': ' * bool(changes)}{changes}"
        case Filled():
            return f"filled the gradebook's column '{body.column}', out of {short_text(body.out_of)}"
    return ""


def _award(body: decided.Points | decided.WrittenMark) -> str:
    judged, worth = body.judged, short_text(body.judged.worth or Fraction(0), POINT_PLACES)
    part = f"{body.student}'s {body.number} ({judged.question}, worth {worth})"
    response = f"the response {quoted(judged.response)}" if judged.response else "no typed response"
    comment = (
        f', commenting "{body.comment}"' if isinstance(body, decided.WrittenMark) and body.comment else ""
    )
    return f"gave {part} {verdict(body) or 'no points yet'}, for {response}{comment}"
