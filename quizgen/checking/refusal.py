"""The errors of a check, as a reason not to issue a question, without the work that only warnings need."""

from quizgen.authoring.template import Template
from quizgen.checking import USUAL_DRAWS
from quizgen.checking.question import faults
from quizgen.checking.sampling import Sample
from quizgen.errors import QuizgenError, collecting, raise_all
from quizgen.expressions.syntax import Name
from quizgen.records.variant import Variant

_MOST_REUSED = 200  # a sample keeps the working of all its draws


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
    sample = Sample(template, min(wanted, _MOST_REUSED), finished=False, seed=seed)
    raise_all(_errors(sample))
    return {one.attempt.reading: one.variant for one in sample.distinct()}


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
