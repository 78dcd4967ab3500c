"""The errors of a check, as a reason not to issue a question, without the work that only warnings need."""

from functools import cached_property

from quizgen.authoring.template import Template
from quizgen.checking import USUAL_DRAWS
from quizgen.checking.findings import Params
from quizgen.checking.question import faults
from quizgen.checking.sampling import VARIANTS_STUDIED, Issued, Sample
from quizgen.checking.unknowable import suspect_params
from quizgen.drawing.variants import Attempt
from quizgen.errors import BadDraw, QuizgenError, collecting, raise_all
from quizgen.expressions.syntax import Name
from quizgen.records.variant import Variant

_MOST_CHECKED = 200


class _Handouts(Sample):
    """Draws that students will get. Each is finished at once, and only checks keep its working."""

    def __init__(self, template: Template, draws: int, seed: str) -> None:
        self.variants: dict[object, Variant] = {}  # by how they read
        super().__init__(template, draws, finished=False, seed=seed)

    @cached_property
    def _all_are_compared(self) -> bool:
        return bool(suspect_params(self))

    def keep_trial(self, params: Params, outcome: Attempt | BadDraw) -> None:
        """Only warnings come of these."""

    def keep_issued(self, issued: Issued) -> None:
        is_studied = False
        if (reading := issued.attempt.reading) not in self.variants:
            self.variants[reading] = issued.variant
            is_studied = len(self.variants) <= VARIANTS_STUDIED or issued.attempt.crowded
        if is_studied or self._all_are_compared:
            self.issued.append(issued)


def question_errors(template: Template) -> list[QuizgenError]:
    """In the very draws that `check` makes."""
    return _errors(Sample(template, USUAL_DRAWS, finished=_notes_calculate(template)))


def checked_variants(template: Template, wanted: int, seed: str) -> dict[object, Variant]:
    """Raise the question's errors. Where many variants are wanted, the first of them are what is checked.

    Those are returned by how they read. The draws of `check` are public, so they are never handed out.
    """
    if wanted <= USUAL_DRAWS:
        raise_all(question_errors(template))
        return {}
    sample = _Handouts(template, min(wanted, _MOST_CHECKED), seed)
    raise_all(_errors(sample))
    return sample.variants


def _errors(sample: Sample) -> list[QuizgenError]:
    errors: list[QuizgenError] = []
    with collecting(errors, sample.template.place):
        for finding in dict.fromkeys(faults(sample, briefly=True)):
            if finding.severity == "error":
                errors.append(QuizgenError(finding.problem, finding.fix, finding.place))
    return errors


def _notes_calculate(template: Template) -> bool:
    """Whether a solution, a hint or feedback works something out, which may fail in some draws."""
    parts = template.parts
    notes = [part.solution for part in parts] + [one.feedback for part in parts for one in part.mistakes]
    notes += [hint for part in parts for hint in part.hints]
    return any(not isinstance(slot.tree, Name) for note in notes if note for slot in note.slots)
