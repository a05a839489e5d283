"""The notepad's entries, and what is new in its notes, in sentences."""

from collections.abc import Callable, Iterable, Mapping

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.notepad.entries import (
    AccusationEntry,
    HoldingEntry,
    NotepadEntry,
    SkipEntry,
    SuggestionEntry,
)
from retrocluedo.cluedo.notepad.game import EntryEdit, MarkEdit, NotepadEdit
from retrocluedo.cluedo.notepad.table import RealTable
from retrocluedo.cluedo.notes.assisted import GUILTY
from retrocluedo.cluedo.notes.marks import ENTRY, TICK, Cell
from retrocluedo.cluedo.notes.reasons import joined
from retrocluedo.cluedo.records.record import ENVELOPE_NAME, FACE_DOWN_NAME

YOU = "You"

_PILES = {ENVELOPE_NAME: "The envelope", FACE_DOWN_NAME: "The face-down pile"}
_HOLDS = {"has": "", "lacks": "none of ", "has_one_of": "one of "}


class TableWords:
    def __init__(self, table: RealTable, shortened: Callable[[str], str] = str) -> None:
        """Names that are alike once they are `shortened` get their seat's number."""
        self._table = table
        short = [YOU if name == table.viewer else shortened(name) for name in table.players]
        self._names = {
            player: shortened(f"{seat}: {player}") if short.count(name) > 1 else name
            for seat, (player, name) in enumerate(zip(table.players, short, strict=True), 1)
        }

    def name(self, owner: str) -> str:
        """As it begins a sentence."""
        if owner == self._table.viewer:
            return YOU
        return self._names.get(owner) or _PILES[owner]

    def within(self, player: str) -> str:
        """As it stands later in a sentence."""
        return YOU.lower() if player == self._table.viewer else self.name(player)

    def names(self, players: Iterable[str]) -> str:
        first, *others = players
        return joined([self.name(first), *map(self.within, others)])

    def cards(self, cards: Iterable[int], last: str = ", ") -> str:
        return joined([*map(self._table.edition.label, cards)], last) or "no cards"

    def murder(self, cards: Iterable[int]) -> str:
        suspect, weapon, room = cards
        name = self._table.edition.full_name
        return f"{name(suspect)}, with the {name(weapon)}, in the {name(room)}"

    def suggests(self, player: str) -> str:
        return "You suggest" if player == self._table.viewer else f"{self.name(player)} suggests"

    def whose(self, player: str) -> str:
        return "Your" if player == self._table.viewer else f"{self.name(player)}'s"

    def entry(self, entry: NotepadEntry) -> tuple[str, str]:
        """What happened, and any answer."""
        match entry:
            case SuggestionEntry(player, cards):
                return f"{self.name(player)}: {self.cards(cards)}?", self._answers(entry)
            case SkipEntry(player):
                return f"{self.name(player)} made no suggestion.", ""
            case AccusationEntry(player, cards):
                who = "Someone" if player is None else self.name(player)
                return f"{who} accused {self.cards(cards)}.", "That was wrong."
            case HoldingEntry(owner, cards, how):
                return f"{self.has(owner)} {_HOLDS[how]}{self.cards(cards)}.", ""

    def edit(self, edit: NotepadEdit) -> str:
        """What was changed, to begin a sentence."""
        if isinstance(edit, EntryEdit):
            return f"The last change to entry {edit.index + 1}"
        if isinstance(edit, MarkEdit):
            return f"Your mark for {self.cards([edit.card])}"
        return "The change to the table"

    def news(self, before: Mapping[Cell, str], after: Mapping[Cell, str]) -> list[str]:
        """The cards that the notes have just placed or ruled out, the murder cards first."""
        new = [cell for cell, mark in after.items() if before.get(cell) != mark]
        guilty = [card for card, _ in new if after[card, _] == GUILTY]
        ticked = [(card, column) for card, column in new if after[card, column] == TICK]
        held = {card: column for card, column in ticked if column != ENTRY}
        sentences = [f"{self.cards([card])} is a murder card!" for card in guilty]
        for seat, player in enumerate(self._table.players):
            if cards := [card for card in held if held[card] == seat]:
                sentences.append(f"{self.has(player)} {self.cards(cards, ' and ')}.")
        if innocent := [card for card, _ in ticked if card not in held]:
            verb = "is" if len(innocent) == 1 else "are"
            sentences.append(f"{self.cards(innocent, ' and ')} {verb} innocent.")
        return sentences

    def has(self, owner: str) -> str:
        return "You have" if owner == self._table.viewer else f"{self.name(owner)} has"

    def _answers(self, entry: SuggestionEntry) -> str:
        if entry.passed is None and not entry.answers:
            return "Nobody showed a card."
        sentences = [f"{self.name(a.player)} showed {self._card(a.card)}." for a in entry.answers]
        if passed := self._table.passes(entry):
            sentences.insert(0, f"{self.names(passed)} passed.")
        if entry.seen:
            sentences.append(f"Seen: {self.cards(entry.seen)}.")
        return " ".join(sentences)

    def _card(self, card: Card | None) -> str:
        return "a card" if card is None else self.cards([card])


def entry_numbers(indexes: Iterable[int]) -> str:
    """Such as "Entry 3" or "Entries 1 and 4"."""
    numbers = [str(index + 1) for index in indexes]
    return f"{'Entry' if len(numbers) == 1 else 'Entries'} {joined(numbers)}"
