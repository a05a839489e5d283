import sys
from copy import copy

import pytest

from retrocluedo.cluedo import arena
from retrocluedo.cluedo.arena import (
    Failed,
    GameResult,
    Match,
    Tally,
    interval,
    play,
    tally,
)
from retrocluedo.cluedo.board import DIE
from retrocluedo.cluedo.detectives import Intermediate, Novice
from retrocluedo.cluedo.events import GaveUp, Moved, Roll, Rolled, TurnEnded


class Reckless(Novice):
    def accusation(self):
        return tuple(cards[0] for cards in self.candidates())


class Timid(Novice):
    def accusation(self):
        return None


def test_seats_are_shuffled_each_game():
    assert len({tuple(Match([Novice] * 3, 1, number).entrants) for number in range(40)}) == 6


def test_the_deal_depends_on_the_seed_and_the_number_but_not_on_who_plays():
    def setup(table, seed, number):
        return Match(table, seed, number).referee.snapshot().setup

    first = setup([Novice, Novice], 1, 1)
    assert setup([Intermediate, Timid], 1, 1) == first
    assert all(setup([Novice, Novice], *other) != first for other in [(1, 2), (2, 1)])


def test_a_win_is_credited_to_its_place_in_the_table_wherever_it_sat():
    assert {play([Timid, Intermediate, Timid], 1, number).winner for number in range(8)} == {1}


def test_a_game_with_no_winner_in_time_is_unfinished(monkeypatch):
    monkeypatch.setattr(arena, "MOST_ROUNDS", 5)
    match = Match([Timid, Timid], 1, 0)
    assert match.play()[:2] == (None, 5) and match.referee.round == 6


def test_a_game_in_which_all_go_out_has_no_winner():
    assert play([Reckless, Reckless], 1, 0) == GameResult(
        None, 1, frozenset({0, 1}), turns=2, suggestions=0
    )


def test_the_tally_counts_over_all_the_games():
    results = [
        GameResult(2, 4, frozenset({1}), turns=10, suggestions=6),
        GameResult(None, 200, frozenset({0, 1}), turns=2, suggestions=0),
        *(
            GameResult(winner, rounds, frozenset(), 2, 0)
            for winner, rounds in [(2, 9), (0, 6), (2, 5)]
        ),
    ]
    assert tally(iter(results), 3) == Tally(
        games=5,
        wins=[1, 0, 3],
        unfinished=1,
        median_rounds=6,
        out=[1, 2, 0],
        suggestions_per_turn=0.333,
    )


@pytest.mark.parametrize(
    ("wins", "games", "bounds"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_intervals_are_wilsons(wins, games, bounds):
    assert interval(wins, games) == pytest.approx(bounds, abs=1e-4)


def test_a_game_taken_up_from_any_part_of_its_log_ends_the_same():
    faulty = type("Faulty", (Timid,), {"suggestion": lambda self, room: 1 / 0})
    table, log = [Intermediate, faulty, Intermediate], []
    whole = Match(table, 1, 0).play(log.append)
    assert whole.forfeits
    for part in *(log[:end] for end in range(1, len(log), 30)), [*log, Failed("too late")]:
        (match := Match(table, 1, 0)).replay(part)
        assert match.play() == whole


def test_a_detectives_generator_does_not_foretell_its_throw():
    foretold = []

    class Peeking(Novice):
        def act(self):
            next_draw = copy(self.rng).choice(DIE)
            if isinstance(action := super().act(), Roll):
                foretold.append(next_draw)
            return action

    throws = []
    for number in range(3):
        (match := Match([Peeking] * 4, 1, number)).play()
        throws += (
            event.throw for event in match.referee.view(None).events if type(event) is Rolled
        )
    right = sum(guess == throw for guess, throw in zip(foretold, throws, strict=True))
    assert len(throws) > 20 and right < len(throws) / 2


@pytest.mark.parametrize(
    ("method", "fault", "why"),
    [
        ("act", lambda self: 1 / 0, "it raised ZeroDivisionError"),
        ("act", lambda self: sys.exit(3), "it raised SystemExit(3) at"),
        ("act", lambda self: None, "None is not an action"),
        ("act", lambda self: GaveUp(), "GaveUp() is not an action"),
        ("act", lambda self: Rolled(self.seat, 6), "is not an action that a player can take"),
        ("act", lambda self: TurnEnded(self.seat), "the piece has yet to move"),
        ("act", lambda self: Moved(self.seat, (0, 0)), "no throw allows that move"),
        ("act", lambda self: Roll(self.seat + 1), "only for their own seat"),
        ("__init__", lambda self: None, "it raised TypeError"),
        ("cost", lambda self, place: {}[place], "it raised KeyError"),
        ("suggestion", lambda self, room: ("Plum", "Rope", room), "Expected `int`, got `str`"),
        ("card_to_show", lambda self, matching: 20 - matching[0], "does not refute"),
    ],
)
def test_a_detective_that_fails_forfeits_once_and_the_others_play_on(method, fault, why):
    faulty = type("Faulty", (Timid,), {method: fault})
    results = [play([Intermediate, faulty, Intermediate], 1, number) for number in range(4)]
    assert all(result.winner in (0, 2) for result in results)
    forfeited = [result for result in results if result.forfeits]
    assert forfeited
    for result in forfeited:
        ((entrant, explanation),) = result.forfeits
        assert (entrant, result.out) == (1, {1}) and why in explanation


def test_a_game_that_all_forfeit_has_no_winner():
    faulty = type("Faulty", (Novice,), {"act": lambda self: None})
    result = play([faulty] * 3, 1, 0)
    assert (result.winner, result.out, result.turns) == (None, {0, 1, 2}, 3)
