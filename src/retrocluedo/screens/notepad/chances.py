"""The exact chance of each card being in each place, as the ``odds`` command prints it."""

from functools import partial
from math import ceil

from retrocluedo.cluedo.cards import CARDS, CATEGORIES
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.odds.grouped_counting import PackOdds
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box, Point
from retrocluedo.screens.cluedo.widgets.column_headings import column_headings
from retrocluedo.screens.notepad.look import STYLE, badges, draw_page
from retrocluedo.screens.notepad.pages import BACK, in_group
from retrocluedo.screens.notepad.state import OpenGame
from retrocluedo.ui import Action, Buttons, Form, Grid, Page, Shape, ask, prose

_TABLE = Box(2, 24, 236, 174)
_NAMES, _MURDER = 60, 36
_WORDS = Box(243, 17, 75, 144)
_BUTTON = Box(241, 167, 75, 14)


def percent(chance: float) -> int:
    """It is 0 or 100 only if that is certain."""
    return round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)


def show_chances(open_game: OpenGame, odds: PackOdds) -> Dialogue[None]:
    record, words, players = (
        open_game.findings.record,
        open_game.words,
        open_game.game.table.players,
    )
    owners = ENVELOPE, *range(len(players))
    box_of = partial(_cell_box, len(players))

    def chance_at(place: Point) -> int:
        return percent(odds.chance(place[1], owners[place[0]]))

    def action_at(place: Point) -> Action:
        column, card = place
        label, chance = record.pack.labels[card], chance_at(place)
        whose = words.name(players[column - 1]) if column else "murder card"
        shape = Shape(
            Form.CELL,
            str(chance or "-"),
            group="Chances",
            cell=place,
            headings=(column_headings(record.players)[column - 1] if column else "!", label),
            ground=Colour.YELLOW if column == 0 and chance else None,
        )
        return Action(f"{label}, {whose}", does=lambda: None, note=f"{chance}%", shape=shape)

    def sentence() -> str:
        column, card = grid.cursor
        what = f"{record.pack.labels[card]} is a murder card"
        if column:
            what = f"{words.has(players[column - 1])} {record.pack.labels[card]}"
        return f"{what} in {chance_at(grid.cursor)}% of the {odds.deals:,} deals that fit."

    def draw(screen: Framebuffer) -> None:
        draw_page(screen, "Chances in 100", SCREEN.width)
        prose.write(screen, _WORDS, sentence(), STYLE.text, pitch=9)
        chances = tuple(tuple(chance_at((c, card)) for c in range(len(owners))) for card in CARDS)
        with screen.undescribed():
            screen.cached(_draw_table, record.players, record.pack.labels, chances)
        screen.outline(box_of(grid.cursor).inset(-1), Colour.RED)

    grid = Grid((len(owners), len(CARDS)), box_of, action_at)
    foot = (in_group("Page", action) for action in (BACK, open_game.pad.hiding.action))
    buttons = Buttons([*zip(foot, (_BUTTON, _BUTTON.moved(0, 17)), strict=True)], None)
    return ask(open_game.pad.micro, Page("Chances in 100", [buttons, grid], draw, style=STYLE))


def _cell_box(players: int, place: Point) -> Box:
    column, card = place
    y = _TABLE.y + 8 * card + 3 * sum(kind[-1] < card for kind in CATEGORIES)
    if column == 0:
        return Box(_TABLE.x + _NAMES, y, _MURDER - 3, 8)
    width = (_TABLE.width - _NAMES - _MURDER) // players
    return Box(_TABLE.x + _NAMES + _MURDER + width * (column - 1), y, width - 1, 8)


def _draw_table(
    screen: Framebuffer,
    names: tuple[str, ...],
    labels: tuple[str, ...],
    chances: tuple[tuple[int, ...], ...],
) -> None:
    """A bar behind each number is as long as its chance."""
    screen.fill(Box(0, 13, _TABLE.right, SCREEN.height), Colour.BLACK)
    screen.text("Murder", _TABLE.x + _NAMES + 1, _TABLE.y - 9, Colour.YELLOW)
    for seat, badge in enumerate(badges(names)):
        screen.blit_centred(badge, _cell_box(len(names), (seat + 1, 0)).moved(0, -9))
    for card in reversed(CARDS):  # The tail of a letter hangs into the row below.
        for column, chance in enumerate(chances[card]):
            box = _cell_box(len(names), (column, card))
            screen.fill(box, Colour.IVORY)
            screen.fill(box._replace(width=ceil(box.width * chance / 100)), Colour.ORANGE)
            number = str(chance or "-")
            screen.text(number, box.right - 1, box.y + 1, Colour.BLACK, align=Align.RIGHT)
        screen.text(labels[card], _TABLE.x, box.y + 1, Colour.WHITE)
