"""Cluedo's files: saved games, the last table, and records for ``odds``."""
