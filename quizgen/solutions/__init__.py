"""Steps and hints, from the working behind an answer."""
