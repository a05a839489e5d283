"""The COLORS menu."""

from dataclasses import replace

from msgspec import structs

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, Event, Key, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.sherlock.look import PARTS, Look
from retrocluedo.screens.sherlock.menu.colours_preview import draw_preview
from retrocluedo.screens.sherlock.widgets.ink_picker import InkPicker, ink_beside, ink_name
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT
from retrocluedo.storage.sherlock.scheme import Colours
from retrocluedo.ui import prose

NAMES = {"heading": "Headings", "button": "Buttons", "label": "Button labels"}
NAMES |= {"light": "Lit edges", "shade": "Shaded edges"}
ROWS = {part: Box(LEFT, 22 + 12 * index, 100, 13) for index, part in enumerate(PARTS)}
PREVIEW = Box(RIGHT - 187, 22, 187, 106)
INK_PICKER = InkPicker(Box(PREVIEW.x, 132, PREVIEW.width, 37))
_ADVICE = Box(LEFT, 173, 162, 17)


class ColoursPage:
    title = "COLORS"
    edits = "colours"
    keys: KeyHelp = (
        ("UP, DOWN", "Pick a part of the display"),
        ("LEFT, RIGHT", "Change its ink"),
        ("TAB", "The parts or the buttons"),
    )
    areas = 1

    def __init__(self, look: Look) -> None:
        self.look = look
        self.area: int | None = 0
        self._part = PARTS[0]

    def handle(self, event: Event) -> None:
        match event:
            case Key("UP" | "DOWN" as name):
                self._part = PARTS[(PARTS.index(self._part) + ARROWS[name][1]) % len(PARTS)]
            case Key("LEFT" | "RIGHT" as name):
                ink = ink_beside(self._colour(self._part), ARROWS[name])
                self.look = self.look.with_colour(self._part, ink)
            case Press(point) if (picked := INK_PICKER.ink_at(point)) is not None:
                self.look = self.look.with_colour(self._part, picked)
            case Press(point):
                pointed = (part for part, row in ROWS.items() if row.holds(point))
                self._part = next(pointed, self._part)

    def reset(self) -> None:
        self.look = replace(self.look, scheme=structs.replace(self.look.scheme, colours=Colours()))

    def draw(self, screen: Framebuffer) -> None:
        style = self.look.style
        for part, row in ROWS.items():
            swatch = Box(row.x + 3, row.y + 2, 14, 9)
            screen.fill(swatch, style.text)
            screen.fill(swatch.inset(1), self._colour(part))
            screen.text(NAMES.get(part, part.capitalize()), swatch.right + 5, row.y + 3, style.text)
        screen.outline(ROWS[self._part], style.text if self.area is None else style.focus)
        draw_preview(screen, PREVIEW, self.look)
        INK_PICKER.draw(screen, style, self._colour(self._part), focused=False)
        prose.write(screen, _ADVICE, self._advice(), style.text, pitch=9)

    def _colour(self, part: str) -> Colour:
        colour: Colour = getattr(self.look.colours, part)
        return colour

    def _advice(self) -> str:
        chosen = self._colour(self._part)
        name, shown = ink_name(chosen).capitalize(), getattr(self.look.style, self._part, chosen)
        if shown != chosen:
            return f"{name} cannot be read there, so {ink_name(shown)} stands in for it."
        return f"{name}. Pick a part and then an ink, by mouse or arrows."
