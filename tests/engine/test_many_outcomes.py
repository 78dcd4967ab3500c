"""The largest model whose givens form no network, against the product rule."""

from fractions import Fraction

import pytest

from quizgen.probability.events import Space, Variable
from quizgen.probability.model import from_givens
from quizgen.probability.queries import Given, Impossible, Undetermined, probability_of


def test_givens_in_odd_forms_fix_only_what_they_imply():
    space = Space([Variable(f"x{at}", (f"x{at}", f"not x{at}")) for at in range(8)])
    x = [space.states(at)[0] for at in range(8)]
    p = [Fraction(20 + 7 * at, 100) for at in range(8)]
    givens = [Given(probability_of(x[at]), p[at]) for at in range(8)]
    givens += [Given(probability_of(x[at] | x[at + 1]), 1 - (1 - p[at]) * (1 - p[at + 1])) for at in range(7)]
    givens += [
        Given(probability_of(x[at] & ~x[at + 1], x[at + 2]), p[at] * (1 - p[at + 1])) for at in range(5)
    ]
    givens.append(Given(probability_of(x[0] & x[7]), Fraction(0)))
    model = from_givens(space, givens)

    assert model.probability(x[0], x[1]) == p[0]
    assert model.probability(x[2] & ~x[3] & x[4]) == p[2] * (1 - p[3]) * p[4]
    assert model.probability(x[0] | x[7]) == p[0] + p[7]
    with pytest.raises(Undetermined):
        model.probability(x[1] & x[6])
    with pytest.raises(Impossible):
        model.probability(x[3], x[0] & x[7])
