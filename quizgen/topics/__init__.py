"""What a question's model can be about: one protocol, and a package for each topic."""
