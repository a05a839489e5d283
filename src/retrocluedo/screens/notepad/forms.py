"""The questions that make each kind of entry. The same ones change an entry later."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card
from retrocluedo.cluedo.notepad.entries import (
    AccusationEntry,
    HoldingEntry,
    NotepadEntry,
    ShownBy,
    SkipEntry,
    SuggestionEntry,
)
from retrocluedo.cluedo.notes.reasons import kind_of
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.notepad.look import card_picture, draw_cards
from retrocluedo.screens.notepad.pages import ask_buttons, in_group, numbered
from retrocluedo.screens.notepad.state import OpenGame
from retrocluedo.ui import Action, Shape

PLAYER, SHOWED, CARD = "Player", "Who showed", "Card"
_KINDS = "Suspect", "Weapon", "Room"

Given = Mapping[str, Any]
"""The answers so far, by their questions' names."""


class FormQuestion(NamedTuple):
    name: str
    title: str
    choices: dict[Any, Action]
    """A button for each answer."""
    about: tuple[Card, ...] = ()
    """Cards to show above the buttons."""


class EntryForm(ABC):
    def __init__(self, open_game: OpenGame) -> None:
        self._pad, self._table, self._words = open_game.pad, open_game.game.table, open_game.words

    @abstractmethod
    def questions(self, given: Given) -> Iterator[FormQuestion]:
        """In order. Each may depend on the answers to those before it."""

    @abstractmethod
    def entry(self, given: Given) -> NotepadEntry: ...

    @abstractmethod
    def so_far(self, given: Given) -> str: ...

    def fill_in(
        self, given: Given, first: FormQuestion | None = None
    ) -> Dialogue[NotepadEntry | None]:
        """Ask the `first` question, and any whose answer is missing or no longer fits."""
        asked = [(given, first or self._next_question(given))]
        while asked:
            given, question = asked[-1]
            if question is None:
                return self.entry(given)
            if answer := (yield from self._ask(question, given)):
                given = self._with(given, answer)
                asked.append((given, self._next_question(given)))
            else:
                asked.pop()
        return None

    def _with(self, given: Given, answer: Given) -> Given:
        return {**given, **answer}

    def _next_question(self, given: Given) -> FormQuestion | None:
        for question in self.questions(given):
            if question.name not in given or given[question.name] not in question.choices:
                return question
        return None

    def _ask(self, question: FormQuestion, given: Given) -> Dialogue[Given | None]:
        name = question.name
        buttons = [
            action._replace(answer={name: value}, chosen=name in given and given[name] == value)
            for value, action in question.choices.items()
        ]
        if len(buttons) < len(CARDS):
            buttons = numbered(buttons)
        picture = None
        if question.about:
            picture = partial(draw_cards, cards=question.about, edition=self._table.edition)
        return ask_buttons(self._pad, question.title, self.so_far(given), buttons, picture=picture)

    def _players(self, title: str) -> FormQuestion:
        name = self._words.name
        choices = {each: in_group("Players", Action(name(each))) for each in self._table.players}
        return FormQuestion(PLAYER, title, choices)

    def _with_pictures(self, cards: Iterable[Card]) -> dict[Any, Action]:
        edition = self._table.edition
        return {
            card: Action(
                label := edition.label(card),
                shown=label,
                shape=Shape(icon=card_picture(card, edition), group="Cards"),
            )
            for card in cards
        }

    def _three_cards(self) -> Iterator[FormQuestion]:
        for kind, cards in zip(_KINDS, CATEGORIES, strict=True):
            yield FormQuestion(kind, f"Which {kind.lower()}?", self._with_pictures(cards))

    def _named(self, given: Given) -> str:
        """The cards, with an ellipsis while any is to come."""
        cards = [given[kind] for kind in _KINDS if kind in given]
        listed = f" {self._words.cards(cards)}" if cards else ""
        return f"{listed}." if len(cards) == len(_KINDS) else f"{listed}…"


