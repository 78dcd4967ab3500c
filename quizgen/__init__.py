"""Randomised probability and Bayes' theorem exams, with exact keys and fair marking."""

__version__ = "0.1.0"
