"""Issuing papers: the key, and every file that is made from it."""
