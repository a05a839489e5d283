"""The script language: lines to steps. ``recorder.py`` turns input back into lines."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, filterfalse
from typing import NamedTuple

from retrocluedo.errors import InputError
from retrocluedo.machine.events import (
    NAMED_KEYS,
    Click,
    Focus,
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
from retrocluedo.machine.geometry import Point
from retrocluedo.machine.micro import MAX_SEED
from retrocluedo.machine.phones import Connected, Joined, PhoneInput, Tapped
from retrocluedo.machine.sound import FRAME_RATE

MAX_BYTES = 32_000_000
LONGEST_LINE = 10_000
LONGEST_WAIT = 24 * 60 * 60 * FRAME_RATE
LONGEST_SUSPENSION = 10**9  # Seconds.
FURTHEST = 9999  # The pointer may be off the screen, in the border or beyond the window.

_MOST_COUNTED = 10**9
_ALIASES = {"RETURN": "ENTER", "ESCAPE": "ESC", "BACKSPACE": "DEL"}


class Seed(NamedTuple):
    seed: int


class StartSwitches(NamedTuple):
    """How the switches that change the picture or the sound stand at power-on."""

    green: bool
    mute: bool


class OfferPhones(NamedTuple):
    """As ``--phones`` does."""


class ScriptPhones(NamedTuple):
    """The script plays the phones' part, and nothing listens."""

    place: str = ""
    """The file and line, for the message if it comes too late."""


class Wait(NamedTuple):
    frames: int


class Until(NamedTuple):
    phrase: str
    place: str = ""
    """The file and line, for the message if the phrase never shows."""


class ShowText(NamedTuple):
    pass


class Describe(NamedTuple):
    pass


class ChooseLabel(NamedTuple):
    """It is looked up when its turn comes, and may be the start of a label."""

    label: str
    place: str = ""
    """The file and line, for the message if nothing has that label."""
    phone: int | None = None
    """The one on whose screen it is, if it is not on the desk's."""


class Shot(NamedTuple):
    path: str


ScriptLine = (
    Input
    | PhoneInput
    | Seed
    | StartSwitches
    | OfferPhones
    | ScriptPhones
    | Wait
    | Until
    | ShowText
    | Describe
    | ChooseLabel
    | Shot
)


def parse(lines: Iterable[str], source: str) -> Iterator[ScriptLine]:
    """The steps of each line in turn, so that a line can run before the next is written."""
    return chain.from_iterable(_by_line(lines, source))


def parse_whole(text: str, source: str) -> Iterator[ScriptLine]:
    """The steps, once every line has been checked. They are too many to keep, so it reads twice."""

    def lines() -> Iterator[str]:
        for some_lines in re.finditer(r"(?s:.{0,1000})[^\n]*\n?", text):
            yield from some_lines[0].removesuffix("\n").split("\n")

    for _ in _by_line(lines(), source):
        pass
    return parse(lines(), source)


def _by_line(lines: Iterable[str], source: str) -> Iterator[Iterable[ScriptLine]]:
    previous = None
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        place = f"{source} line {number}"
        try:
            previous, steps = _command(line, previous)
        except ValueError as error:
            raise InputError(f"{place}: {error}") from error
        yield (
            step._replace(place=place)
            if isinstance(step, (Until, ScriptPhones, ChooseLabel))
            else step
            for step in steps
        )


def plays_phones(text: str) -> bool:
    """Whether a whole script stands in for the phones, as a recording does."""
    return bool(re.search(r"^[^\S\n]*phones?\b", text, re.MULTILINE | re.IGNORECASE))


def typed(character: str) -> Key:
    """The key that types a character."""
    if character.isspace():
        return Key("SPACE", " ")
    capital = character.upper()
    return Key(capital if len(capital) == 1 else character, character)


def _command(line: str, previous: str | None) -> tuple[str, Iterable[ScriptLine]]:
    """A line's command and its steps, given the command before it."""
    if len(line) > LONGEST_LINE:
        raise ValueError(f"longer than the limit of {LONGEST_LINE:,} characters")
    word, *rest = line.split(maxsplit=1)
    command, argument = word.lower(), "".join(rest).strip()
    if command not in _COMMANDS:
        raise ValueError(f"no command {word[:40]!r}: choose from {', '.join(_COMMANDS)}")
    if command == "seed" and previous:
        raise ValueError("seed must be the first command")
    if command == "start" and previous != "seed":
        raise ValueError("start must come straight after seed")
    if command in ("text", "describe"):
        if argument:
            raise ValueError(f"{command} takes nothing after it")
    elif command != "phones" and not argument:
        raise ValueError(f"{command} takes something after it")
    return command, _COMMANDS[command](argument)


