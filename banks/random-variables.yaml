title: Random variables
questions:
  - id: kayak-hire-table
    tags: [random-variables, discrete, expectation]
    params:
      one: {from: 0.15, to: 0.35, step: 0.01}
      two: {from: 0.25, to: 0.45, step: 0.01}
      four: {from: 0.06, to: 0.16, step: 0.01}
      five: {from: 0.02, to: 0.08, step: 0.01}
    require:
      - one + two + four + five <= 0.9
    variables:
      X:
        label: the number of kayaks hired
        table: {1: one, 2: two, 3: rest, 4: four, 5: five}
    text: |
      A boathouse lets a group hire up to five kayaks. The table gives the distribution of $X$, the number that the
      next group hires, with one probability missing.

      {{ table(X) }}
    parts:
      - text: Find the missing probability.
        answer: P(X == 3)
      - text: What is the probability that the group hires at least 3 kayaks?
        answer: P(X >= 3)
      - text: Find the expected number of kayaks that the group hires.
        answer: E(X)

  - id: duck-pond-game
    tags: [random-variables, discrete, expectation]
    params:
      ducks: [40, 50, 80, 100]
      gold: {from: 1, to: 3}
      silver: {from: 5, to: 12}
      big: {from: 15, to: 40, step: 5}
      small: {from: 4, to: 8}
      fee: [2, 3]
    require:
      - E(W) <= fee - 0.2
    variables:
      W:
        label: the prize in dollars
        table: {0: rest, small: silver / ducks, big: gold / ducks}
    text: |
      At a school fair, you pay \${{ fee }} to hook one of {{ ducks }} plastic ducks at random. A hidden gold star, on
      {{ gold }} of the ducks, wins \${{ big }}. A silver star, on {{ silver }} of the others, wins \${{ small }}. The
      rest win nothing, and the fee is never returned.
    parts:
      - text: What is the expected prize for one go, in dollars?
        answer: E(W)
      - text: What is your expected net gain from one go, in dollars? Give a loss as a negative number.
        answer: E(W - fee)

  - id: piano-tuner-spread
    tags: [random-variables, discrete, variance, linear-functions]
    params:
      none: {from: 0.3, to: 0.6, step: 0.05}
      one: {from: 0.15, to: 0.35, step: 0.05}
      two: {from: 0.05, to: 0.25, step: 0.05}
      visit: {from: 80, to: 140, step: 10}
      each: {from: 12, to: 30}
    require:
      - none + one + two <= 0.95
      - none + one + two >= 0.8
    variables:
      X:
        label: the number of strings replaced
        table: {0: none, 1: one, 2: two, 3: rest}
      B: {label: the bill in dollars, is: visit + each * X}
    text: |
      A piano tuner charges \${{ visit }} for a visit, plus \${{ each }} for each string that she replaces. The number
      $X$ of strings that she replaces on a visit to an old piano has this distribution.

      {{ table(X) }}
    parts:
      - text: Find the variance of $X$.
        answer: Var(X)
      - text: Find the expected bill for such a visit, in dollars.
        answer: E(B)
      - text: Find the standard deviation of the bill, in dollars.
        answer: SD(B)

  - id: cracked-mugs-binomial
    tags: [random-variables, binomial]
    params:
      mugs: {from: 9, to: 20}
      rate: {from: 8%, to: 25%, step: 1%}
      k: [2, 3, 4]
      most: [1, 2]
    require:
      - k != most
    variables:
      X: {label: the number of mugs that crack, binomial: {n: mugs, p: rate}}
    text: |
      A pottery class puts {{ mugs }} mugs in the kiln. Each cracks with probability {{ rate }}, independently of
      the others.
    parts:
      - text: What is the probability that exactly {{ k }} of the mugs crack?
        answer: P(X == k)
      - text: What is the probability that at most {{ most }} of the mugs will crack?
        answer: P(X <= most)
      - text: Find the standard deviation of the number that crack.
        answer: SD(X)

  - id: otter-camera-geometric
    tags: [random-variables, geometric]
    params:
      animal: [an otter, a badger, a pine marten, a lynx]
      chance: {from: 0.12, to: 0.35, step: 0.01}
      k: {from: 3, to: 6}
      nights: {from: 4, to: 9}
    require:
      - k != nights
    variables:
      X:
        label: the number of nights that the camera is out
        geometric: {p: chance, counting: trials}
    text: |
      A ranger leaves a camera by a stream until it films {{ animal }}. Each night it does so with probability
      {{ chance }}, independently of other nights. Let $X$ be the number of nights that the camera is out, including
      the night on which it succeeds.
    parts:
      - text: What is the probability that the camera is out for exactly {{ k }} nights?
        answer: P(X == k)
      - text: What is the probability that it is out for more than {{ nights }} nights?
        answer: P(X > nights)
      - text: Find the expected value of $X$.
        answer: E(X)

  - id: street-interviews-negative-binomial
    tags: [random-variables, negative-binomial]
    params:
      needed: {from: 3, to: 6}
      chance: {from: 25%, to: 55%, step: 1%}
      asked: {from: needed + 3, to: needed + 8}
    require:
      - P(X == asked) >= 0.03
    variables:
      X:
        label: the number of people asked
        negative_binomial: {successes: needed, p: chance, counting: trials}
    text: |
      A radio reporter needs {{ needed }} street interviews. He asks passers-by one at a time, and stops as soon as he
      has enough. Each agrees with probability {{ chance }}, independently of the others.
    parts:
      - text: What is the probability that he asks exactly {{ asked }} people in all?
        answer: P(X == asked)
      - text: Find the expected number of people who turn him down.
        answer: E(X - needed)

  - id: fibre-flaws-poisson
    tags: [random-variables, poisson]
    params:
      rate: {from: 0.4, to: 1.6, step: 0.1}
      length: {from: 2, to: 5}
      k: {from: 1, to: 5}
      least: [2, 3]
    require:
      - rate != 1
      - rate * length <= 5
      - abs(k - rate * length) <= 2
    variables:
      X: {label: the number of flaws in the cable, poisson: {mean: rate * length}}
    text: |
      Flaws occur along a fibre-optic cable as a Poisson process, at an average rate of {{ rate }} per kilometre. An
      engineer tests {{ length }} kilometres of it.
    parts:
      - text: What is the probability that the number of flaws in this stretch is exactly {{ k }}?
        answer: P(X == k)
      - text: What is the probability that it has at least {{ least }} flaws?
        answer: P(X >= least)

  - id: two-dice-race
    tags: [random-variables, discrete, dice, max-and-min]
    params:
      red: [4, 6, 8]
      blue: [6, 8, 10, 12]
      target: {from: red + blue - 4, to: red + blue - 2}
      k: {from: 3, to: red}
      keep: {from: 2, to: red - 1}
    variables:
      R: {label: the red die's number, integers: {from: 1, to: red}}
      B: {label: the blue die's number, integers: {from: 1, to: blue}}
      M:
        label: the larger of the two numbers
        is: max(R, B)
    text: |
      In a racing game you roll a red die numbered 1 to {{ red }} and a blue die numbered 1 to {{ blue }}. Both are
      fair, and the rolls are independent. If the dice match, their number is both the larger and the smaller.
    parts:
      - text: On a straight, you move by the total. What is the probability that you move at least {{ target }} squares?
        answer: P(R + B >= target)
      - text: On a bend, you move by the larger number. What is the probability that you move exactly {{ k }} squares?
        answer: P(M == k)
      - text: In mud, you move by the smaller number. What is the probability that you move more than {{ keep }} squares?
        answer: P(min(R, B) > keep)

  - id: coffee-and-pastries-joint
    tags: [random-variables, joint-distributions, conditional, independence]
    params:
      single: [0.6, 0.7, 0.8]
      none: {from: 0.3, to: 0.5, step: 0.1}
      two: [0.2, 0.3]
      # Moving probability between the corners keeps the margins, and makes X and Y dependent.
      dependent: [0, 1]
      size: [0.02, 0.03]
      shift: dependent * size
      k: [0, 1, 2]
      drinks: [1, 2]
    joint:
      rows: {X: [1, 2]}
      columns: {Y: [0, 1, 2]}
      cells:
        - [single * none + shift, single * (1 - none - two), single * two - shift]
        - [(1 - single) * none - shift, (1 - single) * (1 - none - two), (1 - single) * two + shift]
    text: |
      An order at a station kiosk is for $X$ coffees and $Y$ pastries. The table gives their joint distribution.

      {{ table(X, Y) }}
    parts:
      - text: Find $P(Y = {{ k }})$.
        answer: P(Y == k)
      - text: Find the expected number of pastries in an order, given that $X = {{ drinks }}$.
        answer: E(Y | X == drinks)
      - text: The variables $X$ and $Y$ are independent.
        type: true-false
        answer: independent(X, Y)

  - id: bicycle-service-covariance
    tags: [random-variables, joint-distributions, covariance]
    params:
      a: {from: 0.25, to: 0.4, step: 0.05}
      b: {from: 0.1, to: 0.25, step: 0.05}
      c: [0.05, 0.1]
      d: [0.05, 0.1]
      e: {from: 0.1, to: 0.2, step: 0.05}
      f: 1 - a - b - c - d - e
    require:
      - f >= 0.1
      - Cov(X, Y) >= 0.05
    joint:
      rows: {X: [0, 1]}
      columns: {Y: [0, 1, 2]}
      cells: [[a, b, c], [d, e, f]]
    text: |
      When a hire bicycle comes in for its service, a mechanic replaces $X$ chains and $Y$ tyres. The table gives their
      joint distribution.

      {{ table(X, Y) }}
    parts:
      - text: Find the covariance of $X$ and $Y$.
        answer: Cov(X, Y)
      - text: Find their correlation.
        answer: Corr(X, Y)
      - text: Find the variance of $X + Y$, the number of parts replaced.
        answer: Var(X + Y)

  - id: parcel-window-uniform
    tags: [random-variables, continuous, uniform]
    params:
      first: {from: 10, to: 30, step: 5}
      last: {from: first + 30, to: first + 70, step: 5}
      leave: {from: first + 4, to: first + 14}
      back: {from: leave + 6, to: last - 4}
    variables:
      T: {label: the time of arrival in minutes after noon, uniform: {from: first, to: last}}
    text: |
      A courier will arrive $T$ minutes after noon, where $T$ is continuous and uniformly distributed between
      {{ first }} and {{ last }}.
    parts:
      - text: >-
          You are out from {{ leave }} to {{ back }} minutes after noon. What is the probability that the courier arrives
          while you are out?
        answer: P(leave < T < back)
      - text: Find the standard deviation of $T$, in minutes.
        answer: SD(T)

  - id: meteor-watch-exponential
    tags: [random-variables, continuous, exponential]
    params:
      gap: {from: 6, to: 18}
      soon: {from: 2, to: 9}
      waited: {from: 5, to: 15}
      total: {from: waited + 3, to: waited + 16}
    require:
      - soon != gap
      - total - waited != soon
      - total != 2 * waited
    variables:
      T: {label: the wait in minutes, exponential: {mean: gap}}
    text: |
      On a clear August night, your wait for the first meteor is exponentially distributed with mean {{ gap }} minutes.
    parts:
      - text: What is the probability that you see one within {{ soon }} minutes?
        answer: P(T <= soon)
      - text: >-
          You have watched for {{ waited }} minutes and seen none. What is the probability that your wait is more than
          {{ total }} minutes in all?
        answer: P(T > total | T > waited)
      - text: Find the median wait, in minutes, from when you start to watch.
        answer: quantile(T, 50%)

  - id: apple-grading-normal
    tags: [random-variables, continuous, normal]
    params:
      mu: {from: 150, to: 190}
      # These standard deviations give each z at most two decimals, as in a printed table.
      sigma: [10, 20, 25]
      small: {from: mu - 2 * sigma, to: mu - 4}
      low: {from: mu - sigma, to: mu - 2}
      high: {from: mu + 4, to: mu + 2 * sigma}
      top: [2.5%, 5%, 10%, 15%, 20%]
    require:
      - small < low
      - mu - low != high - mu
    variables:
      W: {label: an apple's mass in grams, normal: {mean: mu, sd: sigma}}
    text: |
      The masses of an orchard's apples are normally distributed, with mean {{ mu }} g and standard deviation
      {{ sigma }} g. One apple is picked at random.
    parts:
      - text: Apples under {{ small }} g go for juice. What is the probability that this one does?
        answer: P(W < small)
      - text: A supermarket takes apples between {{ low }} g and {{ high }} g. What is the probability that it takes this one?
        answer: P(low < W < high)
      - text: The heaviest {{ top }} of the apples go into gift boxes. Above what mass, in grams, is that?
        answer: quantile(W, 1 - top)
        digits: 1
        tolerance: 0.3  # covers either of the two table entries beside z, and then rounding to one decimal

  - id: relay-legs-normal
    tags: [random-variables, normal, sums]
    params:
      first: {from: 58, to: 68}
      second: {from: first + 1, to: first + 4}
      # The two variances add to a square, so that z has at most two decimals.
      spread:
        - {first: 1.2, second: 1.6}
        - {first: 1.6, second: 1.2}
        - {first: 1.5, second: 2}
        - {first: 2, second: 1.5}
      record: {from: first + second - 4, to: first + second - 1, step: 0.5}
    require:
      - first + second - record != second - first
    variables:
      A: {label: Amara's time in seconds, normal: {mean: first, sd: spread.first}}
      B: {label: Bea's time in seconds, normal: {mean: second, sd: spread.second}}
    text: |
      Amara and Bea each swim one leg of a relay. Amara's time has mean {{ first }} seconds and standard deviation
      {{ spread.first }} seconds. Bea's has mean {{ second }} seconds and standard deviation {{ spread.second }}
      seconds. The two times are independent and normally distributed.
    parts:
      - text: Find the standard deviation of their total time, in seconds.
        answer: SD(A + B)
      - text: What is the probability that their total time is under {{ record }} seconds?
        answer: P(A + B < record)
      - text: What is the probability that Bea's leg is faster than Amara's?
        answer: P(B < A)

  - id: water-tank-density
    tags: [random-variables, continuous, density]
    params:
      most: {from: 4, to: 16}
      limit: {from: 1, to: most - 1, step: 0.5}
    require:
      - 0.15 * most <= limit <= 0.8 * most
    variables:
      X:
        label: the day's use in cubic metres
        density: {from: 0, to: most, formula: 3 * (most - x) ^ 2 / most ^ 3}
    text: |
      The water $X$ that a campsite uses in a day, in cubic metres, has the density

      $$f(x) = \frac{3({{ most }} - x)^2}{{{ most ^ 3 }}} \quad \text{for } 0 \le x \le {{ most }},$$

      and zero elsewhere.

      {{ plot(X > limit) }}
    parts:
      - text: What is the probability that it uses more than {{ limit }} cubic metres in a day?
        answer: P(X > limit)
      - text: Find the expected use in a day, in cubic metres.
        answer: E(X)
      - text: Find the variance of $X$.
        answer: Var(X)

  - id: help-desk-mixture
    tags: [random-variables, exponential, mixture]
    params:
      share: {from: 15%, to: 40%, step: 1%}
      long: {from: 12, to: 20}
      short: {from: 3, to: 6}
      limit: {from: 7, to: 11}
    events:
      fault: [a fault, a bill]
    given:
      P(fault): share
    variables:
      T:
        label: the call's length in minutes
        exponential: {mean: long if fault else short}
    text: |
      Of the calls to a broadband company, {{ share }} are about a fault and the rest are about a bill. The length of a
      call is exponentially distributed, with mean {{ long }} minutes for a fault and {{ short }} minutes for a bill.
      One call is picked at random.
    parts:
      - text: Find its expected length, in minutes.
        answer: E(T)
      - text: What is the probability that it lasts more than {{ limit }} minutes?
        answer: P(T > limit)
      - text: Given that it lasts more than {{ limit }} minutes, what is the probability that it is about a fault?
        answer: P(fault | T > limit)

  - id: vegetarian-meals-approximation
    tags: [random-variables, binomial, normal-approximation]
    params:
      guests: {from: 150, to: 400, step: 10}
      share: {from: 20%, to: 40%, step: 5%}
      spare: {from: 3, to: 14}
      meals: floor(guests * share) + spare
    require:
      - P(X > meals) >= 0.07
    variables:
      X:
        label: the number who ask for the vegetarian meal
        binomial: {n: guests, p: share}
        approximate: normal
        continuity: true
    text: |
      Each of the {{ guests }} guests at a conference dinner asks for the vegetarian meal with probability {{ share }},
      independently of the others. The kitchen has prepared {{ meals }} vegetarian meals.
    parts:
      - text: Find the standard deviation of the number of guests who ask for one.
        answer: SD(X)
      - text: >-
          Use the normal approximation, with a continuity correction, to find the probability that there are too few
          vegetarian meals.
        answer: P(X > meals)
        digits: 3
        tolerance: 0.0025  # covers rounding z to two decimals for a table, and then the answer to three
