title: Counting
questions:
  - id: locker-codes
    tags: [counting, product-rule]
    params:
      letters: {from: 5, to: 20}
      front: [2, 3, 4]
      back: [2, 3, 4]
    require:
      - front + back <= 6
    text: |
      A swimming pool's locker code is {{ front }} letters followed by {{ back }} digits. The keypad has {{ letters }}
      different letters and all 10 digits, and a code may start its digits with a zero.
    parts:
      - text: How many codes are there if letters and digits may be repeated?
        answer: letters ^ front * 10 ^ back
        as: count
        mistakes:
          stages-added:
            value: letters ^ front + 10 ^ back
            feedback: That adds the two counts. Any letters can go with any digits, so multiply them.
          times-for-power:
            value: letters * front * 10 * back
            feedback: That multiplies the options by the number of places. Each place is a factor of its own.
        hints:
          - Fill the code's places one at a time, and ask how many choices each place has.
          - Use the multiplication principle. Multiply the numbers of choices for all the places.
          - >-
            There are {{ front }} places with {{ letters }} choices each, and then {{ back }} places with 10
            choices each.
        solution: |
          Each letter can be chosen in {{ letters }} ways and each digit in 10, whatever came before. Multiply the
          options for all the places.

          {{ steps }}
      - text: How many codes are there if digits may be repeated, but letters may not?
        answer: factorial(letters) / factorial(letters - front) * 10 ^ back
        as: count
        mistakes:
          order-ignored:
            value: choose(letters, front) * 10 ^ back
            feedback: That ignores the order of the letters. The same letters in another order make another code.
          no-digit-repeated:
            value: factorial(letters) / factorial(letters - front) * factorial(10) / factorial(10 - back)
            feedback: That bars repeated digits too. Each digit still has 10 options.
        hints:
          - A letter that has been used leaves one choice fewer for the next place.
          - >-
            Use the multiplication principle again. The letters are now a permutation, an ordered choice
            without repeats.
          - >-
            The {{ front }} letters have {{ letters }} choices, then {{ letters - 1 }}, and so on. Each of the
            {{ back }} digits still has 10.
        solution: |
          The first letter has {{ letters }} options, and each later letter has one fewer. Each digit still has 10.

          {{ steps }}

  - id: film-night-order
    tags: [counting, permutations]
    params:
      films: {from: 8, to: 32}
      slots: {from: 3, to: 6}
    require:
      - films ^ slots <= 10 ^ 8
    text: |
      A film club has a shortlist of {{ films }} short films. Its programme will be {{ slots }} different ones, shown
      one after another. The same films in another order make a different programme.
    parts:
      - text: How many programmes are possible?
        answer: factorial(films) / factorial(films - slots)
        as: count
        mistakes:
          order-ignored:
            value: choose(films, slots)
            feedback: That counts the sets of films. Each set can be shown in {{ factorial(slots) }} orders.
          repeats-allowed:
            value: films ^ slots
            feedback: That lets a film be shown twice. Each slot has one option fewer than the one before.
        hints:
          - Order matters, and no film is shown twice. Fill the programme one slot at a time.
          - Count permutations. There are $n! / (n - k)!$ ways to put $k$ out of $n$ things in order.
          - >-
            Here $n = {{ films }}$ and $k = {{ slots }}$, so the first slot has {{ films }} choices and the
            next has {{ films - 1 }}.
        solution: |
          There are {{ films }} options for the first slot, {{ films - 1 }} for the second, and so on down to
          {{ films - slots + 1 }} for the last.

          {{ steps }}
      - text: One film on the shortlist was made by a member. How many of the programmes include it?
        answer: slots * factorial(films - 1) / factorial(films - slots)
        as: count
        mistakes:
          slot-fixed:
            value: factorial(films - 1) / factorial(films - slots)
            feedback: That fixes the member's film in one slot. It can go in any of the {{ slots }}.
          left-out:
            value: factorial(films - 1) / factorial(films - 1 - slots)
            feedback: That counts the programmes without the member's film.
        hints:
          - Place the member's film first, and then fill the other slots.
          - >-
            Use the multiplication principle. Multiply the slots that this film could take by the permutations
            for the rest.
          - >-
            It can take any of {{ slots }} slots. The other {{ slots - 1 }} are filled, in order, from
            {{ films - 1 }} films.
        solution: |
          Choose its slot in {{ slots }} ways. Then fill the other {{ slots - 1 }} slots, in order, from the other
          {{ films - 1 }} films.

          {{ steps }}

  - id: survey-crew
    tags: [counting, combinations]
    params:
      botanists: {from: 5, to: 11}
      geologists: {from: 4, to: 9}
      plants: [2, 3]
      rocks: [2, 3]
      seats: plants + rocks
    require:
      - botanists != geologists
    text: |
      A field station has {{ botanists }} botanists and {{ geologists }} geologists, and nobody is both. It will send a
      crew of {{ seats }} of them to an island. Only who goes matters: the crew has no roles.
    parts:
      - text: How many different crews are possible?
        answer: choose(botanists + geologists, seats)
        as: count
        mistakes:
          order-counted:
            value: choose(botanists + geologists, seats) * factorial(seats)
            feedback: That counts each crew once for each of its {{ factorial(seats) }} orders.
        hints:
          - Only who goes matters, so the same people in another order are the same crew.
          - >-
            Count combinations. There are $\binom{n}{k} = \frac{n!}{k! \, (n - k)!}$ ways to choose $k$ out of
            $n$.
          - Here $n$ is everyone, {{ botanists }} + {{ geologists }}, and $k = {{ seats }}$.
        solution: |
          Order does not matter, so count the ways to choose {{ seats }} of the {{ botanists + geologists }} people.

          {{ steps }}
      - text: How many of the crews have exactly {{ plants }} botanists?
        answer: choose(botanists, plants) * choose(geologists, rocks)
        as: count
        mistakes:
          stages-added:
            value: choose(botanists, plants) + choose(geologists, rocks)
            feedback: That adds the two counts. Any choice of botanists can go with any choice of geologists.
          others-forgotten:
            value: choose(botanists, plants)
            feedback: That chooses only the botanists. The {{ rocks }} geologists must be chosen too.
        hints:
          - >-
            Choose the botanists and the geologists separately. The seats that botanists don't take go to
            geologists.
          - Count the combinations for each group, and then use the multiplication principle.
          - >-
            Choose {{ plants }} of the {{ botanists }} botanists, and {{ rocks }} of the {{ geologists }}
            geologists.
        solution: |
          Choose {{ plants }} of the botanists, and fill the other {{ rocks }} places with geologists. Multiply the two
          counts.

          {{ steps }}

  - id: bunting-flags
    tags: [counting, permutations, repeats]
    params:
      red: {from: 2, to: 6}
      white: {from: 2, to: 5}
      blue: {from: 2, to: 5}
      flags: red + white + blue
    require:
      - flags <= 13
    text: |
      A sailing club hangs {{ red }} red, {{ white }} white and {{ blue }} blue flags in one line, from the top of a mast
      to the deck. Flags of the same colour look alike.
    parts:
      - text: How many different patterns can it make with all the flags?
        answer: factorial(flags) / (factorial(red) * factorial(white) * factorial(blue))
        as: count
        mistakes:
          all-distinct:
            value: factorial(flags)
            feedback: That tells all the flags apart. Swapping flags of one colour leaves the pattern as it was.
          divided-by-counts:
            value: factorial(flags) / (red * white * blue)
            feedback: That divides by the number of each colour. Divide by the number of its orders, a factorial.
        hints:
          - Pretend at first that all the flags differ. Then allow for the swaps that change nothing.
          - >-
            Use the multinomial coefficient. Divide the orders of all the flags by the orders within each
            colour.
          - >-
            The {{ flags }} flags have {{ flags }}! orders. The colours have {{ red }}!, {{ white }}! and
            {{ blue }}!.
        solution: |
          Count the orders of {{ flags }} different flags. Then divide by the orders within each colour, which all look
          the same.

          {{ steps }}
      - text: In how many of those patterns are all the red flags next to each other?
        answer: factorial(white + blue + 1) / (factorial(white) * factorial(blue))
        as: count
        mistakes:
          block-fixed:
            value: choose(white + blue, white)
            feedback: That keeps the red flags in one place. Their block can go in {{ white + blue + 1 }} places.
          block-ordered:
            value: factorial(red) * factorial(white + blue + 1) / (factorial(white) * factorial(blue))
            feedback: That also orders the red flags within their block, but they look alike.
        hints:
          - Tie the red flags together, and treat the bundle as one flag.
          - >-
            Use the multinomial coefficient again. Divide the orders of all the items by the orders within
            each colour.
          - >-
            There are now {{ white + blue + 1 }} items: the bundle, {{ white }} white flags and {{ blue }}
            blue ones.
        solution: |
          Treat the red flags as one block. That leaves {{ white + blue + 1 }} things to arrange, of which
          {{ white }} are white and {{ blue }} are blue.

          {{ steps }}

  - id: dumpling-box
    tags: [counting, combinations, stars-and-bars]
    params:
      fillings: {from: 3, to: 8}
      box: {from: fillings + 3, to: 24}
    text: |
      A market stall sells boxes of {{ box }} dumplings, and has plenty of each of its {{ fillings }} fillings. Two
      boxes are the same if they hold the same number of each filling.
    parts:
      - text: How many different boxes are there, if fillings may be left out?
        answer: choose(box + fillings - 1, fillings - 1)
        as: count
        mistakes:
          order-counted:
            value: fillings ^ box
            feedback: That picks a filling for each dumpling in turn, so it counts one box in many orders.
          extra-bar:
            value: choose(box + fillings, fillings)
            feedback: That uses {{ fillings }} bars. It takes only {{ fillings - 1 }} to make {{ fillings }} groups.
        hints:
          - >-
            Only the number of each filling matters. Lay the dumplings in a row, with a divider between one
            filling and the next.
          - Use stars and bars. Each box is one way to choose which places in the row hold the dividers.
          - >-
            The row has {{ box }} dumplings and {{ fillings - 1 }} dividers, so choose {{ fillings - 1 }} of
            its {{ box + fillings - 1 }} places.
        solution: |
          Write a box as a row of {{ box }} stars, with {{ fillings - 1 }} bars between the fillings. Choose which of the
          {{ box + fillings - 1 }} places hold the bars.

          {{ steps }}
      - text: How many different boxes have at least one dumpling of every filling?
        answer: choose(box - 1, fillings - 1)
        as: count
        mistakes:
          empty-allowed:
            value: choose(box + fillings - 1, fillings - 1)
            feedback: That includes the boxes that leave a filling out. Put in one of each first.
          gap-too-many:
            value: choose(box, fillings - 1)
            feedback: A row of {{ box }} stars has only {{ box - 1 }} gaps between them for the bars.
        hints:
          - Put one dumpling of each filling in the box first. The rest can be anything.
          - Use stars and bars, as in part (a), for the dumplings that are still to be chosen.
          - That leaves {{ box - fillings }} dumplings, and there are still {{ fillings - 1 }} dividers.
        solution: |
          Put in one of each filling first. The other {{ box - fillings }} dumplings are free, so arrange
          {{ box - fillings }} stars and {{ fillings - 1 }} bars in {{ box - 1 }} places.

          {{ steps }}

  - id: shared-avatar
    tags: [counting, birthday, complement]
    params:
      players: {from: 4, to: 8}
      pictures: {from: 15, to: 60}
    require:
      - choose(players, 2) < pictures
    variables:
      X:
        label: the number of other players with your picture
        binomial: {n: players - 1, p: 1 / pictures}
    text: |
      An online game gives each of a team's {{ players }} players one of {{ pictures }} profile pictures. Every picture is
      equally likely, and each player's is chosen independently, so two players can get the same one.
    parts:
      - text: What is the probability that at least two of the players get the same picture?
        answer: 1 - choose(pictures, players) * factorial(players) / pictures ^ players
        as: probability
        mistakes:
          pairs-added:
            value: choose(players, 2) / pictures
            feedback: Adding the chances for all the pairs counts some outcomes more than once, as several pairs can match.
          one-player-only:
            value: 1 - (1 - 1 / pictures) ^ (players - 1)
            feedback: That is the chance that someone matches one given player. Any two players may match.
        hints:
          - A match can come about in many ways. The opposite, that all the pictures differ, is easier.
          - >-
            Use the complement rule. For the opposite, multiply each player's chance of missing the pictures
            already given out.
          - >-
            The second player has {{ pictures - 1 }} of the {{ pictures }} pictures left, and the third has
            {{ pictures - 2 }}. Go on for all {{ players }} players.
        solution: |
          There are ${{ pictures }}^{{ players }}$ equally likely ways to give out the pictures. For all to differ, choose
          {{ players }} pictures and then their order. A match is the complement of that.

          {{ steps }}
      - text: You are one of the players. What is the probability that at least one other player gets your picture?
        answer: P(X >= 1)

  - id: evening-classes
    tags: [counting, inclusion-exclusion]
    params:
      every: {from: 2, to: 7}
      yoga_chess: {from: every + 3, to: every + 10}
      yoga_choir: {from: every + 3, to: every + 12}
      chess_choir: {from: every + 2, to: every + 8}
      yoga: {from: 38, to: 60}
      chess: {from: 28, to: 40}
      choir: {from: 32, to: 50}
      members: {from: 150, to: 200, step: 5}
      singles: yoga + chess + choir
      pairs: yoga_chess + yoga_choir + chess_choir
    text: |
      A community centre has {{ members }} members and three clubs. There are {{ yoga }} members in yoga, {{ chess }} in
      chess and {{ choir }} in the choir. Of these, {{ yoga_chess }} are in both yoga and chess, {{ yoga_choir }} in both
      yoga and the choir, and {{ chess_choir }} in both chess and the choir. Each club's count, and each pair's, includes
      the {{ every }} members who are in all three.
    parts:
      - id: joined
        text: How many members are in at least one club?
        answer: yoga + chess + choir - yoga_chess - yoga_choir - chess_choir + every
        as: count
        mistakes:
          overlaps-ignored:
            value: singles
            feedback: That counts a member once for each of their clubs. Subtract the overlaps.
          triple-forgotten:
            value: singles - pairs
            feedback: Those in all three clubs were added three times and subtracted three times. Add them back.
          triple-subtracted:
            value: singles - pairs - every
            feedback: Subtracting the pairs has already removed those in all three clubs. Add them back.
        hints:
          - Adding up the three clubs counts some members twice, and some three times.
          - >-
            Use inclusion and exclusion. Add the clubs, take away each pair's overlap, and add back those in
            all three.
          - >-
            The clubs have {{ yoga }}, {{ chess }} and {{ choir }}. The overlaps are {{ yoga_chess }},
            {{ yoga_choir }} and {{ chess_choir }}, and {{ every }} are in all three.
        solution: |
          By inclusion and exclusion, add the three clubs, subtract the three pairs, and add back those in all three.

          {{ steps }}
      - text: A member is picked at random. What is the probability that they are in none of the clubs?
        answer: (members - joined) / members
        as: probability
        hints:
          - Every member is either in at least one club or in none.
          - Count the complement. Then, as all members are equally likely, divide by the number of members.
          - Take your answer to part (a) away from {{ members }}, and divide what is left by {{ members }}.
        solution: |
          Everyone not counted in (a) is in no club, and each of the {{ members }} members is equally likely.

          {{ steps }}

  - id: unlabelled-bulbs-urn
    tags: [counting, urns, combinations]
    params:
      red: {from: 4, to: 9}
      yellow: {from: 4, to: 8}
      white: {from: 2, to: 5}
      planted: [4, 5]
      k: [2, 3]
    variables:
      X:
        label: the bulbs planted
        urn: {holds: {red: red, yellow: yellow, white: white}, draws: planted}
    text: |
      A sack holds the bulbs of {{ red }} red, {{ yellow }} yellow and {{ white }} white tulips, which all look alike. A
      gardener takes {{ planted }} of them at random, without replacement, and plants them in a pot.
    parts:
      - text: What is the probability that exactly {{ k }} of them are red?
        answer: P(X.red == k)
      - text: What is the probability that at least one is white?
        answer: P(X.white >= 1)
      - text: What is the probability that exactly 2 are red and exactly 1 is white?
        answer: P(X.red == 2 and X.white == 1)

  - id: short-pack-hand
    tags: [counting, cards, combinations]
    params:
      ranks: {from: 7, to: 13}
      hand: {from: 5, to: 10}
      k: {from: 2, to: 4}
    require:
      - P(X.pictures == k) >= 0.02
    variables:
      X:
        label: the cards in your hand
        urn: {holds: {aces: 4, pictures: 12, others: 4 * ranks - 16}, draws: hand}
    text: |
      A card game uses a pack of {{ 4 * ranks }} cards: 4 aces, 12 picture cards and {{ 4 * ranks - 16 }} number cards.
      The pack is shuffled well, and you are dealt {{ hand }} cards.
    parts:
      - text: What is the probability that you hold exactly {{ k }} picture cards?
        answer: P(X.pictures == k)
      - text: Given that you hold at least one ace, what is the probability that you hold at least two?
        answer: P(X.aces >= 2 | X.aces >= 1)

  - id: village-lottery
    tags: [counting, lotteries, combinations]
    params:
      balls: {from: 15, to: 45}
      picks: [4, 5, 6]
      prize: [2, 3]
    require:
      - P(X.yours >= prize) >= 0.02
    variables:
      X:
        label: the balls drawn
        urn: {holds: {yours: picks, other: balls - picks}, draws: picks}
    text: |
      A ticket in a village lottery shows {{ picks }} different numbers from 1 to {{ balls }}. On Saturday, {{ picks }}
      different numbers are drawn at random from the same range. Order matters neither on the ticket nor in the draw.
    parts:
      - text: How many different tickets are possible?
        answer: choose(balls, picks)
        as: count
        mistakes:
          order-counted:
            value: choose(balls, picks) * factorial(picks)
            feedback: That counts each ticket once for each of its {{ factorial(picks) }} orders.
          repeats-allowed:
            value: balls ^ picks
            feedback: That counts ordered lists, and lets a number repeat. A ticket is a set of different numbers.
        hints:
          - The same numbers in another order make the same ticket.
          - >-
            Count combinations. There are $\binom{n}{k} = \frac{n!}{k! \, (n - k)!}$ ways to choose $k$ out of
            $n$.
          - Here $n = {{ balls }}$ and $k = {{ picks }}$.
        solution: |
          A ticket is a set of {{ picks }} of the {{ balls }} numbers, in no order.

          {{ steps }}
      - text: >-
          A ticket wins a prize if at least {{ prize }} of its numbers are drawn. What is the probability that your one
          ticket wins a prize?
        answer: P(X.yours >= prize)
