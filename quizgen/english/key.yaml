# The instructor's PDFs: worked solutions, and the key to mark from by hand.
solutions: Solutions to paper {paper}, code {code}
title: "{title}: key"
legend: >-
  Brackets hold the accepted range. After it come the commonest mistakes, with the values that they give.
  A part that follows from others is also right if it is worked correctly from the student's own answers to those.
range: "{low} to {high}"
follows: follows from {parts}
written: see the rubric in the solutions
voided: full credit
voided-why: no answer is right as the question was printed
any-one: any one of these is right
private: Not for students
