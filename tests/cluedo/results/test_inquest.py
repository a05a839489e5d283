from math import prod
from random import Random

import pytest

from retrocluedo.cluedo.cards import CATEGORIES, Card
from retrocluedo.cluedo.events import Accused, TurnEnded
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.odds import open_theories
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.results.inquest import open_solutions
from retrocluedo.cluedo.turns import turns_of
from retrocluedo.cluedo.view import view_of
from tools.cluedo_desk import known_deal
from tools.sample_games import next_event

WRONG = Card.MUSTARD, Card.ROPE, Card.STUDY


@pytest.mark.parametrize("seats", [3, 5])
def test_the_counts_are_those_that_a_seat_would_have_made_at_the_time(seats):
    game, rng = Game(known_deal([1] * seats)), Random(seats)

    def count():
        return len(open_theories(record_of(view_of(game, 0)).evidence()))

    live, rounds = [count()], []
    while not game.over:
        rounds += [game.round] * (len(rounds) < len(live))
        blunder = game.round == 4 and game.turn == 0
        game.apply(event := Accused(0, WRONG) if blunder else next_event(game, rng))
        live += [count()] * isinstance(event, TurnEnded | Accused)
    assert [*open_solutions(view_of(game, 0))] == live
    assert live[0] == prod(len({*cards} - {*game.setup.hands[0]}) for cards in CATEGORIES)
    assert [turn.round for turn in turns_of(game)] == rounds


def test_an_onlookers_turns_hold_no_secrets():
    game, rng = Game(known_deal([1, 1, 1]), [Accused(0, WRONG)]), Random(0)
    while len(game.enquiries) < 6:
        game.apply(next_event(game, rng))
    public, whole = turns_of(view_of(game, None)), turns_of(game)
    assert (public[0].accused, public[0].accusation, whole[0].accusation) == (True, None, WRONG)
    assert {turn.enquiry.card for turn in public if turn.enquiry} == {None}
    assert {turn.enquiry.card for turn in whole if turn.enquiry} != {None}
