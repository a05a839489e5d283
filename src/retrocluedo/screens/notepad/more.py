"""What is wanted less often than once a turn."""

from functools import partial
from math import prod

from retrocluedo.cluedo.notepad.findings import HelpLevel
from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.cluedo.notes.reasons import joined
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.notepad.entries import add_entry, conflict_words
from retrocluedo.screens.notepad.forms import AccusationForm, EntryForm, GlimpseForm
from retrocluedo.screens.notepad.help_level import help_button
from retrocluedo.screens.notepad.notes import draw_plain_notes
from retrocluedo.screens.notepad.pages import ask_buttons, in_group, read
from retrocluedo.screens.notepad.records import open_record, save_record
from retrocluedo.screens.notepad.setup import mend_table, new_game
from retrocluedo.screens.notepad.state import OpenGame
from retrocluedo.ui import CLOSE, Action

_HOW_TO_USE = (
    "Enter every suggestion, whoever makes it. If it is somebody else's turn, choose their name.",
    "OK is ticked when a card is innocent, and ! marks a murder card.",
    "Under a player, a tick says that they have the card, and a cross that they do not.",
    "Three 1s under a player: they showed one of those cards. + stands for several numbers.",
    "Choose a mark to ask why. Choose an empty box to mark a guess of your own.",
)


def ask_more(open_game: OpenGame) -> Dialogue[NotepadGame | Action | None]:
    """Gives a game to take this one's place, or `CLOSE` to leave the notepad."""
    pad, settings = open_game.pad, open_game.pad.settings
    notes = partial(draw_plain_notes, open_game, None)

    def enter(kind: type[EntryForm]) -> Dialogue[Action | None]:
        return CLOSE if (yield from add_entry(open_game, kind, {})) else None

    def redo() -> Action:
        open_game.redo()
        return CLOSE

    def follow_settings() -> None:
        nonlocal settings
        if settings != pad.settings:
            settings = pad.settings
            open_game.work_out()

    def buttons() -> list[Action]:
        groups = {
            "Entries": [
                Action("Wrong accusation", "W", partial(enter, AccusationForm)),
                Action("Glimpsed card", "G", partial(enter, GlimpseForm)),
                Action("Redo", "R", redo),
            ],
            "Help": [
                Action("Who did it?", "D", partial(tell_murder, open_game)),
                help_button(pad),
                Action(
                    "How to use it", "U", partial(read, pad, "How to use it", _HOW_TO_USE, notes)
                ),
            ],
            "This game": [
                Action("The table", "T", partial(mend_table, open_game)),
                Action("Save a record", "S", partial(save_record, open_game)),
            ],
            "Another game": [
                Action("New game", "N", partial(new_game, pad, open_game.game)),
                Action("Open a record", "O", partial(open_record, pad, open_game.game)),
                Action("Exit", "X", answer=CLOSE),
            ],
        }
        return [in_group(group, each) for group, actions in groups.items() for each in actions]

    words = "Everything is saved as you go."
    return ask_buttons(pad, "More", words, buttons, each_frame=follow_settings)


def tell_murder(open_game: OpenGame) -> Dialogue[None]:
    """Notes that keep quiet answer this too."""
    findings, words = open_game.findings, open_game.words
    if findings.in_conflict:
        sentences = [conflict_words(open_game), "Mend that first."]
    elif findings.murder:
        sentences = [f"It was {words.murder(findings.murder)}.", "Accuse on your turn."]
    else:
        left = prod(map(len, findings.possible))
        if findings.odds and open_game.pad.settings.help is not HelpLevel.RECORD:
            left = len(findings.odds.theories)
        sentences = [f"It is not solved yet: {left} answers are still possible."]
        for cards in findings.possible:
            labels = joined([words.cards([card]) for card in cards], " or ")
            sentences.append(f"It {'was' if len(cards) == 1 else 'could be'} {labels}.")
    return read(open_game.pad, "Who did it?", sentences, partial(draw_plain_notes, open_game, None))
