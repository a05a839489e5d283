"""Seats on phones, played as a script plays them."""

from itertools import groupby

import numpy as np
import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Moved, Rolled, Showed, Suggested
from retrocluedo.host.driver import NeverShown
from retrocluedo.machine.geometry import SCREEN
from retrocluedo.machine.phones import Connected, Joined, Tapped
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA
from retrocluedo.storage.cluedo.settings import Settings
from tests.support.saves import latest_save
from tools.cluedo_desk import CLUEDO, MURDER, enter_players, into_the_lounge, known_deal
from tools.desk import Desk
from tools.phone_desk import Phone, with_phones

ASKED = Card.MUSTARD, Card.REVOLVER, Card.LOUNGE


def choose(phone, *cards):
    phone.tap(*(card.label for card in cards))
    if "Is this your suggestion?" in phone.text:
        phone.tap("Make the suggestion")


def events(desk):
    return latest_save(desk).game.events


class Watcher(Desk):
    """Keeps all that the desk shows and sounds, and all that the third phone is sent."""

    def __init__(self, *args):
        self.desk_frames, self.sent, self.others = [], [], set()
        super().__init__(*args)

    def step_done(self, frame):
        screen, screens = self.micro.screen, self.network.screens
        cues = [cue and cue.name for cue in frame.cues]
        if frame.changed or not self.desk_frames:
            self.described = self.description.as_json()
        self.desk_frames.append((screen.pixels.tobytes(), screen.palette, cues, self.described))
        if not self.sent or self.sent[-1] is not screens.get(3):
            self.sent.append(screens.get(3))
        self.others.update(each.pixels for number, each in screens.items() if number != 3)


def evening(folder, setup, shown, fumbles, accusation, green, watching):
    settings = Settings(green=green, speed=1)
    desk, (anna, bob, cy) = with_phones(
        folder, setup, into_the_lounge(setup), (0, 1, 2), settings, Watcher
    )
    desk.desk_frames.clear()  # The offer to resume shows the time of day.
    cy.tap("Notes", "Rope:", "Tick")
    if watching:
        cy.tap("Done")
    anna.tap(*["Cards", "Notes", "Log", "Done"] * fumbles, "Suggest")
    choose(anna, *ASKED[:2])
    bob.until("Which card")
    bob.tap(*["I have none", "Show it"] * fumbles, shown.label, "Show it")
    anna.until("shows you")
    cy.tap("Log", "Cards", "Cards shown", "Done")
    anna.tap("Done", "Accuse")
    choose(anna, *accusation)
    anna.tap("Make the accusation")
    cy.until("and it is wrong. ANNA is out.")
    desk.wait(2)
    cy.tap("Go on")
    anna.tap("I will stay")
    bob.tap("Roll")
    bob.until("You threw")
    return desk


@pytest.mark.parametrize(("green", "watching"), [(False, True), (True, False)])
def test_another_seats_secrets_change_neither_this_phone_nor_the_desk(tmp_path, green, watching):
    """What is compared is all that the phone is sent: its view, pixels, inks, status and calls."""
    wrong = (Card.WHITE, Card.ROPE, Card.HALL), (Card.PLUM, Card.DAGGER, Card.KITCHEN)
    one = evening(tmp_path / "a", known_deal([0, 0, 0]), Card.LOUNGE, 0, wrong[0], green, watching)
    setup = known_deal([0, 0, 0], swap=(Card.LOUNGE, Card.STUDY))
    other = evening(tmp_path / "b", setup, Card.MUSTARD, 2, wrong[1], green, watching)
    assert one.others != other.others
    for seen in "desk_frames", "sent":
        first, second = ([each for each, _ in groupby(getattr(d, seen))] for d in (one, other))
        assert len(first) > 12 and first == second


@pytest.fixture
def table(tmp_path):
    """ANNA and BOB have phones, and CY has none. It is ANNA's turn, in the Lounge."""
    setup = known_deal([0, 0, 0])
    desk, phones = with_phones(tmp_path, setup, into_the_lounge(setup), (0, 1))
    return desk, *phones


def test_the_desk_says_whom_it_waits_for_and_opens_only_its_own_seats(table):
    desk, anna, _ = table
    assert desk.shows("Waiting for ANNA to play") and not desk.shows("asleep")
    desk.run(f"phone {anna.number} off\nwait 1")
    assert desk.shows("asleep")
    before = events(desk)
    desk.key("1", "ENTER", "A", "C", "TAB", "TAB", "TAB")
    assert desk.shows("CY ARE YOU READY") and events(desk) == before


