"""Spelling any text with the few characters that a font has."""

import unicodedata
from collections.abc import Container

BOX = "□"
_NO_WIDTH = ("Mn", "Me", "Cf")  # Unicode's categories for accents, joiners and the like.
_TWINS = dict(zip("✔✘►·", "✓✗▶•", strict=True))  # Signs that the fonts have in another form.


def spell(text: str, known: Container[str]) -> str:
    """The nearest thing to ``text`` in ``known`` characters, with a box where nothing is near."""
    return "".join(c if c in known else spell(_simpler(c), known) for c in text)


def _simpler(character: str) -> str:
    from anyascii import anyascii  # Most text needs no spelling.

    if character.isspace():
        return " "
    if character in _TWINS:
        return _TWINS[character]
    latin = anyascii(character)
    if not latin and unicodedata.category(character) in _NO_WIDTH:
        return ""
    is_emoji = len(latin) > 2 and latin[0] == latin[-1] == ":"  # Its name is too long to show.
    return latin if latin and latin.isprintable() and not is_emoji else BOX