def parse_key(argument: str) -> Key:
    word, *quoted = argument.split(maxsplit=1)
    found = re.fullmatch(r"(CTRL-)?(SHIFT-)?(.+)", word, re.IGNORECASE)
    assert found
    ctrl = "CTRL-" if found[1] else ""
    shift = "SHIFT-" if found[2] else ""
    rest = found[3]
    if len(rest) == 1:
        key = typed(rest.upper() if shift and rest.isascii() else rest)
    elif (name := _ALIASES.get(rest.upper(), rest.upper())) in NAMED_KEYS:
        key = Key(shift + name, " " if name == "SPACE" else "")
    else:
        raise ValueError(f"no key {word[:40]!r}")
    if quoted:
        return Key(ctrl + key.name, _quoted(quoted[0]))
    return Key(ctrl + key.name, "" if ctrl else key.text)


def _quoted(words: str) -> str:
    try:
        if re.fullmatch(r'".*"', words) and (text := str(json.loads(words))).isprintable():
            return text
    except ValueError:
        pass
    raise ValueError("one key to a line, then at most the text it types, in double quotes")


def _number(word: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,30}", word) or not least <= int(word) <= most:
        raise ValueError(f"{word[:40]!r} is not a number from {least} to {most}")
    return int(word)


def _points(argument: str, count: int) -> list[Point]:
    numbers = [_number(word, -FURTHEST, FURTHEST) for word in argument.split()]
    if len(numbers) != 2 * count:
        raise ValueError(f"expected {2 * count} numbers, not {len(numbers)}")
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _either(word: str, first: str, second: str) -> bool:
    """Whether the word is the first of the two that it may be."""
    if word.lower() not in (first, second):
        raise ValueError(f"expected {first} or {second}, not {word[:40]!r}")
    return word.lower() == first


def _button_at(argument: str) -> tuple[Point, MouseButton]:
    side, *rest = argument.split(maxsplit=1)
    button = MouseButton.LEFT if _either(side, "left", "right") else MouseButton.RIGHT
    return _points("".join(rest), 1)[0], button


def _drag(argument: str, button: MouseButton) -> list[ScriptLine]:
    start, end = _points(argument, 2)
    return [Press(start, button), Move(end), Release(end, button)]


def _start(argument: str) -> StartSwitches:
    monitor, *rest = argument.split(maxsplit=1)
    return StartSwitches(
        _either(monitor, "green", "colour"), _either("".join(rest), "mute", "sound")
    )


def _phones(argument: str) -> OfferPhones | ScriptPhones:
    if argument.lower() not in ("", "scripted"):
        raise ValueError(f"expected scripted or nothing after phones, not {argument[:40]!r}")
    return ScriptPhones() if argument else OfferPhones()


def _phone(argument: str) -> PhoneInput | ChooseLabel:
    first, *words = argument.split()
    phone = _number(first, 1, _MOST_COUNTED)
    match [word.lower() for word in words]:
        case ["join"]:
            return Joined(phone)
        case ["on" | "off" as state]:
            return Connected(phone, state == "on")
        case ["choose", _, *_]:
            return ChooseLabel(" ".join(words[1:]), phone=phone)
        case ["screen", number, "choose", _, *_]:
            return Tapped(phone, " ".join(words[3:]), _number(number, 0, _MOST_COUNTED))
        case ["tap", x, y, *rest] if len(rest) <= 1:
            screen = _number(rest[0], 0, _MOST_COUNTED) if rest else None
            return Tapped(phone, _points(f"{x} {y}", 1)[0], screen)
    raise ValueError("expected join, on, off, choose LABEL or tap X Y after the phone's number")


def _type(argument: str) -> Iterable[ScriptLine]:
    if unprintable := next(filterfalse(str.isprintable, "".join(argument.split())), None):
        raise ValueError(f"no key types {unprintable!r}")
    return map(typed, argument)


_COMMANDS: dict[str, Callable[[str], Iterable[ScriptLine]]] = {
    "key": lambda argument: [parse_key(argument)],
    "keydown": lambda argument: [KeyDown(parse_key(argument))],
    "keyup": lambda argument: [KeyUp(parse_key(argument).name)],
    "type": _type,
    "click": lambda argument: [Click(_points(argument, 1)[0])],
    "rclick": lambda argument: [Click(_points(argument, 1)[0], MouseButton.RIGHT)],
    "move": lambda argument: [Move(_points(argument, 1)[0])],
    "drag": lambda argument: _drag(argument, MouseButton.LEFT),
    "rdrag": lambda argument: _drag(argument, MouseButton.RIGHT),
    "press": lambda argument: [Press(*_button_at(argument))],
    "release": lambda argument: [Release(*_button_at(argument))],
    "focus": lambda argument: [Focus(_either(argument, "on", "off"))],
    "suspend": lambda argument: [Suspended(_number(argument, 0, LONGEST_SUSPENSION))],
    "seed": lambda argument: [Seed(_number(argument, 0, MAX_SEED))],
    "start": lambda argument: [_start(argument)],
    "phones": lambda argument: [_phones(argument)],
    "phone": lambda argument: [_phone(argument)],
    "wait": lambda argument: [Wait(_number(argument, 0, LONGEST_WAIT))],
    "until": lambda argument: [Until(argument)],
    "text": lambda _: [ShowText()],
    "describe": lambda _: [Describe()],
    "choose": lambda argument: [ChooseLabel(argument)],
    "shot": lambda argument: [Shot(argument)],
}
