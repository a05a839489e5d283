"""Puzzles on paper, in black and white: a sheet as a PNG, or a booklet as a PDF."""
