"""Two games that differ only in their secrets look and sound the same to everyone else."""

from itertools import groupby

import numpy as np
import pytest
from msgspec import structs

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Showed, Suggested
from retrocluedo.cluedo.rules import Rules
from retrocluedo.host.driver import NeverShown
from retrocluedo.machine.events import Focus, Key
from retrocluedo.machine.screen_view import screen_view
from retrocluedo.screens.cluedo.widgets.pictures import PANEL
from retrocluedo.storage.cluedo.settings import Settings
from tests.support.saves import latest_save
from tools.cluedo_desk import into_the_lounge, known_deal, pick, resumed
from tools.desk import Desk

ASKED = Card.MUSTARD, Card.REVOLVER, Card.LOUNGE


def whole_view(micro):
    """All that a page is given, and the parts of the picture that it would show."""
    view = screen_view(micro)
    pixels = micro.screen.pixels
    parts = [pixels[box.y : box.bottom, box.x : box.right].tobytes() for box in view.parts]
    # The count of screens is never shown. It goes up with each press behind the cover.
    return structs.replace(view, screen=0), parts


class Onlooker(Desk):
    """Sees every frame, and the panel too except while it is said to be private.

    Whenever it may see the panel, it reads the screen's description and a page's whole view too.
    The machine must say that it is covered just when the panel is private.
    """

    def __init__(self, *args):
        self.private = False
        self.seen = []
        self.heard = []
        self.hidden = []
        super().__init__(*args)

    def step_done(self, frame):
        screen = self.micro.screen
        stage, panel = screen.pixels[:, : PANEL.x].tobytes(), screen.pixels[:, PANEL.x :].tobytes()
        inks = screen.palette.colours(self.micro.frame), screen.palette.border
        if frame.changed or not self.seen:
            self.described = self.description.as_json(), whole_view(self.micro)
        assert self.micro.covered == self.private
        self.seen.append((inks, stage, None if self.private else (panel, self.described)))
        if self.private:
            self.hidden.append((panel, self.described))
        if frame.cues:
            self.heard.append((len(self.frames), [cue and cue.name for cue in frame.cues]))

    @property
    def frames(self):
        return [frame for frame, _ in groupby(self.seen)]

    def in_private(self, act, closing_key):
        """From the frame of the Y up to, but not including, the frame of the closing key."""
        assert self.shows("ARE YOU READY")
        self.private = True
        self.key("Y")
        act()
        self.private = False
        self.key(closing_key)


def evening(folder, setup, shown, fumbles, scribbles, accusation, green):
    settings = Settings(green=green, speed=1)
    desk = resumed(folder, setup, into_the_lounge(setup), settings, Onlooker)
    desk.seen.clear()  # The offer to resume shows the time of day.

    def refute():
        for _ in range(fumbles):
            desk.click_on("I have none")
            desk.key("ENTER")
        pick(desk, shown)

    desk.key("C")
    desk.in_private(lambda: desk.key("TAB"), "ESC")
    desk.key("3")
    pick(desk, *ASKED[:2])
    desk.key("F5", "F5")
    desk.until("ARE YOU READY")
    if setup.players[1].level == 0:
        desk.in_private(refute, "ENTER")
    desk.in_private(lambda: desk.key(*scribbles), "ENTER")
    desk.key("L", "N", "TAB")
    desk.in_private(lambda: desk.key(*scribbles), "ESC")
    desk.key("A")
    desk.in_private(lambda: pick(desk, *accusation), "Y")
    desk.wait(60)
    desk.key("SPACE")
    if setup.players[1].level == 0:
        desk.key("N", "1")
        desk.until("You threw")
    return desk


@pytest.mark.parametrize("green", [False, True])
@pytest.mark.parametrize("levels", [(0, 0, 0), (0, 3, 0)], ids=["person", "computer"])
def test_frames_and_sound_do_not_depend_on_secrets(tmp_path, levels, green):
    # BOB can show any of three cards in one game, and only two in the other.
    one = evening(
        tmp_path / "one",
        known_deal(levels),
        *(Card.LOUNGE, 0, ["X"], (Card.WHITE, Card.ROPE, Card.HALL), green),
    )
    other = evening(
        tmp_path / "other",
        known_deal(levels, swap=(Card.LOUNGE, Card.STUDY)),
        *(Card.MUSTARD, 2, ["TAB", "2", "UP", "7", "RIGHT", "SPACE", "Q"]),
        *((Card.PLUM, Card.DAGGER, Card.KITCHEN), green),
    )
    assert [words for _, words in one.hidden] != [words for _, words in other.hidden]
    assert one.hidden != other.hidden
    assert len(one.frames) > 12 and one.frames == other.frames
    assert len(one.heard) > 2 and one.heard == other.heard


