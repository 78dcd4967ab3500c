"""What quizgen would do for a question, and Moodle won't."""

from collections.abc import Iterator

from quizgen.lms.moodle.answers import has_picture, is_too_long, needs_cloze
from quizgen.lms.quiz import Quiz
from quizgen.records.marks import FEW_DIGITS, FOLLOW_THROUGH, OTHER_SCALE
from quizgen.records.paper import PROBABILITY_SCALES
from quizgen.records.variant import Part

WRITTEN_APART = (
    "Its written parts are an essay question of their own, which repeats the scenario. "
    "Moodle draws it separately, so its numbers may differ."
)
BY_HAND = (
    "All its parts are one essay question, to mark by hand: it has a written part that others in its pool "
    "don't share. Take it out of the pool to have the other parts marked."
)


def losses_of(parts: tuple[Part, ...], quiz: Quiz) -> Iterator[str]:
    """For the parts that Moodle marks as one question."""
    for part in parts:
        if part.follows_from and quiz.credit.get(FOLLOW_THROUGH) != 0:
            yield "No follow-through: a part that builds on a wrong earlier answer is marked wrong."
        if part.choices or part.number is None:
            continue
        yield "Only plain decimals are read: 19/33 is taken for 19, and 57% for 57. The question says so."
        if part.prompt.scale == "percent" and quiz.credit.get(OTHER_SCALE) != 0:
            yield "0.57 is accepted for 57%, as in quizgen, but so is 0.57%."
        shortens = part.prompt.scale in PROBABILITY_SCALES and part.number.places > 2
        if shortens and quiz.credit.get(FEW_DIGITS) != 0:
            yield "Zeros at the end aren't seen: where 0.10 earns few-digits, so do 0.1 and 0.100."
        if quiz.wording.language.decimal == ",":
            yield "A point is asked for: Moodle reads a decimal comma only in a language that has one."
        if is_too_long(part.number):
            yield "The answer has more digits than Moodle keeps, so the edges of its range are approximate."
    feedback = [choice.feedback for part in parts for choice in part.choices]
    feedback += [mistake.feedback for part in parts if part.number for mistake in part.number.mistakes]
    if any(map(has_picture, feedback)) and needs_cloze(parts, quiz):
        yield "A picture in the feedback on an answer is replaced by its description."
