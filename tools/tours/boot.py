"""Power-on, the title menu and the Ready prompt."""

from pathlib import Path

from tools.desk import Desk
from tools.tours import Tour


def tour(folder: Path) -> Tour:
    desk = Desk(None, folder)
    desk.until("block 3")
    yield "banner", desk
    desk.until("CHOOSE A GAME")
    yield "title", desk
    desk.key("F1")
    yield "keys", desk
    desk.key("F1", "ESC")
    desk.run(f'type cat\nkey ENTER\ntype {"W" * 60}\nkey ENTER\ntype run""\nkey ENTER')
    yield "ready", desk
