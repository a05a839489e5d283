"""Moving, suggesting, refuting and accusing, through the screens."""

import numpy as np
import pytest

from retrocluedo.cluedo import board
from retrocluedo.cluedo.cards import ROOMS, SUSPECTS, Card
from retrocluedo.cluedo.events import Moved, Rolled, Suggested, TurnEnded
from retrocluedo.screens.cluedo.widgets.pictures import piece
from retrocluedo.screens.cluedo.widgets.plan import name_square
from retrocluedo.storage.cluedo.settings import Settings
from tests.support.saves import latest_save
from tools.cluedo_desk import (
    CLUEDO,
    MURDER,
    enter_players,
    into_the_lounge,
    known_deal,
    pick,
    resumed,
)
from tools.desk import Desk

# Of three, BOB holds Mustard, Peacock, Revolver, Kitchen, Billiard Room and Lounge.
THREE = known_deal([0, 0, 0])
ALONE = known_deal([0, 1, 1])
WRONG = Card.SCARLETT, Card.ROPE, Card.HALL


def game_at(desk):
    return latest_save(desk).game


def in_the_lounge(folder, setup=THREE, **settings):
    return resumed(folder, setup, into_the_lounge(setup), Settings(**{"speed": 0} | settings))


def accuse(desk, theory):
    desk.key("A", "Y")
    pick(desk, *theory)
    desk.key("Y")


def suggested(desk, suspect, weapon, then="ARE YOU READY"):
    desk.key("3")
    pick(desk, suspect, weapon)
    desk.until(then, patience=200)


class TestMoving:
    @pytest.fixture
    def desk(self, tmp_path):
        """Miss Scarlett is at (7, 18), has thrown 6, and can reach two rooms."""
        return resumed(tmp_path, THREE, [*into_the_lounge(THREE)[:9], Rolled(0, 6)])

    def test_cursor_keys_and_enter_move_the_piece(self, desk):
        desk.run("move 60 148")
        desk.key(*["RIGHT"] * 5, "UP", "ENTER")
        assert game_at(desk).place(0) == (12, 17)

    @pytest.mark.parametrize(
        ("square", "why"),
        [
            ((7, 17), "exactly as long"),
            ((7, 5), "too far"),
            ((12, 14), "stairs"),
            ((8, 24), "outside the house"),
        ],
    )
    def test_an_illegal_destination_says_why(self, desk, square, why):
        desk.click(square[0] * 8 + 4, square[1] * 8 + 4)
        assert desk.shows(why) and desk.sounds[-1] == "beep"
        assert game_at(desk).place(0) == (7, 18)

    def test_every_legal_square_and_no_other_is_marked(self, desk):
        desk.run("move 60 156")
        screen = desk.micro.screen
        navy = screen.palette.inks.index(1)
        marked = {(x, y) for x, y in board.CORRIDOR if screen.pixels[8 * y + 3, 8 * x + 3] == navy}
        assert marked == game_at(desk).destinations.keys() & board.CORRIDOR != set()

    def test_tab_jumps_between_the_rooms_in_reach(self, desk):
        rooms = [place for place in game_at(desk).destinations if isinstance(place, Card)]
        visited = []
        for _ in rooms:
            desk.key("TAB")
            visited += [room for room in rooms if desk.shows(f"into the {room.label}")]
        assert len(rooms) > 1 and sorted(visited) == sorted(rooms)

    def test_the_cursor_starts_on_a_room_in_reach(self, desk):
        desk.key("ENTER")
        assert game_at(desk).room(0) is not None

    def test_a_click_on_a_room_enters_it_and_shows_its_choices(self, desk):
        desk.click(20, 180)
        assert game_at(desk).place(0) is Card.LOUNGE
        assert desk.shows("LOUNGE") and desk.shows("3 Suggest")

    def test_notes_can_be_opened_in_the_middle_of_a_move(self, desk):
        desk.key("TAB")
        before = desk.text
        desk.key("N", "Y", "X", "ESC")
        assert desk.text == before

    def test_one_may_accuse_instead(self, desk):
        accuse(desk, MURDER)
        desk.until("ANNA WINS")


@pytest.mark.parametrize("room", ROOMS)
def test_the_cursor_rests_inside_a_room_that_it_jumps_to(room):
    assert board.place_at(name_square(room)) is room


