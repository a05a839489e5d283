"""What differs in a browser: CTRL-C asks first, and files are downloaded."""

from pathlib import Path

from tools.cluedo_desk import WIDEST_NAMES, known_deal, resumed
from tools.sherlock_desk import SherlockDesk
from tools.tours import Tour


def tour(folder: Path) -> Tour:
    desk = resumed(folder, known_deal([0, 0], names=WIDEST_NAMES[:2]))
    desk.micro.in_browser = True
    desk.key("CTRL-C")
    yield "give up", desk
    desk.key("Y")
    desk.until("PLAY AGAIN")
    desk.key("I", "S")
    yield "record downloaded", desk
    desk.close()

    desk = SherlockDesk.with_players(folder, "Ann")
    desk.micro.in_browser = True
    desk.key("I", "L")
    yield "load", desk
    desk.key("ESC", "S")
    yield "save", desk
    desk.enter("W" * 80)
    yield "images downloaded", desk
    desk.close()
