"""Pictures of paper scripts to readings. It needs the extra `quizgen[scan]`, and never sees a key."""
