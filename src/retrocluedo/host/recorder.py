"""Writes down the input as a script that replays it."""

import json
from contextlib import suppress
from pathlib import Path

from retrocluedo.errors import InputError
from retrocluedo.host.script import LONGEST_WAIT, StartSwitches, parse_key
from retrocluedo.machine.events import (
    Choose,
    Click,
    Input,
    Key,
    KeyDown,
    KeyUp,
    MouseButton,
    Move,
    Press,
    Release,
    Suspended,
)
from retrocluedo.machine.micro import Frame
from retrocluedo.machine.phones import Connected, Joined, PhoneInput, Tapped


class Recorder:
    """Each line is written at once, so that a crash leaves the steps that led to it."""

    def __init__(
        self, path: Path, seed: int, start: StartSwitches, command: str, phones: bool
    ) -> None:
        self._path = path
        self._idle_frames, self._invited = 0, False
        try:
            self._file = path.open("w", encoding="utf-8", buffering=1)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
        self._write(f"seed {seed}")
        self._write(_start_line(start))
        self._write(f"# To replay: {command} --script FILE")
        if phones:
            self._write("phones")

    def note(self, frame: Frame) -> None:
        for given in frame.from_phones:
            self._end_wait()
            self._write(phone_line(given))
        if frame.taken is None:
            self._idle_frames += 1
        if frame.taken is not None or self._idle_frames == LONGEST_WAIT:
            self._end_wait()
        if frame.taken is not None:
            self._write(line_for(frame.taken))

    def note_invitation(self) -> None:
        """Call it before noting the frame, so that a replay listens for no phone."""
        if not self._invited:
            self._invited = True
            self._write("phones scripted")

    def close(self) -> None:
        try:
            self._end_wait()
        finally:
            with suppress(OSError):  # Only a write that failed, and said so, leaves any to flush.
                self._file.close()

    def _end_wait(self) -> None:
        frames, self._idle_frames = self._idle_frames, 0
        if frames:
            self._write(f"wait {frames}")

    def _write(self, line: str) -> None:
        try:
            self._file.write(line + "\n")
        except OSError as error:
            raise InputError(f"{self._path}: {error.strerror}") from error


def _start_line(start: StartSwitches) -> str:
    return f"start {'green' if start.green else 'colour'} {'mute' if start.mute else 'sound'}"


def line_for(given: Input) -> str:
    """The line that gives this input again."""
    match given:
        case Key():
            return f"key {_key_words(given)}"
        case KeyDown(key):
            return f"keydown {_key_words(key)}"
        case KeyUp(name):
            return f"keyup {name}"
        case Click((x, y), button):
            return f"{'click' if button is MouseButton.LEFT else 'rclick'} {x} {y}"
        case Press((x, y), button):
            return f"press {button.value} {x} {y}"
        case Release((x, y), button):
            return f"release {button.value} {x} {y}"
        case Move((x, y)):
            return f"move {x} {y}"
        case Choose(label):
            return f"choose {label}"
        case Suspended(seconds):
            return f"suspend {seconds}"
        case _:
            return f"focus {'on' if given.on else 'off'}"


def phone_line(given: PhoneInput) -> str:
    match given:
        case Joined(phone):
            return f"phone {phone} join"
        case Connected(phone, on):
            return f"phone {phone} {'on' if on else 'off'}"
        case Tapped(phone, target, screen):
            if isinstance(target, str):
                on_screen = "" if screen is None else f"screen {screen} "
                return f"phone {phone} {on_screen}choose {target}"
            x, y = target
            return f"phone {phone} tap {x} {y}" + ("" if screen is None else f" {screen}")


def _key_words(key: Key) -> str:
    return key.name if parse_key(key.name) == key else f"{key.name} {json.dumps(key.text)}"
