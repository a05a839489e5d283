"""Recognises cards by the names that people write."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.records.pack import Pack

SHORTEST = 3
"""Letters in a name that is cut short."""

_TITLE = re.compile(
    "miss|mister|mrs|mr|ms|colonel|col|reverend|rev|professor|prof|doctor|dr|mayor|solicitor|chef"
)
_NOT_CUT_SHORT = re.compile(f"{_TITLE.pattern}|spa")  # The Spa is another edition's room.
_OTHER_NAMES = {
    Card.SCARLETT: ["Scarlet"],
    Card.WHITE: ["Orchid"],
    Card.DAGGER: ["Knife"],
    Card.REVOLVER: ["Pistol", "Gun"],
    Card.LEAD_PIPING: ["Lead Pipe"],
    Card.SPANNER: ["Wrench"],
    Card.BILLIARD_ROOM: ["Billiards Room"],
}
_ALIKE = 0.7  # As difflib measures it.


def _words(name: str) -> list[str]:
    """Without accents. Other scripts' vowel signs are marks too, but those tell names apart."""
    plain = re.sub(
        r"[\u0300-\u036f\ufe00-\ufe0f]", "", unicodedata.normalize("NFKD", name).casefold()
    )
    words = "".join(" " if unicodedata.category(c)[0] in "PZCS" else c for c in plain).split()
    return words[1:] if len(words) > 1 and words[0] == "the" else words


def _letters(name: str) -> str:
    return "".join(_words(name))


def _untitled(letters: str) -> Iterator[str]:
    """Each way to read a title off the front. "Mrs" begins with "Mr", so there may be two."""
    return (letters[end:] for end in range(len(letters)) if _TITLE.fullmatch(letters[:end]))


_EDITIONS = [[card.label, *_OTHER_NAMES.get(card, [])] for card in CARDS]


class CardNames:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._own: dict[str, set[int]] = defaultdict(set)
        self._others: dict[str, set[int]] = defaultdict(set)
        """Each card's names in other editions."""
        self._parts: dict[str, set[int]] = defaultdict(set)
        for card, label in enumerate(pack.labels):
            bare = {_letters(label), *self._bare(label, card)}
            for name in bare:
                self._own[name].add(card)
            editions = [
                name for names in _EDITIONS if bare & {*map(_letters, names)} for name in names
            ]
            for name in *bare, *editions:
                self._others[_letters(name)].add(card)
            for name in label, *bare, *editions:
                for part in _letters(name), *_words(name):
                    self._parts[part].add(card)

    def meant(self, name: str) -> list[int]:
        """The cards that a name fits best. It is a card's name only if there is just one."""
        if name in self._pack.labels:
            return [self._pack.labels.index(name)]
        letters, suspects = _letters(name), {*self._pack.categories[0]}
        if not letters:
            return []
        found: set[int] = set()
        for names in self._own, self._others:
            titled = {card for bare in _untitled(letters) for card in names.get(bare, ())}
            found = found or names.get(letters) or titled & suspects
        if not found and len(letters) >= SHORTEST and not _NOT_CUT_SHORT.fullmatch(letters):
            found = {
                c for part, cards in self._parts.items() if part.startswith(letters) for c in cards
            }
        return sorted(found)

    def is_named(self, name: str) -> bool:
        """By whole words: "dining" names a card, but "Bill" does not."""
        spellings = _letters(name), *_untitled(_letters(name))
        return any(each in self._parts for each in spellings) and len(self.meant(name)) == 1

    def nearest(self, name: str) -> int | None:
        """The card that a misspelt name is like, if any is."""
        for spelling in _letters(name), *reversed(_words(name)):
            for close in get_close_matches(spelling, self._others, n=1, cutoff=_ALIKE):
                return min(self._others[close])
        return None

    def _bare(self, label: str, card: int) -> list[str]:
        title, *rest = _words(label) or [""]
        titled = card in self._pack.categories[0] and rest and _TITLE.fullmatch(title)
        return ["".join(rest)] if titled else []


names_of = lru_cache(maxsize=8)(CardNames)


def is_orchid(name: str) -> bool:
    """She took the place of Mrs White."""
    return "orc" in _letters(name)


def is_american(name: str) -> bool:
    """Knife, Wrench or Lead Pipe, even if cut short. Scarlet is as often a British slip."""
    letters = _letters(name)
    return letters.startswith(("kni", "wre")) or letters.endswith("pipe")
