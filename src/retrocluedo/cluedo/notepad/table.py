"""Who sits at the table and what was dealt: all that is known before the first entry."""

from typing import Annotated

from msgspec import Meta, Struct

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.evidence import ENVELOPE, NotMurder, Owner
from retrocluedo.cluedo.notepad.entries import (
    AccusationEntry,
    HoldingEntry,
    NotepadEntry,
    SuggestionEntry,
    players_in,
)
from retrocluedo.cluedo.records.editions import BRITISH, Edition
from retrocluedo.cluedo.records.record import (
    ENVELOPE_NAME,
    FACE_DOWN_NAME,
    HOLDINGS,
    Record,
    RecordEntry,
    Shown,
    Suggestion,
)
from retrocluedo.cluedo.setup import CARDS_DEALT, FEWEST_PLAYERS, MOST_PLAYERS

VIEWER_NAME = "Detective"
"""Whom the screens call "You". Only a saved record shows this name."""

_Size = Annotated[int, Meta(ge=0, le=CARDS_DEALT)]


class RealTable(Struct, frozen=True, forbid_unknown_fields=True):
    players: Annotated[tuple[str, ...], Meta(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)]
    """Clockwise, which is the order of turns and of answers."""
    viewer: str | None
    """Whose notepad it is. Only a record can be an onlooker's."""
    hand_sizes: tuple[_Size | None, ...]
    """Only a record can leave any unknown."""
    hand: tuple[Card, ...]
    face_up: tuple[Card, ...] = ()
    face_down: _Size = 0
    edition: Edition = BRITISH

    def __post_init__(self) -> None:
        if not len({*self.players}) == len(self.players) == len(self.hand_sizes):
            raise ValueError("each player needs a name of their own, and a hand size")
        if self.viewer is not None and self.viewer not in self.players:
            raise ValueError("the viewer is not one of the players")
        dealt = sum(size or 0 for size in self.hand_sizes) + len(self.face_up) + self.face_down
        if dealt > CARDS_DEALT or (dealt < CARDS_DEALT and None not in self.hand_sizes):
            raise ValueError(f"the hands and the spare cards do not add up to {CARDS_DEALT}")
        size = 0 if self.viewer is None else self.hand_sizes[self.players.index(self.viewer)]
        known = [*self.hand, *self.face_up]
        if len(self.hand) != size or len({*known}) != len(known):
            raise ValueError("the viewer's hand is not of its size, or a card is listed twice")

    def after(self, player: str) -> tuple[str, ...]:
        """The others, in the order in which they answer this player."""
        seat = self.players.index(player)
        return self.players[seat + 1 :] + self.players[:seat]

    def passes(self, entry: SuggestionEntry) -> tuple[str, ...]:
        if entry.passed is not None:
            return entry.passed
        asked = self.after(entry.player)
        return asked[: asked.index(entry.answers[0].player)] if entry.answers else asked

    @property
    def owners(self) -> dict[str, Owner]:
        """By the names that entries use."""
        piles = {FACE_DOWN_NAME: len(self.players)} if self.face_down else {}
        seats = {player: seat for seat, player in enumerate(self.players)}
        return seats | piles | {ENVELOPE_NAME: ENVELOPE}

    def can_hold(self, entry: NotepadEntry) -> bool:
        """Whether everyone in the entry is at this table, and nobody answers themselves."""
        match entry:
            case HoldingEntry(owner, _, how):
                return owner in self.owners and how in HOLDINGS
            case SuggestionEntry(player, _, answers) if player in (a.player for a in answers):
                return False
        return players_in(entry) <= {*self.players}

    def event_of(self, entry: NotepadEntry) -> RecordEntry | None:
        """None for a turn without a suggestion, which tells nothing."""
        seat = self.players.index
        match entry:
            case SuggestionEntry(player, cards, answers, _, seen):
                shown = tuple(Shown(seat(answer.player), answer.card) for answer in answers)
                passed = tuple(map(seat, self.passes(entry)))
                return Suggestion(seat(player), cards, passed, shown, seen)
            case AccusationEntry(_, cards):
                return NotMurder(cards)
            case HoldingEntry(owner, cards, how):
                return HOLDINGS[how](self.owners[owner], cards)
        return None

    def record(self, events: tuple[RecordEntry, ...] = ()) -> Record:
        viewer = None if self.viewer is None else self.players.index(self.viewer)
        return Record(
            self.players,
            self.hand_sizes,
            viewer,
            self.hand,
            events,
            self.face_up,
            self.face_down,
            self.edition.pack,
        )


def may_hold(hand: int, players: int, spare: int) -> bool:
    """Whether a deal can give someone so many cards, if so many `spare` ones go to nobody."""
    smaller, with_one_more = divmod(CARDS_DEALT - spare, players)
    return hand == smaller or (hand == smaller + 1 and with_one_more > 0)
