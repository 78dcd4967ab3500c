student: 00246
answers:
  1: 0.75
  2a: 0.2
  2b: 0.6