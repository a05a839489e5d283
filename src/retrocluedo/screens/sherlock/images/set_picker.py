"""Asks for a set of images: one from a list, with its picture, or any file by name."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from retrocluedo.errors import InputError
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key, Press
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.widgets.blocks import draw_row
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_page, draw_well
from retrocluedo.screens.sherlock.widgets.scroll_list import ScrollList
from retrocluedo.sherlock.grid import SIZE
from retrocluedo.storage.sherlock.image_files import read_images
from retrocluedo.storage.sherlock.image_references import SHIPPED, Reference
from retrocluedo.storage.sherlock.image_set import ImageSet
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import Button, Buttons
from retrocluedo.ui.entry import TextEntry

LONGEST_PATH = 1000
PREVIEW = Box(RIGHT - 114, 22, 114, 114)
FIELD = Box(LEFT, 152, RIGHT - LEFT, 14)
BUTTONS = (
    Button("OK", Box(RIGHT - 123, 174, 60, 14), ("ENTER",)),
    Button("CANCEL", Box(RIGHT - 60, 174, 60, 14), ("ESC",)),
)
KEYS: KeyHelp = (
    ("UP, DOWN", "Pick from the list"),
    ("LETTERS", "Type a name instead"),
    ("DEL", "Rub out"),
    ("ENTER", "OK"),
    ("ESC", "Cancel"),
)


class SetChoice(NamedTuple):
    label: str
    source: Path | Reference
    """A file, which may not exist yet, or a shipped set."""

    def read(self) -> ImageSet:
        return read_images(self.source) if isinstance(self.source, Path) else SHIPPED[self.source]()


class SetPicker:
    def __init__(
        self,
        look: Look,
        title: str,
        choices: Sequence[SetChoice],
        advice: str,
        saving: ImageSet | None = None,
        *,
        paths: bool,
    ) -> None:
        """A set that is `saving` is shown whenever no file is. A browser takes no `paths`."""
        self._saving = saving
        self._prompt = f"Pick from the list, or type {'a name or a path' if paths else 'a name'}:"
        self._look, self._title, self._choices, self._advice = look, title, choices, advice
        self._entry = TextEntry(LONGEST_PATH, font=NARROW)
        self._buttons = Buttons(BUTTONS, None)
        self._list = ScrollList((LEFT, PREVIEW.y), 176, 10, len(choices))
        self._select(0)

    def choose(self, micro: Micro) -> Dialogue[SetChoice | str | None]:
        """An offer, or what was typed, or None if cancelled."""
        while True:
            event = yield
            if button := self._buttons.handle(event):
                micro.speaker.play("click")
                return self._answer() if button.label == "OK" else None
            match event:
                case Key() if (index := self._list.move_cursor(event, self._index)) is not None:
                    self._select(index)
                case Key():
                    if not self._entry.edit(event):
                        micro.speaker.play("beep")
                case Press(point) if (index := self._list.index_at(point)) is not None:
                    self._select(index)
                case _:
                    self._list.scroll(event)

    def draw(self, screen: Framebuffer) -> None:
        style = self._look.style
        draw_page(screen, self._look, self._title)
        self._draw_list(screen)
        self._draw_preview(screen)
        screen.text(self._prompt, LEFT, 142, style.text)
        draw_well(screen, FIELD, style)
        self._entry.draw(screen, FIELD.inset(4, 3), Colour.WHITE)
        prose.write(screen, Box(LEFT, 173, 166, 16), self._advice, style.text)
        self._buttons.draw(screen, style)

    def _answer(self) -> SetChoice | str:
        return self._entry.text or self._choices[self._index]

    def _select(self, index: int) -> None:
        self._index = index
        self._entry.text = ""
        self._preview: ImageSet | None = None
        with suppress(InputError):
            self._preview = self._choices[self._index].read()

    def _draw_list(self, screen: Framebuffer) -> None:
        self._list.draw(screen, self._look.style)
        for index, box in self._list.rows():
            picked = index == self._index and not self._entry.text
            if picked:
                screen.fill(box, Colour.WHITE)
            label = prose.shortened(self._choices[index].label, box.width - 6)
            screen.text(label, box.x + 3, box.y + 2, Colour.BLACK if picked else Colour.WHITE)

    def _draw_preview(self, screen: Framebuffer) -> None:
        draw_well(screen, PREVIEW, self._look.style)
        if shown := (None if self._entry.text else self._preview) or self._saving:
            for row in range(SIZE):
                draw_row(screen, shown, row, (PREVIEW.x + 4, PREVIEW.y + 4 + 18 * row), 18)
        else:
            x, y, *_ = PREVIEW.centred(0, NARROW.height)
            screen.text("Nothing to show", x, y, Colour.GREY, align=Align.CENTRE)
