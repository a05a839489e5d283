"""The title menu's boxes, one for each program, with a button for each way into it.

A box's picture and its likeliest start are one large button. The other starts lie under it.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.font import NARROW, WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box, Point
from retrocluedo.machine.sprite import Sprite
from retrocluedo.programs import PROGRAMS, ProgramEntry
from retrocluedo.screens.boot.start import DETAIL_WIDTH, Start, import_starts
from retrocluedo.storage.folder import DataFolder
from retrocluedo.ui import Action, Buttons, ByEar, Shape, Style, Target, prose
from retrocluedo.ui.style import bevel

_TOP, _BOTTOM = 56, 188
_PITCH = SCREEN.width // 4
_FRAME, _BAND = 2, 11
_GAP = 1
_UNDER = 26  # The height that a box's other starts share.
_KEY_WIDTH = 8
_TAB = 10  # The height of the tab that shows a large button's key.

_PLAIN = Style(button=Colour.NAVY, label=Colour.WHITE, light=Colour.SKY, shade=Colour.SKY)
_PICKED = Style(button=Colour.YELLOW, heading=Colour.MAROON, shade=Colour.ORANGE)


class Launch(NamedTuple):
    program: ProgramEntry
    option: str | None = None
    """As in `Start`."""


class _Button(NamedTuple):
    program: ProgramEntry
    start: Start
    box: Box
    large: bool

    @property
    def key(self) -> str:
        return self.action.keys.partition(" ")[0]

    @property
    def action(self) -> Action:
        program, start = self.program, self.start
        label, keys = start.label, start.key
        if not start.option:
            label = f"{program.title}: {start.shown.lower()}"
            keys = _keys_of(program)
        shape = Shape(words=start.shown, group=program.title)
        if self.large:
            words = f"{program.name.upper()}: {start.shown}\n{start.detail}"
            shape = shape._replace(words=words, icon=_cover(program))
        return Action(label, keys, answer=Launch(program, start.option), shape=shape)


class Shelf(Buttons):
    def __init__(self, folder: DataFolder, last: ProgramEntry | None) -> None:
        """The cursor starts on the `last` program run, or else on the first that continues."""
        self._all = [button for program in PROGRAMS for button in _lay_out(program, folder)]
        first = max(self._all, key=lambda each: (each.program == last, each.start.continues))
        super().__init__([(each.action, each.box) for each in self._all], self._all.index(first))

    def text(self) -> Iterable[str]:
        large = (button for button in self._all if button.large)
        return [ByEar(f"{button.program.title}: {button.start.detail}.") for button in large]

    def hover(self, point: Point) -> None:
        if target := self.target_at(point):
            self.cursor = target.place

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        for place, button in enumerate(self._all):
            look = _PICKED if place == self.cursor else _PLAIN
            face = _draw_box(screen, button, look) if button.large else button.box
            sunk = held is not None and held.place == place
            bevel(screen, face, look.button, look, sunk=sunk)
            draw_words = _draw_large_words if button.large else _draw_small_words
            draw_words(screen, button, face.moved(1, 1) if sunk else face, look)

    def draw_covers(self, screen: Framebuffer) -> None:
        """Only the names and pictures, with nothing that looks as if it could be pressed."""
        for button in self._all:
            if button.large:
                _draw_cover(screen, button)


def _lay_out(program: ProgramEntry, folder: DataFolder) -> Iterator[_Button]:
    first, *others = import_starts(program.name).starts(folder)
    place = Box(_PITCH * PROGRAMS.index(program), _TOP, _PITCH, _BOTTOM - _TOP)
    column = place.centred(_cover(program).width + 2 * _FRAME, place.height)
    box = column._replace(height=column.height - _UNDER - _GAP) if others else column
    yield _Button(program, first, box, large=True)
    for index, start in enumerate(others):
        step = _UNDER // len(others)
        row = column._replace(y=box.bottom + 2 * _GAP + index * step, height=step - _GAP)
        yield _Button(program, start, row, large=False)


def _cover(program: ProgramEntry) -> Sprite:
    return art(f"boot/{program.name}")["cover"]


def _keys_of(program: ProgramEntry) -> str:
    """Its number, and its initial unless an earlier program has that."""
    index, initial = PROGRAMS.index(program), program.name[0]
    is_taken = any(earlier.name.startswith(initial) for earlier in PROGRAMS[:index])
    return str(index + 1) if is_taken else f"{index + 1} {initial.upper()}"


def _draw_box(screen: Framebuffer, button: _Button, look: Style) -> Box:
    """Its frame, name, picture and key. Gives the room that is left for its words."""
    screen.fill(button.box, Colour.YELLOW if look is _PICKED else Colour.SKY)
    screen.fill(button.box.inset(1), Colour.YELLOW if look is _PICKED else Colour.BLACK)
    face = _draw_cover(screen, button)
    if button.key:
        tab = Box(face.x, face.y - _TAB, _TAB + 1, _TAB)
        screen.fill(Box(tab.x + 1, tab.y - 1, tab.width, tab.height + 1), Colour.BLACK)
        screen.fill(tab, look.light if look is _PLAIN else look.button)
        screen.fill(Box(tab.x + 1, tab.y + 1, tab.width - 2, tab.height - 1), look.button)
        screen.text(button.key, tab.x + 3, tab.y + 2, look.heading)
    return face


def _draw_cover(screen: Framebuffer, button: _Button) -> Box:
    name, picture = button.program.name, _cover(button.program)
    band = button.box.inset(_FRAME)._replace(height=_BAND)
    screen.tile(band, art(f"boot/{name}")["band"])
    middle = band.x + band.width // 2
    screen.text(name.upper(), middle, band.y + 2, Colour.WHITE, WIDE, Align.CENTRE)
    screen.blit(picture, band.x, band.bottom)
    top = band.bottom + picture.height
    return button.box._replace(y=top, height=button.box.bottom - top)


def _draw_large_words(screen: Framebuffer, button: _Button, face: Box, look: Style) -> None:
    middle, y = face.x + face.width // 2, face.y + 3
    screen.text(button.start.shown.upper(), middle, y, look.label, WIDE, Align.CENTRE)
    below = Box(face.x + 2, y + 10, DETAIL_WIDTH, face.height - 13)
    prose.write(screen, below, button.start.detail, look.label, align=Align.CENTRE, pitch=8)


def _draw_small_words(screen: Framebuffer, button: _Button, face: Box, look: Style) -> None:
    indent = _KEY_WIDTH if button.key else 0
    words = prose.shortened(button.start.shown, face.width - indent - 2)
    x, y = face.centred(indent + NARROW.width(words) - 1, 0).x, face.centred(0, 6).y
    screen.text(button.key, x, y, look.heading)
    screen.text(words, x + indent, y, look.label)
