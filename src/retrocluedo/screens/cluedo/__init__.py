"""Computer Cluedo's screens."""
