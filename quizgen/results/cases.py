"""Deciding whose each piece of evidence is. Whatever is in doubt goes to review."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from msgspec.structs import replace

from quizgen.classfiles.directory import Directory
from quizgen.records.decisions import Undo, Use
from quizgen.records.events import Event, name_of
from quizgen.records.evidence import Entry
from quizgen.records.key import Key, Student
from quizgen.records.review import Option, ReviewItem
from quizgen.results.booklet import Booklet
from quizgen.results.decisions import Decisions, moment
from quizgen.results.evidence import Evidence, Piece, PieceKey
from quizgen.results.ignoring import Ignored, ignoring
from quizgen.results.papers import PaperIndex

_MAX_OWNERS = 5


@dataclass
class Case:
    """All that came in for one student."""

    student: Student
    pieces: list[Piece] = field(default_factory=list)  # to be marked
    passed_over: list[Piece] = field(default_factory=list)  # another was chosen
    ignored: list[Piece] = field(default_factory=list)
    booklet: Booklet | None = None
    doubts: list[ReviewItem] = field(default_factory=list)  # whether `pieces` are theirs
    items: list[ReviewItem] = field(default_factory=list)


def using(student: str, piece: Piece, when: str = "") -> Option:
    return Option(when or f"If it is {student}'s", (Use(student, piece.source, piece.ref),))


class Cases:
    def __init__(
        self, key: Key, roster: Directory, papers: PaperIndex, evidence: Evidence, decisions: Decisions
    ) -> None:
        self._key, self._roster, self._papers, self._evidence = key, roster, papers, evidence
        self._cases = {student.id: Case(student) for student in key.roster}
        self.unclaimed: list[ReviewItem] = []  # those of no known student
        self._misnamed: list[ReviewItem] = []
        self._without: dict[frozenset[str], list[Case]] = {}
        self._strangers: list[tuple[Piece, str]] = []
        self.ignored = Ignored(evidence, decisions, roster)
        self._uses = self._standing_uses(decisions.of(Use))
        # Who was given each entry, and each id in a sheet, even if the row has changed since.
        self._given: defaultdict[object, list[str]] = defaultdict(list)
        for chosen in (event.body for event in decisions.of(Use)):
            self._given[evidence.entry(chosen.entry).id].append(chosen.student)
        for chosen in (event.body for event in decisions.alive if isinstance(event.body, Use)):
            written = evidence.entry(chosen.entry).student
            self._given[evidence.strand(chosen.entry.contents), written].append(chosen.student)
        self._spellings: dict[str, str] = {}  # without a roster, an id stays as it first came
        for event in () if key.roster else evidence.first.values():
            for entry in event.body.contents.entries:
                self._spellings.setdefault(roster.key(entry.student), entry.student)
        self._passed = {
            evidence.key(ref) for uses in self._uses.values() for one in uses for ref in one.body.over
        }
        for piece in evidence.pieces:
            self._add(piece)
        for stranger in self._strangers:
            self._add_stranger(*stranger)
        for student in decisions.attended():
            self.open(student)
        for use in decisions.of(Use):
            self._check_still_there(use)
        for item in self._misnamed:
            if not (case := self._cases[item.student]).pieces:
                case.items.append(item)  # under review, rather than absent

    def all(self) -> list[Case]:
        if self._key.roster:
            return list(self._cases.values())
        return [self._cases[name] for name in sorted(self._cases, key=lambda name: name.rjust(20, "0"))]

    def get(self, written: str) -> Case | None:
        return self._cases.get(self._roster.key(written)) if self._roster.knows(written) else None

    def open(self, written: str, name: str = "") -> Case | None:
        """Without a roster, anyone who is named is a student."""
        if self._key.roster or not written:
            return self.get(written)
        key = self._roster.key(written)
        case = self._cases.setdefault(key, Case(Student(self._spellings.get(key, written))))
        case.student = replace(case.student, name=case.student.name or name)
        return case

    def concerned(self, entry: Entry) -> list[str]:
        """The students whose it is or may be, as `Directory.key` names them."""
        students = self._given.get(entry.id) or [case.student.id for case in self._likely(entry)]
        return [self._roster.key(name) for name in students or [entry.student]]

    def _standing_uses(self, events: Sequence[Event[Use]]) -> dict[PieceKey, list[Event[Use]]]:
        whole = {
            (piece.strand, piece.entry.id)
            for piece in self._evidence.pieces
            if (not piece.fate or piece.answers == piece.entry.given) and piece not in self.ignored
        }
        whole.update(piece.key for piece in self._evidence.pieces if piece not in self.ignored)
        uses = defaultdict(list)
        for event in events:
            if (key := self._evidence.key(event.body.entry)) in whole:
                uses[key].append(event)
        return uses

    def _add(self, piece: Piece) -> None:
        entry = piece.entry
        uses = self._uses.get(piece.key) or self._uses.get((piece.strand, entry.id), [])
        users = {id(case): case for one in uses if (case := self.open(one.body.student, entry.name))}
        if piece in self.ignored:
            for case in self._likely(entry):
                case.ignored += [piece] if entry.given else []
            for item in self.ignored.conflicts(piece):
                if disputed := self.open(item.student):
                    disputed.items.append(item)
        elif users:
            for case in users.values():
                case.pieces.append(piece)
                if len(users) > 1:
                    case.doubts.append(self._contested(piece, uses, case))
        elif piece.in_sheet and not entry.given and not entry.overflows:
            self.open(entry.student, entry.name)  # listed, so absent
        elif piece.key in self._passed or (piece.strand, entry.id) in self._passed:
            for case in self._likely(entry) or self._given_to(piece):
                case.passed_over.append(piece)
        else:
            self._admit(piece)

    def _admit(self, piece: Piece) -> None:
        entry, written = piece.entry, piece.entry.student
        found = self._roster.find(written, zeros_lost=entry.zeros_lost)
        if len(found) < 2 and (case := self.open(written, entry.name)):
            case.pieces.append(piece)
            self._check_names(piece, case)
            case.items += filter(None, [self.ignored.doubt(piece, case.student.id)])
        elif found:
            cause = " Its sheet may have lost the ids' leading zeros." if entry.zeros_lost else ""
            self._strangers.append((piece, f"'{written}' fits {_listed([one.id for one in found])}.{cause}"))
        else:
            trouble = f"'{written[:100]}' is not on the roster." if written else "It doesn't say whose it is."
            self._strangers.append((piece, trouble))

    def _add_stranger(self, piece: Piece, trouble: str) -> None:
        """Whoever this may belong to is under review, rather than absent."""
        written = piece.entry.student
        likely = self._likely(piece.entry) or self._given_to(piece) or self._lacking(piece)
        options = [using(case.student.id, piece) for case in likely[:_MAX_OWNERS]]
        options += [] if likely else [using("ID", piece, "If you know its student's ID")]
        options.append(ignoring(piece, self._evidence, "If it is nobody's"))
        advice = "For a new student, add them to the roster and run 'quizgen generate' again."
        item = ReviewItem(
            "identity",
            piece.source,
            trouble + (" A later copy of its sheet no longer has it." if piece.fate else ""),
            written[:100],
            advice=advice if written and not likely else "",
            options=tuple(options),
            facts=name_of("stranger", piece.key[1]),
        )
        self.unclaimed.append(item)
        for case in likely:
            owner = case.student.id
            case.items.append(replace(item, problem=f"This may be {owner}'s. {trouble}", student=owner))

    def _likely(self, entry: Entry) -> list[Case]:
        if not self._key.roster:
            return [case] if (case := self.get(entry.student)) else []
        found = [one.id for one in self._roster.find(entry.student, zeros_lost=entry.zeros_lost)]
        if not found and self._key.copies is None and entry.code:
            found = self._papers.with_code(entry.code)
        if not found:
            named = {
                one.id for text in (entry.name, entry.student[:100]) for one in self._roster.named_by(text)
            }
            named.update(student for naming in entry.named for student in naming.students)
            found = list(named) if len(named) == 1 else []
        return [self._cases[student] for student in found if student in self._cases]

    def _given_to(self, piece: Piece) -> list[Case]:
        """Those who were given an earlier row with this id."""
        students = self._given.get((piece.strand, piece.entry.student), ())
        return [case for student in dict.fromkeys(students) if (case := self.get(student))]

    def _lacking(self, piece: Piece) -> list[Case]:
        """Where sheets are split by question, a mistyped id leaves someone's script without these parts."""
        numbers = frozenset(piece.answers)
        if piece.in_sheet and numbers not in self._without:
            self._without[numbers] = [
                case
                for case in self._cases.values()
                if case.pieces
                and all(one.in_sheet and numbers.isdisjoint(one.answers) for one in case.pieces)
            ]
        cases = {case.student.id: case for case in self._without.get(numbers, ())} if piece.in_sheet else {}
        return [cases[name] for name in get_close_matches(piece.entry.student[:100], cases, _MAX_OWNERS, 0)]

    def _check_names(self, piece: Piece, case: Case) -> None:
        student = case.student.id
        for label, named in piece.entry.named:
            if student not in named:
                item = ReviewItem(
                    "identity",
                    piece.source,
                    f"It says that it is {student}'s, but the name '{label}' points to {_listed(named)}.",
                    student,
                    options=tuple(using(owner, piece) for owner in (student, *named[:_MAX_OWNERS])),
                    facts=name_of("misnamed", piece.key[1]),
                )
                case.doubts.append(item)
                self._misnamed += [replace(item, student=one) for one in named if one in self._cases]
                return

    def _contested(self, piece: Piece, uses: Sequence[Event[Use]], case: Case) -> ReviewItem:
        told = [f"{one.by} gave it to {one.body.student}, {moment(one.at)}." for one in uses]
        return ReviewItem(
            "conflict",
            piece.source,
            " ".join(["These decisions disagree.", *told]),
            case.student.id,
            options=tuple(using(owner, piece) for owner in sorted({one.body.student for one in uses})),
            facts=name_of(sorted(one.id for one in uses)),
        )

    def _check_still_there(self, event: Event[Use]) -> None:
        """A chosen entry may have been corrected since. If only its id was put right, nothing is lost."""
        use, key = event.body, self._evidence.key(event.body.entry)
        if key in self._uses or not (case := self.open(use.student)):
            return
        heirs = [piece for piece in case.pieces if piece.strand == key[0]]
        rivals = {piece.key for piece in case.pieces}.intersection(map(self._evidence.key, use.over))
        if not rivals and (heirs or self.ignored.was_withdrawn(key)):
            return
        options = [
            using(use.student, piece, f"If {piece.source} counts") for piece in heirs if not piece.fate
        ]
        options.append(Option("To undo that choice", (Undo((event.id,)),)))
        problem = (
            f"{event.by} chose this for {use.student}, {moment(event.at)}, and it has changed or gone since."
        )
        facts = name_of(event.id, sorted(piece.key[1] for piece in case.pieces))
        case.items.append(
            ReviewItem("outdated", use.source, problem, case.student.id, options=tuple(options), facts=facts)
        )


def _listed(students: Sequence[str]) -> str:
    return " and ".join(students[:_MAX_OWNERS])
