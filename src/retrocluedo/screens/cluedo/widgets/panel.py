"""The frames of the right-hand panel, and the things that recur in it."""

from collections.abc import Sequence

from retrocluedo.cluedo.cards import SUSPECTS, Card, Theory
from retrocluedo.cluedo.setup import Player
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import NARROW, WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.layers import KeyHelp
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.widgets.pictures import (
    LETTERS,
    LEVEL_NAMES,
    PANEL,
    Reaction,
    draw_picture,
    piece_icon,
)
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui import ByEar, KeyBar, Live, prose
from retrocluedo.ui.controls.key_bar import Entry
from retrocluedo.ui.controls.rows import RowPens
from retrocluedo.ui.prose import Prose

INSIDE = Box(197, 15, 118, 182)
MIDDLE = INSIDE.x + INSIDE.width // 2
BODY = Box(INSIDE.x, 77, INSIDE.width, 91)
"""Between the portrait and the legend."""
PORTRAIT = Box(INSIDE.x, INSIDE.y, 50, 58)
BESIDE = Box(250, 35, 66, 38)
"""Beside the portrait, under its name."""
_LEGEND = Box(INSIDE.x, 171, INSIDE.width, 27)

HURRY_KEYS: KeyHelp = (("ANY KEY", "Hurry"),)
ON_PAPER = RowPens(Colour.BLACK, Colour.RED, Colour.NAVY, Colour.WHITE)

_STRIPES = Sprite.from_rows(("YYYKKK" * 2)[start : start + 6] for start in range(6))


def draw_frame(screen: Framebuffer, title: str, ground: Colour = Colour.NAVY) -> None:
    screen.fill(PANEL, Colour.BLACK)
    screen.fill(PANEL.inset(1), Colour.ORANGE)
    _draw_inside(screen, title, Colour.MAROON, ground)


def draw_private_frame(screen: Framebuffer, title: str, ground: Colour = Colour.IVORY) -> None:
    """The striped frame that marks the panel as one player's alone."""
    screen.tile(PANEL, _STRIPES)
    _draw_inside(screen, title, Colour.BLACK, ground)


def _draw_inside(screen: Framebuffer, title: str, band: Colour, ground: Colour) -> None:
    inner = PANEL.inset(2)
    screen.fill(inner, ground)
    screen.fill(inner._replace(height=10), band)
    title = prose.shortened(title, inner.width - 2)
    screen.text(title, MIDDLE, inner.y + 1, Colour.YELLOW, align=Align.CENTRE)


def draw_portrait(
    screen: Framebuffer,
    character: Card,
    lines: Sequence[str] = (),
    reaction: Reaction | None = None,
) -> None:
    """A character at the top of the panel, with a few short lines beside them."""
    draw_picture(screen, character, INSIDE.x, INSIDE.y, Colour.IVORY, reaction)
    screen.part(PORTRAIT)
    title = character.full_name.removesuffix(character.label).strip()
    screen.describe(", ".join([character.full_name, *filter(None, lines)]))
    with screen.undescribed():
        screen.text(title, BESIDE.x, INSIDE.y, Colour.YELLOW)
        screen.text(character.label.upper(), BESIDE.x, INSIDE.y + 9, Colour.YELLOW, WIDE)
        for row, line in enumerate(lines):
            y = BESIDE.y + 9 * row
            screen.text(prose.shortened(line, BESIDE.width), BESIDE.x, y, Colour.WHITE)


def draw_theory(screen: Framebuffer, theory: Theory) -> None:
    """Its three pictures, overlapping across the top of the panel."""
    screen.part(Box(INSIDE.x - 1, INSIDE.y, 120, 58))
    for index, card in enumerate(theory):
        draw_picture(screen, card, INSIDE.x - 1 + 35 * index, INSIDE.y, Colour.BLACK)


def draw_summoned(screen: Framebuffer, theory: Theory) -> None:
    """The suspect and the weapon of a suggestion, side by side at the top of the panel."""
    for index, card in enumerate(theory[:2]):
        x = MIDDLE - 53 + 56 * index
        draw_picture(screen, card, x, INSIDE.y, Colour.IVORY, Reaction.STARTLED)