def evening_by_finger(folder, setup, shown, mark, accusation):
    desk = resumed(folder, setup, into_the_lounge(setup), Settings(speed=1), Onlooker)
    desk.micro.by_finger = True
    desk.micro.refresh()
    desk.seen.clear()

    def in_private(*labels):
        desk.until("ARE YOU READY")
        desk.private = True
        desk.choose("Yes", *labels[:-1])
        desk.private = False
        desk.choose(labels[-1])

    desk.choose("Cards")
    in_private("Scarlett", "Cards shown", "Done")
    desk.choose("Hint")
    in_private("What to do", "Done")
    desk.choose("Suggest", "Mustard", "Revolver", "Make the suggestion")
    in_private(shown.label, "Show it")
    in_private(mark, "Log", "Done", "Done")
    desk.choose("Log", "Done", "Accuse")
    in_private(*(card.label for card in accusation), "Make the accusation")
    desk.choose("Go on", "I will stay", "Roll")
    desk.until("You threw")
    desk.choose("All rooms", "Back", "Pick a square", "Stop here")
    return desk


def test_nor_does_anything_that_a_finger_is_shown(tmp_path):
    one = evening_by_finger(
        tmp_path / "one",
        known_deal([0, 0, 0]),
        *(Card.LOUNGE, "Cross", (Card.WHITE, Card.ROPE, Card.HALL)),
    )
    other = evening_by_finger(
        tmp_path / "other",
        known_deal([0, 0, 0], swap=(Card.LOUNGE, Card.DAGGER)),
        *(Card.MUSTARD, "Tick", (Card.PLUM, Card.DAGGER, Card.KITCHEN)),
    )
    icons = [
        {control.icon for _, (_, (view, _)) in desk.hidden for control in view.controls}
        for desk in (one, other)
    ]
    assert len(icons[0]) > 20 and one.hidden != other.hidden
    assert len(one.frames) > 20 and (one.frames, one.heard) == (other.frames, other.heard)


@pytest.mark.parametrize("green", [False, True])
def test_a_quick_game_shows_its_face_up_cards_and_no_more(tmp_path, green):
    def play(swap, scribbles):
        setup = known_deal([0] * 5, swap=swap, rules=Rules.QUICK)
        assert Card.LOUNGE in setup.face_up
        desk = resumed(tmp_path / scribbles[0], setup, (), Settings(green=green, speed=1), Onlooker)
        desk.seen.clear()
        desk.key("N")
        desk.in_private(lambda: desk.key(*scribbles), "ESC")
        desk.click_on("Suggest")
        pick(desk, Card.PLUM, Card.SPANNER)
        desk.until("Nobody can answer")
        desk.wait(60)
        desk.key("SPACE", "C")
        desk.in_private(lambda: None, "ESC")
        return desk

    # Plum is the murderer in one game, and in the suggester's own hand in the other.
    one, other = play(None, ["X"]), play((Card.PLUM, Card.SCARLETT), ["TAB", "2", "UP", "7"])
    assert one.hidden != other.hidden
    assert len(one.frames) > 8 and (one.frames, one.heard) == (other.frames, other.heard)


def test_asking_the_notes_why_shows_nothing_outside_the_panel(tmp_path):
    frames = []
    for swap, keys in (None, ["TAB", "3"]), ((Card.SCARLETT, Card.MUSTARD), []):
        setup = known_deal([0, 0, 0], swap=swap)
        desk = resumed(tmp_path / str(len(keys)), setup, into_the_lounge(setup), kind=Onlooker)
        desk.key("N")
        desk.seen.clear()

        def ask(desk=desk, keys=keys):
            desk.key(*keys, "RIGHT", "?")
            assert desk.shows("why?") == bool(keys)
            desk.key("SPACE")

        desk.in_private(ask, "ESC")
        frames.append(desk.frames)
    assert frames[0] == frames[1]


