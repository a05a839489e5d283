"""The screen during a game: the board on the left, and a panel that each dialogue fills."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager

from retrocluedo.cluedo.onlooker import Onlooker
from retrocluedo.cluedo.view import View
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Draw, KeyHelp, Micro
from retrocluedo.screens.cluedo.public.board import BoardArea
from retrocluedo.screens.cluedo.widgets.panel import paper_bar
from retrocluedo.screens.cluedo.widgets.words import Words, brief, whereabouts
from retrocluedo.storage.cluedo.settings import Settings
from retrocluedo.ui import Action, Control, Live, Page
from retrocluedo.ui.prose import Part, Prose

Caption = Callable[[], Prose]
"""Asked for at each drawing, since F2 changes how pieces are shown."""

Jobs = Mapping[Action, Callable[[], object]]

_UNDER_PINNED_NOTES = paper_bar([Action("Go on", "ENTER")])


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
        self.shortcut_jobs: Callable[[], Jobs] = dict
        """Gives the shortcuts that this screen has just now, and what each does."""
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

    def shortcuts(self, *wanted: Action) -> list[Action]:
        """Those of the `wanted` that this screen has, or else all that it has."""
        jobs = self.shortcut_jobs()
        return [action._replace(does=jobs[action]) for action in wanted or jobs if action in jobs]

    def showing(
        self,
        panel: Draw,
        keys: KeyHelp = (),
        *,
        caption: Caption | None = None,
        summary: Caption | None = None,
    ) -> AbstractContextManager[None]:
        """The board, with any `caption` over it, and a panel.

        A panel that has a `summary` gives way to pinned notes, and the summary is the caption.
        """
        draw_both = self._beside_the_board(panel, caption, summary)

        def draw(screen: Framebuffer) -> None:
            draw_both(screen)
            if summary and self.pinned_notes:
                _UNDER_PINNED_NOTES.draw_alone(screen)

        return self.micro.showing(draw, keys, whole=True)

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
