"""Rosters, answer files, sheets and gradebooks."""
