"""Distributions. Each gives its formulas as terms, so one definition serves the key and the solution."""
