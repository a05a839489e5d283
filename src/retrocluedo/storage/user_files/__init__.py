"""The files that users bring or take away, apart from the data folder: records, puzzles, text."""
