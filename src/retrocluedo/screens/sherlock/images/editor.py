"""The image editor, for one block's picture."""

from enum import IntEnum

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ARROWS, TABS, Dialogue, Event, Key, Move, Press
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.images import painting
from retrocluedo.screens.sherlock.images.history import REDO_KEYS, UNDO_KEYS, History
from retrocluedo.screens.sherlock.images.shifter import direction_at, draw_shifter
from retrocluedo.screens.sherlock.images.zoom import ZOOM, Tool, Zoom, pixel_at
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.widgets.blocks import block_name, draw_possibilities
from retrocluedo.screens.sherlock.widgets.ink_picker import InkPicker, ink_beside, ink_name
from retrocluedo.screens.sherlock.widgets.leaving import keeps_changes
from retrocluedo.screens.sherlock.widgets.page import LEFT, draw_page, draw_well
from retrocluedo.sherlock.clues import Block
from retrocluedo.storage.sherlock.image_set import EMPTY, ImageSet
from retrocluedo.ui import prose
from retrocluedo.ui.buttons import Button, Buttons
from retrocluedo.ui.flow import next_input


class Area(IntEnum):
    """Where the keyboard works, in the order of TAB."""

    ZOOM = 0
    INK_PICKER = 1
    BUTTONS = 2
    SHIFTER = 3


BUTTONS = (
    Button("REPLACE COLOR", Box(166, 92, 68, 14), ("E",)),
    Button("CLEAR TO COLOR", Box(236, 92, 72, 14), ("C",)),
    Button("H FLIP", Box(166, 109, 68, 14), ("H",)),
    Button("V FLIP", Box(236, 109, 72, 14), ("V",)),
    Button("UNDO", Box(166, 126, 68, 14), UNDO_KEYS),
    Button("REDO", Box(236, 126, 72, 14), REDO_KEYS),
    Button("ABORT", Box(236, 143, 72, 14), ("A",)),
    Button("INIT", Box(236, 160, 72, 14), ("I",)),
    Button("DONE", Box(236, 177, 72, 14), ("D",)),
)
INK_PICKER = InkPicker(Box(167, 56, 139, 31))
FULL, HALF, IN_ROW = Box(176, 22, 20, 20), Box(213, 26, 12, 12), Box(256, 22, 28, 20)
ADVICE = Box(LEFT, 173, 152, 16)

KEYS: KeyHelp = (
    ("ARROWS", "Move"),
    ("SPACE, ENTER", "Paint a pixel, or press a button"),
    ("P", "Put the brush down, or lift it"),
    ("L", "Start a line, or draw it"),
    (", .", "The previous ink, the next"),
    ("G", "Get the ink under the cursor"),
    ("SHIFT-ARROWS", "Shift the picture"),
    ("E, C", "Replace an ink, clear to the ink"),
    ("H, V", "Flip"),
    ("U, R", "Undo, redo"),
    ("A, I, D", "Abort, init, done"),
    ("TAB", "Zoom box, palette, buttons, shifter"),
    ("ESC", "Go back"),
)
POINTING_KEYS: KeyHelp = (
    ("ARROWS", "Point to an ink"),
    ("TAB", "Zoom box or palette"),
    ("ENTER", "That one"),
    ("ESC", "Replace nothing"),
)
_INK_KEYS = {",": (-1, 0), ".": (1, 0), "PAGEUP": (-1, 0), "PAGEDOWN": (1, 0)}


