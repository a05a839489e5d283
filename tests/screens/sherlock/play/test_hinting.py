from random import Random

import pytest

from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.sherlock.play import Terms
from retrocluedo.screens.sherlock.play.board_view import arrows, picture_box
from retrocluedo.screens.sherlock.play.hint_pages import HintPage, pages_of
from retrocluedo.screens.sherlock.play.layout import (
    LAYOUTS,
    ClueSlot,
    Command,
    PossibilityCell,
)
from retrocluedo.screens.sherlock.play.scene import Scene
from retrocluedo.screens.sherlock.play.view import draw_backdrop
from retrocluedo.screens.sherlock.widgets.clue_art import fitted_clue
from retrocluedo.sherlock.clues import PICTURED_KINDS, Block, Clue
from retrocluedo.sherlock.grid import grid_of
from retrocluedo.sherlock.play.attempt import Attempt
from retrocluedo.sherlock.play.moves import PlaceBlock, Remove, marked
from retrocluedo.sherlock.reasoning import hints
from retrocluedo.sherlock.reasoning.hint_words import rule_of, working
from retrocluedo.sherlock.reasoning.hints import Hint, next_hint
from retrocluedo.sherlock.reasoning.steps import clue_steps, easiest
from retrocluedo.sherlock.rules import narrowing
from retrocluedo.sherlock.series import Series
from tests.support.tiny_puzzles import WHAT_IF
from tools.desk import text_faults
from tools.tours.sherlock_play import CROWDED, PlayDesk, middle

FRESH = Attempt(0)
FIRST = next_hint(FRESH.puzzle, FRESH.board)


@pytest.mark.parametrize("click", ["click 300 150", "click 40 40", "rclick 40 40", "click 60 156"])
def test_a_hint_costs_30_seconds_and_any_second_click_carries_it_out(desk, click):
    desk.rclick(*middle(Command.HINT))
    assert desk.shows("00:00:30")
    assert desk.shows(working(FIRST)[-1])
    assert desk.attempt.board == FRESH.board
    desk.run(click)
    assert desk.attempt.board == marked(FRESH.board, FIRST.move)
    assert not desk.shows("CLOSE")


def test_the_clue_and_the_arrow_blink(desk, pixels):
    home = FRESH.arrangement.home(FRESH.clues.index(FIRST.clue))
    beside_square = PossibilityCell(
        FIRST.step.block, FIRST.step.columns.bit_length() - 1
    ).square.inset(0, -10)
    places = desk.box_of(ClueSlot(home.group, home.slot)), beside_square
    desk.key("H")
    lit = [pixels(desk, box) for box in places]
    desk.wait(25)
    assert all(pixels(desk, box) != before for box, before in zip(places, lit, strict=True))
    desk.wait(10)
    assert [pixels(desk, box) for box in places] == lit


@pytest.mark.parametrize("way", ["key ESC", "click 290 192"])
def test_a_hint_can_be_put_away(desk, way):
    desk.run(f"key H\n{way}")
    assert (desk.attempt.board, desk.attempt.clock, desk.ending) == (FRESH.board, 30, None)
    assert desk.shows("UNDO")


def test_a_hint_shows_its_clue_even_from_the_other_bin(desk, pixels):
    home = FRESH.arrangement.home(FRESH.clues.index(FIRST.clue))
    slot = ClueSlot(home.group, home.slot)
    picture = pixels(desk, desk.box_of(slot).inset(1))
    desk.rclick(*desk.middle(slot))
    desk.key("H")
    assert pixels(desk, desk.box_of(slot).inset(1)) == picture
    desk.key("H")
    assert pixels(desk, desk.box_of(slot).inset(1)) != picture


def test_after_a_mistake_the_hint_offers_to_rewind(desk):
    desk.rclick(*middle(PossibilityCell(Block(5, 5), 0)))
    desk.rclick(*middle(PossibilityCell(Block(5, 5), 1)))
    desk.key("H")
    assert desk.shows("from column 1. Rewind 2 moves")
    desk.key("H")
    assert (desk.attempt.board, desk.attempt.clock) == (FRESH.board, 30)


def test_a_count_down_pays_for_hints_until_it_cannot(tmp_path):
    desk = PlayDesk(Attempt(0, limit=60), tmp_path)
    desk.key("H", "H", "H")
    assert desk.shows("00:00:30")
    assert desk.shows("Too little time remains")


def test_h_alone_wins_and_surplus_presses_leave_the_verdict_up(tmp_path):
    desk = PlayDesk(Attempt("4x4/0"), tmp_path)
    while not desk.attempt.verdict:
        assert desk.shows("HINT")
        assert not desk.shows("SOLVED")
        desk.key("H")
    desk.key(*"H" * 5)
    desk.click(*middle(Command.HINT))
    assert desk.shows("SOLVED")
    assert desk.ending is None


