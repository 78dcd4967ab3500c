paper:
  question: Problem {number}
