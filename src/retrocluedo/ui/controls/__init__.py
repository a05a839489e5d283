"""The controls that a `Page` is made of. Each draws itself, and lists what it offers."""

from retrocluedo.ui.controls.base import Anywhere, Areas, Control, Keys, Target
from retrocluedo.ui.controls.buttons import Buttons, in_a_row
from retrocluedo.ui.controls.field import Field
from retrocluedo.ui.controls.grid import Grid
from retrocluedo.ui.controls.key_bar import KeyBar
from retrocluedo.ui.controls.rows import Rows

__all__ = [
    "Anywhere",
    "Areas",
    "Buttons",
    "Control",
    "Field",
    "Grid",
    "KeyBar",
    "Keys",
    "Rows",
    "Target",
    "in_a_row",
]
