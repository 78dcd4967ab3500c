"""The counting bank, solved again from its printed text."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from math import perm, prod

import pytest
from scipy import stats

from tests.banks.blind import check, check_all_solved, numbers


def integers(text):
    return [int(number) for number in numbers(text)]


def count(things):
    return sum(1 for _ in things)


def locker_codes(sheet):
    front, back, letters, digits = integers(sheet.text)
    endings = count(product(range(digits), repeat=back))
    return [
        count(product(range(letters), repeat=front)) * endings,
        count(permutations(range(letters), front)) * endings,
    ]


def film_night_order(sheet):
    films, slots = integers(sheet.text)
    return [perm(films, slots), perm(films, slots) - perm(films - 1, slots)]


def survey_crew(sheet):
    botanists, geologists, seats = integers(sheet.text)
    [wanted] = integers(sheet.parts[1].text)
    crews = Counter(map(sum, combinations([1] * botanists + [0] * geologists, seats)))
    return [crews.total(), crews[wanted]]


def bunting_flags(sheet):
    flags = tuple(integers(sheet.text))

    @cache
    def patterns(left, reds_together):
        if not any(left):
            return 1
        colours = [0] if reds_together and 0 < left[0] < flags[0] else range(len(left))
        rests = (tuple(n - (i == colour) for i, n in enumerate(left)) for colour in colours if left[colour])
        return sum(patterns(rest, reds_together) for rest in rests)

    return [patterns(flags, False), patterns(flags, True)]


def dumpling_box(sheet):
    box, fillings = integers(sheet.text)

    @cache
    def boxes(room, kinds, least):
        if not kinds:
            return int(room == 0)
        return sum(boxes(room - taken, kinds - 1, least) for taken in range(least, room + 1))

    return [boxes(box, fillings, 0), boxes(box, fillings, 1)]


def shared_avatar(sheet):
    players, pictures = integers(sheet.text)
    all_differ = prod(Fraction(pictures - taken, pictures) for taken in range(players))
    return [1 - all_differ, 1 - Fraction(pictures - 1, pictures) ** (players - 1)]


def evening_classes(sheet):
    members, yoga, chess, choir, *pairs, every = integers(sheet.text)
    # Fill in a Venn diagram from its middle.
    yoga_chess, yoga_choir, chess_choir = (pair - every for pair in pairs)
    regions = [
        every,
        yoga_chess,
        yoga_choir,
        chess_choir,
        yoga - yoga_chess - yoga_choir - every,
        chess - yoga_chess - chess_choir - every,
        choir - yoga_choir - chess_choir - every,
    ]
    assert min(regions) >= 0
    assert sum(regions) < members
    return [sum(regions), 1 - Fraction(sum(regions), members)]


def unlabelled_bulbs_urn(sheet):
    red, yellow, white, planted = integers(sheet.text)
    [exactly] = integers(sheet.parts[0].text)
    reds, whites = integers(sheet.parts[2].text)
    pots = list(combinations("r" * red + "y" * yellow + "w" * white, planted))
    return [
        Fraction(sum(pot.count("r") == exactly for pot in pots), len(pots)),
        Fraction(sum("w" in pot for pot in pots), len(pots)),
        Fraction(sum(pot.count("r") == reds and pot.count("w") == whites for pot in pots), len(pots)),
    ]


def short_pack_hand(sheet):
    pack, aces, pictures, others, hand = integers(sheet.text)
    assert aces + pictures + others == pack
    [exactly] = integers(sheet.parts[0].text)
    held = stats.hypergeom(pack, aces, hand)
    return [stats.hypergeom.pmf(exactly, pack, pictures, hand), held.sf(1) / held.sf(0)]


def village_lottery(sheet):
    picks, lowest, highest, drawn = integers(sheet.text)
    [least] = integers(sheet.parts[1].text)
    balls = highest - lowest + 1
    return [perm(balls, picks) // perm(picks), stats.hypergeom.sf(least - 1, balls, picks, drawn)]


SOLVERS = {
    "locker-codes": locker_codes,
    "film-night-order": film_night_order,
    "survey-crew": survey_crew,
    "bunting-flags": bunting_flags,
    "dumpling-box": dumpling_box,
    "shared-avatar": shared_avatar,
    "evening-classes": evening_classes,
    "unlabelled-bulbs-urn": unlabelled_bulbs_urn,
    "short-pack-hand": short_pack_hand,
    "village-lottery": village_lottery,
}


@pytest.mark.parametrize("question", SOLVERS)
def test_key_follows_from_the_printed_text(question):
    check("counting", question, SOLVERS[question])


def test_every_question_has_a_solver():
    check_all_solved("counting", SOLVERS)
