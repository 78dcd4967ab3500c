"""Fit the weights by which generated choices hide their answer, and write them into the package.

    python -m benchmarks.fit_disguise

Under the weights that it finds, each look is about as common in answers as in wrong choices. It learns from
the shipped questions alone, so that `benchmarks.guessing` can score it on others.
"""

import json
from collections import defaultdict
from itertools import accumulate
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from benchmarks.guessing import SHIPPED, VARIANTS, asked_with_choices
from quizgen.drawing.disguise import LOOKS, WEIGHTS, favour, looks, shares
from quizgen.drawing.parts import number_key, picker_for
from quizgen.drawing.variants import attempts, best_of
from quizgen.rendering.wording import Wording

SHRINKAGE = 60  # keeps a rare class from taking its weight from one question
STARTS = np.array([0, *accumulate(LOOKS.values())])  # of each look's classes, in one list of weights


def pickers():
    for template in asked_with_choices(SHIPPED):
        random = Random(f"fit {template.id}")
        for _ in range(VARIANTS):
            attempt = best_of(attempts(template, {}, Wording(), random))
            for solved in filter(lambda solved: solved.answer, attempt.parts):
                facts = attempt.draw, solved.template, solved.answer
                yield picker_for(*facts, number_key(*facts, ()), random), solved.template.options


def contrast(tells, chosen):
    """For each class: its share among the wrong choices, less 1 if it is the answer's."""
    row = np.zeros(STARTS[-1])
    for share, look in zip(shares(tells, chosen), looks(tells, chosen), strict=True):
        row[STARTS[:-1] + look] += share
    return row


def fitted(draws):
    """A draw is a list of sets, each a contrast and a favour. The kept sets' contrasts are to cancel."""
    most = max(map(len, draws))
    draws = [sets for sets in draws if len(sets) == most]
    contrasts, favours = (np.array([[one[at] for one in sets] for sets in draws]) for at in (0, 1))

    def loss(weights):
        scores = contrasts @ weights + favours
        kept = np.einsum("ds,dsc->c", softmax(scores, axis=1), contrasts)
        return logsumexp(scores, axis=1).sum() + SHRINKAGE * weights @ weights / 2, kept + SHRINKAGE * weights

    weights = minimize(loss, np.zeros(STARTS[-1]), jac=True).x.round(2) + 0  # the 0 turns -0.0 into 0.0
    return {look: part.tolist() for look, part in zip(LOOKS, np.split(weights, STARTS[1:-1]), strict=True)}


def main():
    draws = defaultdict(list)
    for picker, count in pickers():
        sets = [(contrast(picker.tells, chosen), favour(chosen)) for chosen in picker.sets(count)]
        draws["probability" if picker.line.bounded else "other"].append(sets)
    text = json.dumps({kind: fitted(draws[kind]) for kind in sorted(draws)})
    Path(WEIGHTS).write_text(text.replace("], ", "],\n  ").replace("}, ", "},\n ") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
