"""The marks that the notes fill in by themselves, from a record of a game, and their reasons."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.counts import ONE_OF, Count, Slot, counts_of
from retrocluedo.cluedo.notes.deduction import Steps, deduced, recorded
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, TICK, Assist, Cell
from retrocluedo.cluedo.notes.reasons import Reasons
from retrocluedo.cluedo.records.record import Record

GUILTY = "!"
SEVERAL = "+"
"""In place of a number, where a card is one of three in more than one showing."""
_NUMBERS = "123456789abcdefghjkmnpqrstuvwxyz"


class AssistedNotes:
    def __init__(
        self,
        record: Record,
        assist: Assist,
        occasions: Sequence[str],
        *,
        complete: bool = False,
        quiet: bool = False,
    ) -> None:
        """`occasions` is as for `Reasons`, and `complete` and `quiet` are as for `deduced`."""
        self._record = record
        self._occasions = occasions
        self._steps: Steps = {}
        self._showings: dict[Cell, dict[Count, str]] = defaultdict(dict)
        """The unseen cards that each open cell may have been, with their numbers."""
        if assist is Assist.DEDUCE:
            self._steps = deduced(record, complete=complete, quiet=quiet)
        elif assist is Assist.RECORD:
            self._steps = recorded(record, quiet=quiet)
        if assist is not Assist.BLANK:
            self._number_showings()
        self.marks: dict[Cell, str] = {
            cell: SEVERAL if len(numbers) > 1 else "".join(numbers.values())
            for cell, numbers in self._showings.items()
        }
        for (card, owner), step in self._steps.items():
            if owner == ENVELOPE:
                self.marks[card, ENTRY] = GUILTY if step.true else TICK
            elif owner in record.clockwise:
                self.marks[card, owner] = TICK if step.true else CROSS

    def guilty(self, card: Card) -> bool | None:
        """None while it is not known."""
        step = self._steps.get(Slot(card, ENVELOPE))
        return step.true if step else None

    def shown_with(self, cell: Cell) -> set[Cell]:
        """The open cells that share a number with this one."""
        slots = {slot for count in self._showings.get(cell, ()) for slot in count.slots}
        return {(card, seat) for card, seat in slots if (card, seat) in self._showings}

    def why(self, cell: Cell, name: Callable[[int], str]) -> list[str]:
        """The reason for the cell's mark, in sentences."""
        if cell not in self.marks:
            return ["There is no mark in this box yet."]
        reasons = Reasons(self._record, self._steps, self._occasions, name)
        if numbers := self._showings.get(cell):
            return [f"{number}: {reasons.showing(count)}" for count, number in numbers.items()]
        card, column = cell
        return reasons.why(Slot(card, ENVELOPE if column == ENTRY else column))

    def _number_showings(self) -> None:
        """Each player's are numbered in order. One that a known card accounts for is left out."""
        so_far: Counter[int] = Counter()
        for count in counts_of(self._record):
            if count.source in ONE_OF and (seat := count.slots[0].owner) in self._record.clockwise:
                number = _NUMBERS[so_far[seat] % len(_NUMBERS)]
                so_far[seat] += 1
                if not any(self._steps[slot].true for slot in count.slots if slot in self._steps):
                    for slot in count.slots:
                        if slot not in self._steps:
                            self._showings[slot.card, seat][count] = number
