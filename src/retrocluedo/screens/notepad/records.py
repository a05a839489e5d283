"""Saving the game as a record for the ``odds`` command, and opening one."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.errors import InputError
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.notepad.look import STYLE
from retrocluedo.screens.notepad.pages import BACK, CANCEL_TYPING, ask_list
from retrocluedo.screens.notepad.state import Notepad, OpenGame
from retrocluedo.storage.notepad import records
from retrocluedo.storage.notepad.records import RecordsInFile
from retrocluedo.storage.user_files.typed_path import typed_path
from retrocluedo.ui import Action, Shape
from retrocluedo.ui.dialogs import ask_text, confirm, tell
from retrocluedo.ui.file_words import saved_as, without_folder

_LONGEST_PATH = 4096
_LOOK_EVERY = 25  # Frames.


def save_record(open_game: OpenGame) -> Dialogue[None]:
    micro, folder = open_game.pad.micro, open_game.pad.folder
    record = replace(open_game.findings.record, players=open_game.game.table.players)
    if not (name := records.save(folder, record)):
        return tell(micro, "The record could not be saved.", STYLE)
    where = saved_as(micro, folder.path / name)
    return tell(micro, f"{where}.\nThe odds command reads it, and so does Open a record.", STYLE)


def open_record(pad: Notepad, old: NotepadGame | None) -> Dialogue[NotepadGame | None]:
    micro, folder = pad.micro, pad.folder
    names = records.listed(folder)

    def open_file(path: Path) -> Dialogue[NotepadGame | None]:
        try:
            found = records.read(path)
        except InputError as error:
            yield from tell(micro, f"{without_folder(str(error), folder.path)}.", STYLE)
            return None
        return (yield from pick_record(pad, found, old))

    def type_path() -> Dialogue[NotepadGame | None]:
        def read(typed: str) -> RecordsInFile:
            return records.read(typed_path(typed, Path.cwd(), records.SUFFIXES, [".json", ""]))

        question = "Type the path of a record."
        found = yield from ask_text(micro, question, _LONGEST_PATH, read, STYLE, CANCEL_TYPING)
        return (yield from pick_record(pad, found, old)) if found else None

    def row(name: str) -> Action:
        program, _, file = name.split("/")
        where = "From Computer Cluedo" if program == "cluedo" else "From the notepad"
        shape = Shape(words=f"{file}\n{where}", group=name)
        return Action(file, does=partial(open_file, folder.path / name), note=where, shape=shape)

    def rows() -> list[Action]:
        return [*map(row, names)]

    def notice_uploads() -> None:
        if micro.in_browser and micro.frame % _LOOK_EVERY == 0 and names != records.listed(folder):
            names[:] = records.listed(folder)
            micro.new_screen()

    words, foot = "A record is a game as the odds command reads it. ", [BACK]
    if micro.in_browser:
        words += "To add one to this list, use the page's Menu and Upload."
    else:
        words += "These are in the data folder. For any other, type its path."
        foot.insert(0, Action("Type a path", "T", type_path))
    return ask_list(
        pad, "Open a record", words, rows, foot, secret=False, each_frame=notice_uploads
    )


def pick_record(
    pad: Notepad, found: RecordsInFile, old: NotepadGame | None
) -> Dialogue[NotepadGame | None]:
    """One of a file's records, once the player agrees that it may replace the `old` game."""

    def row(line: str, game: NotepadGame) -> Action:
        about = f"{', '.join(game.table.players)}; entries: {len(game.opened)}"
        return Action(
            line, answer=game, note=about, shape=Shape(words=f"{line}\n{about}", group=line)
        )

    game: NotepadGame | None = found.games[0][1]
    if len(found.games) > 1:
        rows = [row(f"Record {n}, {line}", each) for n, (line, each) in enumerate(found.games, 1)]
        game = yield from ask_list(
            pad, "Which record?", "This file has several.", rows, secret=False
        )
    if not game:
        return None
    if found.warnings:
        first, *others = (without_folder(each, pad.folder.path) for each in found.warnings)
        more = f" Other warnings: {len(others)}." if others else ""
        yield from tell(pad.micro, f"{first}.{more}", STYLE)
    question = "The record replaces the game that is in the notepad. Open it?"
    if old and old.entries and not (yield from confirm(pad.micro, question, STYLE)):
        return None
    return game
