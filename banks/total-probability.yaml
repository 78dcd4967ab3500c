title: Total probability
questions:
  - id: two-bookshops
    tags: [total-probability, two-causes]
    population: books
    params:
      share: {from: 55%, to: 85%, step: 1%}
      dealer_clean: {from: 82%, to: 96%, step: 1%}
      market_clean: {from: 45%, to: 72%, step: 1%}
    events:
      seller: {dealer: from the dealer, market: from the market}
      clean: [is unmarked, is marked]
    given:
      P(dealer): share
      P(clean | dealer): dealer_clean
      P(clean | market): market_clean
    text: |
      A second-hand bookshop buys {{ share }} of its books from a dealer and the rest at a market. Of the books from
      the dealer, {{ dealer_clean }} are unmarked, as are {{ market_clean }} of those from the market. All the
      others are marked with notes or stains. One of the shop's books is picked at random.
    parts:
      - text: What is the probability that it is unmarked?
        answer: P(clean)
      - text: It turns out to be unmarked. What is the probability that it came from the market?
        answer: P(market | clean)

  - id: three-bottling-lines
    tags: [total-probability, three-causes, posterior]
    population: bottles
    params:
      share_a: {from: 40%, to: 55%, step: 5%}
      share_b: {from: 20%, to: 35%, step: 5%}
      rate_a: {from: 1%, to: 4%, step: 1%}
      rate_b: {from: 2%, to: 7%, step: 1%}
      rate_c: {from: 5%, to: 10%, step: 1%}
      ask:
        - {event: a, name: A, second: b, second_name: B, third: c, third_name: C}
        - {event: b, name: B, second: a, second_name: A, third: c, third_name: C}
        - {event: c, name: C, second: a, second_name: A, third: b, third_name: B}
    require:
      - rate_a != rate_b and rate_b != rate_c
    events:
      line: {a: line A, b: line B, c: line C}
      short: [underfilled, not underfilled]
    given:
      P(a): share_a
      P(b): share_b
      P(c): 1 - share_a - share_b
      P(short | a): rate_a
      P(short | b): rate_b
      P(short | c): rate_c
    text: |
      A juice factory has three bottling lines. Line A fills {{ share_a }} of the bottles, line B {{ share_b }} and
      line C {{ 1 - share_a - share_b }}. Line A underfills {{ rate_a }} of its bottles, line B {{ rate_b }} of its
      bottles and line C {{ rate_c }} of its bottles.

      A bottle picked at random from the factory's output is underfilled. What is the probability that it came from
      line {{ ask.name }}?
    answer: P(ask.event | short)
    type: choice
    mistakes:
      one-line-left-out:
        value: P(ask.event | short and not ask.second)
        feedback: That leaves line {{ ask.second_name }} out of the denominator, which must count every underfilled bottle.
      other-line-left-out:
        value: P(ask.event | short and not ask.third)
        feedback: That leaves line {{ ask.third_name }} out of the denominator, which must count every underfilled bottle.
      unweighted-denominator:
        value: P(ask.event and short) / (rate_a + rate_b + rate_c)
        feedback: That divides by the plain sum of the three rates. Weight each rate by its line's share first.

  - id: four-ways-to-work
    tags: [total-probability, four-causes]
    population: journeys
    params:
      by_train: {from: 35%, to: 50%, step: 5%}
      by_bus: {from: 15%, to: 30%, step: 5%}
      by_car: {from: 5%, to: 15%, step: 5%}
      train_late: {from: 5%, to: 12%, step: 1%}
      bus_late: {from: 15%, to: 28%, step: 1%}
      car_late: {from: 18%, to: 35%, step: 1%}
      bike_late: {from: 2%, to: 5%, step: 1%}
    events:
      transport: {train: train, bus: bus, car: car, bike: bike}
      late: [late, on time]
    given:
      P(train): by_train
      P(bus): by_bus
      P(car): by_car
      P(bike): 1 - by_train - by_bus - by_car
      P(late | train): train_late
      P(late | bus): bus_late
      P(late | car): car_late
      P(late | bike): bike_late
    text: |
      Every journey to work by a hospital's staff is made in exactly one of four ways.

      | Transport | Share of all journeys | Chance that such a journey ends late |
      |---|--:|--:|
      | Train | {{ by_train }} | {{ train_late }} |
      | Bus | {{ by_bus }} | {{ bus_late }} |
      | Car | {{ by_car }} | {{ car_late }} |
      | Bike | {{ 1 - by_train - by_bus - by_car }} | {{ bike_late }} |

      What percentage of all journeys end late?
    answer: P(late)
    as: percent
    digits: 1  # at a whole percent, leaving out the bikes could pass

  - id: ferry-tree
    tags: [total-probability, tree]
    population: mornings
    params:
      p_calm: {from: 0.45, to: 0.65, step: 0.05}
      p_choppy: {from: 0.2, to: 0.3, step: 0.05}
      calm_delay: {from: 0.03, to: 0.1, step: 0.01}
      choppy_delay: {from: 0.15, to: 0.35, step: 0.05}
      rough_delay: {from: 0.55, to: 0.85, step: 0.05}
    require:
      - P(rough) <= P(choppy)
    events:
      sea: {calm: calm sea, choppy: choppy sea, rough: rough sea}
      delayed: [delayed, on time]
    given:
      P(calm): p_calm
      P(choppy): p_choppy
      P(delayed | calm): calm_delay
      P(delayed | choppy): choppy_delay
      P(delayed | rough): rough_delay
    text: |
      Each morning the sea at a ferry port is calm, choppy or rough, and the first ferry is either delayed or on
      time. In the tree, the probabilities of "delayed" and "on time" are conditional on the state of the sea.

      {{ tree }}
    parts:
      - text: What is the probability that on a given morning the sea is choppy and the ferry is on time?
        answer: P(choppy and not delayed)
      - text: What is the probability that on a given morning the ferry is delayed?
        answer: P(delayed)

  - id: serve-tree
    tags: [total-probability, tree, joint]
    population: points
    params:
      first_in: {from: 0.54, to: 0.72, step: 0.01}
      win_after_in: {from: 0.66, to: 0.82, step: 0.01}
      win_after_out: {from: 0.38, to: 0.56, step: 0.01}
      serve:
        - {event: good, words: goes in}
        - {event: missed, words: misses}
      result:
        - {event: won, words: wins}
        - {event: lost, words: loses}
    events:
      first_serve: {good: first serve in, missed: first serve missed}
      point: {won: wins the point, lost: loses the point}
    given:
      P(good): first_in
      P(won | good): win_after_in
      P(won | missed): win_after_out
    text: |
      The tree describes a point on which a tennis player serves. If her first serve misses, she gets a second. The
      probabilities of winning and losing the point are conditional on whether her first serve went in.

      {{ tree }}

      What is the probability that, on such a point, her first serve {{ serve.words }} and she {{ result.words }} the
      point?
    answer: P(serve.event and result.event)
    type: choice
    mistakes:
      added-along-branch:
        value: P(serve.event) + P(result.event | serve.event)
        feedback: That adds the probabilities along the path. Multiply along a path, and add across paths.
      wrong-branch:
        value: P(serve.event) * P(result.event | not serve.event)
        feedback: That takes its second factor from the other half of the tree. Both must lie on one path.
      wrong-leaf:
        value: P(serve.event and not result.event)
        feedback: That follows the right first branch, but ends at the opposite result.

  - id: missing-renewal-rate
    tags: [total-probability, two-causes]
    population: members
    params:
      share: {from: 20%, to: 45%, step: 5%}
      class_rate: {from: 74%, to: 92%, step: 1%}
      overall: {from: 52%, to: 70%, step: 1%}
      from_classes: share * class_rate
    require:
      - P(renews | not classes) >= 0.35
      - class_rate - overall >= 10%
    events:
      classes: [attends classes, attends no classes]
      renews: [renews, does not renew]
    given:
      P(classes): share
      P(renews | classes): class_rate
      P(renews): overall
    text: |
      At a gym, {{ overall }} of all members renew their membership. Of all members, {{ share }} attend classes, and
      {{ class_rate }} of those renew.

      What is the probability that a member picked at random from those who attend no classes renews?
    answer: P(renews | not classes)
    mistakes:
      plain-average:
        value: 2 * overall - class_rate
        feedback: That takes the overall rate as the plain average of the two rates. Weight each by its group's share.
    solution: |
      Call the unknown rate $x$. By the law of total probability, the overall rate is the average of the two groups'
      rates, each weighted by its group's share:

      $${{ decimal(overall, 2) }} = {{ decimal(share, 2) }} \times {{ decimal(class_rate, 2) }} + {{ decimal(1 - share, 2) }} \, x$$

      Solve for $x$:

      $$x = \frac{{{ decimal(overall, 2) }} - {{ decimal(from_classes, 4) }}}{{{ decimal(1 - share, 2) }}} \approx {{ decimal(P(renews | not classes), 4) }}$$

  - id: two-repair-shops
    tags: [total-probability, two-causes]
    params:
      north_simple: {from: 88%, to: 96%, step: 1%}
      north_hard: {from: 55%, to: 70%, step: 1%}
      simple_gap: {from: 2%, to: 6%, step: 1%}
      hard_gap: {from: 4%, to: 12%, step: 1%}
      north_mix: {from: 30%, to: 55%, step: 5%}
      south_mix: {from: 15%, to: 40%, step: 5%}
      south_simple: north_simple - simple_gap
      south_hard: north_hard - hard_gap
      north: (1 - north_mix) * north_simple + north_mix * north_hard
      south: (1 - south_mix) * south_simple + south_mix * south_hard
    require:
      - north_mix > south_mix
      - abs(north - south) >= 0.01
    text: |
      Two phone repair shops class every job as simple or hard. The table shows each shop's mix of jobs, and the share
      of each kind that it finishes within a day.

      | | North shop | South shop |
      |---|--:|--:|
      | Share of its jobs that are hard | {{ north_mix }} | {{ south_mix }} |
      | Simple jobs finished within a day | {{ north_simple }} | {{ south_simple }} |
      | Hard jobs finished within a day | {{ north_hard }} | {{ south_hard }} |

      True or false: taking all its jobs together, the North shop finishes a larger share within a day than the
      South shop does.
    type: true-false
    answer: north > south
    hints:
      - A shop's overall share depends on its mix of jobs, as well as on how it does at each kind.
      - >-
        Use the law of total probability for each shop. Weight each kind's rate by that kind's share of the
        jobs.
      - >-
        For the North shop, weight {{ north_simple }} by {{ 1 - north_mix }} and {{ north_hard }} by
        {{ north_mix }}. Do the same for the South shop, and compare.
    solution: |
      By the law of total probability, weight each shop's two rates by its own mix of jobs:

      - North: {{ 1 - north_mix }} × {{ north_simple }} + {{ north_mix }} × {{ north_hard }} = {{ percent(north, 2) }}
      - South: {{ 1 - south_mix }} × {{ south_simple }} + {{ south_mix }} × {{ south_hard }} = {{ percent(south, 2) }}

      So the {{ 'North' if north > south else 'South' }} shop's overall share is larger. The North shop does better on
      each kind of job, but that alone can't settle the question, because more of its jobs are hard.

  - id: partition-of-a-die
    tags: [total-probability, partition]
    text: |
      A six-sided die is rolled once. The law of total probability splits a calculation over a partition of the
      sample space. In each list below, semicolons separate the events. Which lists are partitions?
    type: multiple
    choices:
      - text: The number is odd; it is even.
        correct: true
      - text: The number is 1; it is 2 or 3; it is greater than 3.
        correct: true
      - text: The number is at most 3; it is at least 3.
        feedback: These overlap, since a 3 belongs to both.
      - text: The number is less than 4; it is greater than 4.
        feedback: These leave a gap, since a 4 belongs to neither.
      - text: The number is even; it is 1 or 2; it is 5.
        feedback: Their probabilities add up to 1 for a fair die, but a 2 belongs to two of them and a 3 to none.
    hints:
      - A partition leaves no gap and has no overlap.
      - Write each event as a set of faces. Then count how often each face appears in the list.
    solution: |
      In a partition, every outcome belongs to exactly one of the events: there is no overlap and no gap. The events
      need not be equally likely.

      - {1, 3, 5} and {2, 4, 6} are a partition.
      - {1}, {2, 3} and {4, 5, 6} are a partition.
      - {1, 2, 3} and {3, 4, 5, 6} share the 3.
      - {1, 2, 3} and {5, 6} miss the 4.
      - {2, 4, 6}, {1, 2} and {5} share the 2 and miss the 3.

  - id: bayes-proof-steps
    tags: [total-probability, proof]
    text: |
      Let $H$ and $E$ be events with $0 < P(H) < 1$ and $P(E) > 0$, and write $H^c$ for the complement of $H$. Here
      is the outline of a proof of Bayes' theorem.

      1. $P(H \mid E) = P(H \cap E) / P(E)$
      2. $P(H \cap E) = P(H) \, P(E \mid H)$
      3. $P(E) = P(H \cap E) + P(H^c \cap E)$
    parts:
      - text: What justifies step 1?
        choices:
          - text: The definition of conditional probability
            correct: true
          - text: The assumption that the events are independent
            feedback: The proof assumes no independence. With it, $P(H \mid E)$ would simply be $P(H)$.
          - text: The law of total probability
            feedback: That law writes a probability as a sum over a partition, and step 1 has no sum.
          - text: The addition rule for a union of two events
            feedback: That rule gives $P(H \cup E)$, and step 1 has no union.
        hints:
          - Say step 1 in words. Ask whether it needs any assumption about how the two events are related.
        solution: |
          Step 1 is the **definition of conditional probability**: of the probability that $E$ has, it takes the share
          in which $H$ holds too. It needs only $P(E) > 0$.
      - text: Why may the two probabilities in step 3 be added to give $P(E)$?
        choices:
          - text: $H \cap E$ and $H^c \cap E$ are disjoint, and their union is $E$.
            correct: true
          - text: $H \cap E$ and $H^c \cap E$ are independent, and their union is $E$.
            feedback: Independence lets probabilities multiply, not add. These two events rule each other out.
          - text: $H \cap E$ and $H^c \cap E$ are disjoint, and their intersection is $E$.
            feedback: Disjoint events have an empty intersection. It is their union that is $E$.
          - text: $H \cap E$ and $H^c \cap E$ are independent, and their intersection is $E$.
            feedback: These two events rule each other out, so their intersection is empty. It is their union that is $E$.
        hints:
          - Draw the two events as overlapping circles, and shade the two pieces that step 3 adds.
        solution: |
          Whenever $E$ happens, exactly one of $H$ and $H^c$ happens with it. So $H \cap E$ and $H^c \cap E$ are
          **disjoint, and their union is $E$**. The probabilities of disjoint events add.
      - text: |
          Finish the proof: use the three steps to write $P(H \mid E)$ in terms of $P(H)$, $P(H^c)$, $P(E \mid H)$ and
          $P(E \mid H^c)$ alone. Name any rule that you use.
        type: written
        points: 2
        space: 6
        hints:
          - Start from step 1, and replace its top and its bottom.
          - Step 2 rewrites one term of step 3. Rewrite the other term in the same way.
        solution: |
          - **1 point:** applies the multiplication rule (or the definition of conditional probability) to the other
            term of step 3, to get $P(H^c \cap E) = P(H^c) \, P(E \mid H^c)$.
          - **1 point:** puts step 2 into the numerator of step 1, and step 3 into its denominator, to reach

          $$P(H \mid E) = \frac{P(H) \, P(E \mid H)}{P(H) \, P(E \mid H) + P(H^c) \, P(E \mid H^c)}$$

  - id: bayes-proof-many-causes
    tags: [total-probability, proof, partition]
    text: |
      A help desk traces faults to causes $H_1, \ldots, H_k$, each of positive probability. For a symptom $E$ with
      $P(E) > 0$, its software ranks the causes by Bayes' theorem:

      $$P(H_j \mid E) = \frac{P(H_j) \, P(E \mid H_j)}{\sum_{i=1}^{k} P(H_i) \, P(E \mid H_i)}.$$
    parts:
      - text: Which assumption about the causes guarantees that this formula holds?
        choices:
          - text: Exactly one of them holds for each fault.
            correct: true
          - text: At least one of them holds for each fault.
            feedback: Causes could then overlap, and the sum would count a fault with two causes twice.
          - text: At most one of them holds for each fault.
            feedback: A fault could then show the symptom with none of these causes, and the sum would miss it.
          - text: They are independent of one another.
            feedback: Independent causes can occur together. The sum needs causes that rule each other out.
        hints:
          - Ask what the sum at the bottom stands for, and what could make it too large or too small.
        solution: |
          The causes must form a **partition**: no two hold together, and between them they cover every fault. So
          exactly one holds, and the denominator counts each fault with the symptom once.
      - text: Prove the formula under that assumption. Name each rule that you use, and say where you need the assumption.
        type: written
        points: 3
        space: 10
        hints:
          - Start from the definition of conditional probability, and treat its top and its bottom separately.
          - Split the symptom into one piece for each cause. Use the multiplication rule on each piece.
        solution: |
          - **1 point:** by the definition of conditional probability, $P(H_j \mid E) = P(H_j \cap E) / P(E)$.
          - **1 point:** as exactly one cause holds, the events $H_1 \cap E, \ldots, H_k \cap E$ are disjoint and their
            union is $E$. So their probabilities add up to $P(E)$.
          - **1 point:** by the multiplication rule, $P(H_i \cap E) = P(H_i) \, P(E \mid H_i)$ for each $i$. Putting
            this into the numerator, and into each term of the sum, gives the formula.