def draw_who_may_look(screen: Framebuffer, player: Player) -> None:
    screen.describe(f"For the eyes of {player.name} alone.")
    with screen.undescribed():
        draw_portrait(screen, player.character, ["", "For the eyes of", player.name, "alone"])


def draw_die(screen: Framebuffer, die: Sprite) -> None:
    box = Box(BESIDE.right - die.width - 1, BESIDE.bottom + 3 - die.height, die.width, die.height)
    screen.blit(die, box.x, box.y)
    screen.part(box)


def draw_turn_frame(screen: Framebuffer, view: View, green: bool) -> None:
    """The panel of a game in play: whose turn it is, and at its foot which piece is which."""
    screen.describe(ByEar(turn_title(view.players[view.turn])))
    with screen.undescribed():
        screen.cached(_draw_turn_frame, view.players, view.turn, view.out, green)


def _draw_turn_frame(
    screen: Framebuffer, players: tuple[Player, ...], turn: int, out: frozenset[int], green: bool
) -> None:
    draw_frame(screen, turn_title(players[turn]))
    screen.fill(Box(_LEGEND.x, _LEGEND.y - 3, _LEGEND.width, 1), Colour.SKY)
    seats = {player.character: seat for seat, player in enumerate(players)}
    for index, suspect in enumerate(SUSPECTS):
        x, y = _LEGEND.x + 60 * (index // 3), _LEGEND.y + 9 * (index % 3)
        if green:
            screen.fill(Box(x, y - 1, 8, 8), Colour.WHITE)
            screen.text(LETTERS[suspect], x + 5, y, Colour.BLACK, align=Align.CENTRE)
        else:
            screen.blit(piece_icon(suspect, green), x, y - 1)
        seat = seats.get(suspect)
        # A letter stands for a character, and there is no room to name the player too.
        name = suspect.label if green or seat is None else prose.shortened(players[seat].name, 48)
        playing = seat is not None and seat not in out
        screen.text(name, x + 10, y, Colour.WHITE if playing else Colour.GREY)
        if seat in out:
            screen.fill(Box(x, y + 3, 10 + NARROW.width(name), 1), Colour.ORANGE)


def draw_player(screen: Framebuffer, view: View, seat: int, green: bool, news: str = "") -> None:
    """The turn's frame, with a player's portrait, which shows whether they are out.

    Any `news` stands beside it, in place of their level and the round.
    """
    draw_turn_frame(screen, view, green)
    player = view.players[seat]
    lines = [] if news else [LEVEL_NAMES[player.level], f"Round {view.round}"]
    reaction = Reaction.CRESTFALLEN if seat in view.out else None
    draw_portrait(screen, player.character, lines, reaction)
    if news:
        say(screen, news, BESIDE, Colour.ORANGE)


def turn_title(player: Player) -> str:
    return f"{brief(player.name)}'s turn"


def say(screen: Framebuffer, words: Prose, box: Box = BODY, pen: Colour = Colour.WHITE) -> None:
    prose.write(screen, box, words, pen, pitch=9)


def body_bar(entries: Live[Sequence[Entry]]) -> KeyBar:
    """Keys listed just above the legend."""
    return KeyBar(BODY._replace(height=BODY.height - 2), entries)


def foot_bar(*entries: Entry) -> KeyBar:
    """Keys listed at the foot of a panel that has no legend."""
    return KeyBar(INSIDE, entries)


def paper_bar(entries: Live[Sequence[Entry]]) -> KeyBar:
    """The same, on a panel of paper."""
    return KeyBar(INSIDE, entries, on_paper=True)


def draw_foot(screen: Framebuffer, box: Box) -> None:
    """A strip under the board, for the keys of notes that fill the panel."""
    screen.fill(box, Colour.NAVY)
    screen.fill(box._replace(height=1), Colour.SKY)


def draw_hurry(screen: Framebuffer) -> None:
    """Where the keys would be, under an animation."""
    left = BODY.centred(NARROW.width("Any key hurries"), 0).x
    with screen.undescribed():
        end = screen.text("Any key", left, BODY.bottom - 10, Colour.YELLOW).right
        screen.text(" hurries", end, BODY.bottom - 10, Colour.GREY)
