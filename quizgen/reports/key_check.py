"""Whether a part's key may be wrong, and what the class took for the answer."""

from collections.abc import Mapping
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from quizgen.records.marks import CREDITED_NOTES
from quizgen.rendering.math import flat_text
from quizgen.reports.key_odds import Answer, odds_against_key, odds_for_rival
from quizgen.reports.options import label
from quizgen.reports.responses import PartResponses, Rival

LEAST_ANSWERS = 15

# The odds on a wrong key at which a part is flagged. With a rival to point to, they depend on the kind of
# answer: a typed one tells most, and a generated choice least, since it may only be the nearest.
_ODDS_IF_TYPED, _ODDS_IF_WRITTEN_CHOICE, _ODDS_IF_GENERATED_CHOICE = 25, 10, 8
_ODDS_AGAINST_KEY = 25
_LEAST_AGAINST = 4
_TYPED_GUESS = 0.02
_USUAL_RELIABILITY = 0.5


class KeyCheck(NamedTuple):
    doubt: str = ""  # why the key may be wrong
    rival: Rival = ()
    too_few: int | None = None  # how many answered, if that is not enough to check it


def check_key(part: PartResponses, rest: Mapping[int, float], alpha: float | None) -> KeyCheck:
    """`rest` is each student's share on the other questions, and `alpha` how far that shows ability."""
    marks = {one: result.mark for one, result in part.results.items() if not result.written}
    if not marks:
        return KeyCheck()
    answered = [one for one, mark in marks.items() if mark.status != "blank" and one not in part.voided]
    if len(answered) < LEAST_ANSWERS:
        return KeyCheck(too_few=len(answered))
    agree = {one for one in answered if marks[one].status == "right" or marks[one].note in CREDITED_NOTES}
    ability = _abilities({one: rest[one] for one in answered if one in rest}, alpha)
    answers = {one: Answer(ability.get(one, 0), one in agree) for one in answered}
    prompt = part.example.prompt
    guess = 1 / len(prompt.choices) if prompt.type in ("choice", "true-false") else _TYPED_GUESS
    tally = f"{len(agree)} of the {len(answered)} who answered agree with the key"

    def contests(others: set[int]) -> bool:
        """Whether they outnumber those who agree, or are abler and not few. Else weighing wastes time."""
        theirs, keys = ([answers[one].ability for one in side] for side in (others - agree, agree - others))
        if len(theirs) < _LEAST_AGAINST or 3 * len(theirs) < len(keys):
            return False
        return len(theirs) > 1.5 * len(keys) or fmean(theirs) > fmean(keys)

    fits = {rival: answers.keys() & students for rival, students in part.rivals.items()}
    if rivals := [rival for rival in fits if contests(fits[rival])]:
        rival = max(rivals, key=lambda one: len(fits[one]))
        among = [one for one in part.offered(rival[0]) if one in answers] if rival[0].key else answered
        both = [answers[one]._replace(is_rival=one in fits[rival]) for one in among]
        if odds_for_rival(both, guess) >= _odds_needed(part):
            return KeyCheck(f"{tally}, and {len(fits[rival])} {_gave(part, rival)}", rival)
    if contests(answers.keys() - agree) and (
        odds_against_key(list(answers.values()), guess, part.has_generated_choices) >= _ODDS_AGAINST_KEY
    ):
        weaker = len(agree) > 1 and sum(answers[one].ability for one in agree) < 0
        return KeyCheck(tally + ", and they did worse than the others elsewhere" * weaker)
    return KeyCheck()


def _odds_needed(part: PartResponses) -> int:
    if part.has_generated_choices:
        return _ODDS_IF_GENERATED_CHOICE
    return _ODDS_IF_WRITTEN_CHOICE if part.example.prompt.choices else _ODDS_IF_TYPED


def _abilities(rest: Mapping[int, float], alpha: float | None) -> dict[int, float]:
    """Standard scores, drawn towards 0 as far as the paper ranks students by chance."""
    if not rest or not (spread := round(pstdev(rest.values()), 9)):
        return {}
    mean, trust = fmean(rest.values()), sqrt(_USUAL_RELIABILITY if alpha is None else min(max(alpha, 0), 1))
    return {student: trust * (share - mean) / spread for student, share in rest.items()}


def _gave(part: PartResponses, rival: Rival) -> str:
    if rival[0].kind == "end":
        return f"ticked the {rival[0].name} choice"
    words = " and ".join(f"“{flat_text(label(part, option))}”" for option in rival)
    if part.has_generated_choices:
        return f"ticked the choice nearest to the value of {words}"
    return f"gave the value of {words}" if rival[0].kind == "note" else f"gave {words}"
