"""The main menu's picture: its boxes, and what is said of each."""

from retrocluedo.machine.art import art
from retrocluedo.machine.font import NARROW, WIDE, Font
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.menu.single import SingleMode
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.menu.tourney import TourneyMode
from retrocluedo.sherlock.play.time_limit import clock_text
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import Button, Buttons
from retrocluedo.ui.style import window

Mode = SingleMode | TourneyMode

_PORTRAIT = Box(4, 3, 84, 114)
_EXTRAS = Box(8, 85, 77, 13)  # The first of two rows, over the portrait's foot.
_CARD = Box(91, 43, 224, 74)
_BOARD = Box(4, 120, 311, 76)
_ROW = _BOARD.inset(7)
_GAP = 3
_SETTINGS = 72, 82, 76, 58  # The widths of their boxes.

_BOXES = {
    "PLAY": (("P",), "Begin the next puzzle."),
    "RESUME": (("R", "P"), "Carry on from where you left off."),
    "RESTART": (("A",), "Take the same puzzle from the beginning."),
    "NEW PUZZLE": (("N",), "Give this puzzle up for another."),
    "PUZZLE": (("Z",), "Pick the next puzzle, by its series, number or grade."),
    "PLAYER": (("L",), "Add or pick a player, or arrange a tournament."),
    "TIME": (("T",), "Take as long as you like, or race a count down."),
    "SOUND": (("S",), "Turn {}'s sound on or off."),
    "COLORS": (("C",), "Choose the inks of {}'s display."),
    "BACKGROUND": (("B",), "Pick or draw {}'s background."),
    "IMAGES": (("I",), "Redraw {}'s blocks, or load another set."),
    "HELP": (("H",), "Learn the game and its clues, with pictures."),
    "EXIT": (("X", "ESC"), "Go back to the title menu. Everything is kept."),
    "SCHOOL": (("O",), "Learn the game in eight tiny puzzles."),
    "TODAY": (("D",), "Play the puzzle of the day, and keep up your streak."),
    "RECORD": (("E",), "See {}'s puzzles and times."),
    "AIDS": (("K",), "Let the board place forced blocks, dim spent clues, or warn."),
    "SWITCH": (("W",), "Turn to another of your unfinished puzzles."),
    "IN FULL": (("F",), "See the whole of the standings."),
}
_CHANGES = {
    "PUZZLE": "A new number",
    "PLAYER": "A change of entrants",
    "TIME": "A new limit",
    "COLORS": "A change of inks",
    "BACKGROUND": "A new background",
    "IMAGES": "A change of images",
    "AIDS": "A change of aids",
}


def name_of(label: str) -> str:
    """A box's label, without the setting that it shows. PUZZLE's may be all setting."""
    return next(
        (name for name in _BOXES if label.startswith(f"{name}:") or label == name), "PUZZLE"
    )


def boxes(state: MenuState, mode: Mode) -> list[Button]:
    first = ["RESUME", "RESTART", "NEW PUZZLE"] if mode.under_way else ["PLAY"]
    puzzle = f"PUZZLE {mode.number}"
    settings = [
        puzzle if NARROW.width(puzzle) < _SETTINGS[0] - 2 else str(mode.number).capitalize(),
        f"PLAYER: {mode.name}",
        f"TIME: {clock_text(mode.limit) if mode.limit else 'NO LIMIT'}",
        f"SOUND: {'YES' if state.current.player.sound else 'NO'}",
    ]
    extra = Box(_CARD.right - 48, _CARD.y + 4, 42, 14)
    return [
        *_row(first, _ROW._replace(height=17), WIDE),
        *_row(settings, _ROW._replace(y=_ROW.y + 20, height=14), NARROW, _SETTINGS),
        *_row(
            ["COLORS", "BACKGROUND", "IMAGES", "HELP", "EXIT"],
            _ROW._replace(y=_ROW.y + 37, height=14),
            NARROW,
        ),
        *(_row([mode.extra], extra, NARROW) if mode.extra else ()),
        *_row(["SCHOOL", "TODAY"], _EXTRAS, NARROW),
        *_row(["RECORD", "AIDS"], _EXTRAS.moved(0, 15), NARROW),
    ]


def draw_main_menu(
    screen: Framebuffer, state: MenuState, mode: Mode, buttons: Buttons, visited: str
) -> None:
    """`visited` is the box that the player has just come back from, if any."""
    style, logo = state.style, art("sherlock/logo")["logo"]
    state.current.look.clear(screen)
    for box in _PORTRAIT, _CARD, _BOARD:
        window(screen, box, style)
    screen.blit(art("sherlock/menu")["portrait"], *_PORTRAIT.inset(3)[:2])
    screen.fill(Box(_PORTRAIT.x + 3, _EXTRAS.y - 2, _PORTRAIT.width - 6, 31), style.panel)
    screen.blit(logo, _CARD.centred(logo.width, 0).x, 2)
    mode.draw_card(screen, _CARD.inset(6))
    buttons.draw(screen, style)
    pointer = state.micro.pointer
    pointed = (button for button in buttons.buttons if pointer and button.box.holds(pointer))
    name = name_of(next(pointed, buttons.buttons[buttons.focus or 0]).label)
    advice, pen = _BOXES[name][1].format(state.current.name), style.text
    if mode.under_way and (fixed := [each for each in (visited, name) if each in mode.fixed]):
        advice, pen = f"{_CHANGES[fixed[0]]} counts from the next {mode.event}.", style.heading
    if name == "EXIT" and state.folder.problem():
        advice, pen = "Go back to the title menu. Not everything is saved yet.", style.heading
    advice = prose.shortened(advice, _ROW.width)
    screen.text(advice, _ROW.centred(0, 0).x, _ROW.bottom - 7, pen, align=Align.CENTRE)


def _row(labels: list[str], box: Box, font: Font, widths: tuple[int, ...] = ()) -> list[Button]:
    """Side by side, and all of one width unless `widths` are given."""
    widths = widths or ((box.width + _GAP) // len(labels) - _GAP,) * len(labels)
    return [
        Button(
            label,
            Box(box.x + sum(widths[:index]) + index * _GAP, box.y, widths[index], box.height),
            _BOXES[name_of(label)][0],
            font=font,
        )
        for index, label in enumerate(labels)
    ]
