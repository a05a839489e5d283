"""Sherlock's saves: players, unfinished puzzles, the tournament and images."""
