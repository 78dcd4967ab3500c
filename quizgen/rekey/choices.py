"""The key to choices that are printed already."""

from collections.abc import Sequence

from quizgen.authoring.template import PartTemplate
from quizgen.drawing.draw import Draw
from quizgen.drawing.misreads import MISREAD
from quizgen.drawing.mistakes import DraftMistake
from quizgen.drawing.parts import wrong_choice
from quizgen.drawing.precision import MAX_PLACES
from quizgen.errors import QuizgenError
from quizgen.marking.closeness import is_match, is_right
from quizgen.numeric import Fraction, exact_text, round_places
from quizgen.records.document import Inlines
from quizgen.records.stored import encode
from quizgen.records.variant import ChoiceKey, Mistake, NumberKey, Part, scaled_text
from quizgen.rekey.printed import bare, reads_alike
from quizgen.rendering.wording import Wording


def same_answers(old: NumberKey, new: NumberKey) -> bool:
    # Irrational values are equal only as they are stored.
    first, second = (encode([key.answer, key.accept, key.tolerance]) for key in (old, new))
    return first == second


def same_key(old: Part, new: Part) -> bool:
    if (old.voided, old.answer_text()) != (new.voided, new.answer_text()):
        return False
    return bool(old.choices) or not (old.number and new.number) or same_answers(old.number, new.number)


def generated_choices(
    issued: Part, key: NumberKey, found: Sequence[DraftMistake], wording: Wording
) -> tuple[ChoiceKey, ...]:
    assert issued.number is not None
    unchanged = same_answers(issued.number, key) and not issued.voided
    known = set(map(_identity, issued.number.mistakes))
    mistakes = sorted(found, key=lambda mistake: not mistake.core)
    keys = []
    for text, choice in zip(issued.prompt.choices, issued.choices, strict=True):
        value = choice.value
        assert value is not None
        places = next(
            places
            for places in range(key.places, 2 * MAX_PLACES)
            if (wording.number(scaled_text(value, issued.prompt.scale, places)),) == text
        )
        printed = round_places(value, places)
        if choice.correct if unchanged else _is_right(printed, places, key):
            keys.append(ChoiceKey(True, value))
            continue
        same = [one for one in mistakes if _identity(one) == (choice.mistake, exact_text(value))]
        alike = [
            one
            for one in mistakes
            if round_places(one.value, places) == printed
            and (choice.mistake not in (None, MISREAD) or not unchanged or _identity(one) not in known)
        ]
        if mistake := next(iter(same or alike), None):
            keys.append(wrong_choice(value, mistake, wording))
        elif choice.mistake == MISREAD and unchanged:
            keys.append(choice)
        elif choice.feedback or choice.correct:
            keys.append(wrong_choice(value, None, wording))
        else:  # an earlier release gave fillers no feedback, and adding it would count as a change
            keys.append(ChoiceKey(False, value))
    return tuple(keys)


def _identity(mistake: Mistake | DraftMistake) -> tuple[str, str]:
    return mistake.name, exact_text(mistake.value)


def _is_right(printed: Fraction, places: int, key: NumberKey) -> bool:
    """By the choice's own last place, which may be finer than the key's, and coarse for the new answer."""
    answers = key.answer, *key.accept
    if key.tolerance is None:
        return any(is_match(printed, answer, places) for answer in answers)
    return is_right(printed, key) or any(round_places(answer, places) == printed for answer in answers)


def written_choices(draw: Draw, part: PartTemplate, issued: Part) -> list[tuple[Inlines, ChoiceKey]]:
    """The bank's present text and key for each printed choice, in the paper's order."""
    texts = [draw.line(choice.text) for choice in part.choices]
    if len(set(texts)) < len(texts):
        raise QuizgenError("Two choices read the same.", "Change one of them.", part.place)
    pairs = []
    for printed in issued.prompt.choices:
        index = _counterpart(printed, issued.prompt.choices, texts)
        if index is None:
            raise QuizgenError(
                f"No choice in the bank is clearly the one that was printed as '{bare(printed)}'.",
                "Keep each printed choice, right or not, and change only 'correct'. "
                "A right answer that was missing can be added as one more choice.",
                part.place,
            )
        choice = part.choices[index]
        right = bool(choice.correct and choice.correct.holds(draw.scope))
        pairs.append((texts[index], ChoiceKey(right, feedback=draw.note(choice.feedback))))
    return pairs


def _counterpart(printed: Inlines, all_printed: Sequence[Inlines], texts: list[Inlines]) -> int | None:
    """Choices pair by their text, since both the paper and the bank may have any order."""
    if printed in texts:
        return texts.index(printed)
    new = _nearest(printed, [text for text in texts if text not in all_printed])
    if new is None or _nearest(new, [text for text in all_printed if text not in texts]) != printed:
        return None
    return texts.index(new)


def _nearest(text: Inlines, others: list[Inlines]) -> Inlines | None:
    """The one text that is this one but for typos."""
    alike = [other for other in others if reads_alike(text, other)]
    return alike[0] if len(alike) == 1 else None
