import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cli.odds_sheet import percent
from retrocluedo.cluedo.odds import odds, record_odds
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.view import view_of
from retrocluedo.storage.user_files.record_writer import record_json
from tools.sample_games import long_game, played_game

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


@pytest.mark.parametrize("name", ["cluedo", "two-card"])
def test_counts_match_the_reference_positions(reference_data, capsys, name):
    file = reference_data / f"{name}-records.jsonl"
    expected = [json.loads(line)["expected"] for line in file.read_text().splitlines()]
    assert main(["odds", str(file), "--json"]) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for answer in answers:  # The reference leaves out a face-up card, which has no owners.
        answer["counts"] = {card: owners for card, owners in answer["counts"].items() if owners}
    assert answers == expected


@pytest.mark.parametrize("cards", [["Rope"], ["Rope", "Revolver"], ["Plum", "Hall"]])
def test_a_short_suggestion_tells_of_just_its_cards(run, cards):
    asked = {**UNREFUTED, "cards": cards, "passed": ["Bob"], "showed": "Cy"}
    lacks = {"type": "lacks", "owner": "Bob", "cards": cards}
    has = {"type": "has_one_of", "owner": "Cy", "cards": cards}
    status, out, err = run([record(asked), record(lacks, has), record()], "--json")
    suggested, spelt_out, untold = out.splitlines()
    assert (status, err) == (0, "") and suggested == spelt_out != untold


@pytest.mark.parametrize(
    ("cards", "status", "message"),
    [
        ([], 2, "a suggestion names one to three cards, not 0"),
        ([*CARDS, "Study"], 2, "a suggestion names one to three cards, not 4"),
        (["Plum", "Dagger", "Knife"], 2, "names a card twice"),
        (["Plum", "Rope", "Revolver"], 0, "a weapon and a room, but is read as written"),
    ],
)
def test_a_suggestion_that_looks_like_a_slip_is_pointed_out(run, cards, status, message):
    found, _, err = run([record({**UNREFUTED, "cards": cards, "passed": ["Bob"]})])
    assert found == status and message in err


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
    message = "retrocluedo: f: line 2: 10,001 events, but the limit is 10,000\n"
    assert run([record(), record(*[{}] * 10_001)]) == (2, "", message)
    assert run([record(*[{"type": "has", "owner": "Cy", "cards": []}] * 10_000)])[0] == 0


def test_the_record_of_a_very_long_game_is_answered(run):
    saved = record_of(view_of(long_game(6, 170, Random(0)), 0))
    status, out, err = run([json.loads(record_json(saved))], "--json")
    assert (status, err, len(saved.events)) == (0, "", 1020)
    assert json.loads(out)["deals"] == odds(saved.evidence()).deals > 0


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
    manual = (Path(__file__).parents[2] / "docs/reference/odds.md").read_text(encoding="utf-8")
    example, printed = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)
    out = run([json.loads(example)])[1]
    for part in printed.removeprefix("game.json").split("...\n"):
        assert part in out


def test_the_records_that_people_bring_have_their_expected_odds(reference_data, run):
    lines = (reference_data / "brought-records.jsonl").read_text().splitlines()
    status, out, err = run(records := [*map(json.loads, lines)], "--json")
    assert (status, err) == (0, "")
    for written, found in zip(records, map(json.loads, out.splitlines()), strict=True):
        guilt = {card: n["envelope"] for card, n in found["counts"].items() if "envelope" in n}
        assert {"deals": found["deals"], "envelope": guilt} == written["expected"]


def test_a_key_that_would_have_changed_the_odds_is_refused(run):
    held = {"type": "suggestion", "suggester": "Ann", "cards": CARDS, "passed": ["Bob"]}
    status, out, err = run([record({**held, "held_by": "Cy"})], "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert 'line 1: event 1 (index 0): unknown key "held_by" names a player, "Cy"' in err


def test_a_suggestion_that_tells_nothing_is_warned_of_on_stderr_and_the_answer_stands(run):
    silent = {"type": "suggestion", "suggester": "Bob", "cards": CARDS}
    status, out, err = run([record(silent)], "--json")
    assert (status, out) == run([record()], "--json")[:2]
    assert err.startswith("retrocluedo: warning: f: line 1: event 1") and "in_turn" in err
    assert run([record(*[silent] * 25)])[2].splitlines()[20:] == [
        "retrocluedo: warning: and 5 more"
    ]


def test_orchid_is_on_the_sheet_as_written_and_is_white_in_json(run):
    orchid = record(hand=["Dr Orchid", *HAND[1:]])
    assert "Orchid                -     yes" in run([orchid])[1]
    assert run([orchid], "--json") == run([record()], "--json")
    both = {**orchid, "events": [{"type": "lacks", "owner": "Bob", "cards": ["Mrs White"]}]}
    assert "Orchid and White are read as one card" in run([both])[2]


def test_american_names_are_answered_in_our_own(run):
    american = record({"type": "has_one_of", "owner": "Ann", "cards": ["Knife", "Study"]})
    assert "Dagger" in run([american])[1] and "Knife" not in run([american])[1]
    assert run([american], "--json") == run([record()], "--json")


def test_a_pack_of_ones_own_with_cards_face_down(run):
    pack = {"suspects": ["伯爵", "Nurse"], "weapons": ["Axe", "Oar"], "rooms": ["Attic", "Barn"]}
    peek = {"type": "has", "owner": "Face down", "cards": ["axe"]}
    written = {"players": ["Ann", "Bob"], "pack": pack, "face_down": 1, "events": [peek]}
    counts = json.loads(run([written], "--json")[1])["counts"]
    assert (counts["Axe"], counts["伯爵"]) == (
        {"face_down": 8},
        {"Ann": 2, "Bob": 2, "envelope": 4},
    )
    assert run([written])[1].splitlines()[3:6] == [
        "        Envelope     Ann     Bob  Face down",
        "伯爵       50.0%   25.0%   25.0%          -",
        "Nurse      50.0%   25.0%   25.0%          -",
    ]


def test_a_record_that_is_too_wide_is_refused_and_the_rest_answered(run, monkeypatch):
    monkeypatch.setattr(record_odds, "MOST_COST", 10)
    wide = record(players=[*"ABCD", "Ann"], hand_sizes=None, hand=HAND[:3])
    status, out, err = run([wide, record()], "--json")
    assert [json.loads(line)["deals"] for line in out.splitlines()] == [None, 103_488]
    assert status == 2 and err.startswith("retrocluedo: f: line 1: too wide to count within 5")
    assert run([wide])[:2] == (2, "")


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("seats", [2, 4, 5, 6])
def test_whatever_the_inquest_saves_is_read(run, rules, seats):
    game = played_game(seats, Random(seats), rules)
    names = ("Envelope", "face down", "null", "Plum", "ANN", "Анн")[:seats]
    records = [replace(record_of(view_of(game, s)), players=names) for s in (*game.seats, None)]
    status, out, err = run([json.loads(record_json(each)) for each in records], "--json")
    assert (status, err) == (0, "")
    found = [json.loads(line)["deals"] for line in out.splitlines()]
    assert found == [odds(each.evidence()).deals for each in records]
