# 40 points, of which the last question's 3 are marked by hand. Each pool holds questions of like length and difficulty.
title: Probability and Bayesian inference, final exam
instructions: |
  Answer every question. You may use a calculator and a table of the standard normal distribution. Keep full
  precision in your working, and round only the final answer.
banks: [foundations, tables, total-probability, bayes-rule, diagnostics, odds, updating, distributions, concepts]
questions:
  # Probability, tables and Bayes' rule
  - {pick: 1, from: [pet-owners, three-job-offers], points: 2}
  - {id: shelter-missing-cells, points: 4}
  - {pick: 1, from: [three-bottling-lines, which-warbler], points: 2}
  - {pick: 1, from: [night-shift-blame, mostly-false-alarms], points: 1}
  - {id: fraud-detector, points: 2}
  # Odds
  - {id: doping-odds, points: 3}
  # Distributions
  - {pick: 1, from: [call-outs-poisson, taxi-wait-exponential], points: 3}
  - {pick: 1, from: [flour-bags-normal, battery-warranty-normal], points: 2}
  # Updating
  - {pick: 1, from: [rising-stock, seed-packet, bearing-sensors], points: 2}
  - {pick: 1, from: [confirmatory-test, balloon-search], points: 4}
  - {pick: 1, from: [slow-website-network, driver-claims], points: 3}
  - {pick: 1, from: [free-throw-beta, lift-faults-gamma], points: 3}
  # Concepts
  - {id: p-value-meaning, points: 1}
  - {id: interval-claim, points: 1}
  - {pick: 1, from: [stopping-rule, peeking-at-a-test], points: 2}
  - {id: mcmc-draws, points: 2}
  - {pick: 1, from: [reversed-headline, helmet-headline], points: 3}
