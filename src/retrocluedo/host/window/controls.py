"""Turns the desktop's keyboard and mouse events into the machine's input."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import replace

import pygame

from retrocluedo.host.window.keys import is_chord, name_of, text_of
from retrocluedo.machine.events import (
    Focus,
    Input,
    Key,
    KeyDown,
    KeyUp,
    MouseButton,
    Move,
    Press,
    Release,
)
from retrocluedo.machine.geometry import OFF_SCREEN, SCREEN, Point


class Controls:
    def __init__(self, point: Callable[[Point], Point]) -> None:
        """`point` gives the framebuffer pixel at a place in the window."""
        self._point = point
        self._keys: dict[int, Key] = {}  # Those held, by scancode.
        self._chord: int | None = None  # The scancode of a key held with CTRL or CMD.
        self._typing = True  # As SDL starts.
        self._buttons: dict[int, MouseButton] = {}
        self._pointer = OFF_SCREEN
        self._inputs: list[Input] = []

    def expect_text(self, place: pygame.Rect | None) -> None:
        """Have text input on only for a text field, since an input method takes letter keys."""
        if place:
            pygame.key.set_text_input_rect(place)
        if self._typing != bool(place):
            self._typing = bool(place)
            if place:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def translate(self, events: Iterable[pygame.event.Event]) -> list[Input]:
        self._inputs = []
        for event in events:
            if event.type == pygame.KEYDOWN:
                self._key_down(event)
            elif event.type == pygame.TEXTINPUT:
                self._text(event.text)
            elif event.type == pygame.KEYUP:
                self._key_up(event.scancode)
            elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._button(event)
            elif event.type == pygame.MOUSEMOTION:
                self._move(self._point(event.pos))
            elif event.type == pygame.WINDOWLEAVE and not self._buttons:
                self._move(OFF_SCREEN)
            elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
                self._focus(event.type == pygame.WINDOWFOCUSGAINED)
        return self._inputs

    def _focus(self, on: bool) -> None:
        self._inputs.append(Focus(on))
        if on and not self._typing:  # On Windows it reaches only a window that has the focus.
            pygame.key.stop_text_input()

    def _key_down(self, event: pygame.event.Event) -> None:
        self._chord = event.scancode if is_chord(event) else None
        name = name_of(event)
        text = "" if self._typing or event.mod & pygame.KMOD_ALT else text_of(event)
        if name:
            self._keys[event.scancode] = key = Key(name, text)
            self._inputs.append(KeyDown(key))
        elif text:
            self._inputs.append(Key("COMPOSE", text))

    def _key_up(self, scancode: int) -> None:
        if scancode == self._chord:
            self._chord = None
        if scancode in self._keys:
            self._inputs.append(KeyUp(self._keys.pop(scancode).name))

    def _text(self, text: str) -> None:
        """Text follows its key as an event of its own, and alone as the system repeats the key.

        After a dead key that does not combine with it, one key has two such events.
        """
        last = self._inputs[-1] if self._inputs else None
        if not text.isprintable() or self._chord is not None:
            return
        if isinstance(last, KeyDown) and not last.key.text and _types(last.key):
            key = replace(last.key, text=text)
            self._inputs[-1] = KeyDown(key)
            self._keys = {code: key if k is last.key else k for code, k in self._keys.items()}
        elif not any(_bare(key.text[-1:]) == _bare(text) for key in self._keys.values()):
            self._inputs += (Key("COMPOSE", character) for character in text)

    def _button(self, event: pygame.event.Event) -> None:
        point = self._point(event.pos)
        if event.type == pygame.MOUSEBUTTONUP:
            if event.button in self._buttons:
                self._inputs.append(Release(point, self._buttons.pop(event.button)))
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT) and SCREEN.holds(point):
            modified = pygame.key.get_mods() & (pygame.KMOD_SHIFT | pygame.KMOD_CTRL)
            right = event.button == pygame.BUTTON_RIGHT or modified
            self._buttons[event.button] = MouseButton.RIGHT if right else MouseButton.LEFT
            self._inputs.append(Press(point, self._buttons[event.button]))

    def _move(self, point: Point) -> None:
        if point != self._pointer:
            self._pointer = point
            self._inputs.append(Move(point))


def _types(key: Key) -> bool:
    return len(key.name) == 1 or key.name == "SPACE"


def _bare(text: str) -> str:
    """Without capitals or accents, which a held key loses as it repeats."""
    parts = unicodedata.normalize("NFD", text.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))
