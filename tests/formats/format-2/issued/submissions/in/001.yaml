{student: '001', answers: {1a: '0.167', 2: 3/4, 3: 1/4, 4: Few are ill ≈ 1%.}}
