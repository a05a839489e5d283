"""The notepad for a game of Cluedo on a real board."""
