"""A part's answers side by side."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from quizgen.english import section
from quizgen.records.document import Inlines
from quizgen.reports.measures import pearson
from quizgen.reports.responses import PartResponses, Pick

_LEAST_PICKS = 4  # for an answer to have a correlation, and for a typed value to have a row
_MAX_VALUES = 3
_MAX_ROWS = 12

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
    rows.sort(key=lambda row: -row.picks)
    values = [row for row in rows if row.option.kind == "value"][:_MAX_VALUES]
    rows = [row for row in rows if row.option.kind != "value"] + values
    listed = {row.option for row in rows}
    if rare := [one for option, students in part.picked.items() if option not in listed for one in students]:
        rows.append(_row(part, _OTHER, rare, rest))
    return sorted(rows, key=lambda row: (not row.option.right, not row.option.is_specific, -row.picks))


def shown_rows(rows: Sequence[OptionRow]) -> list[OptionRow]:
    """Choices that differ from paper to paper make long lists, so the rarest are left out."""
    kept = sorted(rows, key=lambda row: (row.option.kind != "key", -row.picks))[:_MAX_ROWS]
    return [row for row in rows if row in kept]


def _correlation(picked: Sequence[int], among: Sequence[int], rest: Mapping[int, float]) -> float | None:
    among, chosen = [one for one in among if one in rest], set(picked)
    return pearson([one in chosen for one in among], [rest[one] for one in among])


def _row(part: PartResponses, option: Pick, picked: Sequence[int], rest: Mapping[int, float]) -> OptionRow:
    offered = part.offered(option)
    r = _correlation(picked, offered, rest) if len(picked) >= _LEAST_PICKS else None
    return OptionRow(option, label(part, option), len(picked), len(offered), r)


def label(part: PartResponses, option: Pick) -> Inlines:
    match option.kind:
        case "choice":
            return (*part.texts[option], *([" (numbers vary)"] if option in part.varied else []))
        case "note":
            return (note_in_words(option.name),)
        case "value":
            return (f"{option.name}, where the key is {option.key}",)
    return (_LABELS[option.kind],)
