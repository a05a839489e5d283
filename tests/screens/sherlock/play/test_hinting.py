from itertools import product
from random import Random

import pytest

from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.play.layout import (
    HINT_BOX,
    SQUARES,
    ClueSlot,
    Command,
    PossibilityCell,
)
from retrocluedo.screens.sherlock.play.panel import draw_panel
from retrocluedo.screens.sherlock.play.scene import Scene
from retrocluedo.screens.sherlock.play.view import draw_scene
from retrocluedo.sherlock.arrangement import Bin, Group
from retrocluedo.sherlock.attempt import Attempt, Mistake
from retrocluedo.sherlock.clues import Block, Clue, Kind
from retrocluedo.sherlock.grid import STANDARD
from retrocluedo.sherlock.hints import Hint, next_hint
from retrocluedo.sherlock.moves import marked
from retrocluedo.sherlock.rules import narrowing
from retrocluedo.sherlock.steps import clue_steps
from retrocluedo.sherlock.wording import reason
from tools.desk import text_faults
from tools.tours.sherlock_play import CROWDED, PlayDesk, middle

FRESH = Attempt(0)
FIRST = next_hint(FRESH.puzzle, FRESH.board)


@pytest.mark.parametrize("click", ["click 300 150", "click 40 40", "rclick 40 40", "click 60 156"])
def test_a_hint_costs_30_seconds_and_any_second_click_carries_it_out(desk, click):
    desk.rclick(*middle(Command.HINT))
    assert desk.shows("00:00:30")
    assert desk.shows(FIRST.reason[-1])
    assert desk.attempt.board == FRESH.board
    desk.run(click)
    assert desk.attempt.board == marked(FRESH.board, FIRST.move)
    assert not desk.shows("CLOSE")


def test_the_clue_and_the_arrow_blink(desk, pixels):
    home = FRESH.arrangement.home(FRESH.clues.index(FIRST.clue))
    beside_square = PossibilityCell(FIRST.block, FIRST.columns[0]).square.inset(0, -10)
    places = ClueSlot(home.group, home.slot).box.inset(-2), beside_square
    desk.key("H")
    lit = [pixels(desk, box) for box in places]
    desk.wait(25)
    assert all(pixels(desk, box) != before for box, before in zip(places, lit, strict=True))
    desk.wait(10)
    assert [pixels(desk, box) for box in places] == lit


@pytest.mark.parametrize("way", ["key ESC", "click 140 156"])
def test_a_hint_can_be_put_away(desk, way):
    desk.run(f"key H\n{way}")
    assert (desk.attempt.board, desk.attempt.clock, desk.ending) == (FRESH.board, 30, None)
    assert desk.shows("UNDO")


def test_a_hint_shows_its_clue_even_from_the_other_bin(desk, pixels):
    home = FRESH.arrangement.home(FRESH.clues.index(FIRST.clue))
    slot = ClueSlot(home.group, home.slot)
    picture = pixels(desk, slot.box)
    desk.rclick(*middle(slot))
    desk.key("H")
    assert pixels(desk, slot.box) == picture
    desk.key("H")
    assert pixels(desk, slot.box) != picture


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
    assert desk.shows("Too little time is left")


def test_h_alone_wins_and_surplus_presses_leave_the_verdict_up(desk):
    while not desk.attempt.verdict:
        assert desk.shows("HINT")
        assert not desk.shows("SOLVED")
        desk.key("H")
    desk.key(*"H" * 5)
    desk.click(*middle(Command.HINT))
    assert desk.shows("SOLVED")
    assert desk.ending is None


def test_every_kind_of_hint_fits_its_box():
    rng, reasons = Random(1), set()
    few = [mask for mask in range(1, 64) if mask.bit_count() in (1, 2, 6)]
    for kind in list(Kind)[:-1]:
        clue = Clue(kind, STANDARD.blocks[: kind.block_count])
        cases = [*product(range(1, 64), repeat=2)]
        if kind.block_count == 3:
            cases = rng.sample([*product(few, repeat=3)], 4000)
        for masks in cases:
            if all(narrowing(clue)(*masks)):
                reasons.update(map(reason, clue_steps(STANDARD, clue, list(masks))))
    assert len(reasons) > 600
    longest = sorted(reasons, key=lambda said: (len(str(said)), str(said)))[-200:]
    hints = [Hint(None, Block(0, 0), (0,), True, said) for said in longest]
    screen, look = Framebuffer(), Look()
    for hint in (*hints, *(Mistake(Block(0, 0), 3, placed, 99999) for placed in (True, False))):
        look.clear(screen)
        draw_panel(screen, Scene(FRESH, look, "Irene", tournament=False, hint=hint))
        assert text_faults(screen) == []


def test_no_hint_hides_its_clue_its_square_or_the_clock():
    attempt, look, screen = Attempt(CROWDED), Look(), Framebuffer()

    def seen(box, **shown):
        draw_scene(screen, Scene(attempt, look, "Irene", tournament=False, **shown), None)
        return screen.pixels[box.y : box.bottom, box.x : box.right].tobytes()

    while hint := attempt.hint():
        boxes = [PossibilityCell(hint.block, column).box for column in hint.columns]
        if hint.clue:
            home = attempt.arrangement.home(attempt.clues.index(hint.clue))
            boxes.append(ClueSlot(home.group, home.slot).box)
        assert all(seen(box) == seen(box, hint=hint) for box in boxes)
        (clock,) = screen.read().find(f"00:{attempt.clock // 60:02}:{attempt.clock % 60:02}")
        assert clock.bottom <= HINT_BOX.y
        attempt.follow(hint)


def test_the_hinted_clue_is_always_framed_and_the_others_are_in_shadow(desk, pixels):
    home = FRESH.arrangement.home(FRESH.clues.index(FIRST.clue))
    frame = ClueSlot(home.group, home.slot).box.moved(-2, 0)._replace(width=1)
    other = ClueSlot(home.group, home.slot + 2).box
    plain = pixels(desk, frame), pixels(desk, other)
    desk.key("H")
    for _ in range(2):
        assert pixels(desk, frame) != plain[0] and len(set(pixels(desk, frame))) == 1
        assert len(set(pixels(desk, other))) <= 3 < len(set(plain[1]))
        desk.wait(25)


def test_each_column_has_its_own_number_above_it(desk, pixels):
    desk.run("move 400 400")
    squares = (PossibilityCell(Block(0, 0), column).square for column in range(6))
    assert len({pixels(desk, box._replace(y=0, height=SQUARES.y)) for box in squares}) == 6


def test_vertical_clues_start_apart():
    rack = FRESH.arrangement.racks[Bin.GAME, Group.VERTICAL]
    assert rack[0] is not None and set(rack[1::2]) == {None}
