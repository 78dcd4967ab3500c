"""Packages for learning management systems: a module for each."""

# The module `quizgen.lms.NAME` has the function `NAME_package(quiz: Quiz) -> Package`.
SYSTEMS = ("moodle", "canvas")
