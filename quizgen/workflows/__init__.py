"""The library's face: one function for each thing that a user does."""
