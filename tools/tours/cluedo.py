"""Cluedo, from its titles to its inquest, with the widest names that can be typed."""

from pathlib import Path
from random import Random

from retrocluedo.cluedo.cards import SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.detectives import Intermediate
from retrocluedo.cluedo.events import Moved, Rolled, Suggested, TurnEnded
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes.marks import Assist
from retrocluedo.cluedo.state import Phase
from retrocluedo.cluedo.view import view_of
from retrocluedo.screens.boot.games import cluedo
from retrocluedo.storage.cluedo.settings import Settings
from tools.cluedo_desk import (
    MURDER,
    WIDEST_NAMES,
    asked_again,
    assisted_notes,
    click_note,
    enter_players,
    into_the_lounge,
    known_deal,
    pick,
    resumed,
)
from tools.desk import Desk
from tools.sample_games import next_event
from tools.tours import Tour


def tour(folder: Path) -> Tour:
    yield from _set_up(folder / "set-up")
    yield from _hot_seat(folder / "hot-seat")
    yield from _alone(folder / "alone")
    yield from _longest_words(folder / "longest")
    yield from _late(folder / "late")
    yield from _crowd(folder / "crowd")
    yield from _as_in_1985(folder / "1985")


def _set_up(folder: Path) -> Tour:
    desk = Desk(cluedo, folder)
    yield "titles", desk
    desk.until("NAME")
    yield "first name", desk
    desk.type("W")
    desk.key("ENTER")
    yield "level", desk
    desk.key("ESC", "DEL")
    enter_players(desk, [0, 0, 1, 2, 3], WIDEST_NAMES)
    yield "colour", desk
    desk.key("ESC", "ESC", "ENTER")
    desk.key("3")
    yield "last name", desk
    desk.key("ENTER", "ENTER")
    yield "sound", desk
    desk.key("ENTER")
    yield "speed", desk
    desk.key("ENTER")
    desk.until("press any key")
    desk.key("SPACE")
    desk.until("press any key")
    yield "roll for dealer", desk
    while not desk.shows("and deals"):
        desk.key("SPACE")
    desk.wait(100)
    yield "deal", desk
    desk.until("Roll the die")
    yield "first turn", desk
    desk.key("H")
    yield "how to play", desk
    desk.key("H")
    desk.key("1")
    desk.wait(5)
    yield "die", desk
    desk.until("You threw")
    desk.key("UP")
    yield "move", desk
    desk.micro.by_finger = True
    desk.choose("All rooms")
    yield "all rooms by finger", desk
    desk.choose("Back", "Pick a square", "Next dot")
    yield "a square by finger", desk
    desk.choose("Back")
    desk.micro.by_finger = False
    desk.key("O")
    yield "options", desk
    desk.key("ESC", "ESC", "ESC")
    yield "leave", desk
    desk = desk.restarted()
    desk.key("SPACE")
    yield "resume", desk
    desk.key("N")
    yield "last table", desk


def _hot_seat(folder: Path) -> Tour:
    setup = known_deal([0] * 6, names=WIDEST_NAMES)
    desk = resumed(folder, setup, into_the_lounge(setup), Settings())
    yield "room", desk
    desk.choose("Hint", "Yes")
    yield "a hint on what you know", desk
    desk.choose("What to do")
    yield "a hint on what to do", desk
    desk.choose("Done")
    desk.key("3")
    yield "suspect sheet", desk
    pick(desk, Card.PLUM, Card.LEAD_PIPING)
    desk.wait(12)
    yield "summons", desk
    desk.until("ARE YOU READY")
    yield "cover", desk
    desk.key("Y")
    desk.click_on("I have none")
    yield "refute", desk
    desk.key("ENTER")
    yield "wrong answer", desk
    pick(desk, Card.LEAD_PIPING)
    desk.key("ENTER", "Y", "TAB", "2")
    yield "card shown", desk
    desk.key("F7")
    yield "hand", desk
    desk.key("TAB")
    yield "cards shown", desk
    desk.key("ESC")
    yield "after a suggestion", desk
    desk.key("A", "Y")
    pick(desk, Card.PLUM, Card.CANDLESTICK)
    yield "accuse", desk
    pick(desk, Card.CONSERVATORY)
    yield "confirm", desk
    desk.key("Y")
    yield "out", desk
    desk.key("SPACE")
    yield "take-over", desk
    desk.key("Y", "A", "Y")
    pick(desk, *MURDER)
    desk.key("Y")
    desk.wait(40)
    yield "cards turning", desk
    desk.until("confesses")
    desk.wait(30)
    yield "arrest", desk
    desk.until("PLAY AGAIN")
    yield "won", desk
    desk.key("L")
    yield "league", desk


