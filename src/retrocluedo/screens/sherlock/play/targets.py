"""The squares and the clues as controls with labels, for a finger, a screen reader or a script."""

from collections.abc import Callable, Iterator
from functools import partial

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.play.actions import Actions
from retrocluedo.screens.sherlock.play.description import clue_words, square_words
from retrocluedo.screens.sherlock.play.emphasis import struck_out
from retrocluedo.screens.sherlock.play.layout import ClueSlot, PossibilityCell
from retrocluedo.screens.sherlock.play.mark_buttons import PLACE, REMOVE, gap, in_row
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.play.arrangement import Bin, Group
from retrocluedo.ui import Action, Form, Shape, Target

_CUT_OUTS = {group: Shape(Form.CUT_OUT, group=f"{group.name.title()} clues") for group in Group}
_UPPER, _LOWER = Shape(group="This clue"), Shape(group="Its place")


def square_targets(actions: Actions) -> Iterator[Target]:
    """The one that has the cursor is followed by what can be done in it."""
    scene, cursor = actions.scene, actions.cursor
    layout, board, here = scene.layout, scene.board, cursor.place
    for (row, column), box in layout.all_squares.items():
        if isinstance(here, PossibilityCell) and here.square == box:
            cell = here
        else:
            blocks = board.possibilities_at(row, column)
            cell = layout.cell(blocks[0] if blocks else Block(row, 0), column)
        shape = Shape(Form.ON_PICTURE, group="Board", cell=(column, row))
        action = Action(
            square_words(scene, row, column), does=partial(cursor.go, cell), shape=shape
        )
        yield Target(action, box.inset(-1) if actions.micro.by_finger else box, cell)
        if cell is here:
            yield from _marks(actions, row, column)


def _marks(actions: Actions, row: int, column: int) -> Iterator[Target]:
    """Those that a left click makes have their cell's box. A finger always has two rows."""
    scene, board, images = actions.scene, actions.scene.board, actions.scene.look.images
    liftable = None if board.is_given(row, column) else board.placed_at(row, column)

    def mark(
        verb: str, block: Block, make: Callable[[PossibilityCell], None], shape: Shape
    ) -> Action:
        def does() -> None:
            cell = scene.layout.cell(block, column)
            actions.cursor.go(cell)
            make(cell)

        return Action(f"{verb} {images.name(block)}", does=does, shape=shape)

    def gaps(block: Block, *rows: str) -> list[Target]:
        return [gap(each, images.name(block)) for each in rows] if actions.micro.by_finger else []

    for block in board.grid.blocks[board.grid.rows[row]]:
        box, picture = scene.layout.cell(block, column).box, images.full(block)
        if block in board.possibilities_at(row, column):
            yield Target(mark("Place", block, actions.place, in_row(PLACE, picture)), box)
            yield Target(mark("Remove", block, actions.remove, in_row(REMOVE, picture)))
        elif board.restore(block, column) != board:
            yield from gaps(block, PLACE)
            shape = in_row(REMOVE, struck_out(picture))._replace(ground=Colour.GREY)
            yield Target(mark("Bring back", block, actions.place, shape), box)
        else:
            yield from gaps(block, PLACE) if liftable else gaps(block, PLACE, REMOVE)
    if liftable:
        shape = Shape(icon=images.full(liftable), group="Placed block")
        yield Target(mark("Lift", liftable, actions.remove, shape))


def clue_targets(actions: Actions) -> Iterator[Target]:
    """A finger has a gap for each clue in the other bin, so that the rest keep their places."""
    scene = actions.scene
    if not actions.micro.by_finger:
        for bin_ in Bin:
            for slot, box, index in scene.filled_slots(bin_):
                yield from _clue(actions, bin_, slot, box, index)
        return
    by_slot = {
        slot: (bin_, box, index)
        for bin_ in (scene.bin.opposite, scene.bin)  # The bin on show wins a slot that both use.
        for slot, box, index in scene.telling_slots(bin_)
    }
    for slot, (bin_, box, index) in sorted(by_slot.items()):
        if bin_ is scene.bin:
            yield from _clue(actions, bin_, slot, box, index)
        else:
            words = clue_words(scene, index, bin_)
            yield Target(Action(words, enabled=False, shape=_CUT_OUTS[slot.group]), box)


def _clue(actions: Actions, bin_: Bin, slot: ClueSlot, box: Box, index: int) -> Iterator[Target]:
    """If it has the cursor, it is followed by what can be done to it."""
    scene = actions.scene
    is_lit = scene.attempt.clues[index] == scene.lit
    words = clue_words(scene, index, bin_) + (" Lit." if is_lit else "")
    action = Action(words, does=partial(actions.go_to_clue, bin_, slot))
    if bin_ is not scene.bin:
        yield Target(action)
        return
    shape = _CUT_OUTS[slot.group]._replace(ground=Colour.YELLOW if is_lit else None)
    yield Target(action._replace(shape=shape), box, slot)
    if slot == actions.cursor.place:
        light = "Unlight the clue" if is_lit else "Light the clue"
        send = "Put the clue aside" if bin_ is Bin.GAME else "Send the clue back"
        yield Target(Action(light, does=partial(actions.light, slot), shape=_UPPER))
        if actions.micro.by_finger:
            yield Target(Action("Previous clue", does=partial(actions.step_clue, -1), shape=_UPPER))
        yield Target(Action(send, does=partial(actions.send_clue_and_move_on, slot), shape=_LOWER))
        yield Target(Action("Move the clue", does=partial(actions.carry, slot), shape=_LOWER))
