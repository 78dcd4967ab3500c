"""Fits the weights of quizgen/drawing/tells.py on the shipped questions, and rewrites their file.

    python -m benchmarks.balancing

Each round picks choices, and counts how often each case holds of the answer and how often of a wrong choice.
The weights then move towards where the two are equal.
"""

import json
from collections import Counter
from itertools import islice
from random import Random

from benchmarks.guessing import SHIPPED, asked_with_choices
from quizgen.drawing.candidates import NumberLine
from quizgen.drawing.choices import MISTAKES_WANTED, Picker
from quizgen.drawing.misreads import misreads
from quizgen.drawing.parts import number_key
from quizgen.drawing.tells import CHOICE_TELLS, SET_TELLS, WEIGHTS_FILE
from quizgen.drawing.variants import attempts, best_of
from quizgen.rendering.wording import Wording

VARIANTS = 40
ROUNDS = 12
STEP = 0.4
PRIOR_COUNT = 20  # keeps a rare case near 1
LIGHTEST, HEAVIEST = 0.45, 2.2  # a stronger weight overshoots in some questions to make up for others


def solved_parts(random):
    for template in asked_with_choices(SHIPPED):
        for _ in range(VARIANTS):
            attempt = best_of(attempts(template, {}, Wording(), random))
            draw = attempt.draw
            for part, answer in ((one.template, one.answer) for one in attempt.parts if one.answer):
                line = NumberLine(number_key(draw, part, answer, ()), answer.scale, part.digits is not None)
                misread = list(islice(misreads(draw, answer.root, random), MISTAKES_WANTED))
                yield line, draw.printed, part.options, answer.precision.mistakes, misread


def count_cases(parts, weights, random):
    """How often each case holds of the answer, and of an average wrong choice."""
    right, wrong = Counter(), Counter()
    for line, printed, count, mistakes, misread in parts:
        picker = Picker(line, printed, weights, random)
        choices = picker.pick(count, mistakes, misread)
        for rank, choice in enumerate(choices):
            counts, share = (right, 1) if choice is line.answer else (wrong, 1 / (count - 1))
            cases = *picker.tells.of_set(choices, rank), *picker.tells.of_wrong_choice(choice.units)
            for case in zip(SET_TELLS | CHOICE_TELLS, cases, strict=True):
                counts[case] += share
    return right, wrong


def main():
    random = Random("balancing")
    parts = list(solved_parts(random))
    weights = {tell: [1.0] * cases for tell, cases in (CHOICE_TELLS | SET_TELLS).items()}
    for _ in range(ROUNDS):
        right, wrong = count_cases(parts, weights, random)
        for tell, row in weights.items():
            for case, weight in enumerate(row):
                excess = (right[tell, case] + PRIOR_COUNT) / (wrong[tell, case] + PRIOR_COUNT)
                # A set's weight is on its answer, but a choice's weight is on a wrong choice.
                weight *= excess ** (-STEP if tell in SET_TELLS else STEP)
                row[case] = round(min(max(weight, LIGHTEST), HEAVIEST), 2)
    rows = ",\n".join(f'  "{tell}": {json.dumps(row)}' for tell, row in weights.items())
    WEIGHTS_FILE.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
    print(rows)


if __name__ == "__main__":
    main()
