"""The desktop's key events, on several layouts."""

import pytest

from retrocluedo.host.window.controls import Controls, pygame
from retrocluedo.machine.events import Key, KeyDown, KeyUp


def down(key, scancode, mod=0):
    return pygame.event.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)


def text(typed):
    return pygame.event.Event(pygame.TEXTINPUT, text=typed)


@pytest.mark.parametrize(
    ("events", "key"),
    [
        ([down(pygame.K_a, pygame.KSCAN_A), text("a")], Key("A", "a")),
        ([down(pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER)], Key("ENTER")),
        ([down(pygame.K_AMPERSAND, pygame.KSCAN_1), text("&")], Key("1", "&")),
        ([down(pygame.K_a, pygame.KSCAN_Q), text("a")], Key("A", "a")),
        ([down(0x441, pygame.KSCAN_C, pygame.KMOD_LCTRL)], Key("CTRL-C")),
        ([down(pygame.K_UP, pygame.KSCAN_UP, pygame.KMOD_LSHIFT)], Key("SHIFT-UP")),
        ([down(pygame.K_RETURN, pygame.KSCAN_RETURN, pygame.KMOD_LALT)], Key("F11")),
    ],
    ids=["letter", "keypad", "French digit", "French letter", "Russian", "shift", "alt-enter"],
)
def test_a_press_is_one_key(events, key):
    assert Controls(tuple).translate(events) == [KeyDown(key)]


def test_the_desktops_own_key_repeat_is_ignored():
    controls = Controls(tuple)
    controls.translate([down(pygame.K_y, pygame.KSCAN_Y), text("y")])
    up = pygame.event.Event(pygame.KEYUP, scancode=pygame.KSCAN_Y)
    assert controls.translate([text("y"), text("y"), up]) == [KeyUp("Y")]


def test_text_from_a_dead_key_or_an_input_method_is_typed():
    assert Controls(tuple).translate([text("ë")]) == [Key("COMPOSE", "ë")]
