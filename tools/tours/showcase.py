"""The pictures in the README and the guides."""

from pathlib import Path
from random import Random

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Rolled
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.state import Option
from retrocluedo.screens.boot.games import sherlock
from retrocluedo.sherlock.play.attempt import Attempt
from tools.casebook_desk import CasebookDesk
from tools.cluedo_desk import into_the_lounge, known_deal, pick, resumed
from tools.desk import Desk
from tools.notepad_desk import NotepadDesk, Taps, arena_record
from tools.sample_games import next_event
from tools.tours import Tour
from tools.tours.sherlock_play import PlayDesk

NAMES = "SLEUTH", "MAJOR", "COOK", "VICAR"
PUZZLE, CASE = 0, 7
NOTEPAD_GAME, NOTEPAD_ENTRIES = 0, 9


def tour(folder: Path) -> Tour:
    desk = Desk(None, folder)
    desk.until("CHOOSE A GAME")
    yield "title", desk
    yield from _cluedo(folder)
    yield from _sherlock(folder)
    desk = CasebookDesk(folder / "case", CASE)
    desk.read_on()
    desk.key("TAB", "TAB")
    yield "casebook", desk
    taps, desk = Taps(arena_record(NOTEPAD_GAME, seats=4)), NotepadDesk(folder / "notepad")
    desk.choose(*taps.set_up())
    for event in taps.record.events[:NOTEPAD_ENTRIES]:
        desk.choose(*taps.suggestion(event))
    yield "notepad", desk


def _cluedo(folder: Path) -> Tour:
    game, rng = Game(known_deal([1] * 4)), Random(2)
    while not (game.round == 5 and Option.ROLL in game.options):
        game.apply(next_event(game, rng))
    setup = known_deal([0, 1, 2, 3], names=NAMES)
    desk = resumed(folder / "plan", setup, [*game.events, Rolled(0, 6)])
    desk.key("TAB")
    yield "plan", desk

    setup = known_deal([0, 1, 2, 3], names=NAMES, swap=(Card.LOUNGE, Card.STUDY))
    desk = resumed(folder / "room", setup, into_the_lounge(setup))
    desk.key("3")
    pick(desk, Card.MUSTARD, Card.REVOLVER)
    desk.run("move -1 -1")
    yield "suggestion", desk

    setup = known_deal([0, 0, 2, 3], names=NAMES)
    desk = resumed(folder / "notes", setup, game.events)
    desk.choose("Notes")
    yield "cover", desk
    desk.key("Y", "TAB", "2")  # From blank notes to those that record.
    yield "notes", desk


def _sherlock(folder: Path) -> Tour:
    desk = PlayDesk(Attempt(PUZZLE), folder, "Sleuth")
    desk.key(*["H"] * 30)
    yield "sherlock", desk

    desk = PlayDesk(Attempt("3x3/2"), folder, "Sleuth")
    yield "first puzzle", desk

    desk = Desk(sherlock, folder / "menu")
    desk.type("Sleuth")
    desk.choose("OK", "Skip")
    yield "sherlock menu", desk
    desk.choose("More options", "Images", "Edit row 1, block 1")
    yield "editor", desk
