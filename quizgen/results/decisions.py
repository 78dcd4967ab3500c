"""The decisions that stand, and what happens where they conflict or what they judged has changed."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from datetime import datetime
from typing import Any, TypeVar

from msgspec.structs import replace

from quizgen.classfiles.directory import Directory
from quizgen.numeric import short_text
from quizgen.records.decisions import (
    Accept,
    Answer,
    Attach,
    Attended,
    Check,
    Credit,
    Decision,
    Drop,
    FullCredit,
    Ignore,
    Late,
    LateDeduction,
    Points,
    Remark,
    Sat,
    Target,
    Undo,
    Use,
    Waive,
    WrittenMark,
)
from quizgen.records.events import Body, Event, name_of
from quizgen.records.results import POINT_PLACES
from quizgen.records.review import Option, ReviewItem
from quizgen.results.remarks import signed, tallied

B = TypeVar("B", bound=Body)
D = TypeVar("D", bound=Decision)


def moment(at: str) -> str:
    """An event's time, for people."""
    return f"{datetime.fromisoformat(at):%Y-%m-%d %H:%M} UTC"


def verdict(decision: Body) -> str:
    """What was decided, in words. Decisions on one subject agree if these do."""
    match decision:
        case Drop():
            return "drop it"
        case FullCredit():
            return "full credit"
        case Credit():
            return f"{short_text(100 * decision.share, POINT_PLACES)}% credit"
        case Remark():
            return f"{signed(decision.points) or 'no'} points for the comment '{decision.text}'"
        case Attach():
            part = f"'s part {decision.number}" * bool(decision.number)
            return f"giving it to {decision.student}{part}" if decision.student else "leaving it out"
        case Sat():
            return f"paper {decision.paper}"
        case Answer():
            return f"the answer '{decision.response}'"
        case Late():
            return "late" if decision.is_late else "on time"
        case LateDeduction(is_share=True):
            return f"{short_text(100 * decision.amount, POINT_PLACES)}% off for late work"
        case LateDeduction():
            points = f"{short_text(decision.amount, POINT_PLACES)} point{'s' * (decision.amount != 1)}"
            return f"{points} off for late work"
        case WrittenMark(is_cleared=True):
            return "no points"
        case Points(is_share=True):
            return f"{short_text(100 * decision.points, POINT_PLACES)}% of the points"
        case Points() | WrittenMark() if decision.points is not None:
            return f"{short_text(decision.points, POINT_PLACES)} point{'s' * (decision.points != 1)}"
    return ""