def test_a_whole_turn_is_played_from_the_phone(table):
    desk, anna, bob = table
    anna.tap("Roll")
    anna.until("You threw")
    assert isinstance(events(desk)[-1], Rolled) and anna.screen.urgent and not bob.screen.urgent
    anna.tap("All rooms", "Walk towards the Study")
    assert isinstance(events(desk)[-1], Moved) and anna.screen.calls == 1
    anna.tap("End turn")
    assert "Your turn" in bob.text and bob.screen.calls == 1


def test_pages_are_open_to_all_at_once_and_a_call_does_not_shut_them(table):
    desk, anna, bob = table
    bob.tap("Notes", "Rope:", "Tick")
    anna.tap("Suggest", "Mustard", "Log", "Cards", "Done")
    choose(anna, Card.REVOLVER)
    bob.until("You are wanted")
    assert "Rope: tick" in bob.text and events(desk)[-1] == Suggested(0, ASKED)
    bob.tap("Done", "Lounge", "Show it")
    assert events(desk)[-1] == Showed(1, Card.LOUNGE) and "shows you" in anna.text
    assert latest_save(desk).contents.notes[1].marks == {Card.ROPE: {-1: "✓"}}
    desk.key("L")
    assert desk.shows("BOB showed a card") and not desk.shows("Opened")


def test_a_refuter_is_told_the_tries_left_and_the_third_puts_them_out(table):
    desk, anna, bob = table
    anna.tap("Suggest")
    choose(anna, *ASKED[:2])
    bob.until("Which card")
    for left in "2 tries left", "1 try left":
        bob.tap("I have none", "Show it")
        assert left in bob.text and desk.shows("Waiting for BOB")
    bob.tap("I have none", "Show it")
    desk.until("BOB is out")


def test_a_phone_acts_only_when_it_is_asked_and_only_on_the_screen_that_it_saw(table):
    desk, anna, bob = table
    before, roll = events(desk), "Roll the die"
    desk.perform(Tapped(bob.number, roll), Tapped(bob.number, "Go on"))
    desk.perform(Tapped(anna.number, roll, anna.screen.view.screen - 1), Tapped(9, roll))
    desk.perform(Joined(9), Joined(anna.number), Connected(9, False))
    desk.wait(5)
    assert events(desk) == before and "Roll" in anna.text


@pytest.mark.parametrize("gap", [1, 6, 12])
def test_a_double_tap_is_one_action_though_the_next_screen_has_the_same_button(table, gap):
    desk, anna, _ = table
    anna.tap("Suggest", "Mustard")
    back = Tapped(anna.number, "Back", anna.screen.view.screen)
    for _ in range(2):
        desk.perform(back)
        desk.wait(gap)
    assert "Who did it?" in anna.text


def test_the_page_is_told_to_take_no_tap_just_as_an_unasked_question_comes(table):
    _, anna, bob = table
    anna.tap("Suggest")
    choose(anna, *ASKED[:2])
    bob.until("Which card")
    assert bob.screen.view.guard == 1000 and not anna.screen.view.guard


def test_a_flat_phone_is_taken_back_behind_a_cover_prompt_and_logged(table):
    desk, anna, bob = table
    anna.tap("Suggest")
    choose(anna, *ASKED[:2])
    bob.until("Which card")
    desk.key("T", "ENTER", "T")
    assert desk.shows("BOB's seat came back to the desk")
    assert bob.number not in desk.network.screens
    desk.key("ENTER")
    assert desk.shows("BOB ARE YOU READY") and not desk.shows("Billiard Room")
    desk.key("Y", "ENTER", "L")
    anna.tap("Log")
    assert desk.shows("BOB's seat came back") and "BOB's seat came back" in anna.text


def test_another_phone_takes_over_only_once_it_has_joined(table):
    desk, anna, _ = table
    desk.key("T", "ENTER", "A", "ESC")
    assert desk.shows("PHONES") and "Roll" in anna.text
    desk.key("ENTER", "A")
    spare = Phone(desk)
    assert desk.shows("ANNA's seat went to a phone") and anna.number not in desk.network.screens
    desk.key("ENTER")
    spare.tap("Roll")
    spare.until("You threw")


def test_a_seat_goes_to_a_phone_from_its_own_cover_prompt(tmp_path):
    setup = known_deal([0, 0])
    asked = Card.MUSTARD, Card.ROPE, Card.LOUNGE
    desk, _ = with_phones(tmp_path, setup, [*into_the_lounge(setup), Suggested(0, asked)], ())
    desk.key("O", "T", "2")
    bob = Phone(desk)
    desk.key("ENTER")
    bob.tap("Show it")
    assert isinstance(events(desk)[-1], Showed) and desk.shows("ANNA ARE YOU READY")


