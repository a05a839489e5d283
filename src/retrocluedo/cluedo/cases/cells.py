"""What the marks in a case's notes mean.

Under a player, a tick says that they have the card, and a cross that they have not. In the card's
own entry a tick says that it is innocent, and `GUILTY` or a cross that it is a murder card. Any
other mark means what the player likes.
"""

from collections.abc import Mapping

from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.assisted import GUILTY
from retrocluedo.cluedo.notes.counts import Slot
from retrocluedo.cluedo.notes.deduction import Inference
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, TICK, Cell

CellMarks = Mapping[Cell, str]

_UNDER_A_PLAYER = {TICK: True, CROSS: False}
_IN_THE_ENTRY = {TICK: False, GUILTY: True, CROSS: True}


def cell_of(slot: Slot) -> Cell:
    return slot.card, ENTRY if slot.owner == ENVELOPE else slot.owner


def mark_of(step: Inference) -> str:
    if step.slot.owner == ENVELOPE:
        return GUILTY if step.true else TICK
    return TICK if step.true else CROSS


def claims(marks: CellMarks) -> dict[Slot, bool]:
    """What the marks say, in the same order."""
    said = {}
    for (card, column), mark in marks.items():
        meanings = _IN_THE_ENTRY if column == ENTRY else _UNDER_A_PLAYER
        if mark in meanings:
            said[Slot(card, ENVELOPE if column == ENTRY else column)] = meanings[mark]
    return said
