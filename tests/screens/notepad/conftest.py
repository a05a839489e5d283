import pytest

from tools.notepad_desk import NotepadDesk


@pytest.fixture
def desk(tmp_path):
    """You, Mustard and Plum, with six cards each and no entries."""
    desk = NotepadDesk(tmp_path)
    desk.choose("Add the players", "Mustard", "Plum", "That is all")
    desk.choose("White", "Green", "Dagger", "Spanner", "Study", "Lounge", "Done")
    return desk
