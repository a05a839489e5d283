"""What a seat's screens need from the way in which that seat is reached."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.seat import Seat
from retrocluedo.cluedo.state import Secret
from retrocluedo.machine.events import Dialogue, Event, Key
from retrocluedo.screens.cluedo.public.display import Caption, Display, Shortcut

T = TypeVar("T")


class Access(ABC):
    """One person's way to their seat. Each subclass in ``access/`` keeps secrets in its own way.

    A secret is a dialogue that may be stopped and started again, so whatever must outlast that,
    such as a cursor, lives outside it.
    """

    notes_may_stay_open: ClassVar[bool]
    """Whether this seat's marks may show on screens that are not secret."""

    at_desk: ClassVar[bool] = True
    """Only the desk has the keys that concern the whole table."""

    def __init__(self, seat: Seat, display: Display, shortcut: Shortcut) -> None:
        self.seat, self.display, self.shortcut = seat, display, shortcut
        self.micro = display.micro

    @abstractmethod
    def optional_secret(
        self, secret: Callable[[], Dialogue[T]], purpose: str
    ) -> Dialogue[T | None]:
        """Run a secret that the player asked for. None if they back out before it opens."""

    @abstractmethod
    def required_secret(
        self, secret: Callable[[], Dialogue[T]], purpose: str, caption: Caption
    ) -> Dialogue[T]:
        """Run a secret that the game cannot go on without."""

    @abstractmethod
    def menu_key_in_secret(self, key: Key) -> Dialogue[object]:
        """Act on ESC or O, pressed within a required secret."""

    @abstractmethod
    def open_page(self, page: Secret) -> Dialogue[None]:
        """Open the notes or the cards, from a screen that is not secret."""

    @abstractmethod
    def cursor_start(self, choices: Sequence[T], likeliest: T) -> T:
        """Where the cursor of a secret list begins. Others must know the list's length."""

    def aimed(self, event: Event) -> Event:
        """The event as a close list or the plan should take it."""
        return event

    def notes_start(self, likeliest: Card) -> Card:
        """Where the notes' cursor begins."""
        return likeliest

    @abstractmethod
    def resume(self, open_secret: tuple[int, Secret] | None) -> Dialogue[None]:
        """Called as play begins. A resumed game must not open straight onto a secret."""
