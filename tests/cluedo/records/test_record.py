from random import Random

import pytest

from retrocluedo.cluedo.cards import SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.evidence import Has, HasOneOf, Lacks
from retrocluedo.cluedo.odds import odds
from retrocluedo.cluedo.odds.record_odds import RecordCounter
from retrocluedo.cluedo.records.record import Record, Shown, Suggestion, record_of
from retrocluedo.cluedo.view import view_of
from tools.sample_games import played_game

THEORY = (Card.PLUM, Card.ROPE, Card.HALL)
HAND = (*SUSPECTS[:3], *WEAPONS[:3])


def untrue_at(record):
    counter = RecordCounter(record)
    assert not counter.odds().deals
    return counter.first_untrue_event()


def record(*events, hand=HAND):
    return Record(("Ann", "Bob", "Cy"), (6, 6, 6), 0, hand, events)


@pytest.mark.parametrize(
    ("enquiry", "facts"),
    [
        (Suggestion(0, THEORY), []),
        (Suggestion(0, THEORY, (1,)), [Lacks(1, THEORY)]),
        (Suggestion(0, THEORY, (), (Shown(2),)), [HasOneOf(2, THEORY)]),
        (
            Suggestion(0, THEORY, (1,), (Shown(2, Card.ROPE),)),
            [Lacks(1, THEORY), Has(2, (Card.ROPE,))],
        ),
    ],
)
def test_a_suggestion_tells_only_what_is_listed(enquiry, facts):
    assert record(enquiry).evidence().facts == (Has(0, HAND), *facts)


@pytest.mark.parametrize(("before", "after"), [(0, 0), (0, 5), (3, 4), (6, 0)])
def test_the_first_impossible_event_is_found_wherever_it_is(before, after):
    true, false = Has(1, (Card.ROPE,)), Lacks(0, (Card.SCARLETT,))
    assert untrue_at(record(*[true] * before, false, *[true, false] * after)) == before


def test_an_event_is_impossible_only_with_those_before_it():
    events = (
        Suggestion(0, THEORY, (), (Shown(1),)),
        Lacks(1, THEORY[:2]),
        Has(2, THEORY[2:]),
        Has(2, THEORY[:1]),
    )
    assert untrue_at(record(*events)) == 2
    assert RecordCounter(record(*events[1:])).odds().deals


def test_no_event_is_blamed_for_an_impossible_hand():
    assert untrue_at(record(Suggestion(0, THEORY), hand=SUSPECTS)) is None


@pytest.mark.parametrize("seats", range(2, 7))
def test_what_a_seat_saw_of_a_real_game_never_rules_out_the_real_deal(seats):
    game = played_game(seats, Random(seats))
    for seat in (*range(seats), None):
        result = odds(record_of(view_of(game, seat)).evidence())
        assert game.setup.murder in result.theories
        for owner, hand in enumerate(game.setup.hands):
            assert all(result.counts[card][owner] for card in hand)
    winner = odds(record_of(view_of(game, game.winner)).evidence())
    assert list(winner.theories) == [game.setup.murder]
