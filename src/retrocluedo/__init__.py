"""Computer Cluedo and Sherlock, remade on one simulated 8-bit micro."""
