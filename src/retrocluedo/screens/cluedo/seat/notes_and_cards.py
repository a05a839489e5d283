"""A player's two private pages, their notes and their cards, and turning between them."""

from retrocluedo.cluedo.state import Secret
from retrocluedo.machine.events import Dialogue, Event, Key
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.hand import look_at_cards
from retrocluedo.screens.cluedo.seat.notes import NotesPage

_KEYS = {"N": Secret.NOTES, "F6": Secret.NOTES, "C": Secret.CARDS, "F7": Secret.CARDS}


def asked_for(event: Event) -> Secret | None:
    return _KEYS.get(event.name) if isinstance(event, Key) and not event.repeat else None


class NotesAndCards:
    """Remembers the page and the cursor, so that they outlast a return to the cover prompt."""

    def __init__(self, access: Access, page: Secret = Secret.NOTES) -> None:
        self._access, self._page = access, page
        self._notes_page = NotesPage(access)

    def browse(self) -> Dialogue[None]:
        """For a player who is already within a secret."""
        turned = True
        while turned:
            notes = self._page is Secret.NOTES
            turned = yield from self._notes() if notes else look_at_cards(self._access)
            if turned:
                self._page = Secret.CARDS if notes else Secret.NOTES

    def _notes(self) -> Dialogue[bool]:
        log = self._access.display.board.log
        was_open = log.open
        log.open |= not self._notes_page.has_shown_card  # Which leaves its room on show.
        if self._access.notes_may_stay_open:
            log.own_view = self._access.seat.view
        try:
            return (yield from self._notes_page.write())
        finally:
            log.open, log.own_view = was_open, None
