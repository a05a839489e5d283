"""Hints and ``solve``: reasoning a step at a time, in words. All of it may still improve."""
