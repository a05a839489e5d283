"""The screen during a game: the board on the left, and a panel that each dialogue fills."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from retrocluedo.cluedo.onlooker import Onlooker
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.layers import Draw, KeyHelp
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.leaving import leave
from retrocluedo.screens.cluedo.public.board import BoardArea
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import clear
from retrocluedo.screens.cluedo.widgets.words import Words, brief, whereabouts
from retrocluedo.storage.cluedo.settings import Settings
from retrocluedo.ui import Action, ByEar, Control, Live, Page, Style, ask, prose
from retrocluedo.ui.flow import interruptible
from retrocluedo.ui.prose import Part, Prose

T = TypeVar("T")

Caption = Callable[[], Prose]
"""Asked for at each drawing, since F2 changes how pieces are shown."""

Jobs = Mapping[Action, Callable[[], object]]

_STYLE = Style(button=Colour.ORANGE)
BESIDE_PINNED_NOTES = Box(0, 188, 192, 12)
"""Where the keys are while pinned notes fill the panel."""


class Display:
    def __init__(
        self, micro: Micro, onlooker: Onlooker, settings: Settings, save_problem: Callable[[], str]
    ) -> None:
        self.micro, self.onlooker, self.settings = micro, onlooker, settings
        self.save_problem = save_problem
        """Gives the reason if the game is not saved."""
        self.board = BoardArea(onlooker, settings)
        self.pinnable_notes: Draw | None = None
        """Draws the notes of a lone player at the desk, who may keep them open."""
        self.shortcut_jobs: Callable[[], Jobs] = dict
        """Gives the shortcuts that this screen has just now, and what each does."""
        self.result: Caption | None = None
        """The summary of any result that is on show. A phone clears this, to go on."""
        self.happening: Caption | None = None
        """The summary of any animation that is on show."""

    @property
    def view(self) -> View:
        """An onlooker's."""
        return self.onlooker.view

    @property
    def pinned_notes(self) -> Draw | None:
        """Draws the notes that are kept in the panel whenever it is not needed."""
        return (
            self.pinnable_notes if self.settings.notes_open and not self.micro.by_finger else None
        )

    @property
    def aided(self) -> bool:
        """Whether the players are told more than the original game told them."""
        return not self.settings.as_in_1985

    @property
    def green(self) -> bool:
        return self.micro.monitor.green

    @property
    def words(self) -> Words:
        return Words(self.view.players, self.green)

    def name(self, seat: int) -> str:
        return brief(self.view.players[seat].name)

    def suggestion_caption(self) -> list[Part]:
        """It lies outside the private panel, so it is written from the onlooker's view."""
        return self.words.enquiry(self.view.enquiries[-1], "'s turn: ")

    def turn_caption(self) -> list[Part]:
        """Says whose turn it is while the panel is taken up with something else."""
        return [*self.words.who(self.view.turn), "'s turn."]

    def shortcuts(self, *wanted: Action) -> list[Action]:
        """Those of the `wanted` that this screen has, or else all that it has."""
        jobs = self.shortcut_jobs()
        return [action._replace(does=jobs[action]) for action in wanted or jobs if action in jobs]

    def turn_to_log(self) -> Dialogue[None] | None:
        """It opens or shuts in place of the board. For a finger it is a page of its own."""
        if self.micro.by_finger:
            return self.board.log.read(self.micro)
        self.board.log.toggle()
        return None

    def while_aided(self, page: Dialogue[T]) -> Dialogue[T | None]:
        """Shut this page if "As in 1985" is switched on. The desk can do that to a phone."""
        return interruptible(page, lambda _: not self.aided)

    def save_and_leave(self) -> Action:
        return Action(
            "Save and leave", "S", lambda: leave(self.micro, self.save_problem(), ask=False)
        )

    def draw_board(self, screen: Framebuffer) -> None:
        """Beside a page that does not need it, so a finger is not shown it."""
        self._draw_left(screen, self.turn_caption, needs_board=False)

    def draw_player(
        self, screen: Framebuffer, seat: int, words: Prose = "", die: Sprite | None = None
    ) -> None:
        """The usual panel: a player's portrait, with any die beside it and words beneath."""
        panel.draw_player(screen, self.view, seat, self.green)
        if die:
            panel.draw_die(screen, die)
        panel.say(screen, words)

    def showing(
        self, draw_panel: Draw, summary: Caption | None = None, keys: KeyHelp = ()
    ) -> AbstractContextManager[None]:
        """The board and a panel.

        A panel that has a `summary` gives way to pinned notes, and the summary is the caption.
        """
        draw = self._beside_the_board(draw_panel, None, summary)
        return self.micro.showing(draw, keys, whole=True)

    @contextmanager
    def animating(self, draw_panel: Draw, summary: Caption) -> Iterator[None]:
        """The same, for something that any key hurries."""

        def draw(screen: Framebuffer) -> None:
            draw_panel(screen)
            panel.draw_hurry(screen)

        self.happening = summary
        try:
            with self.showing(draw, summary, panel.HURRY_KEYS):
                yield
        finally:
            self.happening = None

    def ask(
        self,
        title: str,
        controls: Live[Sequence[Control]],
        draw_panel: Draw,
        caption: Caption | None = None,
        *,
        summary: Caption | None = None,
        each_frame: Callable[[], object] | None = None,
    ) -> Dialogue[Any]:
        """The same with controls, and any `caption` over the board. Gives the page's answer."""
        draw = self._beside_the_board(draw_panel, caption, summary)
        return ask(self.micro, Page(title, controls, draw, style=_STYLE, each_frame=each_frame))

    def ask_in_panel(
        self,
        title: str,
        controls: Sequence[Control],
        draw_panel: Draw,
        caption: Caption | None = None,
    ) -> Dialogue[Any]:
        """For a page that does not need the board, so a finger is not shown it.

        Unless another is given, the caption says whose turn it is.
        """
        caption = caption or self.turn_caption
        draw = self._beside_the_board(draw_panel, caption, None, needs_board=False)
        return ask(self.micro, Page(title, controls, draw, style=_STYLE))

    def ask_beside(
        self, draw_left: Draw, title: str, controls: Sequence[Control], draw_panel: Draw
    ) -> Dialogue[Any]:
        """With something else in place of the board. `draw_left` clears the screen."""

        def draw(screen: Framebuffer) -> None:
            draw_left(screen)
            draw_panel(screen)

        return ask(self.micro, Page(title, controls, draw, style=_STYLE))

    def _draw_left(self, screen: Framebuffer, caption: Caption | None, needs_board: bool) -> None:
        words = caption() if caption else ""
        if not screen.by_finger:
            self.board.draw(screen, self.view, self.green, words)
            return
        if needs_board:
            self.board.draw(screen, self.view, self.green)
        else:
            clear(screen)
        if said := prose.in_words(words):
            screen.describe(ByEar(said) if caption == self.turn_caption else said)

    def _beside_the_board(
        self,
        draw_panel: Draw,
        caption: Caption | None,
        summary: Caption | None,
        needs_board: bool = True,
    ) -> Draw:
        def draw(screen: Framebuffer) -> None:
            if summary and self.pinned_notes:
                foot = BESIDE_PINNED_NOTES
                self.board.draw(screen, self.view, self.green, summary(), foot.height)
                panel.draw_foot(screen, foot)
                prose.write(screen, foot.inset(3, 0).moved(0, 3), self.turn_caption(), Colour.WHITE)
                self.pinned_notes(screen)
            else:
                self._draw_left(screen, caption, needs_board)
                draw_panel(screen)
            for line in whereabouts(self.view):
                screen.describe(ByEar(line))

        return draw
