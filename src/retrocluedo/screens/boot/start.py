"""A way into a program. Each lists its own, in ``screens/NAME/starts.py``, the likeliest first."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from retrocluedo.ui import prose

DETAIL_WIDTH = 73


class Start(NamedTuple):
    shown: str
    """The word or two on its button. The first start has room for eight letters."""
    option: str | None = None
    """The ``start`` that the program's ``run`` is given.

    With None the program opens in its usual way, under its own title, number and initial.
    """
    label: str = ""
    """What it is called away from its box, if it has an `option`."""
    key: str = ""
    detail: str = ""
    """Two short lines at most, which show if this is the first."""
    continues: bool = False
    """Whether it takes up where the player left off. The title's cursor starts on such a one."""


def detail_fits(detail: str) -> bool:
    return prose.height(detail, DETAIL_WIDTH) <= 2 * prose.PITCH


def import_starts(name: str) -> ModuleType:
    return import_module(f"retrocluedo.screens.{name}.starts")
