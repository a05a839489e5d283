"""The Casebook: its lessons, a long case, the case of the day and the menus."""

from pathlib import Path

from retrocluedo.cluedo.cards import CATEGORIES
from retrocluedo.cluedo.cases.catalogue import case
from retrocluedo.player_names import LONGEST_NAME
from retrocluedo.storage.today import today
from tools.casebook_desk import CasebookDesk
from tools.tours import Tour

LONGEST = 23  # It has ten lines and six players.


def tour(folder: Path) -> Tour:
    desk = CasebookDesk(folder)
    yield "first menu", desk
    desk.key("ENTER")
    desk.until("HINT")
    yield "story", desk
    for name in "murder cards", "hand", "asking", "notes", "coaching":
        desk.choose("Go on")
        yield name, desk
    desk.key("A")
    yield "who did it", desk
    desk.choose(*(card.label for card in case(0).murder))
    yield "are you sure", desk
    desk.key("Y")
    desk.wait(30)
    yield "arrest", desk
    desk.until("CASE CLOSED")
    yield "lesson closed", desk

    desk = desk.reopened(LONGEST)
    desk.read_on()
    yield "no line pointed at", desk
    desk.key("TAB", "T", "TAB", "TAB")
    yield "ten lines", desk
    desk.key("S")
    yield "scene", desk
    desk.key("ESC", "H")
    yield "where to look", desk
    desk.key("H")
    yield "the step", desk
    desk.read_on()
    desk.key("M")
    yield "more", desk
    desk.key("ESC")
    suspect, weapon, room = case(LONGEST).murder
    desk.accuse((suspect, weapon, next(card for card in CATEGORIES[2] if card is not room)))
    yield "wrong", desk
    desk.follow_hints()
    yield "a long proof", desk

    desk = desk.reopened(today())
    desk.micro.site = "https://example.org/games/retrocluedo/index.html"
    desk.follow_hints()
    yield "the day's case closed", desk
    desk.key("S")
    yield "result", desk
    desk.key("D", "M", "Y")
    desk.type("W" * LONGEST_NAME)
    yield "name", desk
    desk.key("ENTER")
    yield "menu", desk
    desk.key("Y")
    yield "players", desk
    desk.key("ESC", "A")
    yield "calendar", desk
    desk.key("ESC", "G")
    yield "grades", desk
    desk.key("N")
    desk.run("type 10000\nkey ENTER")
    yield "no such case", desk
