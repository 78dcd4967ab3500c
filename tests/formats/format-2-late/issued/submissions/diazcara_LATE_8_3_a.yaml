student: cara
answers:
  1: 0.75
  2a: 0.2
  2b: 0.6