"""The notepad, from loading to Exit."""

from typing import Literal

from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.notepad.look import draw_blank
from retrocluedo.screens.notepad.main_page import MainPage
from retrocluedo.screens.notepad.records import pick_record
from retrocluedo.screens.notepad.setup import new_game
from retrocluedo.screens.notepad.state import Notepad, OpenGame
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.notepad.records import RecordsInFile


def run(
    micro: Micro,
    folder: DataFolder,
    records: RecordsInFile | None = None,
    start: Literal["new"] | None = None,
) -> Dialogue[None]:
    """It makes no sound, since the others at the table could count the taps."""
    pad = Notepad(micro, folder)
    with micro.speaker.enabling(False), micro.awake(), micro.showing(draw_blank, whole=True):
        yield from pad.hiding.over(_games(pad, records, start == "new"))


def _games(pad: Notepad, records: RecordsInFile | None, wants_new: bool) -> Dialogue[None]:
    stored = pad.stored_game.load()
    game: NotepadGame | None = None
    if records:
        game = yield from pick_record(pad, records, stored)
    elif wants_new or not stored:
        game = yield from new_game(pad, stored)
    if game:
        pad.stored_game.save(game)
    elif stored and not wants_new:
        game = stored
        pad.hiding.hide()
    while game:
        with pad.hiding.secret():
            game = yield from MainPage(OpenGame(pad, game)).run()
        if game:
            pad.stored_game.save(game)
