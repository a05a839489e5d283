"""Spelling any text with the few characters that a font has."""

import re
import unicodedata
from collections.abc import Container
from functools import cache

from retrocluedo import resources

BOX = "□"
_NO_WIDTH = ("Mn", "Me", "Cf")  # Unicode's categories for accents, joiners and the like.


def spell(text: str, known: Container[str]) -> str:
    """The nearest thing to ``text`` in ``known`` characters, with a box where nothing is near."""
    return "".join(c if c in known else spell(_simpler(c), known) for c in text)


def _simpler(character: str) -> str:
    if character in _spellings():
        return _spellings()[character]
    if character.isspace():
        return " "
    if unicodedata.category(character) in _NO_WIDTH:
        return ""
    if (parts := unicodedata.normalize("NFKD", character)) != character:
        return parts
    # Letters with a stroke, a hook or a bar do not decompose, but their names give them away.
    name = unicodedata.name(character, "")
    if latin := re.match(r"LATIN (?:.*? )?LETTER (?:.*? )??([A-Z]{1,2})\b", name):
        return latin[1].lower() if character.islower() else latin[1]
    return BOX


@cache
def _spellings() -> dict[str, str]:
    lines = resources.asset("fonts/spellings.txt").splitlines()
    listed = {e[0]: e[1:] for line in lines if not line.startswith("#") for e in line.split()}
    return {small.upper(): spelt.capitalize() for small, spelt in listed.items()} | listed
