"""The settings that can change in the middle of a game."""

from collections.abc import Callable
from dataclasses import dataclass

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.leaving import leave, offer_to_give_up
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.menu import Item, Menu
from retrocluedo.storage.cluedo.settings import SPEEDS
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
    "T": "Give a player's seat to their phone, or take it back.",
}
_NOT_SAVED = "The game cannot be saved just now, so you will be asked first."


@dataclass
class Options:
    display: Display
    save: Callable[[], None]
    phones: Callable[[], Dialogue[None]] | None
    """The screen that moves seats to phones and back, if there can be phones."""

    def __post_init__(self) -> None:
        self._may_pin = bool(self.display.pinnable_notes)  # Fixed, so that no row moves.

    def run(self) -> Dialogue[None]:
        settings = self.display.settings
        menu = Menu(self._items(), Box(panel.INSIDE.x, 18, panel.INSIDE.width, 11))

        def draw(screen: Framebuffer) -> None:
            panel.draw_frame(screen, "OPTIONS")
            menu.items = self._items()
            menu.draw(screen)
            unsaved = menu.item.key == "S" and self.display.save_problem()
            about = _NOT_SAVED if unsaved else _ABOUT[menu.item.key]
            panel.say(screen, about, panel.BODY._replace(y=124, height=60), Colour.IVORY)
            _BAR.draw(screen)

        with self.display.showing(draw, _KEYS, caption=self.display.turn_caption):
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
                        yield from self._choose(item.key)
                    case _:
                        continue
                self.save()

    def _items(self) -> list[Item]:
        def switch(label: str, key: str, on: bool) -> Item:
            return Item(label, key, note="on" if on else "off")

        display, settings = self.display, self.display.settings
        pin = switch("Keep notes open", "K", settings.notes_open)
        return [
            Item("Speed of pieces", "P", note=str(settings.speed)),
            switch("Sound effects", "F", settings.sound),
            switch("Wait at results", "W", settings.results_wait),
            *([pin] if self._may_pin else []),
            switch("Green screen", "G", display.green),
            Item("Save and leave", "S"),
            Item("Give up", "U"),
            Item("Back to the game", "B"),
            *([Item("Phones", "T")] if self.phones else []),
        ]

    def _choose(self, key: str) -> Dialogue[None]:
        display, settings = self.display, self.display.settings
        match key:
            case "P":
                settings.speed = (settings.speed + 1) % len(SPEEDS)
            case "F":
                settings.sound = display.micro.speaker.enabled = not settings.sound
            case "W":
                settings.results_wait = not settings.results_wait
            case "K":
                settings.notes_open = not settings.notes_open
            case "G":
                display.micro.monitor.green = not display.green
            case "S":
                yield from leave(display.micro, display.save_problem(), ask=False)
            case "T" if self.phones:
                yield from self.phones()
            case "U":
                yield from offer_to_give_up(display.micro)
