# Written without sight of how choices are generated. guessing.py scores these, but trains nothing on them.
title: Probability and Statistics, second term
questions:

  # ---------- Events ----------

  - id: ferry-sailing
    tags: [events, warm-up]
    params:
      cancel: {from: 3%, to: 14%, step: 1%}
      delay: {from: 15%, to: 34%, step: 1%}
    text: |
      In winter the island ferry is cancelled on {{ cancel }} of days, and sails late on another {{ delay }} of days.
      What is the probability that it sails on time on a given winter day?
    answer: 1 - cancel - delay
    as: probability

  - id: hostel-extras
    tags: [events, unions]
    population: guests
    params:
      t: {from: 35%, to: 55%, step: 1%}
      l: {from: 25%, to: 45%, step: 1%}
      both: {from: 8%, to: 22%, step: 1%}
    events: {towel: rents a towel, locker: rents a locker}
    given: {P(towel): t, P(locker): l, P(towel and locker): both}
    text: |
      At a hostel, {{ t }} of guests rent a towel, {{ l }} rent a locker, and {{ both }} rent both. Pick a guest at random.
    parts:
      - {text: Find the probability that the guest rents at least one of the two., answer: P(towel or locker)}
      - {text: Find the probability that the guest rents a towel but no locker., answer: P(towel and not locker)}

  - id: rental-inspection
    tags: [events, unions]
    population: flats
    params:
      d: {from: 0.22, to: 0.4, step: 0.01}
      w: {from: 0.15, to: 0.3, step: 0.01}
      clean: {from: 0.5, to: 0.7, step: 0.01}
    require: [d + w + clean - 1 >= 0.03, 'd + w + clean - 1 <= min(d, w) - 0.03']
    events: {damp: has damp, wiring: has faulty wiring}
    given: {P(damp): d, P(wiring): w, P(not damp and not wiring): clean}
    text: |
      A housing inspector finds damp in a flat with probability {{ d }}, and faulty wiring with probability {{ w }}.
      She finds neither with probability {{ clean }}.
    parts:
      - {text: 'How likely is she to find both?', answer: P(damp and wiring)}
      - {text: 'She has found damp. How likely is the wiring to be faulty too?', answer: P(wiring | damp)}

  - id: audition-rounds
    tags: [events, warm-up]
    params:
      a: {from: 20%, to: 48%, step: 2%}
      b: {from: 15%, to: 45%, step: 5%}
    text: |
      A youth orchestra calls back {{ a }} of its applicants, and gives a seat to {{ b }} of those called back. Nobody else
      gets a seat. What is the probability that an applicant gets one?
    answer: a * b
    as: probability

  - id: podcast-finish
    tags: [events, warm-up]
    population: listeners
    params:
      s: {from: 30%, to: 65%, step: 1%}
      j: {from: 11%, to: 27%, step: 1%}
    events: {subscriber: subscribes, finishes: hears the whole episode}
    given: {P(subscriber): s, P(subscriber and finishes): j}
    text: |
      Of those who start a podcast episode, {{ s }} are subscribers, and {{ j }} are subscribers who hear it to the end.
      What is the probability that a subscriber who starts the episode hears it to the end?
    answer: P(finishes | subscriber)

  - id: well-nitrate
    tags: [events, bayes]
    population: wells
    params:
      prev: {from: 3%, to: 14%, step: 1%}
      sens: {from: 84%, to: 97%, step: 1%}
      spec: {from: 85%, to: 96%, step: 1%}
    events:
      high: [has too much nitrate, is safe]
      pink: [turns the strip pink, leaves the strip white]
    given: {P(high): prev, P(pink | high): sens, P(not pink | not high): spec}
    text: |
      In a farming county, {{ prev }} of private wells have too much nitrate. A test strip turns pink for {{ sens }} of those
      wells, and stays white for {{ spec }} of the safe ones.
    parts:
      - {text: 'What is the probability that the strip turns pink at a random well?', answer: P(pink)}
      - {text: 'A strip turns pink. What is the probability that the well has too much nitrate?', answer: P(high | pink)}
      - {text: 'A strip stays white. What is the probability that the well has too much nitrate anyway?', answer: P(high | not pink)}

  - id: bought-reviews
    tags: [events, bayes]
    population: reviews
    params:
      f: {from: 6%, to: 22%, step: 1%}
      a: {from: 55%, to: 85%, step: 5%}
      b: {from: 7%, to: 19%, step: 1%}
    events:
      fake: [is paid for, is genuine]
      fresh: [comes from a new account, comes from an older account]
    given: {P(fake): f, P(fresh | fake): a, P(fresh | not fake): b}
    text: |
      A booking site believes that {{ f }} of its reviews are paid for. New accounts post {{ a }} of the paid reviews and
      {{ b }} of the genuine ones. How likely is it that a review from a new account was paid for?
    answer: P(fake | fresh)

  - id: three-bookbinders
    tags: [events, bayes, total]
    population: theses
    params:
      s1: {from: 35%, to: 55%, step: 5%}
      s2: {from: 20%, to: 35%, step: 5%}
      r1: {from: 2%, to: 5%, step: 1%}
      r2: {from: 6%, to: 10%, step: 1%}
      r3: {from: 11%, to: 19%, step: 1%}
    events:
      shop: {campus: bound on campus, town: bound in town, online: bound by an online firm}
      loose: has loose pages
    given: {P(campus): s1, P(town): s2, P(loose | campus): r1, P(loose | town): r2, P(loose | online): r3}
    text: |
      Of the theses in our library, {{ s1 }} were bound on campus, {{ s2 }} in town, and the rest by an online firm. Pages have
      come loose in {{ r1 }}, {{ r2 }} and {{ r3 }} of these, respectively.
    parts:
      - {text: Find the probability that a random thesis has loose pages., answer: P(loose)}
      - {text: A thesis has loose pages. Find the probability that the online firm bound it., answer: P(online | loose)}

  - id: summit-day
    tags: [events, total]
    params:
      c: {from: 25%, to: 70%, step: 5%}
      a: {from: 72%, to: 94%, step: 2%}
      b: {from: 12%, to: 38%, step: 2%}
    events:
      calm: [the day is calm, the day is windy]
      top: the party reaches the summit
    given: {P(calm): c, P(top | calm): a, P(top | not calm): b}
    text: |
      A guided party reaches the summit on {{ a }} of calm days and on {{ b }} of windy days. Tomorrow will be calm with
      probability {{ c }}, and otherwise windy. How likely is tomorrow's party to reach the summit?
    answer: P(top)

  - id: sensitive-survey
    tags: [events, total]
    params:
      q: {from: 60%, to: 80%, step: 5%}
      said: {from: 43%, to: 58%, step: 1%}
    text: |
      In a survey on fare dodging, each passenger secretly spins a wheel. With probability {{ q }} it says "answer truthfully",
      and otherwise it says "answer yes". Overall, {{ said }} answer yes. Estimate the proportion who have dodged a fare.
    answer: (said - (1 - q)) / q
    as: probability
    mistakes:
      not-rescaled: {value: said - (1 - q), feedback: Only some of the passengers were told to answer truthfully.}

  - id: night-school-table
    tags: [events, tables]
    params:
      a: {from: 42, to: 88}
      b: {from: 11, to: 34}
      c: {from: 25, to: 60}
      d: {from: 28, to: 70}
    events:
      room: [in the classroom, online]
      done: [completed, dropped out]
    counts: {rows: room, columns: done, cells: [[a, b], [c, d]]}
    text: |
      A night school recorded how its Portuguese learners attended, and whether they completed the course.

      {{ table }}

      One learner is chosen at random.
    parts:
      - {text: Find the probability that the learner attended online and completed the course., answer: P(not room and done)}
      - {text: The learner dropped out. Find the probability that they attended online., answer: P(not room | not done)}
      - {text: Find the probability that the learner was in the classroom or completed the course (or both)., answer: P(room or done)}

  - id: shelter-table
    tags: [events, tables]
    params:
      a: {from: 30, to: 75}
      b: {from: 12, to: 40}
      c: {from: 20, to: 55}
      d: {from: 25, to: 60}
      e: {from: 9, to: 24}
      f: {from: 10, to: 28}
    events:
      kind: {dog: dog, cat: cat, rabbit: rabbit}
      homed: [adopted within a month, waited longer]
    counts: {rows: kind, columns: homed, cells: [[a, b], [c, d], [e, f]]}
    text: |
      Here are last year's arrivals at an animal shelter.

      {{ table }}
    parts:
      - {text: 'What percentage of the cats were adopted within a month?', answer: P(homed | cat), as: percent}
      - {text: 'An animal waited longer than a month. What is the probability that it was not a dog?', answer: P(not dog | not homed)}

  - id: allotment-counts
    tags: [events, unions]
    params:
      total: {from: 120, to: 180, step: 5}
      beans: {from: 50, to: 75}
      leeks: {from: 32, to: 49}
      both: {from: 11, to: 27}
    text: |
      Of {{ total }} allotment holders, {{ beans }} grow beans, {{ leeks }} grow leeks, and {{ both }} grow both.
    parts:
      - {text: 'How many grow neither?', answer: total - beans - leeks + both, as: count}
      - {text: Find the probability that a random holder grows exactly one of the two., answer: (beans + leeks - 2 * both) / total, as: probability}

  - id: two-alarm-clocks
    tags: [events, independence]
    params:
      a: {from: 0.7, to: 0.92, step: 0.01}
      b: {from: 0.5, to: 0.8, step: 0.05}
    events: {phone: the phone is heard, radio: the radio is heard}
    given: {P(phone): a, P(radio): b}
    assume: independence
    text: |
      Before an early flight, Imre sets two alarms. He hears his phone with probability {{ a }} and, independently, his radio
      with probability {{ b }}.
    parts:
      - {text: 'How likely is he to hear at least one?', answer: P(phone or radio)}
      - {text: 'How likely is he to hear exactly one?', answer: P((phone and not radio) or (radio and not phone))}

  - id: fountain-pumps
    tags: [events, independence]
    params:
      v: {from: 0.85, to: 0.97, step: 0.01}
      a: {from: 0.6, to: 0.85, step: 0.05}
      b: {from: 0.55, to: 0.8, step: 0.05}
    events: {timer: the timer works, main: the main pump works, spare: the spare pump works}
    given: {P(timer): v, P(main): a, P(spare): b}
    assume: independence
    text: |
      A fountain runs if its timer works and at least one of its two pumps does. After the winter, the timer works with
      probability {{ v }}, the main pump with probability {{ a }} and the spare with probability {{ b }}, all independently.
      Find the probability that the fountain runs.
    answer: P(timer and (main or spare))

  - id: aurora-nights
    tags: [events, independence]
    params:
      p: {from: 12%, to: 32%, step: 1%}
      n: {from: 3, to: 7}
      goal: [90%, 95%, 99%]
    text: |
      At a lodge in Lapland the aurora is visible on {{ p }} of nights. Treat nights as independent.
    parts:
      - text: You stay {{ n }} nights. How likely are you to see it at least once?
        answer: 1 - (1 - p) ^ n
        as: probability
        mistakes:
          never: {value: (1 - p) ^ n, feedback: That is the chance of never seeing it.}
      - text: What is the fewest nights that give at least a {{ goal }} chance of seeing it?
        answer: ceil(log(1 - goal, 10) / log(1 - p, 10))
        as: count

  - id: independent-missing-piece
    tags: [events, independence]
    params:
      a: {from: 0.15, to: 0.5, step: 0.05}
      u: {from: 0.58, to: 0.88, step: 0.02}
    text: Events A and B are independent, with $P(A) = {{ a }}$ and $P(A \cup B) = {{ u }}$. Find $P(B)$.
    answer: (u - a) / (1 - a)
    as: probability
    mistakes:
      disjoint: {value: u - a, feedback: Independent events are not mutually exclusive.}

  - id: battery-drawer
    tags: [events, urns]
    params:
      g: {from: 7, to: 16}
      f: {from: 3, to: 8}
    variables:
      X: {urn: {holds: {good: g, flat: f}, draws: 3}}
    text: A drawer holds {{ g }} good batteries and {{ f }} flat ones. You take 3 at random for a torch.
    parts:
      - {text: Find the probability that all of them are good., answer: P(X.good == 3)}
      - {text: Find the probability that exactly one is flat., answer: P(X.flat == 1)}

  - id: tea-caddy
    tags: [events, urns]
    params:
      m: {from: 4, to: 11}
      c: {from: 3, to: 9}
      r: {from: 2, to: 8}
    variables:
      X: {urn: {holds: {mint: m, chai: c, rooibos: r}, draws: 2}}
    text: |
      A caddy holds {{ m }} mint, {{ c }} chai and {{ r }} rooibos tea bags. Two friends each take a bag without looking.
      How likely are they to get the same flavour?
    answer: P(X.mint == 2 or X.chai == 2 or X.rooibos == 2)

  - id: moved-counter
    tags: [events, urns, bayes]
    params:
      r1: {from: 3, to: 9}
      w1: {from: 2, to: 8}
      r2: {from: 2, to: 7}
      w2: {from: 3, to: 9}
    events:
      moved: [the moved counter is red, the moved counter is white]
      drawn: [the drawn counter is red, the drawn counter is white]
    given:
      P(moved): r1 / (r1 + w1)
      P(drawn | moved): (r2 + 1) / (r2 + w2 + 1)
      P(drawn | not moved): r2 / (r2 + w2 + 1)
    text: |
      A cup holds {{ r1 }} red and {{ w1 }} white counters. A bowl holds {{ r2 }} red and {{ w2 }} white. One random counter is
      moved, unseen, from the cup to the bowl. Then a counter is drawn from the bowl.
    parts:
      - {text: Find the probability that the drawn counter is red., answer: P(drawn)}
      - {text: It is red. Find the probability that the moved counter was red., answer: P(moved | drawn)}

  - id: regatta-odds
    tags: [events, odds, warm-up]
    params:
      a: {from: 5, to: 19}
      b: {from: 2, to: 7}
    require: [a > b]
    text: A coach puts the odds against her crew winning the regatta at {{ a }} to {{ b }}. What probability of winning is that?
    answer: b / (a + b)
    as: probability

  - id: attic-violin
    tags: [events, odds, bayes]
    params:
      prior: {from: 5%, to: 30%, step: 1%}
      a: {from: 60%, to: 90%, step: 5%}
      b: {from: 6%, to: 24%, step: 2%}
    events:
      old: [is an original, is a copy]
      graft: has a grafted neck
    given: {P(old): prior, P(graft | old): a, P(graft | not old): b}
    text: |
      From its label, a dealer gives a violin a {{ prior }} chance of being an original, not a copy. Then she sees that its neck
      has been grafted, as on {{ a }} of originals and {{ b }} of copies.
    parts:
      - {text: 'What is the Bayes factor of the graft in favour of an original?', answer: bayes_factor(old | graft)}
      - {text: 'What are the odds now that it is an original?', answer: odds(old | graft)}

  - id: weld-two-scans
    tags: [events, bayes, independence]
    population: welds
    params:
      prior: {from: 3%, to: 12%, step: 1%}
      h1: {from: 80%, to: 95%, step: 5%}
      f1: {from: 6%, to: 15%, step: 1%}
      h2: {from: 70%, to: 90%, step: 5%}
      f2: {from: 3%, to: 9%, step: 1%}
    events: {crack: is cracked, sound: is flagged by ultrasound, xray: is flagged by X-ray}
    given: {P(crack): prior, P(sound | crack): h1, P(sound | not crack): f1, P(xray | crack): h2, P(xray | not crack): f2}
    assume: independence
    text: |
      On a pipeline, {{ prior }} of welds are cracked. Ultrasound flags {{ h1 }} of cracked welds and {{ f1 }} of the others.
      An X-ray flags {{ h2 }} of cracked welds and {{ f2 }} of the others. Given a weld's state, the scans are independent.
    parts:
      - {text: 'Both scans flag a weld. How likely is it to be cracked?', answer: P(crack | sound and xray)}
      - {text: 'Only the ultrasound flags another weld. How likely is that one to be cracked?', answer: P(crack | sound and not xray)}

  - id: warbler-call
    tags: [events, bayes]
    params:
      rare: {from: 8%, to: 28%, step: 1%}
      right: {from: 72%, to: 93%, step: 1%}
    events:
      marsh: [is a marsh warbler, is a reed warbler]
      says: [the app says marsh, the app says reed]
    given: {P(marsh): rare, P(says | marsh): right, P(not says | not marsh): right}
    text: |
      Around a lake, {{ rare }} of singing warblers are marsh warblers, and the rest are reed warblers. A phone app names either
      species correctly {{ right }} of the time, and otherwise names the other. It says "marsh warbler". How likely is it to be right?
    answer: P(marsh | says)

  - id: museum-members
    tags: [events, bayes]
    population: visitors
    params:
      m: {from: 12%, to: 30%, step: 1%}
      cafe_all: {from: 32%, to: 48%, step: 1%}
      cafe_m: {from: 55%, to: 80%, step: 5%}
    events: {member: is a member, cafe: uses the cafe}
    given: {P(member): m, P(cafe): cafe_all, P(cafe | member): cafe_m}
    text: |
      Members make up {{ m }} of a museum's visitors. The cafe is used by {{ cafe_all }} of all visitors, and by {{ cafe_m }} of members.
    parts:
      - {text: 'What is the probability that a visitor who uses the cafe is a member?', answer: P(member | cafe)}
      - {text: 'What is the probability that a non-member uses the cafe?', answer: P(cafe | not member)}

  - id: gate-alarms
    tags: [events, total]
    population: shoppers
    params:
      n: [2000, 4000, 6000, 8000, 10000]
      t: {from: 1%, to: 5%, step: 1%}
      hit: {from: 75%, to: 95%, step: 5%}
      slip: {from: 1%, to: 4%, step: 1%}
    events: {tag: carries a live tag, beep: sets off the gate}
    given: {P(tag): t, P(beep | tag): hit, P(beep | not tag): slip}
    text: |
      At a clothes shop, {{ t }} of shoppers leave with a security tag still live. The gate beeps for {{ hit }} of them, and for
      {{ slip }} of everyone else. How many beeps should the shop expect from {{ n }} shoppers?
    answer: n * P(beep)
    as: number

  - id: lost-drone
    tags: [events, bayes]
    params:
      w: {from: 40%, to: 65%, step: 5%}
      f: {from: 15%, to: 30%, step: 1%}
      find: {from: 50%, to: 85%, step: 5%}
    events:
      place: {wood: in the wood, field: in the field, quarry: in the quarry}
      found: [the search finds it, the search fails]
    given: {P(wood): w, P(field): f, P(found | wood): find, P(found | field): 0, P(found | quarry): 0}
    text: |
      A survey drone came down in the wood with probability {{ w }}, in the field with probability {{ f }}, and otherwise in the
      quarry. If it is in the wood, a search there finds it with probability {{ find }}. The wood is searched without success.
    parts:
      - {text: 'How likely is it now to be in the wood?', answer: P(wood | not found)}
      - {text: 'How likely is it now to be in the quarry?', answer: P(quarry | not found)}

  # ---------- Random variables ----------

  - id: kayak-hire
    tags: [variables, discrete]
    params:
      a: {from: 0.2, to: 0.4, step: 0.01}
      b: {from: 0.25, to: 0.4, step: 0.05}
      c: {from: 0.05, to: 0.15, step: 0.01}
    variables:
      X: {label: the hours of hire, table: {1: a, 2: b, 3: c, 4: rest}}
    text: |
      A kayak is hired for $X$ hours, with this distribution.

      {{ table(X) }}
    parts:
      - {text: Find the mean of X., answer: E(X)}
      - {text: Find the variance of X., answer: Var(X)}

  - id: tombola-profit
    tags: [variables, expectation]
    params:
      n: {from: 200, to: 500, step: 50}
      price: {from: 3, to: 6}
      big: {from: 100, to: 250, step: 25}
      k: {from: 4, to: 10}
      small: {from: 10, to: 25, step: 5}
    text: |
      A choir sells {{ n }} raffle tickets at {{ price }} euros each. One wins {{ big }} euros, and {{ k }} others win {{ small }}
      euros each. What is the expected loss, in euros, of someone who buys one ticket?
    answer: price - (big + k * small) / n
    as: number

  - id: plumber-bill
    tags: [variables, expectation, warm-up]
    params:
      mu: {from: 1.5, to: 3.5, step: 0.1}
      s: {from: 0.4, to: 0.9, step: 0.1}
      fee: {from: 30, to: 70, step: 5}
      rate: {from: 38, to: 64, step: 2}
    variables:
      T: {label: the hours worked, moments: {mean: mu, sd: s}}
      B: {label: the bill, is: fee + rate * T}
    text: |
      A plumber charges {{ fee }} pounds to call, plus {{ rate }} pounds an hour. Her jobs have a mean length of {{ mu }} hours,
      with standard deviation {{ s }}.
    parts:
      - {text: Find the mean bill in pounds., answer: E(B)}
      - {text: Find the standard deviation of the bill in pounds., answer: SD(B)}

  - id: apple-grafts
    tags: [variables, binomial]
    params:
      n: {from: 9, to: 15}
      p: {from: 0.6, to: 0.85, step: 0.01}
      miss: {from: 2, to: 4}
      k: n - miss
    variables:
      X: {label: the number of grafts that take, binomial: {n: n, p: p}}
    text: An orchardist makes {{ n }} grafts. Each takes with probability {{ p }}, independently.
    parts:
      - {text: 'Find the probability that exactly {{ k }} take.', answer: P(X == k)}
      - {text: 'Find the probability that more than {{ k }} take.', answer: P(X > k)}

  - id: postal-ballots
    tags: [variables, binomial, warm-up]
    params:
      n: {from: 150, to: 600, step: 10}
      p: {from: 12%, to: 38%, step: 1%}
    variables:
      X: {label: the number who vote by post, binomial: {n: n, p: p}}
    text: Each of {{ n }} voters votes by post with probability {{ p }}, independently. Find the standard deviation of the number who do.
    answer: SD(X)

  - id: lifeboat-launches
    tags: [variables, poisson]
    params:
      m: {from: 1.2, to: 3.2, step: 0.1}
      k: {from: 1, to: 4}
      w: {from: 2, to: 3}
      j: {from: 3, to: 6}
    variables:
      X: {label: the launches in a week, poisson: {mean: m}}
      Y: {label: the launches in the longer period, poisson: {mean: m * w}}
    text: A lifeboat's launches follow a Poisson process, averaging {{ m }} a week.
    parts:
      - {text: 'Find the probability that the number of launches next week is exactly {{ k }}.', answer: P(X == k)}
      - {text: 'Find the probability of at most {{ j }} launches in {{ w }} weeks.', answer: P(Y <= j)}

  - id: claw-machine
    tags: [variables, geometric]
    params:
      p: {from: 8%, to: 26%, step: 1%}
      k: {from: 3, to: 6}
      m: {from: 7, to: 11}
    variables:
      X: {label: the number of tries, geometric: {p: p, counting: trials}}
    text: A claw machine gives a prize on {{ p }} of tries, independently. Noor plays until she wins.
    parts:
      - {text: 'How likely is she to win first on try number {{ k }}?', answer: P(X == k)}
      - {text: 'How likely is she to need more than {{ m }} tries?', answer: P(X > m)}

  - id: street-interviews
    tags: [variables, negative-binomial]
    params:
      p: {from: 25%, to: 50%, step: 1%}
      r: {from: 3, to: 5}
      n: {from: 8, to: 13}
    variables:
      X: {label: the number of people asked, negative_binomial: {successes: r, p: p, counting: trials}}
    text: |
      A radio reporter needs {{ r }} street interviews. Each person asked agrees with probability {{ p }}, independently.
      Find the probability that she has to ask exactly {{ n }} people.
    answer: P(X == n)

  - id: cheese-wheels
    tags: [variables, normal]
    params:
      mu: {from: 2200, to: 2600, step: 50}
      s: {from: 60, to: 110, step: 5}
      below: {from: 30, to: 130, step: 10}
      above: {from: 40, to: 160, step: 10}
      lo: mu - below
      hi: mu + above
      top: [2%, 5%, 10%, 15%, 20%]
    variables:
      W: {label: the weight of a wheel, normal: {mean: mu, sd: s}}
    text: A dairy's cheeses have normally distributed weights, with mean {{ mu }} g and standard deviation {{ s }} g.
    parts:
      - {text: 'Find the probability that a cheese weighs under {{ lo }} g.', answer: P(W < lo)}
      - {text: 'Find the probability that it weighs between {{ lo }} g and {{ hi }} g.', answer: P(lo < W < hi)}
      - {text: 'What weight in grams is exceeded by only {{ top }} of cheeses?', answer: 'quantile(W, 1 - top)', digits: 0}

  - id: tight-connection
    tags: [variables, normal]
    params:
      m1: {from: 32, to: 45}
      s1: {from: 4, to: 8}
      m2: {from: 9, to: 16}
      s2: {from: 2, to: 4}
      slack: {from: 3, to: 11}
      limit: m1 + m2 + slack
    variables:
      X: {label: the coach ride, normal: {mean: m1, sd: s1}}
      Y: {label: the walk, normal: {mean: m2, sd: s2}}
    text: |
      A coach ride takes a normal time with mean {{ m1 }} minutes and standard deviation {{ s1 }}. The walk to the pier after it is
      independent and normal, with mean {{ m2 }} and standard deviation {{ s2 }}. The boat leaves {{ limit }} minutes after the
      coach sets off. How likely is a passenger to miss it?
    answer: P(X + Y > limit)

  - id: hide-wait
    tags: [variables, exponential]
    params:
      m: {from: 18, to: 45}
      t: {from: 8, to: 25}
      s: {from: 10, to: 30, step: 5}
      u: {from: 45, to: 70, step: 5}
    variables:
      T: {label: the wait, exponential: {mean: m}}
    text: The wait for a kingfisher at a bird hide is exponential, with mean {{ m }} minutes.
    parts:
      - {text: 'How likely is one to appear within {{ t }} minutes?', answer: P(T < t)}
      - {text: 'None has appeared after {{ s }} minutes. How likely is the whole wait to exceed {{ u }} minutes?', answer: P(T > u | T > s)}

  - id: kiln-cooling
    tags: [variables, uniform, warm-up]
    params:
      a: {from: 8, to: 13}
      b: {from: 21, to: 30}
      t: {from: 15, to: 19}
    variables:
      T: {label: the cooling time, uniform: {from: a, to: b}}
    text: A kiln's cooling time is uniform between {{ a }} and {{ b }} hours. Find the probability that it takes more than {{ t }} hours.
    answer: P(T > t)

  - id: rain-barrel
    tags: [variables, density]
    params:
      b: {from: 6, to: 15}
      t: {from: 1.5, to: 5, step: 0.5}
    variables:
      X: {label: the water used, density: {from: 0, to: b, formula: 2 * (b - x) / b ^ 2}}
    text: |
      The water $X$ that a nursery uses in a day, in cubic metres, has density $f(x) = 2({{ b }} - x)/{{ b ^ 2 }}$ for
      $0 \le x \le {{ b }}$. Find the probability that it uses more than {{ t }} cubic metres.
    answer: P(X > t)

  - id: coffee-and-cake
    tags: [variables, joint]
    params:
      a: {from: 0.1, to: 0.2, step: 0.01}
      b: {from: 0.2, to: 0.3, step: 0.01}
      c: {from: 0.03, to: 0.09, step: 0.01}
      d: {from: 0.02, to: 0.07, step: 0.01}
      e: {from: 0.12, to: 0.22, step: 0.01}
      f: 1 - a - b - c - d - e
    joint: {rows: {X: [0, 1]}, columns: {Y: [0, 1, 2]}, cells: [[a, b, c], [d, e, f]]}
    text: |
      An order at a station kiosk includes $X$ pastries and $Y$ coffees.

      {{ table(X, Y) }}
    parts:
      - {text: Find the expected number of coffees in an order that includes a pastry., answer: E(Y | X == 1)}
      - {text: Find the covariance of X and Y., answer: 'Cov(X, Y)'}

  - id: checked-bags
    tags: [variables, clt]
    params:
      mu: {from: 16, to: 21, step: 0.5}
      s: {from: 4, to: 6.5, step: 0.5}
      n: {from: 36, to: 80, step: 2}
      gap: {from: 0.3, to: 1.2, step: 0.1}
      limit: mu + gap
    variables:
      X: {label: the weight of a bag, moments: {mean: mu, sd: s}}
      M: {label: the mean weight, mean: {of: X, n: n}, approximate: normal}
    text: |
      Checked bags weigh {{ mu }} kg on average, with standard deviation {{ s }} kg. Use the central limit theorem to find the
      probability that {{ n }} independent bags average more than {{ limit }} kg.
    answer: P(M > limit)

  - id: graduation-gowns
    tags: [variables, clt]
    params:
      n: {from: 120, to: 300, step: 20}
      p: {from: 55%, to: 75%, step: 5%}
      extra: {from: 3, to: 12}
      stock: n * p + extra
    variables:
      X: {label: the number who hire a gown, binomial: {n: n, p: p}, approximate: normal, continuity: true}
    text: |
      Each of {{ n }} graduates wants to hire a gown with probability {{ p }}, independently. There are {{ stock }} gowns.
      Use the normal approximation, with a continuity correction, to find the probability that there are enough.
    answer: P(X <= stock)

  - id: which-salt-marsh
    tags: [variables, poisson, bayes]
    params:
      share: {from: 20%, to: 50%, step: 5%}
      hi: {from: 4, to: 6, step: 0.5}
      lo: {from: 1.5, to: 2.6, step: 0.1}
      k: {from: 3, to: 5}
    events: {restored: is restored}
    given: {P(restored): share}
    variables:
      X: {label: the number of snails, poisson: {mean: hi if restored else lo}}
    text: |
      On a salt marsh, {{ share }} of survey plots have been restored. The number of snails in a sample is Poisson, with mean
      {{ hi }} on a restored plot and {{ lo }} on any other. An unlabelled sample from a random plot holds {{ k }} snails.
      How likely is it to be from a restored plot?
    answer: P(restored | X == k)

  - id: two-funds
    tags: [variables, covariance]
    params:
      w: {from: 20%, to: 45%, step: 5%}
      s1: {from: 14, to: 24}
      s2: {from: 5, to: 11}
      r: {from: 0.15, to: 0.6, step: 0.05}
    text: |
      A charity puts {{ w }} of its reserves in shares and the rest in bonds. Their yearly returns have standard deviations of
      {{ s1 }} and {{ s2 }} points, and correlation {{ r }}. Find the standard deviation of the overall return, in points.
    answer: sqrt((w * s1) ^ 2 + ((1 - w) * s2) ^ 2 + 2 * w * (1 - w) * r * s1 * s2)
    as: number
    mistakes:
      no-covariance: {value: sqrt((w * s1) ^ 2 + ((1 - w) * s2) ^ 2), feedback: The returns are correlated.}

  # ---------- Counting and inference ----------

  - id: film-festival
    tags: [counting, warm-up]
    params:
      n: {from: 9, to: 22}
      k: {from: 3, to: 5}
    text: A film club has {{ n }} short films, and time to show {{ k }} of them.
    parts:
      - {text: 'How many selections are possible if order is ignored?', answer: 'choose(n, k)', as: count}
      - {text: 'How many different running orders could the evening have?', answer: 'choose(n, k) * factorial(k)', as: count}

  - id: appeals-panel
    tags: [counting]
    params:
      s: {from: 6, to: 13}
      u: {from: 5, to: 10}
      a: {from: 2, to: 4}
      b: {from: 2, to: 3}
    text: An appeals panel of {{ a + b }} is chosen from {{ s }} lecturers and {{ u }} students.
    parts:
      - text: How many panels have exactly {{ a }} lecturers?
        answer: choose(s, a) * choose(u, b)
        as: count
        mistakes:
          added: {value: 'choose(s, a) + choose(u, b)', feedback: Each choice of lecturers goes with every choice of students.}
      - text: If all panels are equally likely, what is the probability that at least one student serves?
        answer: 1 - choose(s, a + b) / choose(s + u, a + b)
        as: probability

  - id: signal-bunting
    tags: [counting]
    params:
      r: {from: 2, to: 5}
      y: {from: 2, to: 4}
      b: {from: 2, to: 5}
    text: |
      A sailor hoists {{ r }} red, {{ y }} yellow and {{ b }} blue flags in one line, from top to bottom. Flags of a colour are
      identical. How many different patterns are possible?
    answer: factorial(r + y + b) / (factorial(r) * factorial(y) * factorial(b))
    as: count

  - id: same-essay-topic
    tags: [counting]
    params:
      n: {from: 12, to: 30}
      k: {from: 4, to: 7}
    text: |
      Each of {{ k }} students picks one of {{ n }} essay topics at random, independently. What is the probability that at least two
      pick the same topic?
    answer: 1 - choose(n, k) * factorial(k) / n ^ k
    as: probability

  - id: tadpole-lengths
    tags: [inference, data]
    params:
      lengths: {sample: {normal: {mean: 34, sd: 5}}, n: 6, places: 0}
    text: Six tadpoles measure {{ lengths }} millimetres.
    parts:
      - {text: Find the sample mean., answer: mean(lengths), as: number}
      - {text: Find the sample standard deviation., answer: sd(lengths)}

  - id: tram-poll
    tags: [inference, intervals]
    params:
      n: {from: 300, to: 900, step: 50}
      x: {from: 110, to: 210}
      e: {from: 0.015, to: 0.04, step: 0.005}
      ph: x / n
    text: In a random sample of {{ n }} residents, {{ x }} would use a new tram line. Use z = 1.96 for 95% confidence.
    parts:
      - {text: 'Find the margin of error for the proportion, as a decimal.', answer: 1.96 * sqrt(ph * (1 - ph) / n), as: number}
      - text: How large a sample guarantees a margin of at most {{ e }}, whatever the true proportion?
        answer: ceil((1.96 / (2 * e)) ^ 2)
        as: count

  - id: candle-interval
    tags: [inference, intervals]
    params:
      n: {from: 7, to: 18}
      m: {from: 28, to: 44, step: 0.1}
      s: {from: 2, to: 4.5, step: 0.1}
      conf: [90%, 95%, 99%]
    text: |
      A sample of {{ n }} candles burned for a mean of {{ m }} hours, with sample standard deviation {{ s }}. Assume that burning
      times are normal. Find the upper end of a two-sided {{ conf }} confidence interval for the mean.
    answer: m + t_quantile((1 + conf) / 2, n - 1) * s / sqrt(n)
    as: number

  - id: short-pints
    tags: [inference, tests]
    params:
      n: {from: 16, to: 40}
      s: {from: 8, to: 14}
      m: {from: 563, to: 566.5, step: 0.1}
    text: |
      A pint should be 568 ml. An inspector buys {{ n }} pints at a festival, and they average {{ m }} ml. Pours are normal, with a
      known standard deviation of {{ s }} ml. She tests whether the mean is below 568 ml.
    parts:
      - {id: z, text: Find the z statistic., answer: (m - 568) / (s / sqrt(n)), as: number}
      - {text: Find the one-sided p-value., answer: 'normal_cdf(z, 0, 1)', as: probability}

  - id: tagged-crayfish
    tags: [inference, warm-up]
    params:
      m: {from: 60, to: 140, step: 5}
      c: {from: 50, to: 110}
      r: {from: 7, to: 23}
    text: |
      Ecologists mark {{ m }} crayfish and return them to a pond. A week later they catch {{ c }}, of which {{ r }} are marked.
      Estimate the pond's population by equating the two marked proportions, to the nearest whole number.
    answer: round(m * c / r, 0)
    as: count

  - id: repair-cafe
    tags: [inference, bayes]
    params:
      a: {from: 2, to: 6}
      b: {from: 2, to: 6}
      n: {from: 18, to: 35}
      k: {from: 9, to: 16}
    variables:
      theta: {label: the chance of a repair, beta: {a: a, b: b}}
      K: {label: the number repaired, binomial: {n: n, p: theta}}
    text: |
      Your prior for the chance that a repair cafe can fix a toaster is Beta({{ a }}, {{ b }}). It then fixes {{ k }} of {{ n }}
      toasters. Find the posterior mean of that chance.
    answer: E(theta | K == k)
