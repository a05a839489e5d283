import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.palette import POWER_ON, Flash, Palette
from retrocluedo.machine.sprite import Sprite
from retrocluedo.ui import prose
from tools.desk import text_faults


@pytest.fixture
def screen():
    screen = Framebuffer()
    screen.clear(POWER_ON, Colour.NAVY)
    return screen


def test_the_27_colours_are_the_cpcs():
    assert len({colour.rgb() for colour in Colour}) == 27
    assert (Colour(24).rgb(), Colour(1).rgb()) == ((255, 255, 0), (0, 0, 128))
    glow = [colour.rgb(green_monitor=True)[1] for colour in Colour]
    assert glow == [round(255 * number / 26) for number in range(27)]


def test_there_are_16_inks_at_most():
    with pytest.raises(ValueError, match="not 17"):
        Palette(tuple(Colour)[:17])


def test_a_flashing_ink_swaps_every_10_frames():
    palette = Palette((Colour.BLACK, Flash(Colour.RED, Colour.WHITE)))
    shown = [palette.colours(frame)[1] for frame in (0, 9, 10, 19, 20)]
    assert shown == [Colour.RED, Colour.RED, Colour.WHITE, Colour.WHITE, Colour.RED]


@given(st.integers(-10, 330), st.integers(-10, 210))
def test_a_sprite_is_clipped_and_its_holes_show_the_ground(x, y):
    screen = Framebuffer()
    screen.clear(POWER_ON, Colour.NAVY)
    screen.blit(Sprite.from_rows(["YYYYYYYY", "Y......Y"] * 4), x, y)
    wide = np.zeros((240, 360), np.uint8)
    wide[y + 10 : y + 18, x + 10 : x + 18] = [[1] * 8, [1, 0, 0, 0, 0, 0, 0, 1]] * 4
    assert (screen.pixels == wide[10:210, 10:330]).all()


def test_text_is_read_top_to_bottom_and_forgotten_when_drawn_over(screen):
    screen.text("below", 0, 50, Colour.WHITE)
    screen.text("secret words", 0, 10, Colour.WHITE)
    screen.fill(Box(0, 10, NARROW.width("secret"), 8), Colour.BLACK)
    assert screen.read().lines == ["words", "below"]


def test_a_phrase_is_whole_words_in_any_case_across_wrapped_lines(screen):
    prose.write(screen, Box(0, 0, 45, 40), "Are you ready to play again?", Colour.WHITE)
    screen.text("beside", 100, 0, Colour.WHITE)
    read = screen.read()
    assert len(read.lines) > 2 and read.shows("ARE YOU READY") and read.shows("play  AGAIN")
    assert not read.shows("read") and not read.shows("lay again")


def test_a_change_of_ink_does_not_split_a_word(screen):
    prose.write(
        screen, Box(0, 0, 200, 8), [prose.Tinted("Rope", Colour.YELLOW), ", then"], Colour.WHITE
    )
    assert screen.read().lines == ["Rope, then"]


@pytest.mark.parametrize(
    ("box", "pen", "fault"),
    [
        (Box(0, 0, 30, 8), Colour.WHITE, "does not fit"),
        (Box(300, 0, 90, 8), Colour.WHITE, "leaves the screen"),
        (Box(0, 0, 90, 8), Colour.RED, "only 5 brighter"),
    ],
)
def test_the_bench_notices_faulty_text(screen, box, pen, fault):
    prose.write(screen, box, "a few short words", pen)
    assert [fault in found for found in text_faults(screen)] == [True]


def test_a_cached_drawing_is_made_once_and_copied_with_its_holes_and_words():
    calls = []

    def draw(screen, word):
        calls.append(word)
        screen.fill(Box(-4, 10, 60, 12), Colour.RED)
        screen.fill(Box(100, 50, 3, 3), Colour.WHITE)
        screen.text(word, 2, 12, Colour.WHITE)

    direct, copied = Framebuffer(), Framebuffer()
    for ground in Colour.NAVY, Colour.GREY:
        direct.clear(POWER_ON, ground)
        copied.clear(POWER_ON, ground)
        draw(direct, "Once")
        copied.cached(draw, "Once")
        assert (direct.pixels == copied.pixels).all() and copied.read().lines == ["Once"]
    assert len(calls) == 3
