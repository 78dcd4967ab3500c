title: Foundations of probability
questions:
  - id: outcomes-and-events
    tags: [foundations, sample-space]
    text: |
      An inspector tests two smoke alarms, first the one in the hall and then the one in the kitchen, and notes
      whether each passes (P) or fails (F). For example, PF means that the hall alarm passes and the kitchen
      alarm fails.
    parts:
      - text: In the language of probability, what is the act of testing the two alarms and noting the results?
        choices:
          - text: An experiment
            correct: true
          - text: An outcome
            feedback: An outcome is one result that the testing can give, such as PF.
          - text: An event
            feedback: An event is a set of results, such as "the hall alarm passes".
          - text: A sample space
            feedback: The sample space is the set of all the results that the testing can give.
        hints:
          - >-
            Tell apart what is done, one result that it can give, and a set of such results. Each has its own
            name.
        solution: |
          An **experiment** is a procedure whose result is not known in advance. Each result that it can give is
          an *outcome*, the set of all the outcomes is the *sample space*, and a set of some of them is an *event*.
      - text: Which set is the event "at most one alarm fails"?
        choices:
          - text: '{PP, PF, FP}'
            correct: true
          - text: '{PF, FP}'
            feedback: That is "exactly one fails". "At most one" also allows no failure at all.
          - text: '{PF, FP, FF}'
            feedback: That is "at least one fails". "At most one" allows no failure and rules out two.
          - text: '{PP, PF, FP, FF}'
            feedback: That is the whole sample space. It includes FF, in which two alarms fail.
        hints:
          - Write out all four outcomes, and count the failures in each. Then keep those that fit the words.
        solution: |
          The sample space is {PP, PF, FP, FF}. "At most one" means none or one, which is true of every outcome
          but FF. So the event is **{PP, PF, FP}**.

  - id: spinner-and-die
    tags: [foundations, sample-space, complement]
    params:
      sectors: {from: 5, to: 12}
      faces: [6, 8, 10, 12, 20]
      target: {from: 4, to: 9}
      bar: {from: 2, to: 7}
    require:
      - target <= min(sectors, faces) + 1
      - bar <= min(sectors, faces) - 2
    text: |
      On each turn of a board game, a player spins a spinner numbered 1 to {{ sectors }} and rolls a die numbered
      1 to {{ faces }}. Both are fair, and their results are independent. An outcome is the ordered pair
      (number spun, number rolled).
    parts:
      - id: outcomes
        text: How many outcomes are in the sample space?
        answer: sectors * faces
        as: count
        mistakes:
          added-outcomes:
            value: sectors + faces
            feedback: That adds the two counts. Every number spun can go with every number rolled, so multiply them.
        hints:
          - Picture a grid, with a row for each number on the spinner and a column for each face of the die.
          - >-
            Use the multiplication principle. When any first result can go with any second, multiply the
            numbers of results.
          - The spinner has {{ sectors }} results, and the die has {{ faces }}.
        solution: |
          Each of the {{ sectors }} numbers on the spinner can go with each of the {{ faces }} on the die, so there
          are {{ sectors }} × {{ faces }} = {{ sectors * faces }} outcomes.
      - text: What is the probability that the two numbers add up to exactly {{ target }}?
        answer: (target - 1) / outcomes
        as: probability
        mistakes:
          equally-likely-sums:
            value: 1 / (sectors + faces - 1)
            feedback: That treats the possible sums as equally likely. It is the ordered pairs that are equally likely.
          unordered-pairs:
            value: floor(target / 2) / outcomes
            feedback: That counts (1, {{ target - 1 }}) and ({{ target - 1 }}, 1) as one outcome, but they are two.
        hints:
          - All the ordered pairs are equally likely, so this is a matter of counting.
          - For equally likely outcomes, divide the number that count by the number in the sample space.
          - >-
            List the pairs that add up to {{ target }}, starting with (1, {{ target - 1 }}). Divide their
            number by your answer to part (a).
        solution: |
          The event holds the pairs from (1, {{ target - 1 }}) to ({{ target - 1 }}, 1), and there are
          {{ target - 1 }} of those. All {{ outcomes }} outcomes are equally likely, so its probability is
          {{ target - 1 }}/{{ outcomes }}, or {{ decimal((target - 1) / outcomes, 4) }} to four places.
      - text: What is the probability that at least one of the two numbers is greater than {{ bar }}?
        answer: 1 - bar ^ 2 / outcomes
        as: probability
        mistakes:
          both-for-at-least-one:
            value: (sectors - bar) * (faces - bar) / outcomes
            feedback: That is the chance that both numbers are greater than {{ bar }}. One of them is enough.
          double-counted:
            value: (sectors - bar) / sectors + (faces - bar) / faces
            feedback: Adding the two chances counts twice the pairs in which both numbers are greater than {{ bar }}.
        hints:
          - >-
            “At least one” can happen in several ways. Its opposite, that neither number is greater, is easier
            to count.
          - Use the complement rule. Find the probability of the opposite, and take it away from 1.
          - >-
            For the opposite, each of the two numbers is at most {{ bar }}. Count those pairs, out of all
            the outcomes in part (a).
        solution: |
          The complement is "both numbers are {{ bar }} or less", which holds {{ bar }} × {{ bar }} = {{ bar ^ 2 }}
          of the {{ outcomes }} outcomes. So the probability is 1 − {{ bar ^ 2 }}/{{ outcomes }} =
          {{ outcomes - bar ^ 2 }}/{{ outcomes }}, or {{ decimal(1 - bar ^ 2 / outcomes, 4) }} to four places.

  - id: rules-that-always-hold
    tags: [foundations, addition-rule, multiplication-rule]
    text: |
      Which of these hold for **every** pair of events $A$ and $B$ with $P(A) > 0$ and $P(B) > 0$? The complement
      of $A$ is written $A^c$.
    type: multiple
    choices:
      - text: $P(A \cup B) = P(A) + P(B) - P(A \cap B)$
        correct: true
      - text: $P(A \cap B) = P(A) \, P(B \mid A)$
        correct: true
      - text: $P(A^c \mid B) = 1 - P(A \mid B)$
        correct: true
      - text: $P(A \cup B) = P(A) + P(B) + P(A \cap B)$
        feedback: The sum $P(A) + P(B)$ already counts the overlap twice, so it is subtracted, not added.
      - text: $P(A \cap B) = P(A) \, P(B)$
        feedback: That holds only when $A$ and $B$ are independent.
      - text: $P(A \mid B) = P(B \mid A)$
        feedback: Both have $P(A \cap B)$ on top, but one divides it by $P(B)$ and the other by $P(A)$.
    hints:
      - One example where a statement fails is enough to rule it out.
      - Roll a die. Try each statement on two events that overlap, and then on two that can't both happen.
    solution: |
      The union $A \cup B$ is "at least one happens", and the intersection $A \cap B$ is "both happen". Three rules
      always hold:

      - The addition rule, $P(A \cup B) = P(A) + P(B) - P(A \cap B)$, takes off the overlap that was counted twice.
      - The multiplication rule, $P(A \cap B) = P(A) \, P(B \mid A)$, is the definition of $P(B \mid A)$ rearranged.
      - The complement rule, $P(A^c \mid B) = 1 - P(A \mid B)$, holds because both sides have the same condition.

      The other three fail for a fair die with $A$ = "a six" and $B$ = "an even number". There
      $P(A \cup B) = 1/2$, not $5/6$; $P(A \cap B) = 1/6$, not $1/12$; and $P(A \mid B) = 1/3$ while
      $P(B \mid A) = 1$.

  - id: hotel-extras
    tags: [foundations, addition-rule, complement]
    population: bookings
    params:
      with_breakfast: {from: 42%, to: 68%, step: 1%}
      with_parking: {from: 22%, to: 40%, step: 1%}
      with_both: {from: 9%, to: 21%, step: 1%}
    require:
      - with_parking - with_both >= 5%
      - P(breakfast or parking) <= 90%
      - not independent(breakfast, parking)
    events:
      breakfast: [has breakfast, has no breakfast]
      parking: [has parking, has no parking]
    given:
      P(breakfast): with_breakfast
      P(parking): with_parking
      P(breakfast and parking): with_both
    text: |
      A hotel sells two extras. Of all its bookings, {{ with_breakfast }} include breakfast and {{ with_parking }}
      include parking. Both figures count the bookings that include both extras, which are {{ with_both }} of all
      bookings. One booking is picked at random.
    parts:
      - text: What is the probability that it includes at least one of the two extras?
        answer: P(breakfast or parking)
        mistakes:
          overlap-added:
            value: with_breakfast + with_parking + with_both
            feedback: That adds the overlap. The two shares already count it twice, so subtract it once.
          exactly-one:
            value: with_breakfast + with_parking - 2 * with_both
            feedback: That is the chance of exactly one extra. "At least one" includes the bookings with both.
      - text: What is the probability that it includes breakfast but not parking?
        answer: P(breakfast and not parking)
        mistakes:
          subtracted-whole-event:
            value: with_breakfast - with_parking
            feedback: That takes away every booking with parking. Take away only those that have breakfast too.

  - id: pet-owners
    tags: [foundations, addition-rule, conditional]
    population: households
    params:
      with_dog: {from: 30%, to: 48%, step: 1%}
      with_cat: {from: 20%, to: 36%, step: 1%}
      with_both: {from: 6%, to: 18%, step: 1%}
      ask:
        - {known: dog, asked: cat}
        - {known: cat, asked: dog}
    require:
      - with_dog - with_cat >= 4%
      - with_cat - with_both >= 7%
      - abs(P(dog | cat) - P(dog)) >= 0.05
    events:
      dog: [has a dog, has no dog]
      cat: [has a cat, has no cat]
    given:
      P(dog): with_dog
      P(cat): with_cat
      P(dog or cat): with_dog + with_cat - with_both
    text: |
      In one town, {{ with_dog }} of households have a dog, {{ with_cat }} have a cat, and
      {{ with_dog + with_cat - with_both }} have a dog, a cat, or both.

      A household is picked at random from those that have a {{ ask.known }}. What is the probability that it also
      has a {{ ask.asked }}?
    answer: P(ask.asked | ask.known)
    type: choice
    mistakes:
      divided-by-union:
        value: P(dog and cat) / P(dog or cat)
        feedback: That is a share of the households with either pet. Only those with a {{ ask.known }} could be picked.

  - id: two-from-the-box
    tags: [foundations, multiplication-rule]
    params:
      size: {from: 9, to: 30}
      bad: {from: 3, to: 9}
      good: size - bad
      pairs: size * (size - 1)
      story:
        - {place: A drawer, things: batteries, state: flat, other: charged, who: A photographer}
        - {place: A box, things: markers, state: dried out, other: working, who: A lecturer}
        - {place: A crate, things: avocados, state: overripe, other: ripe, who: A cook}
        - {place: A tray, things: fuses, state: blown, other: intact, who: An electrician}
        - {place: A bag, things: tennis balls, state: worn, other: new, who: A coach}
        - {place: A tin, things: chocolates, state: dark, other: milk, who: A guest}
    require:
      - good > bad
    text: |
      {{ story.place }} holds {{ size }} {{ story.things }}, of which {{ bad }} are {{ story.state }} and the rest
      are {{ story.other }}. {{ story.who }} takes out two at random, one after the other, without putting the
      first back.
    parts:
      - text: What is the probability that both are {{ story.state }}?
        answer: bad / size * ((bad - 1) / (size - 1))
        as: probability
        mistakes:
          with-replacement:
            value: (bad / size) ^ 2
            feedback: That puts the first one back. The second is drawn from the {{ size - 1 }} that are left.
          conditional-for-joint:
            value: (bad - 1) / (size - 1)
            feedback: That is the chance for the second, given the first. Multiply it by the chance for the first.
        hints:
          - Take the two draws one at a time. The first changes what is left for the second.
          - >-
            Use the multiplication rule. Multiply the chance for the first by the chance for the second, given
            the first.
          - >-
            At first, {{ bad }} of the {{ size }} are {{ story.state }}. Once one of those is out,
            {{ bad - 1 }} of the remaining {{ size - 1 }} are.
        solution: |
          The first is {{ story.state }} with probability {{ bad }}/{{ size }}. Given that, {{ bad - 1 }} of the
          {{ size - 1 }} left are {{ story.state }}. By the multiplication rule, the probability of both is
          {{ bad }}/{{ size }} × {{ bad - 1 }}/{{ size - 1 }} = {{ bad * (bad - 1) }}/{{ pairs }}, or
          {{ decimal(bad * (bad - 1) / pairs, 4) }} to four places.
      - text: What is the probability that exactly one of the two is {{ story.state }}?
        answer: 2 * (bad / size) * (good / (size - 1))
        as: probability
        digits: 3  # at two places, drawing with replacement could pass
        mistakes:
          one-order:
            value: bad / size * good / (size - 1)
            feedback: That covers one order only. The one that is {{ story.state }} can come first or second.
          with-replacement:
            value: 2 * bad * good / size ^ 2
            feedback: That puts the first one back. The second is drawn from the {{ size - 1 }} that are left.
        hints:
          - There are two orders. The one that is {{ story.state }} can come out first, or second.
          - Use the multiplication rule for each order. The orders can't both happen, so add their chances.
          - >-
            There are {{ bad }} of one kind and {{ good }} of the other. The first draw is from {{ size }},
            and the second from {{ size - 1 }}.
        solution: |
          There are two orders. The multiplication rule gives the probability of each:

          - {{ story.state }}, then {{ story.other }}: {{ bad }}/{{ size }} × {{ good }}/{{ size - 1 }}
          - {{ story.other }}, then {{ story.state }}: {{ good }}/{{ size }} × {{ bad }}/{{ size - 1 }}

          They can't both happen, so their probabilities add, to {{ 2 * bad * good }}/{{ pairs }}, or
          {{ decimal(2 * bad * good / pairs, 4) }} to four places.

  - id: three-job-offers
    tags: [foundations, independence, complement]
    params:
      first: {from: 0.1, to: 0.3, step: 0.01}
      second: {from: 0.15, to: 0.4, step: 0.05}
      third: {from: 0.05, to: 0.25, step: 0.01}
      none: (1 - first) * (1 - second) * (1 - third)
    text: |
      A graduate has interviews at three firms. The probability of an offer is {{ first }} at the first firm,
      {{ second }} at the second and {{ third }} at the third. The three decisions are mutually independent.

      What is the probability that the graduate gets at least one offer?
    answer: 1 - none
    as: probability
    mistakes:
      double-counted:
        value: first + second + third
        feedback: Probabilities add only for events that can't happen together, and several firms may make offers.
      all-for-at-least-one:
        value: first * second * third
        feedback: That is the chance of offers from all three firms. One offer is enough.
      not-all:
        value: 1 - first * second * third
        feedback: That is the chance of at least one rejection. The complement of "at least one offer" is "no offer".
    hints:
      - “At least one offer” can happen in many ways, but “no offer” in only one.
      - Use the complement rule. The decisions are independent, so the chances of the three refusals multiply.
      - >-
        The chances of a refusal are 1 − {{ first }}, 1 − {{ second }} and 1 − {{ third }}. Take their product
        away from 1.
    solution: |
      The complement of "at least one offer" is "no offer", which takes three rejections. The decisions are
      independent, so their probabilities multiply:

      - P(no offer) = {{ 1 - first }} × {{ 1 - second }} × {{ 1 - third }} = {{ none }}
      - P(at least one offer) = 1 − {{ none }} = {{ 1 - none }}

  - id: independent-add-ons
    tags: [foundations, independence]
    population: orders
    params:
      with_drink: {from: 30%, to: 80%, step: 5%}
      with_dessert: {from: 10%, to: 45%, step: 1%}
      unrelated: [1, 0]
      gap: [-5%, -4%, -3%, -2%, 2%, 3%, 4%, 5%]
      with_both: with_drink * with_dessert + (0% if unrelated == 1 else gap)
    require:
      - whole(1000 * with_drink * with_dessert)
      # Whichever way the key falls, the same shares must be possible.
      - with_drink * with_dessert >= 7%
      - (1 - with_drink) * with_dessert >= 7%
    events:
      drink: [has a drink, has no drink]
      dessert: [has a dessert, has no dessert]
    given:
      P(drink): with_drink
      P(dessert): with_dessert
      P(drink and dessert): with_both
    text: |
      At a takeaway, {{ with_drink }} of orders include a drink, {{ with_dessert }} include a dessert, and
      {{ percent(with_both, 1) }} include both. These figures are exact. One order is picked at random.

      True or false: the events "it includes a drink" and "it includes a dessert" are independent.
    type: true-false
    answer: independent(drink, dessert)
    solution: |
      Two events are independent exactly when the probability of both is the product of their probabilities.

      - P(drink) × P(dessert) = {{ decimal(with_drink, 2) }} × {{ decimal(with_dessert, 2) }} =
        {{ decimal(with_drink * with_dessert, 3) }}
      - P(drink and dessert) = {{ decimal(with_both, 3) }}

      These {{ 'are equal, so the events are' if unrelated == 1 else 'differ, so the events are not' }} independent.

  - id: reversed-headline
    tags: [foundations, conditional]
    params:
      riders: {from: 4000, to: 9000, step: 500}
      injured: {from: 40, to: 100, step: 20}
      at_night: {from: 60%, to: 85%, step: 5%}
      night_riders: {from: 1200, to: 2400, step: 200}
      both: injured * at_night
    text: |
      A cycling association has {{ riders }} members, and {{ night_riders }} of them ride at night. Last year {{ injured }}
      members were injured, and {{ at_night }} of the injured ride at night. The association's newsletter concludes:
      "So {{ at_night }} of our members who ride at night were injured last year."

      Explain the newsletter's mistake, naming the two conditional probabilities involved. Then work out the
      percentage that it should have printed.
    type: written
    points: 3
    space: 8
    hints:
      - Each percentage is a share of some group. Name the group for the figure given, and for the claim.
      - >-
        Count the members who were injured and ride at night. Divide by the size of the group that the claim is
        about.
    solution: |
      - **1 point:** says that the {{ at_night }} is P(rides at night | injured), while the newsletter's claim is about
        P(injured | rides at night). Words or symbols will do.
      - **1 point:** explains that these are shares of different groups: the same members are counted out of the
        {{ injured }} who were injured in one, and out of the {{ night_riders }} who ride at night in the other.
      - **1 point:** finds that {{ at_night }} of {{ injured }} is {{ round(both) }} injured members who ride at night,
        so the right figure is {{ round(both) }}/{{ night_riders }}, or about {{ percent(both / night_riders, 1) }}.

  - id: guest-house-sets
    tags: [foundations, sample-space, complement]
    population: rooms
    params:
      rooms: {from: 18, to: 40}
      r1: {from: 1, to: 3}
      r2: {from: r1 + 1, to: r1 + 2}
      r3: {from: r2 + 1, to: r2 + 3}
      r4: {from: r3 + 1, to: r3 + 2}
      r5: {from: r4 + 1, to: r4 + 3}
      r6: {from: r5 + 1, to: r5 + 2}
      r7: {from: r6 + 1, to: r6 + 3}
      asked: [union, intersection]
    events:
      A: [has a sea view, has no sea view]
      B: [has a bath, has no bath]
    counts: {rows: A, columns: B, cells: [[2, 3], [2, rooms - 7]]}
    text: |
      A guest house has rooms numbered 1 to {{ rooms }}, and gives its first guest one of them at random. The event
      that the room has a sea view is $A$ = {{{ r1 }}, {{ r2 }}, {{ r4 }}, {{ r6 }}, {{ r7 }}}. The event that it has
      a bath is $B$ = {{{ r2 }}, {{ r3 }}, {{ r5 }}, {{ r6 }}}.
    parts:
      - text: Which set is $A$ {{ '∪' if asked == 'union' else '∩' }} $B$?
        choices:
          - text: '{{{ r1 }}, {{ r2 }}, {{ r3 }}, {{ r4 }}, {{ r5 }}, {{ r6 }}, {{ r7 }}}'
            correct: asked == 'union'
            feedback: That is the union, $A \cup B$. These rooms are in at least one of the two sets.
          - text: '{{{ r2 }}, {{ r6 }}}'
            correct: asked == 'intersection'
            feedback: That is the intersection, $A \cap B$. These rooms are in both sets.
          - text: '{{{ r1 }}, {{ r3 }}, {{ r4 }}, {{ r5 }}, {{ r7 }}}'
            feedback: These rooms are in exactly one set. The rooms in both belong to the union and to the intersection.
          - text: '{{{ r1 }}, {{ r4 }}, {{ r7 }}}'
            feedback: That is $A \cap B^c$, the rooms that have a sea view but no bath.
        hints:
          - >-
            Say the symbol in words first: ∪ is “or”, and ∩ is “and”. Then test each room against the two lists.
        solution: |
          The **intersection**, $A \cap B$, holds the rooms that are in both lists: {{ r2 }} and {{ r6 }}. The **union**,
          $A \cup B$, holds every room that is in at least one list, each written once: {{ r1 }}, {{ r2 }}, {{ r3 }},
          {{ r4 }}, {{ r5 }}, {{ r6 }} and {{ r7 }}.
      - text: Find $P(A^c \cap B^c)$, where $A^c$ is the complement of $A$.
        answer: P(not A and not B)
        digits: 3
        mistakes:
          overlap-removed-twice:
            value: 1 - P(A) - P(B)
            feedback: That takes rooms {{ r2 }} and {{ r6 }} away twice, since they are in both lists.
        hints:
          - Say the event in words. The room is not in the first list, and not in the second either.
          - Use the complement rule. The rooms in neither list are those outside the union.
          - Take the number of rooms in the union away from {{ rooms }}, and divide by the number of all rooms.
        solution: |
          $A^c \cap B^c$ holds the rooms that are in neither list. The union has 7 rooms, which leaves {{ rooms - 7 }}.

          {{ steps }}
