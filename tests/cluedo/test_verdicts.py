"""The rules of refuting, accusing and being out, a test to a rule."""

import pytest

from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import (
    Accused,
    FailedToShow,
    GaveUp,
    IllegalAction,
    KeptCards,
    Moved,
    Passed,
    ReadCard,
    Rolled,
    Showed,
    Suggested,
    TakenOver,
    TurnEnded,
)
from retrocluedo.cluedo.state import Enquiry, Phase
from tests.support.staging import MURDER, WRONG, ask, play, staged

ALL_MUSTARDS = (Card.PEACOCK, Card.REVOLVER, Card.HALL)
ONE_OF_WHITES = (Card.PLUM, Card.ROPE, Card.DINING_ROOM)


def asked(theory, **options):
    return play(staged(scarlett=theory[2], **options), Suggested(0, theory))


def test_the_next_player_clockwise_is_asked_first():
    game = staged(characters=(Card.SCARLETT, Card.PLUM, Card.WHITE), scarlett=Card.HALL)
    game.apply(Suggested(0, ALL_MUSTARDS))
    assert game.players[game.actor].character is Card.WHITE


def test_a_player_who_can_refute_must():
    with pytest.raises(IllegalAction, match="must"):
        asked(ALL_MUSTARDS).apply(Passed(1))


@pytest.mark.parametrize("card", ALL_MUSTARDS)
def test_the_card_shown_may_be_the_person_the_weapon_or_the_room(card):
    assert play(asked(ALL_MUSTARDS), Showed(1, card)).unread_card is card


@pytest.mark.parametrize("card", [Card.PLUM, Card.LIBRARY])
def test_the_card_shown_must_be_both_named_and_held(card):
    with pytest.raises(IllegalAction, match="does not refute"):
        asked(ONE_OF_WHITES).apply(Showed(2, card))


def test_a_player_with_no_matching_card_is_passed_over_publicly():
    game = asked(ONE_OF_WHITES)
    assert (game.events[-1], game.enquiry.passed, game.actor) == (Passed(1), (1,), 2)


def test_the_enquiry_ends_once_one_card_has_been_shown():
    game = ask(staged(), Card.PEACOCK, Card.ROPE, Card.LOUNGE)
    assert game.enquiry[2:] == ((), 1, Card.PEACOCK) and game.phase is Phase.TURN


def test_if_nobody_can_refute_the_turn_returns_to_the_suggester():
    game = asked(MURDER)
    assert (game.enquiry, game.phase, game.actor) == (Enquiry(0, MURDER, (1, 2)), Phase.TURN, 0)


@pytest.mark.parametrize("theory", [ALL_MUSTARDS, ONE_OF_WHITES])
def test_the_steps_are_the_same_whether_one_card_matches_or_three(theory):
    game = asked(theory)
    assert game.waits_for_human and game.phase is Phase.REFUTE


def test_the_turn_waits_until_the_card_shown_has_been_read():
    with pytest.raises(IllegalAction, match="not been read"):
        play(asked(ALL_MUSTARDS), Showed(1, Card.HALL), TurnEnded(0))


def test_two_failures_to_show_cost_nothing_and_are_forgotten():
    game = play(asked(ALL_MUSTARDS), FailedToShow(1), FailedToShow(1))
    assert (game.tries_left, game.out) == (1, set())
    play(game, Showed(1, Card.HALL), ReadCard(0), TurnEnded(0))
    assert ask(game, *MURDER).tries_left == 3


def test_the_third_failure_to_show_puts_a_player_out_and_a_card_is_shown_even_then():
    game = play(asked(ALL_MUSTARDS), *[FailedToShow(1)] * 3)
    assert (game.out, game.phase, game.actor) == ({1}, Phase.TAKE_OVER, 1)
    assert play(game, KeptCards(1)).unread_card in ALL_MUSTARDS
    assert play(game, ReadCard(0)).actor == 0
    assert play(game, TurnEnded(0)).turn == 2


