"""The image editor, for one block's picture."""

from collections.abc import Callable
from functools import partial

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box, Point
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.images import painting
from retrocluedo.screens.sherlock.images.history import History, undo_and_redo
from retrocluedo.screens.sherlock.images.shifter import Shifter
from retrocluedo.screens.sherlock.images.zoom import PixelGrid, Tool, Zoom
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.widgets import editing
from retrocluedo.screens.sherlock.widgets.blocks import block_name, draw_possibilities
from retrocluedo.screens.sherlock.widgets.editing import DONE, Toolbar, WayOut
from retrocluedo.screens.sherlock.widgets.ink_picker import InkPicker, ink_name
from retrocluedo.screens.sherlock.widgets.page import LEFT, draw_page, draw_well
from retrocluedo.sherlock.clues import Block
from retrocluedo.storage.sherlock.image_set import EMPTY, ImageSet, Picture
from retrocluedo.ui import KEYS_ONLY, Action, Anywhere, ByEar, Keys, Page, Shape, ask, prose

BUTTONS = [
    *(Box(x, y, width, 14) for y in (92, 109, 126) for x, width in ((166, 68), (236, 72))),
    *(Box(236, 143, 35, 14), Box(273, 143, 35, 14)),
    Box(236, 160, 72, 14),
    *(Box(236, 177, 38, 14), Box(276, 177, 32, 14)),
]
INKS = Box(167, 56, 139, 31)
FULL, HALF, IN_ROW = Box(176, 22, 20, 20), Box(213, 26, 12, 12), Box(256, 22, 28, 20)
ADVICE = Box(LEFT, 173, 152, 16)
_MOST_USED = Shape(group="Most used")
_FINGER_ADVICE = {
    None: "Tap the picture to paint it.",
    Tool.BRUSH: "The brush paints as it moves.",
    Tool.LINE: "Tap where the line ends.",
}