def pages_on_the_way(attempt, rng):
    """Every page of every hint, with a mistake now and then."""
    while not attempt.verdict:
        board, grid = attempt.board, attempt.puzzle.grid
        if rng.random() < 0.2 and board.placed.bit_count() < len(grid.blocks) - 3:
            block, column = rng.choice([*grid.each(board.possible & ~board.placed)])
            attempt.make(rng.choice([PlaceBlock(*block, column), Remove(*block, (column,))]))
        yield from pages_of(hint := attempt.hint(), attempt.board)
        attempt.follow(hint)


@pytest.mark.parametrize("sweep", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize("series", Series)
def test_every_hint_fits_and_hides_neither_its_clue_nor_its_evidence(series, sweep):
    rng, screen, pointed, drawn = Random(series), Framebuffer(), 0, 0
    few, many = (1, 3) if series.grid.width == 6 else (2, 10)
    for number in range(many if sweep else few):
        attempt = Attempt(CROWDED if series is Series.CLASSIC and not number else series.id(number))
        for page in pages_on_the_way(attempt, rng):
            scene = Scene(attempt, Terms("Irene"), page=page)
            draw_backdrop(screen, scene)
            assert text_faults(screen) == []
            if slot := scene.hinted_slot:
                x, y, width, height = scene.slot_boxes[slot].inset(1)
                shown = screen.pixels[y : y + height, x : x + width].copy()
                screen.blit(fitted_clue(page.clue, scene.look.images, width, height), x, y - 1)
                assert (screen.pixels[y : y + height, x : x + width] == shown).all()
            evidence = [picture_box(scene, *each) for each in series.grid.each(page.evidence)]
            boxes = [box for _, box in arrows(scene, page)]
            assert not any(box.overlaps(other) for box in boxes for other in evidence)
            pointed, drawn = pointed + page.pointed.bit_count(), drawn + len(boxes)
    assert drawn > 0.9 * pointed > 0


def test_the_longest_words_fit_every_card():
    rng, said = Random(1), set()
    for size in LAYOUTS:
        grid = grid_of(size, size)
        for kind in PICTURED_KINDS:
            clue = Clue(kind, grid.blocks[::size][: kind.block_count])
            for _ in range(400):
                position = [rng.randrange(1, 1 << size) for _ in grid.blocks]
                masks = [position[index] for index in grid.indexes(clue.blocks)]
                if all(narrowing(clue)(*masks)) and (
                    step := easiest(clue_steps(grid, clue, position))
                ):
                    said.add(
                        (
                            size,
                            clue,
                            working(Hint(step, tuple(hints._all_marks(grid, clue, position)))),
                        )
                    )
    screen = Framebuffer()
    for series in [*Series][:4]:
        attempt = Attempt(series.id(0))
        longest = sorted(
            (each for each in said if each[0] == series.grid.width),
            key=lambda each: len(str(each[2])),
        )
        for _, clue, words in longest[-30:]:
            page = HintPage(attempt.board, rule_of(clue), words, 0)
            draw_backdrop(screen, Scene(attempt, Terms("Irene"), page=page))
            assert text_faults(screen) == []


def test_a_what_if_is_walked_through_a_step_a_press_and_h_still_does_it_all(tmp_path):
    desk = PlayDesk(attempt := Attempt(WHAT_IF), tmp_path)
    desk.key(*"HHHH")
    stuck = attempt.board
    desk.key("H")
    assert desk.shows("Suppose that") and desk.shows("In 2 steps")
    desk.key("ENTER")
    assert desk.shows("Step 1") and desk.shows("neighbouring columns")
    desk.click(60, 60)
    assert desk.shows("Step 2") and attempt.board == stuck
    desk.key("LEFT", "RIGHT", "RIGHT", "RIGHT")
    assert desk.shows("That leaves no") and attempt.board == stuck
    desk.key("ENTER")
    after = attempt.board
    assert after == stuck.remove(Block(1, 1), 2) and attempt.hints == 3
    desk.key("U", "H", "H")
    assert attempt.board == after


def test_the_hinted_clue_is_always_framed_and_the_others_are_in_shadow(desk, pixels):
    home = FRESH.arrangement.home(FRESH.clues.index(FIRST.clue))
    frame = desk.box_of(ClueSlot(home.group, home.slot))._replace(width=1)
    other = desk.box_of(ClueSlot(home.group, home.slot + 2))
    plain = pixels(desk, frame), pixels(desk, other)
    desk.key("H")
    for _ in range(2):
        assert pixels(desk, frame) != plain[0] and len(set(pixels(desk, frame))) == 1
        assert len(set(pixels(desk, other))) <= 3 < len(set(plain[1]))
        desk.wait(25)


def test_each_column_has_its_own_number_above_it(desk, pixels):
    desk.run("move 400 400")
    squares = (PossibilityCell(Block(0, 0), column).square for column in range(6))
    assert (
        len({pixels(desk, box._replace(y=0, height=LAYOUTS[6].squares.y)) for box in squares}) == 6
    )