def _alone(folder: Path) -> Tour:
    setup = known_deal([0, 2])
    desk = resumed(folder, setup, into_the_lounge(setup))
    desk.key("C")
    yield "nine cards", desk
    desk.key("ESC", "3")
    desk.micro.by_finger = True
    desk.choose("Plum", "Spanner")
    yield "a suggestion by finger", desk
    desk.choose("Make the suggestion")
    desk.micro.by_finger = False
    desk.until("Nobody can answer")
    yield "no answer", desk
    desk.key("SPACE")
    yield "after no answer", desk
    desk.key("O", "K", "ESC")
    yield "notes kept open", desk
    desk.key("CTRL-C")
    yield "given up", desk


def _longest_words(folder: Path) -> Tour:
    setup, events = asked_again(WIDEST_NAMES)
    desk = resumed(folder, setup, events)
    desk.choose("Yes", "Conservatory")
    yield "a card that was seen before", desk
    desk.key("N", "TAB")
    yield "what the notes fill in", desk
    desk.key("ESC", "SHIFT-TAB", "N")
    yield "a letter for the notes", desk
    desk.key("ENTER", "ESC")
    desk.choose("Show it", "Yes", "Done", "End turn")
    yield "called to a room", desk


def _late(folder: Path) -> Tour:
    """A game that computers played for a while, on behalf of one person among them."""
    played, rng = Game(known_deal([1] * 6)), Random(1)
    while len(played.enquiries) < 24 or not isinstance(played.events[-1], Suggested):
        played.apply(next_event(played, rng))
    setup = known_deal([0, 1, 2, 3, 3, 2], names=WIDEST_NAMES)
    desk = resumed(folder, setup, played.events)
    yield "result", desk
    desk.micro.by_finger = True
    desk.choose("Log")
    yield "the log by finger", desk
    desk.choose("Done")
    desk.micro.by_finger = False
    desk.key("N", "TAB", "2", "X", *["DOWN", "RIGHT", "W"] * 5)
    yield "notes", desk
    desk.key("F5")
    yield "notes and log", desk
    desk.key("TAB", "3")
    yield "deducing", desk
    notes = assisted_notes(view_of(Game(setup, played.events), 0), Assist.DEDUCE)
    click_note(desk, setup, max(notes.marks, key=lambda cell: len(notes.why(cell, str))))
    yield "why", desk
    desk.key("ENTER")
    desk.key("ESC", "CTRL-C", "I")
    desk.wait(50)
    yield "inquest case", desk
    desk.key("2")
    yield "inquest hands", desk
    desk.key("3")
    yield "inquest story", desk
    desk.key("4")
    desk.wait(200)
    yield "inquest chart", desk
    desk.key("S")
    yield "record saved", desk


def _as_in_1985(folder: Path) -> Tour:
    setup, settings = known_deal([0, 1, 1]), Settings(speed=0, as_in_1985=True)
    desk = resumed(folder / "moving", setup, settings=settings)
    yield "a turn as in 1985", desk
    desk.key("N")
    yield "notes as in 1985", desk
    desk.key("ESC", "1")
    desk.until("You threw")
    desk.key("ENTER")
    yield "a move as in 1985", desk


def _crowd(folder: Path) -> Tour:
    """Everyone and everything called into one room."""
    game = Game(setup := known_deal([0] * 6), into_the_lounge(setup))
    for suspect, weapon in zip(SUSPECTS[::-1], WEAPONS, strict=True):
        game.apply(Suggested(0, (suspect, weapon, Card.LOUNGE)))
        while game.phase is not Phase.TURN:
            game.apply(next_event(game, Random(0), [Intermediate] * 6))
        for seat in game.clockwise:
            if game.room(seat) is None:
                game.apply(Rolled(seat, 1))
                game.apply(Moved(seat, next(iter(game.destinations))))
            game.apply(TurnEnded(seat))
    desk = resumed(folder, setup, game.events, seed=5)
    yield "crowded room", desk
    desk.key("1")
    desk.until("You threw")
    desk.key("TAB")
    yield "crowded plan", desk
