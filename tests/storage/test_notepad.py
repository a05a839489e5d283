"""A damaged notepad is set aside, and never stops the program."""

from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from retrocluedo.cluedo.notepad.findings import Findings, HelpLevel
from retrocluedo.cluedo.notepad.wording import TableWords
from retrocluedo.errors import InputError
from retrocluedo.storage.notepad.saves import GAME_FILE, NOTEPAD_GAME
from retrocluedo.work import finish
from tests.support.mangling import mangled_bytes, mangled_json

SOUND = (Path(__file__).parents[1] / "fixtures/format3" / GAME_FILE).read_bytes()


@given(st.one_of(mangled_json(SOUND), mangled_bytes(SOUND)))
def test_a_game_that_is_not_refused_can_be_read_and_undone(contents):
    with suppress(InputError):
        game = NOTEPAD_GAME.decode(contents, "game")
        while game.undone:
            game.redo()
        findings = Findings(game, game.table.players, HelpLevel.DEDUCE, quiet=False)
        finish(findings.naming_conflict())
        assert all(findings.notes.why(cell, str) for cell in findings.notes.filled_in.marks)
        assert all(TableWords(game.table).entry(entry)[0] for entry in game.entries)
        while game.edits:
            game.undo()
        assert game.entries == [*game.opened] and game.next_player in game.table.players
