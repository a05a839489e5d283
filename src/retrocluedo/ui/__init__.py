"""What screens are made of: actions, the controls that offer them, and the page that holds those.

The everyday names are imported from here, and the rest from their own modules.
"""

from retrocluedo.ui.actions import CHOOSING, CLOSE, Action, KeyGroup
from retrocluedo.ui.controls.base import Anywhere, Areas, Control, Keys, Live, Target
from retrocluedo.ui.controls.buttons import Buttons, in_a_row
from retrocluedo.ui.controls.field import Field
from retrocluedo.ui.controls.grid import Grid
from retrocluedo.ui.controls.key_bar import KeyBar
from retrocluedo.ui.controls.rows import ListRow, Rows
from retrocluedo.ui.page import Page, ask, breakable, offering
from retrocluedo.ui.style import Style

__all__ = [
    "CHOOSING",
    "CLOSE",
    "Action",
    "Anywhere",
    "Areas",
    "Buttons",
    "Control",
    "Field",
    "Grid",
    "KeyBar",
    "KeyGroup",
    "Keys",
    "ListRow",
    "Live",
    "Page",
    "Rows",
    "Style",
    "Target",
    "ask",
    "breakable",
    "in_a_row",
    "offering",
]
