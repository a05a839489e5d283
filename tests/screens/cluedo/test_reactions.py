"""Portraits react to what everyone knows, and to nothing else."""

from itertools import combinations

import numpy as np
import pytest

from retrocluedo.cluedo.cards import SUSPECTS, Card
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import Reaction, picture
from tools.cluedo_desk import MURDER, into_the_lounge, known_deal, pick, resumed


def in_the_lounge(folder, swap=None):
    setup = known_deal([0, 0, 0], swap=swap)
    return resumed(folder, setup, into_the_lounge(setup))


def accuse(desk, theory):
    desk.key("A", "Y")
    pick(desk, *theory)
    desk.key("Y")


def shows(desk, suspect, reaction, x=panel.INSIDE.x):
    desk.run("move 0 0")  # The mouse pointer would cover it.
    screen, face = desk.micro.screen, picture(suspect, reaction)
    inks = screen.pixels[panel.INSIDE.y + 1 :, x + 1 :][: face.height, : face.width]
    return np.array_equal(np.array(screen.palette.colours())[inks], face.pixels)


@pytest.mark.parametrize("suspect", SUSPECTS)
def test_each_reaction_changes_the_face_and_only_the_face(suspect):
    faces = [picture(suspect, reaction).pixels for reaction in (None, *Reaction)]
    for one, other in combinations(faces, 2):
        changed = one != other
        assert changed.sum() == changed[14:43, 12:35].sum() > 40


@pytest.mark.parametrize("holder", [Card.PLUM, Card.SCARLETT, Card.MUSTARD, Card.WHITE])
def test_a_suspect_is_startled_to_be_named_wherever_their_card_is(tmp_path, holder):
    desk = in_the_lounge(tmp_path, swap=(Card.PLUM, holder))
    desk.key("3")
    pick(desk, Card.PLUM, Card.ROPE)
    desk.until("Professor Plum, with")
    assert shows(desk, Card.PLUM, Reaction.STARTLED, panel.MIDDLE - 53)


def test_a_player_who_is_out_is_crestfallen_and_the_next_is_not(tmp_path):
    desk = in_the_lounge(tmp_path)
    assert shows(desk, Card.SCARLETT, None)
    accuse(desk, (Card.SCARLETT, Card.ROPE, Card.HALL))
    assert desk.shows("is out") and shows(desk, Card.SCARLETT, Reaction.CRESTFALLEN)
    desk.key("SPACE")
    assert desk.shows("Hand over") and shows(desk, Card.SCARLETT, Reaction.CRESTFALLEN)
    desk.key("Y")
    assert shows(desk, Card.MUSTARD, None)


def test_the_winner_is_delighted_only_once_the_cards_are_turned(tmp_path):
    desk = in_the_lounge(tmp_path)
    accuse(desk, MURDER)
    assert shows(desk, Card.SCARLETT, None)
    desk.until("PLAY AGAIN")
    assert shows(desk, Card.SCARLETT, Reaction.DELIGHTED)
