"""The ways in which a person reaches their seat: alone, or behind a cover prompt."""
