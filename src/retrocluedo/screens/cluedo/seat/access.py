"""What a seat's screens need from the way in which that seat is reached."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.notes.detective_notes import DetectiveNotes
from retrocluedo.cluedo.notes.marks import ENTRY
from retrocluedo.cluedo.seat import Seat
from retrocluedo.cluedo.state import Secret
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.cluedo.public.display import Caption, Display
from retrocluedo.screens.cluedo.public.shortcuts import LEAVE, OPTIONS
from retrocluedo.ui import Action

T = TypeVar("T")


class Access(ABC):
    """One person's way to their seat. Each subclass in ``access/`` keeps secrets in its own way.

    A secret is a dialogue that may be stopped and started again, so whatever must outlast that,
    such as a cursor, lives outside it.
    """

    notes_may_stay_open: ClassVar[bool]
    """Whether this seat's marks may show on screens that are not secret."""

    at_desk: ClassVar[bool] = True
    """A phone has no keyboard, and cannot leave the game."""

    def __init__(self, seat: Seat, display: Display) -> None:
        self.seat, self.display, self.micro = seat, display, display.micro

    @property
    def notes(self) -> DetectiveNotes:
        return self.seat.detective_notes(self.display.aided)

    def entry_mark(self, card: Card) -> str:
        return self.notes.mark((card, ENTRY))

    @abstractmethod
    def optional_secret(
        self, secret: Callable[[], Dialogue[T]], purpose: str
    ) -> Dialogue[T | None]:
        """Run a secret that the player asked for. None if they back out before it opens."""

    @abstractmethod
    def required_secret(
        self, secret: Callable[[], Dialogue[T]], page: Secret, purpose: str, caption: Caption
    ) -> Dialogue[T]:
        """Run a secret that the game cannot go on without. `page` is what it shows."""

    def log_opening(self, page: Secret) -> None:  # noqa: B027 - Most ways need do nothing.
        """Tell those who share the screen, if any do, that a private page was opened."""

    def ways_out_of_secret(self) -> list[Action]:
        """What can be done within a required secret, besides answering it."""
        return self.display.shortcuts(OPTIONS, LEAVE)

    @abstractmethod
    def open_page(self, page: Secret) -> Dialogue[None]:
        """Open a private page, from a screen that is not secret."""

    @abstractmethod
    def cursor_start(self, choices: Sequence[T], likeliest: T) -> T:
        """Where the cursor of a secret list begins. Others must know the list's length."""

    def notes_start(self, likeliest: Card) -> Card:
        """Where the notes' cursor begins."""
        return likeliest

    def resume(self, open_secret: tuple[int, Secret] | None) -> Dialogue[None]:
        """Called at the desk as play begins, since a game must not open straight onto a secret."""
        yield from ()
