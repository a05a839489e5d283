"""The questions about the deal: the player's own cards, any left over, and the hands' sizes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import TypeVar

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.notepad.table import RealTable, may_hold
from retrocluedo.cluedo.notes.reasons import joined, kind_of
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.cluedo.setup import CARDS_DEALT
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.notepad.pages import BACK, ask_buttons, bright, in_group, numbered
from retrocluedo.screens.notepad.state import Notepad
from retrocluedo.ui import Action

T = TypeVar("T")

Cards = tuple[Card, ...]


@dataclass
class DealQuestions:
    """Going back from one returns to the one before, with its answer kept."""

    pad: Notepad
    players: tuple[str, ...]
    viewer: str
    edition: Edition
    hand: Cards = ()
    face_up: Cards = ()

    def ask(self) -> Dialogue[RealTable | None]:
        most = ceil(CARDS_DEALT / len(self.players))
        too_many = f"That is too many: with {len(self.players)} players, a hand has {most} at most."
        while hand := (
            yield from self._pick_cards(
                "Your cards",
                "Keep this to yourself. Choose every card in your hand.",
                CARDS,
                self.hand,
                lambda count: too_many if count > most else "",
            )
        ):
            self.hand = hand
            if table := (yield from self._ask_about_the_rest()):
                return table
        return None

    def _ask_about_the_rest(self) -> Dialogue[RealTable | None]:
        held, players = len(self.hand), len(self.players)
        if not (spare := CARDS_DEALT - held * players):
            return (yield from self._ask_sizes())
        choices = []
        if may_hold(held, players, 0):
            note = "some have one more than others"
            choices.append(Action("All dealt out", does=self._ask_sizes, note=note))
        if any(may_hold(held, players, count) for count in range(1, CARDS_DEALT)):
            note = "everyone can see them"
            choices.append(Action("Some lie face up", does=self._ask_face_up, note=note))
        if spare > 0:
            face_down = partial(self._ask_sizes, face_down=spare)
            label = "1 lies face down" if spare == 1 else f"{spare} lie face down"
            choices.append(Action(label, does=face_down, note="nobody has seen them"))
        words = f"{CARDS_DEALT} cards do not go evenly round {players} players."
        if not may_hold(held, players, 0):
            usual = CARDS_DEALT // players
            words = f"You chose {held}, but {players} players usually get at least {usual} each."
            words += " If you missed a card, go back."
        buttons = [in_group(choice.label, choice) for choice in numbered(choices)]
        table: RealTable | None = yield from ask_buttons(
            self.pad, "Were any cards left over?", words, buttons
        )
        return table

    def _ask_face_up(self) -> Dialogue[RealTable | None]:
        held, players = len(self.hand), len(self.players)
        fitting = [str(n) for n in range(1, CARDS_DEALT) if may_hold(held, players, n)]
        wanted = f"For you to hold {held}, there must be {joined(fitting, ' or ')}."
        while cards := (
            yield from self._pick_cards(
                "Face-up cards",
                "Choose the cards that everyone can see.",
                [card for card in CARDS if card not in self.hand],
                self.face_up,
                lambda count: "" if may_hold(held, players, count) else wanted,
            )
        ):
            self.face_up = cards
            if table := (yield from self._ask_sizes(cards)):
                return table
        return None

    def _ask_sizes(self, face_up: Cards = (), face_down: int = 0) -> Dialogue[RealTable | None]:
        """They are asked for only if they cannot be worked out."""
        smaller, count = divmod(CARDS_DEALT - len(face_up) - face_down, len(self.players))
        others = [player for player in self.players if player != self.viewer]
        larger = [self.viewer] if len(self.hand) > smaller else []
        if count - len(larger) == len(others):
            larger += others

        def pick(player: str) -> bool | None:
            _toggle(larger, player)
            return len(larger) == count or None

        def buttons() -> list[Action]:
            actions = [Action(p, does=partial(pick, p), chosen=p in larger) for p in others]
            return [in_group("Players", action) for action in numbered(actions)]

        if wanted := count - len(larger):
            title = f"Who {'else ' if larger else ''}has {smaller + 1} cards?"
            words = f"Ask them to count. Choose {wanted}: the others have {smaller}."
            if not (yield from ask_buttons(self.pad, title, words, buttons)):
                return None
        sizes = tuple(smaller + 1 if player in larger else smaller for player in self.players)
        return RealTable(
            self.players, self.viewer, sizes, self.hand, face_up, face_down, self.edition
        )

    def _pick_cards(
        self,
        title: str,
        question: str,
        cards: Sequence[Card],
        start: Cards,
        problem: Callable[[int], str],
    ) -> Dialogue[Cards | None]:
        """`problem` says why so many cards will not do, if they will not."""
        picked = [card for card in start if card in cards]

        def words() -> str:
            return f"{question}\n{len(picked)} chosen. {problem(len(picked)) if picked else ''}"

        def button(card: Card) -> Action:
            toggle = partial(_toggle, picked, card)
            action = Action(self.edition.label(card), does=toggle, chosen=card in picked)
            return in_group(f"{kind_of(card).capitalize()}s", action)

        def foot() -> list[Action]:
            done = Action("Done", "D", answer=tuple(sorted(picked)))
            return [bright(done), BACK] if picked and not problem(len(picked)) else [BACK]

        return ask_buttons(self.pad, title, words, lambda: [*map(button, cards)], foot)


def _toggle(picked: list[T], item: T) -> None:
    if item in picked:
        picked.remove(item)
    else:
        picked.append(item)
