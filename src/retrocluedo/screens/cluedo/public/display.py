"""The screen during a game: the board on the left, and a panel that each dialogue fills."""

from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager

from retrocluedo.cluedo.onlooker import Onlooker
from retrocluedo.cluedo.view import View
from retrocluedo.machine.events import Dialogue, Event
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Draw, KeyHelp, Micro
from retrocluedo.screens.cluedo.public.board import BoardArea
from retrocluedo.screens.cluedo.widgets.words import Words, brief, whereabouts
from retrocluedo.storage.cluedo.settings import Settings
from retrocluedo.ui.controls import Control
from retrocluedo.ui.controls.base import Live
from retrocluedo.ui.page import Page
from retrocluedo.ui.prose import Part, Prose

Caption = Callable[[], Prose]
"""Asked for at each drawing, since F2 changes how pieces are shown."""

Shortcut = Callable[[Event], Dialogue[bool]]
SHORTCUT_KEYS: KeyHelp = (
    ("N or F6", "Notes"),
    ("C or F7", "Cards"),
    ("L, O, H", "Log, options, how to play"),
)
_EVERYWHERE: KeyHelp = (
    ("F5", "The log, even while typing"),
    ("CTRL-C", "Give up, and see the answer"),
)


class Display:
    def __init__(
        self, micro: Micro, onlooker: Onlooker, settings: Settings, save_problem: Callable[[], str]
    ) -> None:
        self.micro, self.onlooker, self.settings = micro, onlooker, settings
        self.save_problem = save_problem
        """Gives the reason if the game is not saved."""
        self.board = BoardArea(onlooker)
        self.pinnable_notes: Draw | None = None
        """Draws the notes of a lone player at the desk, who may keep them open."""
        self.on_phones: Collection[int] = ()
        """The seats that are not reached through this screen."""
        self.result: Caption | None = None
        """The summary of any result that is on show. A phone clears this, to go on."""

    @property
    def view(self) -> View:
        """An onlooker's."""
        return self.onlooker.view

    @property
    def pinned_notes(self) -> Draw | None:
        """Draws the notes that are kept in the panel whenever it is not needed."""
        return self.pinnable_notes if self.settings.notes_open else None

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

    def showing(
        self,
        panel: Draw,
        keys: KeyHelp,
        *,
        caption: Caption | None = None,
        summary: Caption | None = None,
    ) -> AbstractContextManager[None]:
        """The board, with any `caption` over it, and a panel.

        A panel that has a `summary` gives way to pinned notes, and the summary is the caption.
        """
        draw = self._beside_the_board(panel, caption, summary)
        return self.micro.showing(draw, [*keys, *_EVERYWHERE], whole=True)

    def page(
        self,
        title: Live[str],
        controls: Live[Sequence[Control]],
        panel: Draw,
        *,
        caption: Caption | None = None,
        summary: Caption | None = None,
        each_frame: Callable[[], object] | None = None,
    ) -> Page:
        """The same with controls. Its description ends with where everyone is."""
        draw = self._beside_the_board(panel, caption, summary)
        return Page(
            title, controls, draw, text=lambda: whereabouts(self.view), each_frame=each_frame
        )

    def _beside_the_board(
        self, panel: Draw, caption: Caption | None, summary: Caption | None
    ) -> Draw:
        def draw(screen: Framebuffer) -> None:
            if summary and self.pinned_notes:
                self.board.draw(screen, self.view, self.green, summary())
                self.pinned_notes(screen)
            else:
                self.board.draw(screen, self.view, self.green, caption() if caption else "")
                panel(screen)

        return draw
