title: Diagnostic tests
questions:
  - id: fraud-detector
    tags: [diagnostics, bayes-rule, predictive-value]
    params:
      prevalence: {from: 0.5%, to: 3%, step: 0.1%}
      sensitivity: {from: 80%, to: 97%, step: 1%}
      specificity: {from: 92%, to: 99%, step: 1%}
    require:
      - sensitivity != specificity
    events: &payments
      fraud: [is fraudulent, is genuine]
      alert: [raises an alert, raises no alert]
    given: &detector
      P(fraud): prevalence
      P(alert | fraud): sensitivity
      P(not alert | not fraud): specificity
    text: |
      At an online shop, {{ prevalence }} of card payments are fraudulent. The shop's fraud detector raises an
      alert for {{ sensitivity }} of fraudulent payments (its sensitivity), and raises no alert for
      {{ specificity }} of genuine ones (its specificity).

      A payment has raised an alert. What is the probability that it is fraudulent?
    answer: P(fraud | alert)
    as: percent

  - id: fraud-error-rates
    tags: [diagnostics, error-rates]
    params:
      prevalence: {from: 0.5%, to: 3%, step: 0.1%}
      sensitivity: {from: 75%, to: 89%, step: 1%}
      specificity: {from: 90%, to: 96%, step: 1%}
    events: *payments
    given: *detector
    text: |
      A bank screens transfers with a fraud detector whose sensitivity is {{ sensitivity }} and whose
      specificity is {{ specificity }}. An alert is a positive result. Of all transfers, {{ prevalence }} are
      fraudulent, and the rest are genuine.
    parts:
      - text: What is the detector's false positive rate?
        answer: P(alert | not fraud)
        as: percent
        mistakes:
          other-error-rate:
            value: 1 - sensitivity
            feedback: That is the false negative rate, the share of fraudulent transfers that raise no alert.
      - text: What is its false negative rate?
        answer: P(not alert | fraud)
        as: percent
        mistakes:
          other-error-rate:
            value: 1 - specificity
            feedback: That is the false positive rate, the share of genuine transfers that raise an alert.
      - text: What percentage of all transfers raise an alert?
        answer: P(alert)
        as: percent
        digits: 1  # at a whole percent, leaving out the fraudulent transfers could pass
