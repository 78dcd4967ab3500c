"""A module for each screen, with its page and what its forms decide."""
