import copy
import json
import re
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrocluedo.cluedo.cards import CATEGORIES, Card
from retrocluedo.cluedo.evidence import ENVELOPE, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.records.record import Record, Shown, Suggestion
from retrocluedo.cluedo.setup import LONGEST_NAME, MOST_PLAYERS
from retrocluedo.errors import InputError
from retrocluedo.storage.user_files.json_records import parse_json_records
from retrocluedo.storage.user_files.record_file import MAX_BYTES, MAX_EVENTS, parse_record
from retrocluedo.storage.user_files.record_writer import record_json

THEORY = (Card.PLUM, Card.ROPE, Card.HALL)
WRITTEN = {
    "players": ["Ann", "Zoë", "Cy"],
    "hand_sizes": [2, 8, 8],
    "viewer": "Ann",
    "hand": ["Rope", "Study"],
    "events": [
        {
            "type": "suggestion",
            "suggester": "Zoë",
            "cards": ["Plum", "Rope", "Hall"],
            "passed": ["Cy"],
            "showed": "Ann",
            "card": "Rope",
        },
        {"type": "has", "owner": "Cy", "cards": ["Dagger"]},
        {"type": "lacks", "owner": "envelope", "cards": ["Green"]},
        {"type": "has_one_of", "owner": "Zoë", "cards": ["Hall", "White"]},
        {"type": "wrong_accusation", "cards": ["Plum", "Rope", "Hall"]},
    ],
}
RECORD = Record(
    ("Ann", "Zoë", "Cy"),
    (2, 8, 8),
    0,
    (Card.ROPE, Card.STUDY),
    (
        Suggestion(1, THEORY, (2,), (Shown(0, Card.ROPE),)),
        Has(2, (Card.DAGGER,)),
        Lacks(ENVELOPE, (Card.GREEN,)),
        HasOneOf(1, (Card.HALL, Card.WHITE)),
        NotMurder(THEORY),
    ),
)


def parse(text, warn=print):
    return parse_record(next(parse_json_records(text, "f")), warn).record


def changed(path, value):
    """The text of the record with one value put in."""
    fields = parent = copy.deepcopy(WRITTEN)
    for step in path[:-1]:
        parent = parent[step]
    parent[path[-1]] = value
    return json.dumps(fields)


def paths(value, path=()):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*path, step)
            yield from paths(value[step], (*path, step))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["source"], {"unknown": "keys"}),
        (["events", 0, "turn"], 7),
        (["Expected"], {"Rope": {"Ann": 1}}),
        (["note"], "Ann"),
        (["events", 0, "comment"], "Rope"),
        (["events", 1, "source"], ["Cy"]),
        (["extra"], {"table": 3, "place": "Ann's kitchen table", "when": [2026, None]}),
        (["author"], "Bill"),
        (["recorded_at"], "21:30"),
        (["events", 0, "shown"], True),
        (["pack"], "classic"),
        (["hand_sizes"], ["2", 8.0, 8]),
        (["viewer"], " ANN "),
        (["events", 0, "suggester"], "zoe\u0308"),
        (["events", 0, "cards"], ["the hall", "PROF. PLUM", "rope"]),
        (["events", 1, "cards"], ["Knife", "Dagger"]),
        (["events", 2, "owner"], "Envelope"),
        (["events", 3, "type"], "Has one of"),
    ],
)
def test_other_ways_to_write_a_record_read_the_same(path, value):
    assert parse(changed(path, value)) == RECORD


