"""The settings that can change in the middle of a game."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.access.cover import turn_caption
from retrocluedo.screens.cluedo.table import GiveUp, Leave, Table
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.menu import Item, Menu
from retrocluedo.storage.cluedo.settings import SPEEDS
from retrocluedo.ui.dialogs import confirm
from retrocluedo.ui.flow import next_input

_KEYS: KeyHelp = (("↑ ↓ ENTER", "Change a setting"), ("0-9, ← →", "Speed"), ("ESC", "Go back"))
_BAR = panel.foot_keys(("ENTER", "Change"), ("ESC", "Back"))
_ABOUT = {
    "P": "How slowly the pieces move, from 0, at once, to 9. Any digit sets it.",
    "F": "Tunes and effects. F3 mutes the whole machine.",
    "W": "Whether the result of each suggestion stays until a key is pressed.",
    "K": "Keep your notes in this panel while the others play.",
    "G": "A letter for each character, on a green screen.",
    "S": "Put the game away. It will be offered the next time you start.",
    "U": "End the game, and see the answer. CTRL-C does so at any time.",
    "B": "Go on with the game.",
}


def change_options(table: Table) -> Dialogue[None]:
    settings = table.settings
    menu = Menu(_items(table), Box(panel.INSIDE.x, 18, panel.INSIDE.width, 11))

    def draw(screen: Framebuffer) -> None:
        panel.draw_frame(screen, "OPTIONS")
        menu.items = _items(table)
        menu.draw(screen)
        panel.say(screen, _ABOUT[menu.item.key], panel.BODY.moved(0, 36), Colour.IVORY)
        _BAR.draw(screen)

    with table.showing(draw, _KEYS, caption=turn_caption(table)):
        while True:
            match event := _BAR.translate((yield from next_input())):
                case Key("ESC" | "O", repeat=False):
                    return
                case Key("LEFT" | "RIGHT" as way):
                    step = 1 if way == "RIGHT" else -1
                    settings.speed = min(max(settings.speed + step, SPEEDS[0]), SPEEDS[-1])
                case Key(name) if name in map(str, SPEEDS):
                    settings.speed = int(name)
                case _ if item := menu.handle(event):
                    if item.key == "B":
                        return
                    if item.key == "U" and (yield from confirm(table.micro, "Give this game up?")):
                        raise GiveUp
                    _change(table, item.key)
                case _:
                    continue
            table.save()


def _items(table: Table) -> list[Item]:
    def switch(label: str, key: str, on: bool) -> Item:
        return Item(label, key, note="on" if on else "off")

    settings = table.settings
    return [
        Item("Speed of pieces", "P", note=str(settings.speed)),
        switch("Sound effects", "F", settings.sound),
        switch("Wait at results", "W", settings.results_wait),
        *[switch("Keep notes open", "K", table.notes_pinned)] * (len(table.humans) == 1),
        switch("Green screen", "G", table.green),
        Item("Save and leave", "S"),
        Item("Give up", "U"),
        Item("Back to the game", "B"),
    ]


def _change(table: Table, key: str) -> None:
    settings = table.settings
    match key:
        case "P":
            settings.speed = (settings.speed + 1) % len(SPEEDS)
        case "F":
            settings.sound = table.micro.speaker.enabled = not settings.sound
        case "W":
            settings.results_wait = not settings.results_wait
        case "K":
            table.notes_pinned = not table.notes_pinned
        case "G":
            table.micro.monitor.green = not table.green
        case "S":
            raise Leave
