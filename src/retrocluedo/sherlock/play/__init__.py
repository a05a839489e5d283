"""One player at one puzzle: the board, the moves, the aids and the clock."""
