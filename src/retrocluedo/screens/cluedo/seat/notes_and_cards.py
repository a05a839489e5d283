"""A player's private papers, which are their notes and their cards."""

from retrocluedo.machine.events import Dialogue, Event, Key
from retrocluedo.screens.cluedo.access.cover import Cover, turn_caption
from retrocluedo.screens.cluedo.seat.hand import look_at_cards
from retrocluedo.screens.cluedo.seat.notes import NotesPage
from retrocluedo.screens.cluedo.table import Table
from retrocluedo.storage.cluedo.saves import Secret

_KEYS = {"N": Secret.NOTES, "F6": Secret.NOTES, "C": Secret.CARDS, "F7": Secret.CARDS}


def asked_for(event: Event) -> Secret | None:
    return _KEYS.get(event.name) if isinstance(event, Key) and not event.repeat else None


class NotesAndCards:
    """Remembers the page and the cursor, so that they outlast a return to the cover prompt."""

    def __init__(self, table: Table, seat: int, page: Secret = Secret.NOTES) -> None:
        self._table, self._seat, self._page = table, seat, page
        self._notebook = NotesPage(table, seat)

    def browse(self) -> Dialogue[None]:
        """For a player who is already behind the cover."""
        turned = True
        while turned:
            notes = self._page is Secret.NOTES
            turned = yield from self._notes() if notes else look_at_cards(self._table, self._seat)
            if turned:
                self._page = Secret.CARDS if notes else Secret.NOTES

    def _notes(self) -> Dialogue[bool]:
        log = self._table.stage.log
        was_open, log.open = log.open, True
        try:
            return (yield from self._notebook.write())
        finally:
            log.open = was_open


def open_notes_or_cards(table: Table, page: Secret, seat: int | None = None) -> Dialogue[None]:
    """Let any human look. The cover prompt starts on `seat`, or on the one likeliest to want to."""
    game = table.game
    if seat is None:
        start = game.clockwise.index(game.actor)
        later = game.clockwise[start:] + game.clockwise[:start]
        seat = next(seat for seat in later if seat in table.humans)
    cover = Cover(table, seat, f"Your {page} will appear here.", turn_caption(table), anyone=True)
    papers = {human: NotesAndCards(table, human, page) for human in table.humans}

    def browse() -> Dialogue[None]:
        with table.looking_at(cover.seat, page):
            yield from papers[cover.seat].browse()

    yield from cover.over(browse)
