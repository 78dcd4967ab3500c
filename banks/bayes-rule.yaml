title: Bayes' rule
questions:
  - id: car-rattle
    tags: [bayes-rule, posterior]
    params:
      share: {from: 10%, to: 40%, step: 1%}
      hit: {from: 70%, to: 95%, step: 1%}
      false_alarm: {from: 5%, to: 25%, step: 1%}
    events:
      fault: {muffler: loose muffler, belt: loose fan belt}
      rattle: [rattles, does not rattle]
    given:
      P(muffler): share
      P(rattle | muffler): hit
      P(rattle | belt): false_alarm
    text: |
      Every car that a garage books in for a noise check turns out to have exactly one of two faults:
      {{ share }} have a loose muffler, and the rest have a loose fan belt. On a test drive, {{ hit }} of the
      cars with a loose muffler rattle, and so do {{ false_alarm }} of those with a loose fan belt.

      One of these cars rattles on its test drive. What is the probability that it has a loose muffler?
    answer: P(muffler | rattle)
    type: choice

  - id: spam-count
    tags: [bayes-rule, joint, natural-frequencies]
    params:
      emails: [2000, 4000, 5000, 6000, 8000, 10000]
      share: {from: 30%, to: 80%, step: 5%}
      caught: {from: 88%, to: 99%, step: 1%}
      false_alarm: {from: 2%, to: 9%, step: 1%}
    require:
      - whole(emails * (1 - share) * false_alarm)
    events:
      spam: [is spam, is not spam]
      flagged: [is flagged, is not flagged]
    given:
      P(spam): share
      P(flagged | spam): caught
      P(flagged | not spam): false_alarm
    text: |
      A college's mail server receives {{ emails }} emails a day, and {{ share }} of them are spam. Its filter
      flags {{ caught }} of the spam. By mistake, it also flags {{ false_alarm }} of the emails that are not spam.

      On average, how many emails a day are flagged although they are not spam?
    answer: emails * P(flagged and not spam)
    as: count

  - id: all-caps
    tags: [bayes-rule, posterior, total-probability]
    params:
      prior: {from: 25%, to: 65%, step: 1%}
      in_spam: {from: 15%, to: 40%, step: 1%}
      in_other: {from: 3%, to: 10%, step: 1%}
    events:
      spam: [is spam, is not spam]
      caps: [has an all-caps subject, has no all-caps subject]
    given:
      P(spam): prior
      P(caps | spam): in_spam
      P(caps | not spam): in_other
    text: |
      Of the emails sent to a help desk, {{ prior }} are spam. The subject line is written all in capitals in
      {{ in_spam }} of the spam, and in {{ in_other }} of the other emails. One email is picked at random.
    parts:
      - text: What is the probability that its subject line is all in capitals?
        answer: P(caps)
      - text: Its subject line turns out to be all in capitals. What is the probability that it is spam?
        answer: P(spam | caps)
