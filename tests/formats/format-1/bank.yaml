title: Kept questions
questions:
  - id: kiln
    params:
      share: {from: 10%, to: 40%, step: 5%}
      hit: {from: 70%, to: 90%, step: 5%}
    events: {cracked: is cracked, dull: sounds dull}
    population: pots
    given:
      P(cracked): share
      P(dull | cracked): hit
      P(dull | not cracked): 20%
    text: |
      Of a kiln's pots, {{ share }} are cracked. When tapped, {{ hit }} of the cracked pots sound dull, and
      so do 20% of the others.

      {{ tree }}
    parts:
      - {text: 'How likely is a pot to sound dull?', answer: P(dull)}
      - {text: 'A pot sounds dull. How likely is it to be cracked?', answer: P(cracked | dull), as: percent}
      - {text: Find the odds of a crack in a dull pot., answer: odds(cracked | dull), as: odds}
      - {text: Find the Bayes factor of a dull sound., answer: bayes_factor(cracked | dull), type: choice}
      - {text: A dull pot is more likely cracked than not., answer: P(cracked | dull) > 1/2, type: true-false}

  - id: ferry
    events: {foggy: is foggy, late: is late}
    counts: {rows: foggy, columns: late, cells: [[18, 12], [14, 56]]}
    text: |
      A ferry's log has 100 crossings.

      {{ table }}
    parts:
      - {text: 'How many were late?', answer: N(late), as: count}
      - {text: 'Find $P(\text{late} \mid \text{fog})$, to ±0.05.', answer: P(late | foggy), tolerance: 0.05}

  - id: urn
    text: |
      One ball is drawn from these.

      ![Two red balls and a blue one](urn.png)
    parts:
      - text: Which colour is likelier?
        choices: [{text: Red, correct: true}, {text: Blue, feedback: Count the blue balls again.}]
      - text: Which events have a probability above 1/2?
        type: multiple
        choices: [{text: Red, correct: true}, {text: Blue}, {text: Red or blue, correct: true}]
      - {text: Say why the two colours differ., type: written, points: 2, solution: There are more red balls.}
