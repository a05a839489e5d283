import pytest

from retrocluedo.cluedo import arena
from retrocluedo.cluedo.arena import Match, Result, Tally, interval, play, tally
from retrocluedo.cluedo.detectives import Intermediate, Novice


class Reckless(Novice):
    def accusation(self):
        return tuple(cards[0] for cards in self.candidates())


class Timid(Novice):
    def accusation(self):
        return None


def test_seats_are_shuffled_each_game():
    assert len({tuple(Match([Novice] * 3, 1, number).entrants) for number in range(40)}) == 6


def test_the_deal_depends_on_the_seed_and_the_number_but_not_on_who_plays():
    setup = Match([Novice, Novice], 1, 1).game.setup
    assert Match([Intermediate, Timid], 1, 1).game.setup == setup
    assert all(Match([Novice, Novice], *other).game.setup != setup for other in [(1, 2), (2, 1)])


def test_a_win_is_credited_to_its_place_in_the_table_wherever_it_sat():
    assert {play([Timid, Intermediate, Timid], 1, number).winner for number in range(8)} == {1}


def test_a_game_with_no_winner_in_time_is_unfinished(monkeypatch):
    monkeypatch.setattr(arena, "MOST_ROUNDS", 5)
    match = Match([Timid, Timid], 1, 0)
    assert match.play() == Result(None, 5) and match.game.round == 6


def test_a_game_in_which_all_go_out_has_no_winner():
    assert play([Reckless, Reckless], 1, 0) == Result(None, 1)


def test_the_tally_counts_wins_unfinished_games_and_the_median():
    results = [Result(2, 4), Result(None, 200), Result(2, 9), Result(0, 6), Result(2, 5)]
    assert tally(results, 3) == Tally(games=5, wins=[1, 0, 3], unfinished=1, median_rounds=6)


@pytest.mark.parametrize(
    ("wins", "games", "bounds"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_intervals_are_wilsons(wins, games, bounds):
    assert interval(wins, games) == pytest.approx(bounds, abs=1e-4)