class Editor:
    def __init__(self, micro: Micro, look: Look, images: ImageSet, block: Block) -> None:
        self._micro, self._look, self._images, self._block = micro, look, images, block
        self._history = History(images.picture(block))
        self._zoom = zoom = Zoom(self._history)
        self._inks = InkPicker(INKS, lambda: zoom.ink, zoom.set_ink, lambda _: self._focus_zoom())
        zoom.ink_keys = [
            Action(
                "Previous color",
                ", PAGEUP",
                partial(self._inks.step, -1),
                repeats=True,
                shape=KEYS_ONLY,
            ),
            Action(
                "Next color",
                ". PAGEDOWN",
                partial(self._inks.step, 1),
                repeats=True,
                shape=KEYS_ONLY,
            ),
            Action("Use this color", "G", self._get_ink),
        ]
        self._toolbar = Toolbar(
            lambda: editing.preceded([*zip(self._buttons(), BUTTONS, strict=True)], zoom.put_down)
        )
        self._shifter = Shifter(self._shift, self._focus_zoom)
        cursor = Keys(lambda: zoom.cursor_buttons() if micro.by_finger else [])
        controls = zoom, cursor, self._inks, self._toolbar, self._shifter, Keys(self._keys)
        self._page = Page("Image editor", controls, self._draw, style=look.style)

    @property
    def images(self) -> ImageSet:
        """The whole set, with the picture as it now is."""
        if (picture := self._zoom.picture) != self._images.picture(self._block):
            self._images = self._images.replacing({self._block: picture})
        return self._images

    def run(self) -> Dialogue[WayOut]:
        return ask(self._micro, self._page)

    def _buttons(self) -> list[Action]:
        micro, style, history = self._micro, self._look.style, self._history

        undo, redo = undo_and_redo(micro, history)

        def applying(change: Callable[[Picture], Picture]) -> Callable[[], None]:
            return lambda: history.do(change(history.now))

        def mode(label: str, key: str, filling: bool) -> Action:
            chosen = filling == self._zoom.filling
            shown = f"✓ {label.upper()}" if chosen else ""
            return Action(
                label,
                key,
                partial(self._set_filling, filling),
                chosen=chosen,
                shown=shown,
                shape=_MOST_USED._replace(words="Fill" if filling else "Pen"),
            )

        return [
            mode("Paint", "T", filling=False),
            mode("Fill an area", "F", filling=True),
            Action("Replace color", "E", self._replace_colour),
            Action("Clear to color", "C", lambda: history.do(painting.plain(self._zoom.ink))),
            Action("Flip across", "H", applying(painting.flipped_across), shown="FLIP ←→ (H)"),
            Action("Flip down", "V", applying(painting.flipped_down), shown="FLIP ↑↓ (V)"),
            undo._replace(shape=_MOST_USED),
            redo,
            Action("Start again", "I", lambda: history.do(history.first)),
            Action("Cancel", "A", lambda: editing.ask_to_drop(micro, style, history.changed)),
            DONE._replace(shape=_MOST_USED),
        ]

    def _keys(self) -> list[Action]:
        zoom, tool = self._zoom, self._zoom.tool
        brush = "Lift the brush" if tool is Tool.BRUSH else "Start the brush"
        line = "Draw the line" if tool is Tool.LINE else "Start a line"
        stop = Action("Stop drawing", "ESC", zoom.put_down)
        return [
            Action(brush, "P", partial(self._use, Tool.BRUSH)),
            Action(line, "L", partial(self._use, Tool.LINE)),
            *zoom.ink_keys,
            stop if tool else Action("Go back", "ESC", self._go_back, shape=KEYS_ONLY),
        ]

    def _go_back(self) -> Dialogue[WayOut | None]:
        return editing.ask_to_keep(self._micro, self._look.style, self._history.changed)

    def _focus_zoom(self) -> None:
        self._page.focus = self._zoom

    def _use(self, tool: Tool) -> None:
        self._focus_zoom()
        self._zoom.use(tool)

    def _set_filling(self, filling: bool) -> None:
        self._focus_zoom()
        self._zoom.filling = filling

    def _get_ink(self) -> None:
        self._zoom.set_ink(painting.colour_at(self._history.now, self._zoom.cursor))

    def _shift(self, direction: Point) -> None:
        self._zoom.put_down()
        self._history.do(painting.shifted(self._history.now, direction))
        self._micro.speaker.play("click")

    def _replace_colour(self) -> Dialogue[None]:
        ink = self._zoom.ink
        old = yield from self._ask_for_ink("Replace which color?", in_palette=False)
        if old is not None:
            question = f"Change {ink_name(old)} to what?"
            new = yield from self._ask_for_ink(question, in_palette=True)
            if new is not None:
                self._history.do(painting.replaced(self._history.now, old, new))
        self._zoom.ink = ink

    def _ask_for_ink(self, question: str, in_palette: bool) -> Dialogue[Colour | None]:
        """The buttons are drawn, but a click on them cancels, like any other that misses."""
        zoom, style = self._zoom, self._look.style

        def draw(screen: Framebuffer) -> None:
            asked = prose.Tinted(question, style.heading)
            where = "" if screen.by_finger else "\nChoose it in the picture or palette."
            self._draw(screen, [asked, where])
            with screen.undescribed():
                for control in self._toolbar, self._shifter:
                    control.draw(screen, style, False, None)

        pixels = PixelGrid(lambda: zoom.picture, lambda ink: ink, zoom.cursor)
        inks = InkPicker(INKS, lambda: zoom.ink, zoom.set_ink, lambda ink: ink)
        cancel = Action("Replace nothing", "ESC")
        controls = pixels, inks, Keys([cancel]), Anywhere(cancel)
        page = Page(question, controls, draw, style=style, focus=inks if in_palette else pixels)
        answer: Colour | None = yield from ask(self._micro, page)
        zoom.cursor = pixels.cursor
        return answer

    def _draw(self, screen: Framebuffer, question: prose.Prose = "") -> None:
        style, images, block = self._look.style, self.images, self._block
        note = f"{block_name(block)}   Color: {ink_name(self._zoom.ink)}"
        draw_page(screen, self._look, "IMAGE EDITOR", ByEar(note))
        previews = {"Large": FULL, "Small": HALF} | ({} if block == EMPTY else {"Its row": IN_ROW})
        with screen.undescribed():
            for caption, box in previews.items():
                draw_well(screen, box, style)
                screen.text(caption, box.centred(0, 0).x + 1, 45, style.text, align=Align.CENTRE)
        screen.blit_centred(images.full(block), FULL)
        screen.blit_centred(images.half(block), HALF)
        if block != EMPTY:
            draw_possibilities(screen, images, block.row, IN_ROW.inset(2)[:2])
        prose.write(screen, ADVICE, question or self._advice(), style.text)

    def _advice(self) -> str:
        if self._zoom.filling and (self._page.focus or self._zoom) is self._zoom:
            if self._micro.pointer or self._micro.by_finger:
                return "Choose an area of the picture, to fill it with your color."
            return "SPACE fills the area at the cursor.\nT goes back to painting."
        if self._micro.by_finger:
            return _FINGER_ADVICE[self._zoom.tool]
        if self._micro.pointer:
            return "Drag to paint. Drag with the right button for a straight line."
        if self._zoom.tool is Tool.BRUSH:
            return "The arrows paint.\nP lifts the brush."
        if self._zoom.tool is Tool.LINE:
            return "The arrows stretch the line.\nL draws it, ESC drops it."
        return {
            self._zoom: "SPACE: paint. P: brush. L: line.\nTAB: palette. F1: all the keys.",
            self._inks: "The arrows pick a color.\nENTER: picture. TAB: buttons.",
            self._toolbar: "The arrows pick a button.\nENTER presses it. TAB: slide.",
            self._shifter: "The arrows slide the picture.\nTAB: back to painting.",
        }[self._page.focus or self._zoom]
