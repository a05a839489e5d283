"""The notepad's game and settings, and the records that it opens."""
