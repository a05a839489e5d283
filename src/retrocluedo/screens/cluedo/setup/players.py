"""The set-up questions: who is playing, and on what."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import TypeVar

from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import (
    FEWEST_PLAYERS,
    HUMAN,
    LEVELS,
    LONGEST_NAME,
    draw_characters,
)
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event, Key, Press
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Draw, KeyHelp, Micro
from retrocluedo.screens.cluedo.setup.line_up import LineUp
from retrocluedo.screens.cluedo.setup.resuming import LAST_INQUEST
from retrocluedo.screens.cluedo.widgets import manor, panel, pictures
from retrocluedo.screens.cluedo.widgets.menu import Item, Menu
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.storage.cluedo.settings import SPEEDS, LastTable, Settings
from retrocluedo.ui.entry import ENTRY_KEYS, TextEntry
from retrocluedo.ui.flow import next_input
from retrocluedo.ui.key_bar import KeyBar
from retrocluedo.ui.prose import Tinted
from retrocluedo.ui.style import PLAIN, bevel

T = TypeVar("T")

_WELCOME = (
    "Dr Black lies dead at the foot of his own stairs at Tudor Close. Who did it, with what, "
    "and in which room?\n\nTwo to six can play, and the computer will take any of the parts."
)
_FIELD = Box(panel.MIDDLE - 41, 92, 82, 14)
_BACK = "ESC", "Back"
_PORTRAIT = Box(panel.INSIDE.x, panel.INSIDE.y, 50, 58)
_AGAINST_COMPUTERS = -1
_RULES_BARS = {
    rules: KeyBar(manor.PLAYER_LIST._replace(y=190, height=9), [("F6", about)])
    for rules, about in [
        (Rules.CLASSIC, "Classic rules. Try quick ones?"),
        (Rules.QUICK, "Quick rules: two dice, start in a room"),
    ]
}
_PHONES_BARS = {
    wanted: KeyBar(manor.PLAYER_LIST._replace(y=181, height=9), [("F7", about)])
    for wanted, about in [
        (False, "No phones. Keep secrets on yours?"),
        (True, "Phones: each person is invited"),
    ]
}


class SetupQuestions:
    """Any question can be gone back on with ESC, which is what None means throughout."""

    def __init__(
        self,
        micro: Micro,
        last: LastTable | None,
        last_inquest: Callable[[], Dialogue[None]] | None,
        rules: Rules | None = None,
    ) -> None:
        self._rules = rules or (last.rules if last else Rules.CLASSIC)
        self._micro, self._last, self._last_inquest = micro, last, last_inquest
        self._line_up = LineUp(draw_characters(micro.rng))
        self._players = self._line_up.players

    def run(self) -> Dialogue[LastTable | None]:
        entry = TextEntry(LONGEST_NAME)
        while True:
            more = not self._line_up.complete
            name = (yield from self._ask_name(entry)) if more else ""
            if isinstance(name, LastTable):
                self._micro.monitor.green |= name.settings.green
                return LastTable(name.players, name.settings, self._rules)
            if name:
                if (level := (yield from self._ask_level(name))) is not None:
                    self._line_up.seat(name, max(level, HUMAN))
                    if level == _AGAINST_COMPUTERS:
                        self._line_up.complete_with_computers()
                    entry.text = ""
            elif name is not None and (settings := (yield from self._ask_settings())):
                return LastTable(tuple(self._players), settings, self._rules)
            elif name is None and not self._players:
                return None
            elif name is None or not more:
                entry.text = self._line_up.unseat()

    def _ask_name(self, entry: TextEntry) -> Dialogue[str | LastTable | None]:
        """Empty when all the names are in, or the last table if that is taken up."""
        enough = len(self._players) >= FEWEST_PLAYERS
        offer = None if self._players else self._last
        inquest = None if self._players else self._last_inquest
        more_keys = [LAST_INQUEST] * bool(inquest)
        advice = Tinted(f"Up to {LONGEST_NAME} letters.", None)
        start = "\n\nENTER alone starts the game with those you have." * enough

        def draw(screen: Framebuffer) -> None:
            self._draw_character(screen, "NAME?")
            bevel(screen, _FIELD, Colour.BLACK, PLAIN, sunk=True)
            entry.draw(screen, _FIELD.inset(4, 3), Colour.WHITE)
            panel.say(screen, [advice, start], panel.BODY.moved(0, 35))
            self._name_bar(more_keys).draw(screen)

        if not entry.text:
            self._micro.speaker.play(self._line_up.character.name.lower())
        with self._showing(draw, [*ENTRY_KEYS, ("↑ ↓", "Another character"), *more_keys]):
            while True:
                event = yield from self._next_input()
                match _portrait_as_key(self._name_bar(more_keys).translate(event)):
                    case Key("ESC", repeat=False):
                        return None
                    case Key("UP" | "DOWN" as way):
                        self._line_up.turn_characters(1 if way == "DOWN" else -1)
                        self._micro.speaker.play(self._line_up.character.name.lower())
                    case Key("F5", repeat=False) if inquest:
                        yield from inquest()
                    case Key("TAB", repeat=False) if offer:
                        return offer
                    case Key("ENTER" | "TAB" as key_name, repeat=False):
                        if key_name == "TAB":
                            entry.text = self._line_up.character.label
                        if not (problem := self._line_up.problem_with(entry.text.strip())):
                            return entry.text.strip()
                        advice = Tinted(problem, Colour.PINK)
                        self._micro.speaker.play("beep")
                    case Key() as key if not entry.edit(key) and not key.repeat:
                        self._micro.speaker.play("beep")

    def _name_bar(self, more_keys: list[tuple[str, str]]) -> KeyBar:
        again = self._last and not self._players
        tab = "Same table again" if again else f"Just {self._line_up.character.label}"
        keys = ("↑↓", "Another character"), ("TAB", tab), ("ENTER", "Done"), _BACK
        return panel.foot_keys(*more_keys, *keys)

    def _ask_level(self, name: str) -> Dialogue[int | None]:
        items = [Item("A person: just ENTER")]
        items += [
            Item(f"Computer, {pictures.LEVEL_NAMES[level].lower()}", str(level)) for level in LEVELS
        ]

        answers = dict(zip(items, (HUMAN, *LEVELS), strict=True))
        if not self._players:
            answers[Item("Me, against computers", "M")] = _AGAINST_COMPUTERS

        def draw(screen: Framebuffer) -> None:
            self._draw_character(screen, "LEVEL?")
            panel.say(
                screen,
                ["Who plays ", Tinted(brief(name), Colour.YELLOW), "?"],
                panel.BODY.moved(0, 13),
            )

        return self._ask(draw, answers, 0, top=103)

    def _ask_settings(self) -> Dialogue[Settings | None]:
        micro = self._micro
        while True:
            question = (
                "Is your monitor a COLOUR one?",
                "On a green screen, letters tell who is who.",
            )
            if (colour := (yield from self._yes_or_no(*question, not micro.monitor.green))) is None:
                return None
            micro.monitor.green = not colour
            question = "Would you like SOUND effects?", "They never hold up the game."
            while (sound := (yield from self._yes_or_no(*question, True))) is not None:
                if not sound:
                    micro.speaker.hush()
                if (speed := (yield from self._ask_speed())) is not None:
                    return Settings(micro.monitor.green, sound, speed)

    def _yes_or_no(self, question: str, remark: str, usual: bool) -> Dialogue[bool | None]:
        draw = self._question(f"{question} ({'Y' if usual else 'N'})", remark)
        return self._ask(draw, {Item("Yes", "Y"): True, Item("No", "N"): False}, not usual, top=75)

    def _ask_speed(self) -> Dialogue[int | None]:
        usual = Settings().speed
        notes = {SPEEDS[0]: "at once", usual: "a good start", SPEEDS[-1]: "slowest"}
        items = {Item("█" * n, str(n), note=notes.get(n, "")): n for n in SPEEDS}
        draw = self._question(f"What SPEED should the pieces move at? ({usual})", "")
        return self._ask(draw, items, usual, top=62)

    def _question(self, question: str, remark: str) -> Draw:
        def draw(screen: Framebuffer) -> None:
            panel.draw_frame(screen, "BEFORE WE BEGIN")
            told = Tinted(question, Colour.YELLOW), f"\n\n{remark}"
            panel.say(screen, told, panel.INSIDE.moved(0, 6)._replace(height=54))

        return draw

    def _ask(
        self, draw: Draw, answers: Mapping[Item, T], usual: int, top: int
    ) -> Dialogue[T | None]:
        menu = Menu([*answers], panel.BODY._replace(y=top, height=11), usual)
        bar = panel.foot_keys(("ENTER", "Choose"), _BACK)

        def draw_with_answers(screen: Framebuffer) -> None:
            draw(screen)
            menu.draw(screen)
            bar.draw(screen)

        keys = ("↑ ↓ ENTER", "Choose, or press the key shown"), ("ESC", "Go back")
        with self._showing(draw_with_answers, keys):
            while True:
                match event := bar.translate((yield from self._next_input())):
                    case Key("ESC", repeat=False):
                        return None
                    case _ if item := menu.handle(event):
                        return answers[item]

    def _next_input(self) -> Dialogue[Event]:
        """Deals with what works at every question."""
        phones = self._micro.phones
        while True:
            event = yield from next_input()
            for bar in self._bars():
                event = bar.translate(event)
            match event:
                case Key("F7", repeat=False) if phones.network:
                    phones.wanted = not phones.wanted
                case Key("F6", repeat=False):
                    self._rules = next(rules for rules in Rules if rules is not self._rules)
                case _:
                    return event

    def _bars(self) -> list[KeyBar]:
        phones = self._micro.phones
        return [_RULES_BARS[self._rules], *[_PHONES_BARS[phones.wanted]] * bool(phones.network)]

    def _draw_character(self, screen: Framebuffer, question: str) -> None:
        panel.draw_frame(screen, f"PLAYER {len(self._players) + 1}")
        panel.draw_portrait(screen, self._line_up.character)
        screen.blit(
            pictures.piece_icon(self._line_up.character, self._micro.monitor.green),
            *panel.BESIDE[:2],
        )
        screen.text(question, panel.BODY.x, panel.BODY.y + 2, Colour.YELLOW, WIDE)

    def _showing(self, draw_panel: Draw, keys: KeyHelp) -> AbstractContextManager[None]:
        def draw(screen: Framebuffer) -> None:
            manor.draw_manor(screen)
            green, player_list = self._micro.monitor.green, manor.PLAYER_LIST
            if self._players:
                manor.draw_players(screen, self._players, green, player_list.y + 2)
            elif self._last:
                screen.text(
                    "TAB seats the last table again:", player_list.x, player_list.y, Colour.ORANGE
                )
                manor.draw_players(screen, self._last.players, green, player_list.y + 10)
            else:
                panel.say(screen, _WELCOME, player_list.inset(6, 2))
            for bar in self._bars():
                bar.draw(screen, pen=Colour.WHITE)
            draw_panel(screen)

        phones = [("F7", "Phones or no phones")] * bool(self._micro.phones.network)
        return self._micro.showing(
            draw,
            [*keys, ("F6", "Classic or quick rules"), *phones, ("CTRL-C", "The title menu")],
            whole=True,
        )


def _portrait_as_key(event: Event) -> Event:
    return Key("DOWN") if isinstance(event, Press) and _PORTRAIT.holds(event.point) else event
