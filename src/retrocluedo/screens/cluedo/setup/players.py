"""The set-up questions: who is playing, and on what."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import FEWEST_PLAYERS, HUMAN, LEVELS, LONGEST_NAME, draw_characters
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Draw, Micro
from retrocluedo.screens.cluedo.setup.line_up import LineUp
from retrocluedo.screens.cluedo.widgets import manor, panel, pictures
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.storage.cluedo.settings import SPEEDS, LastTable, Settings
from retrocluedo.ui import (
    CHOOSING,
    CLOSE,
    Action,
    Areas,
    Control,
    Field,
    KeyBar,
    KeyGroup,
    Keys,
    Page,
    Rows,
    ask,
)
from retrocluedo.ui.prose import Tinted

_WELCOME = (
    "Dr Black lies dead at the foot of his own stairs at Tudor Close. Who did it, with what, "
    "and in which room?\n\nTwo to six can play, and the computer will take any of the parts."
)
_FIELD = Box(panel.MIDDLE - 41, 92, 82, 14)
_PORTRAIT = Box(panel.INSIDE.x, panel.INSIDE.y, 50, 58)
_PHONES_LINE = manor.PLAYER_LIST._replace(y=181, height=9)
_RULES_LINE = _PHONES_LINE.moved(0, 9)
_BACK = Action("Back", "ESC")
_YES_OR_NO = Action("Yes", "Y", answer=True), Action("No", "N", answer=False)


class _NoMoreNames:
    """Everyone who is to play has been entered."""


class SetupQuestions:
    """Any question can be gone back on with ESC, which is what None means throughout."""

    def __init__(
        self, micro: Micro, last: LastTable | None, last_inquest: Action | None, rules: Rules | None
    ) -> None:
        self._rules = rules or (last.rules if last else Rules.CLASSIC)
        self._micro, self._last, self._last_inquest = micro, last, last_inquest
        self._line_up = LineUp(draw_characters(micro.rng))
        self._players = self._line_up.players
        self._name = Field(micro, "Name", _FIELD, LONGEST_NAME)

    def run(self) -> Dialogue[LastTable | None]:
        line_up = self._line_up
        while True:
            match _NoMoreNames() if line_up.complete else (yield from self._ask_name()):
                case str(name):
                    yield from self._ask_level(name)
                case LastTable() as last:
                    self._micro.monitor.green |= last.settings.green
                    return LastTable(last.players, last.settings, self._rules)
                case _NoMoreNames():
                    if settings := (yield from self._ask_settings()):
                        return LastTable(tuple(self._players), settings, self._rules)
                    if line_up.complete:
                        self._name.value = line_up.unseat()
                case None if self._players:
                    self._name.value = line_up.unseat()
                case None:
                    return None

    def _ask_name(self) -> Dialogue[str | _NoMoreNames | LastTable | None]:
        line_up, speaker, first = self._line_up, self._micro.speaker, not self._players
        advice = Tinted(f"Up to {LONGEST_NAME} letters.", None)

        def done() -> str | _NoMoreNames | None:
            nonlocal advice
            name = self._name.value.strip()
            if problem := line_up.problem_with(name):
                advice = Tinted(problem, Colour.PINK)
                speaker.play("beep")
                return None
            return name or _NoMoreNames()

        def take_characters_name() -> str | _NoMoreNames | None:
            self._name.value = line_up.character.label
            return done()

        def turn(step: int) -> None:
            line_up.turn_characters(step)
            speaker.play(line_up.character.name.lower())

        def turn_by(key: Key) -> None:
            turn(1 if key.name == "DOWN" else -1)

        def bar() -> list[Action | KeyGroup]:
            short_cut = Action(f"Just {line_up.character.label}", "TAB", take_characters_name)
            if first and self._last:
                short_cut = Action("Same table again", "TAB", answer=self._last)
            turning = KeyGroup("Another character", "UP DOWN", turn_by)
            inquest = [self._last_inquest] if first and self._last_inquest else []
            return [*inquest, turning, short_cut, Action("Done", "ENTER", done), _BACK]

        def draw(screen: Framebuffer) -> None:
            self._draw_character(screen, "NAME?")
            enough = len(self._players) >= FEWEST_PLAYERS
            start = "\n\nENTER alone starts the game with those you have." if enough else ""
            panel.say(screen, [advice, start], panel.BODY.moved(0, 35))

        if not self._name.value:
            speaker.play(line_up.character.name.lower())
        controls = (
            self._name,
            KeyBar(panel.INSIDE, bar),
            Areas([(Action("Next character", does=partial(turn, 1)), _PORTRAIT)]),
            Keys([Action("Previous character", does=partial(turn, -1))]),
        )
        return self._ask(f"Player {len(self._players) + 1}'s name", controls, draw)

    def _ask_level(self, name: str) -> Dialogue[None]:
        """Unless it is gone back on, the player is seated."""

        def seat(level: int, against_computers: bool = False) -> Action:
            self._line_up.seat(name, level)
            if against_computers:
                self._line_up.complete_with_computers()
            self._name.value = ""
            return CLOSE

        def draw(screen: Framebuffer) -> None:
            self._draw_character(screen, "LEVEL?")
            question = "Who plays ", Tinted(brief(name), Colour.YELLOW), "?"
            panel.say(screen, question, panel.BODY.moved(0, 13))

        answers = [Action("A person", does=partial(seat, HUMAN), shown="A person: just ENTER")]
        for level in LEVELS:
            label = f"Computer, {pictures.LEVEL_NAMES[level].lower()}"
            answers.append(Action(label, str(level), partial(seat, level)))
        if not self._players:
            alone = partial(seat, HUMAN, against_computers=True)
            answers.append(Action("Me, against computers", "M", alone))
        return self._ask(f"Player {len(self._players) + 1}'s level", _list(answers, 0, 103), draw)

    def _ask_settings(self) -> Dialogue[Settings | None]:
        monitor = self._micro.monitor
        while (colour := (yield from self._ask_colour())) is not None:
            monitor.green = not colour
            while (sound := (yield from self._ask_sound())) is not None:
                if not sound:
                    self._micro.speaker.hush()
                if (speed := (yield from self._ask_speed())) is not None:
                    return Settings(monitor.green, sound, speed)
        return None

    def _ask_colour(self) -> Dialogue[bool | None]:
        usual = 1 if self._micro.monitor.green else 0
        question = f"Is your monitor a COLOUR one? ({_YES_OR_NO[usual].keys})"
        remark = "On a green screen, letters tell who is who."
        return self._ask_setting(question, remark, _list(_YES_OR_NO, usual, 75))

    def _ask_sound(self) -> Dialogue[bool | None]:
        question, remark = "Would you like SOUND effects? (Y)", "They never hold up the game."
        return self._ask_setting(question, remark, _list(_YES_OR_NO, 0, 75))

    def _ask_speed(self) -> Dialogue[int | None]:
        usual = Settings().speed
        notes = {SPEEDS[0]: "at once", usual: "a good start", SPEEDS[-1]: "slowest"}
        answers = [
            Action(f"Speed {n}", str(n), answer=n, shown="█" * n or " ", note=notes.get(n, ""))
            for n in SPEEDS
        ]
        question = f"What SPEED should the pieces move at? ({usual})"
        return self._ask_setting(question, "", _list(answers, usual, 62))

    def _ask_setting(self, question: str, remark: str, answers: list[Control]) -> Dialogue[Any]:
        def draw(screen: Framebuffer) -> None:
            panel.draw_frame(screen, "BEFORE WE BEGIN")
            told = Tinted(question, Colour.YELLOW), f"\n\n{remark}"
            panel.say(screen, told, panel.INSIDE.moved(0, 6)._replace(height=54))

        return self._ask("Before we begin", answers, draw)

    def _ask(self, title: str, controls: Sequence[Control], draw_panel: Draw) -> Dialogue[Any]:
        """Every question shows the players so far, and can change the rules and the phones."""

        def draw(screen: Framebuffer) -> None:
            manor.draw_manor(screen)
            draw_panel(screen)
            green, box = self._micro.monitor.green, manor.PLAYER_LIST
            if self._players:
                manor.draw_players(screen, self._players, green, box.y + 2)
            elif self._last:
                screen.text("TAB seats the last table again:", box.x, box.y, Colour.ORANGE)
                manor.draw_players(screen, self._last.players, green, box.y + 10)
            else:
                panel.say(screen, _WELCOME, box.inset(6, 2))

        switches = (
            KeyBar(_RULES_LINE, self._rules_switch, pen=Colour.WHITE),
            KeyBar(_PHONES_LINE, self._phones_switch, pen=Colour.WHITE),
        )
        return ask(self._micro, Page(title, [*controls, *switches], draw))

    def _rules_switch(self) -> list[Action]:
        def switch() -> None:
            self._rules = Rules.CLASSIC if self._rules is Rules.QUICK else Rules.QUICK

        if self._rules is Rules.QUICK:
            shown = "Quick rules: two dice, start in a room"
            return [Action("Change from quick rules to classic", "F6", switch, shown=shown)]
        shown = "Classic rules. Try quick ones?"
        return [Action("Change from classic rules to quick", "F6", switch, shown=shown)]

    def _phones_switch(self) -> list[Action]:
        phones = self._micro.phones

        def switch() -> None:
            phones.wanted = not phones.wanted

        if not phones.network:
            return []
        if phones.wanted:
            return [Action("Use no phones", "F7", switch, shown="Phones: each person is invited")]
        return [Action("Use phones", "F7", switch)]

    def _draw_character(self, screen: Framebuffer, question: str) -> None:
        character, green = self._line_up.character, self._micro.monitor.green
        screen.describe(f"The character is {character.full_name}.")
        with screen.undescribed():
            panel.draw_frame(screen, f"PLAYER {len(self._players) + 1}")
            panel.draw_portrait(screen, character)
            screen.blit(pictures.piece_icon(character, green), *panel.BESIDE[:2])
            screen.text(question, panel.BODY.x, panel.BODY.y + 2, Colour.YELLOW, WIDE)


def _list(answers: Sequence[Action], usual: int, top: int) -> list[Control]:
    box = panel.BODY._replace(y=top, height=11 * len(answers))
    return [Rows(answers, box, cursor=usual), panel.foot_bar(CHOOSING, _BACK)]
