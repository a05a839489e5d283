"""A screen's description, with all else that a web page needs to show it as real text and buttons.

It is sent as JSON. ``web/page/renderer/view.d.ts`` gives the same fields.
"""

from functools import lru_cache

from msgspec import Struct

from retrocluedo.machine.colour import Colour, Rgb
from retrocluedo.machine.description import ByEar, Echo, Form, Offer, Ticking, Typing
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.machine.sprite import Sprite


class Icon(Struct, frozen=True):
    width: int
    pixels: bytes
    """A colour's number for each, row after row. One past the last colour is a hole."""


class ControlView(Struct, omit_defaults=True):
    label: str
    words: str
    """What its button says."""
    form: Form
    keys: tuple[str, ...] = ()
    disabled: bool = False
    focused: bool = False
    chosen: bool = False
    box: Box | None = None
    icon: Icon | None = None
    group: str = ""
    cell: Point | None = None
    headings: tuple[str, str] | None = None
    ground: Colour | None = None


class LineView(Struct, omit_defaults=True):
    words: str
    by_ear: bool = False
    ticking: bool = False


class ScreenView(Struct):
    screen: int
    """Goes up whenever what a press would do may have changed."""
    title: str
    lines: list[LineView]
    controls: list[ControlView]
    typing: Typing | None
    parts: list[Box]
    drawn: list[str]
    """The lines of text that can be seen in the picture, in the order of their drawing."""
    colours: list[Rgb]
    """How the monitor shows each colour."""
    covered: bool
    """Whether it is a secret behind a cover prompt, of which nothing may be announced."""
    guard: int
    """For how many milliseconds a screen that nobody asked for takes no tap."""


def screen_view(micro: Micro) -> ScreenView:
    title, text, offers = micro.describe()
    unasked = micro.guard is not None and micro.guard.unasked
    return ScreenView(
        screen=micro.screens_shown,
        title=title,
        lines=[
            LineView(str(line), isinstance(line, ByEar), isinstance(line, Ticking))
            for line in text
            if not isinstance(line, Echo)
        ],
        controls=[*map(_control, offers)],
        typing=micro.screen.typing,
        parts=micro.parts,
        drawn=micro.screen.read().lines_as_drawn,
        colours=_colours(micro.monitor.green),
        covered=micro.covered,
        guard=micro.guard.frames * 1000 // FRAME_RATE if micro.guard and unasked else 0,
    )


def _control(offer: Offer) -> ControlView:
    shape = offer.shape
    on_the_picture = shape.form in (Form.ON_PICTURE, Form.CUT_OUT)
    return ControlView(
        label=offer.label,
        words=(offer.caption or offer.label) if shape.words is None else shape.words,
        form=Form.BUTTON if on_the_picture and offer.box is None else shape.form,
        keys=offer.keys,
        disabled=not offer.enabled,
        focused=offer.focused,
        chosen=offer.chosen,
        box=offer.box if on_the_picture else None,
        icon=_icon(shape.icon) if shape.icon else None,
        group=shape.group,
        cell=shape.cell,
        headings=shape.headings,
        ground=shape.ground,
    )


@lru_cache(maxsize=256)
def _icon(sprite: Sprite) -> Icon:
    return Icon(sprite.width, sprite.pixels.tobytes())


@lru_cache(maxsize=2)
def _colours(green: bool) -> list[Rgb]:
    return [colour.rgb(green) for colour in Colour]
