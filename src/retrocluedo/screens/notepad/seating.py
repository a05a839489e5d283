"""The questions about the table itself: the edition, and who sits where."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from msgspec import structs

from retrocluedo.cluedo.cards import SUSPECTS
from retrocluedo.cluedo.notepad.table import VIEWER_NAME
from retrocluedo.cluedo.notepad.wording import YOU
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.cluedo.records.record import ENVELOPE_NAME, FACE_DOWN_NAME
from retrocluedo.cluedo.setup import MOST_PLAYERS
from retrocluedo.errors import InputError
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.names import new_name
from retrocluedo.player_names import LONGEST_NAME, folded
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.screens.notepad.look import STYLE, draw_seating
from retrocluedo.screens.notepad.pages import BACK, CANCEL_TYPING, ask_buttons, bright, in_group
from retrocluedo.screens.notepad.state import Notepad
from retrocluedo.storage.notepad.saves import MOST_NAMES
from retrocluedo.ui import Action
from retrocluedo.ui.dialogs import ask_text

_NOT_NAMES = YOU, VIEWER_NAME, "Nobody", ENVELOPE_NAME, FACE_DOWN_NAME, "Face down"

PlayerNames = tuple[str, ...]


def edition_buttons(edition: Edition, change: Callable[[Edition], None]) -> list[Action]:
    def button(label: str, key: str, note: str, **field: bool) -> Action:
        wanted = structs.replace(edition, **field)
        action = Action(label, key, partial(change, wanted), note=note, chosen=wanted == edition)
        return in_group("Edition", action)

    return [
        button("British", "B", "with a Dagger", american=False),
        button("American", "A", "with a Knife", american=True),
        button("Mrs White", "W", "older boxes", orchid=False),
        button("Dr Orchid", "D", "newer boxes", orchid=True),
    ]


def ask_name(
    pad: Notepad, question: str, taken: Sequence[str], known: Sequence[str]
) -> Dialogue[str | None]:
    """One that is `known` keeps its capitals, however it is typed."""

    def parse(text: str) -> str:
        if folded(text) in map(folded, _NOT_NAMES):
            raise InputError("The notepad uses that word itself. Type another name.")
        name = new_name(text, taken)
        return next((each for each in known if folded(each) == folded(name)), name)

    return ask_text(pad.micro, question, LONGEST_NAME, parse, STYLE, CANCEL_TYPING)


class SeatingQuestion:
    """It asks for the other players, clockwise from the `first`."""

    def __init__(
        self, pad: Notepad, first: str, known: Sequence[str] = (), needed: Collection[str] = ()
    ) -> None:
        """Those who are `known` are offered first, and any of them who are `needed` must sit."""
        self._pad, self._first = pad, first
        self._needed = [name for name in known if name in needed]
        self._typed = [*dict.fromkeys([*known, *pad.settings.names])][:MOST_NAMES]
        self._suspects = [*map(pad.settings.edition.label, SUSPECTS)]
        self._seated: list[str] = []

    def ask(self) -> Dialogue[PlayerNames | None]:
        return ask_buttons(
            self._pad,
            self._title,
            self._words,
            self._buttons,
            self._foot,
            picture=lambda screen, box: draw_seating(screen, box, [self._first, *self._seated]),
            secret=False,
        )

    @property
    def _missing(self) -> list[str]:
        return [name for name in self._needed if name not in self._seated]

    def _title(self) -> str:
        last = self._seated[-1] if self._seated else self._first
        return "Who sits on your left?" if last == YOU else f"Who is on {brief(last)}'s left?"

    def _words(self) -> str:
        if self._seated and self._missing:
            return f"{brief(self._missing[0])} is in the entries, and still needs a seat."
        return "Go round clockwise. Choose a name again to take it off."

    def _buttons(self) -> list[Action]:
        def button(group: str, name: str) -> Action:
            seat, chosen = partial(self._seat, name), name in self._seated
            action = Action(name, does=seat, shown=brief(name), chosen=chosen)
            return in_group(group, action, brief(name))

        pieces = [name for name in self._suspects if name not in self._typed]
        return [
            in_group("Names", Action("Type a name", "T", self._type_name)),
            *(button("Names", name) for name in self._typed if name != self._first),
            *(button("Pieces", name) for name in pieces if name != self._first),
        ]

    def _foot(self) -> list[Action]:
        done = Action("That is all", "A", answer=tuple(self._seated))
        return [bright(done), BACK] if self._seated and not self._missing else [BACK]

    def _seat(self, name: str) -> PlayerNames | None:
        """A full table ends the question."""
        seated, most = self._seated, MOST_PLAYERS - 1
        if name in seated:
            seated.remove(name)
        elif len(seated) < most:
            seated.append(name)
        return tuple(seated) if len(seated) == most and not self._missing else None

    def _type_name(self) -> Dialogue[PlayerNames | None]:
        pad, typed = self._pad, self._typed
        taken, offered = [self._first, *self._seated], [*typed, *self._suspects]
        if not (name := (yield from ask_name(pad, self._title(), taken, offered))):
            return None
        if name not in offered:
            unused = [each for each in typed if each not in (*self._seated, *self._needed)]
            if len(typed) >= MOST_NAMES and unused:
                typed.remove(unused[-1])
            typed.append(name)
            pad.remember(names=(name, *pad.settings.names)[:MOST_NAMES])
        return self._seat(name)
