# Questions such as an author might write. guessing.py scores them, but nothing is trained or fitted on them.
title: Unseen questions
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
