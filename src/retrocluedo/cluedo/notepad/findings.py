"""What follows from the notepad's entries, as they stand: the notes, the odds and any conflict."""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from retrocluedo.cluedo.cards import CATEGORIES, Card
from retrocluedo.cluedo.notepad.conflict import fewest_in_conflict
from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.cluedo.notes.detective_notes import DetectiveNotes
from retrocluedo.cluedo.notes.marks import Assist
from retrocluedo.cluedo.odds.grouped_counting import PackOdds
from retrocluedo.cluedo.odds.record_odds import TooWideError, record_odds
from retrocluedo.work import Work


class HelpLevel(Enum):
    """How much help the player finds sporting. Each gives all that the one before it does."""

    RECORD = "record"
    DEDUCE = "deduce"
    ADVISE = "advise"


class EntriesInConflict(NamedTuple):
    indexes: tuple[int, ...]
    with_dealt_cards: bool
    """Whether the mistake may be in the player's hand or the face-up cards instead."""


class Findings:
    def __init__(
        self, game: NotepadGame, names: tuple[str, ...], level: HelpLevel, quiet: bool
    ) -> None:
        """`names` are what the notes call the players. `quiet` notes mark no murder card."""
        self.quiet = quiet = quiet or level is HelpLevel.RECORD
        self.entries = game.entries
        events = enumerate(map(game.table.event_of, self.entries))
        telling = {index: event for index, event in events if event is not None}
        self._indexes = [*telling]
        self.record = replace(game.table.record(tuple(telling.values())), players=names)
        self.odds = self._count()
        """None if there are too many ways to deal, which takes hands of unknown size."""
        self.in_conflict = self.odds is not None and not self.odds.deals
        self.conflict: EntriesInConflict | None = None
        """It is known once `naming_conflict` has finished."""
        # Nothing can be concluded from entries that conflict, until it is known which is wrong.
        trusted = replace(self.record, events=()) if self.in_conflict else self.record
        deducing = level is not HelpLevel.RECORD and not self.in_conflict
        own = game.own_notes
        own.set_assist(Assist.DEDUCE if deducing else Assist.RECORD)
        occasions = [f"entry {index + 1}" for index in self._indexes]
        self.notes = DetectiveNotes(own, trusted, occasions, complete=True, quiet=quiet)
        self._frank = (
            DetectiveNotes(own, trusted, occasions, complete=True) if quiet else self.notes
        )

    @property
    def possible(self) -> list[list[Card]]:
        """The suspects, weapons and rooms that are not ruled out, even if the notes are quiet."""
        marks = self._frank.filled_in
        return [[card for card in kind if marks.guilty(card) is not False] for kind in CATEGORIES]

    @property
    def murder(self) -> list[Card] | None:
        """The three cards, once it is solved."""
        possible = self.possible
        return [cards[0] for cards in possible] if all(len(c) == 1 for c in possible) else None

    def naming_conflict(self) -> Work[None]:
        if self.in_conflict:
            events, with_dealt_cards = yield from fewest_in_conflict(self.record)
            indexes = tuple(self._indexes[event] for event in events)
            self.conflict = EntriesInConflict(indexes, with_dealt_cards)

    def _count(self) -> PackOdds | None:
        try:
            return record_odds(self.record)
        except TooWideError:
            return None
