"""Writes a record of a game, in the JSON format that docs/reference/odds.md describes."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from retrocluedo.cluedo.evidence import NotMurder
from retrocluedo.cluedo.records.pack import CLASSIC, Pack
from retrocluedo.cluedo.records.record import (
    ENVELOPE_NAME,
    FACE_DOWN_NAME,
    HOLDINGS,
    Record,
    RecordEntry,
    Suggestion,
)
from retrocluedo.storage.user_files.json_records import folded
from retrocluedo.storage.user_files.record_file import FORMAT, MAX_EVENTS


def record_json(record: Record) -> str:
    """The text of a file that holds this record, with an event on each line."""
    head = record_fields(record)
    events = ",".join(f"\n  {_dumps(event)}" for event in head.pop("events"))
    return f'{_dumps(head)[:-1]},\n "events": [{events}]}}\n'


def record_fields(record: Record) -> dict[str, Any]:
    """The record as a JSON object.

    A game has no longest length, so past the limit on events the repeats, which tell nothing, are
    left out.
    """
    names, pack = _safe_names(record.players), record.pack
    head = {
        "record_format": FORMAT,
        "players": names,
        "hand_sizes": record.hand_sizes,
        "viewer": None if record.viewer is None else names[record.viewer],
        "hand": _labels(record.hand, pack),
    }
    if record.face_up:
        head["face_up"] = _labels(record.face_up, pack)
    if record.face_down:
        head["face_down"] = record.face_down
    if pack is not CLASSIC:
        listed = (_labels(cards, pack) for cards in pack.categories)
        head["pack"] = dict(zip(("suspects", "weapons", "rooms"), listed, strict=True))
    kept = record.events if len(record.events) <= MAX_EVENTS else dict.fromkeys(record.events)
    return {**head, "events": [_written(event, names, pack) for event in kept]}


def _written(event: RecordEntry, names: Sequence[str], pack: Pack) -> dict[str, object]:
    if isinstance(event, NotMurder):
        return {"type": "wrong_accusation", "cards": _labels(event.theory, pack)}
    if isinstance(event, Suggestion):
        showed = [names[seat] for seat, _ in event.shown]
        cards = [None if card is None else pack.labels[card] for _, card in event.shown]
        return {
            "type": "suggestion",
            "suggester": names[event.suggester],
            "cards": _labels(event.theory, pack),
            "passed": [names[seat] for seat in event.passed],
            "showed": _one_or_several(showed),
            "card": _labels(event.seen, pack) or _one_or_several(cards),
        }
    return {
        "type": next(name for name, kind in HOLDINGS.items() if isinstance(event, kind)),
        "owner": [*names, FACE_DOWN_NAME, ENVELOPE_NAME][event.owner],
        "cards": _labels(event.cards, pack),
    }


def _one_or_several(values: Sequence[object]) -> object:
    return values if len(values) > 1 else next(iter(values), None)


def _labels(cards: Iterable[int], pack: Pack) -> list[str]:
    return [pack.labels[card] for card in cards]


def _safe_names(players: Sequence[str]) -> list[str]:
    """A player at the micro may take a name that a record cannot have."""
    return [
        f"{name} (player {seat})" if folded(name) in ("", ENVELOPE_NAME) else name
        for seat, name in enumerate(players, 1)
    ]


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
