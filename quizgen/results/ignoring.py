"""Which evidence people have left out. Leaving it out says nothing of what later takes its place."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from quizgen.classfiles.directory import Directory
from quizgen.records.decisions import Accept, Ignore, Undo, Use
from quizgen.records.events import Event, name_of
from quizgen.records.evidence import EntryRef
from quizgen.records.review import Option, ReviewItem
from quizgen.results.decisions import Decisions, moment
from quizgen.results.evidence import Evidence, Piece, PieceKey


def ignoring(piece: Piece, evidence: Evidence, when: str = "To go on without it") -> Option:
    whole = not (piece.entry.row or piece.fate)
    sources = evidence.sources(min(piece.holders)) if whole else (piece.source,)
    return Option(when, (Ignore(sources, (piece.ref,)),))


def ignoring_file(contents: str, evidence: Evidence, gone: Collection[str] = ()) -> Ignore:
    """Without the rows that another file has too, unless that is `gone` as well."""
    held = (piece for piece in evidence.held[contents] if piece.holders <= {contents, *gone})
    return Ignore(evidence.sources(contents), tuple(piece.ref for piece in held), (contents,))


class Ignored:
    def __init__(self, evidence: Evidence, decisions: Decisions, roster: Directory) -> None:
        self._evidence, self._roster = evidence, roster
        self._entries: dict[PieceKey, Event[Ignore]] = {}
        self._rows: defaultdict[tuple[str, str], list[tuple[EntryRef, Event[Ignore]]]] = defaultdict(list)
        self._replaced: dict[str, Event[Ignore]] = {}  # by strand: a whole file that has a later copy
        self._whole: dict[str, Option] = {}
        self._present = {piece.key for piece in evidence.pieces}
        self.files = {name for event in decisions.of(Ignore) for name in event.body.files}
        for event in decisions.of(Ignore):
            replaced = {evidence.strand(name) for name in event.body.files if name not in evidence.latest}
            for ref in event.body.entries:
                strand, _ = key = evidence.key(ref)
                self._entries[key] = event
                self._rows[strand, roster.key(evidence.entry(ref).student)].append((ref, event))
                if strand in replaced and not ref.is_remnant:
                    self._replaced[strand] = event
        self._keepers: defaultdict[PieceKey, list[Event[Use] | Event[Accept]]] = defaultdict(list)
        for use in decisions.of(Use):
            self._keepers[evidence.key(use.body.entry)].append(use)
        for accept in decisions.of(Accept):
            for ref in accept.body.keeps:
                self._keepers[evidence.key(ref)].append(accept)

    def knowingly(self, ignore: Ignore) -> Ignore:
        keepers = {one.id for ref in ignore.entries for one in self._keepers[self._evidence.key(ref)]}
        return replace(ignore, despite=tuple(sorted(keepers)))

    def conflicts(self, piece: Piece) -> Iterator[ReviewItem]:
        """On an ignored piece, which someone with another copy of the folder chose to mark."""
        if not (event := self._event(piece)):
            return
        for keeper in (one for one in self._keepers[piece.key] if one.id not in event.body.despite):
            problem = (
                f"These decisions disagree. {event.by} left this unmarked in {event.via}, "
                f"{moment(event.at)}. {keeper.by} chose to mark it, {moment(keeper.at)}."
            )
            facts = name_of(event.id, keeper.id)
            item = ReviewItem("conflict", piece.source, problem, keeper.body.student, facts=facts)
            options = [item.accepting("To leave it unmarked")]
            if event.entry or event.merged:
                options.append(Option("To mark it", (Undo((event.id,)),)))
            else:
                item = replace(item, advice=f"To mark it, move it back out of {event.via}.")
            yield replace(item, options=tuple(options))

    def _event(self, piece: Piece) -> Event[Ignore] | None:
        return self._entries.get(piece.key) or self._entries.get((piece.strand, piece.entry.id))

    def __contains__(self, piece: Piece) -> bool:
        event = self._event(piece)
        if event is None or event.at < piece.arrival.at:  # a row that was cleared may have been typed again
            return False
        return bool(piece.fate) or self._replaced.get(piece.strand) is not event

    def was_withdrawn(self, key: PieceKey) -> bool:
        return any(strand == key[0] and name.startswith(key[1]) for strand, name in self._entries)

    def doubt(self, piece: Piece, student: str) -> ReviewItem | None:
        """If the piece has taken the place of something that was ignored."""
        whole = self._replaced.get(piece.strand)
        rows = self._rows.get((piece.strand, self._roster.key(piece.entry.student)), ())
        event = whole or next((one for ref, one in reversed(rows) if self._follows(piece, ref)), None)
        if event is None or piece.fate:
            return None
        problem = f"{event.by} ignored an earlier copy of this, {moment(event.at)}."
        facts = name_of("changed", event.id, "" if whole else piece.key[1])
        item = ReviewItem("outdated", piece.source, problem, student, facts=facts)
        if not whole:
            options = (
                item.accepting("To mark this one", piece.ref),
                ignoring(piece, self._evidence, "To ignore it too"),
            )
            return replace(item, options=options)
        if (holder := min(piece.holders)) not in self._whole:
            self._whole[holder] = Option("To ignore it too", (ignoring_file(holder, self._evidence),))
        return replace(
            item,
            options=(
                item.accepting("To mark this one, and the rest of its file", piece.ref),
                self._whole[holder],
            ),
        )

    def _follows(self, piece: Piece, ref: EntryRef) -> bool:
        if self._evidence.entry(ref).id == piece.entry.id:
            return True
        is_later = ref.contents in self._evidence.ancestors[piece.arrival.body.contents.id]
        return is_later and not ref.is_remnant and self._evidence.key(ref) not in self._present
