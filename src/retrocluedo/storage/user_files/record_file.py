"""Reads records of Cluedo games, in the JSON format that docs/reference/odds.md describes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from math import ceil, floor
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.cluedo.records.pack import CLASSIC, MOST_CARDS, Pack
from retrocluedo.cluedo.records.record import Record
from retrocluedo.errors import InputError
from retrocluedo.storage.user_files.json_records import JsonRecord, folded, quote, read_json_records
from retrocluedo.storage.user_files.keys import Fields, KnownKeys, UnknownKeys, converted, within
from retrocluedo.storage.user_files.written_events import EventReader
from retrocluedo.storage.user_files.written_names import (
    CardReader,
    Players,
    Warn,
    WrittenName,
    WrittenNames,
    named_by,
)

FORMAT = 1
MAX_BYTES = 8_000_000
MAX_EVENTS = 10_000
"""More than the distinct events of any game: 6 players by 324 suggestions by 3 cards shown."""


class _RecordFields(Struct):
    players: list[WrittenName]
    hand_sizes: list[int | None] | None = None
    viewer: WrittenName | None = None
    hand: WrittenNames | None = None
    face_up: WrittenNames | None = None
    face_down: int | None = None
    in_turn: bool | None = None
    pack: Any = None
    events: list[Any] | None = None


class _WrittenPack(Struct):
    suspects: WrittenNames
    weapons: WrittenNames
    rooms: WrittenNames


_CASE_KEYS = {"number", "grade", "murder", "characters"}
_RECORD_KEYS = KnownKeys(
    "record_format",
    *_RecordFields.__struct_fields__,
    other_words={
        "events": "turns log moves history suggestions",
        "hand": "my_hand my_cards cards",
        "hand_sizes": "sizes hands card_counts",
        "viewer": "me observer",
        "pack": "deck suspects weapons rooms",
        "face_up": "revealed leftover",
        "in_turn": "clockwise in_order",
    },
    rare=["record_format"],
)
_PACK_KEYS = KnownKeys(
    *_WrittenPack.__struct_fields__, other_words={"suspects": "people characters"}
)


class WrittenRecord(NamedTuple):
    place: str
    """The file and line."""
    record: Record
    edition: Edition
    """The one whose names it uses."""


def read_records(file: str | Path, warn: Warn) -> list[WrittenRecord]:
    """Every record in a file (``-`` is stdin)."""
    return records_among(read_json_records(file, MAX_BYTES), warn)


def records_among(objects: Iterable[JsonRecord], warn: Warn) -> list[WrittenRecord]:
    return [parse_record(_unwrapped(found), warn) for found in objects]


def _unwrapped(found: JsonRecord) -> JsonRecord:
    """A line from ``case --json`` stands for the record inside it."""
    match found.fields:
        case {"record": dict(inner), **others} if others.keys() <= _CASE_KEYS:
            return found._replace(fields=inner)
    return found


def parse_record(found: JsonRecord, warn: Warn) -> WrittenRecord:
    def warn_at(*places: str) -> Warn:
        return lambda warning: warn(": ".join([found.place, *places, warning]))

    with within(found.place):
        fields = _RECORD_KEYS.read(found.fields)
        if (version := fields.known.get("record_format", FORMAT)) != FORMAT:
            raise InputError(f"record_format is {quote(version)}, but this release reads {FORMAT}")
        written = converted(fields.known, _RecordFields)
        events = written.events or []
        if len(events) > MAX_EVENTS:
            raise InputError(f"{len(events):,} events, but the limit is {MAX_EVENTS:,}")
        players = Players(written.players, bool(written.face_down))
        with within("pack"):
            pack_fields = _pack_fields(written.pack, warn_at("pack"))
            cards = CardReader(CLASSIC if pack_fields is None else _pack(pack_fields))
            unknown_keys = UnknownKeys(partial(named_by, players, cards.pack))
            if pack_fields is not None:
                unknown_keys.check(pack_fields)
        unknown_keys.check(fields)
        table = _table(written, players, cards)
        reader, entries = EventReader(players, cards, unknown_keys, bool(written.in_turn)), []
        for index, event in enumerate(events):
            with within(place := event_place(index)):
                entries.append(reader.entry(event, warn_at(place)))
        edition = cards.edition(warn_at())
    return WrittenRecord(found.place, replace(table, events=tuple(entries)), edition)


def event_place(index: int) -> str:
    """People count events from 1 and programs from 0, so messages give both."""
    return f"event {index + 1} (index {index})"


def _pack_fields(value: object, warn: Warn) -> Fields | None:
    if isinstance(value, str):
        warn(f"{quote(value)} is ignored; it would list the suspects, weapons and rooms")
        return None
    return None if value is None else _PACK_KEYS.read(value)


def _pack(fields: Fields) -> Pack:
    written = converted(fields.known, _WrittenPack)
    categories = written.suspects, written.weapons, written.rooms
    labels = [label for category in categories for label in category]
    if not all(categories):
        raise InputError("it needs at least a suspect, a weapon and a room")
    if len(labels) > MOST_CARDS:
        raise InputError(f"{len(labels)} cards, but the limit is {MOST_CARDS}")
    for label in labels:
        if not label.strip():
            raise InputError("a name is blank")
        if [*map(folded, labels)].count(folded(label)) > 1:
            raise InputError(f"{quote(label)} is listed twice")
    return Pack(tuple(labels), tuple(map(len, categories)))


def _table(written: _RecordFields, players: Players, cards: CardReader) -> Record:
    """The record before any event."""
    face_up, face_down = cards.several(written.face_up or [], "face_up"), written.face_down or 0
    left = cards.pack.dealt - len(face_up)
    if not 0 <= face_down <= left:
        raise InputError(f"face_down: {face_down} cards, but {max(left, 0)} are left to deal")
    sizes = written.hand_sizes or [None] * len(players.names)
    if len(sizes) != len(players.names):
        raise InputError(f"hand_sizes: {len(sizes)} given for {len(players.names)} players")
    viewer = players.seat(written.viewer, "viewer") if written.viewer else None
    hand = _hand(written.hand or [], cards, viewer)
    unknown = None in sizes
    if viewer is not None and sizes[viewer] is None:
        sizes[viewer] = len(hand)
        share = (left - face_down) / len(sizes)
        if abs(len(hand) - share) >= 1:
            even = " or ".join(map(str, sorted({floor(share), ceil(share)})))
            advice = 'any cards that nobody was dealt go in "face_up" or "face_down"'
            raise InputError(f"hand: {len(hand)} listed, but an even deal gives {even}; {advice}")
    _check_sizes(sizes, left - face_down, unknown)
    if viewer is not None and len(hand) != sizes[viewer]:
        raise InputError(
            f"hand: {len(hand)} listed, but hand_sizes gives the viewer {sizes[viewer]}"
        )
    if both := {*hand} & {*face_up}:
        raise InputError(f"face_up: {cards.label(min(both))} is in the viewer's hand too")
    return Record(
        tuple(players.names), tuple(sizes), viewer, hand, (), face_up, face_down, cards.pack
    )


def _check_sizes(sizes: list[int | None], dealt: int, even: bool) -> None:
    """Where any size was not given, the hands must be as `even` as a deal leaves them."""
    known = [size for size in sizes if size is not None]
    if not all(0 <= size <= dealt for size in known):
        raise InputError(f"hand_sizes: each must be from 0 to {dealt}")
    least, extra = divmod(dealt, len(sizes))
    if not even and sum(known) != dealt:
        raise InputError(f"hand_sizes: they add up to {sum(known)}, but {dealt} are dealt")
    if even and Counter(known) - Counter({least: len(sizes) - extra, least + 1: extra}):
        deal = ", ".join(str(least + 1 if seat < extra else least) for seat in range(len(sizes)))
        raise InputError(
            f"hand_sizes: {dealt} cards make hands of {deal}, which hands of {quote(known)} do not "
            'fit; give every size, or any cards that are "face_up" or "face_down"'
        )


def _hand(names: list[str], cards: CardReader, viewer: int | None) -> tuple[int, ...]:
    hand = cards.several(names, "hand")
    if viewer is None and hand:
        raise InputError("hand: an onlooker has no cards; name its holder as the viewer")
    if len(hand) < len(names):
        ((twice, _),) = Counter(cards.one(name, "hand") for name in names).most_common(1)
        raise InputError(f"hand: {cards.label(twice)} is listed twice")
    return hand
