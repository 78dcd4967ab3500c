"""The small, safe, exact language of banks."""
