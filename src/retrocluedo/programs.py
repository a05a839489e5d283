"""The programs on the disc. The title, the prompt, the addresses and the backup all read this."""

from typing import NamedTuple


class ProgramEntry(NamedTuple):
    name: str
    """In lower case. It is also its address, its lock, and its folder among the data.

    The program itself is ``run(micro, folder)``, in ``screens/NAME/program.py``.
    """
    title: str
    blurb: str
    """The line under its box on the title menu."""
    landmarks: str
    """A regular expression for some of its JSON files, by which a backup's top folder is found."""


PROGRAMS = [
    ProgramEntry(
        "cluedo",
        "Computer Cluedo",
        "Who did it? For up to six",
        landmarks=r"table|league|people|last-game|game-\w+",
    ),
    ProgramEntry(
        "sherlock", "Sherlock", "65,536 puzzles of pure logic", landmarks=r"lineup|players/\d+"
    ),
]


def program_names() -> list[str]:
    return [program.name for program in PROGRAMS]
