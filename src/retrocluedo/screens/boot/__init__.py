"""Power-on, the title menu and the Ready prompt."""
