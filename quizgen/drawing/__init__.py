"""Template + seed -> a variant and its key: params, precision, choices and follow-through."""
