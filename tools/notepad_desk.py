"""A desk that opens the notepad, and enters a game by its buttons' labels."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retrocluedo.cluedo.arena import Match
from retrocluedo.cluedo.detectives import Intermediate
from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.cluedo.records.pack import CLASSIC
from retrocluedo.cluedo.records.record import Record, Suggestion, record_of
from retrocluedo.cluedo.rules import Rules
from retrocluedo.screens.boot.games import run_program
from retrocluedo.storage.notepad.saves import GAME_FILE, NOTEPAD_GAME
from tools.desk import Desk

NOTEPAD = partial(run_program, "notepad")


class NotepadDesk(Desk):
    def __init__(self, path: Path, green: bool = False) -> None:
        super().__init__(NOTEPAD, path, green=green)

    def reopened(self) -> "NotepadDesk":
        self.close()
        return NotepadDesk(self.folder.path)

    @property
    def stored(self) -> NotepadGame:
        game = self.folder.load(GAME_FILE, NOTEPAD_GAME)
        assert game
        return game

    def seat(self, others: Sequence[str]) -> None:
        """From the first page, typing each name."""
        self.choose("Add the players" if "Add the players" in self.labels else "Other players")
        for name in others:
            self.choose("Type a name")
            self.type(name)
            self.key("ENTER")
        if "That is all" in self.labels:
            self.choose("That is all")


def arena_record(number: int, seats: int) -> Record:
    """One seat's view of a whole game between level 2 detectives. Every other has quick rules."""
    match = Match([Intermediate] * seats, seed=0, number=number, rules=[*Rules][number % 2])
    match.play()
    return record_of(match.referee.story().views[number % seats])


class Taps(NamedTuple):
    """The labels that enter a record from its viewer's seat. Its players have suspects' names."""

    record: Record

    @property
    def clockwise(self) -> tuple[int, ...]:
        """From the viewer."""
        seats = self.record.clockwise
        at = seats.index(self.record.viewer)
        return seats[at:] + seats[:at]

    def name(self, seat: int) -> str:
        return "You" if seat == self.record.viewer else self.record.players[seat]

    def set_up(self) -> list[str]:
        record, others = self.record, self.clockwise[1:]
        taps = ["Add the players", *map(self.name, others), *["That is all"][: 5 - len(others)]]
        taps += [*_labels(record.hand), "Done"]
        sizes = [record.hand_sizes[seat] or 0 for seat in others]
        if record.face_up:
            return [*taps, "Some lie face up", *_labels(record.face_up), "Done"]
        if len({*record.hand_sizes}) == 1:
            return taps
        larger = [
            self.name(seat) for seat, size in zip(others, sizes, strict=True) if size > min(sizes)
        ]
        return [*taps, "All dealt out", *larger]

    def suggestion(self, event: Suggestion) -> list[str]:
        is_own = event.suggester == self.record.viewer
        taps = ["You suggest" if is_own else f"{self.name(event.suggester)} suggests"]
        taps += _labels(event.theory)
        if not event.shown:
            return [*taps, "Nobody"]
        ((seat, card),) = event.shown
        return [*taps, self.name(seat), *(_labels([card]) if is_own and card is not None else [])]


def _labels(cards: Iterable[int]) -> list[str]:
    return [CLASSIC.labels[card] for card in cards]
