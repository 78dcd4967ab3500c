"""What a student wins without working: blind rules, and a key that is the same for everyone."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from math import sqrt

from quizgen.authoring.template import PartTemplate
from quizgen.checking.findings import Finding, Guess, part_name
from quizgen.checking.sampling import Sample
from quizgen.drawing.precision import natural_places
from quizgen.expressions.evaluation import TRUTH_WORDS
from quizgen.numeric import Fraction, read_literal, round_places
from quizgen.records.document import leaves, plain_text, source_text
from quizgen.records.paper import LETTERS
from quizgen.records.variant import Part, Variant

_OVER_CHANCE = 1.32  # 33% with four choices
_LOPSIDED = _OVER_CHANCE / 2  # for written choices too, which an author can't balance exactly
_STANDARD_ERRORS = 3  # wide, because the best of many rules is judged, in each of many questions
_DRAWS_TO_CALL_CONSTANT = 20
_NUMBER = re.compile(r"[0-9]{1,30}(?:[./][0-9]{1,30})?%?")


def best_guess(sample: Sample, index: int) -> Guess | None:
    """The best blind rule for one part. There is none for a typed answer, or one that is never redrawn."""
    part = sample.template.parts[index]
    draws = [(one.variant, one.variant.parts[index]) for one in sample.issued]
    if not draws or not draws[0][1].choices:
        return None
    if draws[0][1].number:
        return Guess(*max(_win_rates(draws).items(), key=lambda rule: rule[1]))
    if not sample.drawn:
        return None
    if part.type == "true-false":
        wins = Counter(plain_text(p.prompt.choices[not p.choices[0].correct]) for _, p in draws)
    else:
        wins = Counter(p.answer_text() for _, p in draws)
        if part.shuffled and _is_conditional(part):
            wins.update(_right_positions(sample, index))
    [(answer, times)] = wins.most_common(1)
    return Guess(f"always {answer}", times / len(draws))


def _right_positions(sample: Sample, index: int) -> Iterator[str]:
    """Shuffling moves a choice's letter, but students still recognise its words."""
    for one in sample.issued:
        choices = enumerate(one.attempt.parts[index].choices, 1)
        yield "the bank's choice " + "+".join(str(position) for position, (_, key) in choices if key.correct)


def _is_conditional(part: PartTemplate) -> bool:
    return any(choice.correct and choice.correct.source.lower() not in TRUTH_WORDS for choice in part.choices)


def is_in_doubt(sample: Sample, guesses: list[Guess | None]) -> bool:
    """Whether a rate is over its limit by an amount that may be luck, so that more draws should decide."""
    parts = zip(sample.template.parts, guesses, strict=True)
    return any(guess and 1 < _excess(sample, part, guess) <= _STANDARD_ERRORS for part, guess in parts)


def _excess(sample: Sample, part: PartTemplate, guess: Guess) -> float:
    """How far the rate is above its limit, in standard errors."""
    limit = _LOPSIDED if part.choices or part.type == "true-false" else _OVER_CHANCE / part.options
    return (guess.rate - limit) / sqrt(limit * (1 - limit) / len(sample.issued))


def guessable(sample: Sample, index: int, guess: Guess | None) -> Iterator[Finding]:
    part, count = sample.template.parts[index], len(sample.issued)
    keys = [key for one in sample.issued if (key := one.variant.parts[index].number)]
    if sample.drawn and count >= _DRAWS_TO_CALL_CONSTANT:
        same = {key.answer for key in keys}
        if len(same) == 1 or (not keys and guess and guess.rate == 1):
            fix = "Draw params that change the answer."
            if part.choices and not part.shuffled:
                fix = "Let the choices be shuffled, or draw params that change the answer."
            elif same & {0, 1}:
                fix = f"It is always {min(same)}: check the formula, and the order of its arguments."
            yield Finding(
                "warning",
                "constant key",
                part.place,
                f"The key to {part_name(part.label)} never varies, so it can be copied.",
                fix,
            )
            return
    if guess and _excess(sample, part, guess) > _STANDARD_ERRORS:
        fix = "Widen the ranges, add 'mistakes' on both sides of the answer, or write 'type: number'."
        yield Finding(
            "warning",
            "guessable",
            part.place,
            f"In {part_name(part.label)}, the blind rule '{guess.rule}' wins {guess.rate:.0%} of draws.",
            fix if keys else "Change the ranges so that each answer is right about as often.",
        )


def _win_rates(draws: Iterable[tuple[Variant, Part]]) -> dict[str, float]:
    """Each blind rule's mean chance. Where a rule leaves several choices, or none, the student guesses."""
    wins: defaultdict[str, list[float]] = defaultdict(list)
    for variant, part in draws:
        right = next(index for index, choice in enumerate(part.choices) if choice.correct)
        for rule, picks in _picks(variant, part).items():
            picks = picks or list(range(len(part.choices)))
            wins[rule].append((right in picks) / len(picks))
    return {rule: sum(chances) / len(chances) for rule, chances in wins.items()}


def shown_numbers(variant: Variant, part: Part) -> tuple[list[Fraction], int, set[Fraction]]:
    """The generated choices as they print, their places, and the numbers in the question."""
    texts = [plain_text(text).replace(",", ".") for text in part.prompt.choices]
    values = [read_literal(text) or Fraction(0) for text in texts]
    places = len(texts[0].rstrip("%").partition(".")[2]) + 2 * texts[0].endswith("%")
    text = " ".join(map(source_text, leaves((*variant.text, *part.prompt.text))))
    text = text.replace("\\%", "%").replace("{,}", ".")
    return values, places, {n for n in map(read_literal, _NUMBER.findall(text)) if n is not None}


def _picks(variant: Variant, part: Part) -> dict[str, list[int]]:
    values, places, numbers = shown_numbers(variant, part)
    printed = {round_places(number, places) for number in numbers}
    positions = range(len(values))
    pairs = list(combinations(positions, 2))
    gaps = [abs(values[first] - values[second]) for first, second in pairs]
    nearest = [min(gap for pair, gap in zip(pairs, gaps, strict=True) if at in pair) for at in positions]

    def where(holds: Callable[[Fraction], bool]) -> list[int]:
        return [at for at in positions if holds(values[at])]

    mean, midrange = sum(values, Fraction(0)) / len(values), (min(values) + max(values)) / 2
    by_size = sorted(positions, key=values.__getitem__)
    return {
        **{f"rank {rank} by size": [at] for rank, at in enumerate(by_size, 1)},
        **{f"letter {LETTERS[at]}": [at] for at in positions},
        "nearest the mean": _least([abs(value - mean) for value in values]),
        "nearest the midrange": _least([abs(value - midrange) for value in values]),
        "most isolated": _least([-gap for gap in nearest]),
        "one of the closest pair": _least(nearest),
        "one of a pair that sums to 1": where(lambda value: 1 - value in values and 2 * value != 1),
        "not printed in the text": where(lambda value: value not in printed),
        "own unit is the printed one": where(
            lambda value: natural_places(value, part.prompt.scale) == places
        ),
    }


def _least(measures: Sequence[Fraction]) -> list[int]:
    least = min(measures)
    return [at for at, measure in enumerate(measures) if measure == least]