def test_what_did_not_happen_may_be_left_out():
    event = {"type": "suggestion", "suggester": "b", "cards": ["Plum", "Rope", "Hall"]}
    fields = {"players": ["B", "b"], "hand_sizes": [9, 9], "events": [event]}
    assert parse(json.dumps(fields)) == Record(("B", "b"), (9, 9), events=(Suggestion(1, THEORY),))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["record_format"], 2, "record_format is 2, but this release reads 1"),
        (["face_dwon"], 2, 'unknown key "face_dwon"; did you mean "face_down"?'),
        (["Viewer"], "Cy", 'the key "viewer" is given twice, once as "Viewer"'),
        (["padding"], [0] * 100_000, "unknown keys hold more than the limit of 100,000 values"),
        (["events", 1], dict.fromkeys(range(101)), "event 2 (index 1): 101 keys, but the limit"),
        (["players"], "Ann", "players: expected array, got str"),
        (["players"], ["Ann"], "players: a game has 2 to 10 players, not 1"),
        (["players", 2], "Ann", 'players: "Ann" is listed twice'),
        (["players", 2], "Envelope", 'players: no player may be called "Envelope"'),
        (["players", 2], " ", "players: a name is blank"),
        (["players", 2], "x" * 101, "players[2]: expected str of length <= 100"),
        (["hand"], ["Rope"] * 101, "hand: expected array of length <= 100"),
        (["hand_sizes"], [9, 9], "hand_sizes: 2 given for 3 players"),
        (["hand_sizes"], [2, 17, -1], "hand_sizes: each must be from 0 to 18"),
        (["hand_sizes", 1], 9, "hand_sizes: they add up to 19, but 18 are dealt"),
        (["hand_sizes", 1], True, "hand_sizes[1]: expected int | null, got bool"),
        (
            ["hand_sizes", 1],
            None,
            "hand_sizes: 18 cards make hands of 6, 6, 6, which hands of [2, 8]",
        ),
        (["hand_sizes"], None, "hand: 2 listed, but an even deal gives 6; any cards that nobody"),
        (["face_down"], 19, "face_down: 19 cards, but 18 are left to deal"),
        (["hand", 1], "Poison", 'hand: unknown card "Poison"; list another edition\'s cards in'),
        (["hand", 1], "room", 'hand: "room" could be Billiard Room or Dining Room'),
        (["pack"], {"suspects": ["A"], "rooms": ["B"]}, "pack: missing the key weapons"),
        (["pack"], {"suspects": ["A"], "weapons": [], "rooms": ["B"]}, "pack: it needs at least"),
        (
            ["pack"],
            {"suspects": ["A"], "weapons": ["a"], "rooms": ["B"]},
            'pack: "A" is listed twice',
        ),
        (["pack"], dict.fromkeys(["suspects", "weapons", "rooms"], ["A"] * 11), "pack: 33 cards"),
        (
            ["events", 0, "card"],
            ["Rope", "Hall"],
            "event 1 (index 0): card: 2 are listed, but 1 showed",
        ),
        (["viewer"], "Di", 'viewer: "Di" is not one of the players: "Ann", "Zoë", "Cy"'),
        (["viewer"], None, "hand: an onlooker has no cards"),
        (["hand"], ["Rope"], "hand: 1 listed, but hand_sizes gives the viewer 2"),
        (["hand"], ["Knife", "Dagger"], "hand: Dagger is listed twice"),
        (["hand", 1], "Stody", 'hand: unknown card "Stody"; did you mean Study?'),
        (["events"], [None] * (MAX_EVENTS + 1), "10,001 events, but the limit is 10,000"),
        (["events", 1], 3, "event 2 (index 1): expected object, got int"),
        (["events", 1], {"type": "has"}, "event 2 (index 1): missing the key cards"),
        (["events", 1, "type"], "holds", 'event 2 (index 1): type: "holds" is not one of sugg'),
        (["events", 0, "passed"], ["envelope"], 'event 1 (index 0): passed: "envelope" is not'),
        (["events", 0, "showed"], "Zoë", 'event 1 (index 0): showed: "Zoë" made the suggestion'),
        (["events", 0, "showed"], None, "event 1 (index 0): card: Rope was shown, but showed"),
        (["events", 0, "card"], "Study", "event 1 (index 0): card: Study is not one of the cards"),
        (["events", 4, "cards", 0], "Knife", 'event 5 (index 4): cards: ["Knife", "Rope", "Hall"]'),
    ],
)
def test_an_error_names_the_line_the_event_and_the_cause(path, value, message):
    with pytest.raises(InputError) as raised:
        parse("\n" + changed(path, value))
    assert str(raised.value).startswith(f"f: line 2: {message}")


@pytest.mark.parametrize(
    "record", [RECORD, replace(RECORD, viewer=None, hand=()), replace(RECORD, events=())]
)
def test_a_written_record_reads_back(record):
    assert parse(record_json(record)) == record


def test_a_game_of_any_length_is_written_within_the_limits_and_loses_no_fact():
    names = tuple("\U0001f50e" * (LONGEST_NAME - 1) + str(seat) for seat in range(MOST_PLAYERS))
    different = [
        Suggestion(
            seat,
            theory,
            tuple({*range(6)} - {seat, (seat + 1) % 6}),
            (Shown((seat + 1) % 6, card),),
        )
        for seat in range(MOST_PLAYERS)
        for theory in product(*CATEGORIES)
        for card in theory
    ]
    record = Record(names, (3,) * 6, events=(*different, *different))
    text = record_json(record)
    assert len(record.events) > MAX_EVENTS and parse(text).events == tuple(different)
    assert len(text.encode()) / len(different) * MAX_EVENTS < MAX_BYTES


def test_a_record_is_written_with_its_version():
    assert json.loads(record_json(RECORD)) == {"record_format": 1, **WRITTEN}


def test_a_player_called_envelope_is_written_so_as_to_read_back():
    again = parse(record_json(replace(RECORD, players=("Ann", "ENVELOPE", "Cy"))))
    assert again == replace(RECORD, players=("Ann", "ENVELOPE (player 2)", "Cy"))


