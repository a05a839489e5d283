"""Walks through every screen. The gallery, the text tests and the drawing benchmark take them.

Each module here has ``tour(folder)``, which yields a name and the desk at each of its screens.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from tools.desk import Desk

Tour = Iterator[tuple[str, Desk]]

TOURS = sorted(module.name for module in pkgutil.iter_modules(__path__))


def take(name: str, folder: Path) -> Tour:
    tour: Tour = import_module(f"{__name__}.{name}").tour(folder)
    return tour
