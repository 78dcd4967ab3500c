# State what is given and what is asked. The answer, the likely mistakes and the solution are derived.
# To start from a shipped question: quizgen show bayes-rule car-rattle --source
title: My questions
questions:
  - id: stale-loaf
    tags: [bayes-rule]
    params:  # drawn afresh for each paper
      share: {from: 55%, to: 80%, step: 5%}
      stale_mill: {from: 2%, to: 8%, step: 1%}
      stale_quay: {from: 10%, to: 25%, step: 1%}
    events:
      bakery: {mill: from Mill Street, quay: from the Quay}
      stale: [is stale, is fresh]
    given:
      P(mill): share
      P(stale | mill): stale_mill
      P(stale | quay): stale_quay
    text: |
      A shop buys {{ share }} of its loaves from a bakery on Mill Street, and the rest from one on the Quay.
      By evening, {{ stale_mill }} of the Mill Street loaves are stale, and {{ stale_quay }} of the Quay loaves.
      One evening a loaf is picked at random.
    parts:
      - text: What is the probability that it is stale?
        answer: P(stale)
      - text: It turns out to be stale. What is the probability that it came from the Quay?
        answer: P(quay | stale)
      - text: |
          A customer says: "Most loaves come from Mill Street, so a stale one probably does too."
          Explain why that doesn't follow.
        type: written
        points: 3
        space: 5
        solution: |
          - **1 point:** the customer uses only the share of all loaves, {{ share }}, which is the prior.
          - **1 point:** the Quay's loaves go stale more often, {{ stale_quay }} against {{ stale_mill }}, so staleness
            is evidence for the Quay.
          - **1 point:** Bayes' rule weighs the two, and gives {{ percent(P(mill | stale), 0) }} for Mill Street.
