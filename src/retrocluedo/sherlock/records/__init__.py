"""Players' records, and tournaments."""
