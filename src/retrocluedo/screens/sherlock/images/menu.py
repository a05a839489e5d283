"""The IMAGES menu."""

from functools import lru_cache

from retrocluedo.machine.events import TABS, Dialogue, Event, Key, Tick
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.sherlock.images import load_save
from retrocluedo.screens.sherlock.images.block_grid import BlockGrid, Drop
from retrocluedo.screens.sherlock.images.draft import ImageDraft
from retrocluedo.screens.sherlock.images.editor import Editor
from retrocluedo.screens.sherlock.images.history import REDO_KEYS, UNDO_KEYS
from retrocluedo.screens.sherlock.images.merge import Merge
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.widgets.blocks import block_name
from retrocluedo.screens.sherlock.widgets.leaving import BACK, keeps_changes
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_page, draw_well
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.grid import STANDARD
from retrocluedo.storage.sherlock.image_files import SHEET_SUFFIX, SHI_SUFFIX
from retrocluedo.storage.sherlock.image_set import ImageSet, built_in
from retrocluedo.ui import dialogs, prose
from retrocluedo.ui.actions import Action
from retrocluedo.ui.buttons import Button, Buttons
from retrocluedo.ui.file_words import saved_as
from retrocluedo.ui.flow import intercepted, next_input

AUTOSAVE_EVERY = 2 * FRAME_RATE
CLOSE_UP = Box(178, 21, 68, 68)
BUTTONS = (
    Button("LOAD", Box(178, 95, 63, 14), ("L",)),
    Button("SAVE", Box(244, 95, 63, 14), ("S",)),
    Button("MERGE", Box(178, 113, 63, 14), ("M",)),
    Button("PNG SHEET", Box(244, 113, 63, 14), ("P",)),
    Button("UNDO", Box(178, 131, 63, 14), UNDO_KEYS),
    Button("REDO", Box(244, 131, 63, 14), REDO_KEYS),
    Button("ABORT", Box(178, 158, 41, 14), ("A",)),
    Button("INIT", Box(222, 158, 41, 14), ("I",)),
    Button("DONE", Box(266, 158, 41, 14), ("D",)),
)
ADVICE = Box(LEFT, 179, RIGHT - LEFT, 8)
KEYS: KeyHelp = (
    ("ARROWS", "Pick a block or a button"),
    ("ENTER", "Edit the block, or press the button"),
    ("SPACE", "Pick up a copy of the block, or drop it"),
    ("TAB", "Blocks or buttons"),
    ("L, S", "Load a set, save this one"),
    ("M", "Merge a row from another set"),
    ("P", "Save a PNG sheet, which LOAD reads back"),
    ("U, R", "Undo, redo"),
    ("A, I, D", "Abort, init (the built-in set), done"),
    ("ESC", "Go back"),
)


def edit_images(micro: Micro, look: Look, draft: ImageDraft, player_name: str) -> Dialogue[None]:
    """However the dialogue is cut short, its work is there when that player next comes to it."""
    menu = _Menu(micro, look, draft, player_name)

    def autosave_now_and_then(event: Event) -> bool:
        if isinstance(event, Tick) and micro.frame % AUTOSAVE_EVERY == 0:
            draft.autosave(menu.images)
        return False

    try:
        ending = yield from intercepted(menu.run(), autosave_now_and_then)
    except BaseException:
        draft.autosave(menu.images)
        raise
    draft.leave(ending)


