"""The right working with one wrong number in it. Such a value looks just as an answer does."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from random import Random

from quizgen.drawing.draw import Draw
from quizgen.drawing.feedback import wrong_number
from quizgen.drawing.mistakes import DraftMistake
from quizgen.errors import QuizgenError
from quizgen.numeric import Fraction
from quizgen.topics.terms import Term, recompute, terms_of

MISREAD = "wrong-number"
_COUNTED = 60  # a whole number up to this may be out by one
_FARTHEST_SHARE, _FARTHEST_AMOUNT = 20, 5  # times the odds, and times the amount


def misreads(draw: Draw, root: Term, random: Random) -> Iterator[DraftMistake]:
    """In a random order. Each is worked out only when it is asked for."""
    terms = terms_of(root)
    printed = sorted(number for number in draw.printed if number > 0 and number != 1)
    shares = [number for number in printed if number < 1]
    amounts = printed[len(shares) :]
    uses: defaultdict[Fraction, set[Term]] = defaultdict(set)
    for term in terms:
        if not term.inputs:
            uses[term.value].add(term)
    swaps = []
    for used in uses:
        if 0 < used < 1:
            swaps += [(used, other) for other in (1 - used, *shares)]
        elif used in amounts:
            swaps += [(used, other) for other in amounts]
            # One way only, or the answer would stand between the two.
            if used.denominator == 1 and used <= _COUNTED:
                swaps.append((used, used + random.choice((-1, 1))))
    while swaps:
        used, other = swaps.pop(random.randrange(len(swaps)))
        if used == other or _are_far_apart(used, other):
            continue
        try:
            value = recompute(terms, partial(_swapped, uses[used], other))
        except QuizgenError:  # the working can't be done with that number
            continue
        yield DraftMistake(MISREAD, value, False, partial(wrong_number, draw, terms, used, other))


def _are_far_apart(used: Fraction, other: Fraction) -> bool:
    """Such a swap seldom gives a value that is near enough to the answer to be offered."""
    if used < 1:
        first, second, most = used * (1 - other), other * (1 - used), _FARTHEST_SHARE
    else:
        first, second, most = used, other, _FARTHEST_AMOUNT
    return first > most * second or second > most * first


def _swapped(uses: set[Term], other: Fraction, term: Term, value: Fraction) -> Fraction:
    return other if term in uses else value
