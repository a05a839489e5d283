"""What is made of a game once it is over."""
