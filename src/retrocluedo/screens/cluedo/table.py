"""A game being played at this machine: its rules state, notes and settings, kept saved."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache

from retrocluedo.cluedo.events import Event
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes import Cell, Notes, seen_marks
from retrocluedo.cluedo.setup import HUMAN
from retrocluedo.cluedo.view import view_of
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Draw, KeyHelp, Micro
from retrocluedo.screens.cluedo.public.board import BoardArea
from retrocluedo.screens.cluedo.seat.notes_grid import NotesGrid, draw_pinned
from retrocluedo.screens.cluedo.widgets.words import Words
from retrocluedo.storage.cluedo.saves import GameSaver, SavedGame, Secret
from retrocluedo.storage.cluedo.settings import Settings
from retrocluedo.ui.prose import Prose

Caption = Callable[[], Prose]
"""Asked for at each drawing, since F2 changes how pieces are shown."""

_EVERYWHERE: KeyHelp = (
    ("F5", "The log, even while typing"),
    ("CTRL-C", "Give up, and see the answer"),
)


class Leave(Exception):
    """The players put the game away for another time."""


class GiveUp(Exception):
    """The players end the game, to see the murder cards."""


class Table:
    def __init__(
        self,
        micro: Micro,
        file: GameSaver,
        game: Game,
        settings: Settings,
        notes: list[Notes] | None = None,
    ) -> None:
        self.micro, self.game, self.settings = micro, game, settings
        self.notes = notes or [Notes() for _ in game.seats]
        self.stage = BoardArea(game)
        self.humans = [seat for seat in game.clockwise if game.players[seat].level == HUMAN]
        self.notes_pinned = False
        """Whether a lone human keeps their notes in the panel when it is not needed."""
        self._file = file
        self._open_secret: tuple[int, Secret] | None = None
        self._seen = lru_cache(len(game.seats))(lambda seat, _: seen_marks(view_of(game, seat)))

    @property
    def hot_seat(self) -> bool:
        return len(self.humans) > 1

    @property
    def green(self) -> bool:
        return self.micro.monitor.green

    @property
    def words(self) -> Words:
        return Words(self.game.players, self.green)

    def name(self, seat: int) -> str:
        return self.game.players[seat].name

    def sheet(self, seat: int) -> NotesGrid:
        notes = self.notes[seat]
        seen: dict[Cell, str] = self._seen(seat, len(self.game.events)) if notes.assisted else {}
        return NotesGrid(self.game, notes, seen)

    def do(self, event: Event) -> None:
        self.game.apply(event)
        self.micro.refresh()
        self.save()

    def save(self) -> None:
        """A game that is over has nothing to resume, so it gives up its file."""
        game = self.game
        self.settings.green = self.green
        if game.over:
            self._file.delete()
        else:
            kept = SavedGame(game.setup, game.events, self.notes, self.settings, self._open_secret)
            self._file.save(kept)

    @contextmanager
    def looking_at(self, seat: int, secret: Secret) -> Iterator[None]:
        """Have the saved game say so, in case the machine is switched off meanwhile."""
        before, self._open_secret = self._open_secret, (seat, secret)
        self.save()
        try:
            yield
        finally:
            self._open_secret = before
        self.save()

    def showing(
        self,
        panel: Draw,
        keys: KeyHelp,
        *,
        caption: Caption | None = None,
        summary: Caption | None = None,
    ) -> AbstractContextManager[None]:
        """The stage and a panel. One that has a `summary` for the stage yields to pinned notes."""

        def draw(screen: Framebuffer) -> None:
            if summary and self.notes_pinned:
                self.stage.draw(screen, self.green, summary())
                draw_pinned(screen, self.sheet(self.humans[0]), self.green)
            else:
                self.stage.draw(screen, self.green, caption() if caption else "")
                panel(screen)

        return self.micro.showing(draw, [*keys, *_EVERYWHERE], whole=True)
