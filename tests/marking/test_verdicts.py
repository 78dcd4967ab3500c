"""Each rule of marking, on keys small enough to check by eye."""

import pytest

from quizgen.marking.marking import mark_variant
from quizgen.numeric import Fraction as F
from quizgen.records.paper import Prompt
from quizgen.records.variant import ChoiceKey, FollowThrough, Mistake, NumberKey, Part, Variant


def mistake(name, value, core=True, authored=False):
    return Mistake(name, F(value), core, (), authored)


def number(answer, *mistakes, places=2, scale="probability", label="", **key):
    prompt = Prompt(label, (), "number", F(3), scale)
    return Part(prompt, (), number=NumberKey(F(answer), places, mistakes=mistakes, **key))


def marks(parts, responses, credit=None, printed=()):
    variant = Variant("q", "bank", (), {}, (), tuple(parts), tuple(map(F, printed)))
    return mark_variant(variant, responses, credit or {})


def verdicts(part, *responses, credit=None):
    return [verdict(marks([part], [response], credit)[0]) for response in responses]


def verdict(mark):
    return f"{mark.status} {mark.note}".strip()


def test_the_right_range_is_less_than_one_unit_wide_each_way():
    assert verdicts(number("0.25"), "0.2401", "0.2599", "0.24", "0.26") == [
        "right",
        "right",
        "wrong",
        "wrong",
    ]


def test_a_tolerance_is_inclusive_and_replaces_the_unit():
    assert verdicts(number("0.25", tolerance=F("0.05")), "0.2", "0.3", "0.301") == ["right", "right", "wrong"]
    exact = number("0.25", mistake("inverse", "0.5"), tolerance=F(0))
    assert verdicts(exact, "1/4", "0.251", "0.5") == ["right", "wrong", "wrong inverse"]


def test_an_accepted_value_is_right_like_the_answer():
    part = number("0.25", places=3, accept=(F("0.4123"),))
    assert verdicts(part, "0.412", "0.41", "0.414") == ["right", "right few-digits", "wrong"]


def test_either_reading_of_a_comma_may_be_right():
    assert verdicts(number(1200, scale="count", places=0), "1,200") == ["right"]
    assert verdicts(number("1.2", scale="number"), "1,200") == ["right"]
    assert verdicts(number(3, scale="count", places=0), "3/10") == ["unreadable"]


def test_a_mistake_matches_when_rounded_or_within_a_unit_and_a_tenth():
    part = number("0.5", mistake("joint", "0.014"), mistake("inverse", "0.9"))
    assert verdicts(part, "0.01", "0.015", "0.02", "0.016") == [
        "wrong joint",
        "wrong joint",
        "wrong",
        "wrong",
    ]
    assert verdicts(part, "0.909", "0.91") == ["wrong inverse", "wrong"]


def test_core_mistakes_come_first_then_the_nearest_then_the_authors():
    minor = mistake("minor", "0.9", core=False)
    part = number("0.5", minor, mistake("low", "0.896"), mistake("high", "0.903"))
    assert verdicts(part, "0.9", "0.897") == ["wrong high", "wrong low"]
    part = number("0.5", mistake("inverse", "0.9"), mistake("own", "0.9", authored=True))
    assert verdicts(part, "0.9") == ["wrong own"]


def test_rounding_early_ranks_between_core_and_other_mistakes():
    part = number(
        "0.57",
        mistake("core", "0.6"),
        mistake("minor", "0.59", core=False),
        rounded_early=(F("0.57"), F("0.6")),
    )
    assert verdicts(part, "0.6", "0.59", "0.584", "0.55") == [
        "wrong core",
        *["right rounded-early"] * 2,
        "wrong",
    ]


def test_rounding_early_never_excuses_certainty():
    assert verdicts(number("0.97", rounded_early=(F("0.97"), F(1))), "0.99", "1") == [
        "right rounded-early",
        "wrong",
    ]


def test_few_digits_needs_a_correct_rounding_to_two_significant_digits():
    part = number("0.7962", places=3)
    assert verdicts(part, "0.80", "80%", "80", "8.0e-1") == ["right few-digits"] * 4
    assert verdicts(part, "0.8", "0.79", "0.800", "4/5") == ["wrong"] * 4
    assert verdicts(number("0.7962", mistake("inverse", "0.803"), places=3), "0.80") == ["wrong"]
    assert verdicts(number("0.7962", places=3, scale="number"), "0.80") == ["wrong"]
    assert verdicts(number("0.9962", places=4), "0.996", "100%") == ["right few-digits", "wrong"]


def test_a_probability_for_a_percentage_is_the_other_scale():
    part = number("0.5689", mistake("inverse", "0.95"), scale="percent", rounded_early=(F("0.57"), F("0.59")))
    assert verdicts(part, "0.57", "0.59") == ["right other-scale"] * 2
    assert verdicts(part, "0.57%", "0.95") == ["wrong", "wrong inverse"]
    assert verdicts(part, "0.59", credit={"rounded-early": F(0)}) == ["wrong rounded-early"]


