"""How often a learned guesser picks the right one of four generated choices.

    python -m benchmarks.guessing

Exits 1 if it or a simple rule wins more than 33% of the shipped questions or of the unseen ones, or if
under 65% of either's distractors are named mistakes. The last figure, for a guesser that has also learned
from other authors' banks, has no bound.
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks.guesser import ALWAYS, Seen, digits, features, learned_wins, ranks, wins
from quizgen.authoring.bank import load_bank, shipped_banks
from quizgen.authoring.pools import retyped
from quizgen.checking.guesses import shown_numbers
from quizgen.drawing.misreads import MISREAD
from quizgen.drawing.variants import draw_variant
from quizgen.rendering.wording import Wording

VARIANTS = 80
FOLDS = 4
MOST_WINS = 0.33
LEAST_NAMED = 0.65
SHIPPED = [*shipped_banks(), str(Path(__file__).with_name("randomised.yaml"))]
UNSEEN = [
    str(Path(__file__).with_name(name)) for name in ("short.yaml", "first-course.yaml", "second-term.yaml")
]
RULES = {
    "nearest 0.5": lambda values, _: -abs(values - 0.5),
    "nearest the mean": lambda values, _: -abs(values - values.mean(axis=1, keepdims=True)),
    "most digits": lambda values, places: digits(values, places)[2],
    "smallest": lambda values, _: -values,
    "second smallest": lambda values, _: ranks(values) == 1,
    "second largest": lambda values, _: ranks(values) == 2,
    "largest": lambda values, _: values,
}


def asked_with_choices(banks):
    for bank in banks:
        for template in load_bank(bank).templates:
            if any(part.answer and part.type in ("number", "choice") for part in template.parts):
                yield retyped(template, "choice")


def draw_parts(banks):
    """By question and part: what a guesser sees of each draw, and the names of all the distractors."""
    seen, names, wording = defaultdict(list), defaultdict(list), Wording()
    for template in asked_with_choices(banks):
        for seed in range(VARIANTS):
            variant = draw_variant(template, f"{template.bank} {template.id} {seed}", wording)
            for part in filter(lambda part: part.number, variant.parts):
                values, places, printed = shown_numbers(variant, part)
                right = [choice.correct for choice in part.choices].index(True)
                name = template.bank, template.id, part.prompt.label
                seen[name].append(Seen(list(map(float, values)), places, sorted(map(float, printed)), right))
                names[name] += [choice.mistake for choice in part.choices if not choice.correct]
    return seen, names


def rule_wins(rule, draws):
    values, places = np.array([draw.choices for draw in draws]), np.array([[draw.places] for draw in draws])
    return wins(rule(values, places), draws)


def report(title, seen, names, learned):
    """Prints one group's figures, and says whether they are within the bounds."""
    rate, worst = fmean(learned[part] for part in seen), max(seen, key=learned.get)
    distractors = [name for part in seen for name in names[part]]
    named = fmean(name is not None for name in distractors)
    misread = distractors.count(MISREAD) / len(distractors)
    by_rule = {name: [rule_wins(rule, draws) for draws in seen.values()] for name, rule in RULES.items()}
    print(f"{title}: {len(seen)} parts, {VARIANTS} variants of each")
    print(f"  {named:.1%} of distractors are named, and {misread:.1%} are '{MISREAD}'")
    print(f"  {'learned guesser':17} wins {rate:.1%}, and {learned[worst]:.0%} at most ({' '.join(worst)})")
    for name, rates in by_rule.items():
        print(f"  {name:17} wins {fmean(rates):.1%}, and {max(rates):.0%} at most")
    return max(rate, *map(fmean, by_rule.values())) <= MOST_WINS and named >= LEAST_NAMED


def main():
    (shipped, names), (unseen, unseen_names) = draw_parts(SHIPPED), draw_parts(UNSEEN)
    # By id, since some of the examples are copies of shipped questions.
    ids = sorted({question for _, question, _ in shipped})
    folds = [ids.index(question) % FOLDS for _, question, _ in shipped] + [None] * len(unseen)
    parts = shipped | unseen
    draws = list(parts.values())
    tables = list(map(features, draws))
    learned = dict(zip(parts, learned_wins(draws, tables, folds), strict=True))
    verdicts = report("Shipped", shipped, names, learned), report("Unseen", unseen, unseen_names, learned)
    banks = [bank for bank, _, _ in unseen]
    practised = learned_wins(draws, tables, [ALWAYS] * len(shipped) + banks)[len(shipped) :]
    print(f"  having learned from the other unseen banks too, it wins {fmean(practised):.1%}")
    return not all(verdicts)


if __name__ == "__main__":
    sys.exit(main())
