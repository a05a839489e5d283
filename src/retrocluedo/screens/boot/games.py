"""The programs on the disc. Each is imported when it is run, so that power-on is quick."""

from collections.abc import Callable

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.storage.folder import DataFolder

Program = Callable[[Micro, DataFolder], Dialogue[None]]


def cluedo(micro: Micro, folder: DataFolder, titles: bool = True) -> Dialogue[None]:
    from retrocluedo.screens.cluedo import program

    return program.run(micro, folder, titles)


def sherlock(micro: Micro, folder: DataFolder, number: int | None = None) -> Dialogue[None]:
    from retrocluedo.screens.sherlock import program

    return program.run(micro, folder, number)


GAMES: dict[str, Program] = {"CLUEDO": cluedo, "SHERLOCK": sherlock}
