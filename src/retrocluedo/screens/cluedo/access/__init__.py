"""The ways in which a person reaches their seat: alone, behind a cover prompt, or by phone."""
