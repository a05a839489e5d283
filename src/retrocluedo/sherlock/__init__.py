"""Sherlock's puzzles, hints and play. No drawing, no I/O."""
