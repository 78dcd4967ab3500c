"""Tying a new decision to what it judges, as a person saw that."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from quizgen.numeric import Fraction
from quizgen.records.decisions import (
    Answer,
    Attach,
    Check,
    Credit,
    Decision,
    Drop,
    FullCredit,
    Ignore,
    Late,
    LateDeduction,
    PartDecision,
    Points,
    Remark,
    Sat,
    Use,
    WrittenMark,
)
from quizgen.records.events import Event
from quizgen.results.files import stray_columns
from quizgen.results.record import ExamRecord
from quizgen.results.sitting import claim


def bound(decision: Decision, record: ExamRecord, *, is_confirmed: bool = False) -> Decision:
    """Points below a full credit stand only once they are confirmed: either entry may have come first."""
    if isinstance(decision, Check):
        return replace(decision, extras=_extras(decision, record))
    if isinstance(decision, Ignore):
        return record.cases.ignored.knowingly(decision)
    if not isinstance(decision, Use | Sat | Answer | Points | WrittenMark):
        return decision
    case = record.cases.get(decision.student)
    if case is None:
        return decision
    if isinstance(decision, Sat):
        return replace(decision, despite=tuple(sorted(map(claim, case.pieces))))
    if isinstance(decision, Use):
        chosen = next(one for one in record.evidence.pieces if one.key == record.evidence.key(decision.entry))
        # One that answers only other parts is the rest of the same script.
        others = [piece for piece in (*case.pieces, *case.passed_over) if piece is not chosen]
        beaten = {one.strand for one in others if not one.answers or one.answers.keys() & chosen.answers}
        rivals = [
            piece.ref
            for piece in others
            if piece.strand in beaten and not (piece.strand == chosen.strand and piece.fate == "cleared")
        ]
        return replace(decision, over=tuple(rivals))
    script = record.script(case)
    if script is None:
        return decision
    if isinstance(decision, Answer):
        return replace(decision, judged=script.handed_in(decision.number))
    if isinstance(decision, WrittenMark):
        return replace(decision, judged=script.judged(decision.number))
    slot = script.slots[decision.number]
    is_credited = slot.voided or record.decisions.on(FullCredit(slot.target))
    parts = [part for part in record.result(case).parts if part.number == slot.number]
    parts = [] if is_credited and not is_confirmed else parts
    earned = [part.earned if part.correction == "points" else part.mark.points for part in parts]
    judged = script.judged(decision.number, with_worth=not decision.is_share)
    return replace(decision, judged=judged, earned=max(earned, default=Fraction(0)))


def overridden(decision: Decision, record: ExamRecord) -> Sequence[Event[Decision]]:
    """The decisions that stand, and that this one takes the place of."""
    if isinstance(decision, Use):
        key, present = record.evidence.key, {piece.key for piece in record.evidence.pieces}
        beaten = {key(ref) for ref in decision.over}
        own = [
            one
            for one in record.decisions.on(decision)
            if key(one.body.entry) in beaten or key(one.body.entry) not in present
        ]
        same = [one for one in record.decisions.of(Use) if key(one.body.entry) == key(decision.entry)]
        return [*own, *same]
    if isinstance(
        decision, Drop | FullCredit | Credit | Remark | LateDeduction | Late | Attach | Sat | PartDecision
    ):
        return record.decisions.on(decision)
    return []


def supposing(record: ExamRecord, decisions: Iterable[Decision]) -> ExamRecord:
    """The record as it would be after these."""
    for unbound in decisions:
        decision = bound(unbound, record, is_confirmed=True)
        overrides = tuple(event.id for event in overridden(decision, record))
        last = record.events[-1]
        record = record.after([Event(f"{last.id}+", last.at, "", decision, overrides=overrides)])
    return record


def _extras(check: Check, record: ExamRecord) -> tuple[str, ...]:
    evidence, keys = record.evidence, set(map(record.evidence.key, check.entries))
    files = [evidence.first[name].body.contents for name in check.files]
    pieces = [one for one in evidence.pieces if one.key in keys or not one.holders.isdisjoint(check.files)]
    titles = {title for contents in files for title in stray_columns(contents, record.papers)}
    return tuple(sorted(titles.union(*(piece.answers for piece in pieces))))