def frames_to_walk(folder, speed, *keys):
    desk = resumed(folder, THREE, [Rolled(0, 6)], Settings(speed=speed))
    desk.click(60, 148)
    start = desk.micro.frame
    desk.key(*keys)
    desk.until("End turn")
    return desk.micro.frame - start


def test_speed_sets_how_long_a_piece_takes_to_walk(tmp_path):
    frames = [frames_to_walk(tmp_path / str(speed), speed) for speed in (0, 3, 9)]
    assert frames == [0, 36, 108]


def test_a_key_that_hurries_an_animation_does_nothing_else(tmp_path):
    assert frames_to_walk(tmp_path, 9, "E") == 1


def test_a_computers_move_is_instant_at_speed_0(tmp_path):
    desk = resumed(tmp_path, ALONE, into_the_lounge(ALONE)[:2])
    desk.key("E")
    desk.until("Round 2", patience=10)


def test_the_panel_never_goes_blank_between_a_computers_actions(tmp_path):
    desk = resumed(tmp_path, ALONE, into_the_lounge(ALONE)[:2], Settings(speed=1))
    desk.key("E")
    while not desk.shows("Round 2"):
        assert desk.shows("Any key hurries")
        desk.wait(1)


def test_speed_can_change_in_the_middle_of_a_game(tmp_path):
    desk = resumed(tmp_path, THREE)
    desk.key("O", "8", "ESC")
    assert latest_save(desk).contents.settings.speed == 8


def test_a_usual_turn_is_seven_presses_of_enter(tmp_path):
    desk = resumed(tmp_path, ALONE, into_the_lounge(ALONE)[:9])
    presses = 0
    while game_at(desk).turn == 0:
        desk.key("ENTER")
        presses += 1
        while desk.shows("Any key hurries") and game_at(desk).turn == 0:
            desk.wait(1)
    assert presses == 7 and game_at(desk).enquiries[0].suggester == 0


def test_a_room_offers_three_numbered_choices(tmp_path):
    desk = in_the_lounge(tmp_path)
    assert all(map(desk.shows, ("1 Roll the die", "2 Passage to Conservatory", "3 Suggest")))


def test_one_may_suggest_on_arriving_by_passage_but_not_move_again(tmp_path):
    desk = in_the_lounge(tmp_path)
    desk.key("2", "1", "2")
    assert game_at(desk).place(0) is Card.CONSERVATORY and game_at(desk).throw is None
    desk.key("3")
    assert desk.shows("SUSPECT SHEET") and desk.shows("WHERE Conservatory")


def test_the_cursor_keys_fill_in_the_suspect_sheet_and_call_both_to_the_room(tmp_path):
    desk = in_the_lounge(tmp_path)
    desk.key("3", "UP", "ENTER", "DOWN", "DOWN", "ENTER")
    game = game_at(desk)
    assert game.enquiry.theory == (Card.PLUM, Card.REVOLVER, Card.LOUNGE)
    assert game.pieces[Card.PLUM] is game.weapons[Card.REVOLVER] is Card.LOUNGE


def test_esc_backs_out_of_a_suggestion(tmp_path):
    desk = in_the_lounge(tmp_path)
    before = desk.text
    desk.key("3", "ENTER", "ESC", "ESC")
    assert desk.text == before and not game_at(desk).enquiries


