"""The league's file."""

from hashlib import sha256

from msgspec import Struct, field, json

from retrocluedo.cluedo.results.league import Standing, with_game
from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.setup import Setup
from retrocluedo.storage.document import Document
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.formats import Format

_GAMES_REMEMBERED = 100


class League(Struct, forbid_unknown_fields=True):
    standings: list[Standing] = field(default_factory=list)
    counted: list[str] = field(default_factory=list)
    """The latest deals, so that none counts twice. Release 1.1.0 named their files instead."""


LEAGUE = Format("cluedo-league", League)


def _document(folder: DataFolder) -> Document[League]:
    return Document(folder, "cluedo/league.json", LEAGUE, League())


def standings(folder: DataFolder) -> list[Standing]:
    return _document(folder).load().standings


def count_game(folder: DataFolder, story: Story, game_file: str, last: Setup | None) -> None:
    """`last` is the deal of the game that ended before this one.

    Release 1.1.0 could save one deal in two files, and counted each file. So the last deal is
    remembered as counted, in case its other file is still to be played.
    """
    deal = _name_of(story)
    earlier = [_name_of(last)] if last else []

    def change(league: League) -> League:
        counted = [*league.counted, *earlier]
        is_new = deal not in counted and game_file not in counted
        return League(
            with_game(league.standings, story) if is_new else league.standings,
            [*dict.fromkeys([*counted, deal])][-_GAMES_REMEMBERED:],
        )

    _document(folder).update(change)


def _name_of(deal: Setup | Story) -> str:
    names = [player.name for player in deal.players]
    return sha256(json.encode([names, deal.murder, deal.hands])).hexdigest()[:16]