def test_keys_are_read_in_any_letter_case_and_without_a_warning():
    text, warnings = re.sub(r'"\w+":', lambda key: key[0].title(), json.dumps(WRITTEN)), []
    assert parse(text.replace("Hand_Sizes", "hand sizes"), warnings.append) == RECORD
    assert parse(changed(["events", 0, "turn"], 7), warnings.append) == RECORD and warnings == []


@pytest.mark.parametrize(
    ("key", "slip"),
    [("passed", "passes"), ("events", "turns"), ("events", "event"), ("card", "shown card")],
)
def test_a_near_miss_is_refused_by_name(key, slip):
    with pytest.raises(InputError, match=f'unknown key "{slip}"; did you mean "{key}"'):
        parse(json.dumps(WRITTEN).replace(f'"{key}":', f'"{slip}":'))


@pytest.mark.parametrize("place", [(), ("pack",), *(("events", n) for n in range(5))])
@pytest.mark.parametrize(
    ("key", "value", "named"),
    [
        ("held_by", "zoË", 'a player, "zoË"'),
        ("with", "Envelope", 'a player, "Envelope"'),
        ("also", [3, "the knife"], 'a card, "the knife"'),
        ("also", "Prof. Plum", 'a card, "Prof. Plum"'),
        ("also", "dining", 'a card, "dining"'),
        ("more", {"later": [{"Cy": True}]}, 'a player, "Cy"'),
        ("Cy", "no", 'a player, "Cy"'),
    ],
)
def test_an_unknown_key_that_names_a_player_or_a_card_is_refused_at_any_level(
    place, key, value, named
):
    listed = ([card.label for card in cards] for cards in CATEGORIES)
    pack = dict(zip(["suspects", "weapons", "rooms"], listed, strict=True))
    fields = parent = copy.deepcopy(WRITTEN) | {"pack": pack}
    for step in place:
        parent = parent[step]
    parent[key] = value
    with pytest.raises(InputError, match=f'unknown key "{key}" names {named}; the keys here are'):
        parse(json.dumps(fields))


@pytest.mark.parametrize(
    ("keys", "passed", "shown", "seen"),
    [
        ({}, (2, 3, 0), (), ()),
        ({"showed": "C"}, (), (Shown(2),), ()),
        ({"showed": "A", "passed": "D"}, (3, 2), (Shown(0),), ()),
        ({"showed": ["A", "C"], "card": [None, "Rope"]}, (3,), (Shown(0), Shown(2, Card.ROPE)), ()),
        ({"showed": ["C", "D"], "card": "Rope"}, (), (Shown(2), Shown(3)), (Card.ROPE,)),
    ],
)
def test_passes_follow_from_the_seating(keys, passed, shown, seen):
    event = {"type": "suggestion", "suggester": "B", "cards": ["Plum", "Rope", "Hall"], **keys}
    record = parse(json.dumps({"players": [*"ABCD"], "in_turn": True, "events": [event]}))
    assert record.events == (Suggestion(1, THEORY, passed, shown, seen),)
    assert parse(record_json(record := replace(record, face_down=2))) == record


@pytest.mark.parametrize(
    "keys",
    [
        {"by": "b"},
        {"C": "Rope"},
        {"shown": ["B"]},
        {"in_turns": False},
        {"refuted": True},
        {"who": "B", "showed": None},
        {"showed": [], "shown": ["B"]},
    ],
)
def test_no_unknown_key_turns_a_showing_into_passes(keys):
    event = {"type": "suggestion", "suggester": "A", "cards": ["Plum", "Rope", "Hall"], **keys}
    with pytest.raises(InputError, match="unknown key"):
        parse(json.dumps({"players": [*"ABC"], "in_turn": True, "events": [event]}))


WORDS = st.text() | st.sampled_from(["Ann", "Rope", "envelope", "has", "type", "\ud800", "a\nb"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
ANY_VALUE = st.builds(changed, st.sampled_from(list(paths(WRITTEN))), VALUES)
ANY_SPLICE = st.builds(
    lambda at, cut, text: json.dumps(WRITTEN)[:at] + text + json.dumps(WRITTEN)[at + cut :],
    st.integers(0, 520),
    st.integers(0, 30),
    st.text('{}[]",:\\ \n0aud-', max_size=4),
)


@settings(max_examples=400)
@given(ANY_VALUE | ANY_SPLICE)
def test_a_damaged_record_is_read_or_refused_in_one_line(text):
    try:
        record = parse(text)
    except InputError as error:
        assert str(error).startswith("f: ")
        assert str(error).isprintable()
    else:
        again = parse(record_json(record))
        assert (again.sizes, again.facts) == (record.sizes, record.facts)
