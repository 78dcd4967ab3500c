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
    text: |
      The time that a river ferry takes to cross is continuous, and uniformly distributed between {{ shortest }}
      and {{ longest }} minutes.
    parts:
      - text: What is the probability that a crossing takes more than {{ limit }} minutes?
        answer: (longest - limit) / (longest - shortest)
        as: probability
        mistakes:
          other-tail:
            value: (limit - shortest) / span
            feedback: That is the probability of taking less than {{ limit }} minutes.
          range-from-zero:
            value: (longest - limit) / longest
            feedback: The possible times start at {{ shortest }} minutes, not at 0, so divide by {{ span }}.
        solution: |
          For a uniform distribution, a probability is the length of the interval asked about divided by the length
          of the whole range.

          {{ steps }}
      - text: >-
          A crossing has lasted {{ elapsed }} minutes and is not yet over. What is the probability that it takes more
          than {{ limit }} minutes in all?
        answer: (longest - limit) / (longest - elapsed)
        as: probability
        mistakes:
          condition-ignored:
            value: (longest - limit) / span
            feedback: That ignores what you know. Times below {{ elapsed }} minutes are no longer possible.
        solution: |
          Given that it exceeds {{ elapsed }} minutes, the time is uniform between {{ elapsed }} and {{ longest }}.

          {{ steps }}

  - id: no-shows-binomial
    tags: [distributions, binomial]
    params:
      bookings: {from: 8, to: 30}
      rate: {from: 4%, to: 20%, step: 1%}
      k: [2, 3]
    text: |
      A restaurant has {{ bookings }} bookings tonight. Each party fails to turn up with probability {{ rate }},
      independently of the others.

      What is the probability that at least {{ k }} of the parties fail to turn up?
    answer: 1 - binomial_cdf(k - 1, bookings, rate)
    type: choice
    mistakes:
      exactly-for-at-least:
        value: binomial(k, bookings, rate)
        feedback: That is the probability of exactly {{ k }}. “At least” includes every larger number too.
      more-than-for-at-least:
        value: 1 - binomial_cdf(k, bookings, rate)
        feedback: That is the probability of more than {{ k }}. “At least” includes {{ k }} itself.
      at-most-for-at-least:
        value: binomial_cdf(k, bookings, rate)
        feedback: That is the probability of at most {{ k }}.
      zero-left-out:
        value: 1 - binomial_cdf(k - 1, bookings, rate) + binomial(0, bookings, rate)
        feedback: The case in which every party turns up must be subtracted too.
      only-zero-subtracted:
        value: 1 - binomial(0, bookings, rate)
        feedback: That is the probability of at least one. Subtract every case below {{ k }}.
    solution: |
      The number $X$ of parties that fail to turn up is binomial with $n = {{ bookings }}$ and
      $p = {{ decimal(rate) }}$, so $P(X = k) = \binom{n}{k} p^k (1 - p)^{n - k}$. Adding this up for $k$ from 0 to
      {{ k - 1 }} gives about {{ decimal(binomial_cdf(k - 1, bookings, rate), 4) }}. Subtract that from 1.

      {{ steps }}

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
    text: Call-outs to a {{ crew }} follow a Poisson process, at an average rate of {{ rate }} a week.
    parts:
      - text: What is the probability of at least one call-out in a given week?
        answer: 1 - poisson(0, rate)
        mistakes:
          exactly-one:
            value: poisson(1, rate)
            feedback: That is the probability of exactly one. “At least one” is everything but none.
        solution: |
          The count in one week is Poisson with mean {{ rate }}, so the probability of none is $e^{-{{ rate }}}$.

          {{ steps }}
      - text: What is the probability of exactly {{ k }} call-outs in a given period of {{ weeks }} weeks?
        answer: poisson(k, mean)
        mistakes:
          rate-not-scaled:
            value: poisson(k, rate)
            feedback: That uses the mean for one week. Over {{ weeks }} weeks the mean is {{ mean }}.
          at-most-for-exactly:
            value: poisson_cdf(k, mean)
            feedback: That is the probability of at most {{ k }}.
        solution: |
          The count in {{ weeks }} weeks is Poisson with mean $\mu = {{ rate }} \times {{ weeks }}$, and
          $P(X = k) = e^{-\mu} \mu^k / k!$.

          {{ steps }}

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
    text: |
      The mass of flour that a machine puts in a bag is normally distributed, with mean {{ mean }} g and standard
      deviation {{ sd }} g.

      What is the probability that a bag holds between {{ low }} g and {{ high }} g?
    answer: normal_cdf(high, mean, sd) - normal_cdf(low, mean, sd)
    as: probability
    mistakes:
      upper-limit-only:
        value: normal_cdf(high, mean, sd)
        feedback: That is everything below {{ high }} g. Subtract the probability of less than {{ low }} g.
      sign-dropped:
        value: abs(normal_cdf(z_high, 0, 1) - normal_cdf(-z_low, 0, 1))
        feedback: The lower limit is below the mean, so its $z$ is negative. Use $\Phi(-z) = 1 - \Phi(z)$.
      variance-for-sd:
        value: normal_cdf(high, mean, sd ^ 2) - normal_cdf(low, mean, sd ^ 2)
        feedback: That divides by the variance. To find $z$, divide by the standard deviation.
    solution: |
      Standardise each limit with $z = (x - \mu) / \sigma$: {{ low }} g gives $z = {{ decimal(z_low, 2) }}$, and
      {{ high }} g gives $z = {{ decimal(z_high, 2) }}$. The areas to their left, $\Phi(z)$, are
      {{ decimal(normal_cdf(z_low, 0, 1), 4) }} and {{ decimal(normal_cdf(z_high, 0, 1), 4) }}. Subtract the first from the second.

      {{ steps }}

  - id: battery-warranty-normal
    tags: [distributions, normal]
    params:
      mean: {from: 48, to: 72}
      sd: {from: 5, to: 9}
      share: [1%, 2%, 2.5%, 4%, 5%, 10%]
    text: |
      Car batteries of one make have normally distributed lives, with mean {{ mean }} months and standard deviation
      {{ sd }} months. The maker wants just {{ share }} of its batteries to fail before the warranty ends.

      How many months should the warranty last? It need not be a whole number.
    answer: normal_quantile(share, mean, sd)
    digits: 1
    tolerance: 0.15  # covers either of the two table entries beside z, and then rounding to one decimal
    mistakes:
      wrong-tail:
        value: normal_quantile(1 - share, mean, sd)
        feedback: Only {{ share }} of batteries last longer than that. Early failures are in the lower tail, where $z$ is negative.
      two-tails:
        value: normal_quantile(share / 2, mean, sd)
        feedback: That splits the {{ share }} between two tails. All of it belongs in the lower one.
    solution: |
      Find the $z$ that has {{ share }} of the standard normal distribution below it. A table gives about
      $z = {{ decimal(normal_quantile(share, 0, 1), 2) }}$. Then go back to months with $x = \mu + z \sigma$.

      {{ steps }}

  - id: taxi-wait-exponential
    tags: [distributions, exponential]
    params:
      mean: {from: 6, to: 18}
      limit: {from: 2, to: 12}
      waited: {from: 3, to: 10}
      extra: {from: 3, to: 15}
    require:
      - extra != limit and extra != waited and limit != mean and extra != mean
    text: |
      The time that you wait for a taxi at a station is exponentially distributed, with a mean of {{ mean }} minutes.
    parts:
      - text: What is the probability that you wait less than {{ limit }} minutes?
        answer: 1 - exp(-limit / mean)
        as: probability
        mistakes:
          other-tail:
            value: exp(-limit / mean)
            feedback: That is the probability of waiting more than {{ limit }} minutes.
          density-for-probability:
            value: exp(-limit / mean) / mean
            feedback: That is the density at {{ limit }} minutes. A probability is an area under the density.
        solution: |
          An exponential time $T$ with mean $m$ has rate $1 / m$, so $P(T < t) = 1 - e^{-t / m}$.

          {{ steps }}
      - text: >-
          On another day you have waited {{ waited }} minutes, and no taxi has come. What is the probability that
          your whole wait is longer than {{ waited + extra }} minutes?
        answer: exp(-extra / mean)
        as: probability
        mistakes:
          condition-ignored:
            value: exp(-(waited + extra) / mean)
            feedback: That is the probability at the start of the wait. Divide it by the probability of waiting more than {{ waited }} minutes.
          other-tail:
            value: 1 - exp(-extra / mean)
            feedback: That is the probability that a taxi comes within the next {{ extra }} minutes.
        solution: |
          The exponential distribution has no memory: the time still to wait has the same distribution as a fresh
          wait. So find the probability of waiting more than {{ extra }} minutes.

          {{ steps }}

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
    text: |
      A research ship sails with {{ count }} {{ part }}s in all for an instrument that uses one at a time. When one
      fails, the next is fitted at once, until none is left. Their working lives are independent and exponential,
      each with a mean of {{ life }} days, so the total time $T$ that they last has a gamma distribution.
    parts:
      - text: What is the standard deviation of $T$, in days?
        answer: sqrt(count) * life
        digits: 1
        mistakes:
          sds-added:
            value: count * life
            feedback: That is the mean of $T$, and also the sum of the standard deviations. For independent times, add the variances.
          variance-for-sd:
            value: count * life ^ 2
            feedback: That is the variance. Take its square root.
        solution: |
          $T$ is gamma with shape {{ count }} and scale {{ life }} days. With shape $k$ and scale $s$, the variance is
          $k s^2$, so the standard deviation is $s \sqrt{k}$.

          {{ steps }}
      - text: What is the probability that $T$ is more than {{ voyage }} days?
        answer: poisson_cdf(count - 1, voyage / life)
        mistakes:
          one-failure-too-many:
            value: poisson_cdf(count, expected)
            feedback: That allows {{ count }} failures, but after {{ count }} there is none left to use.
          total-as-exponential:
            value: exp(-voyage / (count * life))
            feedback: That treats $T$ as exponential. A sum of exponential times is gamma.
          no-spares:
            value: exp(-expected)
            feedback: That is the probability that the first one alone lasts so long.
        solution: |
          Failures arrive as a Poisson process, and $T$ is more than {{ voyage }} days exactly when fewer than
          {{ count }} arrive in that time. Their number is Poisson with mean $\mu = {{ voyage }} / {{ life }}$, so add
          up $e^{-\mu} \mu^k / k!$ for $k$ from 0 to {{ count - 1 }}.

          {{ steps }}
