"""What the pages of the inquest have in common."""

from abc import ABC, abstractmethod

from retrocluedo.cluedo.game import Game
from retrocluedo.machine.events import Event
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box

BOX = Box(4, 16, 312, 171)


class Page(ABC):
    title: str
    keys: tuple[tuple[str, str], ...]

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def draw(self, screen: Framebuffer, green: bool, seat: int) -> None:
        """`seat` is the player picked, whose record would be saved."""

    @abstractmethod
    def handle(self, event: Event, seat: int) -> int:
        """Gives the player now picked."""
