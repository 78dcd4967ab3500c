# 20 points, all marked automatically. Each pool holds questions of like length and difficulty.
title: Probability and Bayes' rule, midterm
instructions: |
  Answer every question. You may use a calculator. Keep full precision in your working, and round only the final
  answer.
banks: [foundations, tables, total-probability, bayes-rule, diagnostics]
questions:
  # The rules of probability
  - {pick: 1, from: [rules-that-always-hold, partition-of-a-die], points: 1}
  - {pick: 1, from: [hotel-extras, two-from-the-box], points: 2}
  - {pick: 1, from: [independent-add-ons, seedling-independence-table], points: 1}
  # Two-way tables
  - {pick: 1, from: [flu-shot-table, news-survey-table], points: 3}
  - {pick: 1, from: [late-parcel-table, claims-probability-table], points: 1}
  # Total probability, then Bayes' rule
  - {id: ferry-tree, points: 2}
  - {pick: 1, from: [all-caps, two-bookshops], points: 3}
  - {pick: 1, from: [car-rattle, replaced-ceo, uniform-from-afar], points: 2}
  # Diagnostic tests
  - {id: fraud-error-rates, points: 3}
  - {pick: 1, from: [rapid-virus-test, workplace-drug-test, negative-throat-swab], points: 2}