class Editor:
    def __init__(self, micro: Micro, look: Look, images: ImageSet, block: Block) -> None:
        self.micro, self.look, self.block = micro, look, block
        self.history = History(images.picture(block))
        self.zoom = Zoom(self.history)
        self.area = Area.ZOOM
        self.buttons = Buttons(BUTTONS, None)
        self._images = images
        self._question = ""
        self._shifting: Point | None = None

    @property
    def images(self) -> ImageSet:
        """The whole set, with the picture as it now is."""
        if (picture := self.zoom.picture) != self._images.picture(self.block):
            self._images = self._images.replacing({self.block: picture})
        return self._images

    def run(self) -> Dialogue[bool]:
        """Whether the changes are to be kept."""
        keep, style = None, self.look.style
        with self.micro.showing(self._draw, KEYS, whole=True):
            while keep is None:
                way_out = yield from self._handle_input()
                keep = yield from keeps_changes(self.micro, style, way_out, self.history.changed)
        return keep

    def _handle_input(self) -> Dialogue[str]:
        """Until DONE, ABORT or ESC."""
        while True:
            event = yield from next_input()
            if isinstance(event, Key) and event.name == "ESC":
                if self.zoom.tool:
                    self.zoom.put_down()
                elif not event.repeat:
                    return "ESC"
            elif not self.zoom.button and (button := self.buttons.handle(event)):
                self.zoom.put_down()
                self.micro.speaker.play("click")
                if button.label in ("ABORT", "DONE"):
                    return button.label
                yield from self._use(button.label)
            elif isinstance(event, Key):
                self._key(event)
            else:
                self._mouse(event)

    def _use(self, label: str) -> Dialogue[None]:
        history = self.history
        match label:
            case "REPLACE COLOR":
                yield from self._replace_colour()
            case "CLEAR TO COLOR":
                history.do(painting.plain(self.zoom.colour))
            case "H FLIP":
                history.do(painting.flipped_across(history.now))
            case "V FLIP":
                history.do(painting.flipped_down(history.now))
            case "INIT":
                history.do(history.first)
            case _ if not (history.undo() if label == "UNDO" else history.redo()):
                self.micro.speaker.play("beep")

    def _key(self, key: Key) -> None:
        if key.name in _INK_KEYS:
            self._take(ink_beside(self.zoom.colour, _INK_KEYS[key.name]))
        elif key.name == "G":
            self._take(painting.colour_at(self.history.now, self.zoom.cursor))
        elif key.name in TABS:
            self._focus(Area((self.area + TABS[key.name]) % len(Area)))
        elif direction := ARROWS.get(key.name.removeprefix("SHIFT-")):
            if key.name not in ARROWS or self.area is Area.SHIFTER:
                self._shift(direction)
            elif self.area is Area.INK_PICKER:
                self._take(ink_beside(self.zoom.colour, direction))
            elif self.area is Area.ZOOM:
                self.zoom.key(key)
        elif self.area is Area.ZOOM or key.name in ("P", "L"):
            self._focus(Area.ZOOM)
            self.zoom.key(key)
        elif self.area is not Area.BUTTONS and key.name in ("ENTER", "SPACE"):
            self._focus(Area.ZOOM)

    def _mouse(self, event: Event) -> None:
        self._shifting = None
        if isinstance(event, Press) and not self.zoom.button:
            if (ink := INK_PICKER.ink_at(event.point)) is not None:
                self._take(ink)
            elif direction := direction_at(event.point):
                self._shift(direction)
                self._shifting = direction
            elif ZOOM.holds(event.point):
                self._focus(Area.ZOOM)
        self.zoom.mouse(event)

    def _focus(self, area: Area) -> None:
        if area is not self.area:
            self.zoom.put_down()
            self.area = area
            self.buttons.focus = 0 if area is Area.BUTTONS else None

    def _take(self, colour: Colour) -> None:
        if self.zoom.tool is Tool.BRUSH:  # What it has painted keeps its colour.
            self.zoom.put_down()
        self.zoom.colour = colour

    def _shift(self, direction: Point) -> None:
        self.zoom.put_down()
        self.history.do(painting.shifted(self.history.now, direction))
        self.micro.speaker.play("click")

    def _replace_colour(self) -> Dialogue[None]:
        area, colour = self.area, self.zoom.colour
        self._focus(Area.ZOOM)
        old = yield from self._point_to_colour("Replace which ink?")
        if old is not None:
            self._focus(Area.INK_PICKER)
            new = yield from self._point_to_colour(f"Replace {ink_name(old)} with which?")
            if new is not None:
                self.history.do(painting.replaced(self.history.now, old, new))
        self._focus(area)
        self.zoom.colour, self._question = colour, ""

    def _point_to_colour(self, question: str) -> Dialogue[Colour | None]:
        self._question = question
        with self.micro.showing(lambda _: None, POINTING_KEYS):
            while True:
                match (yield):
                    case Press(point) if ZOOM.holds(point):
                        return painting.colour_at(self.history.now, pixel_at(point))
                    case Press(point):
                        return INK_PICKER.ink_at(point)
                    case Move() as event:
                        self.zoom.mouse(event)
                    case Key("ESC", repeat=False):
                        return None
                    case Key("ENTER" | "SPACE", repeat=False) if self.area is Area.ZOOM:
                        return painting.colour_at(self.history.now, self.zoom.cursor)
                    case Key("ENTER" | "SPACE", repeat=False):
                        return self.zoom.colour
                    case Key(name) if name in TABS:
                        self._focus(Area.ZOOM if self.area is Area.INK_PICKER else Area.INK_PICKER)
                    case Key(name) as key if name in ARROWS:
                        self._key(key)

    def _draw(self, screen: Framebuffer) -> None:
        style, zoom, images = self.look.style, self.zoom, self.images
        note = f"{block_name(self.block)}   Ink: {ink_name(zoom.colour)}"
        draw_page(screen, self.look, "IMAGE EDITOR", note)
        zoom.draw(screen, style, focused=self.area is Area.ZOOM)
        previews = {"Full": FULL, "Half": HALF} | ({} if self.block == EMPTY else {"Row": IN_ROW})
        for caption, box in previews.items():
            draw_well(screen, box, style)
            screen.text(caption, box.centred(0, 0).x + 1, 45, style.text, align=Align.CENTRE)
        screen.blit(images.full(self.block), *FULL.inset(2)[:2])
        screen.blit(images.half(self.block), *HALF.inset(2)[:2])
        if self.block != EMPTY:
            draw_possibilities(screen, images, self.block.row, IN_ROW.inset(2)[:2])
        INK_PICKER.draw(screen, style, zoom.colour, focused=self.area is Area.INK_PICKER)
        self.buttons.draw(screen, style)
        draw_shifter(screen, style, self._shifting, focused=self.area is Area.SHIFTER)
        prose.write(screen, ADVICE, self._advice(), style.text)

    def _advice(self) -> prose.Prose:
        if self._question:
            asked = prose.Tinted(self._question, self.look.style.heading)
            return [asked, "\nPoint in the zoom box or palette."]
        if self.micro.pointer or self.zoom.button:
            return "Left button: paint.\nRight button: stretch a line."
        if self.zoom.tool is Tool.BRUSH:
            return "The arrows paint.\nP lifts the brush."
        if self.zoom.tool is Tool.LINE:
            return "The arrows stretch the line.\nL draws it, ESC drops it."
        return {
            Area.ZOOM: "SPACE: paint. P: brush. L: line.\nTAB: palette. F1: all the keys.",
            Area.INK_PICKER: "The arrows pick an ink.\nENTER: zoom box. TAB: buttons.",
            Area.BUTTONS: "The arrows pick a button.\nENTER presses it. TAB: shifter.",
            Area.SHIFTER: "The arrows shift the picture.\nTAB: zoom box.",
        }[self.area]
