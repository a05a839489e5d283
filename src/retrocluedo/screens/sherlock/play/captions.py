"""What the panel says about the thing under the pointer or the cursor."""

from retrocluedo.screens.sherlock.play.layout import ClueSlot, Command, PossibilityCell
from retrocluedo.screens.sherlock.play.scene import Dragged, Scene
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.play.arrangement import Bin
from retrocluedo.sherlock.play.attempt import HINT_SECONDS, Verdict
from retrocluedo.sherlock.reasoning.wording import Sentence, describe
from retrocluedo.storage.sherlock.image_set import picture_name

SUPPOSING = ("Make a guess: place or remove a block, and see where that leads.",)


def caption(scene: Scene) -> Sentence:
    if cell := scene.captioned_cell:
        return (_cell(scene, cell),)
    if scene.message:
        return scene.message
    if scene.greeting:
        return _welcome(scene)
    if scene.dragged:
        return _carrying(scene, scene.dragged)
    match scene.spot:
        case ClueSlot() as slot if (clue := scene.clue_in(slot)) is not None:
            return describe(clue)
        case Command() as command:
            return (_command(scene, command),)
    if scene.lit and (scene.bin is Bin.GAME or scene.by_finger):
        return describe(scene.lit)
    if scene.bin is Bin.OTHER:
        how = "Tap one to send it" if scene.by_finger else "Right click or SPACE sends one"
        return (f"These are the clues that you put aside. {how} back.",)
    if not (supposition := scene.attempt.supposition):
        return _welcome(scene)
    if supposition.mark and scene.by_finger:
        return ("Choose More to keep your guess, or to rule it out.",)
    return SUPPOSING


def _welcome(scene: Scene) -> Sentence:
    if scene.attempt.board.finished:
        how = "Lift any wrong block." if scene.by_finger else "Right click or SPACE lifts a block."
        return (f"{how} HINT finds your mistake.",)
    if scene.by_finger:
        if isinstance(cell := scene.spot, PossibilityCell) and _has_removed(scene, cell):
            return ("Tap a picture that is struck out to bring it back.",)
        return ("Tap a clue to read it. Tap a square, then place or remove a picture.",)
    return (
        "Small pictures show what may be in a square. Left click or ENTER places one."
        " Right click or SPACE removes it.",
    )


def _has_removed(scene: Scene, cell: PossibilityCell) -> bool:
    board = scene.board
    blocks = board.grid.blocks[board.grid.rows[cell.block.row]]
    return any(board.restore(block, cell.column) != board for block in blocks)


def verdict_caption(scene: Scene) -> Sentence:
    """What the board shows, beside a verdict."""
    if scene.revealed:
        rings = " Your wrong squares are ringed." if scene.ringed else ""
        return (f"This is the solution.{rings}",)
    if scene.attempt.verdict is Verdict.SOLVED:
        return ("Every block is in its place.",)
    if scene.attempt.verdict is Verdict.WRONG:
        return ("This is your board. The broken clue's blocks are ringed.",)
    return ("This is your board as the clock left it.",)


def _named(scene: Scene, block: Block) -> str:
    """A picture that has no name goes by its place."""
    if not (name := picture_name(scene.look.images.picture(block))):
        return scene.look.images.name(block).capitalize()
    if len(name) == 1:
        name = f"{'number' if name.isdigit() else 'letter'} {name}"
    return name if name.istitle() else f"The {name}"


def _cell(scene: Scene, cell: PossibilityCell) -> str:
    placed = scene.placed_over(cell)
    name = _named(scene, placed or cell.block)
    verb = "are" if name.endswith("s") and not name.endswith("ss") else "is"
    if placed:
        given = scene.attempt.board.is_given(placed.row, cell.column)
        state = f"{verb} given in" if given else f"{verb} placed in"
    else:
        state = "may be in" if scene.block_in(cell) else f"{verb} ruled out of"
    return f"{name} {state} column {cell.column + 1}."


def _carrying(scene: Scene, dragged: Dragged) -> Sentence:
    if scene.by_finger and not dragged.picture:
        return ("Choose where the clue goes.",)
    if not dragged.picture:
        return ("Carry the clue with the arrow keys. ENTER drops it, ESC puts it back.",)
    if isinstance(scene.spot, PossibilityCell) and scene.spot.block.row == dragged.block.row:
        return "Let go to bring ", dragged.block, f" back in column {scene.spot.column + 1}."
    if isinstance(dragged.source, ClueSlot):
        return "Drop on a slot to move the clue, or on a square to bring ", dragged.block, " back."
    return "Drop on a square in its row to bring ", dragged.block, " back there."


def _command(scene: Scene, command: Command) -> str:
    aside = scene.attempt.arrangement.count(Bin.OTHER)
    swap = f"Put clues aside once you have used them. This shows them again. Put aside: {aside}."
    if scene.bin is Bin.OTHER:
        swap = "These are the clues that you put aside. Choose this again to go back."
    leave = (
        "Give up your turn."
        if scene.terms.tournament
        else "Stop the clock and go to the menu. Your puzzle is kept."
    )
    return {
        Command.HINT: f"Show a good next step, and why. It costs {HINT_SECONDS} seconds.",
        Command.UNDO: "Take back the last move.",
        Command.REDO: "Put back the move that you undid.",
        Command.OTHER_CLUES: swap,
        Command.MENU: leave,
        Command.MORE: "Get a nudge, try a guess, tidy the clues, hide the clock, and more.",
        Command.KEEP: "Stop supposing, and keep every mark that you have made.",
        Command.RULE_OUT: "If your guess was wrong: go back to it, and do the opposite.",
    }[command]
