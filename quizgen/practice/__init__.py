"""A round of practice, without input or output."""
