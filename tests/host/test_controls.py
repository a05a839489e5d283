"""The desktop's key events, on several layouts."""

import pytest

from retrocluedo.host.window.controls import Controls, pygame
from retrocluedo.machine.events import Key, KeyDown, KeyUp

SHIFT, CTRL, CMD = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI


def down(key, scancode, mod=0, unicode=""):
    return pygame.event.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode=unicode)


def latin(character, mod=0):
    return down(ord(character.lower()), getattr(pygame, f"KSCAN_{character}"), mod)


def up(scancode):
    return pygame.event.Event(pygame.KEYUP, scancode=scancode)


def text(typed):
    return pygame.event.Event(pygame.TEXTINPUT, text=typed)


def written(inputs):
    keys = [given.key if isinstance(given, KeyDown) else given for given in inputs]
    return "".join(key.text for key in keys if isinstance(key, Key))


@pytest.mark.parametrize(
    ("events", "key"),
    [
        ([down(pygame.K_a, pygame.KSCAN_A), text("a")], Key("A", "a")),
        ([down(pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER)], Key("ENTER")),
        ([down(pygame.K_AMPERSAND, pygame.KSCAN_1), text("&")], Key("1", "&")),
        ([down(pygame.K_a, pygame.KSCAN_Q), text("a")], Key("A", "a")),
        ([down(0x441, pygame.KSCAN_C, CTRL)], Key("CTRL-C")),
        ([down(pygame.K_UP, pygame.KSCAN_UP, SHIFT)], Key("SHIFT-UP")),
        ([down(pygame.K_RETURN, pygame.KSCAN_RETURN, pygame.KMOD_LALT)], Key("F11")),
        ([down(pygame.K_RETURN, pygame.KSCAN_RETURN, CMD)], Key("F11")),
    ],
    ids=["letter", "keypad", "French 1", "French A", "Russian", "shift", "alt-enter", "cmd-enter"],
)
def test_a_press_is_one_key(events, key):
    assert Controls(tuple).translate(events) == [KeyDown(key)]


@pytest.mark.parametrize("held", [CTRL, CMD], ids=["ctrl", "cmd"])
@pytest.mark.parametrize(
    ("character", "shift", "name"),
    [
        *((str(number), 0, f"F{number}") for number in range(1, 8)),
        ("P", 0, "F12"),
        ("Z", 0, "CTRL-Z"),
        ("Z", SHIFT, "CTRL-Y"),
        ("Y", 0, "CTRL-Y"),
    ],
)
def test_a_chord_is_another_key_and_types_nothing(held, character, shift, name):
    events = [latin(character, held | shift), text(character), text(character)]  # As on X11.
    assert Controls(tuple).translate(events) == [KeyDown(Key(name))]


@pytest.mark.parametrize("character", "CQH")
def test_the_macs_own_chords_do_nothing(character):
    assert Controls(tuple).translate([latin(character, CMD)]) == []


def test_altgr_with_a_digit_types_its_character():
    events = [latin("2", CTRL | pygame.KMOD_RALT), text("@")]
    assert Controls(tuple).translate(events) == [Key("COMPOSE", "@")]


@pytest.mark.parametrize(("first", "repeat"), [("e", "e"), ("E", "e"), ("é", "e")])
def test_the_desktops_own_key_repeat_is_ignored(first, repeat):
    controls = Controls(tuple)
    controls.translate([latin("E"), text(first)])
    assert controls.translate([text(repeat), text(repeat), up(pygame.KSCAN_E)]) == [KeyUp("E")]


def test_text_from_a_dead_key_or_an_input_method_is_typed():
    assert Controls(tuple).translate([text("ë")]) == [Key("COMPOSE", "ë")]


@pytest.mark.parametrize("texts", [["'", "B"], ["'B"]], ids=["two events", "one"])
def test_a_dead_key_that_does_not_combine_keeps_the_next_letter(texts):
    events = [
        *(latin("O", SHIFT), text("O"), up(pygame.KSCAN_O)),
        *(down(pygame.K_QUOTE, pygame.KSCAN_APOSTROPHE), up(pygame.KSCAN_APOSTROPHE)),
        *(latin("B", SHIFT), *map(text, texts), up(pygame.KSCAN_B)),
    ]
    assert written(Controls(tuple).translate(events)) == "O'B"


def test_composed_text_is_typed_while_the_letter_before_is_still_down():
    assert written(Controls(tuple).translate([latin("O"), text("o"), text("ë")])) == "oë"


@pytest.mark.parametrize(
    ("event", "typed"),
    [
        (latin("X"), "x"),
        (latin("X", SHIFT), "X"),
        (latin("X", pygame.KMOD_CAPS), "X"),
        (latin("X", CTRL), ""),
        (latin("X", pygame.KMOD_LALT), ""),
        (latin("7"), "7"),
        (down(pygame.K_SLASH, pygame.KSCAN_SLASH, SHIFT, "?"), "?"),
        (down(pygame.K_AMPERSAND, pygame.KSCAN_1, SHIFT, "&"), "1"),
        (down(ord("ö"), pygame.KSCAN_SEMICOLON, SHIFT), "Ö"),
        (down(ord("ж"), pygame.KSCAN_SEMICOLON), "ж"),
        (down(pygame.K_RETURN, pygame.KSCAN_RETURN, 0, "\r"), ""),
    ],
)
def test_keys_still_type_while_text_input_is_off(dummy_video, event, typed):
    controls = Controls(tuple)
    controls.expect_text(None)
    assert written(controls.translate([event])) == typed


@pytest.mark.parametrize("label", "/ß")
def test_a_question_mark_can_be_typed_while_text_input_is_off(dummy_video, label):
    controls = Controls(tuple)
    controls.expect_text(None)
    assert written(controls.translate([down(ord(label), pygame.KSCAN_SLASH, SHIFT, "/")])) == "?"
