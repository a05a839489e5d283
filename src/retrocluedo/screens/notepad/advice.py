"""The best suggestion to make in each room, and why."""

from functools import partial

from retrocluedo.cluedo.notepad.advice import RoomAdvice, advice_for
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.notepad.chances import show_chances
from retrocluedo.screens.notepad.look import STYLE
from retrocluedo.screens.notepad.pages import BACK, ask_buttons, in_group, numbered
from retrocluedo.screens.notepad.state import OpenGame
from retrocluedo.ui import Action
from retrocluedo.ui.dialogs import confirm
from retrocluedo.ui.prose import Prose, Tinted
from retrocluedo.work import Work

_WORTH = "no use", "poor", "good", "best"
"""By stars."""
_WARNING = "You asked the notepad to keep quiet, and advice can give the murder away. Show it?"


def show_advice(open_game: OpenGame) -> Dialogue[None]:
    """It is worked out a piece in each frame, so the page answers a tap meanwhile."""
    pad, findings, words = open_game.pad, open_game.findings, open_game.words
    if findings.quiet and not (yield from confirm(pad.micro, _WARNING, STYLE)):
        return
    rooms: list[RoomAdvice] = []
    picked: RoomAdvice | None = None
    excuse = _why_there_is_none(open_game)

    def working() -> Work[None]:
        if not excuse:
            rooms.extend((yield from advice_for(findings.record)))
            pick(rooms[0])
            pad.micro.new_screen()

    def pick(advice: RoomAdvice) -> None:
        nonlocal picked
        picked = advice

    def text() -> Prose:
        if not picked:
            return excuse or "Thinking…"
        *cards, room = picked.theory
        what = f"In the {words.cards([room])}, suggest {words.cards(cards, ' and ')}."
        return Tinted(what, STYLE.heading), "\n", " ".join(picked.why)

    def button(advice: RoomAdvice) -> Action:
        *cards, room = advice.theory
        name, worth = words.cards([room]), _WORTH[advice.stars]
        action = Action(
            name,
            does=partial(pick, advice),
            note=f"{worth}: {words.cards(cards)}",
            shown=f"{name}: {worth}\n{words.cards(cards)}",
            chosen=advice is picked,
        )
        return in_group("Rooms", action, f"{name}\n{worth}")

    foot = [BACK]
    if findings.odds:
        foot.insert(0, Action("Chances", "C", partial(show_chances, open_game, findings.odds)))
    yield from ask_buttons(
        pad,
        "Advice",
        text,
        lambda: numbered([*map(button, rooms)]),
        foot,
        each_frame=partial(next, working(), None),
    )


def _why_there_is_none(open_game: OpenGame) -> str:
    findings = open_game.findings
    if findings.murder:
        return f"You need ask no more. Accuse {open_game.words.murder(findings.murder)}."
    if findings.record.viewer is None:
        return "This record is an onlooker's, who makes no suggestions."
    if None in findings.record.hand_sizes:
        return "Advice needs the size of each hand. Choose More, The table and Your cards."
    return ""
