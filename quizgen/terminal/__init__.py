"""Sitting papers and practising in a terminal."""
