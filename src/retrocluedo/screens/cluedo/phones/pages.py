"""The pages that are always at hand on a phone: the notes, the cards and the log."""

from collections.abc import Callable

from retrocluedo.cluedo.state import Phase, Secret
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.cluedo.public.log import newest_first
from retrocluedo.screens.cluedo.public.shortcuts import CARDS, LOG, NOTES
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_and_cards import NotesAndCards
from retrocluedo.screens.cluedo.widgets.pictures import clear
from retrocluedo.ui import Action, Keys, Page, Shape, ask, offering

_WAYS_OUT = (
    NOTES._replace(answer=Secret.NOTES),
    CARDS._replace(answer=Secret.CARDS),
    Action("Done", "ENTER ESC"),
)


class PhonePages:
    """Each takes the place of the last, so that one Done shuts them."""

    def __init__(self, access: Access) -> None:
        self._access = access
        self._open = False

    def offered_everywhere(self) -> list[Action]:
        """Other screens offer the notes and the cards themselves."""
        return [] if self._open else self._log_action(lambda: self.open(None))

    def open(self, page: Secret | None) -> Dialogue[None]:
        """With None, the log."""
        access, self._open = self._access, True
        page = page or (yield from self._read_log())
        while page:
            browsing = NotesAndCards(access, page).browse()
            to_log = yield from offering(
                access.micro, lambda: self._log_action(lambda: True), browsing
            )
            page = (yield from self._read_log()) if to_log else None
        self._open = False

    def _log_action(self, does: Callable[[], object]) -> list[Action]:
        """Beside the notes or the cards it joins their own buttons, and needs no row."""
        view = self._access.seat.view
        beside = self._open or (view.phase is Phase.READ and view.actor == view.seat)
        log = LOG._replace(keys="", does=does, shape=Shape() if beside else LOG.shape)
        return [log] if self._access.display.aided else []

    def _read_log(self) -> Dialogue[Secret | None]:
        """Gives any page that is asked for in its place."""
        access = self._access

        def lines() -> list[str]:
            """They name the cards that this seat saw."""
            return newest_first(access.seat.view, access.display.onlooker.openings)

        page = Page("Log", [Keys(_WAYS_OUT)], clear, text=lines)
        return access.display.while_aided(ask(access.micro, page))
