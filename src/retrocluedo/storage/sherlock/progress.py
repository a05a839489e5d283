"""What the title menu can offer of Sherlock. It only reads, so it needs no lock."""

from typing import NamedTuple

from retrocluedo.sherlock.play.school import LESSONS, next_lesson
from retrocluedo.sherlock.records.players import PlayerStats
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.lineup import LINEUP, LINEUP_FILE, Lineup
from retrocluedo.storage.sherlock.players import PLAYER, PlayerStore, player_file
from retrocluedo.storage.sherlock.saves import PUZZLE, PuzzleStore
from retrocluedo.storage.today import today


class PlayerProgress(NamedTuple):
    name: str
    """Empty for the guest."""
    puzzle: str
    """The name of their latest unfinished puzzle, or else of their next."""
    begun: bool
    tourney: bool
    today_done: bool
    lesson: int | None
    """The number of their next, if they have begun the school and have played nothing else."""


def progress(folder: DataFolder) -> PlayerProgress | None:
    """That of the selected player. None if nobody has played yet."""
    lineup = folder.peek(LINEUP_FILE, LINEUP) or Lineup()
    id_ = lineup.player or PlayerStore(folder).guest_id()
    if not id_ or not (player := folder.peek(player_file(id_), PLAYER)):
        return None
    saved = folder.peek(PuzzleStore(folder).latest(id_, player.latest).file, PUZZLE)
    only_lessons = player.lessons and player.record == PlayerStats()
    lesson = next_lesson(player.lessons) if only_lessons and not (saved or lineup.tourney) else None
    return PlayerProgress(
        player.name,
        saved.name if saved else f"Puzzle {player.puzzle}",
        begun=saved is not None and not lineup.tourney,
        tourney=lineup.tourney,
        today_done=today() in player.record.days,
        lesson=LESSONS.index(lesson) + 1 if lesson else None,
    )
