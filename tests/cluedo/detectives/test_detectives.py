"""What holds for every level."""

from random import Random

import pytest

from retrocluedo.cluedo.arena import Match
from retrocluedo.cluedo.cards import ROOMS, SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.detectives import DETECTIVES, Novice
from retrocluedo.cluedo.events import (
    Accused,
    Moved,
    Rolled,
    Suggested,
    TakenOver,
    TookPassage,
    TurnEnded,
)
from retrocluedo.cluedo.state import Option, Phase
from tests.support.redealing import redealt
from tests.support.staging import MURDER, WRONG, ask, play, staged
from tools.sample_games import next_event

every_level = pytest.mark.parametrize("level", DETECTIVES)


@every_level
@pytest.mark.parametrize("seats", [2, 4, 6])
def test_redealing_the_cards_it_cannot_see_never_changes_a_decision(level, seats):
    rng = Random(seats)
    game, decisions = staged(seats, level), []
    while not game.over:
        seed = rng.random()
        event = next_event(game, Random(seed))
        if game.phase in (Phase.TURN, Phase.MOVE):
            decisions.append((redealt(game, game.actor, rng), seed, event))
        game.apply(event)
    # After the game, so that each is thought out afresh and not remembered from a moment ago.
    for twin, seed, event in decisions:
        assert next_event(twin, Random(seed)) == event
    assert {type(event) for *_, event in decisions} >= {Rolled, Moved, Suggested, TurnEnded}
    assert len({twin.setup.murder for twin, *_ in decisions}) > 3


@every_level
def test_nor_does_it_change_the_card_that_it_shows(level):
    for seed in range(5):
        game = staged(3, level)
        twin = redealt(game, 1, Random(seed))
        for either in (game, twin):
            either.pieces[Card.SCARLETT] = Card.HALL
            either.apply(Suggested(0, (Card.PEACOCK, Card.REVOLVER, Card.HALL)))
        assert twin.setup != game.setup
        assert next_event(twin, Random(seed)) == next_event(game, Random(seed))


@pytest.mark.parametrize("seats", range(2, 7))
def test_mixed_games_finish_legally_and_a_seed_replays_exactly(seats):
    rng = Random(seats)
    for number in range(3):
        table = rng.choices([*DETECTIVES.values()], k=seats)
        match = Match(table, 1, number)
        result = match.play()
        assert result.winner is not None and not result.forfeits
    again = Match(table, 1, number)
    assert again.play() == result and again.referee.snapshot() == match.referee.snapshot()


@every_level
def test_it_accuses_the_moment_it_is_sure(level):
    game = ask(staged(3, level), *MURDER)
    assert next_event(game, Random(0)) == Accused(0, MURDER)


@pytest.mark.parametrize("level", [2, 3])
def test_it_accuses_before_moving_if_others_turns_have_made_it_sure(level):
    game = play(ask(staged(2, level), *MURDER), TurnEnded(0))
    play(ask(game, Card.MUSTARD, Card.CANDLESTICK, Card.HALL), TurnEnded(1))
    assert next_event(game, Random(0)) == Accused(0, MURDER)


@every_level
def test_its_own_unrefuted_cards_do_not_fool_it(level):
    game = ask(staged(3, level), Card.GREEN, Card.CANDLESTICK, Card.STUDY)
    assert next_event(game, Random(0)) == TurnEnded(0)


@every_level
def test_it_takes_the_passage_when_the_door_is_blocked(level):
    game = staged(2, level, scarlett=Card.KITCHEN, plum=(4, 7))
    assert Card.KITCHEN in game.setup.hands[0] and Card.STUDY not in game.setup.hands[0]
    assert next_event(game, Random(0)) == TookPassage(0)


class Erratic(Novice):
    """Wanders, and names cards without a thought."""

    def cost(self, place):
        return self.rng.random() - (place in ROOMS) / 2

    def suggestion(self, room):
        return self.rng.choice(SUSPECTS), self.rng.choice(WEAPONS), room


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_level_3_is_not_thrown_by_rivals_who_make_no_sense():
    results = [Match([DETECTIVES[3]] + [Erratic] * (1 + n % 5), 1, n).play() for n in range(10)]
    assert sum(result.winner == 0 for result in results) >= 8
    assert not any(result.forfeits for result in results)


class Bystander(Novice):
    """Sits in a room and never asks or accuses."""

    def act(self):
        return TurnEnded(self.seat) if Option.END_TURN in self.view.options else super().act()


@every_level
@pytest.mark.parametrize("seed", range(3))
def test_left_alone_with_a_door_blocked_it_still_finds_the_answer(level, seed):
    game = staged(3, level, mustard=Card.HALL, white=Card.HALL, plum=(6, 16), peacock=(6, 18))
    rng, table = Random(seed), [DETECTIVES[level], Bystander, Bystander]
    while not game.over and not game.out and game.round < 60:
        game.apply(next_event(game, rng, table))
    assert game.winner == 0


@every_level
def test_walled_in_for_good_by_players_who_are_out_it_guesses_rather_than_waits(level):
    game = staged(2, level, scarlett=(7, 23), mustard=(7, 24))
    game.apply(Accused(0, WRONG))
    assert isinstance(next_event(game, Random(0)), Accused)


@pytest.mark.parametrize("level", [1, 2])
def test_it_walks_into_a_room_that_it_has_not_ruled_out(level):
    game = play(staged(3, level, scarlett=(17, 19)), Rolled(0, 4))
    assert {Card.STUDY, Card.HALL} <= {*game.destinations}
    assert next_event(game, Random(0)) == Moved(0, Card.HALL)


def test_the_computer_shows_the_cards_of_a_human_it_has_taken_over():
    game = play(staged(2, mustard=Card.HALL), Accused(0, WRONG), TakenOver(0))
    game.apply(Suggested(1, (Card.SCARLETT, Card.SPANNER, Card.HALL)))
    assert not game.waits_for_human
    assert next_event(game, Random(0)).card in game.matching
