"""The desk's screens that invite phones and move seats, worked by their labels."""

import pytest

from retrocluedo.machine.phones import Joined
from tools.cluedo_desk import CLUEDO, enter_players, known_deal
from tools.desk import Desk
from tools.phone_desk import Phone, with_phones


@pytest.fixture
def desk(tmp_path):
    desk = Desk(CLUEDO, tmp_path)
    desk.choose("Use phones")
    enter_players(desk, [0, 0])
    desk.choose("Yes", "Yes", "Speed 0")
    return desk


def described(desk, link):
    return link in str(desk.description.as_json())


@pytest.mark.parametrize("leave", ["New code", "No phone", "Back to the menu", Phone])
def test_a_link_is_described_only_while_it_is_in_the_picture(desk, leave):
    link = desk.network.invitation.link
    assert link.startswith("http://") and link in desk.description.text and link in desk.text
    if leave is Phone:
        Phone(desk)
    else:
        desk.choose(leave)
    assert link not in desk.text and not described(desk, link)


def test_a_late_no_does_not_fall_on_the_next_player(desk):
    desk.perform(Joined(int(desk.network.invitation.link.rpartition("#")[2])))
    desk.wait(10)
    desk.key("N")
    assert desk.description.title == "BOB's phone"


def test_a_seat_is_taken_back_and_phones_are_offered_again(tmp_path):
    desk, _ = with_phones(tmp_path, known_deal([0, 0, 0]), [], (0, 1))
    desk.key("O", "T")
    assert {"ANNA: phone", "BOB: phone", "CY: desk"} < {*desk.labels}
    desk.choose("BOB", "Take it back")
    assert desk.shows("BOB's seat came back to the desk")
    desk = desk.restarted()
    desk.choose("Resume", "Invite the phones")
    assert desk.description.title == "ANNA's phone"
