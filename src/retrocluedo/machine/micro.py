"""The machine as a pure step: input in, one frame and its sound out.

A program is a `Dialogue`. It never draws directly: it says what is `showing`, and the machine
paints those layers afresh whenever they may have changed. So a dialog or a secret is gone as soon
as its ``with`` block ends, however it ends.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from random import Random
from typing import NamedTuple

from retrocluedo.machine.description import Description
from retrocluedo.machine.events import (
    Choose,
    Chosen,
    Dialogue,
    Event,
    Focus,
    Input,
    Key,
    Suspended,
    Tick,
)
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box, Point
from retrocluedo.machine.keyboard import Keyboard
from retrocluedo.machine.layers import BarePicture, Describable, Draw, KeyHelp, Layer, Layers
from retrocluedo.machine.monitor import Monitor
from retrocluedo.machine.palette import FLASH_FRAMES
from retrocluedo.machine.phones import PhoneInput, Phones
from retrocluedo.machine.speaker import Cue, Speaker
from retrocluedo.machine.sprite import Sprite

MAX_SEED = 2**64 - 1

_TICK = Tick()
_POINTER = Sprite.from_rows(
    ["K.....", "KK....", "KWK...", "KWWK..", "KWWWK.", "KWWWWK", "KWWKKK", "KKK..."]
)


class Guard(NamedTuple):
    """A new screen's request that presses meant for the last one be dropped for a while."""

    start: int
    """The first frame in which the screen can be answered."""
    frames: int
    unasked: bool
    """Whether nobody asked for the screen. If they did, only a double press is in doubt."""


class Frame(NamedTuple):
    """What happened in one step. The picture itself is in `Micro.screen`."""

    taken: Input | None
    changed: bool
    cues: list[Cue]
    forgot_input: bool
    """Whether presses made before this frame is shown must be dropped."""
    pointer_to: Point | None
    """Where the host should put the desktop's pointer, if it can."""
    from_phones: Sequence[PhoneInput] = ()
    shared: str = ""
    """Text for the host to copy to the clipboard, or to offer on a phone's share sheet."""


