"""The IMAGES menu."""

from functools import lru_cache, partial

from retrocluedo.machine.events import Dialogue, Event, Tick
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.images import load_save
from retrocluedo.screens.sherlock.images.block_grid import BlockGrid
from retrocluedo.screens.sherlock.images.draft import ImageDraft
from retrocluedo.screens.sherlock.images.editor import Editor
from retrocluedo.screens.sherlock.images.history import undo_and_redo
from retrocluedo.screens.sherlock.images.merge import merge_row
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.widgets import editing
from retrocluedo.screens.sherlock.widgets.blocks import block_name
from retrocluedo.screens.sherlock.widgets.editing import DONE, Toolbar, WayOut
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_page, draw_well
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import STANDARD
from retrocluedo.storage.sherlock.image_files import SHEET_SUFFIX, SHI_SUFFIX
from retrocluedo.storage.sherlock.image_set import ImageSet, built_in
from retrocluedo.ui import KEYS_ONLY, Action, Keys, Page, ask, dialogs, in_a_row, prose
from retrocluedo.ui.file_words import saved_as
from retrocluedo.ui.flow import intercepted

AUTOSAVE_EVERY = 2 * FRAME_RATE
CLOSE_UP = Box(178, 21, 68, 68)
CAPTION = Box(CLOSE_UP.right + 5, CLOSE_UP.y + 2, 56, 64)
BUTTONS = Box(178, 95, 129, 14)  # The first row.
ADVICE = Box(LEFT, 179, RIGHT - LEFT, 8)


def edit_images(micro: Micro, look: Look, draft: ImageDraft, player_name: str) -> Dialogue[None]:
    """However the dialogue is cut short, its work is there when that player next comes to it."""
    menu = _ImagesMenu(micro, look, draft, player_name)

    def autosave_now_and_then(event: Event) -> bool:
        if isinstance(event, Tick) and micro.frame % AUTOSAVE_EVERY == 0:
            draft.autosave(menu.images)
        return False

    try:
        way_out = yield from intercepted(menu.run(), autosave_now_and_then)
    except BaseException:
        draft.autosave(menu.images)
        raise
    draft.leave(way_out)


