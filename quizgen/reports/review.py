"""Review items in words, each option with the line of corrections.yaml that chooses it."""

import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from quizgen.numeric import short_text
from quizgen.records.decisions import (
    Answer,
    Attach,
    Attended,
    Check,
    Decision,
    Drop,
    FullCredit,
    Ignore,
    Points,
    Sat,
    Use,
)
from quizgen.records.review import Option, ReviewItem
from quizgen.results.names import QuestionNames


class ReviewRow(NamedTuple):
    source: str
    student: str
    number: str
    problem: str
    fix: str


def review_rows(items: Sequence[ReviewItem], questions: QuestionNames) -> list[ReviewRow]:
    return [
        ReviewRow(one.source, one.student, one.number, one.problem, _fix(one, questions)) for one in items
    ]


def _fix(item: ReviewItem, questions: QuestionNames) -> str:
    sentences = [
        f"{option.when}{', add to corrections.yaml' * (index == 0)}: `{_line(item, option, questions)}`."
        for index, option in enumerate(item.options)
    ]
    return " ".join(filter(None, [item.advice, *sentences]))


def _line(item: ReviewItem, option: Option, questions: QuestionNames) -> str:
    """An entry that the file may hold already would say nothing new, so that is confirmed by its token."""
    entry: dict[str, Any] = {}
    is_plain = all(_add(entry, decision, questions) for decision in option.decisions)
    if not is_plain or (option.restates and not option.blanks):
        entry = {"confirm": [item.token(option)]}
    text = yaml.dump(
        entry,
        Dumper=yaml.SafeDumper,
        default_flow_style=True,
        allow_unicode=True,
        sort_keys=False,
        width=sys.maxsize,
    )
    return text.strip()[1:-1]


def _add(entry: dict[str, Any], decision: Decision, questions: QuestionNames) -> bool:
    """Whether the file has words for it."""
    if isinstance(decision, Drop | FullCredit):
        entry["drop" if isinstance(decision, Drop) else "full-credit"] = [questions.name(decision.part)]
    elif isinstance(decision, Ignore):
        entry["ignore"] = list(decision.sources)
    elif isinstance(decision, Attach) and not decision.student:
        entry.setdefault("ignore", []).append(decision.source)
    elif isinstance(decision, Check):
        entry["checked"] = [decision.source]
    elif isinstance(decision, Use | Attach | Sat | Attended | Answer | Points):
        fields = entry.setdefault("students", {}).setdefault(decision.student, {})
        match decision:
            case Attach() if decision.number:
                fields["pages"] = {decision.source: decision.number}
            case Use() | Attach():
                fields["use"] = decision.source
            case Sat():
                fields["paper"] = decision.paper
            case Attended():
                fields["answers"] = {}
            case Answer():
                fields.setdefault("answers", {})[decision.number] = decision.response
            case Points():
                fields["points"] = {decision.number: short_text(decision.points, 4)}
    return bool(entry)
