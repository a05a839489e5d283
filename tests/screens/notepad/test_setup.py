"""Setting up a table in the notepad, and mending it later."""

import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.storage.notepad.saves import NOTEPAD_SETTINGS, SETTINGS_FILE
from tools.notepad_desk import NotepadDesk

SEATS = "Scarlett", "Mustard", "White", "Green", "Peacock"
HAND = "Plum", "Rope", "Hall", "Study", "Dagger", "Lounge", "Kitchen", "Revolver", "Library"


def dealt(folder, players, held):
    desk = NotepadDesk(folder)
    desk.choose("Add the players", *SEATS[: players - 1], *["That is all"][: 6 - players])
    desk.choose(*HAND[:held], "Done")
    return desk


@pytest.mark.parametrize(
    ("players", "held", "taps", "sizes", "face_up", "face_down"),
    [
        (2, 9, [], (9, 9), 0, 0),
        (6, 3, [], (3,) * 6, 0, 0),
        (4, 4, ["All dealt out", "White", "Scarlett"], (4, 5, 4, 5), 0, 0),
        (4, 5, ["All dealt out", "Mustard"], (5, 4, 5, 4), 0, 0),
        (5, 4, ["All dealt out", "Green", "White"], (4, 3, 3, 4, 4), 0, 0),
        (5, 3, ["Some lie face up", "White", "Spanner", "Ballroom", "Done"], (3,) * 5, 3, 0),
        (4, 5, ["Some lie face up", "White", "Done"], (5, 4, 4, 4), 1, 0),
        (2, 7, ["4 lie face down"], (7, 7), 0, 4),
    ],
)
def test_hand_sizes_are_asked_for_only_if_uneven(
    tmp_path, players, held, taps, sizes, face_up, face_down
):
    desk = dealt(tmp_path, players, held)
    desk.choose(*taps)
    table = desk.stored.table
    assert (table.hand_sizes, len(table.face_up), table.face_down) == (sizes, face_up, face_down)
    assert desk.description.title == "Who begins?"


def test_a_hand_that_no_deal_gives_is_refused_with_the_reason(tmp_path):
    desk = NotepadDesk(tmp_path)
    desk.choose("Add the players", *SEATS, *HAND[:4])
    assert "Done" not in desk.labels and desk.shows("with 6 players, a hand has 3 at most")
    desk.choose("Study")
    assert "Done" in desk.labels


def test_a_short_hand_is_queried(tmp_path):
    assert dealt(tmp_path, 3, 5).shows("usually get at least 6 each. If you missed a card, go back")


def test_a_player_who_is_only_in_an_undone_entry_can_leave(desk):
    desk.choose("Plum suggests", "White", "Rope", "Hall", "You", "Undo", "More", "The table")
    desk.choose("Players and seats", "Mustard", "Green", "That is all", "Done")
    assert desk.stored.table.players[1:] == ("Mustard", "Green")


def test_going_back_keeps_the_cards(tmp_path):
    desk = dealt(tmp_path, 4, 4)
    desk.choose("Some lie face up", "White", "Back", "Back")
    chosen = {label for label in desk.labels if "chosen" in label}
    assert chosen == {f"{card}, chosen" for card in HAND[:4]}


def test_the_last_table_is_remembered_and_its_game_kept_until_a_new_one_is_dealt(desk):
    desk.choose(
        "No suggestion", "More", "New game", "American", "Dr Orchid", "Same players", "Back"
    )
    desk = desk.reopened()
    assert len(desk.stored.entries) == 1
    desk.choose("Show my notes", "More", "New game", "Same players")
    desk.choose("Orchid", "Scarlet", "Knife", "Wrench", "Lead Pipe", "Hall", "Done")
    table = desk.stored.table
    assert table.players[1:] == ("Mustard", "Plum") and table.edition == Edition(True, True)
    assert not desk.stored.entries and desk.shows("Lead Pipe") and not desk.shows("Spanner")
    assert Card.WHITE in table.hand and desk.description.find("Orchid, your column: tick")


@pytest.mark.parametrize(
    ("name", "problem"),
    [("you", "uses that word"), ("ENVELOPE", "uses that word"), ("ann", "has that name")],
)
def test_a_name_that_would_be_mistaken_is_refused(tmp_path, name, problem):
    desk = NotepadDesk(tmp_path)
    desk.choose("Add the players")
    for each in "Ann", name:
        desk.run(f"choose Type a name\ntype {each}\nkey ENTER")
    assert desk.shows(problem)


def test_typed_names_are_offered_again(tmp_path):
    desk = NotepadDesk(tmp_path)
    desk.seat(["Zoë", "Bob"])
    desk = desk.reopened()
    desk.choose("Other players")
    assert {"Zoë", "Bob"} < {*desk.labels}


