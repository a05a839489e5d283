"""The layers that a program is showing: how they are drawn, and what they say and offer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from retrocluedo.machine.description import Description, Form, Offer, described
from retrocluedo.machine.events import ANY_KEY, ANY_KEY_SIGN
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.palette import POWER_ON

Draw = Callable[[Framebuffer], None]
KeyHelp = Sequence[tuple[str, str]]
"""Keys and what they do, as F1 lists them."""


class Describable(Protocol):
    """What a page of controls tells the machine. Each is asked only when it is needed."""

    def heading(self) -> str:
        """With none, the first words that it draws are its title."""

    def lines(self) -> list[str]: ...
    def offers(self) -> Iterable[Offer]: ...
    def key_help(self) -> KeyHelp: ...
    def has_key(self, name: str) -> bool:
        """Whether that key has a job of its own."""


class BarePicture(NamedTuple):
    """Stands in for the page of a screen that has no controls, and only lists its keys."""

    keys: KeyHelp = ()

    def heading(self) -> str:
        return ""

    def lines(self) -> list[str]:
        return []

    def offers(self) -> Iterable[Offer]:
        return [Offer(meaning, (ANY_KEY,)) for key, meaning in self.keys if key == ANY_KEY_SIGN]

    def key_help(self) -> KeyHelp:
        return self.keys

    def has_key(self, name: str) -> bool:
        return any(name in keys.split() for keys, _ in self.keys)


@dataclass(eq=False)
class Layer:
    draw: Draw
    page: Describable | None = None
    """None if it takes no input."""
    whole: bool = False
    on_top: bool = False
    first_line: int = 0
    """Where what it wrote begins among the screen's `lines`."""
    first_part: int = 0


_NO_LAYER, _NO_PAGE = Layer(lambda screen: None), BarePicture()


class Layers:
    def __init__(self, screen: Framebuffer) -> None:
        self._screen = screen
        self._stack: list[Layer] = []
        self.everywhere: list[Describable] = []
        """Pages that are not drawn, and whose offers are added to every screen's."""

    def add(self, layer: Layer) -> None:
        self._stack.append(layer)
        self._stack.sort(key=lambda each: each.on_top)

    def remove(self, layer: Layer) -> None:
        self._stack.remove(layer)

    def draw(self) -> None:
        screen, layers = self._screen, self._visible()
        if not (layers and layers[0].whole):
            screen.clear(POWER_ON)
        for layer in layers:
            screen.describe("")  # So that its first words carry on no line from beneath.
            layer.first_line = 0 if layer.whole else len(screen.lines)
            layer.first_part = 0 if layer.whole else len(screen.parts)
            layer.draw(screen)

    def describe(self) -> Description:
        """As they were last drawn."""
        top = _topmost(self._visible())
        page = top.page or _NO_PAGE
        drawn = [line for _, line in self._screen.lines[top.first_line :]]
        pages = [page] if top.on_top else [page, *reversed(self.everywhere)]
        offers = [offer for each in pages for offer in each.offers()]
        if self._screen.by_finger:
            offers = [offer for offer in offers if offer.shape.form is not Form.KEYS_ONLY]
        return described(page.heading() or next(iter(drawn), ""), [*drawn, *page.lines()], offers)

    def parts(self) -> list[Box]:
        """Those that a finger is shown. A window hides the parts of the page beneath."""
        return self._screen.parts[_topmost(self._visible()).first_part :]

    def key_help(self) -> KeyHelp:
        return [line for page in self._program_pages() for line in page.key_help()]

    def has_key(self, name: str) -> bool:
        return any(page.has_key(name) for page in self._program_pages())

    def _program_pages(self) -> list[Describable]:
        """Those that take its input. A layer `on_top`, such as F1's list, is not the program's."""
        top = _topmost([layer for layer in self._visible() if not layer.on_top])
        return [top.page or _NO_PAGE, *reversed(self.everywhere)]

    def _visible(self) -> list[Layer]:
        wholes = [index for index, layer in enumerate(self._stack) if layer.whole]
        return self._stack[wholes[-1] :] if wholes else self._stack


def _topmost(layers: list[Layer]) -> Layer:
    """Of those that take any input."""
    return next((layer for layer in reversed(layers) if layer.page), _NO_LAYER)
