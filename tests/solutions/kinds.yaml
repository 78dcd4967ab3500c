# One question for each kind of solution that the worked examples lack.
title: Kinds of solution
questions:
  - id: union
    population: members
    events: {swims: [swims, does not swim], runs: [runs, does not run]}
    given: &club
      P(swims): 40%
      P(runs): 35%
      P(swims and runs): 12%
    text: In a club 40% swim, 35% run and 12% do both.
    parts:
      - {id: either, text: 'Swims or runs?', answer: P(swims or runs)}
      - {text: 'Neither?', answer: 1 - either}
      - {text: 'Runs, given swims?', answer: P(runs | swims)}
      - {text: They are independent., type: true-false, answer: 'independent(swims, runs)'}
      - {text: Most swimmers run., type: true-false, answer: P(runs | swims) > 1/2}

  - id: overlap
    events: {a: has a cat, b: has a dog}
    given:
      P(a): 0.3
      P(b): 0.45
      P(not a and not b): 0.38
    text: Of households 0.3 have a cat, 0.45 a dog and 0.38 neither.
    answer: P(a | b)

  - id: prior-from-total
    events: {rain: it rains, late: is late}
    given:
      P(late): 0.22
      P(late | rain): 0.5
      P(late | not rain): 0.1
    text: A bus is late on 0.22 of days, 0.5 of wet ones and 0.1 of dry ones.
    parts:
      - {text: 'Rain?', answer: P(rain)}
      - {text: Independent., type: true-false, answer: 'independent(rain, late)'}

  - id: hidden-cells
    events: {young: is under 30, rents: rents their home}
    counts: {rows: young, columns: rents, cells: [[137, 41], [96, 253]]}
    text: '{{ table(hide=[young and rents, not young]) }}'
    parts:
      - {text: Fill in (a)., answer: N(young and rents)}
      - {text: Fill in (b)., answer: N(not young)}
      - {text: 'Young, given rents?', answer: P(young | rents)}

  - id: densities
    events:
      kind: {adult: an adult, child: a child}
      height: the height
    given:
      P(adult): 1/3
      L(adult | height): normal_pdf(150, 170, 10)
      L(child | height): normal_pdf(150, 140, 8)
    text: A third are adults. Heights are normal, (170, 10) and (140, 8). Someone is 150 tall.
    answer: P(adult | height)

  - id: rival
    population: valves
    events:
      line: {a: line A, b: line B, c: line C}
      faulty: is faulty
    given:
      P(a): 1/2
      P(b): 1/3
      P(faulty | a): 1/10
      P(faulty | b): 1/5
      P(faulty | c): 1/4
    text: Shares 1/2, 1/3 and the rest; fault rates 1/10, 1/5 and 1/4.
    parts:
      - {text: Odds of A against B., answer: 'odds(a:b | faulty)'}
      - text: Which is likeliest?
        choices:
          - {text: Line A, correct: P(a | faulty) > P(b | faulty), feedback: It only has the largest prior.}
          - {text: Line B, correct: P(b | faulty) > P(a | faulty), feedback: Its prior × likelihood is largest.}

  - id: conjugate
    params: {a: 2, b: 3, n: 20, k: 13, new_a: a + k, new_b: b + n - k}
    text: A Beta({{ a }}, {{ b }}) prior meets {{ k }} successes in {{ n }} trials.
    parts:
      - {id: mean, text: 'Posterior mean?', answer: new_a / (new_a + new_b)}
      - {text: 'Chance below 0.5?', answer: 'beta_cdf(0.5, new_a, new_b)'}
      - {text: 'Expected successes in 40 more?', answer: 40 * mean}

  - id: counts-of-calls
    text: Calls come at 3 an hour. Find the chance of at least 2 in an hour.
    answer: 1 - poisson_cdf(1, 3)

  - id: four-suppliers
    population: crates
    events:
      source:
        north: comes from the growers' cooperative in the northern valley
        south: comes from the <southern> wholesale market & depot
        east: is imported by sea through the eastern container port
        west: comes from the west
      bruised: arrives with visibly bruised fruit
    given:
      P(north): 40%
      P(south): 30%
      P(east): 20%
      P(bruised | north): 2%
      P(bruised | south): 5%
      P(bruised | east): 12%
      P(bruised | west): 7%
    text: '{{ tree }} {{ frequencies(10000) }} {{ bayes_table }}'
    answer: P(east | bruised)
    solution: '{{ bayes_table }} {{ steps }}'

  - id: changing-labels
    params: {animal: [cat, dog]}
    population: '{{ animal }} owners'
    events: {old: 'has an old {{ animal }}', vet: sees a vet}
    given:
      P(old): 30%
      P(vet | old): 80%
      P(vet | not old): 25%
    text: Of {{ animal }} owners, 30% have an old one; 80% of them see a vet, and 25% of the rest.
    answer: P(old and vet)
