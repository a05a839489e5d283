"""Sherlock's players, a file each. A file is named by its player's id, and never by their name."""

import re
from collections.abc import Callable
from itertools import count

from msgspec import Struct, field, structs

from retrocluedo.sherlock.catalogue import PuzzleNumber
from retrocluedo.sherlock.players import Name, PlayerId, PlayerStats, folded, parse_name
from retrocluedo.sherlock.time_limit import Limit
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format
from retrocluedo.storage.sherlock.image_references import Reference
from retrocluedo.storage.sherlock.scheme import Scheme


class Player(Struct, frozen=True):
    name: Name
    """Empty for the guest, who plays when nobody is selected, and becomes the next new player."""
    puzzle: PuzzleNumber = 0
    limit: Limit = None
    sound: bool = True
    scheme: Scheme = Scheme()
    images: Reference = None
    record: PlayerStats = field(default_factory=PlayerStats)


class Lineup(Struct, frozen=True):
    """Who plays next, as the PLAYER box was left."""

    player: PlayerId | None = None
    tourney: bool = False
    entrants: tuple[PlayerId, ...] = ()
    tournament_puzzle: PuzzleNumber = 0
    tournament_limit: Limit = None


class Removed(Struct, frozen=True):
    """Keeps an id from newcomers, since a tournament or another copy may still be using it."""


PLAYER = Format("sherlock-player", Player)
REMOVED = Format("sherlock-removed-player", Removed)
LINEUP = Format("sherlock-lineup", Lineup)
LINEUP_FILE = "sherlock/lineup.json"

_FOLDER = "sherlock/players"


class PlayerStore:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def players(self) -> dict[int, Player]:
        """Everyone with a name, in alphabetical order."""
        named = ((id_, player) for id_, player in self._everyone().items() if player.name)
        return dict(sorted(named, key=lambda entry: folded(entry[1].name)))

    def load(self, id_: int) -> Player | None:
        return self._folder.load(player_file(id_), PLAYER)

    def guest(self) -> tuple[int, Player]:
        with self._folder.locked():
            id_, player = self._unnamed(self._everyone())
            self._folder.save(player_file(id_), PLAYER, player)
        return id_, player

    def add(self, text: str) -> int:
        """The new player's id. A name that will not do is an InputError."""
        with self._folder.locked():
            everyone = self._everyone()
            name = parse_name(text, (player.name for player in everyone.values()))
            id_, player = self._unnamed(everyone)
            self._folder.save(player_file(id_), PLAYER, structs.replace(player, name=name))
        return id_

    def rename(self, id_: int, known: Player, text: str) -> None:
        def renamed(player: Player) -> Player:
            taken = (other.name for each, other in self._everyone().items() if each != id_)
            return structs.replace(player, name=parse_name(text, taken))

        self.change(id_, known, renamed)

    def change(self, id_: int, known: Player, change: Callable[[Player], Player]) -> Player:
        """Change a player as they now are on disk, or as last `known` if their file is lost."""
        if self._folder.names(player_file(id_, "removed")):
            return change(known)
        return self._folder.update(player_file(id_), PLAYER, lambda stored: change(stored or known))

    def remove(self, id_: int) -> None:
        with self._folder.locked():
            self._folder.save(player_file(id_, "removed"), REMOVED, Removed())
            self._folder.delete(player_file(id_))

    def _everyone(self) -> dict[int, Player]:
        players = ((id_, self.load(id_)) for id_ in self._ids())
        return {id_: player for id_, player in players if player}

    def _unnamed(self, everyone: dict[int, Player]) -> tuple[int, Player]:
        """The guest, or else a newcomer with an id that nobody has had."""
        for id_, player in everyone.items():
            if not player.name:
                return id_, player
        taken = set(self._ids())
        return next(id_ for id_ in count(1) if id_ not in taken), Player("")

    def _ids(self) -> list[int]:
        """Of every player that there has been: the damaged, the newer and the removed too."""
        names = self._folder.names(f"{_FOLDER}/*")
        found = (re.fullmatch(r".*/([1-9][0-9]{0,8})\..*", name) for name in names)
        return sorted({int(match[1]) for match in found if match})


def player_file(id_: int, ending: str = "json") -> str:
    return f"{_FOLDER}/{id_}.{ending}"
