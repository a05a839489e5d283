"""Cluedo's saves: games, the last table, the people and the league."""
