"""Two dice, a start in the rooms, and equal hands with the rest face up."""

import json
from collections import Counter
from random import Random

import pytest
from msgspec import structs

from retrocluedo.cli.main import main
from retrocluedo.cluedo import arena, board
from retrocluedo.cluedo.cards import ROOMS, Card
from retrocluedo.cluedo.chance import thrown
from retrocluedo.cluedo.detectives import DETECTIVES
from retrocluedo.cluedo.events import IllegalAction, Rolled
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import deal
from retrocluedo.cluedo.view import view_of
from retrocluedo.storage.user_files.record_writer import record_json
from tools.cluedo_desk import known_deal
from tools.sample_games import played_game

QUICK = known_deal([1] * 4, rules=Rules.QUICK)


@pytest.mark.parametrize(("seats", "face_up"), [(2, 0), (3, 0), (4, 2), (5, 3), (6, 0)])
def test_the_deal(seats, face_up):
    setup = deal(known_deal([1] * seats).players, 0, Random(seats), Rules.QUICK)
    assert {*map(len, setup.hands)} == {18 // seats} and len(setup.face_up) == face_up
    assert len({*Game(setup).pieces.values()} & {*ROOMS}) == 6


@pytest.mark.parametrize(
    "changes", [{"rules": Rules.CLASSIC}, {"start_rooms": ROOMS[:1] * 6}, {"face_up": ()}]
)
def test_a_set_up_that_mixes_the_rules_is_refused(changes):
    with pytest.raises(IllegalAction):
        Game(structs.replace(QUICK, **changes))


def test_there_are_two_fair_dice():
    game, rng = Game(QUICK), Random(0)
    faces = Counter(thrown(game, rng).faces for _ in range(3600))
    assert len(faces) == 36 and min(faces.values()) > 65
    for wrong in Rolled(0, 4), Rolled(0, 8, 1), Rolled(0, 13, 7):
        with pytest.raises(IllegalAction):
            game.apply(wrong)
    game.apply(Rolled(0, 12, 6))


def ends_by_brute_force(so_far, left, blocked):
    for place in board.neighbours(so_far[-1]):
        if place not in so_far and place not in blocked:
            if left == 1 or isinstance(place, Card):
                yield place
            else:
                yield from ends_by_brute_force((*so_far, place), left - 1, blocked)


@pytest.mark.parametrize("throw", range(7, 13))
def test_long_moves_match_brute_force_and_their_paths_are_legal(throw):
    rng = Random(throw)
    for origin in [*rng.sample(ROOMS, 3), *rng.sample(sorted(board.CORRIDOR), 3)]:
        near = [p for p, n in board.steps_from(origin).items() if 1 < n < 6 and p not in ROOMS]
        blocked = rng.sample(near, min(len(near) // 3, 5))
        found = board.destinations(origin, throw, blocked)
        assert found.keys() == set(ends_by_brute_force((origin,), throw, blocked))
        for end, path in found.items():
            walk = origin, *path
            assert path[-1] == end and len({*walk}) == len(walk) and not {*path} & {*blocked}
            assert all(b in board.neighbours(a) for a, b in zip(walk, path, strict=False))
            assert len(path) == throw or (end in ROOMS and len(path) < throw)


def test_detectives_finish_with_a_suggestion_in_nearly_every_turn():
    table = [DETECTIVES[level] for level in (1, 2, 2, 3)]
    results = [arena.play(table, 0, number, Rules.QUICK) for number in range(4)]
    assert all(result.winner is not None and not result.forfeits for result in results)
    assert arena.tally(results, 4).suggestions_per_turn > 0.85


@pytest.mark.parametrize("level", DETECTIVES)
def test_no_detective_suspects_a_card_that_lies_face_up(level):
    detective = DETECTIVES[level](view_of(Game(QUICK), 0), 0, Random(0))
    assert not {*QUICK.face_up} & {*detective.candidates()[-1]}


def test_odds_reads_the_record_of_a_quick_game(tmp_path, capsys):
    game = played_game(5, Random(1), Rules.QUICK)
    (tmp_path / "record").write_text(record_json(record_of(view_of(game, game.winner))))
    assert main(["odds", str(tmp_path / "record"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert all(answer["counts"][card.label] == {} for card in game.setup.face_up)
    assert all(
        answer["counts"][card.label] == {"envelope": answer["deals"]} for card in game.setup.murder
    )


def test_the_arena_takes_the_rules(capsys):
    shares = []
    for rules in "classic", "Quick":
        assert main(["arena", "1,1,1", "--games=4", "--seed=1", "--rules", rules, "--json"]) == 0
        shares.append(json.loads(capsys.readouterr().out)["suggestions_per_turn"])
    assert shares[0] < 0.75 < shares[1]