class TestRefuting:
    @pytest.fixture
    def desk(self, tmp_path):
        desk = in_the_lounge(tmp_path)
        suggested(desk, Card.MUSTARD, Card.SPANNER)
        return desk

    def test_refuter_and_suggester_each_get_their_own_cover_prompt(self, desk):
        assert desk.shows("BOB ARE YOU READY")
        desk.key("Y")
        pick(desk, Card.MUSTARD)
        desk.key("ENTER")
        assert desk.shows("ANNA ARE YOU READY")
        desk.key("Y")
        assert "BOB shows you this card: Mustard." in desk.description.text

    def test_the_whole_hand_is_listed_with_matching_cards_marked(self, desk):
        desk.key("Y")
        assert all(desk.shows(card.label) for card in THREE.hands[1])
        ticked = [card for card in THREE.hands[1] if f"{card.label} ✓" in desk.text]
        assert ticked == [Card.MUSTARD, Card.LOUNGE]

    def test_the_third_wrong_answer_puts_a_player_out_and_a_card_is_shown_even_so(self, desk):
        desk.key("Y")
        pick(desk, Card.KITCHEN)
        desk.key("ENTER")
        assert desk.shows("2 tries left")
        desk.click_on("I have none")
        desk.key("ENTER")
        assert desk.shows("1 try left")
        pick(desk, Card.KITCHEN)
        desk.key("ENTER")
        assert desk.shows("BOB is out")
        desk.key("SPACE")
        assert desk.shows("take over your cards")
        desk.key("N", "Y")
        assert "BOB shows you this card: Mustard." in desk.description.text

    def test_after_a_suggestion_the_turn_waits_on_notes_accuse_or_end_turn(self, desk):
        desk.key("Y")
        pick(desk, Card.LOUNGE)
        desk.key("ENTER", "Y", "ENTER")
        desk.wait(500)
        assert all(map(desk.shows, ("ANNA'S TURN", "Notes", "Accuse", "End turn")))
        assert not desk.shows("Suggest") and not desk.shows("Roll")

    def test_cards_lists_what_was_shown_and_the_log_does_not(self, desk):
        desk.key("Y")
        pick(desk, Card.MUSTARD)
        desk.key("ENTER", "Y", "ENTER", "L")
        assert desk.shows("ANNA asked: Mustard, Spanner, Lounge") and desk.shows(
            "BOB showed a card"
        )
        desk.key("L", "C", "Y", "TAB")
        assert "Mustard BOB" in desk.text


def test_a_player_with_no_match_is_passed_over_in_public(tmp_path):
    desk = in_the_lounge(tmp_path, known_deal([0, 0, 0], swap=(Card.LOUNGE, Card.STUDY)))
    suggested(desk, Card.PLUM, Card.SPANNER, then="Nobody can answer")
    assert desk.shows("BOB passes") and desk.shows("CY passes")


@pytest.mark.parametrize("wait", [True, False])
def test_a_result_waits_for_a_key_unless_that_is_turned_off(tmp_path, wait):
    setup = known_deal([0, 0, 0], swap=(Card.LOUNGE, Card.STUDY))
    desk = in_the_lounge(tmp_path, setup, results_wait=wait)
    suggested(desk, Card.PLUM, Card.SPANNER, then="Nobody can answer")
    desk.wait(500)
    assert desk.shows("Nobody can answer") == wait


def test_a_lone_human_has_no_cover_prompts(tmp_path):
    desk = in_the_lounge(tmp_path, ALONE)
    desk.key("C")
    assert all(desk.shows(card.label) for card in ALONE.hands[0])
    desk.key("ESC")
    suggested(desk, Card.PLUM, Card.SPANNER, then="BOB shows you")


def test_a_lone_humans_accusation_starts_from_their_last_suggestion(tmp_path):
    desk = in_the_lounge(tmp_path, ALONE)
    suggested(desk, Card.PLUM, Card.ROPE, then="shows you")
    desk.key("ENTER", "A", "ENTER", "ENTER", "ENTER")
    assert desk.shows("WHO Professor Plum WITH Rope WHERE Lounge")


def test_a_lone_human_can_keep_the_notes_open(tmp_path):
    desk = resumed(tmp_path, ALONE)
    desk.key("O", "3", "K", "ESC", "1", "F9", "ENTER", "F9", "E")
    desk.until("BOB rolls the die")
    assert desk.shows("Candlestick") and desk.shows("Lead Piping")


def test_in_hot_seat_a_secret_picker_starts_at_random(tmp_path):
    starts = set()
    for seed in range(8):
        desk = resumed(tmp_path / str(seed), THREE, seed=seed)
        desk.key("A", "Y")
        starts |= {suspect for suspect in SUSPECTS if desk.shows(f"WHO {suspect.full_name}")}
    assert len(starts) > 2


def test_an_accusation_can_be_backed_out_of_until_it_is_confirmed(tmp_path):
    desk = resumed(tmp_path, THREE)
    desk.key("A", "Y")
    pick(desk, *MURDER)
    desk.key("ENTER", "ESC", "ESC", "ESC", "ESC")
    assert desk.shows("Roll the die") and not game_at(desk).events


