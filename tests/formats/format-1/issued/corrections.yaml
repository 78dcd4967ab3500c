full-credit: [kiln.e]
credit: {follow-through: 50%}
students:
  "003": {use: sheet.csv row 2, points: {3c: 1}, reason: Answered aloud}
