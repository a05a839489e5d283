"""Makes a user's text safe to print, so that it cannot break a line or command a terminal."""

import re

# Control characters, line breaks, halves of pairs, and marks that reorder the rest of a line.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def escaped(text: str) -> str:
    """The spaces and joiners that some scripts need are kept. Escaping twice changes nothing."""
    return _UNSAFE.sub(lambda found: printable(found[0]), text)


def printable(text: str) -> str:
    """Escape even spaces and joiners, for an error whose cause may be an invisible character."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