@pytest.mark.parametrize(("answer", "taken_over"), [("Y", {0}), ("N", set())])
def test_a_wrong_accuser_is_out_and_is_offered_the_take_over(tmp_path, answer, taken_over):
    desk = resumed(tmp_path, THREE)
    accuse(desk, WRONG)
    assert desk.shows("ANNA is out") and not desk.shows("Rope")
    desk.key("SPACE")
    assert desk.shows("take over your cards")
    desk.key(answer)
    assert desk.shows("BOB'S TURN") and game_at(desk).taken_over == taken_over


def test_when_all_are_out_the_murder_cards_are_shown(tmp_path):
    desk = resumed(tmp_path, known_deal([0, 0]))
    accuse(desk, WRONG)
    desk.key("SPACE", "N")
    accuse(desk, WRONG)
    desk.until("PLAY AGAIN")
    assert desk.shows("Every detective is out") and desk.shows("Plum Spanner Study")


def test_with_no_human_still_in_the_computers_play_on_unattended(tmp_path):
    desk = resumed(tmp_path, known_deal([0, 2, 2]))
    desk.key("A")
    pick(desk, *WRONG)
    desk.key("Y")
    desk.until("take over your cards")
    desk.key("Y")
    desk.until("is the winner")


@pytest.mark.parametrize(
    "keys", [[], ["1"], ["3"], ["N"], ["N", "Y"], ["A", "Y"], ["O"], ["ESC"], ["L"]], ids=str
)
def test_ctrl_c_ends_the_game_at_once_and_shows_the_murder_cards(tmp_path, keys):
    desk = in_the_lounge(tmp_path)
    desk.key(*keys, "CTRL-C")
    assert all(map(desk.shows, ("MURDER CARDS", "Plum Spanner Study", "PLAY AGAIN")))


def test_the_log_scrolls_back_to_the_first_suggestion(tmp_path):
    setup = known_deal([0, 0], swap=(Card.LOUNGE, Card.STUDY))
    desk = in_the_lounge(tmp_path, setup)
    for weapon in [Card.ROPE] + [Card.SPANNER] * 11:
        suggested(desk, Card.PLUM, weapon, then="Nobody can answer")
        desk.key("SPACE", "E", "1", "F9", "TAB", "ENTER", "E")
    desk.key("F5")
    assert not desk.shows("Rope")
    desk.key("PAGEUP", "PAGEUP")
    assert desk.shows("Plum, Rope, Lounge")


def test_on_a_green_screen_each_character_has_its_own_letter_in_a_legend(tmp_path):
    desk = resumed(tmp_path, THREE, settings=Settings(green=True))
    legend = "S Scarlett", "M Mustard", "W White", "G Green", "P Peacock", "L Plum"
    assert desk.micro.monitor.green and all(map(desk.shows, legend))
    letters = [piece(suspect, True) for suspect in SUSPECTS]
    assert len({letter.pixels.tobytes() for letter in letters}) == 6
    assert len({frozenset(letter.colours) for letter in letters}) == 1
    screen = desk.micro.screen
    for letter, suspect in zip(letters, SUSPECTS, strict=True):
        x, y = (8 * side for side in board.STARTS[suspect])
        shown = np.array(screen.palette.colours())[screen.pixels[y : y + 8, x : x + 8]]
        assert (shown == letter.pixels)[1:-1, 1:-1].all()


def test_a_hot_seat_game_from_the_first_name_to_a_win_and_another_game(tmp_path):
    desk = Desk(CLUEDO, tmp_path, seed=2)
    enter_players(desk, [0, 0, 0])
    desk.key("Y", "Y", "0")
    while not desk.shows("Save and leave"):
        desk.key("F9")
    while len((game := game_at(desk)).enquiries) < 3 or not desk.shows("End turn"):
        if desk.shows("ARE YOU READY"):
            desk.key("Y")
        elif desk.shows("Which card"):
            pick(desk, game.matching[0])
            desk.key("ENTER")
        else:
            desk.key(*["TAB"] * desk.shows("You threw"), "ENTER")
    assert {type(event) for event in game.events} >= {Rolled, Moved, Suggested, TurnEnded}
    winner = game.players[game.turn]
    accuse(desk, game.setup.murder)
    desk.until("PLAY AGAIN")
    assert desk.shows(f"{winner.name} is the winner")
    assert all(desk.shows(card.label) for card in game.setup.murder)
    assert desk.sounds[-1] == winner.character.name.lower()
    desk.key("Y")
    while not desk.shows("Save and leave"):
        desk.key("F9")
    assert game_at(desk).players == game.players and not game_at(desk).events
