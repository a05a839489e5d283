"""The programs on the disc. Each is imported when it is run, so that power-on is quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.boot.one_copy import owning
from retrocluedo.storage.folder import DataFolder

if TYPE_CHECKING:
    from retrocluedo.cluedo.rules import Rules

Program = Callable[[Micro, DataFolder], Dialogue[None]]


def cluedo(
    micro: Micro, folder: DataFolder, titles: bool = True, rules: "Rules | None" = None
) -> Dialogue[None]:
    from retrocluedo.screens.cluedo import program

    return owning(micro, folder, "cluedo", program.run(micro, folder, titles, rules))


def sherlock(micro: Micro, folder: DataFolder, number: int | str | None = None) -> Dialogue[None]:
    from retrocluedo.screens.sherlock import program

    return owning(micro, folder, "sherlock", program.run(micro, folder, number))


GAMES: dict[str, Program] = {"CLUEDO": cluedo, "SHERLOCK": sherlock}
