"""What a web page calls to switch the machine on. Its address stands for the command line."""

import gc
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from urllib.parse import unquote

from retrocluedo.cluedo.arena import Match
from retrocluedo.cluedo.detectives import Experienced
from retrocluedo.errors import InputError
from retrocluedo.host.browser.folder import BrowserFolder
from retrocluedo.host.browser.page import BrowserPage, Outlets
from retrocluedo.host.switches import Switches
from retrocluedo.machine.art import art
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.sound import sound, sound_names
from retrocluedo.machine.sound_chip import synthesise
from retrocluedo.programs import program_names
from retrocluedo.resources import asset_names
from retrocluedo.screens.boot.games import (
    Program,
    casebook,
    cluedo,
    import_program,
    run_program,
    sherlock,
)
from retrocluedo.screens.boot.program import switch_on
from retrocluedo.screens.boot.start import import_starts
from retrocluedo.screens.casebook.address import parse_case
from retrocluedo.sherlock.catalogue.daily import DailyPuzzle
from retrocluedo.sherlock.series import parse_id
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.today import today
from retrocluedo.work import Work

_LONGEST_QUOTED = 40
_FIRST_EVENTS = 6
_LONGEST_TUNE = "cluedo_title"  # The very first press may ask for it.
_IMPORTED_LATE = (
    "retrocluedo.screens.sherlock.menu.main",
    "retrocluedo.storage.sherlock.progress",
    "numpy.ma",
)


def start(
    outlets: Outlets,
    address: str,
    path: str,
    seed: int,
    to_js: Callable[[object], object] | None = None,
) -> BrowserPage:
    """`address` is the part from the ``#`` on, and `path` is the data folder."""
    warm_up()
    micro, folder = Micro(seed), BrowserFolder(Path(path))
    micro.in_browser, micro.site = True, outlets.site()
    switches = Switches(micro, folder, {"full_screen": False})  # Only a press may ask for that.
    try:
        first = program_at(address)
    except InputError as error:
        first = _nothing
        folder.notify(str(error))
    switch_on(micro, folder, first)
    to_js = to_js or import_module("pyodide.ffi").to_js
    page = BrowserPage(micro, folder, switches, outlets, to_js)
    page.idle_work = filling_caches()
    return page


def warm_up() -> None:
    """Do now what would otherwise hold up the picture in the middle of play."""
    for name in program_names():
        import_program(name)
        import_starts(name)
    for name in _IMPORTED_LATE:
        import_module(name)
    match = Match([Experienced, Experienced], seed=0, number=0)
    for _ in range(_FIRST_EVENTS):  # They make the detectives' tables.
        match.referee.advance()
    for track in sound(_LONGEST_TUNE).tracks:
        synthesise(track)
    gc.freeze()


def filling_caches() -> Work[None]:
    """The rest of the warming up, whose steps are short enough to wait for idle frames."""
    for name in asset_names(".art"):
        art(name.removesuffix(".art"))
        yield
    for name in sound_names():
        for track in sound(name).tracks:
            synthesise(track)
            yield


def program_at(address: str) -> Program:
    text = unquote(address.removeprefix("#"))
    game, _, puzzle = text.strip().strip("/").lower().partition("/")
    quoted = f"No game at #{text[:_LONGEST_QUOTED]}."
    match game, puzzle:
        case "", "":
            return _nothing  # The page has shown its own loading.
        case "cluedo", "":
            return partial(cluedo, titles=False)
        case _, "" if game in program_names():
            return partial(run_program, game)
    try:
        if game == "sherlock":
            return partial(sherlock, number=DailyPuzzle.parse(puzzle, today()) or parse_id(puzzle))
        if game == "casebook":
            return partial(casebook, case=parse_case(puzzle))
    except InputError as error:
        raise InputError(f"{quoted} {error}") from error
    addresses = ", ".join(f"#{name}" for name in program_names())
    raise InputError(f"{quoted} Try {addresses} or #sherlock/7.")


def _nothing(micro: Micro, folder: DataFolder) -> Dialogue[None]:
    """It leads straight to the title menu."""
    yield from ()
