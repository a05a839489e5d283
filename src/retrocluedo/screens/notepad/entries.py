"""The list of entries, and changing or removing one."""

from collections.abc import Iterable
from functools import partial

from retrocluedo.cluedo.notepad.entries import NotepadEntry
from retrocluedo.cluedo.notepad.game import MOST_ENTRIES
from retrocluedo.cluedo.notepad.wording import entry_numbers
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.notepad.forms import (
    AccusationForm,
    EntryForm,
    Given,
    GlimpseForm,
    SkipForm,
    SuggestionForm,
    form_of,
)
from retrocluedo.screens.notepad.look import STYLE
from retrocluedo.screens.notepad.pages import BACK, ask_buttons, ask_list, in_group, numbered
from retrocluedo.screens.notepad.setup import cards_button, mend_table
from retrocluedo.screens.notepad.state import OpenGame
from retrocluedo.ui import CLOSE, Action, Shape
from retrocluedo.ui.dialogs import tell

_KINDS: dict[str, type[EntryForm]] = {
    "Suggestion": SuggestionForm,
    "No suggestion": SkipForm,
    "Wrong accusation": AccusationForm,
    "Glimpsed card": GlimpseForm,
}


def add_entry(open_game: OpenGame, kind: type[EntryForm], given: Given) -> Dialogue[bool]:
    """Whether one was added."""
    if len(open_game.findings.entries) >= MOST_ENTRIES:
        message = f"The notepad is full: its limit is {MOST_ENTRIES:,} entries."
        yield from tell(open_game.pad.micro, message, STYLE)
        return False
    if entry := (yield from kind(open_game).fill_in(given)):
        open_game.add(entry)
    return entry is not None


def conflict_words(open_game: OpenGame) -> str:
    if not (conflict := open_game.findings.conflict):
        return "The entries cannot all be true. Looking for the mistake…"
    if not conflict.indexes:
        return "Your cards cannot be right: they leave no murder."
    together = {1: "be", 2: "both be"}.get(len(conflict.indexes), "all be")
    given = ", if your cards are right" if conflict.with_dealt_cards else ""
    return f"{entry_numbers(conflict.indexes)} cannot {together} true{given}."


def list_entries(open_game: OpenGame) -> Dialogue[None]:
    def words() -> str:
        if open_game.findings.in_conflict:
            return conflict_words(open_game)
        if open_game.findings.entries:
            return "The latest is first. Choose one to change or remove it."
        return "Nothing has been entered yet."

    def rows() -> list[Action]:
        return _rows(open_game, reversed(range(len(open_game.findings.entries))))

    return ask_list(open_game.pad, "Entries", words, rows, each_frame=open_game.think)


def mend_conflict(open_game: OpenGame) -> Dialogue[None]:
    """Lists only the entries that conflict, until they no longer do."""

    def words() -> str:
        return (
            f"{conflict_words(open_game)} Change or remove what is wrong, and the marks come back."
        )

    def rows() -> list[Action]:
        conflict = open_game.findings.conflict
        return _rows(open_game, conflict.indexes if conflict else ())

    def each_frame() -> Action | None:
        open_game.think()
        return None if open_game.findings.in_conflict else CLOSE

    foot = [Action("The table", "T", partial(mend_table, open_game)), BACK]
    if open_game.game.table.viewer is not None:
        foot.insert(0, cards_button(open_game))
    return ask_list(open_game.pad, "Which is wrong?", words, rows, foot, each_frame=each_frame)


def _rows(open_game: OpenGame, indexes: Iterable[int]) -> list[Action]:
    def row(index: int) -> Action:
        what, answer = open_game.words.entry(open_game.findings.entries[index])
        label = f"Entry {index + 1}. {what} {answer}"
        shape = Shape(words=f"{index + 1}. {what}\n{answer}".strip(), group=f"Entry {index + 1}")
        return Action(label, does=partial(_change, open_game, index), shape=shape)

    return [*map(row, indexes)]


def _change(open_game: OpenGame, index: int) -> Dialogue[Action | None]:
    """It closes the list once the entry is changed, so that the new marks show."""
    entry, parts = open_game.findings.entries[index], []
    if found := form_of(open_game, entry):
        form, given = found
        parts = [
            Action(
                question.name,
                does=partial(form.fill_in, given, question),
                note=question.choices[given[question.name]].label,
            )
            for question in form.questions(given)
        ]
    whole = [
        Action("Enter it afresh", "E", partial(_ask_afresh, open_game)),
        Action("Remove it", "R", answer=True),
    ]
    buttons = [
        *(in_group("Change", action) for action in numbered(parts)),
        *(in_group("The whole entry", action) for action in whole),
    ]
    words = " ".join(open_game.words.entry(entry)) + ("\nWhich part is wrong?" if parts else "")
    if not (new := (yield from ask_buttons(open_game.pad, f"Entry {index + 1}", words, buttons))):
        return None
    if new != entry:
        open_game.edit_entry(index, None if new is True else new)
    return CLOSE


def _ask_afresh(open_game: OpenGame) -> Dialogue[NotepadEntry | None]:
    kinds = [
        Action(name, does=partial(kind(open_game).fill_in, {})) for name, kind in _KINDS.items()
    ]
    buttons = [in_group(action.label, action) for action in numbered(kinds)]
    return ask_buttons(open_game.pad, "What happened?", "This takes the entry's place.", buttons)
