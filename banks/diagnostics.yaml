title: Diagnostic tests
questions:
  - id: fraud-detector
    tags: [diagnostics, predictive-value]
    population: payments
    params:
      prevalence: {from: 0.5%, to: 3%, step: 0.1%}
      sensitivity: {from: 80%, to: 97%, step: 1%}
      specificity: {from: 92%, to: 99%, step: 1%}
    require:
      - sensitivity != specificity
    events: &payments
      fraud: [fraudulent, genuine]
      alert: [alert, no alert]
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
    population: transfers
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

  - id: fraud-rate-meaning
    tags: [diagnostics, error-rates, terminology]
    params:
      sensitivity: {from: 70%, to: 89%, step: 1%}
      specificity: {from: 90%, to: 98%, step: 1%}
      ask:
        - {key: tp, rate: true positive rate}
        - {key: tn, rate: true negative rate}
        - {key: fp, rate: false positive rate}
        - {key: fn, rate: false negative rate}
    text: |
      An insurer's software screens claims for fraud, and a flagged claim counts as a positive result. The
      software has sensitivity {{ sensitivity }} and specificity {{ specificity }}. What is its {{ ask.rate }}?
    choices:
      - text: '{{ sensitivity }}'
        correct: ask.key == 'tp'
        feedback: That is the true positive rate, the share of fraudulent claims that are flagged.
      - text: '{{ specificity }}'
        correct: ask.key == 'tn'
        feedback: That is the true negative rate, the share of honest claims that are not flagged.
      - text: '{{ 1 - specificity }}'
        correct: ask.key == 'fp'
        feedback: That is the false positive rate, the share of honest claims that are flagged.
      - text: '{{ 1 - sensitivity }}'
        correct: ask.key == 'fn'
        feedback: That is the false negative rate, the share of fraudulent claims that are not flagged.
    hints:
      - >-
        Each rate is a share of the fraudulent claims, or of the honest ones. Decide which group this one is
        about.
      - >-
        Sensitivity and specificity are the shares that the software gets right. The error rates are their
        complements.
    solution: |
      Each rate is a share of the fraudulent claims or a share of the honest ones.

      - Of the **fraudulent** claims, {{ sensitivity }} are flagged: the sensitivity, or true positive rate. The other
        {{ 1 - sensitivity }} are missed: the false negative rate.
      - Of the **honest** claims, {{ specificity }} are not flagged: the specificity, or true negative rate. The other
        {{ 1 - specificity }} are flagged: the false positive rate.

  - id: rapid-virus-test
    tags: [diagnostics, predictive-value]
    population: residents
    params:
      prevalence: {from: 3%, to: 14%, step: 1%}
      sensitivity: {from: 68%, to: 88%, step: 1%}
      specificity: {from: 90%, to: 97%, step: 0.5%}
    events:
      infected: [infected, not infected]
      positive: [positive, negative]
    given:
      P(infected): prevalence
      P(positive | infected): sensitivity
      P(not positive | not infected): specificity
    text: |
      During an outbreak, {{ prevalence }} of a town's residents are infected with a virus. A rapid test for it has
      sensitivity {{ sensitivity }} and specificity {{ specificity }}.

      A resident is picked at random and tests positive. What is the probability that the resident is infected?
    answer: P(infected | positive)
    type: choice

  - id: workplace-drug-test
    tags: [diagnostics, predictive-value, error-rates]
    population: applicants
    params:
      users: {from: 2%, to: 10%, step: 0.5%}
      missed: {from: 10%, to: 30%, step: 1%}
      false_alarm: {from: 2%, to: 9%, step: 1%}
    events:
      user: [user, non-user]
      positive: [positive, negative]
    given:
      P(user): users
      P(not positive | user): missed
      P(positive | not user): false_alarm
    text: |
      A haulage firm tests every job applicant for a drug that {{ users }} of its applicants use. The test is
      negative for {{ missed }} of users, and positive for {{ false_alarm }} of non-users.

      An applicant tests positive. What is the probability that this applicant uses the drug?
    answer: P(user | positive)
    type: choice
    mistakes:
      misses-for-hits:
        value: users * missed / (users * missed + (1 - users) * false_alarm)
        feedback: >-
          Your answer matches using {{ missed }} as the share of users who test positive. That is the share who test
          negative, so {{ 1 - missed }} test positive.

  - id: negative-throat-swab
    tags: [diagnostics, predictive-value]
    population: children
    params:
      prevalence: {from: 45%, to: 75%, step: 1%}
      sensitivity: {from: 62%, to: 82%, step: 1%}
      specificity: {from: 85%, to: 96%, step: 1%}
    events:
      strep: [strep, no strep]
      positive: [positive, negative]
    given:
      P(strep): prevalence
      P(positive | strep): sensitivity
      P(not positive | not strep): specificity
    text: |
      During an outbreak at a school, {{ prevalence }} of the children who come to a clinic with a fever and a sore
      throat have a strep infection. Among these children, the clinic's quick swab test has sensitivity
      {{ sensitivity }} and specificity {{ specificity }}.

      One of these children tests negative. What is the probability that the child has strep all the same?
    answer: P(strep | not positive)
    type: choice

  - id: rare-disease-frequencies
    tags: [diagnostics, natural-frequencies, base-rate]
    population: people
    params:
      screened: [100000, 200000]
      prevalence: {from: 0.1%, to: 0.8%, step: 0.1%}
      sensitivity: {from: 82%, to: 95%, step: 1%}
      false_alarm: {from: 3%, to: 9%, step: 1%}
    events:
      ill: [disease, no disease]
      positive: [positive, negative]
    given:
      P(ill): prevalence
      P(positive | ill): sensitivity
      P(positive | not ill): false_alarm
    text: |
      A health service screens {{ screened }} people for a rare disease, which {{ prevalence }} of them have. The
      screen is positive for {{ sensitivity }} of people with the disease, and for {{ false_alarm }} of people
      without it.
    parts:
      - id: true_positives
        text: How many of those screened are expected to have the disease and test positive?
        answer: screened * P(ill and positive)
        as: count
      - id: false_positives
        text: How many are expected to be free of the disease and yet test positive?
        answer: screened * P(not ill and positive)
        as: count
      - text: What percentage of those who test positive are expected to have the disease?
        answer: P(ill | positive)
        as: percent
        hints:
          - Those who test positive are of two kinds, and you have counted both.
          - This is Bayes' rule in counts. Divide the true positives by all the positives.
          - Divide your answer to part (a) by the sum of your answers to parts (a) and (b).
        solution: |
          {{ frequencies(screened) }}

          In all, {{ true_positives }} + {{ false_positives }} = {{ true_positives + false_positives }} people test
          positive, and {{ true_positives }} of them have the disease. That is
          {{ true_positives }} / {{ true_positives + false_positives }} ≈ {{ percent(P(ill | positive), 2) }}.

          The share is small because people without the disease are so many that their false positives far
          outnumber the true ones.

  - id: diabetes-screen-table
    tags: [diagnostics, screening-table, error-rates]
    population: adults
    params:
      found: {from: 130, to: 210}
      missed: {from: 35, to: 75}
      false_alarms: {from: 320, to: 520}
      cleared: {from: 1700, to: 2400}
    events:
      diabetes: [diabetes, no diabetes]
      positive: [screened positive, screened negative]
    counts:
      rows: diabetes
      columns: positive
      cells: [[found, missed], [false_alarms, cleared]]
    text: |
      To evaluate a finger-prick screen for diabetes, a clinic gave a random sample of adults both the screen and
      a laboratory test that settles who has the disease.

      {{ table }}

      Find each of these for the sample.
    parts:
      - text: The sensitivity of the screen.
        answer: P(positive | diabetes)
        mistakes:
          specificity-for-sensitivity:
            value: P(not positive | not diabetes)
            feedback: Your answer matches the specificity. Sensitivity is about those who have diabetes.
      - text: The specificity of the screen.
        answer: P(not positive | not diabetes)
        mistakes:
          sensitivity-for-specificity:
            value: P(positive | diabetes)
            feedback: Your answer matches the sensitivity. Specificity is about those who do not have diabetes.
      - text: The prevalence of diabetes.
        answer: P(diabetes)
        mistakes:
          positives-for-cases:
            value: P(positive)
            feedback: Your answer matches the share who screened positive. Prevalence is the share who have diabetes.
      - text: The negative predictive value of the screen.
        answer: P(not diabetes | not positive)
      - text: The probability that one of these adults, picked at random, is free of diabetes and also screened negative.
        answer: P(not diabetes and not positive)

  - id: confirmatory-test
    tags: [diagnostics, second-test]
    population: cows
    params:
      prevalence: {from: 0.5%, to: 3%, step: 0.5%}
      first_sensitivity: {from: 90%, to: 98%, step: 1%}
      first_specificity: {from: 92%, to: 97%, step: 1%}
      second_sensitivity: {from: 75%, to: 89%, step: 1%}
      second_specificity: {from: 93%, to: 98%, step: 1%}
    events:
      infected: [infected, not infected]
      milk: [milk test positive, milk test negative]
      blood: [blood test positive, blood test negative]
    given:
      P(infected): prevalence
      P(milk | infected): first_sensitivity
      P(not milk | not infected): first_specificity
      P(blood | infected): second_sensitivity
      P(not blood | not infected): second_specificity
    assume: independence
    text: |
      In one region, {{ prevalence }} of dairy cows carry an infection. A milk test for it has sensitivity
      {{ first_sensitivity }} and specificity {{ first_specificity }}. A blood test has sensitivity
      {{ second_sensitivity }} and specificity {{ second_specificity }}. The two results are independent among
      infected cows, and also among uninfected cows.
    parts:
      - text: A cow picked at random has a positive milk test. What is the probability that she is infected?
        answer: P(infected | milk)
      - text: Her blood test is then positive too. Given both results, what is the probability that she is infected?
        answer: P(infected | milk and blood)

  - id: test-in-a-new-population
    tags: [diagnostics, predictive-value, base-rate]
    type: multiple
    params:
      clinic: {from: 20%, to: 40%, step: 1%}
      public: {from: 1%, to: 4%, step: 1%}
      sensitivity: {from: 80%, to: 95%, step: 1%}
      specificity: {from: 85%, to: 96%, step: 1%}
      move:
        - {down: 1, first: at a specialist clinic, second: in a public screening programme}
        - {down: 0, first: in a public screening programme, second: at a specialist clinic}
      before: clinic if move.down == 1 else public
      after: public if move.down == 1 else clinic
      positives_before: before * sensitivity + (1 - before) * (1 - specificity)
      positives_after: after * sensitivity + (1 - after) * (1 - specificity)
    text: |
      A test for coeliac disease is first used {{ move.first }}, where {{ before }} of those tested have the
      disease. It is then used {{ move.second }}, where {{ after }} have it. In both settings its sensitivity is
      {{ sensitivity }} and its specificity is {{ specificity }}.

      Which of these are **higher** in the second setting than in the first?
    choices:
      - text: The positive predictive value
        correct: after > before
        feedback: The commoner the disease, the larger the share of positive results that are true.
      - text: The negative predictive value
        correct: after < before
        feedback: The rarer the disease, the larger the share of negative results that are true.
      - text: The share of all results that are positive
        correct: after > before
        feedback: People with the disease test positive more often than others, so this rises and falls with the prevalence.
      - text: The share of positive results that are false
        correct: after < before
        feedback: This is 1 minus the positive predictive value, so it is higher where the disease is rarer.
      - text: The share of people with the disease who test negative
        feedback: This is 1 minus the sensitivity, which is the same in both settings.
    hints:
      - >-
        For each quantity, ask which group it is a share of, and whether the mix of people in that group
        changes.
      - >-
        Imagine 1000 people in each setting. Count the true and false positives, and the true and false
        negatives.
    solution: |
      The share of people with the disease who test negative is 1 − sensitivity = {{ 1 - sensitivity }} in both
      settings. The other four depend on the prevalence. To one decimal place:

      | | First setting | Second setting |
      |---|--:|--:|
      | Prevalence | {{ before }} | {{ after }} |
      | Results that are positive | {{ percent(positives_before, 1) }} | {{ percent(positives_after, 1) }} |
      | Positive predictive value | {{ percent(before * sensitivity / positives_before, 1) }} | {{ percent(after * sensitivity / positives_after, 1) }} |
      | Positives that are false | {{ percent(1 - before * sensitivity / positives_before, 1) }} | {{ percent(1 - after * sensitivity / positives_after, 1) }} |
      | Negative predictive value | {{ percent((1 - before) * specificity / (1 - positives_before), 1) }} | {{ percent((1 - after) * specificity / (1 - positives_after), 1) }} |

      No calculation is needed to see the direction. Where the disease is commoner, more results are positive and
      more of those are true. Where it is rarer, a negative result is more often right.

  - id: mostly-false-alarms
    tags: [diagnostics, base-rate]
    population: welds
    params:
      prevalence: {from: 1.5%, to: 8.5%, step: 0.5%}
      sensitivity: {from: 85%, to: 98%, step: 1%}
      specificity: {from: 92%, to: 98%, step: 1%}
    require:
      - abs(P(cracked | rejected) - 1/2) >= 0.02
    events:
      cracked: [cracked, sound]
      rejected: [rejected, passed]
    given:
      P(cracked): prevalence
      P(rejected | cracked): sensitivity
      P(not rejected | not cracked): specificity
    text: |
      On a pipeline, {{ prevalence }} of the welds are cracked and the rest are sound. An ultrasound scanner checks
      every weld. It rejects {{ sensitivity }} of cracked welds, and passes {{ specificity }} of sound ones.

      True or false: more than half of the welds that it rejects are sound.
    type: true-false
    answer: P(not cracked | rejected) > 1/2

  - id: accurate-note-checker
    tags: [diagnostics, predictive-value, terminology]
    population: notes
    params:
      accuracy: {from: 94%, to: 98%, step: 0.5%}
      share: {from: 0.3%, to: 1.9%, step: 0.1%}
      place: [market, racecourse, funfair, festival]
    events:
      forged: [is forged, is genuine]
      rejected: [is rejected, is accepted]
    given:
      P(forged): share
      P(rejected | forged): accuracy
      P(not rejected | not forged): accuracy
    text: |
      A device that checks banknotes is advertised as “{{ accuracy }} accurate”, with no further detail. At a
      {{ place }} where it is used, {{ share }} of the notes are forged.
    parts:
      - text: >-
          Suppose the claim means that it rejects {{ accuracy }} of forged notes and accepts {{ accuracy }} of genuine
          ones. What is the probability that a rejected note is forged?
        answer: P(forged | rejected)
      - text: >-
          Suppose instead the claim means only that {{ accuracy }} of all its verdicts at this {{ place }} are right.
          What follows about the share of forged notes that it rejects?
        choices:
          - text: It may be anything from 0% to 100%.
            correct: true
          - text: It must be exactly {{ accuracy }}, as advertised.
            feedback: The overall figure averages the rates for forged and for genuine notes, and they need not be equal.
          - text: It must lie between {{ accuracy }} and 100%.
            feedback: Missing every forgery makes only {{ share }} of the verdicts wrong, and the claim allows {{ 100% - accuracy }}.
          - text: It may be anything from 0% to {{ accuracy }}, but no more.
            feedback: It could reject every forgery, and make all its errors on genuine notes.
        hints:
          - >-
            Imagine 1000 notes. Count the forged ones, and the wrong verdicts that the claim allows. On which
            notes could those fall?
        solution: |
          The claim allows {{ 100% - accuracy }} of the verdicts to be wrong, and only {{ share }} of notes are forged.
          So the device could miss every forgery, or none. One that simply accepted every note would be
          {{ 100% - share }} accurate in this sense. “Accurate” may mean the sensitivity, the specificity, both, or the
          overall share of right verdicts, so ask which.
