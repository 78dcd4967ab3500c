"""Which questions' answers must wait, because someone who has yet to sit will get them word for word."""

from collections.abc import Iterator, Sequence

from quizgen.records.document import Document
from quizgen.records.results import StudentResult
from quizgen.records.variant import Variant
from quizgen.results.record import ExamRecord


class Embargo:
    def __init__(self, record: ExamRecord, results: Sequence[StudentResult]) -> None:
        self.students = [result.student.id for result in results if not _has_sat(result)]
        is_shared = record.key.copies is not None
        papers = record.papers.codes if is_shared and self.students else self.students
        self._texts = {
            text for name in papers for one in record.papers.read(name).variants for text in _texts(one)
        }

    def covers(self, variant: Variant) -> bool:
        return bool(self._texts) and not self._texts.isdisjoint(_texts(variant))


def _has_sat(result: StudentResult) -> bool:
    """An empty answer file doesn't show that, nor does work that may be withdrawn or another's."""
    kinds = {item.kind for item in result.problems}
    return kinds.isdisjoint(("empty", "cleared", "file")) and (bool(result.parts) or "disagreement" in kinds)


def _texts(variant: Variant) -> Iterator[tuple[Document, Document]]:
    """Without the choices: in another order, or beside others, the right one is still right."""
    return ((variant.text, part.prompt.text) for part in variant.parts)
