title: Kept exam
instructions: The students of this exam are **made up**.
banks: [bank.yaml]
credit: {few-digits: 50%}
strings: strings.yaml
questions:
  - kiln
  - {id: ferry, points: 4}
  - urn
