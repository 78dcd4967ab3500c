"""What people have typed and decided, and which of it still stands."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count
from typing import NamedTuple


class Judged(NamedTuple):
    """A part as it was when someone decided on it."""

    response: str | None  # None without a submission
    worth: int
    earned: Fraction  # as a share


@dataclass(eq=False)
class Statement:
    topic: tuple  # its kind, then what it is about
    value: object  # None takes back what its author had seen
    seen: frozenset  # the statements that its author knew of
    judged: Judged | None = None
    # The response on show when it was written. New work may come in before the run that reads it.
    shown: str | None = None
    # What the sheet shows instead, after a change that may be a slip: "" for a cleared cell.
    instead: str | None = None
    despite: str | None = None  # the `instead` that a person turned down to keep this value
    line: str = ""  # of corrections.yaml
    time: int = field(default_factory=count().__next__)


@dataclass
class Statements:
    """All that has reached one copy of the exam folder."""

    made: list[Statement] = field(default_factory=list)
    withdrawn: set[Statement] = field(default_factory=set)

    def add(self, *fields, **named):
        self.made.append(Statement(*fields, **named))
        return self.made[-1]

    def copy(self):
        return Statements(list(self.made), set(self.withdrawn))

    def take_in(self, other):
        known = set(self.made)
        # A file that is missing from their folder is not missing from this one.
        self.made += [s for s in other.made if s not in known and (s.topic[0], s.value) != ("deleted", True)]
        self.withdrawn |= other.withdrawn

    def standing(self):
        """By topic, those that nobody withdrew or knowingly replaced."""
        topics = {}
        for statement in self.made:
            topics.setdefault(statement.topic, []).append(statement)

        def stands(one, said):
            replaced = any(one in other.seen for other in said if other not in self.withdrawn)
            return one.value is not None and one not in self.withdrawn and not replaced

        return {topic: [one for one in said if stands(one, said)] for topic, said in topics.items()}
