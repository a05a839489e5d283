"""A player's detective notes: their own marks, and those that the notes make and explain."""
