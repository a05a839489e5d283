"""What screens are made of: actions, the controls that offer them, and the page that holds those.

The everyday names are imported from here, and the rest from their own modules.
"""

from retrocluedo.machine.description import KEYS_ONLY, ByEar, Form, Shape, Ticking
from retrocluedo.ui.actions import CHOOSING, CLOSE, Action, KeyGroup
from retrocluedo.ui.asking import ask, breakable, offering
from retrocluedo.ui.controls.base import Anywhere, Areas, Control, Keys, Live, Target
from retrocluedo.ui.controls.buttons import Buttons, in_a_row
from retrocluedo.ui.controls.field import Field
from retrocluedo.ui.controls.grid import Grid
from retrocluedo.ui.controls.key_bar import KeyBar
from retrocluedo.ui.controls.rows import ListRow, Rows
from retrocluedo.ui.page import Page
from retrocluedo.ui.style import Style

__all__ = [
    "CHOOSING",
    "CLOSE",
    "KEYS_ONLY",
    "Action",
    "Anywhere",
    "Areas",
    "Buttons",
    "ByEar",
    "Control",
    "Field",
    "Form",
    "Grid",
    "KeyBar",
    "KeyGroup",
    "Keys",
    "ListRow",
    "Live",
    "Page",
    "Rows",
    "Shape",
    "Style",
    "Target",
    "Ticking",
    "ask",
    "breakable",
    "in_a_row",
    "offering",
]
