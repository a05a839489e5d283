"""The two ways out of a game that is not over. Each is raised from whichever screen is showing."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.ui.dialogs import choose, confirm


class Leave(Exception):
    """The players put the game away for another time."""


class GiveUp(Exception):
    """The players end the game, to see the murder cards."""


def offer_to_leave(micro: Micro) -> Dialogue[None]:
    question = "Put this game away? It is saved, to go on with another time."
    choices = {"SAVE AND LEAVE": ("S",), "PLAY ON": ("P", "ESC")}
    if (yield from choose(micro, question, choices, focus=1)) != "PLAY ON":
        raise Leave


def offer_to_give_up(micro: Micro) -> Dialogue[None]:
    if (yield from confirm(micro, "Give this game up?")):
        raise GiveUp