@pytest.mark.parametrize(
    ("opening", "keys", "closing"),
    [
        ("I", ["ENTER"], "ENTER"),
        ("N", ["CTRL-I", "ENTER", "ENTER", "SHIFT-TAB", "Q", "W", "ENTER"], "ESC"),
    ],
)
def test_nor_does_a_hint(tmp_path, opening, keys, closing):
    def ask(swap):
        setup = known_deal([0, 0, 0], swap=swap)
        desk = resumed(tmp_path / str(bool(swap)), setup, into_the_lounge(setup), kind=Onlooker)
        desk.key(opening)
        desk.seen.clear()
        desk.in_private(lambda: desk.key(*keys), closing)
        return desk

    one, other = ask(None), ask((Card.SCARLETT, Card.MUSTARD))
    assert any("Suggest Colonel Mustard" in str(words) for _, words in one.hidden)
    assert any("Suggest Miss Scarlett" in str(words) for _, words in other.hidden)
    assert (one.frames, one.heard) == (other.frames, other.heard)


@pytest.fixture
def asked(tmp_path):
    """At BOB's cover prompt."""
    setup = known_deal([0, 0, 0])
    return resumed(tmp_path, setup, [*into_the_lounge(setup), Suggested(0, ASKED)])


def test_a_held_key_cannot_run_through_a_cover_prompt(asked):
    asked.key("Y")
    pick(asked, Card.LOUNGE)
    asked.run("keydown ENTER\nwait 200")
    assert asked.shows("ANNA ARE YOU READY")
    asked.run("keyup ENTER\nkey Y\nkey ENTER\nkey A\nkey Y\nkey ENTER\nkey ENTER\nkeydown ENTER")
    asked.run("wait 200")
    assert asked.shows("Are you sure")


def test_a_y_held_from_before_a_cover_prompt_does_not_open_it(tmp_path):
    setup = known_deal([0, 1, 0])
    desk = resumed(tmp_path, setup, into_the_lounge(setup))
    desk.run("key 3\nkey ENTER\nkey ENTER\nkeydown Y\nwait 300")
    assert desk.shows("ANNA ARE YOU READY")


def test_type_ahead_never_answers_a_cover_prompt(asked):
    asked.key("Y")
    pick(asked, Card.LOUNGE)
    asked.micro.step([Key("ENTER"), Key("Y", "y"), Key("Y", "y")])
    asked.wait(20)
    assert asked.shows("ANNA ARE YOU READY")


def test_losing_focus_returns_to_the_prompt_for_the_same_secret(asked):
    asked.key("Y")
    pick(asked, Card.KITCHEN)
    asked.key("F9")
    before = asked.micro.screen.pixels.copy()
    asked.run("focus off")
    assert asked.shows("BOB ARE YOU READY") and not asked.shows("Kitchen")
    asked.run("focus on\nkey Y")
    assert (asked.micro.screen.pixels == before).all()


def test_a_browsers_question_at_ctrl_c_shows_no_secret_outside_the_panel(tmp_path):
    def stage(setup):
        desk = resumed(tmp_path / setup.murder[0].name, setup)
        desk.micro.in_browser = True
        desk.key("C", "Y", "CTRL-C")
        assert desk.shows("Give this game up")
        return desk.micro.screen.pixels[:, : PANEL.x].tobytes()

    assert stage(known_deal([0, 0])) == stage(known_deal([0, 0], swap=(Card.PLUM, Card.SCARLETT)))


def test_the_text_of_the_screen_forgets_a_secret_as_it_is_wiped(asked):
    asked.key("Y")
    assert asked.shows("Billiard Room")
    pick(asked, Card.LOUNGE)
    asked.key("ENTER")
    assert latest_save(asked).game.events[-1] == Showed(1, Card.LOUNGE)
    assert "Billiard" not in asked.text and "Peacock" not in asked.text


@pytest.mark.parametrize("way_out", ["key ENTER", "key ESC", "focus off"])
def test_so_does_its_description_and_nothing_of_it_can_then_be_chosen(asked, way_out):
    asked.choose("Yes", "Lounge")
    assert "Billiard Room" in asked.labels
    asked.run(way_out)
    assert "Billiard" not in str(asked.description.as_json())
    with pytest.raises(NeverShown):
        asked.choose("Billiard Room")


def test_a_window_over_a_secret_describes_none_of_it(asked):
    asked.micro.in_browser = True
    for key in "CTRL-C", "F1":
        asked.choose("Yes")
        asked.key(key)
        assert "Billiard" not in str(asked.description.as_json())
        asked.run("key ESC\nkey ESC")


