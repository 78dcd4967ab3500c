"""Template + seed -> Variant: draws, precision, choices and solutions."""
