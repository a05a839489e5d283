"""Before a game: the players, the deal and the offer to resume. Also a game's options."""
