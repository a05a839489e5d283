"""Computer Cluedo and Sherlock, remade on one simulated 8-bit micro."""

__version__ = "2.0.0"
