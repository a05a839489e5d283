"""What the player sees: the rules, put on the machine."""
