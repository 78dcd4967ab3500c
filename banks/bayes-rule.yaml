title: Bayes' rule
questions:
  - id: car-rattle
    tags: [bayes-rule, posterior]
    population: cars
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
    population: emails
    params:
      emails: [2000, 4000, 5000, 6000, 8000, 10000]
      share: {from: 30%, to: 80%, step: 5%}
      caught: {from: 88%, to: 99%, step: 1%}
      false_alarm: {from: 2%, to: 9%, step: 1%}
    require:
      - whole(emails * (1 - share) * false_alarm)
    events:
      spam: [spam, not spam]
      flagged: [flagged, not flagged]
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
    tags: [bayes-rule, posterior, marginal]
    population: emails
    params:
      prior: {from: 25%, to: 65%, step: 1%}
      in_spam: {from: 15%, to: 40%, step: 1%}
      in_other: {from: 3%, to: 10%, step: 1%}
    events:
      spam: [spam, not spam]
      caps: [all-caps subject, ordinary subject]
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
        digits: 3  # at two places, leaving out the other emails could pass
      - text: Its subject line turns out to be all in capitals. What is the probability that it is spam?
        answer: P(spam | caps)

  - id: uniform-from-afar
    tags: [bayes-rule, posterior]
    population: pupils
    params:
      girls: {from: 35%, to: 68%, step: 1%}
      girls_in_trousers: {from: 30%, to: 75%, step: 1%}
    events:
      pupil: {girl: girl, boy: boy}
      trousers: [trousers, skirt]
    given:
      P(girl): girls
      P(trousers | girl): girls_in_trousers
      P(trousers | boy): 100%
    text: |
      At a school, {{ girls }} of the pupils are girls and the rest are boys. All the boys wear the uniform
      trousers. So do {{ girls_in_trousers }} of the girls, and the other girls wear the uniform skirt.

      From across the playing field you see a pupil, who is equally likely to be any pupil of the school. All
      you can make out is that the pupil wears trousers. What is the probability that the pupil is a girl?
    answer: P(girl | trousers)
    type: choice

  - id: two-libraries
    tags: [bayes-rule, posterior, marginal]
    population: books
    params:
      share: {from: 55%, to: 80%, step: 1%}
      town_intact: {from: 86%, to: 96%, step: 1%}
      campus_intact: {from: 60%, to: 78%, step: 1%}
    events:
      library: {town: town library, campus: campus library}
      intact: [intact, damaged]
    given:
      P(town): share
      P(intact | town): town_intact
      P(intact | campus): campus_intact
    text: |
      Noor borrows {{ share }} of her books from the town library and the rest from the campus library. Of the
      books she borrows from the town library, {{ town_intact }} are intact, against {{ campus_intact }} of those
      from the campus library. A book that is not intact counts as damaged.
    parts:
      - text: One of the books she borrows is picked at random. What is the probability that it is intact?
        answer: P(intact)
        digits: 3
      - text: Given that a book she borrows is intact, what is the probability that it is from the town library?
        answer: P(town | intact)
      - text: Given that a book she borrows is damaged, what is the probability that it is from the town library?
        answer: P(town | not intact)
        mistakes:
          complement-of-condition:
            value: 1 - P(town | intact)
            feedback: >-
              Your answer matches 1 − P(town library | intact), which is the chance that an intact book is from
              the campus library. Damaged books are a different group, so apply Bayes' rule to them afresh.

  - id: replaced-ceo
    tags: [bayes-rule, posterior]
    population: companies
    params:
      share: {from: 20%, to: 45%, step: 1%}
      among_winners: {from: 35%, to: 65%, step: 1%}
      among_others: {from: 12%, to: 30%, step: 1%}
    events:
      beat: [beat the market, did not beat the market]
      replaced: [replaced its CEO, kept its CEO]
    given:
      P(beat): share
      P(replaced | beat): among_winners
      P(replaced | not beat): among_others
    text: |
      An analyst studies a large group of listed companies over five years. In that time, {{ share }} of
      them beat the stock market. Of the companies that beat the market, {{ among_winners }} replaced their chief
      executive (CEO) during the period. Of the other companies, {{ among_others }} did.

      A company is picked at random from those that replaced their CEO. What is the probability that it beat
      the market?
    answer: P(beat | replaced)
    type: choice

  - id: popcorn-evening
    tags: [bayes-rule, posterior, given-marginal]
    population: evenings
    params:
      cinema_share: {from: 8%, to: 20%, step: 1%}
      at_cinema: {from: 50%, to: 90%, step: 5%}
      overall: {from: 24%, to: 45%, step: 1%}
    events:
      cinema: [cinema, no cinema]
      popcorn: [popcorn, no popcorn]
    given:
      P(cinema): cinema_share
      P(popcorn | cinema): at_cinema
      P(popcorn): overall
    text: |
      Mateo goes to the cinema on {{ cinema_share }} of evenings, and he eats popcorn on {{ at_cinema }} of those
      evenings. Counting all evenings, at the cinema or not, he eats popcorn on {{ overall }} of them.

      On an evening picked at random, he ate popcorn. What is the probability that he went to the cinema?
    answer: P(cinema | popcorn)
    type: choice
    mistakes:
      marginal-as-likelihood:
        value: cinema_share * at_cinema / (cinema_share * at_cinema + (1 - cinema_share) * overall)
        feedback: >-
          Your answer matches taking {{ overall }} as the rate on evenings without the cinema. It is the rate over
          all evenings, so it is already the whole denominator.

  - id: name-the-term
    tags: [bayes-rule, terminology]
    params:
      share: {from: 10%, to: 35%, step: 5%}
      if_true: {from: 60%, to: 90%, step: 1%}
      if_false: {from: 5%, to: 20%, step: 1%}
      term: [prior, likelihood, marginal, posterior]
      words:
        - {item: houses, cause: a leaking roof, sign: a stained ceiling, one: A house}
        - {item: old laptops, cause: a failing battery, sign: a history of sudden shutdowns, one: An old laptop}
        - {item: apple trees, cause: root rot, sign: yellow leaves, one: An apple tree}
      overall: share * if_true + (1 - share) * if_false
      updated: share * if_true / overall
    require:
      - abs(overall - share) >= 1%
      - abs(updated - if_true) >= 1%
      - abs(updated - overall) >= 1%
    text: |
      In a survey of {{ words.item }}, {{ share }} have {{ words.cause }}. Of those with {{ words.cause }},
      {{ if_true }} have {{ words.sign }}. Of all the {{ words.item }} surveyed, {{ percent(round(overall, 4)) }} have
      {{ words.sign }}. Of those with {{ words.sign }}, about {{ percent(round(updated, 2)) }} have {{ words.cause }}.

      {{ words.one }} is picked at random from the survey. The hypothesis is that it has {{ words.cause }}, and
      the evidence is that it has {{ words.sign }}. In Bayes' rule, which number is the
      {{ 'marginal probability of the evidence' if term == 'marginal' else term }}?
    choices:
      - text: '{{ share }}'
        correct: term == 'prior'
        feedback: That is the prior, the probability of the hypothesis before the evidence is seen.
      - text: '{{ if_true }}'
        correct: term == 'likelihood'
        feedback: That is the likelihood, the probability of the evidence if the hypothesis is true.
      - text: '{{ percent(round(overall, 4)) }}'
        correct: term == 'marginal'
        feedback: That is the marginal, the probability of the evidence over all cases.
      - text: '{{ percent(round(updated, 2)) }}'
        correct: term == 'posterior'
        feedback: That is the posterior, the probability of the hypothesis once the evidence is seen.
    hints:
      - Write each number as a probability, with H for the hypothesis and E for the evidence.
      - >-
        Bayes' rule says that the posterior is the prior times the likelihood, divided by the marginal
        probability of the evidence.
    solution: |
      Write H for the hypothesis ({{ words.cause }}) and E for the evidence ({{ words.sign }}).

      - The **prior** is P(H) = {{ share }}, before the evidence is seen.
      - The **likelihood** is P(E | H) = {{ if_true }}.
      - The **marginal** is P(E) = {{ percent(overall) }}, whether or not H holds.
      - The **posterior** is P(H | E) ≈ {{ percent(round(updated, 2)) }}, after the evidence is seen.

      Bayes' rule ties them together: posterior = prior × likelihood / marginal.

  - id: what-adds-to-one
    tags: [bayes-rule, likelihood, terminology]
    type: multiple
    params:
      story:
        - {item: loaf, items: loaves, source: bakery, sources: bakeries, bad: stale, good: fresh}
        - {item: parcel, items: parcels, source: depot, sources: depots, bad: late, good: on time}
        - {item: tile, items: tiles, source: kiln, sources: kilns, bad: chipped, good: perfect}
        - {item: melon, items: melons, source: farm, sources: farms, bad: unripe, good: ripe}
      one: [X, Y, Z]
      other: [X, Y, Z]
    text: |
      Every {{ story.item }} that a shop receives comes from exactly one of three {{ story.sources }}, X, Y and Z, and
      is either {{ story.bad }} or {{ story.good }}. Each {{ story.source }} sends some of both kinds. One
      {{ story.item }} is picked at random. Write X for the event that it came from {{ story.source }} X, and likewise
      Y and Z.

      Which of these sums must equal 1, whatever each {{ story.source }}'s share and its rate of {{ story.bad }}
      {{ story.items }}?
    choices:
      - text: P(X) + P(Y) + P(Z)
        correct: true
      - text: P(X | {{ story.bad }}) + P(Y | {{ story.bad }}) + P(Z | {{ story.bad }})
        correct: true
      - text: P({{ story.bad }} | {{ one }}) + P({{ story.good }} | {{ one }})
        correct: true
      - text: P({{ story.bad }} | X) + P({{ story.bad }} | Y) + P({{ story.bad }} | Z)
        feedback: >-
          These are likelihoods, each a share of a different {{ story.source }}'s {{ story.items }}. If all three
          rates are 5%, they add up to 0.15.
      - text: P(X and {{ story.bad }}) + P(Y and {{ story.bad }}) + P(Z and {{ story.bad }})
        feedback: These joint probabilities add up to P({{ story.bad }}). Dividing each by that total gives the posteriors.
      - text: P({{ other }} | {{ story.bad }}) + P({{ other }} | {{ story.good }})
        feedback: These have different conditions, so they are shares of two different groups of {{ story.items }}.
    hints:
      - Probabilities add up to 1 when they share out one whole group, with no gap and no overlap.
      - For each sum, ask which melons each term is a share of. That group comes after the bar.
    solution: |
      Probabilities must add up to 1 when they cover all the alternatives **under one and the same condition**.
      That holds for the three priors, for the three posteriors given "{{ story.bad }}", and for "{{ story.bad }}"
      and "{{ story.good }}" within {{ story.source }} {{ one }}.

      The three likelihoods of "{{ story.bad }}" each have a different condition, so they are not a probability
      distribution. Nor are P({{ other }} | {{ story.bad }}) and P({{ other }} | {{ story.good }}). The three joint
      probabilities add up to P({{ story.bad }}), which is less than 1.

  - id: night-shift-blame
    tags: [bayes-rule, base-rate]
    population: boards
    params:
      night_share: {from: 15%, to: 40%, step: 1%}
      night_rate: {from: 4%, to: 9%, step: 0.5%}
      day_rate: {from: 1.5%, to: 3.5%, step: 0.5%}
    require:
      - abs(P(night | faulty) - 1/2) >= 0.02
    events:
      shift: {night: night shift, day: day shift}
      faulty: [faulty, sound]
    given:
      P(night): night_share
      P(faulty | night): night_rate
      P(faulty | day): day_rate
    text: |
      A factory's night shift assembles {{ night_share }} of its circuit boards, and the day shift assembles the
      rest. Of the night shift's boards, {{ night_rate }} are faulty, against {{ day_rate }} of the day shift's.

      A board picked at random turns out to be faulty. The supervisor says: "It is more likely to have come from
      the night shift than from the day shift." Is the supervisor's claim true or false?
    type: true-false
    answer: P(night | faulty) > 1/2

  - id: helmet-headline
    tags: [bayes-rule, base-rate]
    points: 3
    params:
      wearers: {from: 80%, to: 92%, step: 1%}
      among_injured: {from: 55%, to: 72%, step: 1%}
      ratio: (among_injured / wearers) / ((1 - among_injured) / (1 - wearers))
    text: |
      At a ski resort, {{ wearers }} of last season's skiers wore a helmet. Of the skiers who suffered a head
      injury, {{ among_injured }} wore a helmet. A blogger concludes: "Most of the injured wore helmets, so skiers
      with a helmet were more likely to suffer a head injury than skiers without one."

      Say which conditional probability the blogger starts from, and which two the conclusion compares. Then use
      Bayes' rule to find the ratio of those two, and say whether the conclusion follows.
    type: written
    space: 10
    hints:
      - The helmet may be common among the injured just because it is common among all skiers.
      - >-
        Write Bayes' rule for the chance of an injury with a helmet, and again without one. Divide, and see what
        cancels.
    solution: |
      One point for each:

      - The blogger starts from P(helmet | injury) = {{ among_injured }}. The conclusion compares P(injury | helmet) with
        P(injury | no helmet).
      - By Bayes' rule, P(injury | helmet) = P(injury) × {{ decimal(among_injured) }} / {{ decimal(wearers) }}, and
        P(injury | no helmet) = P(injury) × {{ decimal(1 - among_injured) }} / {{ decimal(1 - wearers) }}. The unknown
        P(injury) cancels, so their ratio is about {{ round(ratio, 2) }} (or {{ round(1 / ratio, 1) }} the other way round).
      - The conclusion is wrong: skiers with a helmet were less likely to be injured. They make up most of the
        injured only because they make up even more of all skiers.

  - id: leaking-cork-terms
    tags: [bayes-rule, terminology, likelihood, marginal]
    population: bottles
    params:
      share: {from: 12%, to: 38%, step: 1%}
      if_warm: {from: 40%, to: 70%, step: 2%}
      if_cool: {from: 3%, to: 11%, step: 1%}
    require:
      - abs(P(B | A) - if_warm) > 3% and abs(P(A) - share) > 1%
    events:
      B: [was stored warm, was stored cool]
      A: [has a leaking cork, has a sound cork]
    given:
      P(B): share
      P(A | B): if_warm
      P(A | not B): if_cool
    text: |
      In an auctioneer's model, {{ share }} of old bottles of wine were stored warm and the rest cool. The cork leaks
      in {{ if_warm }} of those stored warm, and in {{ if_cool }} of those stored cool.

      She picks a bottle at random and observes $A$, that its cork leaks. Her hypothesis $B$ is that it was stored warm.
    parts:
      - text: What is $L(B \mid A)$, the likelihood of her hypothesis given the observation? Do not rescale it.
        answer: P(A | B)
        mistakes:
          posterior-for-likelihood:
            value: P(B | A)
            feedback: That is the posterior, $P(B \mid A)$. The likelihood is the probability of the observation if $B$ holds.
        solution: |
          A likelihood is the probability of the data, read as a function of the hypothesis. So the letters change
          places: $L(B \mid A) = P(A \mid B)$. It is not the posterior, $P(B \mid A)$.

          {{ steps }}
      - text: >-
          To get the posterior, she divides prior times likelihood by the normalising constant. What is that constant?
        answer: P(A)
        solution: |
          The normalising constant makes the posteriors add up to 1. So it is the total of prior times likelihood over
          both kinds of storage, which is $P(A)$.

          {{ steps }}
      - text: What else is the normalising constant called?
        choices:
          - text: The model evidence
            correct: true
          - text: The Bayes factor
            feedback: A Bayes factor is a ratio, which compares how well two hypotheses predict the data.
          - text: The prior odds
            feedback: The prior odds compare two hypotheses before any data. The constant depends on what was observed.
          - text: The maximum likelihood
            feedback: That is the largest of the likelihoods. The constant is their average, weighted by the priors.
        hints:
          - >-
            Look at what you worked out in part (b). Is it a probability of the hypothesis, or of what was
            observed?
        solution: |
          $P(A)$ is the probability that the model as a whole gave to what was then observed. So it is called the
          **model evidence**, or the marginal likelihood.

  - id: lynx-camera-estimate
    tags: [bayes-rule, posterior, base-rate]
    params:
      slip: {from: 50, to: 200, step: 10}
      ratio: [0.1, 1, 10, 100]
      rarity: slip * ratio
      hit: {from: 90%, to: 99%, step: 1%}
    events:
      lynx: [shows a lynx, shows no lynx]
      tagged: [is tagged, is not tagged]
    given:
      P(lynx): 1 / rarity
      P(tagged | lynx): hit
      P(tagged | not lynx): 1 / slip
    text: |
      Of the photos from a forest's wildlife cameras, 1 in {{ rarity }} shows a lynx. Software tags {{ hit }} of the
      lynx photos. It also tags 1 in {{ slip }} of the other photos by mistake.

      Estimate, without an exact calculation: roughly what share of the tagged photos show a lynx?
    order: fixed
    choices:
      - text: About 1%
        correct: P(lynx | tagged) < 3%
        feedback: That fits when mistaken tags are about a hundred times as common as lynx photos.
      - text: About 10%
        correct: P(lynx | tagged) >= 3% and P(lynx | tagged) < 30%
        feedback: That fits when mistaken tags are about ten times as common as lynx photos.
      - text: About 50%
        correct: P(lynx | tagged) >= 30% and P(lynx | tagged) < 70%
        feedback: That fits when mistaken tags are about as common as lynx photos.
      - text: About 90%
        correct: P(lynx | tagged) >= 70%
        feedback: That fits when lynx photos are about ten times as common as mistaken tags. A high hit rate is not enough.
    solution: |
      Nearly every lynx photo is tagged, so compare how common lynx photos are with how common mistakes are. Among
      {{ 10 * rarity }} photos there are about 10 right tags, and roughly {{ 10 * rarity }} / {{ slip }} =
      {{ 10 * ratio }} mistaken. So about 10 tags in {{ 10 + 10 * ratio }} are right. Bayes' rule in full gives
      {{ percent(P(lynx | tagged), 1) }}.
