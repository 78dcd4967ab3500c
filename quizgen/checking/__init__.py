"""Finding the faults of a question before students do."""

USUAL_DRAWS = 50  # of each question
