"""Sherlock's files: players, unfinished puzzles, the tournament, images and puzzles to solve."""
