"""What a desk has stored."""

from retrocluedo.storage.cluedo.saves import saved_games
from retrocluedo.storage.folder import DataFolder


def latest_save(desk):
    return saved_games(DataFolder(desk.folder.path))[0]
