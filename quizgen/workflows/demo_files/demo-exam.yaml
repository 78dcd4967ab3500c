# Edit this file, the bank or the roster, then run the demo again to see the effect.
title: Demo quiz (made-up class)
instructions: Calculators are allowed. You may answer with a decimal, a percentage or a fraction.
banks: [bayes-rule, diagnostics, tables, demo-bank.yaml]  # shipped banks by name, your own by file
questions:
  - car-rattle
  - spam-count
  - {id: fraud-detector, points: 2}
  - {pick: 1, from: [late-parcel-table, clubs-table]}  # each paper gets one of these
  - stale-loaf
