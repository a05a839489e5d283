"""What the machine calls a key of the desktop's keyboard, and what that key types."""

from string import ascii_uppercase, digits

import pygame

from retrocluedo.host.modifiers import modified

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
    getattr(pygame, f"KSCAN_{pad}{digit}"): digit for pad in ("", "KP_") for digit in digits
}
_LETTERS_BY_PLACE = {getattr(pygame, f"KSCAN_{letter}"): letter for letter in ascii_uppercase}
_MODIFIERS = pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI


def name_of(event: pygame.event.Event) -> str | None:
    """None for a key that the machine lacks, or that is meant for the desktop."""
    name = _plain_name(event)
    held = (bool(event.mod & modifier) for modifier in _MODIFIERS)
    return None if name is None else modified(name, *held)


def is_chord(event: pygame.event.Event) -> bool:
    """Whether CTRL or CMD is held, and not as part of AltGr."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not (
        event.mod & pygame.KMOD_ALT
    )


def text_of(event: pygame.event.Event) -> str:
    """What a key types, as nearly as can be told while the system's text input is off."""
    shift, label = bool(event.mod & pygame.KMOD_SHIFT), _label(event)
    if is_chord(event):
        return ""
    if (digit := _DIGITS_BY_PLACE.get(event.scancode)) and shift and label not in ("", digit):
        return digit  # As on a French keyboard.
    if shift and label in ("/", "ß"):
        return "?"  # Where English and German keyboards have it.
    if label.isalpha():
        capital = shift != bool(event.mod & pygame.KMOD_CAPS) and len(label.upper()) == 1
        return label.upper() if capital else label
    guess: str = getattr(event, "unicode", "")  # pygame's own, which knows only ASCII.
    return guess if guess and guess.isprintable() else label


def _plain_name(event: pygame.event.Event) -> str | None:
    """By what the key says if that is a Latin letter, or else by where it is on the keyboard."""
    label = _label(event)
    return (
        _NAMED.get(event.key)
        or _DIGITS_BY_PLACE.get(event.scancode)
        or (label.upper() if label.isascii() else None)
        or _LETTERS_BY_PLACE.get(event.scancode)
    )


def _label(event: pygame.event.Event) -> str:
    """The character on the key, if it has one."""
    label = chr(event.key) if 0 <= event.key <= 0x10FFFF else ""
    return label if label.isprintable() else ""
