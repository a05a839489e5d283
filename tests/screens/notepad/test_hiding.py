"""A hidden notepad gives nothing away, and stays hidden until it is asked for."""

from tools.desk import Desk
from tools.notepad_desk import NotepadDesk
from tools.tours import take

BEFORE_ANY_SECRET = {"first page", "how much help", "nobody seated", "a name", "four seated"}


def seen(desk):
    return desk.micro.screen.pixels.tobytes(), desk.description.as_json(), desk.micro.keys


def test_every_screen_of_a_game_hides_behind_one_and_the_same_cover(tmp_path):
    covers, tapped = [], []
    for name, desk in take("notepad", tmp_path):
        if name in BEFORE_ANY_SECRET or name == "hidden":
            continue
        before = seen(desk)
        desk.run("focus off\nfocus on")
        covers.append(seen(desk))
        desk.choose("Show my notes")
        if "Hide" in desk.labels:
            tapped.append(name)
            desk.choose("Hide")
            covers.append(seen(desk))
            desk.choose("Show my notes")
        assert desk.description.text == before[1]["text"], name
    assert covers[0][1]["title"] == "Hidden" and all(cover == covers[0] for cover in covers)
    assert {"your cards", "which card", "five entries", "why", "advice", "chances"} < {*tapped}


def test_it_comes_back_hidden_with_every_entry(desk):
    desk.choose("You suggest", "Plum", "Rope", "Hall", "Plum", "Rope")
    other = NotepadDesk(desk.folder.path / "copy")  # As if the first had been killed.
    other.folder.write("notepad/game.json", (desk.folder.path / "notepad/game.json").read_bytes())
    other = other.reopened()
    assert other.description.title == "Hidden"
    other.choose("Show my notes")
    assert other.shows("Plum showed Rope")


def test_a_doubled_or_held_key_does_not_show_it_again(desk):
    desk.run("key H\nwait 3\nkey H\nwait 3\nkeydown H\nwait 100\nkeyup H\nclick 160 80")
    assert desk.description.title == "Hidden"


def test_a_held_enter_shows_the_notes_and_starts_no_entry(desk):
    desk.run("key H\nwait 30\nkeydown ENTER\nwait 100\nkeyup ENTER")
    assert desk.description.title == "Who begins?"
    desk.run("key H\nwait 30\nkey ENTER\nwait 4\nkey ENTER\nwait 30")
    assert not desk.stored.edits


def test_it_makes_no_sound(desk):
    desk.choose("You suggest", "Plum", "Rope", "Hall", "Plum", "Rope", "Undo")
    assert desk.sounds == []


def test_the_title_continues_it_hidden_or_starts_afresh(desk):
    desk.close()
    title = Desk(None, desk.folder.path)
    title.key("X")
    title.choose("The Notepad")
    title.until("TOP SECRET")
    title.choose("Exit", "New game in the notepad")
    title.until("SAME PLAYERS")
