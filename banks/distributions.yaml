title: Distributions
questions:
  - id: discrete-or-continuous
    tags: [distributions, random-variables]
    params:
      kind: [discrete, continuous]
      tally:
        - the number of emails that reach you before noon
        - the number of cracked eggs in a box of twelve
        - the number of goals in a football match
        - the number of attempts needed to pass a driving test
      share:
        - the fraction of 20 coin tosses that land heads
        - the mean score of three dice
        - the proportion of a jury of twelve who are women
      duration:
        - the time until a light bulb fails
        - the time that a kettle takes to boil
        - the time between two calls to a help line
      size:
        - the mass of a newborn lamb
        - the volume of juice in an orange
        - the height of a sunflower
      extra:
        - {what: the number of meteors that you see in an hour, kind: discrete}
        - {what: the shoe size that a shop's next customer buys, kind: discrete}
        - {what: the temperature of a lake at dawn, kind: continuous}
        - {what: the distance that a javelin flies, kind: continuous}
    text: Which of these random variables are {{ kind }}? Take every physical measurement to be exact, not rounded.
    type: multiple
    choices:
      - text: '{{ tally }}'
        correct: kind == 'discrete'
        feedback: This is a count, so it is discrete.
      - text: '{{ share }}'
        correct: kind == 'discrete'
        feedback: This need not be a whole number, but its possible values can be listed, so it is discrete.
      - text: '{{ duration }}'
        correct: kind == 'continuous'
        feedback: A time can take any value in an interval, so it is continuous.
      - text: '{{ size }}'
        correct: kind == 'continuous'
        feedback: An exact measurement can take any value in an interval, so it is continuous.
      - text: '{{ extra.what }}'
        correct: kind == extra.kind
        feedback: Ask whether its possible values can be listed. This one is {{ extra.kind }}.
    solution: |
      A discrete variable has possible values that can be listed one by one, whether or not they are whole numbers.
      So {{ tally }} and {{ share }} are discrete.

      A continuous variable can take any value in an interval, as {{ duration }} and {{ size }} can. By the same
      test, {{ extra.what }} is {{ extra.kind }}.

  - id: ferry-crossing-uniform
    tags: [distributions, uniform]
    params:
      shortest: {from: 18, to: 35}
      span: {from: 12, to: 24}
      longest: shortest + span
      elapsed: {from: shortest + 2, to: shortest + 5}
      limit: {from: elapsed + 2, to: longest - 2}
    variables:
      T: {label: the crossing time in minutes, uniform: {from: shortest, to: longest}}
    text: |
      The time that a river ferry takes to cross is continuous, and uniformly distributed between {{ shortest }}
      and {{ longest }} minutes.
    parts:
      - text: What is the probability that a crossing takes more than {{ limit }} minutes?
        answer: P(T > limit)
        mistakes:
          range-from-zero:
            value: (longest - limit) / longest
            feedback: The possible times start at {{ shortest }} minutes, not at 0, so divide by {{ span }}.
      - text: >-
          A crossing has lasted {{ elapsed }} minutes and is not yet over. What is the probability that it takes more
          than {{ limit }} minutes in all?
        answer: P(T > limit | T > elapsed)

  - id: no-shows-binomial
    tags: [distributions, binomial]
    params:
      bookings: {from: 8, to: 30}
      rate: {from: 4%, to: 20%, step: 1%}
      k: [2, 3]
    variables:
      X: {label: the number of parties that fail to turn up, binomial: {n: bookings, p: rate}}
    text: |
      A restaurant has {{ bookings }} bookings tonight. Each party fails to turn up with probability {{ rate }},
      independently of the others.

      What is the probability that at least {{ k }} of the parties fail to turn up?
    answer: P(X >= k)
    type: choice
    mistakes:
      at-most-for-at-least:
        value: P(X <= k)
        feedback: That is the probability of at most {{ k }}.
      zero-left-out:
        value: P(X >= k) + P(X == 0)
        feedback: The case in which every party turns up must be subtracted too.
      only-zero-subtracted:
        value: P(X >= 1)
        feedback: That is the probability of at least one. Subtract every case below {{ k }}.

  - id: call-outs-poisson
    tags: [distributions, poisson]
    params:
      crew: [lifeboat station, mountain rescue team, village fire crew, wildlife rescue centre]
      rate: {from: 0.6, to: 2.4, step: 0.1}
      weeks: {from: 2, to: 4}
      k: {from: 2, to: 6}
      mean: rate * weeks
    require:
      - abs(k - mean) <= 3
    variables:
      X: {label: the number of call-outs in a week, poisson: {mean: rate}}
      Y: {label: 'the number of call-outs in {{ weeks }} weeks', poisson: {mean: rate * weeks}}
    text: Call-outs to a {{ crew }} follow a Poisson process, at an average rate of {{ rate }} a week.
    parts:
      - text: What is the probability of at least one call-out in a given week?
        answer: P(X >= 1)
      - text: What is the probability of exactly {{ k }} call-outs in a given period of {{ weeks }} weeks?
        answer: P(Y == k)
        mistakes:
          rate-not-scaled:
            value: P(X == k)
            feedback: That uses the mean for one week. Over {{ weeks }} weeks the mean is {{ mean }}.
          at-most-for-exactly:
            value: P(Y <= k)
            feedback: That is the probability of at most {{ k }}.

  - id: flour-bags-normal
    tags: [distributions, normal]
    params:
      mean: {from: 1004, to: 1020}
      sd: [4, 5, 10]
      low: {from: mean - 2 * sd, to: mean - 2}
      high: {from: mean + 2, to: mean + 2 * sd}
      # These standard deviations give each z at most two decimals, as in a printed table.
      z_low: (low - mean) / sd
      z_high: (high - mean) / sd
    require:
      - z_low != -z_high
    variables:
      X: {label: the mass of flour in grams, normal: {mean: mean, sd: sd}}
    text: |
      The mass of flour that a machine puts in a bag is normally distributed, with mean {{ mean }} g and standard
      deviation {{ sd }} g.

      What is the probability that a bag holds between {{ low }} g and {{ high }} g?
    answer: P(low < X < high)
    mistakes:
      sign-dropped:
        value: abs(P(X < high) - P(X > low))
        feedback: The lower limit is below the mean, so its $z$ is negative. Use $\Phi(-z) = 1 - \Phi(z)$.

  - id: battery-warranty-normal
    tags: [distributions, normal]
    params:
      mean: {from: 48, to: 72}
      sd: {from: 5, to: 9}
      share: [1%, 2%, 2.5%, 4%, 5%, 10%]
    variables:
      X: {label: a battery's life in months, normal: {mean: mean, sd: sd}}
    text: |
      Car batteries of one make have normally distributed lives, with mean {{ mean }} months and standard deviation
      {{ sd }} months. The maker wants just {{ share }} of its batteries to fail before the warranty ends.

      How many months should the warranty last? It need not be a whole number.
    answer: quantile(X, share)
    digits: 1
    tolerance: 0.15  # covers either of the two table entries beside z, and then rounding to one decimal
    mistakes:
      two-tails:
        value: quantile(X, share / 2)
        feedback: That splits the {{ share }} between two tails. All of it belongs in the lower one.

  - id: taxi-wait-exponential
    tags: [distributions, exponential]
    params:
      mean: {from: 6, to: 18}
      limit: {from: 2, to: 12}
      waited: {from: 3, to: 10}
      extra: {from: 3, to: 15}
    require:
      - extra != limit and extra != waited and limit != mean and extra != mean
    variables:
      T: {label: the wait in minutes, exponential: {mean: mean}}
    text: |
      The time that you wait for a taxi at a station is exponentially distributed, with a mean of {{ mean }} minutes.
    parts:
      - text: What is the probability that you wait less than {{ limit }} minutes?
        answer: P(T < limit)
      - text: >-
          On another day you have waited {{ waited }} minutes, and no taxi has come. What is the probability that
          your whole wait is longer than {{ waited + extra }} minutes?
        answer: P(T > waited + extra | T > waited)

  - id: spare-parts-gamma
    tags: [distributions, gamma]
    params:
      part: [lamp, filter, drive belt]
      count: [2, 3]
      life: {from: 40, to: 120, step: 5}
      voyage: {from: 90, to: 240, step: 10}
      expected: voyage / life
    require:
      - expected >= 1 and expected <= 4
    variables:
      L: {label: 'the life of one {{ part }} in days', exponential: {mean: life}}
      T: {label: the total time in days, sum: {of: L, n: count}}
    text: |
      A research ship sails with {{ count }} {{ part }}s in all for an instrument that uses one at a time. When one
      fails, the next is fitted at once, until none is left. Their working lives are independent and exponential,
      each with a mean of {{ life }} days, so the total time $T$ that they last has a gamma distribution.
    parts:
      - text: What is the standard deviation of $T$, in days?
        answer: SD(T)
        digits: 1
      - text: What is the probability that $T$ is more than {{ voyage }} days?
        answer: P(T > voyage)
        mistakes:
          one-failure-too-many:
            value: poisson_cdf(count, expected)
            feedback: That allows {{ count }} failures, but after {{ count }} there is none left to use.
          total-as-exponential:
            value: exp(-voyage / (count * life))
            feedback: That treats $T$ as exponential. A sum of exponential times is gamma.
          no-spares:
            value: P(L > voyage)
            feedback: That is the probability that the first one alone lasts so long.
