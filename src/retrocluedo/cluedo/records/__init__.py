"""A game as someone could write it down, in any edition of Cluedo."""
