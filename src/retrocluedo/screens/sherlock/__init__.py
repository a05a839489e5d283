"""Sherlock's screens."""
