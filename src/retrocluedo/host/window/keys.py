"""What the machine calls a key of the desktop's keyboard, and what that key types."""

from string import ascii_uppercase, digits

import pygame

from retrocluedo.machine.events import ARROWS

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
# With CTRL or a Mac's CMD. Laptops hide the F keys, and desktops take some for themselves.
_CHORDS = {
    **{str(number): f"F{number}" for number in range(1, 8)},
    "P": "F12",
    "Z": "CTRL-Z",
    "Y": "CTRL-Y",
}


def name_of(event: pygame.event.Event) -> str | None:
    """None for a key that the machine lacks, or that is meant for the desktop."""
    name, shift = _plain_name(event), event.mod & pygame.KMOD_SHIFT
    if name is None:
        return None
    if name == "ENTER" and event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
        return "F11"
    if event.mod & pygame.KMOD_ALT:  # Or AltGr, whose text arrives alone.
        return None
    if is_chord(event) and name in _CHORDS:
        return "CTRL-Y" if name == "Z" and shift else _CHORDS[name]
    if event.mod & pygame.KMOD_GUI:  # Above all CMD-C, which means copy and not give up.
        return None
    ctrl = "CTRL-" if event.mod & pygame.KMOD_CTRL else ""
    return ctrl + ("SHIFT-" if shift and name in ("TAB", *ARROWS) else "") + name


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
