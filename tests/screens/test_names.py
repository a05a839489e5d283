"""Names in any script can be read, and told apart, in the pixels."""

import pytest

from retrocluedo.machine.events import Key
from retrocluedo.machine.font import WIDE
from tools.cluedo_desk import CLUEDO, asked_again, known_deal, resumed
from tools.desk import Desk
from tools.sherlock_desk import SherlockDesk
from tools.tours import take

REFUSED = [
    ("Li", "李", "looks like another"),
    ("Anna", "\u0410nna", "looks like another"),
    ("Al🎲", "Al🐈", "looks like another"),
    ("Al", "A\u200dl", "looks like another"),
    ("Al", "🎲", "cannot show"),
    ("Al", "\u2800", "cannot show"),
    ("Al", "\u3164", "cannot show"),
]


@pytest.mark.parametrize(("name", "latin"), [("李明", "LiMing"), ("محمد", "mhmd"), ("שרה", "srh")])
def test_a_cover_prompt_draws_the_name_in_latin_letters(tmp_path, name, latin):
    pictures = []
    for each in name, latin:
        desk = resumed(tmp_path / each, known_deal([0, 0], names=[each, "BOB"]))
        desk.key("N")
        pictures.append(desk.micro.screen.pixels)
    assert WIDE.spelt(name) == latin and (pictures[0] == pictures[1]).all()


@pytest.mark.parametrize(
    ("first", "second", "why"), [*REFUSED, ("张张张张王", "张张张张李", "looks like another")]
)
def test_cluedo_refuses_a_name_that_would_look_blank_or_like_another(tmp_path, first, second, why):
    desk = Desk(CLUEDO, tmp_path)
    for name in first, second:
        desk.perform(*(Key("COMPOSE", character) for character in name))
        desk.key("ENTER", "ENTER")
    assert desk.shows(why) and desk.shows("PLAYER 2")


@pytest.mark.parametrize(("first", "second", "why"), REFUSED)
def test_so_does_sherlock(tmp_path, first, second, why):
    desk = SherlockDesk.with_players(tmp_path, first)
    desk.key("L")
    desk.add_players(second)
    assert desk.shows(why)


@pytest.mark.slow
@pytest.mark.parametrize("tour", ["cluedo", "sherlock_menu"])
def test_names_that_are_long_once_spelt_fit_every_screen(tmp_path, monkeypatch, tour):
    names = tuple(first + "庄" * 7 for first in "ABCDEF")
    monkeypatch.setattr("tools.tours.cluedo.WIDEST_NAMES", names)
    monkeypatch.setattr("tools.tours.sherlock_menu.LONGEST", "庄" * 16)
    assert len([desk.check() for _, desk in take(tour, tmp_path)]) > 20


def test_the_widest_of_them_is_not_lost_from_the_news_beside_a_portrait(tmp_path):
    desk = resumed(tmp_path, *asked_again(["\u0416\u0416WWWWWW", "BOB"]))
    desk.choose("Yes", "Show it", "Yes", "Done", "End turn")
    assert desk.shows("You were called to the Conservatory by \u0416\u0416WWW")
