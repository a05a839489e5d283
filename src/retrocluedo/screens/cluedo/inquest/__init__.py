"""After a game: every hand, the whole story, and who could have known when."""
