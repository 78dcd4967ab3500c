{student: '0O2', answers: {1a: '0.100', 2: 1/4, 4: Luck.}}
