"""A new key for an issued variant: the corrected question, with the numbers that students saw."""