def test_a_lone_players_pinned_notes_leave_the_desk_with_their_seat(tmp_path):
    desk, _ = with_phones(tmp_path, known_deal([0, 1]), seats=())
    desk.key("O", "K", "T", "1")
    Phone(desk)
    desk.key("ENTER", "N", "C", "O")
    assert desk.shows("OPTIONS") and not desk.shows("Keep notes open")


def test_phones_stay_for_the_next_game_and_show_no_secret_between(table):
    desk, anna, bob = table
    bob.tap("Cards")
    anna.tap("Accuse")
    choose(anna, *MURDER)
    anna.tap("Make the accusation")
    desk.until("PLAY AGAIN")
    assert all("ANNA wins. It was Professor Plum" in phone.text for phone in (anna, bob))
    desk.wait(60)
    desk.key("Y")
    deadline = desk.micro.frame + 5000
    while not desk.shows("Round 1"):
        assert desk.micro.frame < deadline, desk.text
        assert not desk.shows("ANNA, press") and not desk.shows("BOB, press")
        desk.key("SPACE")
    bob.tap("Cards")
    hand = latest_save(desk).contents.setup.hands[1]
    assert all(card.label in bob.text for card in hand)


def test_a_phone_stays_with_its_player_in_any_letter_case_and_leaves_with_them(tmp_path):
    setup = known_deal([0, 0], names=["Anna", "Bob"])
    desk, (anna, bob) = with_phones(tmp_path, setup, seats=(0, 1))
    desk.key("CTRL-C")
    desk.until("PLAY AGAIN")
    desk.key("P")
    enter_players(desk, [0, 1], ["BOB", "Anna"])
    desk.key("Y", "Y", "0")
    assert [*desk.network.screens] == [bob.number] != [anna.number]
    bob.until("BOB's phone")
    desk.until("Waiting for BOB")  # The desk has asked him for no key on the way.
    bob.tap("Cards")
    assert all(card.label in bob.text for card in latest_save(desk).contents.setup.hands[0])


@pytest.mark.parametrize(("key", "shown"), [("Y", "SCAN"), ("N", "Roll the die")])
def test_a_resumed_game_offers_phones_again(table, key, shown):
    desk = table[0]
    desk.key("O", "W")
    desk = desk.restarted()
    desk.key("ENTER")
    assert desk.shows("PHONES AGAIN") and not desk.network.invitation.link
    desk.key(key)
    assert desk.shows(shown)


def test_set_up_invites_each_person_in_turn_and_any_may_decline(tmp_path):
    desk = Desk(CLUEDO, tmp_path)
    desk.key("F7")
    enter_players(desk, [0, 2, 0])
    desk.key("Y", "Y", "0")
    assert desk.shows("ANNA's phone")
    desk.key("ENTER", "N")
    assert desk.shows("CY's phone")
    cy = Phone(desk)
    assert "CY's phone" in cy.text and [*desk.network.screens] == [cy.number]
    desk.key("CTRL-C")
    assert desk.shows("CHOOSE A GAME") and not desk.network.screens


def test_turning_the_pages_never_shuts_them_or_puts_a_shown_card_away(table):
    desk, anna, bob = table
    bob.tap("Cards", "Log", "Cards", "Log", "Notes", "Cards")
    assert "BOB's cards" in bob.text
    anna.tap("Suggest")
    choose(anna, *ASKED[:2])
    bob.until("You are wanted")
    bob.tap("Done")
    assert not bob.screen.view.guard  # He has had time to notice.
    bob.tap("Show it")
    anna.until("shows you")
    anna.tap("Log", "Notes", "Cards", "Notes", "Done")
    assert isinstance(events(desk)[-1], Showed) and "shows you" in anna.text


def test_a_phone_says_when_the_desk_holds_the_game_up(table):
    desk, anna, _ = table
    desk.key("N")
    anna.tap("Roll")
    anna.until("Waiting for the desk")
    desk.key("ESC")
    anna.until("You threw")


def test_a_win_behind_the_desks_question_still_has_its_verdict(table):
    desk, anna, _ = table
    desk.key("ESC")
    anna.tap("Accuse")
    choose(anna, *MURDER)
    anna.tap("Make the accusation")
    desk.key("S")
    desk.until("PLAY AGAIN")


def test_phones_give_the_verdict_in_the_same_moment_as_the_desk(table):
    desk, anna, bob = table
    anna.tap("Accuse")
    choose(anna, *MURDER)
    anna.tap("Make the accusation")
    assert desk.shows("The room falls silent")
    for _ in range(1000):
        if desk.shows("ANNA wins"):
            break
        assert all("Watch the desk" in p.text and "Plum" not in p.text for p in (anna, bob))
        desk.wait(1)
    desk.wait(1)
    assert all("ANNA wins. It was Professor Plum" in phone.text for phone in (anna, bob))


