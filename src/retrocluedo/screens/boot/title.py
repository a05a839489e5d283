"""The title menu: the boxed games on a shelf."""

from collections.abc import Callable, Iterable
from functools import cache

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box, Point
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import Palette
from retrocluedo.programs import PROGRAMS, ProgramEntry
from retrocluedo.ui import (
    CLOSE,
    Action,
    Control,
    KeyBar,
    KeyGroup,
    Page,
    Style,
    Target,
    ask,
    in_a_row,
)
from retrocluedo.ui.prose import shortened

_SHELF = Box(20, 62, 280, 124)
"""The boxes, which are part of the picture, and the words under them."""
_BOX_HEIGHT, _GAP = 100, 20
_BAR = Box(20, 191, 280, 8)


class ReadyPrompt:
    """The player wants the bare machine."""


class _Shelf(Control):
    takes_focus = True

    def __init__(self, picked: ProgramEntry | None) -> None:
        self.cursor = PROGRAMS.index(picked) if picked else 0

    def targets(self) -> list[Target]:
        actions = [
            Action(program.title, f"{number} {program.name[0].upper()}", answer=program)
            for number, program in enumerate(PROGRAMS, 1)
        ]
        placed = in_a_row(actions, _SHELF, _GAP)
        return [Target(action, box, place) for place, (action, box) in enumerate(placed)]

    def key_groups(self) -> Iterable[KeyGroup]:
        keys = "LEFT RIGHT UP DOWN TAB"
        return [KeyGroup("Pick a game", keys, self._move, repeats=False, written="ARROWS TAB")]

    def text(self) -> Iterable[str]:
        return [f"{program.title}: {program.blurb}." for program in PROGRAMS]

    def hover(self, point: Point) -> None:
        if target := self.target_at(point):
            self.cursor = target.place

    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        for program, (_, area, place) in zip(PROGRAMS, self.targets(), strict=True):
            assert area
            box = area._replace(height=_BOX_HEIGHT)
            caption = Box(box.x, box.bottom + 5, box.width, 11)
            if place == self.cursor:
                screen.outline(box.inset(-2), Colour.YELLOW)
                screen.outline(box.inset(-3), Colour.YELLOW)
                screen.fill(caption.inset(-3, 0), Colour.YELLOW)
            middle, name = box.x + box.width // 2, f"{place + 1} {program.name.upper()}"
            pen = Colour.BLACK if place == self.cursor else Colour.WHITE
            screen.text(name, middle, caption.y + 2, pen, WIDE, Align.CENTRE)
            blurb = shortened(program.blurb, box.width + _GAP)
            screen.text(blurb, middle, caption.bottom + 2, Colour.WHITE, align=Align.CENTRE)

    def _move(self, key: Key) -> None:
        self.cursor = (self.cursor + (-1 if key.name in ("LEFT", "UP") else 1)) % len(PROGRAMS)


def choose(
    micro: Micro, last: ProgramEntry | None, may_switch_off: Callable[[], Dialogue[bool]]
) -> Dialogue[ProgramEntry | ReadyPrompt | None]:
    """None is to switch off. It starts on the `last` program that was run."""

    def switch_off() -> Dialogue[Action | None]:
        return CLOSE if (yield from may_switch_off()) else None

    bar = (
        KeyGroup("Play", "ENTER SPACE", None),
        Action("Keys", "F1", micro.list_keys),
        Action("The Ready prompt", "ESC", answer=ReadyPrompt(), shown="BASIC"),
        Action("Switch off", "Q", switch_off, shown="Off"),
    )
    page = Page("Choose a game", [_Shelf(last), KeyBar(_BAR, bar)], _draw)
    micro.speaker.play("title")
    try:
        choice: ProgramEntry | ReadyPrompt | None = yield from ask(micro, page)
        return choice
    finally:
        micro.speaker.hush()


@cache
def _palette() -> Palette:
    return Palette.for_picture(art("boot/title")["title"], [Colour.BLACK, Colour.YELLOW])


def _draw(screen: Framebuffer) -> None:
    screen.clear(_palette())
    screen.blit(art("boot/title")["title"], 0, 0)
    screen.text("CHOOSE A GAME", SCREEN.width // 2, 47, Colour.WHITE, WIDE, Align.CENTRE)
