"""Adding up a written mark from the remarks that it has."""

from collections.abc import Sequence

from msgspec.structs import replace

from quizgen.numeric import Fraction, short_text
from quizgen.records.decisions import Remark, Tally, WrittenMark
from quizgen.records.results import POINT_PLACES

_NOTHING = Fraction(0)


def signed(points: Fraction) -> str:
    """Empty for 0."""
    return "+" * (points > 0) + short_text(points, POINT_PLACES) if points else ""


def total(start: Fraction, remarks: Sequence[Remark], worth: Fraction) -> Fraction:
    return min(max(sum((remark.points for remark in remarks), start), _NOTHING), worth)


def usual_start(remarks: Sequence[Remark], worth: Fraction) -> Fraction | None:
    """Remarks that give points count up from 0, and those that only take points count down."""
    if any(remark.points > 0 for remark in remarks):
        return _NOTHING
    return worth if any(remark.points for remark in remarks) else None


def tally_for(points: Fraction, remarks: Sequence[Remark], worth: Fraction, comment: str = "") -> Tally:
    """How the remarks come to these points."""
    usual, names = usual_start(remarks, worth), tuple(remark.name for remark in remarks)
    if usual is not None and total(usual, remarks, worth) == points:
        return Tally(usual, names, comment, is_usual=True)
    return Tally(points - sum(remark.points for remark in remarks), names, comment)


def tallied(mark: WrittenMark, remarks: Sequence[Remark | None]) -> WrittenMark:
    """While one of its remarks is undone or in dispute, a mark stays as it was given."""
    known = [remark for remark in remarks if remark]
    if mark.tally is None or len(known) < len(remarks):
        return mark
    comment = " ".join(filter(None, [*(_sentence(remark.text) for remark in known), mark.tally.comment]))
    worth = mark.judged.worth or _NOTHING
    usual = usual_start(known, worth) if mark.tally.is_usual else None
    return replace(
        mark, points=total(mark.tally.start if usual is None else usual, known, worth), comment=comment
    )


def _sentence(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text
