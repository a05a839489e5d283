"""Whole games from the arena, entered by taps from one seat, with `odds` as the judge."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cluedo.cards import CARDS, CATEGORIES
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.odds import odds
from retrocluedo.cluedo.records.record import Shown
from retrocluedo.storage.user_files.record_writer import record_json
from tools.notepad_desk import NotepadDesk, Taps, arena_record

GAMES = [n if n < 3 else pytest.param(n, marks=pytest.mark.slow) for n in range(20)]
WHOSE = {"tick": True, "cross": False}


def marks_shown(desk, taps):
    """Each card and owner that the page marks as certain, either way."""
    cells = [each.label.partition(": ") for each in desk.description.controls if each.shape.cell]
    notes = {label: note.removesuffix(", marked by the notes") for label, _, note in cells}
    marks = {}
    for card in CARDS:
        if notes[card.label] != "blank":
            marks[card, ENVELOPE] = {"murder card": True, "tick": False}[notes[card.label]]
        for seat in taps.clockwise:
            whose = "your" if seat == taps.record.viewer else f"{taps.name(seat)}'s"
            if (note := notes[f"{card.label}, {whose} column"]) in WHOSE:
                marks[card, seat] = WHOSE[note]
    return marks


def certain(record):
    exact = odds(record.evidence())
    owners = ENVELOPE, *range(len(record.players))
    counts = {(card, owner): exact.counts[card][owner] for card in CARDS for owner in owners}
    return {slot: bool(count) for slot, count in counts.items() if count in (0, exact.deals)}


def printed_by_odds(path, capsys):
    assert main(["odds", str(path), "--json"]) == 0
    return json.loads(capsys.readouterr().out.replace('"Detective"', '"You"'))


def enter(desk, taps, skipping):
    """Yields the number of each suggestion's entry, once it is made."""
    for event in taps.record.events:
        labels = taps.suggestion(event)
        assert len(labels) <= 5 or (len(labels) == 6 and event.suggester == taps.record.viewer)
        while skipping and "ENTER" not in desk.description.find(labels[0]).keys:
            desk.choose("No suggestion")
        desk.choose(*labels)
        yield len(desk.stored.entries)


def mistake(taps, event, rng):
    """A wrong card or a wrong answer: the event, and the taps that make it so."""
    seats = taps.clockwise
    asked = [seats[(seats.index(event.suggester) + n) % len(seats)] for n in range(1, len(seats))]
    is_own, shown = event.suggester == taps.record.viewer, event.shown
    if rng.random() < 0.5 and (shown and not is_own):
        kind = rng.randrange(3)
        card = rng.choice([each for each in CATEGORIES[kind] if each not in event.theory])
        theory = (*event.theory[:kind], card, *event.theory[kind + 1 :])
        wrong = event._replace(theory=theory, shown=(Shown(shown[0].seat),))
        return wrong, [("Suspect", "Weapon", "Room")[kind], card.label]
    showed = shown[0].seat if shown else None
    seat = rng.choice([each for each in (*asked, None) if each != showed])
    if seat is None:
        return event._replace(passed=tuple(asked), shown=()), ["Who showed", "Nobody"]
    card = shown[0].card if shown and is_own else None
    wrong = event._replace(passed=tuple(asked[: asked.index(seat)]), shown=(Shown(seat, card),))
    return wrong, ["Who showed", taps.name(seat)]


def named_in_conflict(desk):
    while "Looking for the mistake" in (text := " ".join(desk.description.text)):
        desk.wait(1)
    named = re.search(r"Entr(?:y|ies) ([\d, and]+) cannot", text)
    return {*map(int, re.findall(r"\d+", named[1]))} if named else set()


@pytest.mark.parametrize("number", GAMES)
def test_it_agrees_with_odds_after_every_entry_and_names_a_planted_mistake(
    number, tmp_path, capsys
):
    record = arena_record(number, seats=(3, 6, 4, 5, 2)[number % 5])
    taps, rng, desk = Taps(record), Random(number), NotepadDesk(tmp_path)
    desk.micro.by_finger = True
    desk.choose(*taps.set_up())
    assert marks_shown(desk, taps) == certain(replace(record, events=()))
    numbers = []
    for entry in enter(desk, taps, skipping=number % 4 == 2):
        numbers.append(entry)
        so_far = replace(record, events=record.events[: len(numbers)])
        assert marks_shown(desk, taps) == certain(so_far), entry

    desk.choose("More", "Save a record", "OK", "Back")
    names = tuple(map(taps.name, range(len(record.players))))
    (tmp_path / "true.json").write_text(record_json(replace(record, players=names)))
    saved = printed_by_odds(tmp_path / "notepad/records/record-1.json", capsys)
    assert saved == printed_by_odds(tmp_path / "true.json", capsys)

    conflicts = 0
    while conflicts < 2:
        index = rng.randrange(len(numbers))
        wrong, labels = mistake(taps, record.events[index], rng)
        planted = replace(
            record, events=(*record.events[:index], wrong, *record.events[index + 1 :])
        )
        desk.choose("Entries", f"Entry {numbers[index]}.", *labels)
        if "Not seen" in desk.labels:
            desk.choose("Not seen")
        if odds(planted.evidence()).deals:
            assert not named_in_conflict(desk) and marks_shown(desk, taps) == certain(planted)
        else:
            conflicts += 1
            assert numbers[index] in named_in_conflict(desk)
            assert len(desk.stored.entries) == numbers[-1]
        desk.choose("Undo")
    assert marks_shown(desk, taps) == certain(record)