@pytest.mark.parametrize(("share", "status"), [(F(1), "right"), (F(1, 3), "partial"), (F(0), "wrong")])
def test_an_exam_sets_the_credit_of_any_note(share, status):
    part = number("0.793", mistake("complement", "0.207"), places=3)
    for response, note in [("0.79", "few-digits"), ("0.207", "complement")]:
        [mark] = marks([part], [response], {note: share})
        assert (mark.status, mark.points, mark.note) == (status, 3 * share, note)


def test_blank_unreadable_and_written_responses_score_nothing_for_now():
    essay = Part(Prompt("", (), "written", F(5)), ())
    found = marks([number("0.5"), number("0.5"), essay, essay], [" ", "4-Mar", "Because.", ""])
    assert [(m.status, m.points) for m in found] == [
        ("blank", 0),
        ("unreadable", 0),
        ("pending", 0),
        ("blank", 0),
    ]
    assert "spreadsheet" in found[1].problem


def choices(kind, *keys, label="", key=None):
    texts = tuple((f"{float(k.value):.2f}" if k.value else f"Option {n}",) for n, k in enumerate(keys))
    return Part(Prompt(label, (), kind, F(6), "probability", choices=texts), (), number=key, choices=keys)


def test_a_wrong_generated_choice_carries_its_mistake():
    part = choices("choice", ChoiceKey(True), ChoiceKey(False, mistake="inverse"), ChoiceKey(False))
    assert verdicts(part, "a", "b", "c") == ["right", "wrong inverse", "wrong"]
    assert verdicts(part, "b", credit={"inverse": F(1, 2)}) == ["partial inverse"]


@pytest.mark.parametrize(
    ("ticks", "points"), [("AB", 6), ("A", 3), ("ABC", 4), ("AC", 1), ("ACD", 0), ("ABCDE", 0)]
)
def test_wrong_ticks_cancel_right_ones(ticks, points):
    part = choices("multiple", *map(ChoiceKey, [True, True, False, False, False]))
    assert marks([part], [ticks])[0].points == points


def test_every_choice_may_be_right():
    assert verdicts(choices("multiple", ChoiceKey(True), ChoiceKey(True)), "AB", "A") == ["right", "partial"]


FIRST = number("0.3", mistake("far", "0.04", core=False), mistake("near", "0.4"), label="a")


def second(formula="0.03 / a", *mistakes, **options):
    return number(
        "0.1", *mistakes, places=3, label="b", follow_through=(FollowThrough(formula, ("a",)),), **options
    )


@pytest.mark.parametrize(
    ("earlier", "response", "expected"),
    [
        ("0.25", "0.12", "right follow-through"),
        ("0.25", "0.121", "wrong"),
        ("0.25", "0.1", "right"),
        ("0.305", "0.098", "right follow-through"),
        ("0.9", "0.033", "right follow-through"),
        ("0.1", "0.3", "right follow-through"),
        ("0.91", "0.033", "wrong"),
        ("0.099", "0.303", "wrong"),
        ("0.04", "0.75", "right follow-through"),
        ("", "0.12", "wrong"),
        ("0.25 or 0.3", "0.12", "wrong"),
    ],
)
def test_follow_through_starts_from_a_named_mistake_or_within_a_factor_of_three(earlier, response, expected):
    assert verdict(marks([FIRST, second()], [earlier, response])[1]) == expected


def test_follow_through_needs_possible_values():
    assert verdict(marks([FIRST, second("0.25 / a")], ["0.25", "1"])[1]) == "wrong"
    likely = number("0.8", mistake("plain-sum", "1.2"), label="a")
    assert verdict(marks([likely, second()], ["1", "0.03"])[1]) == "wrong"
    assert verdict(marks([likely, second()], ["1.2", "0.025"])[1]) == "wrong"


def test_a_copied_number_is_no_follow_through():
    assert verdict(marks([FIRST, second()], ["0.25", "12%"], printed=["0.12"])[1]) == "wrong"


def test_a_core_mistake_follows_through_only_from_a_named_mistake():
    part = second("0.03 / a", mistake("joint", "0.12"), mistake("inverse", "0.075"))
    assert verdict(marks([FIRST, part], ["0.25", "0.12"])[1]) == "wrong joint"
    assert verdict(marks([FIRST, part], ["0.4", "0.075"])[1]) == "right follow-through"


def test_a_formula_that_fails_gives_no_follow_through():
    assert verdict(marks([FIRST, second("1 / (a - 0.25)")], ["0.25", "0.5"])[1]) == "wrong"


def test_follow_through_works_across_scales():
    parts = [number("0.3", label="a", scale="percent"), second(scale="percent")]
    for responses in (["25", "12"], ["0.25", "12"], ["25", "0.12"]):
        assert verdict(marks(parts, responses)[1]) == "right follow-through"


def test_follow_through_starts_from_a_generated_choice_as_printed_too():
    keys = ChoiceKey(True, F("0.3")), ChoiceKey(False, F("0.124"))
    parts = [choices("choice", *keys, label="a", key=FIRST.number), second()]
    found = [verdict(marks(parts, ["B", response])[1]) for response in ("0.242", "0.25", "0.246")]
    assert found == ["right follow-through", "right follow-through", "wrong"]
