"""Serves seats to phones on the home network. Nothing here listens until a phone is invited."""
