"""Making, changing and undoing the notepad's entries, and what it makes of them."""

import pytest

from retrocluedo.cluedo.notepad import game
from retrocluedo.screens.notepad import entries

SOLVING = "You suggest", "Plum", "Rope", "Hall", "Nobody"


def said(desk):
    return " ".join(desk.description.text)


def mark(desk, cell):
    return desk.description.find(f"{cell}:").label.partition(": ")[2].partition(",")[0]


def set_help(desk, *labels):
    desk.choose("More", "How much help", *labels, "Done", "Back")


def test_the_next_player_is_assumed_and_one_who_is_out_is_passed_over(desk):
    titles = []
    for taps in (
        ["Mustard suggests", "White", "Rope", "Hall", "You"],
        ["No suggestion"],
        ["More", "Glimpsed card", "Plum", "Kitchen"],
        ["More", "Wrong accusation", "Mustard", "Peacock", "Rope", "Hall"],
        ["No suggestion"],
        ["No suggestion"],
    ):
        desk.choose(*taps)
        titles.append(desk.description.title.removesuffix(" turn"))
    assert titles == ["Plum's", "Your", "Your", "Plum's", "Your", "Plum's"]
    assert mark(desk, "Kitchen, Plum's column") == "tick"


def test_a_suggestion_is_entered_by_keys_alone(desk):
    desk.key("ENTER", "6", "4", "7", "2", "2")
    assert "You: Plum, Rope, Hall? Mustard passed. Plum showed Rope." in said(desk)


def test_back_goes_to_the_question_before_and_at_last_enters_nothing(desk):
    desk.choose("You suggest", "Plum", "Rope", "Back", "Revolver")
    assert desk.shows("You suggest Plum, Revolver")
    desk.choose("Back", "Back", "Back")
    assert desk.description.title == "Who begins?" and not desk.stored.edits


def test_changing_the_card_that_was_shown_asks_again_which_it_was(desk):
    desk.choose("You suggest", "Plum", "Rope", "Hall", "Mustard", "Rope")
    desk.choose("Entries", "Entry 1.", "Room", "Library")
    assert "Plum, Rope, Library? Mustard showed Rope." in said(desk)
    desk.choose("Entries", "Entry 1.", "Weapon", "Revolver", "Revolver")
    assert mark(desk, "Revolver") == "tick" and mark(desk, "Rope") == "blank"


def test_undo_and_redo_cover_every_change_even_after_reopening(desk):
    steps = [desk.stored.entries]
    for taps in (
        SOLVING,
        ["No suggestion"],
        ["Entries", "Entry 2.", "Enter it afresh", "Glimpsed card", "Plum", "Kitchen"],
        ["Entries", "Entry 1.", "Remove it"],
    ):
        desk.choose(*taps)
        steps.append(desk.stored.entries)
    assert [*map(len, steps)] == [0, 1, 2, 2, 1]
    desk = desk.reopened()
    desk.choose("Show my notes")
    for before in reversed(steps[:-1]):
        desk.choose("Undo")
        assert desk.stored.entries == before
    desk.choose("Undo")
    assert desk.shows("nothing to undo")
    for after in steps[1:]:
        desk.choose("More", "Redo")
        assert desk.stored.entries == after


def test_entries_that_conflict_are_named_and_kept_until_one_is_mended(desk):
    desk.choose("You suggest", "Plum", "Rope", "Hall", "Plum", "Rope", "No suggestion")
    desk.choose("Plum suggests", "Peacock", "Revolver", "Hall", "Mustard")
    desk.choose("More", "Glimpsed card", "Mustard", "Hall")
    desk.until("Entries 1 and 4 cannot both be true")
    desk.choose("No suggestion")
    assert len(desk.stored.entries) == 5 and mark(desk, "Rope") == "blank"
    desk.choose("Mend it")
    desk.until("Entries 1 and 4")
    assert [label[:7] for label in desk.labels if label.startswith("Entry")] == [
        "Entry 1",
        "Entry 4",
    ]
    desk.choose("Entry 4.", "Player", "Plum")
    assert desk.shows("That has mended it") and mark(desk, "Rope") == "tick"


