"""What the files that came in say now, once each later copy has been compared with its earlier one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeAlias

from quizgen.classfiles.directory import Directory
from quizgen.records.events import Event, Received, name_of
from quizgen.records.evidence import Contents, Entry, EntryRef
from quizgen.results.revisions import Cell, Revision, cells, revisions

PieceKey: TypeAlias = tuple[str, str]  # a strand, and an entry in it


@dataclass(eq=False)
class Piece:
    """An entry, with those of its answers that no later copy has corrected."""

    entry: Entry
    arrival: Event[Received]
    strand: str  # all the copies of one sheet or answer file
    answers: dict[str, str]
    holders: set[str]  # the latest copies that have it, or that lack it if it has a `fate`
    fate: Literal["", "cleared", "reverted"] = ""  # what a later copy did to these answers
    fated_by: str = ""  # the id of that copy's arrival
    last_cleared: str = ""  # that of a copy which has cleared it once more, or the rest of its row
    source: str = ""

    @property
    def in_sheet(self) -> bool:
        return self.arrival.body.contents.kind == "sheet"

    @property
    def key(self) -> PieceKey:
        # Withdrawing a cleared row must not withdraw the same row if it is typed again.
        return self.strand, f"{self.entry.id}~{self.fated_by}" if self.fate else self.entry.id

    @property
    def ref(self) -> EntryRef:
        return EntryRef(self.arrival.body.contents.id, self.key[1])


@dataclass
class _Rows:
    """One student's rows in one strand. Each copy acts by what it changed, so two people's edits merge."""

    current: dict[str, Piece] = field(default_factory=dict)  # by entry
    known: dict[str, Piece] = field(default_factory=dict)  # those that are gone too
    corrected: set[Cell] = field(default_factory=set)
    questioned: list[Piece] = field(default_factory=list)

    def revise(self, revision: Revision, event: Event[Received], strand: str) -> None:
        before, after, copy = cells(revision.old), cells(revision.new), event.body.contents.id
        typed, had, has = dict(after - before), dict(before), dict(after)
        for piece in self.questioned:
            # To correct a cell that another copy has cleared is not to type it again.
            again = {
                n: typed[n] for n in piece.answers if n in typed and n in had and piece.fate == "cleared"
            }
            piece.answers = {n: text for n, text in piece.answers.items() if n not in typed} | again
            if again:
                piece.entry, piece.arrival, piece.fated_by = revision.new[0], event, event.id
            if (had and not has) or piece.answers.keys() & (had.keys() - has):
                piece.last_cleared = event.id
        standing = {n: t for one in self.pieces() if one.fate != "reverted" for n, t in one.answers.items()}
        asked = self._cleared()
        self.corrected -= after - before
        self.corrected |= {cell for cell in before - after if cell[0] in has}

        old_ids, new_ids = ({row.id for row in rows} for rows in (revision.old, revision.new))
        # A row that was corrected has come back, as when someone adds to an old copy.
        goes_back = not self.known.keys().isdisjoint(new_ids - old_ids)
        for row in (row for row in revision.old if row.id not in new_ids):
            self.current.pop(row.id, None)
            if not revision.is_renamed and not (row.overflows and after):
                gone = replace(
                    self.known.get(row.id) or Piece(row, event, strand, {}, set()),
                    holders={copy},
                    fated_by=event.id,
                )
                cleared = {
                    n: standing.get(n, text) for n, text in row.given.items() if n not in {*has, *asked}
                }
                self.questioned.append(replace(gone, answers=cleared, fate="cleared"))
                if goes_back:
                    lost = {n: text for n, text in row.given.items() if n in has and (n, text) not in after}
                    self.questioned.append(replace(gone, answers=lost, fate="reverted"))
        for row in revision.new:
            if kept := self.current.get(row.id):
                kept.entry = row
                kept.holders = (kept.holders - {*event.body.replaces}) | {copy}
            elif row.id not in old_ids:
                self.current[row.id] = self.known[row.id] = Piece(row, event, strand, {}, {copy})

    def _cleared(self) -> set[str]:
        return {number for piece in self.questioned if piece.fate == "cleared" for number in piece.answers}

    def pieces(self) -> Iterator[Piece]:
        cleared = self._cleared()
        for piece in self.current.values():
            given = piece.entry.given
            piece.answers = {
                n: text for n, text in given.items() if (n, text) not in self.corrected and n not in cleared
            }
            if piece.answers or not given:
                yield piece
        yield from (piece for piece in self.questioned if piece.answers)


class Evidence:
    def __init__(self, arrivals: Sequence[Event[Received]], roster: Directory) -> None:
        """`arrivals` are in the order of their times."""
        self.first: dict[str, Event[Received]] = {}  # the arrival of each contents
        self.latest: dict[str, Contents] = {}  # those that no later copy has replaced
        self.ancestors: defaultdict[str, set[str]] = defaultdict(set)
        self.revisions: dict[str, list[Revision]] = {}  # by event; none for what was known already
        self._roster = roster
        self._strands = _strands(arrivals)
        self._rows: defaultdict[tuple[str, str], _Rows] = defaultdict(_Rows)
        for event in arrivals:
            self._add(event)
        self.files = _files(arrivals)
        self._names: defaultdict[str, list[Received]] = defaultdict(list)
        for file in self.files.values():
            twins = self._names[file.contents.id]
            if not (file.member and any(twin.member == file.member for twin in twins)):  # downloaded again
                twins.append(file)
        self.pieces = [piece for rows in self._rows.values() for piece in rows.pieces()]
        self.held: defaultdict[str, list[Piece]] = defaultdict(list)  # by contents
        for piece in self.pieces:
            for holder in piece.holders:
                self.held[holder].append(piece)
        self._name_pieces()

    def strand(self, contents: str) -> str:
        return self._strands.get(contents, contents)

    def key(self, ref: EntryRef) -> PieceKey:
        return self.strand(ref.contents), ref.entry

    def entry(self, ref: EntryRef) -> Entry:
        return self._entries[ref.contents, ref.entry.partition("~")[0]]

    @cached_property
    def _entries(self) -> dict[tuple[str, str], Entry]:
        files = (event.body.contents for event in self.first.values())
        return {(contents.id, entry.id): entry for contents in files for entry in contents.entries}

    def sources(self, contents: str) -> tuple[str, ...]:
        """Its names in submissions/. Contents that are not there get a name that no file has."""
        names = tuple(file.source for file in self._names[contents])
        return names or (f"{self.first[contents].body.source}@{contents[:6]}",)

    def _add(self, event: Event[Received]) -> None:
        contents = event.body.contents
        earlier = [name for name in event.body.replaces if name in self.first and name != contents.id]
        is_news = any(name in self.latest or name not in self.ancestors[contents.id] for name in earlier)
        if contents.id in self.first and not is_news:
            return
        self.first.setdefault(contents.id, event)
        for name in earlier:
            self.ancestors[contents.id] |= {name, *self.ancestors[name]}
            self.latest.pop(name, None)
        self.latest[contents.id] = contents
        old = [entry for name in earlier for entry in self.first[name].body.contents.entries]
        # The same bytes, read with other options, have cleared nothing.
        is_reread = any(self.first[name].body.digest == event.body.digest for name in earlier)
        strand, changed = self.strand(contents.id), []
        for revision in revisions(old, contents.entries, self._roster):
            if is_reread:
                revision = revision._replace(is_renamed=True)
            self._rows[strand, revision.student].revise(revision, event, strand)
            if {row.id for row in revision.old} != {row.id for row in revision.new}:
                changed.append(revision)
        self.revisions[event.id] = changed

    def _name_pieces(self) -> None:
        """By the rows as they stand in submissions/, where a sheet may have been sorted since."""
        rows = {
            (name, entry.id): entry
            for name in self.latest
            for file in self._names[name][:1]
            for entry in file.contents.entries
        }
        for piece in self.pieces:
            holder = min(piece.holders, key=lambda name: (not self._names[name], name))
            if piece.fate:
                piece.source = f"{piece.arrival.body.source}@{name_of(piece.key[1])[:6]}{piece.entry.row}"
            else:
                piece.entry = rows.get((holder, piece.entry.id), piece.entry)
                piece.source = self.sources(holder)[0] + piece.entry.row


def _files(arrivals: Sequence[Event[Received]]) -> dict[str, Received]:
    """What each source in this copy of the folder last held."""
    files: dict[str, Received] = {}
    for file in (event.body for event in arrivals if not event.merged):
        if file.renames:
            files.pop(file.renames + file.member, None)
        files[file.source] = file
    return files


def _strands(arrivals: Sequence[Event[Received]]) -> dict[str, str]:
    """For contents that replace others or are replaced: one id for all that are so connected."""
    groups: dict[str, set[str]] = {}
    for file in (event.body for event in arrivals if event.body.replaces):
        group = set().union(*(groups.get(name, {name}) for name in (file.contents.id, *file.replaces)))
        groups.update(dict.fromkeys(group, group))
    return {name: min(group) for name, group in groups.items()}
