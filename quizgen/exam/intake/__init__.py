"""The ways in: files that are handed in, marks.csv, corrections.yaml, and other copies of the folder."""
