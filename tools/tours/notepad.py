"""The notepad: setting up, entries and their mending, advice, hiding and records."""

from pathlib import Path

from retrocluedo.player_names import LONGEST_NAME
from tools.notepad_desk import NotepadDesk
from tools.tours import Tour

LONG = "W" * LONGEST_NAME


def tour(folder: Path) -> Tour:
    desk = NotepadDesk(folder)
    yield "first page", desk
    desk.choose("How much help", "Advise")
    yield "how much help", desk
    desk.choose("Done", "Add the players")
    yield "nobody seated", desk
    desk.choose("Type a name")
    desk.type("Ann")
    yield "a name", desk
    desk.key("ENTER")
    desk.choose("Mustard", "Plum")
    yield "four seated", desk
    desk.choose("That is all", "Green", "Rope", "Hall", "Study")
    yield "your cards", desk
    desk.choose("Done")
    yield "left over", desk
    desk.choose("Some lie face up", "Dagger", "Lounge", "Kitchen")
    yield "face up", desk
    desk.choose("Back", "All dealt out", "Ann")
    yield "hand sizes", desk
    desk.choose("Plum")
    yield "no entries", desk
    desk.choose("You suggest")
    yield "which suspect", desk
    desk.choose("Plum")
    yield "which weapon", desk
    desk.choose("Rope")
    yield "which room", desk
    desk.choose("Library")
    yield "who showed", desk
    desk.choose("Mustard")
    yield "which card", desk
    desk.choose("Library", "Ann suggests", "White", "Dagger", "Library", "Mustard")
    desk.choose("No suggestion", "Plum suggests", "Peacock", "Rope", "Hall", "You")
    desk.choose("You suggest", "Scarlett", "Spanner", "Study", "Plum", "Spanner")
    yield "five entries", desk
    desk.choose("Spanner, Ann's column")
    yield "why", desk
    desk.choose("Back", "Kitchen, Ann's column")
    yield "a mark of your own", desk
    desk.choose("Maybe", "Advice")
    desk.until("suggest")
    yield "advice", desk
    desk.choose("Chances")
    yield "chances", desk
    desk.choose("Hide")
    yield "hidden", desk
    desk.choose("Show my notes", "Back", "Back", "More")
    yield "more", desk
    desk.choose("Glimpsed card")
    yield "whose card", desk
    desk.choose("Ann")
    yield "a glimpse", desk
    desk.choose("Plum")
    desk.until("cannot both be true")
    yield "a conflict", desk
    desk.choose("Mend it")
    yield "which is wrong", desk
    desk.choose("Entry 1.")
    yield "an entry", desk
    desk.choose("Enter it afresh")
    yield "what happened", desk
    desk.choose("Back", "Back", "Entry 6.", "Remove it", "Entries")
    yield "entries", desk
    desk.choose("Back", "More", "Who did it")
    yield "not solved", desk
    desk.choose("Back", "How to use it")
    yield "how to use it", desk
    desk.choose("Back", "The table")
    yield "the table", desk
    desk.choose("Back", "Save a record")
    yield "saved", desk
    desk.choose("OK", "Open a record")
    yield "open a record", desk
    desk.choose("Type a path")
    yield "a record's path", desk
    desk.key("CTRL-C")
    desk.choose("Back", "Back", "You suggest", "Scarlett", "Revolver", "Ballroom", "Nobody")
    yield "solved", desk

    desk.choose("More", "New game", "American", "Dr Orchid")
    yield "the last table", desk
    desk.seat([LONG[:-1] + letter for letter in "ABCDE"])
    desk.choose("Knife", "Wrench", "Hall", "Done", "You suggest")
    yield "with Dr Orchid", desk
    desk.choose("Orchid", "Candlestick", "Billiard Room")
    yield "five to answer", desk
    desk.key("5", "3")
    for _ in range(3):
        desk.key("ENTER", "1", "2", "3", "4")
    desk.wait(20)
    yield "long names", desk
    desk.choose("More", "The table")
    yield "a full table", desk
    desk.choose("Change a name")
    yield "whose name", desk
    desk.key("2")
    yield "the right name", desk
