"""What needs a person. An item is data: each face decides how to show it and its options."""

from typing import Literal, TypeAlias

from quizgen.records.decisions import Accept, Decision
from quizgen.records.events import name_of
from quizgen.records.evidence import EntryRef
from quizgen.records.paper import Record

ItemKind: TypeAlias = Literal[
    "file",  # unreadable, missing, or with a column that the exam lacks
    "identity",
    "paper",
    "disagreement",  # between submissions
    "cleared",
    "empty",
    "no column",
    "misplaced",  # a shifted row, or an answer to a part that the paper lacks
    "response",  # unreadable
    "written",  # waiting for points
    "outdated",  # a decision about something that has changed
    "conflict",  # between decisions
    "key",
    "gradebook",
    "reading",  # of a scanned answer
    "booklet",  # whose handwritten id is in doubt
    "page",  # stray, missing or doubled
]


class Option(Record, frozen=True):
    """One way to settle an item. A word in capitals, such as ANSWER, is for the person to fill in."""

    when: str
    decisions: tuple[Decision, ...]
    restates: tuple[str, ...] = ()  # the events that have decided about this before

    @property
    def blanks(self) -> list[str]:
        fields = [getattr(one, name) for one in self.decisions for name in one.__struct_fields__]
        return [blank for blank in ("ID", "N", "NUMBER", "ANSWER") if blank in fields]


class ReviewItem(Record, frozen=True):
    kind: ItemKind
    source: str
    problem: str
    student: str = ""
    number: str = ""
    advice: str = ""  # what can be done without a decision, such as correcting a file
    options: tuple[Option, ...] = ()
    facts: str = ""  # a hash of all that it rests on, which a change of name, order or wording leaves alike
    pages: tuple[str, ...] = ()  # the scanned ones to look at

    def accepting(self, when: str, *keeps: EntryRef) -> Option:
        """The option of leaving things as they are."""
        return Option(when, (Accept(self.facts, self.problem, self.student, keeps),))

    def token(self, option: Option) -> str:
        """A short name for the option, which means nothing once the item's facts have changed."""
        position = self.options.index(option)
        return "k" + name_of(self.kind, self.student, self.number, self.facts, position, *option.restates)[:7]
