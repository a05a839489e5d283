"""Turns the desktop's keyboard and mouse events into the machine's input."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from string import ascii_uppercase

import pygame

from retrocluedo.machine.events import (
    ARROWS,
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
from retrocluedo.machine.geometry import SCREEN, Point

OUTSIDE = (-1, -1)

_NAMED = {
    pygame.K_RETURN: "ENTER",
    pygame.K_KP_ENTER: "ENTER",
    pygame.K_ESCAPE: "ESC",
    pygame.K_BACKSPACE: "DEL",
    pygame.K_DELETE: "DEL",
    **{
        getattr(pygame, f"K_{name}"): name
        for name in (
            *("SPACE", "TAB", "HOME", "END", "PAGEUP", "PAGEDOWN", "UP", "DOWN", "LEFT", "RIGHT"),
            *(f"F{number}" for number in range(1, 13)),
        )
    },
}
_DIGITS_BY_PLACE = {
    getattr(pygame, f"KSCAN_{pad}{digit}"): str(digit) for pad in ("", "KP_") for digit in range(10)
}
_LETTERS_BY_PLACE = {getattr(pygame, f"KSCAN_{letter}"): letter for letter in ascii_uppercase}


class Controls:
    def __init__(self, point: Callable[[Point], Point]) -> None:
        """`point` gives the framebuffer pixel at a place in the window."""
        self._point = point
        self._keys: dict[int, Key] = {}  # Those held, by scancode.
        self._buttons: dict[int, MouseButton] = {}
        self._pointer = OUTSIDE
        self._inputs: list[Input] = []

    def translate(self, events: Iterable[pygame.event.Event]) -> list[Input]:
        self._inputs = []
        for event in events:
            if event.type == pygame.KEYDOWN:
                self._key_down(event)
            elif event.type == pygame.TEXTINPUT:
                self._text(event.text)
            elif event.type == pygame.KEYUP and event.scancode in self._keys:
                self._inputs.append(KeyUp(self._keys.pop(event.scancode).name))
            elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._button(event)
            elif event.type == pygame.MOUSEMOTION:
                self._move(self._point(event.pos))
            elif event.type == pygame.WINDOWLEAVE and not self._buttons:
                self._move(OUTSIDE)
            elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
                self._inputs.append(Focus(event.type == pygame.WINDOWFOCUSGAINED))
        return self._inputs

    def _key_down(self, event: pygame.event.Event) -> None:
        if name := _name(event):
            self._keys[event.scancode] = key = Key(name)
            self._inputs.append(KeyDown(key))

    def _text(self, text: str) -> None:
        """Text follows its key as an event of its own, and alone as the system repeats the key."""
        last = self._inputs[-1] if self._inputs else None
        if not text.isprintable():
            return
        if isinstance(last, KeyDown) and not last.key.text:
            key = replace(last.key, text=text)
            self._inputs[-1] = KeyDown(key)
            self._keys = {code: key if k is last.key else k for code, k in self._keys.items()}
        elif not any(key.text for key in self._keys.values()):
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


def _name(event: pygame.event.Event) -> str | None:
    """By what the key says if that is a Latin letter, or else by where it is on the keyboard."""
    named = _NAMED.get(event.key)
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
        # These are the desktop's keys, or AltGr, whose text arrives alone.
        return "F11" if named == "ENTER" else None
    ctrl = "CTRL-" if event.mod & pygame.KMOD_CTRL else ""
    if named:
        shifted = event.mod & pygame.KMOD_SHIFT and named in ("TAB", *ARROWS)
        return ctrl + ("SHIFT-" if shifted else "") + named
    says = chr(event.key).upper() if ord("!") <= event.key <= ord("~") else None
    name = _DIGITS_BY_PLACE.get(event.scancode) or says or _LETTERS_BY_PLACE.get(event.scancode)
    return name and ctrl + name
