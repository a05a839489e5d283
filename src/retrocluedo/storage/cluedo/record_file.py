"""Reads and writes records of Cluedo games, in the JSON format that docs/odds.md describes."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from retrocluedo.cluedo.card_names import card_named, nearest_card
from retrocluedo.cluedo.cards import ROOMS, SUSPECTS, WEAPONS, Card, Theory
from retrocluedo.cluedo.evidence import ENVELOPE, Has, HasOneOf, Holding, Lacks, NotMurder, Owner
from retrocluedo.cluedo.record import Entry, Record
from retrocluedo.cluedo.setup import CARDS_DEALT, FEWEST_PLAYERS, MOST_PLAYERS
from retrocluedo.cluedo.state import Enquiry
from retrocluedo.errors import InputError
from retrocluedo.storage.json_records import JsonRecord, quote, read_json_records

FORMAT = 1
MAX_BYTES = 8_000_000
MAX_EVENTS = 1000
MAX_NAME = 100
ENVELOPE_NAME = "envelope"

_HOLDINGS: dict[str, type[Holding]] = {"has": Has, "lacks": Lacks, "has_one_of": HasOneOf}
_TYPES = ("suggestion", *_HOLDINGS, "wrong_accusation")

T = TypeVar("T")

# Far more than any record needs, and few enough that padding cannot make one slow to read.
_Name = Annotated[str, msgspec.Meta(max_length=MAX_NAME)]
_Names = Annotated[list[_Name], msgspec.Meta(max_length=100)]


class _Record(msgspec.Struct):
    players: list[_Name]
    hand_sizes: list[int]
    viewer: _Name | None = None
    hand: _Names | None = None
    face_up: _Names | None = None
    events: list[Any] | None = None


class _Event(msgspec.Struct):
    type: _Name


class _Cards(_Event):
    cards: _Names


class _Holding(_Cards):
    owner: _Name


class _Suggestion(_Cards):
    suggester: _Name
    passed: _Names | None = None
    showed: _Name | None = None
    card: _Name | None = None


def read_records(file: str | Path) -> list[tuple[str, Record]]:
    """Every record in a file (``-`` is stdin), each with its place for use in messages."""
    return [(found.place, parse_record(found)) for found in read_json_records(file, MAX_BYTES)]


def parse_record(found: JsonRecord) -> Record:
    with _within(found.place):
        version = found.fields.get("record_format", FORMAT)
        if version != FORMAT:
            raise InputError(f"record_format is {quote(version)}, but this release reads {FORMAT}")
        written = _convert(found.fields, _Record)
        events = written.events or []
        if len(events) > MAX_EVENTS:
            raise InputError(f"{len(events):,} events, but the limit is {MAX_EVENTS:,}")
        players = _Players(written.players)
        face_up = _cards(written.face_up or [], "face_up")
        sizes = _hand_sizes(written, CARDS_DEALT - len(face_up))
        viewer = players.seat(written.viewer, "viewer") if written.viewer else None
        hand = _hand(written.hand or [], None if viewer is None else sizes[viewer])
        if both := {*hand} & {*face_up}:
            raise InputError(f"face_up: {min(both).label} is in the viewer's hand too")
        entries = []
        for index, event in enumerate(events):
            with _within(event_place(index)):
                entries.append(_entry(event, players))
    return Record(tuple(written.players), sizes, viewer, hand, tuple(entries), face_up)


def event_place(index: int) -> str:
    """People count events from 1 and programs from 0, so messages give both."""
    return f"event {index + 1} (index {index})"


def record_json(record: Record) -> str:
    """The text of a file that holds this record, with an event on each line."""
    names = _safe_names(record.players)
    head = {
        "record_format": FORMAT,
        "players": names,
        "hand_sizes": record.hand_sizes,
        "viewer": None if record.viewer is None else names[record.viewer],
        "hand": [card.label for card in record.hand],
    }
    if record.face_up:
        head["face_up"] = [card.label for card in record.face_up]
    events = ",".join(f"\n  {_dumps(_written(event, names))}" for event in record.events)
    return f'{_dumps(head)[:-1]},\n "events": [{events}]}}\n'


class _Players:
    """Finds players by name: exactly, or else in any letter case if that fits only one."""

    def __init__(self, players: list[str]) -> None:
        if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
            wanted = f"{FEWEST_PLAYERS} to {MOST_PLAYERS}"
            raise InputError(f"players: a game has {wanted} players, not {len(players)}")
        for name in players:
            if not name.strip():
                raise InputError("players: a name is blank")
            if _fold(name) == ENVELOPE_NAME:
                raise InputError(f"players: no player may be called {quote(name)}")
            if players.count(name) > 1:
                raise InputError(f"players: {quote(name)} is listed twice")
        self._players = players
        self._folded = [_fold(name) for name in players]

    def seat(self, name: str, key: str) -> int:
        if name in self._players:
            return self._players.index(name)
        if self._folded.count(folded := _fold(name)) == 1:
            return self._folded.index(folded)
        choices = ", ".join(map(quote, self._players))
        raise InputError(f"{key}: {quote(name)} is not one of the players: {choices}")

    def owner(self, name: str) -> Owner:
        return ENVELOPE if _fold(name) == ENVELOPE_NAME else self.seat(name, "owner")


def _hand_sizes(written: _Record, dealt: int) -> tuple[int, ...]:
    sizes = written.hand_sizes
    if len(sizes) != len(written.players):
        raise InputError(f"hand_sizes: {len(sizes)} given for {len(written.players)} players")
    if not all(0 <= size <= CARDS_DEALT for size in sizes):
        raise InputError(f"hand_sizes: each must be from 0 to {CARDS_DEALT}")
    if sum(sizes) != dealt:
        raise InputError(f"hand_sizes: they add up to {sum(sizes)}, but {dealt} are dealt")
    return tuple(sizes)


def _hand(names: list[str], size: int | None) -> tuple[Card, ...]:
    hand = _cards(names, "hand")
    if size is None and hand:
        raise InputError("hand: an onlooker has no cards; name its holder as the viewer")
    if len(hand) < len(names):
        twice = next(card for card in hand if [*map(card_named, names)].count(card) > 1)
        raise InputError(f"hand: {twice.label} is listed twice")
    if size is not None and len(hand) != size:
        raise InputError(f"hand: {len(hand)} listed, but hand_sizes gives the viewer {size}")
    return hand


def _entry(event: object, players: _Players) -> Entry:
    kind = _convert(event, _Event).type
    match re.sub("[ -]", "_", _fold(kind)):
        case "suggestion":
            return _enquiry(_convert(event, _Suggestion), players)
        case "wrong_accusation":
            return NotMurder(_theory(_convert(event, _Cards).cards))
        case holding if holding in _HOLDINGS:
            written = _convert(event, _Holding)
            return _HOLDINGS[holding](players.owner(written.owner), _cards(written.cards, "cards"))
    raise InputError(f"type: {quote(kind)} is not one of {', '.join(_TYPES)}")


def _enquiry(written: _Suggestion, players: _Players) -> Enquiry:
    suggester = players.seat(written.suggester, "suggester")
    theory = _theory(written.cards)
    passed = dict.fromkeys(players.seat(name, "passed") for name in written.passed or [])
    refuter = players.seat(written.showed, "showed") if written.showed else None
    card = _card(written.card, "card") if written.card else None
    if refuter == suggester:
        raise InputError(f"showed: {quote(written.showed)} made the suggestion")
    if card is not None and refuter is None:
        raise InputError(f"card: {card.label} was shown, but showed names nobody")
    if card is not None and card not in theory:
        raise InputError(f"card: {card.label} is not one of the cards suggested")
    return Enquiry(suggester, theory, tuple(passed), refuter, card)


def _theory(names: list[str]) -> Theory:
    match sorted(_cards(names, "cards")):
        case [who, how, where] if who in SUSPECTS and how in WEAPONS and where in ROOMS:
            return who, how, where
    raise InputError(f"cards: {quote(names)} is not a suspect, a weapon and a room")


def _cards(names: list[str], key: str) -> tuple[Card, ...]:
    return tuple(dict.fromkeys(_card(name, key) for name in names))


def _card(name: str, key: str) -> Card:
    card = card_named(name)
    if card is None:
        raise InputError(
            f"{key}: unknown card {quote(name)}; did you mean {nearest_card(name).label}?"
        )
    return card


def _fold(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()


def _convert(value: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(value, shape, strict=False)
    except UnicodeError as error:
        raise InputError("holds half of a Unicode surrogate pair") from error
    except msgspec.ValidationError as error:
        cause, _, path = str(error).replace("`", "").partition(" - at $.")
        cause = cause.replace("Object missing required field", "missing the key")
        cause = cause[0].lower() + cause[1:]
        raise InputError(f"{path}: {cause}" if path else cause) from error


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def _written(event: Entry, names: Sequence[str]) -> dict[str, object]:
    if isinstance(event, NotMurder):
        return {"type": "wrong_accusation", "cards": [card.label for card in event.theory]}
    if isinstance(event, Enquiry):
        return {
            "type": "suggestion",
            "suggester": names[event.suggester],
            "cards": [card.label for card in event.theory],
            "passed": [names[seat] for seat in event.passed],
            "showed": None if event.refuter is None else names[event.refuter],
            "card": None if event.card is None else event.card.label,
        }
    return {
        "type": next(name for name, kind in _HOLDINGS.items() if isinstance(event, kind)),
        "owner": [*names, ENVELOPE_NAME][event.owner],
        "cards": [card.label for card in event.cards],
    }


def _safe_names(players: Sequence[str]) -> list[str]:
    """A player at the micro may take a name that a record cannot have."""
    return [
        f"{name} (player {seat})" if _fold(name) in ("", ENVELOPE_NAME) else name
        for seat, name in enumerate(players, 1)
    ]


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