class Decisions:
    def __init__(self, events: Sequence[Event[Body]], roster: Directory) -> None:
        """`events` are in the order of their times."""
        self._roster = roster
        self.undone = {name for event in events for name in event.undoes}
        self.alive = [event for event in events if event.id not in self.undone]
        overridden = {name for event in self.alive for name in event.overrides}
        overridden.update(
            name for one in self.alive if isinstance(one.body, Undo) for name in one.body.decisions
        )
        self._standing: defaultdict[object, list[Any]] = defaultdict(list)
        self._alive: defaultdict[object, list[Any]] = defaultdict(list)
        # Remarks go first, since marks are added up from them.
        for event in sorted(self.alive, key=lambda event: not isinstance(event.body, Remark)):
            self._index(event, stands=event.id not in overridden)
        self.accepted = {event.body.item for event in self.of(Accept)}

    def add(self, event: Event[Body]) -> None:
        """A later decision that does no more than override others on its own subject."""
        for old in [
            one for one in self._standing["on", self.subject(event.body)] if one.id in event.overrides
        ]:
            for name in self._listings(old.body):
                self._standing[name].remove(old)
        self.alive.append(event)
        self._index(event, stands=True)

    def _index(self, event: Event[Body], *, stands: bool) -> None:
        if isinstance(mark := event.body, WrittenMark) and mark.tally:
            event = replace(event, body=tallied(mark, [*map(self.remark, mark.tally.remarks)]))
        for name in self.subject(event.body), type(event.body):
            self._alive[name].append(event)
        for listing in self._listings(event.body) if stands else ():
            self._standing[listing].append(event)

    def _listings(self, decision: Body) -> tuple[object, ...]:
        student = self._roster.key(getattr(decision, "student", ""))
        return ("on", self.subject(decision)), type(decision), (type(decision), student)

    def wordings(self, name: str) -> list[Event[Remark]]:
        """Those of one remark that stand. There are several where markers disagree."""
        return self.on(Remark(Target("", ""), name, ""))

    def remark(self, name: str) -> Remark | None:
        return settle(self.wordings(name), "")[0]

    def subject(self, decision: Body) -> Hashable:
        match decision:
            case Drop() | FullCredit():
                return decision.part
            case Credit():
                return Credit, decision.note, decision.part
            case Remark():
                return Remark, decision.name
            case Ignore():
                return Ignore, decision.sources
            case Attach():
                return Attach, decision.page
            case Check():
                return Check, decision.source
            case LateDeduction():
                return LateDeduction, None
            case Sat() | Use() | Late() | Waive():
                return type(decision), self._roster.key(decision.student)
            case Answer() | Points() | WrittenMark():
                return type(decision), self._roster.key(decision.student), decision.number
        return None

    def of(self, kind: type[B], student: str | None = None) -> list[Event[B]]:
        return self._standing.get(kind if student is None else (kind, self._roster.key(student)), [])

    def ever(self, kind: type[B]) -> list[Event[B]]:
        """Those that stand, and the ones that they override."""
        return self._alive.get(kind, [])

    def attended(self, student: str | None = None) -> list[str]:
        """Those who sat the exam by a person's word: typed answers are a submission."""
        return [event.body.student for event in self.of(Attended, student)] + [
            event.body.student for event in self.of(Answer, student)
        ]

    def awards(self, student: str | None = None) -> list[Event[Points | WrittenMark]]:
        """Those that give a part its points."""
        given: list[Any] = [*self.of(Points, student), *self.of(WrittenMark, student)]
        return [event for event in given if event.body.points is not None]

    def on(self, decision: D) -> list[Event[D]]:
        """Those that stand on the same subject as this one."""
        subject = self.subject(decision)
        return self._standing.get(("on", subject), []) if subject else []

    def ever_on(self, decision: D) -> list[Event[D]]:
        """Those, and the ones that they override."""
        subject = self.subject(decision)
        return self._alive.get(subject, []) if subject else []


def settle(
    events: Sequence[Event[D]],
    student: str,
    number: str = "",
    *,
    change: Callable[[D], str] = lambda _: "",
    instead: Callable[[D], list[D]] = lambda decision: [decision],
    facts: object = None,
) -> tuple[D | None, ReviewItem | None]:
    """The one decision that applies, if there is one, and an item if a person must look.

    `change` says how what a decision judged has changed, and `instead` what could be decided now.
    """
    changes = {event.id: change(event.body) for event in events}
    fitting = {verdict(event.body): event.body for event in events if not changes[event.id]}
    applied = next(iter(fitting.values())) if len(fitting) == 1 else None
    if not events or (applied and len({verdict(event.body) for event in events}) == 1):
        return applied, None
    told = [
        f"{event.by} decided on {verdict(event.body)} in {event.via}, {moment(event.at)}{changes[event.id]}."
        for event in events
    ]
    offers = {
        verdict(offer): offer
        for event in events
        for offer in (instead(event.body) if changes[event.id] else [event.body])
    }
    options = [Option(f"For {words}", (offer,)) for words, offer in sorted(offers.items())]
    options.append(Option("To undo that", (Undo(tuple(changes)),)))
    is_conflict = len(fitting) > 1
    return applied, ReviewItem(
        "conflict" if is_conflict else "outdated",
        events[-1].via,
        " ".join(["These decisions disagree."] * is_conflict + told),
        student,
        number,
        options=tuple(options),
        facts=name_of(sorted(changes), facts),
    )
