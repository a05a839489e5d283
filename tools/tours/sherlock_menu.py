"""Sherlock's main menu, its pages, and a tournament."""

from pathlib import Path

from retrocluedo.screens.boot.games import sherlock
from retrocluedo.screens.sherlock.menu.lessons import PAGES
from retrocluedo.screens.sherlock.play.layout import Niche
from retrocluedo.sherlock.catalogue import puzzle
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.players import LONGEST_NAME
from tools.desk import Desk
from tools.tours import Tour
from tools.tours.sherlock_play import middle, spoilt

LONGEST = "W" * LONGEST_NAME
OTHERS = "Hudson Irene Lestrade Mary Moran Mycroft Sherlock Stamford Toby Violet Watson Wiggins Zoë"


def enter(desk: Desk, text: str) -> None:
    desk.type(text)
    desk.key("ENTER")


def add_players(desk: Desk, *names: str) -> None:
    """In the PLAYER menu."""
    for name in names:
        desk.key("N")
        enter(desk, name)


def fill_in(desk: Desk, number: int, *, rightly: bool = True) -> None:
    """Place every block of an untouched puzzle."""
    solution = puzzle(number).solution
    for row, items in enumerate(solution if rightly else spoilt(solution)):
        for column, item in enumerate(items):
            desk.click(*middle(Niche(Block(row, item), column)))


def tour(folder: Path) -> Tour:
    desk = Desk(sherlock, folder)
    yield "first-start", desk
    enter(desk, "Adler")
    yield "first-player", desk
    desk.key("ENTER")
    yield "menu", desk
    desk.key("F1")
    yield "keys", desk
    desk.key("F1")
    yield from _puzzles(desk)
    yield from _settings(desk)
    desk.key("H")
    for page in range(len(PAGES)):
        yield f"help-{page + 1}", desk
        desk.key("ENTER")
    yield from _players(desk)
    yield from _tournament(desk)


def _puzzles(desk: Desk) -> Tour:
    desk.key("P", "H", "H")
    fill_in(desk, 0)
    desk.key("N", "H", "H", "M")
    yield "resume", desk
    desk.key("A")
    yield "restart", desk
    desk.key("N", "Z")
    enter(desk, "99999")
    yield "puzzle", desk
    desk.key("ESC", "N")
    yield "new-puzzle", desk
    desk.key("N", "T")
    yield "time", desk
    desk.key("C")
    enter(desk, "soon")
    yield "count-down", desk
    desk.key("ESC")


def _settings(desk: Desk) -> Tour:
    desk.key("C")
    yield "colours", desk
    desk.key("RIGHT", "RIGHT", "RIGHT", "RIGHT", *["DOWN"] * 4, "LEFT", "LEFT", "LEFT", "DOWN")
    yield "colours-changed", desk
    desk.key("ESC")
    yield "keep-changes", desk
    desk.key("N", "B")
    yield "background", desk
    desk.key("DOWN", "TAB", "RIGHT", "DOWN", "DOWN", "SPACE")
    yield "background-drawn", desk
    desk.key("A")


def _players(desk: Desk) -> Tour:
    desk.key("L")
    add_players(desk, *OTHERS.split(), LONGEST)
    yield "players", desk
    desk.key("R")
    enter(desk, "irene")
    yield "name-taken", desk
    desk.key("ESC", "V")
    yield "remove", desk
    desk.key("N", "T", "SPACE", "HOME", *["SPACE", "DOWN"] * 10)
    yield "entrants", desk
    desk.key("D")


def _tournament(desk: Desk) -> Tour:
    desk.key("Z")
    enter(desk, "65535")
    desk.key("T", "C")
    enter(desk, "1:00")
    yield "tourney-menu", desk
    desk.key("P")
    yield "hand-over", desk
    desk.key("ENTER", "H", "H")
    desk = desk.restarted()
    desk.key("R")
    yield "interrupted", desk
    desk.key("ENTER")
    desk.until("OUT OF TIME")
    for rightly in True, False:
        desk.key("ENTER", "ENTER")
        desk.wait(200)
        fill_in(desk, 65535, rightly=rightly)
    desk.key("ENTER", "ESC")
    yield "tournament-under-way", desk
    desk.key("R", *["ENTER", "Q", "Y"] * 8)
    yield "final-order", desk
    desk.key("ENTER")
    yield "menu-with-standings", desk