@pytest.mark.parametrize(
    "before",
    [
        [],
        [Rolled(0, 1)],
        [Rolled(0, 1), Moved(0, (6, 17))],
        [Rolled(0, 2), Moved(0, Card.DINING_ROOM), Suggested(0, MURDER)],
    ],
)
def test_a_correct_accusation_wins_from_anywhere_before_or_after_moving_and_suggesting(before):
    game = play(staged(scarlett=(6, 16)), *before, Accused(0, MURDER))
    assert game.over and game.winner == 0


def test_an_accusation_is_made_only_on_ones_own_turn():
    for game in (staged(), asked(ALL_MUSTARDS)):
        with pytest.raises(IllegalAction):
            game.apply(Accused(1, MURDER))


@pytest.mark.parametrize("theory", [(Card.WHITE, *MURDER[1:]), ONE_OF_WHITES, WRONG])
def test_an_accusation_with_any_one_card_wrong_puts_the_accuser_out(theory):
    game = play(staged(), Accused(0, theory))
    assert game.out == {0} and not game.over


def test_an_accusation_calls_no_piece_or_weapon_into_the_room():
    game = play(staged(), Accused(0, WRONG))
    assert (game.pieces, game.weapons) == (staged().pieces, staged().weapons)


def test_a_player_who_is_out_has_no_more_turns():
    game = play(staged(level=1, mustard=Card.HALL, white=Card.HALL), Accused(0, WRONG))
    assert (play(game, TurnEnded(1), TurnEnded(2)).turn, game.round) == (1, 2)


def test_a_player_who_is_out_is_still_a_suspect_and_still_shows_cards():
    game = play(staged(level=1), Accused(0, WRONG))
    ask(game, Card.SCARLETT, Card.SPANNER, Card.DINING_ROOM)
    assert game.place(0) is Card.DINING_ROOM and game.enquiry.refuter == 0


@pytest.mark.parametrize(("answer", "human"), [(TakenOver(0), False), (KeptCards(0), True)])
def test_a_human_who_is_out_is_offered_the_computers_take_over(answer, human):
    game = play(staged(), Accused(0, WRONG))
    assert (game.phase, game.actor) == (Phase.TAKE_OVER, 0)
    assert play(game, answer).is_human(0) == human and game.actor == 1


def test_the_take_over_is_offered_only_once():
    game = play(staged(2, mustard=Card.HALL), Accused(0, WRONG), KeptCards(0))
    play(game, Suggested(1, (Card.SCARLETT, Card.SPANNER, Card.HALL)), *[FailedToShow(0)] * 3)
    assert play(game, ReadCard(1)).phase is Phase.TURN


@pytest.mark.parametrize(("place", "after"), [((4, 7), Card.KITCHEN), ((5, 7), (5, 7))])
def test_the_piece_of_a_player_who_is_out_is_put_in_the_room_whose_door_it_blocks(place, after):
    assert play(staged(scarlett=place), Accused(0, WRONG)).place(0) == after


def test_the_last_player_in_must_still_accuse_correctly():
    game = play(staged(2, level=1, mustard=Card.HALL), Accused(0, WRONG), TurnEnded(1))
    assert (game.over, game.turn) == (False, 1)
    assert play(game, Accused(1, MURDER)).winner == 1


def test_when_all_are_out_the_game_ends_with_no_winner():
    game = play(staged(2), Accused(0, WRONG), KeptCards(0), Accused(1, WRONG))
    assert game.over and game.winner is None


def test_giving_up_ends_the_game_at_once_whatever_it_waits_for():
    waiting = [staged(), play(staged(), Rolled(0, 1)), play(staged(), Accused(0, WRONG))]
    waiting += [asked(ALL_MUSTARDS), play(asked(ALL_MUSTARDS), Showed(1, Card.HALL))]
    assert {game.phase for game in waiting} == {*Phase} - {Phase.OVER}
    assert all(play(game, GaveUp()).over and game.winner is None for game in waiting)


def test_nothing_happens_after_the_end():
    with pytest.raises(IllegalAction, match="over"):
        play(staged(), Accused(0, MURDER), TurnEnded(0))
