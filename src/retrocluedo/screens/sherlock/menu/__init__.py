"""The main menu, and all that it leads to but the board and the images."""