def test_passes_follow_a_mended_seating_and_own_marks_follow_their_player(desk):
    desk.choose("You suggest", "Plum", "Rope", "Hall", "Plum", "Rope", "Kitchen, Plum's column")
    desk.choose("Yes")
    assert desk.shows("Mustard passed") and desk.description.find("Hall, Mustard's column: cross")
    desk.choose("More", "The table", "Players and seats", "Mustard")
    assert "That is all" not in desk.labels and desk.shows("Plum is in the entries")
    desk.choose("Mustard", "Plum", "Mustard", "That is all", "Back", "Back")
    assert not desk.shows("passed") and desk.description.find("Hall, Mustard's column: blank")
    assert desk.description.find("Kitchen, Plum's column: tick")


def rename(desk, old, new):
    desk.choose("More", "The table", "Change a name", old)
    desk.run(f"type {new}\nkey ENTER")


def test_a_player_keeps_their_entries_and_marks_under_a_new_name(desk):
    desk.choose("You suggest", "Plum", "Rope", "Hall", "Plum", "Rope", "Kitchen, Plum's column")
    desk.choose("Yes", "Plum suggests", "White", "Revolver", "Hall", "You")
    desk.choose("More", "Glimpsed card", "Plum", "Library", "Mustard suggests")
    desk.choose("Scarlett", "Revolver", "Hall", "Nobody", "No suggestion")
    desk.choose("More", "Wrong accusation", "Plum", "Scarlett", "Revolver", "Ballroom")
    before = [label for label in desk.labels if "column" in label]
    rename(desk, "Plum", "Zoë")
    desk = desk.reopened()
    desk.choose("Show my notes")
    marks = [label for label in desk.labels if "column" in label]
    assert marks == [label.replace("Plum's", "Zoë's") for label in before]
    assert desk.description.find("Kitchen, Zoë's column: tick")
    entries = desk.stored.entries
    assert [each.player for each in entries[:2] + entries[3:]] == [
        *("Detective", "Zoë", "Mustard", "Zoë", "Zoë")
    ]
    assert entries[0].answers[0].player == entries[2].owner == "Zoë"
    desk.choose("Undo")
    assert [label for label in desk.labels if "column" in label] == before


def test_a_new_name_is_not_another_players(desk):
    rename(desk, "Plum", "mustard")
    assert desk.shows("has that name") and not desk.stored.edits


def test_a_new_name_does_not_bring_the_marks_of_one_who_has_left(desk):
    desk.choose("Kitchen, Plum's column", "Yes", "More", "The table", "Players and seats")
    desk.choose("Mustard", "Green", "That is all", "Done", "Back", "Back")
    rename(desk, "Green", "plum")
    desk.choose("Back", "Back")
    assert desk.description.find("Kitchen, Plum's column: blank")


def test_a_mistyped_name_is_not_offered_again(tmp_path):
    desk = NotepadDesk(tmp_path)
    desk.seat(["Bbo", "Ann"])
    desk.choose(*HAND[:6], "Done")
    rename(desk, "Bbo", "Bob")
    desk.choose("Back", "New game", "Other players")
    assert "Bob" in desk.labels and "Bbo" not in desk.labels


def test_the_remembered_table_follows_undo_and_redo(desk):
    def remembered():
        return desk.folder.load(SETTINGS_FILE, NOTEPAD_SETTINGS).others

    rename(desk, "Plum", "Bob")
    assert remembered() == ("Mustard", "Bob")
    desk.choose("Back", "Back", "Undo")
    assert remembered() == ("Mustard", "Plum")
    desk.choose("More", "Redo")
    assert remembered() == ("Mustard", "Bob")


def test_a_fingers_table_tells_alike_names_apart(tmp_path):
    desk = NotepadDesk(tmp_path)
    desk.seat(["Alexis", "Alexander"])
    desk.choose(*HAND[:6], "Done")
    cells = [each.shape for each in desk.description.controls if each.shape.cell]
    assert {cell.headings[0] for cell in cells} == {"OK", "You", "Alei", "Alea"}


def test_a_player_who_was_forgotten_can_be_added(desk):
    desk.choose("You suggest", "Plum", "Rope", "Hall", "Plum", "Rope")
    desk.choose("More", "The table", "Players and seats", "Mustard", "Green", "Plum", "That is all")
    desk.choose("Study", "Done", "All dealt out", "Plum", "Back", "Back")
    assert desk.stored.table.hand_sizes == (5, 4, 4, 5) and desk.shows("Mustard and Green passed")
    assert desk.description.find("Rope, Plum's column: tick")
    desk.choose("Undo")
    assert len([each for each in desk.description.controls if each.shape.cell]) == 21 * 4
