"""The exact Bayes engine. It knows no quiz."""
