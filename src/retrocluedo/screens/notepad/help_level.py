"""Choosing how much help is sporting."""

from functools import partial

from retrocluedo.cluedo.notepad.findings import HelpLevel
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.notepad.pages import BACK, ask_buttons, in_group, numbered
from retrocluedo.screens.notepad.state import Notepad
from retrocluedo.ui import Action

_LEVELS = {
    HelpLevel.RECORD: ("Record only", "It marks what you saw. The thinking is yours."),
    HelpLevel.DEDUCE: ("Deduce", "It marks all that follows, and says why."),
    HelpLevel.ADVISE: ("Advise", "It also gives the chances, and what to suggest."),
}


def help_button(pad: Notepad) -> Action:
    name, _ = _LEVELS[pad.settings.help]
    return Action("How much help", "L", partial(_ask_level, pad), note=name)


def _ask_level(pad: Notepad) -> Dialogue[None]:
    def buttons() -> list[Action]:
        settings = pad.settings
        levels = [
            Action(
                name, "", partial(pad.remember, help=each), note=about, chosen=each is settings.help
            )
            for each, (name, about) in _LEVELS.items()
        ]
        quiet = Action(
            "Keep quiet",
            "Q",
            partial(pad.remember, quiet=not settings.quiet),
            note="It names no murder card until you ask.",
            chosen=settings.quiet,
        )
        return [in_group(action.label, action) for action in (*numbered(levels), quiet)]

    words = "Agree with the other players how much help is fair."
    done = BACK._replace(label="Done", keys=f"D {BACK.keys}")
    return ask_buttons(pad, "How much help?", words, buttons, [done], secret=False)
