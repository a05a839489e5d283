"""The questions that are put before changes are left behind."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.ui import dialogs
from retrocluedo.ui.actions import Action
from retrocluedo.ui.style import Style

BACK = Action("Back", "B ESC")


def keeps_changes(micro: Micro, style: Style, way_out: str, changed: bool) -> Dialogue[bool | None]:
    """Whether leaving by DONE, ABORT or ESC keeps the changes. None is to stay after all."""
    if way_out == "DONE" or not changed:
        return way_out == "DONE"
    if way_out == "ABORT":
        sure = yield from dialogs.confirm(micro, "Throw away your changes?", style)
        return False if sure else None
    choices = dialogs.YES, dialogs.NO._replace(keys="N"), BACK
    keep: bool | None = yield from dialogs.choose(micro, "Keep your changes?", choices, style)
    return keep
