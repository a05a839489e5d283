"""Reads a record's events."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from retrocluedo.cluedo.evidence import NotMurder
from retrocluedo.cluedo.records.record import HOLDINGS, RecordEntry, Shown, Suggestion
from retrocluedo.errors import InputError
from retrocluedo.storage.user_files.json_records import quote
from retrocluedo.storage.user_files.keys import KnownKeys, UnknownKeys, converted, keyword
from retrocluedo.storage.user_files.written_names import (
    CardReader,
    Players,
    Warn,
    WrittenName,
    WrittenNames,
)

T = TypeVar("T")
E = TypeVar("E", bound="_WrittenEvent")

_TYPES = ("suggestion", *HOLDINGS, "wrong_accusation")


class _WrittenEvent(Struct):
    type: WrittenName


class _WrittenCards(_WrittenEvent):
    cards: WrittenNames


class _WrittenHolding(_WrittenCards):
    owner: WrittenName


class _WrittenSuggestion(_WrittenCards):
    suggester: WrittenName
    passed: WrittenNames | WrittenName | None = None
    showed: WrittenNames | WrittenName | None = None
    card: Annotated[list[WrittenName | None], Meta(max_length=100)] | WrittenName | None = None
    in_turn: bool | None = None


_OTHER_WORDS = {
    "showed": "show shower showed_by shown_by refuter refuted refuted_by "
    "responder response answerer answered answered_by disprover disproved disproved_by",
    "passed": "pass passes passers passed_by skipped",
    "card": "shown_card card_shown showed_card seen saw revealed",
}
_KEYS = {
    _WrittenEvent: KnownKeys("type"),
    _WrittenCards: KnownKeys(*_WrittenCards.__struct_fields__),
    _WrittenHolding: KnownKeys(*_WrittenHolding.__struct_fields__),
    _WrittenSuggestion: KnownKeys(*_WrittenSuggestion.__struct_fields__, other_words=_OTHER_WORDS),
}
_SAYS_NOTHING = (
    'nobody passed or showed, so it tells nothing. If nobody could answer, list them in "passed", '
    'or give the record "in_turn": true'
)


@dataclass
class EventReader:
    players: Players
    cards: CardReader
    unknown_keys: UnknownKeys
    in_turn: bool

    def entry(self, event: object, warn: Warn) -> RecordEntry:
        kind = converted(_KEYS[_WrittenEvent].read(event).known, _WrittenEvent).type
        match keyword(kind):
            case "suggestion":
                return self._suggestion(self._read(event, _WrittenSuggestion), warn)
            case "wrong_accusation":
                return NotMurder(self.cards.theory(self._read(event, _WrittenCards).cards))
            case holding if holding in HOLDINGS:
                written = self._read(event, _WrittenHolding)
                owner = self.players.owner(written.owner)
                return HOLDINGS[holding](owner, self.cards.several(written.cards, "cards"))
        raise InputError(f"type: {quote(kind)} is not one of {', '.join(_TYPES)}")

    def _read(self, event: object, shape: type[E]) -> E:
        fields = _KEYS[shape].read(event)
        self.unknown_keys.check(fields)
        return converted(fields.known, shape)

    def _suggestion(self, written: _WrittenSuggestion, warn: Warn) -> Suggestion:
        suggester = self.players.seat(written.suggester, "suggester")
        theory = self.cards.suggested(written.cards, warn)
        passed = [self.players.seat(name, "passed") for name in _listed(written.passed)]
        showers = [self.players.seat(name, "showed") for name in _listed(written.showed)]
        if suggester in showers:
            raise InputError(f"showed: {quote(written.suggester)} made the suggestion")
        cards = [self.cards.one(name, "card") if name else None for name in _listed(written.card)]
        for card in cards:
            if card is not None and not showers:
                raise InputError(
                    f"card: {self.cards.label(card)} was shown, but showed names nobody"
                )
            if card is not None and card not in theory:
                raise InputError(
                    f"card: {self.cards.label(card)} is not one of the cards suggested"
                )
        if len(cards) > max(len(showers), 1):
            raise InputError(f"card: {len(cards)} are listed, but {len(showers)} showed")
        in_turn = self.in_turn if written.in_turn is None else written.in_turn
        if in_turn:
            passed += self._passed_in_turn(suggester, showers)
        if not (passed or showers):
            warn(_SAYS_NOTHING)
        passes = tuple(dict.fromkeys(passed))
        if len(cards) == len(showers):
            return Suggestion(suggester, theory, passes, tuple(map(Shown, showers, cards)))
        unpaired = tuple(card for card in cards if card is not None)
        return Suggestion(suggester, theory, passes, tuple(map(Shown, showers)), unpaired)

    def _passed_in_turn(self, suggester: int, showers: list[int]) -> list[int]:
        """Those who were asked before the last who showed, or everyone if nobody did."""
        seats = len(self.players.names)
        asked = [(suggester + step) % seats for step in range(1, seats)]
        last = max(map(asked.index, showers), default=len(asked))
        return [seat for seat in asked[:last] if seat not in showers]


def _listed(value: Sequence[T] | str | None) -> Sequence[T | str]:
    """One name may stand for a list of it."""
    if not value:
        return []
    return [value] if isinstance(value, str) else value
