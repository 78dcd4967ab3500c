"""What grading must know of all the papers at once."""

import re
from collections.abc import Iterable
from zlib import crc32

from quizgen.classfiles.directory import loose_id, plain_id
from quizgen.records.key import IssuedPaper, Key
from quizgen.records.stored import encode
from quizgen.records.variant import Variant
from quizgen.workflows.grade.names import QuestionNames, Target

# Trying every submission on every paper is quadratic where each student has a copy of their own.
MOST_RIVALS = 30


def _plain_code(code: str) -> str:
    """A code whatever its case and spacing, with O read as 0, and without zeros that a spreadsheet drops."""
    return re.sub(r"[\s-]", "", plain_id(code)).replace("o", "0").lstrip("0")


class PaperIndex:
    def __init__(self, key: Key, papers: Iterable[IssuedPaper]) -> None:
        self.codes: dict[str, str] = {}  # by paper
        self.numbers: set[str] = set()  # printed on any paper
        self.rivals: list[IssuedPaper] = []  # the shared papers, if they are few enough to compare
        self._by_code: dict[str, list[str]] = {}
        self.mistakes: set[str] = set()  # the names of those on any paper
        self.voided: dict[Target, list[str]] = {}  # the papers on which a part has no right choice
        self.checksums: dict[str, int] = {}  # of each paper's key
        examples: dict[str, Variant] = {}
        for paper in papers:
            self._note_key(paper, key)
            examples.update((variant.question, variant) for variant in paper.variants)
            self.codes[paper.name] = paper.code
            self._by_code.setdefault(_plain_code(paper.code), []).append(paper.name)
            self.numbers.update(number for number, _, _ in paper.numbered())
            if key.copies is not None and key.copies <= MOST_RIVALS:
                self.rivals.append(paper)
        self.questions = QuestionNames(examples.values())

    def _note_key(self, paper: IssuedPaper, key: Key) -> None:
        numbered = paper.numbered()
        for _, variant, part in numbered:
            self.mistakes.update(mistake.name for mistake in (part.number.mistakes if part.number else ()))
            self.mistakes.update(choice.mistake for choice in part.choices if choice.mistake)
            if part.voided:
                self.voided.setdefault(Target(variant.question, part.prompt.label), []).append(paper.name)
        keys = [(part.prompt.points, part.number, part.choices, part.voided) for _, _, part in numbered]
        self.checksums[paper.name] = crc32(encode((key.credit, keys)))

    def with_code(self, code: str) -> list[str]:
        return self._by_code.get(_plain_code(code), [])

    def shared_copy(self, text: str) -> str | None:
        """The paper that `3`, `03`, `3.0` or `Paper 3` names."""
        name = loose_id(re.sub(r"^(paper|version|copy|v)?[\s#-]*", "", plain_id(text)))
        return name if name in self.codes else None