class SuggestionForm(EntryForm):
    def questions(self, given: Given) -> Iterator[FormQuestion]:
        yield self._players("Who suggested?")
        yield from self._three_cards()
        theory = tuple(given[kind] for kind in _KINDS)
        yield FormQuestion(SHOWED, "Who showed a card?", self._answerers(given[PLAYER]), theory)
        saw_it = given[PLAYER] == self._table.viewer or given.get(CARD) is not None
        if given[SHOWED] is not None and saw_it:
            unseen = in_group("Unseen", Action("Not seen"))
            yield FormQuestion(CARD, "Which card?", {**self._with_pictures(theory), None: unseen})

    def entry(self, given: Given) -> NotepadEntry:
        answers = () if given[SHOWED] is None else (ShownBy(given[SHOWED], given.get(CARD)),)
        return SuggestionEntry(given[PLAYER], tuple(given[kind] for kind in _KINDS), answers)

    def so_far(self, given: Given) -> str:
        if PLAYER not in given:
            return "A suggestion."
        showed = f" {self._words.name(given[SHOWED])} showed." if given.get(SHOWED) else ""
        return f"{self._words.suggests(given[PLAYER])}{self._named(given)}{showed}"

    def _with(self, given: Given, answer: Given) -> Given:
        """The card that was seen does not carry over to other players."""
        if any(name in (PLAYER, SHOWED) and given.get(name) != answer[name] for name in answer):
            given = {name: value for name, value in given.items() if name != CARD}
        return super()._with(given, answer)

    def _answerers(self, player: str) -> dict[Any, Action]:
        """Each says who passed, so that a wrong seating shows."""
        asked = self._table.after(player)
        choices: dict[str | None, Action] = {}
        for place, name in enumerate(asked):
            choices[name] = Action(self._words.name(name), note=self._passed(asked[:place]))
        choices[None] = Action("Nobody", note="everyone passed")
        return {key: in_group("Players", each) for key, each in choices.items()}

    def _passed(self, players: Sequence[str]) -> str:
        if not players:
            return "asked first"
        return f"{self._words.names(players) if len(players) < 3 else len(players)} passed"


class AccusationForm(EntryForm):
    def questions(self, given: Given) -> Iterator[FormQuestion]:
        yield self._players("Who accused?")
        yield from self._three_cards()

    def entry(self, given: Given) -> NotepadEntry:
        suspect, weapon, room = (given[kind] for kind in _KINDS)
        return AccusationEntry(given[PLAYER], (suspect, weapon, room))

    def so_far(self, given: Given) -> str:
        if not given.get(PLAYER):
            return "A wrong accusation. That player has no more turns, but still shows cards."
        return f"{self._words.name(given[PLAYER])} wrongly accused{self._named(given)}"


class GlimpseForm(EntryForm):
    def questions(self, given: Given) -> Iterator[FormQuestion]:
        yield self._players("Whose card was it?")
        label = self._table.edition.label
        cards = {c: in_group(f"{kind_of(c).capitalize()}s", Action(label(c))) for c in CARDS}
        yield FormQuestion(CARD, "Which card?", cards)

    def entry(self, given: Given) -> NotepadEntry:
        return HoldingEntry(given[PLAYER], (given[CARD],))

    def so_far(self, given: Given) -> str:
        return "A card that you glimpsed in somebody's hand."


class SkipForm(EntryForm):
    def questions(self, given: Given) -> Iterator[FormQuestion]:
        yield self._players("Whose turn was it?")

    def entry(self, given: Given) -> NotepadEntry:
        return SkipEntry(given[PLAYER])

    def so_far(self, given: Given) -> str:
        return "A turn with no suggestion."


def form_of(open_game: OpenGame, entry: NotepadEntry) -> tuple[EntryForm, Given] | None:
    """With the entry's answers. None for one from a record that no form could have made."""
    form: EntryForm
    given: Given
    match entry:
        case SuggestionEntry(player, (_, _, _) as cards, answers):
            showed, card = (answers[0].player, answers[0].card) if answers else (None, None)
            form, given = SuggestionForm(open_game), {PLAYER: player, SHOWED: showed, CARD: card}
            given = {**given, **dict(zip(_KINDS, cards, strict=True))}
        case AccusationEntry(player, cards):
            form, given = AccusationForm(open_game), dict(zip(_KINDS, cards, strict=True))
            given = {**given, PLAYER: player}
        case HoldingEntry(owner, (card,)):
            form, given = GlimpseForm(open_game), {PLAYER: owner, CARD: card}
        case SkipEntry(player):
            form, given = SkipForm(open_game), {PLAYER: player}
        case _:
            return None
    fits = all(given[each.name] in each.choices for each in form.questions(given))
    return (form, given) if fits and form.entry(given) == entry else None
