"""The ways out of a game that is not over. Each is raised from whichever screen is showing."""

from retrocluedo.machine.events import Dialogue, Focus, Key
from retrocluedo.machine.micro import Micro
from retrocluedo.ui import Action, KeyGroup, offering
from retrocluedo.ui.dialogs import choose, confirm
from retrocluedo.ui.flow import interruptible


class Leave(Exception):
    """The players put the game away for another time."""


class GiveUp(Exception):
    """The players end the game, to see the murder cards."""


class SkipToVerdict(Exception):
    """The people are all out, and have no wish to watch the computers finish."""


def leave(micro: Micro, save_problem: str, *, ask: bool) -> Dialogue[None]:
    """Raise `Leave`, unless the players play on. They are always asked if the game is not saved."""
    question = "Put this game away? It is saved, to go on with another time."
    label = "Save and leave"
    if save_problem:
        question = (
            f"This game could not be saved ({save_problem}). Leave it all the same?"
            " You can resume it until the machine is switched off, and saving is tried again."
        )
        label = "Leave unsaved"
    choices = Action(label, label[0], answer=True), Action("Play on", "P ESC")
    if not (ask or save_problem) or (yield from choose(micro, question, choices, cursor=1)):
        raise Leave


def skip_to_verdict() -> None:
    raise SkipToVerdict


def offer_to_give_up(micro: Micro) -> Dialogue[None]:
    if (yield from confirm(micro, "Give this game up?")):
        raise GiveUp


def until_break(micro: Micro, game: Dialogue[None]) -> Dialogue[None]:
    """Run a game, and raise `GiveUp` at CTRL-C. A browser stops the game and asks first."""

    def give_up(key: Key) -> Dialogue[None]:
        if not micro.in_browser:
            raise GiveUp
        yield from interruptible(offer_to_give_up(micro), lambda event: event == Focus(False))

    # Only the key asks nothing, so it is not a control. Options has one that asks.
    return offering(micro, [KeyGroup("Give up", "CTRL-C", give_up, repeats=False)], game)
