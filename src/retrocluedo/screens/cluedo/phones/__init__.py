"""Seats on phones: the machine behind each, and the desk's screens that invite and dismiss them."""
