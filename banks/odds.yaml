title: Odds and Bayes factors
questions:
  - id: odds-and-back
    tags: [odds, conversion]
    params:
      chance: {from: 12%, to: 88%, step: 1%}
      against: {from: 3, to: 17}
      favour: [2, 3, 4, 5]
    require:
      - chance != 50%
      - against > favour
      - not whole(against / favour)
      - not (whole(against / 2) and whole(favour / 2))
    text: A sports analyst states some of her beliefs as probabilities and some as odds.
    parts:
      - text: >-
          She puts the probability that a team wins its next league match at {{ chance }}. What are her odds in
          favour of that win?
        answer: chance / (1 - chance)
        as: odds
        hints:
          - Odds compare the chance that it happens with the chance that it doesn't.
          - The odds in favour are $p / (1 - p)$, where $p$ is the probability.
          - Here $p$ is {{ chance }}. Write it as a decimal first.
        solution: |
          Odds in favour compare the chance that it happens with the chance that it does not:
          {{ chance }} to {{ 1 - chance }}. As one number, that is {{ decimal(chance) }} / {{ decimal(1 - chance) }},
          or {{ decimal(chance / (1 - chance), 4) }} to four decimal places.
      - text: >-
          Her odds **against** the team reaching the cup final are {{ against }} to {{ favour }}. What probability does
          she give to its reaching the final?
        answer: favour / (against + favour)
        as: probability
        mistakes:
          odds-for-probability:
            value: favour / against
            feedback: >-
              Your answer matches {{ favour }}/{{ against }}, the odds in favour. A probability divides by all the
              chances, for and against.
        hints:
          - >-
            Think of the odds as shares of a whole. In odds against, the first number is for its not
            happening.
          - To turn odds into a probability, divide the shares in favour by all the shares.
          - The shares are {{ favour }} in favour and {{ against }} against.
        solution: |
          Odds of {{ against }} to {{ favour }} against mean {{ favour }} chances for and {{ against }} against, out of
          {{ against + favour }} in all. So the probability is {{ favour }}/{{ against + favour }}, or
          {{ decimal(favour / (against + favour), 4) }} to four decimal places.

  - id: doping-odds
    tags: [odds, bayes-factor, posterior-odds]
    population: athletes
    params:
      users: {from: 0.5%, to: 4%, step: 0.5%}
      sensitivity: {from: 80%, to: 98%, step: 1%}
      specificity: {from: 95%, to: 99%, step: 0.5%}
    events:
      doping: [doping, clean]
      positive: [positive, negative]
    given:
      P(doping): users
      P(positive | doping): sensitivity
      P(not positive | not doping): specificity
    text: |
      In one sport, {{ users }} of athletes are doping and the rest are clean. A screening test is positive for
      {{ sensitivity }} of athletes who are doping, and negative for {{ specificity }} of clean athletes. An athlete
      picked at random tests positive.
    parts:
      - text: What is the Bayes factor (likelihood ratio) of this result, in favour of doping over being clean?
        answer: bayes_factor(doping | positive)
        digits: 1
        mistakes:
          specificity-for-false-alarm:
            value: sensitivity / specificity
            feedback: >-
              Your answer matches {{ sensitivity }} / {{ specificity }}. Both likelihoods must be for the result that
              was seen, and {{ 1 - specificity }} of clean athletes test positive.
          inverted-factor:
            value: (1 - specificity) / sensitivity
            feedback: Your answer matches the factor in favour of being clean. The likelihood under doping goes on top.
      - text: What are the posterior odds that the athlete is doping?
        answer: odds(doping | positive)
      - text: What is the posterior probability that the athlete is doping?
        answer: P(doping | positive)

  - id: shipwreck-odds
    tags: [odds, posterior-odds, conversion]
    params:
      favour: [1, 2, 3]
      against: {from: 5, to: 29}
      factor: {from: 2, to: 15, step: 0.5}
      updated: favour * factor / against
    require:
      - favour == 1 or not whole(against / favour)
      - 1/4 <= updated and updated <= 4
      - updated != 1
    text: |
      A survey team finds a mound on the seabed. From old charts, it puts the odds in favour of the mound being a
      shipwreck at {{ favour }} to {{ against }}. A magnetometer then gives a reading that is {{ factor }} times as
      likely if the mound is a shipwreck as if it is not.

      What probability should the team now give to the mound being a shipwreck?
    answer: updated / (1 + updated)
    as: probability
    type: choice
    mistakes:
      odds-for-probability:
        value: updated
        feedback: Your answer matches the posterior odds. To turn odds into a probability, divide them by 1 + odds.
      base-rate-only:
        value: favour / (favour + against)
        feedback: Your answer matches the prior probability. Multiply the odds by the Bayes factor first.
      no-prior:
        value: factor / (1 + factor)
        feedback: Your answer matches starting from even odds. The prior odds are {{ favour }} to {{ against }}.
      factor-times-probability:
        value: factor * favour / (favour + against)
        feedback: Your answer matches the prior probability times the Bayes factor. The factor multiplies the odds.
      inverted-prior:
        value: factor * against / (factor * against + favour)
        feedback: Your answer matches prior odds of {{ against }} to {{ favour }}, which are the odds against a shipwreck.
      inverted-factor:
        value: favour / (favour + against * factor)
        feedback: Your answer matches dividing the odds by {{ factor }}. The reading favours a shipwreck, so multiply.
    hints:
      - Update the odds first, and turn them into a probability last.
      - >-
        By Bayes' rule for odds, posterior odds are prior odds times the Bayes factor. A probability is odds /
        (1 + odds).
      - The prior odds are {{ favour }} to {{ against }}, and the Bayes factor is {{ factor }}.
    solution: |
      Posterior odds are the prior odds times the Bayes factor, which is {{ factor }}. So the odds go from
      {{ favour }} to {{ against }} before the reading, to {{ favour * factor }} to {{ against }} after it.

      As a probability, that is {{ favour * factor }} / ({{ favour * factor }} + {{ against }}), or
      {{ decimal(updated / (1 + updated), 4) }} to four decimal places.

  - id: which-warbler
    tags: [odds, many-hypotheses]
    population: warblers
    params:
      reed_share: {from: 40%, to: 55%, step: 5%}
      sedge_share: {from: 20%, to: 30%, step: 5%}
      marsh_share: {from: 5%, to: 10%, step: 5%}
      willow_share: 1 - reed_share - sedge_share - marsh_share
      reed_rate: {from: 10%, to: 25%, step: 1%}
      sedge_rate: {from: 45%, to: 75%, step: 1%}
      marsh_rate: {from: 25%, to: 40%, step: 5%}
      willow_rate: {from: 4%, to: 12%, step: 2%}
      ask: [reed, sedge]
    events:
      species: {reed: reed warbler, sedge: sedge warbler, marsh: marsh warbler, willow: willow warbler}
      fat: [fat, lean]
    given:
      P(reed): reed_share
      P(sedge): sedge_share
      P(marsh): marsh_share
      P(willow): willow_share
      P(fat | reed): reed_rate
      P(fat | sedge): sedge_rate
      P(fat | marsh): marsh_rate
      P(fat | willow): willow_rate
    text: |
      Every warbler caught at a ringing station in autumn belongs to one of four species. Each bird is scored as
      fat or lean, by the reserves that it carries for migration.

      | Species | Share of the catch | Share of that species scored as fat |
      |---|--:|--:|
      | Reed warbler | {{ reed_share }} | {{ reed_rate }} |
      | Sedge warbler | {{ sedge_share }} | {{ sedge_rate }} |
      | Marsh warbler | {{ marsh_share }} | {{ marsh_rate }} |
      | Willow warbler | {{ willow_share }} | {{ willow_rate }} |

      A warbler picked at random from the catch is scored as fat. What is the probability that it is a
      {{ ask }} warbler?
    answer: P(ask | fat)
    type: choice
    solution: |
      The posterior is proportional to prior × likelihood. Multiply along each row, then divide by the total.

      {{ bayes_table }}

      So P({{ ask }} warbler | fat) = {{ decimal(P(ask and fat)) }} / {{ decimal(P(fat)) }}, or
      {{ decimal(P(ask | fat), 4) }} to four decimal places.

  - id: bag-of-dice
    tags: [odds, many-hypotheses]
    population: draws
    params:
      fours: {from: 2, to: 6}
      sixes: {from: 3, to: 9}
      eights: {from: 2, to: 6}
      twelves: {from: 2, to: 6}
      dice: fours + sixes + eights + twelves
      roll: [5, 6]
    events:
      die: {d4: four-sided, d6: six-sided, d8: eight-sided, d12: twelve-sided}
      rolled: ['rolls {{ roll }}', 'does not roll {{ roll }}']
    given:
      P(d4): fours / dice
      P(d6): sixes / dice
      P(d8): eights / dice
      P(d12): twelves / dice
      P(rolled | d4): 0
      P(rolled | d6): 1/6
      P(rolled | d8): 1/8
      P(rolled | d12): 1/12
    text: |
      A bag holds {{ dice }} fair dice: {{ fours }} with four sides, {{ sixes }} with six, {{ eights }} with eight and
      {{ twelves }} with twelve. Each is numbered from 1 up to its number of sides. A friend draws one die at
      random, rolls it once out of your sight, and truthfully reports a {{ roll }}.
    parts:
      - text: What are the posterior odds of a six-sided die to a twelve-sided die?
        answer: odds(d6:d12 | rolled)
      - text: What is the posterior probability that the die is eight-sided?
        answer: P(d8 | rolled)
        mistakes:
          only-ruled-out:
            value: eights / (dice - fours)
            feedback: >-
              Your answer matches ruling out the four-sided dice and no more. A {{ roll }} is also likelier on a die
              with fewer sides, so weight each remaining kind by its likelihood.
        solution: |
          The posterior is proportional to prior × likelihood. A four-sided die can't show a {{ roll }}. Any other
          die shows it with probability $1/n$, where $n$ is its number of sides.

          {{ bayes_table }}

          Divide the eight-sided row's joint probability by the total:
          ({{ fraction(P(d8 and rolled)) }}) / ({{ fraction(P(rolled)) }}) = {{ fraction(P(d8 | rolled)) }}, or
          {{ decimal(P(d8 | rolled), 4) }} to four decimal places.

  - id: two-clues-login
    tags: [odds, bayes-factor, posterior-odds]
    params:
      against: [8, 10, 12, 15, 20, 25]
      abroad_attack: {from: 60%, to: 90%, step: 5%}
      abroad_owner: [2%, 4%, 5%]
      browser_attack: {from: 10%, to: 30%, step: 5%}
      browser_owner: {from: 60%, to: 90%, step: 5%}
      first: abroad_attack / abroad_owner
      second: browser_attack / browser_owner
    text: |
      A web service looks closely at each login that follows a password reset. The prior odds that such a login
      is an attack, and not the account's owner, are 1 to {{ against }}. The service checks two clues, which are
      independent among these attacks and also among these owners' logins.

      | Clue | Share of attacks | Share of owners' logins |
      |---|--:|--:|
      | Comes from abroad | {{ abroad_attack }} | {{ abroad_owner }} |
      | Uses the owner's usual browser | {{ browser_attack }} | {{ browser_owner }} |

      One such login comes from abroad and uses the owner's usual browser.
    parts:
      - id: factor
        text: What is the Bayes factor of the two clues together, in favour of an attack?
        answer: first * second
        as: number
        mistakes:
          added-factors:
            value: first + second
            feedback: Your answer matches the sum of the two factors. The factors of independent clues multiply.
          one-observation:
            value: first
            feedback: Your answer matches the first clue's factor alone. The usual browser is evidence too, against an attack.
          inverted-factor:
            value: first / second
            feedback: Your answer matches turning the second factor upside down. The share of attacks goes on top in both.
        hints:
          - Weigh each clue by itself first. One of them may point towards the owner.
          - >-
            A clue's Bayes factor is its chance in an attack, divided by its chance for the owner. The factors of
            independent clues multiply.
          - >-
            For the first clue, divide {{ abroad_attack }} by {{ abroad_owner }}. For the second, divide
            {{ browser_attack }} by {{ browser_owner }}.
        solution: |
          Each clue's factor is its likelihood under an attack over its likelihood under the owner. The clues are
          independent under each hypothesis, so the factors multiply:
          ({{ abroad_attack }} / {{ abroad_owner }}) × ({{ browser_attack }} / {{ browser_owner }}), which is
          {{ decimal(first * second, 4) }} to four decimal places.

          The second factor is below 1, so the usual browser counts against an attack.
      - text: What are the posterior odds that this login is an attack?
        answer: factor / against
        as: odds
        mistakes:
          factor-only:
            value: factor
            feedback: Your answer matches the Bayes factor. Multiply it by the prior odds.
          inverted-prior:
            value: factor * against
            feedback: Your answer matches prior odds of {{ against }} to 1, which are the odds against an attack.
        hints:
          - Start from the odds before the clues, and let the evidence shift them.
          - By Bayes' rule for odds, posterior odds are prior odds times the Bayes factor.
          - The prior odds are 1 to {{ against }}, and the factor is your answer to part (a).
        solution: |
          Posterior odds are the prior odds times the Bayes factor: (1/{{ against }}) × {{ decimal(factor, 4) }}, or
          about {{ decimal(factor / against, 4) }}.

  - id: evidence-needed-to-drill
    tags: [odds, bayes-factor]
    params:
      prior: {from: 4%, to: 35%, step: 1%}
      target: {from: 60%, to: 90%, step: 1%}
    text: |
      A village engineer puts the probability of finding water under a field at {{ prior }}. The council will
      pay for a well only if that probability rises to at least {{ target }}, so she orders a ground survey.

      The survey's result will give a Bayes factor in favour of water. What is the smallest factor for which the
      council will pay?
    answer: (target / (1 - target)) / (prior / (1 - prior))
    as: number
    digits: 1
    mistakes:
      ratio-of-probabilities:
        value: target / prior
        feedback: Your answer matches {{ target }} / {{ prior }}. A Bayes factor multiplies odds, so convert both to odds first.
      no-prior:
        value: target / (1 - target)
        feedback: Your answer matches the posterior odds that are needed. Divide them by the prior odds.
    hints:
      - A Bayes factor multiplies odds, not probabilities. So turn both probabilities into odds.
      - >-
        Odds are $p / (1 - p)$. Rearranging Bayes' rule for odds, the factor is the posterior odds over the
        prior odds.
      - The prior probability is {{ prior }}, and the posterior must reach {{ target }}.
    solution: |
      Posterior odds are the prior odds times the Bayes factor, so the factor needed is the ratio of the two odds.

      - The prior odds are {{ round(100 * prior) }} to {{ round(100 * (1 - prior)) }}.
      - The posterior odds must reach {{ round(100 * target) }} to {{ round(100 * (1 - target)) }}.

      The factor is ({{ round(100 * target) }}/{{ round(100 * (1 - target)) }}) / ({{ round(100 * prior) }}/{{ round(100 * (1 - prior)) }}),
      or {{ decimal((target / (1 - target)) / (prior / (1 - prior)), 3) }} to three decimal places.

  - id: painting-attribution
    tags: [odds, bayes-factor, base-rate]
    params:
      prior: {from: 5%, to: 30%, step: 1%}
      if_master: {from: 50%, to: 90%, step: 5%}
      if_pupil: {from: 6%, to: 24%, step: 2%}
      factor: if_master / if_pupil
      updated: factor * prior / (1 - prior)
    require:
      - updated <= 0.9 or updated >= 1.1
    text: |
      An unsigned portrait was painted either by a master or by his pupil. On the documents alone, a curator gives
      the master a probability of {{ prior }}. An X-ray then reveals a charcoal sketch under the paint. Such a
      sketch lies under {{ if_master }} of the master's portraits and {{ if_pupil }} of the pupil's.

      True or false: after the X-ray, the curator's odds should favour the master over the pupil.
    type: true-false
    answer: updated > 1
    hints:
      - The sketch favours the master. Ask whether it does so strongly enough to outweigh the prior.
      - >-
        By Bayes' rule for odds, posterior odds are prior odds times the Bayes factor. Odds above 1 favour the
        master.
      - >-
        The prior odds are {{ prior }} to {{ 1 - prior }}, and the factor is {{ if_master }} divided by
        {{ if_pupil }}.
    solution: |
      Posterior odds are the prior odds times the Bayes factor:
      ({{ prior }} / {{ 1 - prior }}) × ({{ if_master }} / {{ if_pupil }}), which is {{ decimal(updated, 2) }} to two
      decimal places.

      {{ 'That is above 1, so the claim is true: the evidence outweighs the low prior.' if updated > 1 else 'That is below 1, so the claim is false: the sketch points to the master, but not strongly enough to outweigh the low prior.' }}

  - id: what-a-factor-says
    tags: [odds, bayes-factor, terminology]
    params:
      factor: [4, 5, 6, 8, 12, 15, 20, 25]
    text: |
      A fire investigator compares two explanations of a fire, arson and accident. She reports that the burn
      pattern gives a Bayes factor of {{ factor }} in favour of arson. Which statement must be true, whatever the
      prior odds?
    choices:
      - text: The pattern is {{ factor }} times as likely under arson as under accident.
        correct: true
      - text: Given the pattern, arson is {{ factor }} times as likely as accident.
        feedback: That describes the posterior odds, which equal the Bayes factor only if the prior odds are even.
      - text: The pattern makes the probability of arson {{ factor }} times what it was before.
        feedback: The factor multiplies the odds. Multiplying a probability by {{ factor }} could take it above 1.
      - text: The probability of the pattern under accident is 1 in {{ factor }}.
        feedback: The factor fixes only the ratio of the two likelihoods. Both could be far smaller than that.
    hints:
      - By Bayes' rule for odds, posterior odds are prior odds times the Bayes factor.
      - Try each statement with very low prior odds, and then with very high ones.
    solution: |
      A Bayes factor is a ratio of likelihoods: P(pattern | arson) / P(pattern | accident) = {{ factor }}. It gives
      neither likelihood on its own, and it says how much the odds change, not where they end up. From prior odds
      of 1 to 100, the posterior odds would be {{ factor }} to 100, and accident would still be the likelier cause.

  - id: glass-fragment-testimony
    tags: [odds, bayes-factor, base-rate]
    points: 3
    params:
      factor: {from: 100, to: 900, step: 50}
      others: {from: 2000, to: 9500, step: 250}
    text: |
      One person broke a shop window. Before any forensic evidence, a suspect and {{ others }} other people are all
      equally likely to be that person. Glass is then found on the suspect's coat. An expert testifies that this
      finding is {{ factor }} times as likely if the suspect broke the window as if someone else did.

      The prosecutor tells the jury: "So the odds are {{ factor }} to 1 that the suspect broke it." Explain the
      error, and work out the odds that do follow from these facts. Then say whether the glass is strong evidence,
      and whether it is enough to show that the suspect probably broke the window.
    type: written
    space: 10
    hints:
      - Ask whether the expert's number is about the chance of the glass, or about the chance of guilt.
      - >-
        By Bayes' rule for odds, posterior odds are prior odds times the Bayes factor. Find the prior odds
        first.
    solution: |
      One point for each:

      - The expert's {{ factor }} is a Bayes factor, P(glass | suspect) / P(glass | someone else). The prosecutor
        presents it as the posterior odds, which leaves out the prior odds (or assumes that they are even).
      - The prior odds are 1 to {{ others }}, so the posterior odds are {{ factor }} to {{ others }}: a probability of
        about {{ percent(factor / (factor + others), 1) }}.
      - The glass is strong evidence, since it multiplies the odds by {{ factor }}. On these facts alone, though, it
        is still more likely that someone else broke the window.