class _Menu:
    def __init__(self, micro: Micro, look: Look, draft: ImageDraft, player_name: str) -> None:
        self._micro, self._look, self._draft, self._player_name = micro, look, draft, player_name
        self._grid = BlockGrid()
        self._buttons = Buttons(BUTTONS, None)
        self._editor: Editor | None = None
        self._message = ""
        if draft.history.changed:
            self._message = "Here is your unfinished work. DONE keeps it, and ABORT drops it."

    @property
    def images(self) -> ImageSet:
        """With whatever is half drawn in the editor."""
        return self._editor.images if self._editor else self._draft.images

    def run(self) -> Dialogue[str]:
        """How the menu was left: DONE, ABORT or LATER."""
        with self._micro.showing(self._draw, KEYS, whole=True):
            while not (ending := (yield from self._ending((yield from self._handle_input())))):
                pass
        return ending

    def _handle_input(self) -> Dialogue[str]:
        """Until DONE, ABORT or ESC."""
        grid = self._grid
        while True:
            event = yield from next_input()
            if isinstance(event, Key) and event.name in TABS:
                grid.let_go()
                self._buttons.focus = 0 if self._buttons.focus is None else None
            elif isinstance(event, Key) and event.name == "ESC":
                if not grid.busy and not event.repeat:
                    return "ESC"
                grid.let_go()
            elif button := self._buttons.handle(event):
                grid.let_go()
                self._micro.speaker.play("click")
                if button.label in ("ABORT", "DONE"):
                    return button.label
                self._message = ""
                yield from self._use(button.label)
            elif not isinstance(event, Key):
                yield from self._act_on(grid.mouse(event))
            elif self._buttons.focus is None:
                yield from self._act_on(grid.key(event))

    def _ending(self, way_out: str) -> Dialogue[str | None]:
        """None is to stay after all."""
        draft, style = self._draft, self._look.style
        if way_out != "ESC" or not draft.changed:
            at_stake = draft.history.changed and not draft.saved
            keep = yield from keeps_changes(self._micro, style, way_out, at_stake)
            return None if keep is None else "DONE" if keep else "ABORT"
        question = "Play with these images?\nLATER keeps them here, unused, for next time."
        choices = Action("Yes", "Y", answer="DONE"), Action("Later", "L", answer="LATER"), BACK
        answer: str | None = yield from dialogs.choose(self._micro, question, choices, style)
        return answer

    def _act_on(self, outcome: Block | Drop | None) -> Dialogue[None]:
        if outcome is None:
            return
        history = self._draft.history
        self._message = ""
        self._buttons.focus = None
        if isinstance(outcome, Drop):
            history.do(self.images.replacing({outcome.target: self.images.picture(outcome.source)}))
            self._micro.speaker.play("place")
            return
        self._editor = Editor(self._micro, self._look, history.now, outcome)
        if (yield from self._editor.run()):
            history.do(self._editor.images)
        self._editor = None

    def _use(self, label: str) -> Dialogue[None]:
        history = self._draft.history
        match label:
            case "LOAD":
                yield from self._load()
            case "SAVE":
                yield from self._save("SAVE IMAGES", SHI_SUFFIX)
            case "PNG SHEET":
                yield from self._save("SAVE A PNG SHEET", SHEET_SUFFIX)
            case "MERGE":
                yield from self._merge()
            case "INIT":
                if (yield from self._may_replace("the built-in set")):
                    self._draft.take(built_in(), None)
            case _ if not (history.undo() if label == "UNDO" else history.redo()):
                self._micro.speaker.play("beep")

    def _load(self) -> Dialogue[None]:
        if found := (
            yield from load_save.ask_for_set(self._micro, self._look, self._draft, "LOAD IMAGES")
        ):
            choice, images = found
            if images == self.images or (yield from self._may_replace(choice.label)):
                self._draft.take(images, choice.source)
                self._message = f"Loaded {choice.label}."

    def _save(self, title: str, suffix: str) -> Dialogue[None]:
        if path := (yield from load_save.save(self._micro, self._look, self._draft, title, suffix)):
            self._message = saved_as(self._micro, path, _end_of)

    def _merge(self) -> Dialogue[None]:
        if found := (
            yield from load_save.ask_for_set(self._micro, self._look, self._draft, "MERGE FROM")
        ):
            choice, images = found
            if merged := (
                yield from Merge(self._look, self.images, images, choice.label).run(self._micro)
            ):
                self._draft.history.do(merged)
                self._micro.speaker.play("place")

    def _may_replace(self, by: str) -> Dialogue[bool]:
        question = f"These images are not saved in a file. Replace them with {by}?"
        return self._draft.saved or (
            yield from dialogs.confirm(self._micro, question, self._look.style)
        )

    def _draw(self, screen: Framebuffer) -> None:
        style, grid, images = self._look.style, self._grid, self._draft.images
        draw_page(screen, self._look, "IMAGES", self._title())
        grid.draw(screen, images, style, focused=self._buttons.focus is None)
        draw_well(screen, CLOSE_UP, style)
        screen.blit(_close_up(images, grid.cursor), *CLOSE_UP.inset(2)[:2])
        caption: list[prose.Part] = [prose.Tinted(block_name(grid.cursor), style.heading)]
        if lookalike := _lookalike(images, grid.cursor):
            caption.append(f"\n\nLooks like {block_name(lookalike).lower()}.")
        prose.write(screen, Box(CLOSE_UP.right + 5, CLOSE_UP.y + 2, 56, 64), caption, style.text)
        self._buttons.draw(screen, style)
        prose.write(screen, ADVICE, self._advice(), style.text)
        grid.draw_carried(screen, images, self._micro.pointer)

    def _title(self) -> str:
        name = prose.shortened(f"{self._player_name}: {self._draft.name}", 190)
        return f"{name} (changed)" if self._draft.edited else name

    def _advice(self) -> prose.Prose:
        if self._grid.carried:
            return "Drop the copy on the block that it is to replace. ESC puts it back."
        if self._message:
            return [
                prose.Tinted(prose.shortened(self._message, ADVICE.width), self._look.style.heading)
            ]
        if self._micro.pointer:
            return "Click a block to edit it, or drag it to copy it over another."
        return "ENTER edits a block. SPACE picks up a copy. TAB: buttons."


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
