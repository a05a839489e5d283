"""Finds the players and the cards that a record names."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.evidence import ENVELOPE, Owner
from retrocluedo.cluedo.records.card_names import is_american, is_orchid, names_of
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.cluedo.records.pack import CLASSIC, Pack
from retrocluedo.cluedo.records.record import ENVELOPE_NAME, FACE_DOWN_NAME
from retrocluedo.cluedo.setup import FEWEST_PLAYERS
from retrocluedo.errors import InputError
from retrocluedo.storage.user_files.escapes import printable
from retrocluedo.storage.user_files.json_records import folded, quote
from retrocluedo.storage.user_files.keys import keyword

MAX_NAME = 100
MOST_PLAYERS = 10
_MOST_SUGGESTED = 3
_NO_THEORY = "is not a suspect, a weapon and a room"

Warn = Callable[[str], None]

# Far more than any record needs, and few enough that padding cannot make one slow to read.
WrittenName = Annotated[str, Meta(max_length=MAX_NAME)]
WrittenNames = Annotated[list[WrittenName], Meta(max_length=100)]


class Players:
    """Finds players by name: exactly, or else in any letter case if that fits only one."""

    def __init__(self, players: list[str], face_down: bool) -> None:
        if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
            wanted = f"{FEWEST_PLAYERS} to {MOST_PLAYERS}"
            raise InputError(f"players: a game has {wanted} players, not {len(players)}")
        self._piles = {ENVELOPE_NAME: ENVELOPE}
        if face_down:
            self._piles[FACE_DOWN_NAME] = len(players)
        for name in players:
            if not name.strip():
                raise InputError("players: a name is blank")
            if keyword(name) in self._piles:
                raise InputError(f"players: no player may be called {quote(name)}")
            if players.count(name) > 1:
                raise InputError(f"players: {quote(name)} is listed twice")
        self.names = players
        self._folded = [*map(folded, players)]

    def seat(self, name: str, key: str) -> int:
        if name in self.names:
            return self.names.index(name)
        if self._folded.count(folded(name)) == 1:
            return self._folded.index(folded(name))
        choices = ", ".join(map(quote, self.names))
        raise InputError(f"{key}: {quote(name)} is not one of the players: {choices}")

    def has(self, name: str) -> bool:
        return folded(name) in self._folded or keyword(name) in self._piles

    def owner(self, name: str) -> Owner:
        pile = keyword(name)
        return self._piles[pile] if pile in self._piles else self.seat(name, "owner")


class CardReader:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._found: dict[str, int] = {}

    def one(self, name: str, key: str) -> int:
        if name not in self._found:
            self._found[name] = self._find(name, key)
        return self._found[name]

    def several(self, names: Iterable[str], key: str) -> tuple[int, ...]:
        """Each once."""
        return tuple(dict.fromkeys(self.one(name, key) for name in names))

    def theory(self, names: Sequence[str]) -> tuple[int, ...]:
        cards = sorted(self.several(names, "cards"))
        if not self._is_theory(cards):
            raise InputError(f"cards: {quote(names)} {_NO_THEORY}")
        return tuple(cards)

    def suggested(self, names: Sequence[str], warn: Warn) -> tuple[int, ...]:
        """The card game asks about fewer than three, which may be of one kind."""
        cards = sorted(self.several(names, "cards"))
        if not 1 <= len(cards) <= _MOST_SUGGESTED:
            raise InputError(f"cards: a suggestion names one to three cards, not {len(cards)}")
        if self._is_theory(cards):
            return tuple(cards)
        if len(cards) < len(names):
            raise InputError(f"cards: {quote(names)} names a card twice")
        if len(cards) == _MOST_SUGGESTED:
            warn(f"cards: {quote(names)} {_NO_THEORY}, but is read as written")
        return tuple(cards)

    def _is_theory(self, cards: Sequence[int]) -> bool:
        categories = self.pack.categories
        return len(cards) == len(categories) and all(map(range.__contains__, categories, cards))

    def label(self, card: int) -> str:
        return printable(self.pack.labels[card])

    def edition(self, warn: Warn) -> Edition:
        """The one whose cards the record lists, or else whose names it has used so far."""
        if self.pack is not CLASSIC:
            labels = self.pack.labels
            return Edition(any(map(is_american, labels)), any(map(is_orchid, labels)))
        ways = {is_orchid(name) for name, card in self._found.items() if card == Card.WHITE}
        if len(ways) > 1:
            warn('Orchid and White are read as one card; if your pack has both, list it in "pack"')
        return Edition(american=any(map(is_american, self._found)), orchid=ways == {True})

    def _find(self, name: str, key: str) -> int:
        names = names_of(self.pack)
        match names.meant(name):
            case [card]:
                return card
            case [one, other, *_]:
                raise InputError(
                    f"{key}: {quote(name)} could be {self.label(one)} or {self.label(other)}"
                )
        if (nearest := names.nearest(name)) is not None:
            advice = f"did you mean {self.label(nearest)}?"
        elif self.pack is CLASSIC:
            advice = 'list another edition\'s cards in "pack"'
        else:
            advice = 'it is not in "pack"'
        raise InputError(f"{key}: unknown card {quote(name)}; {advice}")


def named_by(players: Players, pack: Pack, value: object) -> str | None:
    """What the value of an unknown key names, if anything."""
    if not isinstance(value, str) or len(value) > MAX_NAME:
        return None
    if players.has(value):
        return "a player"
    return "a card" if names_of(pack).is_named(value) else None
