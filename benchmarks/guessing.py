"""How well blind rules guess generated choices, over 1,000 variants of each shipped or example question.

Exits 1 if any rule wins more than 33%, or if under 70% of the distractors are named mistakes.
"""

import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from quizgen.authoring.bank import load_bank, shipped_banks
from quizgen.checking.guesses import win_rates
from quizgen.drawing.variants import draw_variant
from quizgen.records.variant import Part
from quizgen.rendering.wording import Wording

VARIANTS = 1000
MAX_WINS = 0.33
LEAST_NAMED = 0.70


def named_share(parts: Iterable[Part]) -> float:
    """The share of the wrong choices that are named mistakes."""
    wrong = [choice for part in parts for choice in part.choices if not choice.correct]
    return sum(choice.mistake is not None for choice in wrong) / len(wrong)


def measure(bank):
    """For each part with generated choices: its name, the best rule, that rule's rate, the named share."""
    rows = []
    for template in load_bank(bank).templates:
        positions = [at for at, part in enumerate(template.parts) if part.type == "choice" and part.answer]
        seeds = range(VARIANTS if positions else 0)
        variants = [draw_variant(template, f"{template.id} {seed}", Wording()) for seed in seeds]
        for at in positions:
            rates = win_rates((variant, variant.parts[at]) for variant in variants)
            best = max(rates, key=rates.get)
            name = f"{template.bank}:{template.id} {template.parts[at].label}"
            rows.append((name, best, rates[best], named_share(variant.parts[at] for variant in variants)))
    return rows


def main():
    banks = [*shipped_banks(), str(Path(__file__).with_name("randomised.yaml"))]
    with ProcessPoolExecutor() as pool:
        rows = [row for found in pool.map(measure, banks) for row in found]
    for name, rule, rate, named in rows:
        print(f"{name:45} {rule:30} wins {rate:5.1%}   named {named:4.0%}")
    worst, named = max(row[2] for row in rows), sum(row[3] for row in rows) / len(rows)
    print(f"{len(rows)} questions: the best rule wins {worst:.1%}; {named:.1%} of distractors are named")
    return worst > MAX_WINS or named < LEAST_NAMED


if __name__ == "__main__":
    sys.exit(main())
