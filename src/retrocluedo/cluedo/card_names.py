"""Recognises cards by the names that people write."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache

from retrocluedo.cluedo.cards import CARDS, SUSPECTS, Card

_TITLES = ("miss", "ms", "mrs", "mr", "colonel", "col", "reverend", "rev", "professor", "prof")


def _letters(name: str) -> str:
    return re.sub(r"^\s*the\s|[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


_NAMES = {_letters(card.label): card for card in CARDS} | {
    "scarlet": Card.SCARLETT,
    "knife": Card.DAGGER,
    "pistol": Card.REVOLVER,
    "leadpipe": Card.LEAD_PIPING,
    "wrench": Card.SPANNER,
}
_NAMES |= {
    title + name: card for name, card in _NAMES.items() if card in SUSPECTS for title in _TITLES
}


@lru_cache(maxsize=256)
def card_named(name: str) -> Card | None:
    """The card with this British or American name, whatever its case, spacing or title."""
    return _NAMES.get(_letters(name))


def nearest_card(name: str) -> Card:
    """The card whose name is most like this one, however little that is."""
    return _NAMES[get_close_matches(_letters(name), _NAMES, n=1, cutoff=0)[0]]
