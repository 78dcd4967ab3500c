"""A part's answers side by side, and the signs that its key is wrong."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from quizgen.english import section
from quizgen.records.document import Inlines
from quizgen.rendering.math import flat_text
from quizgen.reports.measures import LEAST_STUDENTS, beyond_chance, pearson
from quizgen.reports.responses import PartResponses, Pick

_LEAST_PICKS = 4  # for an answer to have a correlation, and for a typed value to have a row
_MAX_VALUES = 3
_MAX_ROWS = 12
_STANDARD_ERRORS = 2.5
_HARDLY_ANYONE = 0.05

_OTHER = Pick("other")
_LABELS = {
    "key": "The right answer",
    "other": "Other wrong answers",
    "blank": "No answer",
    "unreadable": "Unreadable",
}
_NOTES = {
    "follow-through": "following from their own earlier answer",
    "rounded-early": "rounding a step on the way",
    "few-digits": "giving too few digits",
    "other-scale": "giving a probability for a percentage",
}


class OptionRow(NamedTuple):
    option: Pick
    label: Inlines
    picks: int
    offered: int
    correlation: float | None  # of giving this answer with the score on the other questions
    beats_key: bool


def note_in_words(name: str) -> str:
    """An author's own mistake goes by its name."""
    words = _NOTES.get(name) or section("practice").get(f"mistake-{name}") or name.replace("-", " ")
    return words[:1].upper() + words[1:]


def option_rows(part: PartResponses, rest: Mapping[int, float]) -> list[OptionRow]:
    """Right answers first, then the commonest. `rest` is each student's share on the other questions."""
    rows = [
        _row(part, option, students, rest)
        for option, students in part.picked.items()
        if option.kind != "value" or len(students) >= _LEAST_PICKS
    ]
    rows.sort(key=lambda row: (not row.beats_key, -row.picks))
    values = [row for row in rows if row.option.kind == "value"][:_MAX_VALUES]
    rows = [row for row in rows if row.option.kind != "value"] + values
    listed = {row.option for row in rows}
    if rare := [one for option, students in part.picked.items() if option not in listed for one in students]:
        rows.append(_row(part, _OTHER, rare, rest))
    return sorted(rows, key=lambda row: (not row.option.right, not _is_specific(row.option), -row.picks))


def shown_rows(rows: Sequence[OptionRow]) -> list[OptionRow]:
    """Choices that differ from paper to paper make long lists, so the rarest are left out."""
    kept = sorted(rows, key=lambda row: (not (row.beats_key or row.option.kind == "key"), -row.picks))[
        :_MAX_ROWS
    ]
    return [row for row in rows if row in kept]


def doubt(part: PartResponses, rows: Sequence[OptionRow], rest: Mapping[int, float]) -> str:
    """Why the key may be wrong; empty if nothing suggests it."""
    students = [one for one, result in part.results.items() if not (result.written or one in part.voided)]
    answered = [one for one in students if part.results[one].mark.status != "blank"]
    if len(answered) < LEAST_STUDENTS:
        return ""
    if rivals := [row for row in rows if row.beats_key]:
        best = max(rivals, key=lambda row: row.picks)
        what = "choice" if part.example.choices else "answer"
        return f"a wrong {what} discriminates better than the key: “{flat_text(best.label)}”"
    right = _right(part, answered)
    if len(right) <= _HARDLY_ANYONE * len(answered):
        return f"{len(right)} of the {len(answered)} who answered agree with the key"
    r = _correlation(right, students, rest)
    if r is not None and beyond_chance(-r, len(rest), _STANDARD_ERRORS):
        return "weaker students agree with the key more often than stronger ones"
    return ""


def _is_specific(option: Pick) -> bool:
    return option.kind in ("choice", "note", "value")


def _right(part: PartResponses, students: Sequence[int]) -> list[int]:
    return [one for one in students if part.results[one].mark.status == "right"]


def _correlation(picked: Sequence[int], among: Sequence[int], rest: Mapping[int, float]) -> float | None:
    among, chosen = [one for one in among if one in rest], set(picked)
    return pearson([one in chosen for one in among], [rest[one] for one in among])


def _row(part: PartResponses, option: Pick, picked: Sequence[int], rest: Mapping[int, float]) -> OptionRow:
    offered = part.offered(option)
    r = _correlation(picked, offered, rest) if len(picked) >= _LEAST_PICKS else None
    beats_key = (
        r is not None
        and _is_specific(option)
        and not option.right
        # Papers that share numbers give many values a try, and some would stand out by chance.
        and (option.kind != "value" or len(picked) >= len(_right(part, offered)))
        and beyond_chance(r, sum(one in rest for one in offered), _STANDARD_ERRORS)
        and r > (_correlation(_right(part, offered), offered, rest) or 0)
    )
    return OptionRow(option, _label(part, option), len(picked), len(offered), r, beats_key)


def _label(part: PartResponses, option: Pick) -> Inlines:
    match option.kind:
        case "choice":
            return (*part.texts[option], *([" (numbers vary)"] if option in part.varied else []))
        case "note":
            return (note_in_words(option.name),)
        case "value":
            return (f"{option.name}, where the key is {option.key}",)
    return (_LABELS[option.kind],)
