drop: [why]
