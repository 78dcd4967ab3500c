"""Random variables as a `Topic`. Every value is found together with the working that a teacher would show."""
