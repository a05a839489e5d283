"""The notepad for a game on a real board: its entries, their conflicts, and advice."""