@pytest.mark.parametrize("ending", [Key("ENTER"), Focus(False)])
def test_the_pointer_does_not_stay_on_the_card_picked(asked, ending):
    asked.key("Y")
    pick(asked, Card.LOUNGE)
    assert asked.micro.step([ending]).pointer_to and asked.micro.pointer is None


def test_a_double_click_on_yes_does_not_put_the_card_away_unseen(asked):
    asked.key("Y")
    pick(asked, Card.LOUNGE)
    asked.key("ENTER")
    asked.run("click 202 192\nwait 8\nclick 203 192")
    assert asked.shows("shows you")
    asked.wait(30)
    asked.click_control("Done")
    assert asked.shows("End turn")


def test_the_notes_cursor_starts_at_random(tmp_path):
    marked = set()
    for seed in range(8):
        desk = resumed(tmp_path / str(seed), known_deal([0, 0]), seed=seed)
        desk.key("N", "Y", "X")
        marked |= latest_save(desk).contents.notes[0].marks.keys()
    assert len(marked) > 4


def shown_to_anna(folder, card, seed=0):
    setup = known_deal([0, 0, 0])
    events = [*into_the_lounge(setup), Suggested(0, ASKED), Showed(1, card)]
    desk = resumed(folder, setup, events, seed=seed)
    desk.key("Y")
    return desk


def test_a_shown_card_changes_nothing_but_its_own_picture_and_name(tmp_path):
    first, *others = (shown_to_anna(tmp_path / c.name, c).micro.screen.pixels for c in ASKED)
    for other in others:
        rows, columns = np.nonzero(first != other)
        assert rows.min() > 120 and columns.min() > 255


def test_steps_away_from_a_shown_card_do_not_count_from_it(tmp_path):
    def marked(card):
        desk = shown_to_anna(tmp_path / card.name, card)
        desk.key("DOWN", "DOWN", "X")
        return latest_save(desk).contents.notes[0].marks

    assert marked(Card.MUSTARD) == marked(Card.LOUNGE) != {}


@pytest.mark.parametrize(
    ("keys", "trace"),
    [
        ("C TAB Y ESC", "Opened: BOB's cards."),
        ("N Y ESC N Y F7 ESC", "Opened: ANNA's notes (2 times), ANNA's cards."),
        ("C Y N ESC", "Opened: ANNA's cards, ANNA's notes."),
        ("A Y C ESC ESC", "Opened: ANNA's cards, ANNA's accusation."),
        ("I Y ESC", "Opened: ANNA's hint."),
    ],
)
def test_no_hand_is_opened_without_a_trace_in_the_log(tmp_path, keys, trace):
    desk = resumed(tmp_path, known_deal([0, 0, 0]))
    desk.key(*keys.split())
    desk = desk.restarted()
    desk.key("ENTER", "L")
    assert any(trace in line for line in desk.description.text)


@pytest.mark.parametrize("way_out", ["key ESC", "focus off"])
def test_nor_through_the_prompt_to_show_a_card(asked, way_out):
    asked.run(f"key Y\n{way_out}\nkey F5")
    assert "Opened: BOB's cards." in asked.text


def test_notes_that_came_with_a_shown_card_are_logged_as_notes(tmp_path):
    desk = shown_to_anna(tmp_path, Card.LOUNGE)
    desk.run("focus off\nkey F5")
    assert "Opened: ANNA's notes." in desk.text


def test_showing_a_card_or_playing_alone_leaves_no_such_trace(asked, tmp_path):
    alone = resumed(tmp_path / "alone", known_deal([0, 1]))
    alone.key("C", "ESC", "L")
    asked.key("Y", "ENTER", "Y", "ENTER", "L")
    assert all(desk.shows("LOG") and not desk.shows("Opened") for desk in (alone, asked))


def test_the_list_of_keys_does_not_tell_what_the_notes_have_marked(tmp_path):
    """It is drawn across the whole screen."""
    desk, lists, marked = shown_to_anna(tmp_path, Card.LOUNGE), set(), set()
    desk.key("TAB", "2")
    for key in ["RIGHT"] * 4 + ["DOWN"] * 8:
        lists.add(tuple(desk.micro.keys))
        marked.add("marked by the notes" in desk.description.focus)
        desk.key(key)
    assert len(lists) == 1 and marked == {True, False}