class _ImagesMenu:
    def __init__(self, micro: Micro, look: Look, draft: ImageDraft, player_name: str) -> None:
        self._micro, self._look, self._draft, self._player_name = micro, look, draft, player_name
        self._grid = BlockGrid(micro, draft.history, self._edit, self._copy)
        self._editor: Editor | None = None
        self._message = ""
        self._news = ""
        """What has just happened, where only the pictures show it."""
        if draft.history.changed:
            self._message = "Here is your unfinished work. DONE keeps it, and CANCEL drops it."

    @property
    def images(self) -> ImageSet:
        """With whatever is half drawn in the editor."""
        return self._editor.images if self._editor else self._draft.images

    def run(self) -> Dialogue[WayOut]:
        micro, grid, history = self._micro, self._grid, self._draft.history
        save = Action("Save set", "S", partial(self._save, "Save images", SHI_SUFFIX))
        sheet = Action("Save as PNG", "P", partial(self._save, "Save a PNG sheet", SHEET_SUFFIX))
        merge = Action("Mix in a row", "M", self._merge)
        original = Action("Original set", "I", self._take_original)
        buttons = [
            *in_a_row([Action("Load a set", "L", self._load), merge], BUTTONS),
            *in_a_row([save, sheet], BUTTONS.moved(0, 18)),
            *in_a_row(undo_and_redo(micro, history), BUTTONS.moved(0, 36)),
            (original, BUTTONS._replace(width=63).moved(-66, 63)),
            *in_a_row([Action("Cancel", "A", self._cancel), DONE], BUTTONS.moved(0, 63)),
        ]
        go_back = Action("Go back", "ESC", self._go_back, shape=KEYS_ONLY)
        keys = Keys(lambda: [grid.put_back if grid.carried else go_back])
        toolbar = Toolbar(editing.preceded(buttons, by=self._tidy))
        controls = toolbar, keys, grid  # A copy is drawn over the buttons.
        page = Page("Images", controls, self._draw, style=self._look.style, focus=grid)
        page.text = lambda: [self._news]
        return ask(micro, page)

    def _tidy(self) -> None:
        self._grid.let_go()
        self._message = self._news = ""

    def _cancel(self) -> Dialogue[WayOut | None]:
        at_stake = self._draft.history.changed and not self._draft.saved
        return editing.ask_to_drop(self._micro, self._look.style, at_stake)

    def _go_back(self) -> object:
        if not self._draft.changed:
            return WayOut.DROP
        question = "Play with these images?\nLATER keeps your work here without using it."
        choices = editing.YES, Action("Later", "L", answer=WayOut.LATER), editing.BACK
        return dialogs.choose(self._micro, question, choices, self._look.style)

    def _edit(self, block: Block) -> Dialogue[None]:
        self._tidy()
        self._editor = Editor(self._micro, self._look, self.images, block)
        if (yield from self._editor.run()) is WayOut.KEEP:
            self._draft.history.do(self._editor.images)
        self._editor = None

    def _copy(self, source: Block, target: Block) -> None:
        self._place(self.images.replacing({target: self.images.picture(source)}))
        self._news = f"{block_name(source)} is copied to {block_name(target).lower()}."

    def _place(self, images: ImageSet) -> None:
        self._tidy()
        self._draft.history.do(images)
        self._micro.speaker.play("place")

    def _take_original(self) -> Dialogue[None]:
        if (yield from self._may_replace("the original set")):
            self._draft.take(built_in(), None)

    def _load(self) -> Dialogue[None]:
        found = yield from load_save.load(self._micro, self._look, self._draft, "Load images")
        if found:
            choice, images = found
            if images == self.images or (yield from self._may_replace(choice.label)):
                self._draft.take(images, choice.source)
                self._message = f"Loaded {choice.label}."

    def _save(self, title: str, suffix: str) -> Dialogue[None]:
        if path := (yield from load_save.save(self._micro, self._look, self._draft, title, suffix)):
            self._message = saved_as(self._micro, path, _end_of)

    def _merge(self) -> Dialogue[None]:
        micro, look = self._micro, self._look
        if found := (yield from load_save.load(micro, look, self._draft, "Mix in a row from")):
            choice, images = found
            if merged := (yield from merge_row(micro, look, self.images, choice.label, images)):
                self._place(merged)
                self._news = f"A row of {choice.label} is mixed in."

    def _may_replace(self, by: str) -> Dialogue[bool]:
        if self._draft.saved:
            return True
        question = f"These images are not saved in a file. Replace them with {by}?"
        return (yield from dialogs.confirm(self._micro, question, self._look.style))

    def _draw(self, screen: Framebuffer) -> None:
        style, grid, images = self._look.style, self._grid, self._draft.images
        draw_page(screen, self._look, "IMAGES", self._title())
        draw_well(screen, CLOSE_UP, style)
        screen.blit_centred(_close_up(images, grid.cursor), CLOSE_UP)
        caption: list[prose.Part] = [prose.Tinted(block_name(grid.cursor), style.heading)]
        if lookalike := _lookalike(images, grid.cursor):
            other = block_name(lookalike).lower()
            caption.append(f"\n\nToo like {other}.")
            screen.describe(f"{block_name(grid.cursor)} looks like {other} when small.")
        with screen.undescribed():
            prose.write(screen, CAPTION, caption, style.text)
        prose.write(screen, ADVICE, self._advice(), style.text)

    def _title(self) -> str:
        name = prose.shortened(f"{self._player_name}: {self._draft.name}", 190)
        return f"{name} (changed)" if self._draft.edited else name

    def _advice(self) -> prose.Prose:
        if self._grid.carried:
            if self._micro.by_finger:
                return "Now tap the block that the copy should replace."
            return "Drop the copy on the block that it should replace."
        if self._grid.copying:
            return "Choose the block to copy."
        if self._message:
            message = prose.shortened(self._message, ADVICE.width)
            return [prose.Tinted(message, self._look.style.heading)]
        if self._micro.by_finger:
            return "Tap a block to redraw it. The last is the empty block."
        if self._micro.pointer:
            return "Choose a block to redraw it, or drag it to copy it over another."
        return "ENTER redraws a block. SPACE picks up a copy. TAB: buttons."


@lru_cache(maxsize=4)
def _close_up(images: ImageSet, block: Block) -> Sprite:
    return images.full(block).enlarged(4)


@lru_cache(maxsize=4)
def _lookalike(images: ImageSet, block: Block) -> Block | None:
    """Another block that cannot be told from this one at half size."""
    half = images.half(block).pixels.tobytes()
    others = (other for other in STANDARD.blocks if other != block)
    return next((other for other in others if images.half(other).pixels.tobytes() == half), None)


def _end_of(path: str) -> str:
    """As much as fits the line of advice. The end of a path says the most."""
    return prose.shortened(path[::-1], ADVICE.width - 72)[::-1]
