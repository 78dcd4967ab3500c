"""The ranges against the grader itself, at every place where either could change its verdict."""

from itertools import pairwise
from random import Random

import pytest

from quizgen.authoring.exam import load_exam
from quizgen.drawing.variants import draw_variant
from quizgen.lms.ranges import Range, accepted_ranges, mistake_ranges
from quizgen.marking.grid import EXTRA_PLACES
from quizgen.marking.marking import mark_variant
from quizgen.numeric import Fraction, round_places, short_text
from quizgen.records.paper import Prompt
from quizgen.records.variant import Mistake, NumberKey, Part, Variant
from quizgen.rendering.wording import Wording

HALF = Fraction(1, 2)
CREDITS = [
    {},
    {"rounded-early": HALF, "few-digits": Fraction(1, 4), "m0": HALF, "m2": Fraction(1), "complement": HALF},
    {"rounded-early": Fraction(0), "few-digits": Fraction(0), "m1": HALF, "m3": HALF},
]


def crowded_key(random, scale):
    """Mistakes, accepted values and rounding all within a few units, so that every rule meets the others."""
    places = 0 if scale == "count" else random.choice([2, 3, 4])
    unit = Fraction(1, 10**places)
    signed = scale in ("number", "count")
    centre = random.randint(-40, 40) if signed else random.choice([3, 12, 10**places // 3, 10**places - 3])

    def near(reach):
        over = random.choice([1, 2, 4, 7])
        value = (centre + Fraction(random.randint(-reach * over, reach * over), over)) * unit
        return value if signed else min(max(value, unit / 8), Fraction(1))

    mistakes = (Mistake(f"m{n}", near(6), random.random() < 0.5, (), random.random() < 0.3) for n in range(5))
    early = sorted(round_places(near(5), places) for _ in range(2))
    return NumberKey(
        near(1),
        places,
        accept=(near(4),) * (random.random() < 0.3),
        tolerance=random.choice([None, None, unit, unit * Fraction(4, 3)]),
        mistakes=tuple(mistakes),
        rounded_early=random.choice([None, tuple(early)]),
    )


def graded(value, key, scale, credit):
    """The grader's mark for the value, typed with no more digits than it needs."""
    typed = short_text(value * 100, 40) + "%" if scale == "percent" else short_text(value, 40)
    whole, _, decimals = typed.partition(".")
    if scale == "probability":  # 0.5 and 0.50 are one value to an LMS
        answers = (key.answer, *key.accept)
        shortest = range(max(len(decimals), 2), key.places)
        alike = [
            f"{whole}.{decimals:0<{n}}" for n in shortest for a in answers if round_places(a, n) == value
        ]
    elif scale == "percent":
        whole, _, decimals = typed[:-1].partition(".")
        alike = [f"{whole}.{decimals:0<{n}}%" for n in range(len(decimals) + 1, key.places - 2)]
    else:
        alike = []
    part = Part(Prompt("", (), "number", Fraction(1), scale), (), number=key)
    marks = [mark_variant(Variant("q", "b", (), {}, (), (part,)), [t], credit)[0] for t in (typed, *alike)]
    return next((mark for mark in marks if mark.note == "few-digits"), marks[0])


def compare(key, scale, credit, places=None):
    accepted, known = accepted_ranges(key, scale, credit, places), mistake_ranges(key, places)
    grid = key.places + EXTRA_PLACES if places is None else places
    step = Fraction(1, 10**grid)
    for ranges in (accepted, known):
        assert all(one.low <= one.high and not one.low % step and not one.high % step for one in ranges)
        assert all(first.high < second.low for first, second in pairwise(sorted(ranges)))
    spots = {bound + side * step for one in accepted + known for bound in one[:2] for side in (-1, 0, 1)}
    spots |= {round_places(key.answer, key.places) + key.unit * n / 2 for n in range(-14, 15)}
    spots |= {round_places(key.answer, n) for n in range(key.places)}
    spots |= {round_places(one.value, n) for one in key.mistakes for n in (key.places, grid)}
    for value in {round_places(spot, grid) for spot in spots}:
        if scale in ("probability", "percent", "odds") and not 0 <= value <= 1:
            continue
        mark = graded(value, key, scale, credit)
        earned = next((one for one in accepted if one.low <= value <= one.high), None)
        assert (earned[2:] if earned else (0, mark.note)) == (mark.points, mark.note), (value, key)
        if mark.note not in ("rounded-early", "few-digits"):
            names = [one.mistake.name for one in known if one.low <= value <= one.high]
            assert "".join(names) == mark.note, (value, key)


@pytest.mark.parametrize("scale", ["probability", "percent", "count", "odds", "number"])
def test_crowded_keys_are_marked_as_the_grader_marks_them(scale):
    random = Random(scale)
    for _ in range(80):
        compare(crowded_key(random, scale), scale, random.choice(CREDITS), random.choice([None, None, 4, 3]))


def test_drawn_keys_are_marked_as_the_grader_marks_them():
    random = Random(1)
    parts = [p for one in load_exam("final").templates for p in draw_variant(one, "s", Wording()).parts]
    typed = [part for part in parts if part.prompt.type == "number"]
    assert len(typed) > 20
    for part in typed:
        compare(part.number, part.prompt.scale, random.choice(CREDITS))
        for one in accepted_ranges(part.number, part.prompt.scale, {}):
            assert not any(m.core and one.low <= m.value <= one.high for m in part.number.mistakes)


def test_the_right_range_stops_just_inside_a_unit_and_a_tolerance_is_inclusive():
    def bounds(key, places=None):
        [(low, high, share, note)] = accepted_ranges(key, "probability", {}, places)
        assert (share, note) == (1, "")
        return short_text(low, 20), short_text(high, 20)

    assert bounds(NumberKey(Fraction(1, 4), 2)) == ("0.240001", "0.259999")
    assert bounds(NumberKey(Fraction(95, 167), 2), 4) == ("0.5589", "0.5788")
    assert bounds(NumberKey(Fraction(1, 4), 2, tolerance=Fraction(1, 50))) == ("0.23", "0.27")
    assert bounds(NumberKey(Fraction(1), 2)) == ("0.990001", "1")


def test_too_few_digits_earn_their_credit_unless_a_core_mistake_rounds_alike():
    answer, short, credit = Fraction("0.9234"), Fraction("0.92"), {"few-digits": HALF}
    assert Range(short, short, HALF, "few-digits") in accepted_ranges(NumberKey(answer, 3), "percent", credit)
    crowded = NumberKey(answer, 3, mistakes=(Mistake("inverse", Fraction("0.917"), True, ()),))
    assert [one.note for one in accepted_ranges(crowded, "percent", credit)] == [""]
