title: Contingency tables
questions:
  - id: flu-shot-table
    tags: [tables, joint, conditional]
    population: employees
    params:
      shot_flu: {from: 12, to: 35, step: 1}
      shot_well: {from: 180, to: 320, step: 1}
      unprotected_flu: {from: 45, to: 90, step: 1}
      unprotected_well: {from: 160, to: 300, step: 1}
    events:
      shot: [had a flu shot, had no flu shot]
      flu: [caught flu, did not catch flu]
    counts:
      rows: shot
      columns: flu
      cells: [[shot_flu, shot_well], [unprotected_flu, unprotected_well]]
    text: |
      At the end of a winter, a company recorded which of its employees had had a flu shot and which had
      caught flu.

      {{ table }}

      One employee is picked at random.
    parts:
      - text: What is the probability that they caught flu?
        answer: P(flu)
      - text: What is the probability that they both had a flu shot and caught flu?
        answer: P(shot and flu)
      - text: Given that they had a flu shot, what is the probability that they caught flu?
        answer: P(flu | shot)

  - id: late-parcel-table
    tags: [tables, conditional]
    population: parcels
    params:
      van_late: {from: 25, to: 70, step: 1}
      van_prompt: {from: 200, to: 380, step: 1}
      bike_late: {from: 12, to: 40, step: 1}
      bike_prompt: {from: 90, to: 180, step: 1}
      post_late: {from: 35, to: 90, step: 1}
      post_prompt: {from: 120, to: 260, step: 1}
      carrier:
        - {event: van, how: by van}
        - {event: bike, how: by bike}
        - {event: post, how: by post}
    events:
      route: {van: sent by van, bike: sent by bike, post: sent by post}
      late: [arrived late, arrived on time]
    counts:
      rows: route
      columns: late
      cells: [[van_late, van_prompt], [bike_late, bike_prompt], [post_late, post_prompt]]
    text: |
      A bookshop sends each parcel in one of three ways. The table counts last month's parcels.

      {{ table }}

      One of the parcels that arrived late is picked at random. What is the probability that it was sent
      {{ carrier.how }}?
    answer: P(carrier.event | late)
    type: choice
    mistakes:
      cell-over-rest:
        value: N(carrier.event and late) / N(not carrier.event and late)
        feedback: That divides by the other late parcels only, which gives odds. Divide by all the late parcels.

  - id: clubs-table
    tags: [tables, union]
    population: pupils
    params:
      both: {from: 25, to: 70, step: 1}
      only_sport: {from: 80, to: 160, step: 1}
      only_music: {from: 40, to: 110, step: 1}
      neither: {from: 120, to: 260, step: 1}
    events:
      sport: [plays a sport, plays no sport]
      music: [plays an instrument, plays no instrument]
    counts:
      rows: sport
      columns: music
      cells: [[both, only_sport], [only_music, neither]]
    text: |
      A school asked all its pupils whether they play a sport and whether they play an instrument.

      {{ table }}

      One pupil is picked at random. What is the probability that they play a sport, an instrument, or both?
    answer: P(sport or music)
    mistakes:
      exactly-one:
        value: P(sport or music) - P(sport and music)
        feedback: That leaves out the pupils who do both, and the question includes them.

  - id: news-survey-table
    tags: [tables, marginal, conditional]
    population: respondents
    params:
      young_online: {from: 260, to: 380}
      young_tv: {from: 40, to: 90}
      young_print: {from: 10, to: 30}
      middle_online: {from: 240, to: 340}
      middle_tv: {from: 150, to: 240}
      middle_print: {from: 35, to: 80}
      older_online: {from: 70, to: 140}
      older_tv: {from: 220, to: 320}
      older_print: {from: 90, to: 150}
    events:
      age: {young: age 18–34, middle: age 35–59, older: age 60+}
      source: {online: online, tv: TV, print: print}
    counts:
      rows: age
      columns: source
      cells:
        - [young_online, young_tv, young_print]
        - [middle_online, middle_tv, middle_print]
        - [older_online, older_tv, older_print]
    text: |
      A survey asked adults to name their one main source of news.

      {{ table }}

      One respondent is picked at random.
    parts:
      - text: What is the probability that they did not name TV?
        answer: P(not tv)
      - text: What is the probability that they are aged 35 to 59, named an online source, or both?
        answer: P(middle or online)
      - text: Given that they are aged 35 or over, what is the probability that they named print?
        answer: P(print | middle or older)
        mistakes:
          added-row-rates:
            value: P(print | middle) + P(print | older)
            feedback: That adds shares of two different groups. Pool the two rows' counts first, then divide.

  - id: ticket-joint-table
    tags: [tables, joint]
    population: tickets
    params:
      matinee_adult: {from: 60, to: 130}
      matinee_student: {from: 30, to: 70}
      matinee_senior: {from: 110, to: 190}
      evening_adult: {from: 240, to: 360}
      evening_student: {from: 110, to: 190}
      evening_senior: {from: 40, to: 90}
      sitting:
        - {event: matinee, name: the matinee}
        - {event: evening, name: the evening show}
      kind:
        - {event: adult, name: an adult}
        - {event: student, name: a student}
        - {event: senior, name: a senior}
    events:
      show: {matinee: matinee, evening: evening}
      fare: {adult: adult, student: student, senior: senior}
    counts:
      rows: show
      columns: fare
      cells:
        - [matinee_adult, matinee_student, matinee_senior]
        - [evening_adult, evening_student, evening_senior]
    text: |
      A theatre sells three kinds of ticket. The table counts those sold for last Saturday's two shows.

      {{ table }}

      For a prize draw, one ticket is picked at random from all those sold. What is the probability that it is
      {{ kind.name }} ticket for {{ sitting.name }}?
    answer: P(sitting.event and kind.event)
    mistakes:
      wrong-row:
        value: P(not sitting.event and kind.event)
        feedback: That uses the right column but the other show's row.

  - id: claims-probability-table
    tags: [tables, conditional]
    population: drivers
    params:
      new_claim: {from: 0.03, to: 0.07, step: 0.01}
      new_clear: {from: 0.17, to: 0.33, step: 0.01}
      seasoned_claim: {from: 0.04, to: 0.09, step: 0.01}
      ask:
        - {event: claim, given: new, known: is a new driver, asked: made a claim}
        - {event: new, given: claim, known: made a claim, asked: are a new driver}
        - {event: claim, given: seasoned, known: is an experienced driver, asked: made a claim}
    require:
      - P(claim | new) >= 1.4 * P(claim | seasoned)
    events:
      driver: {new: new driver, seasoned: experienced driver}
      claim: [made a claim, made no claim]
    given:
      P(new and claim): new_claim
      P(new and not claim): new_clear
      P(seasoned and claim): seasoned_claim
    text: |
      An insurer classes each driver it covers as new or experienced, and records whether they made a claim last
      year. The table gives the joint probabilities, and their totals, for a driver picked at random.

      {{ table }}

      Given that the person picked {{ ask.known }}, what is the probability that they {{ ask.asked }}?
    answer: P(ask.event | ask.given)
    type: choice
    mistakes:
      cell-over-cell:
        value: P(ask.event and ask.given) / P(not ask.event and ask.given)
        feedback: That divides one cell by its neighbour, which gives odds. Divide by the total of the two.
      multiplied-by-condition:
        value: P(ask.event and ask.given) * P(ask.given)
        feedback: That multiplies the joint probability by the probability of the condition. Divide by it instead.

  - id: shelter-missing-cells
    tags: [tables, fill-in, conditional]
    population: animals
    params:
      quick_dogs: {from: 60, to: 120}
      quick_cats: {from: 90, to: 170}
      quick_rabbits: {from: 12, to: 30}
      slow_dogs: {from: 40, to: 90}
      slow_cats: {from: 45, to: 110}
      slow_rabbits: {from: 20, to: 45}
      cats: quick_cats + slow_cats
      waiting: slow_dogs + slow_cats + slow_rabbits
    events:
      quick: [adopted, not adopted]
      species: {dog: dog, cat: cat, rabbit: rabbit}
    counts:
      rows: quick
      columns: species
      cells: [[quick_dogs, quick_cats, quick_rabbits], [slow_dogs, slow_cats, slow_rabbits]]
    text: |
      A shelter recorded whether each animal that it took in last year was adopted within a month. Three of the
      counts in its table have been left out.

      {{ table(hide=[quick and cat, not quick and dog, not quick and cat]) }}
    parts:
      - id: adopted_cats
        text: How many cats were adopted within a month?
        answer: N(quick and cat)
        solution: |
          The "adopted" row must add up to its total, so the missing count is
          {{ N(quick) }} − {{ quick_dogs }} − {{ quick_rabbits }} = {{ quick_cats }}.
      - text: How many dogs were not adopted within a month?
        answer: N(not quick and dog)
        solution: |
          The "dog" column must add up to its total, so the missing count is
          {{ N(dog) }} − {{ quick_dogs }} = {{ slow_dogs }}.
      - id: waiting_cats
        text: How many cats were not adopted within a month?
        answer: cats - adopted_cats
        as: count
        hints:
          - Every cat was either adopted within a month or not.
          - The counts for the cats add up to their total, so subtract the one that you know.
          - There are {{ cats }} cats in all. Take away your answer to part (a).
        solution: |
          The "cat" column must add up to its total, and part (a) gives its other entry. So the missing count is
          {{ cats }} − {{ quick_cats }} = {{ slow_cats }}.
      - text: |
          One of the animals that were not adopted within a month is picked at random. What is the probability
          that it is a cat?
        answer: waiting_cats / waiting
        as: probability
        mistakes:
          inverse:
            value: P(not quick | cat)
            feedback: That is the share of the cats that were not adopted. Divide by the row's total, not the column's.
          joint:
            value: P(not quick and cat)
            feedback: That is a share of all the animals. Only those that were not adopted could have been picked.
        hints:
          - The pick is made only from the animals that were not adopted within a month.
          - This is a conditional probability. Divide the cats in that group by the size of the group.
          - The group has {{ waiting }} animals, and you counted its cats in part (c).
        solution: |
          Only the {{ waiting }} animals in the "not adopted" row could have been picked, and by part (c),
          {{ slow_cats }} of them are cats. So P(cat | not adopted) = {{ slow_cats }}/{{ waiting }}, or
          {{ decimal(slow_cats / waiting, 4) }} to four places.

  - id: seedling-independence-table
    tags: [tables, independence]
    population: seeds
    params:
      soaked_seeds: {from: 100, to: 300, step: 20}
      dry_seeds: {from: 100, to: 300, step: 20}
      rate: {from: 55%, to: 80%, step: 5%}
      unrelated: [1, 0]
      gap: [-10%, -5%, 5%, 10%]
      soaked_rate: rate + (0% if unrelated == 1 else gap)
    require:
      - soaked_seeds != dry_seeds
    events:
      soaked: [soaked, not soaked]
      sprouted: [sprouted, did not sprout]
    counts:
      rows: soaked
      columns: sprouted
      cells:
        - [round(soaked_seeds * soaked_rate), round(soaked_seeds * (1 - soaked_rate))]
        - [round(dry_seeds * rate), round(dry_seeds * (1 - rate))]
    text: |
      A gardener soaked some bean seeds overnight, sowed them along with some that had not been soaked, and counted
      how many sprouted.

      {{ table }}

      One of the seeds in the table is picked at random. True or false: the events "it was soaked" and "it
      sprouted" are independent.
    type: true-false
    answer: independent(soaked, sprouted)
    solution: |
      The events are independent exactly when soaked and unsoaked seeds sprouted at the same rate. The two groups
      differ in size, so compare shares, not counts:

      - P(sprouted | soaked) = {{ N(soaked and sprouted) }}/{{ soaked_seeds }} = {{ decimal(soaked_rate, 2) }}
      - P(sprouted | not soaked) = {{ N(not soaked and sprouted) }}/{{ dry_seeds }} = {{ decimal(rate, 2) }}

      These {{ 'are equal, so the events are' if unrelated == 1 else 'differ, so the events are not' }} independent.

  - id: read-the-fraction-table
    tags: [tables, conditional]
    population: candidates
    params:
      course_pass: {from: 70, to: 140}
      course_fail: {from: 20, to: 50}
      alone_pass: {from: 55, to: 120}
      alone_fail: {from: 60, to: 110}
      everyone: course_pass + course_fail + alone_pass + alone_fail
      took: course_pass + course_fail
      passers: course_pass + alone_pass
      ask: [row, column, all, either]
      top: took + alone_pass if ask == 'either' else course_pass
      bottom: took if ask == 'row' else (passers if ask == 'column' else everyone)
    require:
      # No two choices may have the same value.
      - took != passers
      - P(course or passed) != P(passed | course)
      - P(course or passed) != P(course | passed)
    events:
      course: [took the course, took no course]
      passed: [passed, failed]
    counts:
      rows: course
      columns: passed
      cells: [[course_pass, course_fail], [alone_pass, alone_fail]]
    text: |
      A driving school offers a course before the theory test. The table counts last year's candidates.

      {{ table }}

      One candidate is picked at random. Which probability does the fraction {{ top }}/{{ bottom }} give?
    choices:
      - text: P(passed | took the course)
        correct: ask == 'row'
        feedback: That probability is {{ course_pass }}/{{ took }}, a share of those who took the course.
      - text: P(took the course | passed)
        correct: ask == 'column'
        feedback: That probability is {{ course_pass }}/{{ passers }}, a share of those who passed.
      - text: P(took the course and passed)
        correct: ask == 'all'
        feedback: That probability is {{ course_pass }}/{{ everyone }}, one cell as a share of all the candidates.
      - text: P(took the course or passed)
        correct: ask == 'either'
        feedback: That probability is {{ took + alone_pass }}/{{ everyone }}, three cells as a share of all the candidates.
    hints:
      - Find both numbers in the table. The bottom of the fraction says which group the pick is made from.
      - In a conditional probability, that group comes after the bar. If it is everyone, there is no condition.
    solution: |
      The denominator is the group that could have been picked: a row's or a column's total for a conditional
      probability, and the grand total otherwise. The numerator counts those in that group who fit the event.

      - P(passed | took the course) = {{ course_pass }}/{{ took }}
      - P(took the course | passed) = {{ course_pass }}/{{ passers }}
      - P(took the course and passed) = {{ course_pass }}/{{ everyone }}
      - P(took the course or passed) = ({{ took }} + {{ passers }} − {{ course_pass }})/{{ everyone }} =
        {{ took + alone_pass }}/{{ everyone }}