@pytest.mark.parametrize("joins_late", [False, True])
def test_no_phone_tells_a_right_accusation_from_a_wrong_one_before_the_desk(tmp_path, joins_late):
    def sent(folder, accusation):
        setup = known_deal([0, 0, 0])
        desk, (anna, bob) = with_phones(folder, setup, into_the_lounge(setup), (0, 1))
        desk.key("T", "3")  # CY's invitation holds the desk up.
        anna.tap("Accuse")
        choose(anna, *accusation)
        anna.tap("Make the accusation")
        anna.until("Waiting for the desk")
        seen = []
        for phone in [Phone(desk)] if joins_late else [anna, bob]:
            seen.append(phone.screen)
            for page in "Log", "Notes", "Cards":
                phone.tap(page)
                seen.append(phone.screen)
        return seen

    wrong = Card.WHITE, Card.ROPE, Card.HALL
    assert sent(tmp_path / "right", MURDER) == sent(tmp_path / "wrong", wrong)


def test_a_phone_is_told_what_belongs_to_its_seat(tmp_path):
    setup = known_deal([0, 0, 0])
    desk, (anna, bob) = with_phones(tmp_path, setup, into_the_lounge(setup), (0, 1))
    anna.tap("Suggest")
    choose(anna, *ASKED[:2])
    bob.until("ANNA's turn: Mustard, Revolver, Lounge")
    bob.tap("Show it")
    anna.until("shows you")
    anna.tap("Done", "End turn")
    bob.until("You were called to the Lounge by ANNA.")
    assert desk.shows("Waiting for BOB")


def test_a_watching_phone_follows_the_desk_and_is_never_ahead_of_it(tmp_path):
    setup = known_deal([0, 0, 0])
    desk, (anna, bob) = with_phones(tmp_path, setup, [], (0, 1), Settings(speed=3))
    assert bob.screen.view.title == "ANNA's turn" and "Waiting for ANNA to play" in bob.text
    anna.tap("Roll")
    while desk.shows("rolls the die"):
        assert "rolls the die" in bob.text and "threw" not in bob.text + anna.text
        desk.wait(1)
    bob.until(f"ANNA threw {events(desk)[-1].throw}.")
    before = plan_of(bob)
    anna.tap("Walk towards the Lounge")
    assert desk.shows("moves") and "ANNA moves" in bob.text and plan_of(bob) == before
    anna.until("End turn")
    assert plan_of(bob) != before and {"Notes", "Cards", "Log"} <= {*bob.labels}


def plan_of(phone):
    rows = np.frombuffer(phone.screen.pixels, np.uint8).reshape(SCREEN.height, SCREEN.width)
    assert BOARD_AREA in phone.screen.view.parts
    return rows[:, : BOARD_AREA.width].tobytes()


def test_the_log_on_a_phone_begins_with_the_newest_and_names_only_its_own_cards(tmp_path):
    setup = known_deal([0, 0, 0])
    desk, (anna, bob, cy) = with_phones(tmp_path, setup, into_the_lounge(setup), (0, 1, 2))
    anna.tap("Suggest")
    choose(anna, *ASKED[:2])
    bob.until("Which card")
    bob.tap("Lounge", "Show it")
    anna.until("shows you")
    anna.tap("Done", "End turn")
    bob.tap("Accuse")
    choose(bob, Card.WHITE, Card.ROPE, Card.HALL)
    bob.tap("Make the accusation")
    desk.until("BOB is out")
    for phone, card in (anna, "Lounge"), (cy, "a card"):
        phone.tap("Log")
        assert [line.words for line in phone.screen.view.lines][1:] == [
            "BOB accused wrongly, and is out.",
            f"ANNA asked: Mustard, Revolver, Lounge. BOB showed {card}.",
        ]


def test_a_script_chooses_on_a_phone_or_clicks_its_screen(table):
    desk, anna, _ = table
    desk.run(f"phone {anna.number} choose sugg\nphone {anna.number} choose Mustard\nwait 60")
    assert "With what?" in anna.text
    x, y = anna.handset.micro.describe().find("Back").box.centred(0, 0)[:2]
    desk.run(f"phone {anna.number} tap {x} {y}\nwait 1")
    assert "Who did it?" in anna.text
    with pytest.raises(NeverShown, match=r"line 1: no one control is 'Rope'.*Scarlett"):
        desk.run(f"phone {anna.number} choose Rope")
    with pytest.raises(NeverShown, match="line 1: phone 9 has no seat"):
        desk.run("phone 9 choose Back")


def test_a_letter_is_written_in_the_notes_with_no_keyboard(table):
    desk, _, bob = table
    bob.tap("Notes", "Rope:", "Write a letter", "R")
    assert latest_save(desk).contents.notes[1].marks == {Card.ROPE: {-1: "R"}}
