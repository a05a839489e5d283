"""Records go out of the notepad to `odds`, and come into it from anywhere."""

import json
from pathlib import Path

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.notepad.findings import Findings, HelpLevel
from retrocluedo.cluedo.odds.record_odds import record_odds
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.errors import InputError
from retrocluedo.storage.notepad import records
from retrocluedo.storage.notepad.saves import NOTEPAD_GAME
from retrocluedo.storage.user_files.record_file import read_records
from retrocluedo.storage.user_files.record_writer import record_json
from tools.notepad_desk import NotepadDesk, arena_record

TABLE = {"players": ["Ann", "Bob", "Cy"], "viewer": "Ann"}
HAND = ["White", "Green", "Dagger", "Spanner", "Study", "Lounge"]
ASKED = {"type": "suggestion", "suggester": "Bob", "cards": ["Plum", "Rope", "Hall"]}
UNUSUAL = {
    "players": ["Ann", "Bob", "Cy", "D" * 100],
    "face_down": 1,
    "events": [
        {**ASKED, "cards": ["Plum", "Peacock"], "passed": ["Ann"], "showed": "Cy"},
        {**ASKED, "showed": ["Ann", "D" * 100], "card": "Rope"},
        {"type": "lacks", "owner": "face_down", "cards": ["Kitchen", "Library"]},
        {"type": "has_one_of", "owner": "envelope", "cards": ["Dagger", "Spanner"]},
        {"type": "has", "owner": "Bob", "cards": ["White", "Green"]},
        {"type": "wrong_accusation", "cards": ["Plum", "Dagger", "Study"]},
    ],
}


def written(folder, record, name="game.json"):
    (path := Path(folder, name)).write_text(json.dumps(record))
    return path


def opened(desk, path):
    desk.choose("Open a record", "Type a path")
    desk.type(str(path))
    desk.key("ENTER")


def by_name(record):
    found = record_odds(record)
    return [dict(zip(record.players, row, strict=False)) | {"": row[-1]} for row in found.counts]


def test_an_unusual_record_keeps_its_odds_and_each_entry_can_be_replaced_or_removed(tmp_path):
    path = written(tmp_path, UNUSUAL)
    desk = NotepadDesk(tmp_path / "data")
    opened(desk, path)
    assert desk.shows("its passes show that the seats go")
    desk.choose("OK", "More", "Save a record", "OK", "Back")
    saved = tmp_path / "data/notepad/records/record-1.json"
    before, after = (read_records(each, pytest.fail)[0].record for each in (path, saved))
    assert by_name(before) == by_name(after)
    desk.choose("Entries", "Entry 1.", "Enter it afresh", "No suggestion", "Cy")
    for number in range(6, 1, -1):
        desk.choose("Entries", f"Entry {number}.", "Remove it")
    assert desk.shows("Cy made no suggestion") and len(desk.stored.entries) == 1


@pytest.mark.parametrize("number", range(3))
def test_the_seating_is_found_from_the_passes_and_survives_storing(number):
    record = arena_record(number, seats=5)
    listed = sorted(record.players)
    fields = json.loads(record_json(record))
    sizes = dict(zip(record.players, record.hand_sizes, strict=True))
    fields |= {"players": listed, "hand_sizes": [sizes[name] for name in listed]}
    ((_, game),), (warning,) = records.parse(json.dumps(fields).encode(), "game")
    assert warning.endswith(f"the seats go {', '.join(game.table.players)}")
    first = record.players[record.clockwise[0]]
    assert [first, *game.table.after(first)] == [record.players[s] for s in record.clockwise]
    assert all(entry.passed is None for entry in game.entries)
    game = NOTEPAD_GAME.decode(NOTEPAD_GAME.encode(game), "stored")
    assert by_name(Findings(game, game.table.players, HelpLevel.DEDUCE, False).record) == by_name(
        record
    )


def test_a_pack_of_the_usual_cards_may_be_in_any_order():
    names = [Edition(american=True).full_name(card) for card in CARDS]
    pack = {"suspects": names[5::-1], "weapons": sorted(names[6:12]), "rooms": sorted(names[12:])}
    record = {**TABLE, "hand": HAND, "pack": pack}
    ((_, game),) = records.parse(json.dumps(record).encode(), "game").games
    assert [card.label for card in game.table.hand] == HAND and game.table.edition.american
    assert game.table.hand_sizes == (6, 6, 6)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"players": [*"ABCDEFG"]}, "7 players, but the notepad's limit is 6"),
        (
            {"players": [*"AB"], "events": [{"type": "has", "owner": "A", "cards": []}] * 1001},
            "1,000",
        ),
        (
            {
                "players": [*"AB"],
                "pack": {"suspects": ["Plum"], "weapons": ["Axe"], "rooms": ["Hall"]},
            },
            "its own pack",
        ),
        ({**TABLE, "hand": ["Ropey"]}, "did you mean Rope"),
    ],
)
def test_a_record_that_it_cannot_hold_is_refused_with_the_cause(record, cause):
    with pytest.raises(InputError, match=f"game: line 1: .*{cause}"):
        records.parse(json.dumps(record).encode(), "game")


def test_one_such_record_does_not_keep_the_others_from_opening():
    lines = json.dumps({"players": [*"ABCDEFG"]}), json.dumps({"players": [*"AB"]})
    ((line, _),), (warning,) = records.parse("\n".join(lines).encode(), "game")
    assert line == "line 2" and warning.startswith("game: line 1: 7 players")


def test_a_game_is_replaced_only_once_that_is_confirmed(desk, tmp_path):
    path = written(tmp_path, [{**TABLE, "hand": HAND}, {"players": ["Di", "Ed"]}])
    desk.choose("No suggestion", "More")
    opened(desk, path)
    desk.choose("Record 2", "No")
    assert len(desk.stored.entries) == 1
    desk.choose("Back")
    opened(desk, path)
    desk.choose("Record 2", "Yes")
    assert desk.stored.table.players == ("Di", "Ed") and "Di suggests" in desk.labels
    desk.choose("More", "New game")
    assert desk.shows("Mustard")  # The family's table is still remembered.


def test_a_saved_record_opens_again_in_its_edition(desk):
    desk.choose("You suggest", "Plum", "Rope", "Hall", "Plum", "Rope")
    desk.choose("More", "The table", "American", "Back", "Save a record", "OK")
    before = desk.stored
    desk.choose("Open a record", "record-1.json", "Yes")
    assert (desk.stored.table, desk.stored.entries) == (before.table, before.entries)


def test_the_command_opens_a_file_or_names_its_fault(tmp_path, capsys):
    script = tmp_path / "script.txt"
    script.write_text("text\n")
    options = ["--headless", "--script", str(script)]
    events = [{**ASKED, "showed": "Cy"}]
    path = written(tmp_path, {**TABLE, "hand": HAND, "events": events})
    assert main(["notepad", str(path), *options]) == 0
    assert "Bob: Plum, Rope, Hall?" in capsys.readouterr().out
    assert main(["notepad", str(written(tmp_path, {"players": []})), *options]) == 2
    assert "game.json: line 1: players" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "edition"),
    [
        ("Knife", Edition(american=True)),
        ("wre", Edition(american=True)),
        ("Dr Orchid", Edition(orchid=True)),
        ("Scarlet", Edition()),
    ],
)
def test_a_record_opens_in_the_edition_whose_names_it_uses(name, edition):
    record = {
        "players": ["Ann", "Bob"],
        "events": [{"type": "has", "owner": "Ann", "cards": [name]}],
    }
    ((_, game),) = records.parse(json.dumps(record).encode(), "game").games
    assert game.table.edition == edition