class Micro:
    def __init__(self, seed: int = 0) -> None:
        self.rng = Random(seed)
        self.screen = Framebuffer()
        self.monitor = Monitor()
        self.speaker = Speaker()
        self.phones = Phones(self.refresh)
        self.frame = 0
        self.redraws = 0
        self.focused = True
        self.pointer: Point | None = None
        """Where the mouse is, unless it is off the screen or the keyboard was used last."""
        self.covered = False
        """Whether a secret is on show that others in the room must not hear."""
        self.in_browser = False
        """There CTRL-C also means copy, and files are downloaded."""
        self.overlays: list[Draw] = []
        """Drawn over every program's layers."""
        self.screens_shown = 0
        """Goes up whenever what a press would do may have changed."""
        self.guard: Guard | None = None
        """The program's press filter obeys this, and clears it."""
        self.list_keys: Callable[[], None] = lambda: None
        """Opens the list of keys, as F1 does. The shell provides it."""
        self.address = ""
        """What leads back to this place when the machine is started, such as ``sherlock/7``."""
        self.site = ""
        """In a browser, the page's URL without its ``#`` part."""
        self.keep_awake = False
        """Whether the player may look for long without a press, so the screen should stay lit."""
        self._keyboard = Keyboard()
        self._layers = Layers(self.screen)
        self._program: Dialogue[None] | None = None
        self._stale = True
        self._described: Description | None = None
        """The last that was given of this drawing, which a `Choose` is likely to come from."""
        self._forgot_input = False
        self._pointer_to: Point | None = None
        self._shared = ""

    # For hosts.

    @property
    def on(self) -> bool:
        return self._program is not None

    @property
    def by_finger(self) -> bool:
        """Whether a page shows real buttons, so that no key or mouse button may be named."""
        return self.screen.by_finger

    @by_finger.setter
    def by_finger(self, on: bool) -> None:
        self.screen.by_finger = on

    @property
    def input_waiting(self) -> bool:
        """Whether some that has been given is still to be taken."""
        return self._keyboard.waiting

    def power_on(self, program: Dialogue[None]) -> None:
        self._program = program
        next(program)
        self.redraw()

    def power_off(self) -> None:
        """Stop the program where it waits, so that its ``finally`` blocks can save."""
        program, self._program = self._program, None
        if program:
            program.close()

    def step(self, inputs: Iterable[Input] = ()) -> Frame:
        self.frame += 1
        self._forgot_input, self._pointer_to, self._shared = False, None, ""
        from_phones = self.phones.step()
        self._keyboard.feed(inputs)
        taken, events = self._keyboard.scan()
        if isinstance(taken, Choose) and (offer := self._offered().find(taken.label)):
            events.insert(0, Chosen(offer))
        for event in events:
            if isinstance(event, Key) and event.repeat and self._forgot_input:
                continue
            self._notice(event)
            self._send(event)
        self._send(_TICK)
        flashed = self.screen.palette.flashes and self.frame % FLASH_FRAMES == 0
        changed = self._stale or flashed
        if self._stale:
            self.redraw()
        cues = self.speaker.take_cues()
        return Frame(
            taken, changed, cues, self._forgot_input, self._pointer_to, from_phones, self._shared
        )

    def redraw(self) -> None:
        self._stale, self._described = False, None
        self.redraws += 1
        self._layers.draw()
        for draw in self.overlays:
            draw(self.screen)
        if self.pointer and not self.by_finger:
            self.screen.pointer(_POINTER, *self.pointer)

    def describe(self) -> Description:
        """What the screen says and offers. It lasts no longer than the picture does."""
        if self._stale:
            self.redraw()
            self.refresh()  # The host has still to be told.
        self._described = self._layers.describe()
        return self._described

    def _offered(self) -> Description:
        """The last description, if it still holds, since a large grid is slow to describe."""
        return self._described if self._described and not self._stale else self.describe()

    @property
    def parts(self) -> list[Box]:
        """The parts of the picture that a finger is shown."""
        return self._layers.parts()

    def has_key(self, name: str) -> bool:
        """Whether that key has a job of its own on the program's screen."""
        return self._layers.has_key(name)

    # For programs.

    @contextmanager
    def showing(
        self,
        draw: Draw,
        keys: KeyHelp = (),
        *,
        whole: bool = False,
        page: Describable | None = None,
        on_top: bool = False,
    ) -> Iterator[None]:
        """Keep a layer on top of the screen. A `whole` one begins with ``screen.clear``.

        `draw` must only draw: it is called after any input, and after `refresh`. A picture that
        only waits for a key gives `keys`, and one with controls gives its `page`. A layer `on_top`
        stays above those that come later.
        """
        layer = Layer(draw, BarePicture(keys) if keys else page, whole, on_top)
        self._layers.add(layer)
        self.new_screen()
        try:
            yield
        finally:
            self._layers.remove(layer)
            self.new_screen()

    def offering(self, offers: Describable) -> AbstractContextManager[None]:
        """Add to what every screen offers."""
        return _setting(self._layers, "everywhere", [*self._layers.everywhere, offers])

    def not_offering(self, offers: Describable) -> AbstractContextManager[None]:
        """Withdraw these offers, and those made within them, while one of them is carried out."""
        everywhere = self._layers.everywhere
        return _setting(self._layers, "everywhere", everywhere[: everywhere.index(offers)])

    def at(self, address: str) -> AbstractContextManager[None]:
        """Set `address`, which a browser shows and reloads."""
        return _setting(self, "address", address)

    def awake(self) -> AbstractContextManager[None]:
        return _setting(self, "keep_awake", True)

    def covering(self) -> AbstractContextManager[None]:
        return _setting(self, "covered", True)

    def share(self, text: str) -> None:
        """Have the host copy this text, or offer it on a phone's share sheet."""
        self._shared = text

    def refresh(self) -> None:
        """Have the screen redrawn, after a change that time alone made."""
        self._stale = True

    def new_screen(self) -> None:
        """Say that the screen now asks something else. `showing` and `forget_input` do so too."""
        self.screens_shown += 1
        self.refresh()

    def forget_input(self) -> None:
        """See that the question now being put is answered only by a press made after it shows."""
        self._keyboard.forget()
        self._forgot_input = True
        self.screens_shown += 1

    def park_pointer(self, point: Point) -> None:
        """Hide the pointer, and have it move on from here when it is next used."""
        self.pointer, self._pointer_to = None, point
        self._keyboard.forget_moves()

    @property
    def keys(self) -> KeyHelp:
        """What F1 lists: the keys of the program's topmost screen, and those that work on all."""
        return self._layers.key_help()

    def _notice(self, event: Event) -> None:
        self.refresh()
        if isinstance(event, Focus):
            self.focused = event.on
        elif isinstance(event, Key | Chosen | Tick):
            self.pointer = None
        elif not isinstance(event, Suspended):
            self.pointer = event.point if SCREEN.holds(event.point) else None

    def _send(self, event: Event) -> None:
        if self._program:
            try:
                self._program.send(event)
            except StopIteration:
                self._program = None


@contextmanager
def _setting(owner: object, attribute: str, value: object) -> Iterator[None]:
    """Give an attribute a value for the length of a ``with`` block."""
    before = getattr(owner, attribute)
    setattr(owner, attribute, value)
    try:
        yield
    finally:
        setattr(owner, attribute, before)