def test_a_conflict_with_the_players_own_cards_can_be_mended_there(desk):
    desk.choose("You suggest", "Green", "Rope", "Hall", "Plum", "Green")
    desk.until("Entry 1 cannot be true, if your cards are right")
    desk.choose("Mend it", "Your cards", "Green", "Peacock", "Done")
    desk.wait(1)
    assert (
        desk.description.title == "Mustard's turn" and mark(desk, "Green, Plum's column") == "tick"
    )


def test_recording_marks_only_what_was_seen_and_deducing_says_why(desk):
    set_help(desk, "Record only")
    desk.choose("Mustard suggests", "White", "Dagger", "Hall", "Plum")
    assert mark(desk, "Hall, Plum's column") == "1" and "Advice" not in desk.labels
    set_help(desk, "Deduce")
    assert mark(desk, "Hall, Plum's column") == "tick" and "Advice" not in desk.labels
    desk.choose("Hall, Plum's column")
    assert desk.shows("In entry 1, Plum showed one of White, Dagger, Hall")
    assert desk.shows("So Plum has Hall")


def test_advice_names_a_suggestion_for_each_room_and_gives_the_exact_chances(desk):
    set_help(desk, "Advise")
    desk.choose("Advice")
    assert desk.shows("Thinking") and "Back" in desk.labels  # It holds up no tap.
    desk.until("suggest")
    assert len([each for each in desk.description.controls if each.shape.group == "Rooms"]) == 9
    desk.choose("Library")
    assert desk.shows("In the Library, suggest")
    desk.choose("Chances")
    assert {"Plum, murder card: 25%", "Hall, murder card: 14%", "Green, You: 100%"} < {*desk.labels}


@pytest.mark.parametrize("level", ["Record only", "Deduce", "Advise"])
def test_it_can_keep_quiet_about_the_murder_until_it_is_asked(desk, level):
    set_help(desk, level, "Keep quiet")
    desk.choose(*SOLVING)
    assert not [label for label in desk.labels if "murder" in label]
    assert not any(word in said(desk).lower() for word in ("solved", "murder", "possible", "likel"))
    assert mark(desk, "Peacock") == "blank"
    if level == "Advise":
        desk.choose("Advice")
        assert desk.shows("advice can give the murder away")
        desk.choose("No")
    desk.choose("More", "Who did it")
    assert desk.shows("It was Professor Plum, with the Rope, in the Hall")
    desk.choose("Back", "Back")
    set_help(desk, "Keep quiet")
    told = desk.shows("Solved"), mark(desk, "Rope")
    assert told == ((False, "blank") if level == "Record only" else (True, "murder card"))


def test_a_stray_tap_writes_nothing(desk):
    desk.choose("Rope, Plum's column")
    assert desk.description.title == "Plum has Rope?"
    desk.choose("Back")
    assert not desk.stored.edits


def test_undo_takes_back_a_mark_or_a_change_of_table_before_any_entry(desk):
    desk.choose(*SOLVING, "More", "The table", "Your cards", "Study", "Kitchen", "Done")
    desk.choose("Back", "Back")
    desk.key("V")
    for undone in "Your mark for", "The change to the table", "The last change to entry 1":
        assert len(desk.stored.entries) == 1
        desk.choose("Undo")
        assert undone in said(desk)
    assert desk.stored.table == desk.stored.first_table and not desk.stored.entries


def test_the_card_seen_is_asked_afresh_when_the_players_change(desk):
    desk.choose(*SOLVING, "Entries", "Entry 1.", "Who showed", "Plum")
    assert desk.description.title == "Which card?"
    desk.choose("Rope", "Entries", "Entry 1.", "Player", "Mustard")
    assert "Mustard: Plum, Rope, Hall? Plum showed a card." in said(desk)


def test_the_players_own_marks_are_saved(desk):
    desk.choose("Rope, Plum's column", "No")
    desk = desk.reopened()
    desk.choose("Show my notes")
    assert mark(desk, "Rope, Plum's column") == "cross"


def test_a_full_notepad_says_so_at_once(desk, monkeypatch):
    assert entries.MOST_ENTRIES == game.MOST_ENTRIES == 1000
    monkeypatch.setattr(entries, "MOST_ENTRIES", 1)
    desk.choose("No suggestion", "Plum suggests")
    assert desk.shows("The notepad is full")
