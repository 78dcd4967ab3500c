# Tables and trees.
total: Total
hypothesis: Hypothesis
prior: Prior
likelihood: Likelihood
joint: Prior × likelihood
posterior: Posterior
otherwise: otherwise
root: "{size} {population}"
hidden: "?"
hidden-part: ({label})
tree: "A probability tree. {branches}."
frequencies: "A tree that splits {total}. {branches}."
branch: "{label}: {weight}"
branch-splits: "{label}: {weight}, which splits into ({branches})"
network: "A Bayes network. {arrows}"
arrow: An arrow leads from “{cause}” to “{effect}”.
no-arrow: “{event}” has no arrows.
