"""Where a working is an update from cause to evidence, and which of its numbers play which part in it."""

from collections.abc import Sequence

from quizgen.topics.protocol import Context
from quizgen.topics.terms import Quantity, Term, terms_of

_PRODUCTS = ("joint", "new-prior")


class Updates:
    """`roles` has the priors and the likelihoods, and `headings` the wording for the steps that use them."""

    def __init__(self, draw: Context, roots: Sequence[Term]) -> None:
        self.roles: dict[Quantity | None, str] = {}
        self.headings: dict[Quantity | None, str] = {}
        for term in terms_of(*roots):
            if term.rule == "bayes" and _is_update(draw, term):
                self._note(term)
            elif term.rule == "posterior-odds" and term.inputs and term.inputs[0].rule == "odds":
                self.headings[term.inputs[0].query] = "prior-odds"
        self.roles.pop(None, None)
        self.headings.pop(None, None)

    def _note(self, posterior: Term) -> None:
        own, evidence = posterior.inputs
        is_sum = evidence.operator == "+" and all(term.rule in _PRODUCTS for term in evidence.inputs)
        self.headings[posterior.query] = "posterior-of-total" if is_sum else "posterior"
        if is_sum:
            self.headings[evidence.query] = "all-hypotheses"
        for product in evidence.inputs if is_sum else (own,):
            if product.rule == "joint":
                self.headings[product.query] = "prior-times-likelihood"
            for at, factor in enumerate(product.inputs):
                self.roles[factor.query] = "likelihood" if at else "prior"
                if factor.rule == "pdf":
                    self.headings[factor.query] = "likelihood-density"


def _is_update(draw: Context, posterior: Term) -> bool:
    if len(posterior.inputs) != 2 or not posterior.query:
        return False
    product = posterior.inputs[0]
    likelihoods = product.inputs[1:] if product.rule in _PRODUCTS else ()
    return bool(likelihoods) and all(
        term.query and draw.topic.is_likelihood(term.query, posterior.query) for term in likelihoods
    )
