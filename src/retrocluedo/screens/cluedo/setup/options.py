"""The settings that can change in the middle of a game."""

from collections.abc import Callable
from functools import partial

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.leaving import offer_to_give_up
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.public.shortcuts import HELP
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.storage.cluedo.settings import SPEEDS
from retrocluedo.ui import CHOOSING, KEYS_ONLY, Action, KeyGroup, Keys, Rows, Shape

_OTHERS = Shape(group="The game")
_ROWS = Box(panel.INSIDE.x, 18, panel.INSIDE.width, 99)

# What is said about each row while the cursor is on it.
_SPEED = "0 is the fastest, and 9 the slowest."
_SOUND = "Tunes and effects. F3 mutes the whole machine."
_WAIT = "The answer to each suggestion stays until you go on."
_PIN = "Keep your notes in this panel while the others play."
_GREEN = "A letter for each character, on a green screen."
_AS_IN_1985 = "No dots, ticks, hints, advice or log, and you fill in your own notes."
_LEAVE = "Put the game away. It will be offered the next time you start."
_UNSAVED = "The game cannot be saved just now, so you will be asked first."
_GIVE_UP = "End the game, and see the answer. CTRL-C does so at any time."
_PHONES = "Give a player's seat to their phone, or take it back."


class Options:
    def __init__(
        self,
        display: Display,
        save: Callable[[], None],
        phones: Callable[[], Dialogue[None]] | None,
    ) -> None:
        """`phones` is the screen that moves seats to phones and back, if there can be phones."""
        self._display, self._settings = display, display.settings
        self._save, self._phones = save, phones
        self._may_pin = bool(display.pinnable_notes)  # Fixed, so that no row moves.
        self._rows = Rows(self._actions, _ROWS)

    def run(self) -> Dialogue[None]:
        bar = panel.foot_bar(
            CHOOSING._replace(label="Change"),
            Action("Back to the game", "ESC O B", shown="Back", shape=Shape(group="Back")),
        )
        digits = " ".join(map(str, SPEEDS))
        typing = KeyGroup("Set the speed", digits, self._type_speed, written="0-9")
        stepping = KeyGroup("Faster, slower", "LEFT RIGHT", self._step_speed)
        controls = self._rows, Keys(self._help), bar, Keys([typing, stepping])
        return self._display.ask_in_panel("Options", controls, self._draw)

    def _help(self) -> list[Action]:
        """A turn's screen has no room for its button."""
        found = self._display.shortcuts(HELP) if self._display.micro.by_finger else []
        return [action._replace(shape=_OTHERS) for action in found]

    def _actions(self) -> list[Action]:
        display, speed = self._display, self._settings.speed
        slower = partial(self._set_speed, (speed + 1) % len(SPEEDS))
        pinning = self._switch("Keep notes open", "K", "notes_open", _PIN)
        leaving = display.save_and_leave()._replace(shape=_OTHERS)
        giving_up = partial(offer_to_give_up, display.micro)
        return [
            _explained(Action("Speed of pieces", "P", slower, note=str(speed), about=_SPEED)),
            self._switch("Sound effects", "F", "sound", _SOUND),
            _explained(self._switch("Wait at results", "W", "results_wait", _WAIT)),
            *([pinning._replace(shape=KEYS_ONLY)] if self._may_pin else []),
            self._switch("Green screen", "G", "green", _GREEN),
            _explained(self._switch("As in 1985", "A", "as_in_1985", _AS_IN_1985)),
            *([Action("Phones", "T", self._phones, about=_PHONES)] if self._phones else []),
            leaving._replace(about=_UNSAVED if display.save_problem() else _LEAVE),
            Action("Give up", "U", giving_up, about=_GIVE_UP, shape=_OTHERS),
        ]

    def _switch(self, label: str, key: str, setting: str, about: str) -> Action:
        micro, settings = self._display.micro, self._settings
        settings.green = micro.monitor.green  # F2 changes it too.

        def switch() -> None:
            setattr(settings, setting, not getattr(settings, setting))
            micro.monitor.green, micro.speaker.enabled = settings.green, settings.sound
            if settings.as_in_1985:
                self._display.board.log.open = False
            self._save()

        return Action(
            label, key, switch, note="on" if getattr(settings, setting) else "off", about=about
        )

    def _type_speed(self, key: Key) -> None:
        self._set_speed(int(key.name))

    def _step_speed(self, key: Key) -> None:
        self._set_speed(self._settings.speed + (1 if key.name == "RIGHT" else -1))

    def _set_speed(self, speed: int) -> None:
        self._settings.speed = min(max(speed, SPEEDS[0]), SPEEDS[-1])
        self._save()

    def _draw(self, screen: Framebuffer) -> None:
        panel.draw_frame(screen, "OPTIONS")
        about = self._actions()[self._rows.cursor].about
        if not screen.by_finger:
            panel.say(screen, about, panel.BODY._replace(y=124, height=60), Colour.IVORY)


def _explained(action: Action) -> Action:
    """A finger has no cursor, so its button says what the panel would."""
    words = f"{action.label_and_note}\n{action.about}"
    return action._replace(shape=Shape(words=words, group=action.label))
