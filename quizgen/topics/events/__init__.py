"""Events, with their probabilities or counts."""
