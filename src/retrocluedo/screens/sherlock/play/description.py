"""The play screen in words, for someone who cannot see it."""

import re
from functools import lru_cache

from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.play.captions import caption, verdict_caption
from retrocluedo.screens.sherlock.play.hint_pages import HintPage
from retrocluedo.screens.sherlock.play.layout import Command
from retrocluedo.screens.sherlock.play.scene import Scene
from retrocluedo.sherlock.clues import Block, Clue
from retrocluedo.sherlock.grid import BitGrid, Possibilities
from retrocluedo.sherlock.play import moves
from retrocluedo.sherlock.play.aids import is_spent
from retrocluedo.sherlock.play.arrangement import Bin
from retrocluedo.sherlock.play.attempt import Verdict
from retrocluedo.sherlock.play.board import Board
from retrocluedo.sherlock.reasoning.wording import Sentence, describe, listed
from retrocluedo.storage.sherlock.image_set import ImageSet
from retrocluedo.ui import ByEar, Ticking
from retrocluedo.ui.prose import in_words

_FIRST_LETTERS = re.compile(r"^\w|(?<=\. )\w")


def play_lines(scene: Scene) -> list[str]:
    """What has just happened comes first. The squares are controls, so they are left out."""
    said = _spelt(scene, caption(scene))
    if scene.just_moved and scene.captioned_cell:  # It would only say the news again.
        said = ""
    lines = [ByEar(scene.news), _shown(scene, said), clock_words(scene)]
    if scene.attempt.supposition and scene.by_finger:
        lines.append(Ticking("Supposing."))
    return [*lines, *map(ByEar, _standing_lines(scene))]


def _standing_lines(scene: Scene) -> list[str]:
    lines = []
    if scene.attempt.supposition:
        has_mark = Command.RULE_OUT in scene.commands
        onward = " Keep your marks, or rule the supposition out." if has_mark else ""
        lines.append(f"You are supposing.{onward}")
    if scene.bin is Bin.OTHER:
        lines.append("The clues that are put aside are on show.")
    lines.append(f"{scene.terms.name} is playing, at grade {scene.attempt.puzzle.grade}.")
    for bin_ in Bin:
        lines += [clue_words(scene, index, bin_) for *_, index in scene.filled_slots(bin_)]
    return lines


def hint_lines(scene: Scene, page: HintPage) -> list[str]:
    lines = [_shown(scene, _spelt(scene, (*page.first, " ", *page.then)))]
    if page.clue and (home := scene.hinted_clue):
        lines.append(ByEar(clue_words(scene, scene.attempt.clues.index(page.clue), home.bin)))
    return [*lines, _ringed(scene, page.ringed), clock_words(scene), *_squares(scene)]


def verdict_lines(scene: Scene) -> list[str]:
    if scene.terms.tournament:
        return []
    said = _spelt(scene, verdict_caption(scene))
    is_won = scene.attempt.verdict is Verdict.SOLVED
    return [ByEar(said) if is_won else said, _ringed(scene, scene.ringed), *_squares(scene)]


def clock_words(scene: Scene) -> str:
    if not (time := scene.time):
        counting = "" if scene.attempt.remaining is None else ", but it is counting down"
        return ByEar(f"The clock is hidden{counting}.")
    return Ticking(f"Time {'taken' if scene.attempt.remaining is None else 'left'}: {time}.")


def square_words(scene: Scene, row: int, column: int) -> str:
    return square_label(scene.look.images, scene.board, scene.before_supposing, row, column)


def square_label(
    images: ImageSet, board: Board, before: Board | None, row: int, column: int
) -> str:
    """A block that was placed since the board `before` is supposed."""
    square = board.grid.square(row, column)
    state = ""
    if board.given & square:
        state = " is given"
    elif placed := board.placed & square:
        state = " is supposed" if before and not before.placed & placed else " is placed"
    holds = _names(images, board.grid, board.possible & square) or "nothing is possible"
    return f"Row {row + 1}, column {column + 1}: {holds}{state}"


@lru_cache(maxsize=256)
def _names(images: ImageSet, grid: BitGrid, marks: Possibilities) -> str:
    return ", ".join(images.name(block) for block, _ in grid.each(marks))


def clue_words(scene: Scene, index: int, bin_: Bin) -> str:
    """A clue keeps its number wherever it is moved to."""
    clue = scene.attempt.clues[index]
    words = f"Clue {index + 1}: {_clue_in_words(scene.look, clue)}"
    if bin_ is Bin.OTHER:
        words += " Put aside."
    if scene.attempt.aids.dim_spent and is_spent(clue, scene.board):
        words += " It has no more to tell."
    return words


@lru_cache(maxsize=128)
def _clue_in_words(look: Look, clue: Clue) -> str:
    return in_words(look.illustrated(describe(clue)))


def move_words(scene: Scene, move: moves.PuzzleMove) -> str:
    name = scene.look.images.name
    match move:
        case moves.PlaceBlock(row, item, column):
            return f"placing {name(Block(row, item))} in column {column + 1}"
        case moves.Remove(row, item, columns):
            where = listed([f"column {column + 1}" for column in columns], "and")
            return f"removing {name(Block(row, item))} from {where}"
        case moves.Marks(marks):
            return "; ".join(move_words(scene, mark) for mark in marks)
        case moves.Restore(row, item, column):
            return f"bringing {name(Block(row, item))} back in column {column + 1}"
        case moves.Lift(row, column):
            return f"lifting the block in row {row + 1}, column {column + 1}"
        case moves.MoveClue(clue):
            return f"moving clue {clue + 1}"
        case moves.SendClue(clue):
            return f"sending clue {clue + 1} to the other set of clues"
    return _OTHER_MOVES[type(move)]


_OTHER_MOVES = {
    moves.Tidy: "tidying the clues",
    moves.Suppose: "starting a supposition",
    moves.Keep: "keeping the supposition",
    moves.RuleOut: "ruling the supposition out",
    moves.PlaceForced: "placing the blocks that had no other choice",
}


def _squares(scene: Scene) -> list[str]:
    return [ByEar(f"{square_words(scene, *square)}.") for square in scene.layout.all_squares]


def _ringed(scene: Scene, ringed: Possibilities) -> str:
    name, places = scene.look.images.name, scene.board.grid.each(ringed)
    words = [f"{name(block)} in column {column + 1}" for block, column in places]
    return ByEar(f"Ringed: {listed(words, 'and')}.") if words else ""


def _shown(scene: Scene, words: str) -> str:
    """As text on a page, where a sentence that begins with a block's name needs a capital."""
    return _FIRST_LETTERS.sub(lambda letter: letter[0].upper(), words) if scene.by_finger else words


def _spelt(scene: Scene, sentence: Sentence) -> str:
    return in_words(scene.look.illustrated(sentence))
