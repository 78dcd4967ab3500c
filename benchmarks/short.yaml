# Short questions, such as an author might write first. guessing.py scores them, but trains nothing on them.
title: Short questions
questions:
  - id: at-least-one-fault
    params:
      rate: {from: 2%, to: 25%, step: 1%}
      parts: {from: 3, to: 9}
    text: Each of {{ parts }} parts fails independently with probability {{ rate }}. How likely is at least one to fail?
    answer: 1 - (1 - rate)^parts
    as: probability
    mistakes:
      added: {value: parts * rate, feedback: That counts the overlaps more than once.}
      exactly-one: {value: 'binomial(1, parts, rate)', feedback: More than one may fail.}

  - id: two-red-socks
    params:
      red: {from: 3, to: 12}
      blue: {from: 3, to: 12}
    text: A drawer holds {{ red }} red and {{ blue }} blue socks. How likely are two, taken at random, both to be red?
    answer: red / (red + blue) * (red - 1) / (red + blue - 1)
    as: probability
    mistakes:
      replaced: {value: (red / (red + blue))^2, feedback: The first sock is not put back.}
      first-only: {value: red / (red + blue), feedback: That is the first sock alone.}

  - id: raffle-gain
    params:
      prize: {from: 40, to: 400, step: 10}
      chance: {from: 1%, to: 12%, step: 1%}
      price: {from: 2, to: 9}
    require: [prize * chance != price]
    text: A ticket costs {{ price }} and wins {{ prize }} with probability {{ chance }}. Find the expected gain.
    answer: prize * chance - price
    mistakes:
      free-ticket: {value: prize * chance, feedback: The ticket has a price.}
      paid-if-won: {value: (prize - price) * chance, feedback: Losers pay too.}

  - id: spread-of-hits
    params:
      shots: {from: 20, to: 90, step: 5}
      rate: {from: 0.15, to: 0.85, step: 0.05}
    text: Each of {{ shots }} independent shots hits with probability {{ rate }}. Find the standard deviation of the hits.
    answer: sqrt(shots * rate * (1 - rate))
    mistakes:
      variance: {value: shots * rate * (1 - rate), feedback: That is the variance.}
      root-of-mean: {value: sqrt(shots * rate), feedback: That leaves out the chance of a miss.}

  - id: late-ferry
    params:
      fog: {from: 10%, to: 45%, step: 1%}
      in_fog: {from: 40%, to: 80%, step: 1%}
      in_clear: {from: 5%, to: 25%, step: 1%}
    events: {foggy: is foggy, late: is late}
    given:
      P(foggy): fog
      P(late | foggy): in_fog
      P(late | not foggy): in_clear
    text: It is foggy on {{ fog }} of days. A ferry is late on {{ in_fog }} of those, and on {{ in_clear }} of the others.
    parts:
      - {text: How likely is it to be late?, answer: P(late)}
      - {text: How likely is a clear day with a late ferry?, answer: P(late and not foggy)}
      - {text: It is on time. How likely is fog?, answer: P(foggy | not late)}

  - id: seed-trays
    params:
      a: {from: 12, to: 70}
      b: {from: 12, to: 70}
      c: {from: 12, to: 70}
      d: {from: 12, to: 70}
    events: {soaked: was soaked, sprouted: sprouted}
    counts: {rows: soaked, columns: sprouted, cells: [[a, b], [c, d]]}
    text: |
      A gardener kept count of her seeds.

      {{ table }}
    parts:
      - {text: How likely is a soaked seed to have sprouted?, answer: P(sprouted | soaked), as: percent}
      - {text: 'How likely is a seed to have been soaked, or sprouted, or both?', answer: P(soaked or sprouted)}

  - id: forged-print
    params:
      prior: {from: 0.05, to: 0.4, step: 0.01}
      if_forged: {from: 0.6, to: 0.95, step: 0.01}
      if_real: {from: 0.05, to: 0.3, step: 0.01}
    events: {forged: is forged, glows: glows}
    given:
      P(forged): prior
      P(glows | forged): if_forged
      P(glows | not forged): if_real
    text: |
      A print is forged with probability {{ prior }}. Under a lamp, a forgery glows with probability {{ if_forged }},
      and a real print with probability {{ if_real }}. This one glows.
    parts:
      - {text: Find the odds that it is forged., answer: odds(forged | glows)}
      - {text: How likely is it to be real?, answer: P(not forged | glows)}

  - id: night-shift
    events: {night: was made at night, cracked: is cracked}
    given:
      P(night): 35%
      P(cracked | night): 12%
      P(cracked | not night): 4%
    text: The night shift makes 35% of the tiles and cracks 12%. The day shift cracks 4%. How likely is a cracked tile to be the night's?
    answer: P(night | cracked)

  - id: stale-loaves
    params:
      share: {from: 20%, to: 70%, step: 5%}
      first: {from: 2%, to: 12%, step: 1%}
      second: {from: 8%, to: 25%, step: 1%}
    require: [first != second]
    events: {north: comes from the north bakery, stale: is stale}
    given: {P(north): share, P(stale | north): first, P(stale | not north): second}
    text: The north bakery bakes {{ share }} of the loaves, and {{ first }} of them are stale. Of the rest, {{ second }} are stale.
    parts:
      - {text: How likely is a loaf to be fresh?, answer: P(not stale)}
      - {text: How likely is a stale loaf to be from the north?, answer: P(north | stale)}

  - id: chess-and-choir
    params:
      chess_share: {from: 0.25, to: 0.5, step: 0.01}
      choir_share: {from: 0.25, to: 0.5, step: 0.01}
      both: {from: 0.05, to: 0.2, step: 0.01}
    events: {chess: plays chess, choir: sings}
    given: {P(chess): chess_share, P(choir): choir_share, P(chess and choir): both}
    text: A pupil plays chess with probability {{ chess_share }}, sings with {{ choir_share }}, and does both with {{ both }}.
    parts:
      - {text: How likely is a pupil to do neither?, answer: P(not chess and not choir)}
      - {text: How likely is a singer to play chess?, answer: P(chess | choir)}
      - {text: How likely is a pupil who doesn't sing to play chess?, answer: P(chess | not choir)}

  - id: well-water
    params:
      base: {from: 0.5%, to: 4%, step: 0.5%}
      hit: {from: 85%, to: 99%, step: 1%}
      alarm: {from: 2%, to: 10%, step: 1%}
    events: {tainted: is tainted, blue: turns the strip blue}
    given: {P(tainted): base, P(blue | tainted): hit, P(blue | not tainted): alarm}
    text: Of all wells, {{ base }} are tainted. A strip turns blue in {{ hit }} of those, and in {{ alarm }} of the clean ones.
    parts:
      - {text: The strip turns blue. How likely is the well to be tainted?, answer: P(tainted | blue), as: percent}
      - {text: How likely is a strip to turn blue?, answer: P(blue)}

  - id: free-throws
    params:
      throws: {from: 5, to: 12}
      made: {from: 2, to: 4}
      skill: {from: 0.3, to: 0.7, step: 0.05}
    text: Each of {{ throws }} independent throws scores with probability {{ skill }}. How likely are exactly {{ made }} to score?
    answer: binomial(made, throws, skill)
    mistakes:
      one-order: {value: skill^made * (1 - skill)^(throws - made), feedback: That is one order only.}

  - id: two-pumps
    params:
      first: {from: 0.7, to: 0.95, step: 0.01}
      second: {from: 0.6, to: 0.9, step: 0.01}
    text: Two pumps work independently, with probabilities {{ first }} and {{ second }}. How likely is exactly one to work?
    answer: first * (1 - second) + second * (1 - first)
    as: probability

  - id: taxi-fare
    params:
      short: {from: 6, to: 14}
      long: {from: 22, to: 48}
      share: {from: 15%, to: 45%, step: 5%}
    text: A long ride costs {{ long }} and a short one {{ short }}. Of all rides, {{ share }} are long. Find the mean fare.
    answer: long * share + short * (1 - share)
    mistakes:
      unweighted: {value: (short + long) / 2, feedback: The two are not equally likely.}

  - id: library-cards
    params:
      a: {from: 20, to: 140}
      b: {from: 20, to: 140}
      c: {from: 20, to: 140}
      d: {from: 20, to: 140}
    events: {adult: is an adult, overdue: has a book overdue}
    counts: {rows: adult, columns: overdue, cells: [[a, b], [c, d]]}
    text: |
      A library counted its members.

      {{ table }}
    parts:
      - {text: How likely is a member with an overdue book to be an adult?, answer: P(adult | overdue)}
      - {text: How likely is a member to be a child with an overdue book?, answer: P(not adult and overdue)}

  - id: first-bite
    params:
      chance: {from: 10%, to: 40%, step: 2%}
      cast: {from: 2, to: 6}
    text: Each cast gets a bite with probability {{ chance }}, independently. How likely is the first bite to come on cast {{ cast }}?
    answer: (1 - chance)^(cast - 1) * chance
    as: probability
    mistakes:
      one-too-many: {value: (1 - chance)^cast * chance, feedback: The last cast is not a miss.}
      no-bite: {value: (1 - chance)^(cast - 1), feedback: That leaves out the bite.}

  - id: spoilt-ballots
    params:
      postal_share: {from: 10%, to: 40%, step: 5%}
      by_post: {from: 4%, to: 10%, step: 2%}
      in_person: [1%, 2%, 3%]
      ballots: [2000, 4000, 10000]
    events: {postal: came by post, spoilt: is spoilt}
    given: {P(postal): postal_share, P(spoilt | postal): by_post, P(spoilt | not postal): in_person}
    text: Of {{ ballots }} ballots, {{ postal_share }} come by post. Of those {{ by_post }} are spoilt, and of the others {{ in_person }}.
    parts:
      - {text: How many spoilt ballots do you expect?, answer: ballots * P(spoilt), as: number}
      - {text: Find the odds that a spoilt ballot came by post., answer: odds(postal | spoilt)}

  - id: sample-spread
    params:
      sd: {from: 6, to: 30}
      size: {from: 12, to: 90}
    text: A population has standard deviation {{ sd }}. Find the standard error of the mean of {{ size }} values.
    answer: sd / sqrt(size)
    mistakes:
      no-root: {value: sd / size, feedback: Divide by the root of the size.}
      variance: {value: sd^2 / size, feedback: That is the variance of the mean.}

  - id: witness-van
    events: {white: was white, said: was called white}
    given: {P(white): 30%, P(said | white): 75%, P(said | not white): 20%}
    text: Of the vans in a town, 30% are white. A witness calls 75% of those white, and 20% of the others. She calls one white. How likely is she to be right?
    answer: P(white | said)

  - id: dry-weekend
    params:
      saturday: {from: 0.2, to: 0.6, step: 0.05}
      after_rain: {from: 0.5, to: 0.85, step: 0.05}
      after_dry: {from: 0.1, to: 0.35, step: 0.05}
    events: {sat: has a wet Saturday, sun: has a wet Sunday}
    given: {P(sat): saturday, P(sun | sat): after_rain, P(sun | not sat): after_dry}
    text: Saturday is wet with probability {{ saturday }}. Sunday is then wet with {{ after_rain }}, and otherwise with {{ after_dry }}.
    parts:
      - {text: How likely is rain on at least one day?, answer: P(sat or sun)}
      - {text: Sunday is dry. How likely is it that Saturday was too?, answer: P(not sat | not sun)}

  - id: wonky-tiles
    params:
      n: {from: 6, to: 18}
      p: {from: 5%, to: 35%, step: 1%}
      k: {from: 1, to: 3}
    variables: {X: {binomial: {n: n, p: p}}}
    text: Each of {{ n }} tiles is wonky with probability {{ p }}, independently.
    parts:
      - {text: 'How likely is it that more than {{ k }} are?', answer: P(X > k)}
      - {text: Find the variance of the number that are., answer: Var(X)}

  - id: owl-calls
    params:
      rate: {from: 1.2, to: 4.5, step: 0.1}
      k: {from: 2, to: 4}
    variables: {X: {poisson: {mean: rate}}}
    text: An owl's calls in an hour are Poisson, with mean {{ rate }}.
    parts:
      - {text: 'How likely are exactly {{ k }} in an hour?', answer: P(X == k)}
      - {text: 'How likely are fewer than {{ k }}?', answer: P(X < k)}

  - id: stiff-lock
    params:
      p: {from: 0.12, to: 0.45, step: 0.01}
      k: {from: 2, to: 5}
    variables: {X: {geometric: {p: p, counting: trials}}}
    text: Each try opens a stiff lock with probability {{ p }}, independently.
    parts:
      - {text: 'How likely is it to be open within {{ k }} tries?', answer: P(X <= k)}
      - {text: How many tries does it take on average?, answer: E(X)}

  - id: plank-lengths
    params:
      mu: {from: 180, to: 240}
      sigma: {from: 3, to: 9}
      limit: {from: mu - 6, to: mu - 1}
      n: {from: 4, to: 12}
    variables:
      X: {normal: {mean: mu, sd: sigma}}
      M: {mean: {of: X, n: n}}
    text: Planks have independent normal lengths, with mean {{ mu }} cm and standard deviation {{ sigma }} cm.
    parts:
      - {text: 'How likely is one to be longer than {{ limit }} cm?', answer: P(X > limit)}
      - {text: 'Find the standard deviation of the mean of {{ n }}.', answer: SD(M)}

  - id: kettle-life
    params:
      life: {from: 4, to: 12}
      years: {from: 2, to: 9}
    variables: {T: {exponential: {mean: life}}}
    text: A kettle's life is exponential, with mean {{ life }} years. How likely is it to last beyond {{ years }}?
    answer: P(T > years)

  - id: sweet-jar
    params:
      mint: {from: 4, to: 9}
      toffee: {from: 6, to: 14}
      taken: {from: 3, to: 5}
    variables: {X: {urn: {holds: {mint: mint, toffee: toffee}, draws: taken}}}
    text: A jar has {{ mint }} mints and {{ toffee }} toffees. You take {{ taken }} sweets at random.
    parts:
      - {text: How likely are you to get just one mint?, answer: P(X.mint == 1)}
      - {text: How many toffees do you expect?, answer: E(X.toffee)}

  - id: tombola
    params:
      small: {from: 2, to: 6}
      large: {from: 10, to: 40, step: 5}
      often: {from: 0.15, to: 0.35, step: 0.01}
      seldom: {from: 0.02, to: 0.09, step: 0.01}
    variables: {W: {table: {small: often, large: seldom, 0: rest}}}
    text: A ticket wins {{ small }} with probability {{ often }}, {{ large }} with {{ seldom }}, and otherwise nothing.
    parts:
      - {text: Find the mean win., answer: E(W)}
      - {text: Find its standard deviation., answer: SD(W)}

  - id: hatching-eggs
    params:
      a: {from: 2, to: 8}
      b: {from: 2, to: 8}
      laid: {from: 12, to: 25}
      hatched: {from: 3, to: 11}
    variables:
      theta: {beta: {a: a, b: b}}
      K: {binomial: {n: laid, p: theta}}
    text: The chance of hatching has a Beta({{ a }}, {{ b }}) prior, and {{ hatched }} of {{ laid }} eggs hatch. Find its posterior mean.
    answer: E(theta | K == hatched)
    as: probability

  - id: two-commutes
    params:
      bus: {from: 2, to: 9}
      walk: {from: 1.5, to: 5.5, step: 0.5}
    variables:
      B: {moments: {mean: 0, sd: bus}}
      W: {moments: {mean: 0, sd: walk}}
    text: Two independent journeys' times have standard deviations {{ bus }} and {{ walk }}. Find that of their difference.
    answer: SD(B - W)

  - id: two-bakers
    params:
      share: {from: 20%, to: 70%, step: 5%}
      hasty: {from: 0.25, to: 0.45, step: 0.05}
      careful: {from: 0.05, to: 0.15, step: 0.01}
      n: {from: 5, to: 9}
      burnt: {from: 1, to: 3}
    events: {apprentice: was baked by the apprentice}
    given: {P(apprentice): share}
    variables: {K: {binomial: {n: n, p: hasty if apprentice else careful}}}
    text: |
      An apprentice bakes {{ share }} of the trays, and burns each bun with probability {{ hasty }}. For the baker it
      is {{ careful }}. On a tray of {{ n }}, {{ burnt }} are burnt. How likely is it to be the apprentice's?
    answer: P(apprentice | K == burnt)
