"""Finding the files and rows that a name such as `sheet.csv row 5` or `late/` means."""

from collections import defaultdict
from collections.abc import Collection
from pathlib import PurePosixPath
from typing import NamedTuple

from quizgen.errors import QuizgenError, suggestion
from quizgen.results.evidence import Evidence, Piece


class Selection(NamedTuple):
    pieces: list[Piece]
    files: list[str]  # the ids of the contents that were named whole


class Sources:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._files: defaultdict[str, list[str]] = defaultdict(list)
        for contents in evidence.first:
            for source in evidence.sources(contents):
                for name in _enclosing(source):
                    self._files[name].append(contents)
        pieces = {piece.key: piece for piece in evidence.pieces}
        self._rows = {piece.source: piece for piece in evidence.pieces if piece.entry.row or piece.fate}
        self._repeats: defaultdict[str, list[str]] = defaultdict(list)  # in a zip that was downloaded again
        for source, file in evidence.files.items():
            if source not in self._files:
                self._files[source].append(file.contents.id)
                self._repeats[file.contents.id].append(source)
            for entry in (entry for entry in file.contents.entries if entry.row):
                if found := pieces.get((evidence.strand(file.contents.id), entry.id)):
                    self._rows[source + entry.row] = found

    def name(self, written: str) -> str | None:
        """As review.csv spells it. None if there is no such source."""
        path = PurePosixPath(written.strip().replace("\\", "/")).as_posix()
        spellings = str(written), path, path.partition("submissions/")[2]
        return next((one for one in spellings if one in self._rows or one in self._files), None)

    def unknown(self, written: str) -> QuizgenError:
        fix = "Write it as the column 'source' of review.csv does, or as a path under submissions/."
        problem = f"There is no '{written[:200]}' in submissions/."
        return QuizgenError(problem, suggestion(written, [*self._files, *self._rows], fix))

    def find(self, name: str) -> Selection:
        if name in self._rows:
            return Selection([self._rows[name]], [])
        files = list(dict.fromkeys(self._files[name]))
        return Selection(
            list(dict.fromkeys(piece for file in files for piece in self._evidence.held[file])), files
        )

    def only_in(self, name: str, others: Collection[str]) -> Selection:
        """What is left out when this name and the others are, and no other file holds it too."""
        found, names = self.find(name), {name, *others}

        def is_left_out(contents: str) -> bool:
            sources = self._evidence.sources(contents)
            repeats = self._repeats[contents] if names.isdisjoint(sources) else []
            return all(not names.isdisjoint(_enclosing(one)) for one in (*sources, *repeats))

        if not found.files:
            return found
        pieces = [piece for piece in found.pieces if all(map(is_left_out, piece.holders))]
        return Selection(pieces, list(filter(is_left_out, found.files)))


def _enclosing(source: str) -> list[str]:
    """A file, and the folders and zips that hold it."""
    path = PurePosixPath(source)
    return [source, *(folder.as_posix() for folder in path.parents if folder.name)]
