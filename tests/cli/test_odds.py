import json
import re
from pathlib import Path

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cli.odds_sheet import percent

TABLE = {"players": ["Ann", "Bob", "Cy"], "hand_sizes": [6, 6, 6], "viewer": "Ann"}
HAND = ["White", "Green", "Dagger", "Spanner", "Study", "Lounge"]
CARDS = ["Plum", "Rope", "Hall"]
UNREFUTED = {"type": "suggestion", "suggester": "Ann", "cards": CARDS, "passed": ["Bob", "Cy"]}
SHOWN = {**UNREFUTED, "passed": ["Bob"], "showed": "Cy", "card": "Rope"}


def record(*events, **changes):
    return {**TABLE, "hand": HAND, "events": events, **changes}


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(records, *options):
        (tmp_path / "f").write_text("\n".join(map(json.dumps, records)))
        status = main(["odds", "f", *options])
        return status, *capsys.readouterr()

    return run


def test_counts_match_the_published_positions(reference_data, capsys):
    file = reference_data / "cluedo-records.jsonl"
    expected = [json.loads(line)["expected"] for line in file.read_text().splitlines()]
    assert main(["odds", str(file), "--json"]) == 0
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == expected


def test_json_has_a_line_a_record_and_the_worst_status(run):
    status, out, err = run([record(SHOWN, SHOWN, UNREFUTED, SHOWN), record(UNREFUTED)], "--json")
    untrue, solved = map(json.loads, out.splitlines())
    assert (status, err) == (1, "")
    assert untrue == {"deals": 0, "counts": {}, "event": 2}
    assert solved["deals"] == 924  # Bob holds any six of the twelve cards left.
    assert solved["counts"]["Plum"] == {"envelope": 924}
    assert solved["counts"]["Lead Piping"] == {"Bob": 462, "Cy": 462}


def test_the_sheet_shows_each_chance_and_the_solution(run):
    status, out, _ = run([record(UNREFUTED)])
    lines = out.splitlines()
    assert status == 0
    assert lines[:2] == [
        "f: line 1: Ann's sheet after 1 event",
        "924 possible deals, 1 possible murder",
    ]
    assert lines[3:7] == [
        "               Envelope     Ann     Bob      Cy",
        "Scarlett              -       -   50.0%   50.0%",
        "Mustard               -       -   50.0%   50.0%",
        "White                 -     yes       -       -",
    ]
    assert lines[-1] == "Solved: Professor Plum with the Rope in the Hall."


def test_the_sheet_owns_up_to_ties_among_the_likeliest(run):
    lines = run([record()])[1].splitlines()
    assert lines[-6] == "    0.9%  Miss Scarlett with the Candlestick in the Kitchen"
    assert lines[-1].strip() == "and 107 more as likely as the last"


def test_odd_names_keep_the_columns_straight(run):
    out = run([record(players=["Ann", "山田太郎", "a\x1b\n"])])[1]
    assert (
        "Envelope     Ann  山田太郎  a\\x1b\\n\nScarlett          25.0%       -     37.5%    37.5%"
        in out
    )


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (SHOWN, "Ann suggested Plum, Rope, Hall; Bob passed; Cy showed Rope"),
        ({**SHOWN, "passed": [], "card": None}, "Ann suggested Plum, Rope, Hall; Cy showed a card"),
        (
            {"type": "lacks", "owner": "envelope", "cards": ["Rope"]},
            "the envelope has none of Rope",
        ),
        ({"type": "wrong_accusation", "cards": CARDS}, "it was not Professor Plum with the Rope"),
    ],
)
def test_a_contradiction_is_told_in_words(run, event, words):
    status, out, _ = run([record(UNREFUTED, event)])
    assert status == 1
    assert out.startswith("f: line 1: event 2 (index 1) cannot be true")
    assert words in out


def test_an_impossible_hand_blames_no_event(run):
    weapons = record(hand=["Knife", "Candlestick", "Revolver", "Rope", "Lead Pipe", "Wrench"])
    assert run([weapons], "--json") == (1, '{"deals": 0, "counts": {}, "event": null}\n', "")
    assert "the hand cannot be true" in run([weapons])[1]


def test_a_bad_record_anywhere_gives_one_line_and_no_result(run):
    message = "retrocluedo: f: line 2: 1,001 events, but the limit is 1,000\n"
    assert run([record(), record(*[SHOWN] * 1001)]) == (2, "", message)
    assert run([record(*[SHOWN] * 1000)])[0] == 0


@pytest.mark.parametrize(
    ("count", "shown"),
    [
        (0, "-"),
        (1, "<0.1%"),
        (999, "<0.1%"),
        (1000, "0.1%"),
        (999_000, "99.9%"),
        (999_999, ">99.9%"),
        (1_000_000, "yes"),
    ],
)
def test_an_uncertain_chance_never_reads_as_certain(count, shown):
    assert percent(count, 1_000_000) == shown


def test_the_manual_shows_what_its_example_prints(run):
    manual = (Path(__file__).parents[2] / "docs" / "odds.md").read_text(encoding="utf-8")
    example, printed = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)
    out = run([json.loads(example)])[1]
    for part in printed.removeprefix("game.json").split("...\n"):
        assert part in out
