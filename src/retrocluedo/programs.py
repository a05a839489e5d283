"""The programs on the disc. The title, the prompt, the addresses and the backup all read this."""

from typing import NamedTuple


class ProgramEntry(NamedTuple):
    name: str
    """In lower case. It is also its address, its lock, and its folder among the data.

    The program itself is ``run(micro, folder)``, in ``screens/NAME/program.py``. Its box on
    the title menu comes from ``screens/NAME/starts.py`` and ``assets/boot/NAME.art``.
    """
    title: str
    landmarks: str
    """A regular expression for some of its JSON files, by which a backup's top folder is found."""


PROGRAMS = [
    ProgramEntry(
        "cluedo",
        "Computer Cluedo",
        landmarks=r"table|league|people|last-game|game-\w+",
    ),
    ProgramEntry("sherlock", "Sherlock", landmarks=r"lineup|players/\d+"),
    ProgramEntry("casebook", "The Casebook", landmarks=r"players/\d+"),
    ProgramEntry("notepad", "The Notepad", landmarks="game|settings"),
]


def program_names() -> list[str]:
    return [program.name for program in PROGRAMS]
