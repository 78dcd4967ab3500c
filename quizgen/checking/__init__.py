"""Finding the faults of a question before students do."""
