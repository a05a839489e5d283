"""Every stored format."""

from retrocluedo.storage.casebook.players import CASE, CASEBOOK_PLAYER
from retrocluedo.storage.cluedo import league, people, saves, settings
from retrocluedo.storage.journal import JOURNAL
from retrocluedo.storage.notepad.saves import NOTEPAD_GAME, NOTEPAD_SETTINGS
from retrocluedo.storage.person import PERSON
from retrocluedo.storage.preferences import PREFERENCES
from retrocluedo.storage.sherlock import autosaves, lineup, players, tournament
from retrocluedo.storage.sherlock.saves import PUZZLE
from retrocluedo.storage.sherlock.shi_file import SHI

FORMATS = {
    form.name: form
    for form in (
        *(PREFERENCES, JOURNAL, saves.GAME, settings.LAST_TABLE, people.PEOPLE, league.LEAGUE),
        *(players.PLAYER, players.REMOVED, lineup.LINEUP, PUZZLE, tournament.TOURNAMENT),
        *(autosaves.SCHEME, SHI, PERSON, CASEBOOK_PLAYER, CASE, NOTEPAD_GAME, NOTEPAD_SETTINGS),
    )
}
