"""The question of a player's name and character, and the short cuts that it offers."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from retrocluedo.cluedo.setup import FEWEST_PLAYERS, LONGEST_NAME
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.setup.question_page import BACK, QuestionPage
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.ui import KEYS_ONLY, Action, Areas, Buttons, Field, KeyBar, KeyGroup, Keys, Shape

AGAINST_COMPUTERS = "Me, against computers"

_FIELD = Box(panel.MIDDLE - 41, 90, 82, 14)
_ADVICE = panel.BODY._replace(y=108, height=45)
_BUTTON = panel.BODY._replace(y=134, height=20)
_SHORT_CUTS = Shape(group="Short cuts")


class NameAnswer(Enum):
    NAMED = auto()
    NO_MORE_NAMES = auto()
    SAME_PLAYERS = auto()
    AGAINST_COMPUTERS = auto()


class NameQuestion:
    """What is typed goes straight into the line-up's entrant. None is to go back."""

    def __init__(self, page: QuestionPage) -> None:
        self._page, self._line_up, self._speaker = page, page.line_up, page.micro.speaker
        name = self._line_up.entrant.name
        self._field = Field(page.micro, "Name", _FIELD, LONGEST_NAME, name, on_edit=self._edited)
        self._may_end = len(self._line_up.players) >= FEWEST_PLAYERS
        self._problem = ""

    def ask_first_player(self, last_inquest: Action | None) -> Dialogue[NameAnswer | None]:
        shown = f"F8 {AGAINST_COMPUTERS}"
        button = Action(AGAINST_COMPUTERS, "F8", self._play_alone, shown=shown, shape=_SHORT_CUTS)
        extras = [last_inquest] if last_inquest else []
        if self._page.last:
            same = NameAnswer.SAME_PLAYERS
            extras.append(Action("Same players again", "TAB", answer=same, shape=_SHORT_CUTS))
        return self._ask("Player 1", extras, button)

    def ask_later_player(self) -> Dialogue[NameAnswer | None]:
        return self._ask(f"Player {len(self._line_up.players) + 1}")

    def ask_lone_player(self) -> Dialogue[NameAnswer | None]:
        play = Action("Play", "ENTER", self._play_if_named)
        return self._ask("The detective", button=play, question="YOUR NAME?")

    def _ask(
        self,
        who: str,
        extras: Sequence[Action] = (),
        button: Action | None = None,
        question: str = "NAME?",
    ) -> Dialogue[NameAnswer | None]:
        """The `extras` join the key bar. They and the `button` take their keys from it."""
        buttons = [button] if button else []
        taken = {action.keys for action in (*extras, *buttons)}

        def bar() -> list[Action | KeyGroup]:
            entrant = self._line_up.entrant
            done = "No more players" if self._may_end and not entrant.name else "Done"
            usual = (
                Action(f"Call me {entrant.character.label}", "TAB", self._take_characters_name),
                Action(done, "ENTER", partial(self._checked, NameAnswer.NAMED)),
                BACK,
            )
            turning = KeyGroup("Another character", "UP DOWN", self._turn_by_key)
            return [turning, *extras, *(action for action in usual if action.keys not in taken)]

        def draw(screen: Framebuffer) -> None:
            self._page.draw_entrant(screen, who, question)
            if self._problem:
                panel.say(screen, self._problem, _ADVICE, Colour.PINK)
            else:
                ending = "\n\nLeave it empty if nobody else is playing." if self._may_end else ""
                start = "Type a name of up to" if screen.by_finger else "Up to"
                panel.say(screen, f"{start} {LONGEST_NAME} letters.{ending}", _ADVICE)

        if not self._field.value:
            self._play_tune()
        controls = (
            self._field,
            Buttons([(action, _BUTTON) for action in buttons], cursor=None),
            KeyBar(panel.INSIDE, bar),
            Areas([(Action("Next character", does=partial(self._turn, 1)), panel.PORTRAIT)]),
            Keys([Action("Previous character", does=partial(self._turn, -1), shape=KEYS_ONLY)]),
        )
        return self._page.ask(f"{who}'s name", controls, draw)

    def _edited(self) -> None:
        self._problem = ""
        self._line_up.change_entrant(name=self._field.value.strip())

    def _checked(self, answer: NameAnswer) -> NameAnswer | None:
        name = self._line_up.entrant.name
        self._problem = self._line_up.problem_with(name)
        if self._problem:
            self._speaker.play("beep")
            return None
        return answer if name else NameAnswer.NO_MORE_NAMES

    def _take_characters_name(self) -> NameAnswer | None:
        self._field.value = self._line_up.entrant.character.label
        self._edited()
        return self._checked(NameAnswer.NAMED)

    def _play_if_named(self) -> NameAnswer | None:
        answer, entrant = self._checked(NameAnswer.NAMED), self._line_up.entrant
        if not entrant.name:
            self._problem = f'Type a name first, or choose "Call me {entrant.character.label}".'
        return answer

    def _play_alone(self) -> NameAnswer | None:
        if self._line_up.entrant.name:
            return self._checked(NameAnswer.AGAINST_COMPUTERS)
        return NameAnswer.AGAINST_COMPUTERS

    def _turn(self, step: int) -> None:
        self._line_up.turn_characters(step)
        self._play_tune()

    def _turn_by_key(self, key: Key) -> None:
        self._turn(1 if key.name == "DOWN" else -1)

    def _play_tune(self) -> None:
        self._speaker.play(self._line_up.entrant.character.name.lower())
