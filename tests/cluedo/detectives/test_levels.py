"""How the three levels differ. The hands are those listed in `staged`."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from retrocluedo.cluedo import arena
from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card
from retrocluedo.cluedo.detectives import Experienced, Intermediate, Novice, beliefs
from retrocluedo.cluedo.detectives.deal_sampler import DealSample
from retrocluedo.cluedo.detectives.experienced import LAST_ROUND
from retrocluedo.cluedo.detectives.plans import Plan
from retrocluedo.cluedo.events import Accused, Suggested, TurnEnded
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.odds import open_theories
from retrocluedo.cluedo.odds.masks import mask_of
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.view import view_of
from tests.support.staging import MURDER, WRONG, ask, play, staged
from tools.rivals import Caller
from tools.sample_games import next_event, played_game


def after(*suggestions):
    """A game of three in which each in turn has made a suggestion, or for None sat still."""
    game = staged(3, 2, scarlett=Card.HALL, mustard=Card.HALL, white=Card.HALL)
    for suggestion in suggestions:
        play(ask(game, *suggestion) if suggestion else game, TurnEnded(game.turn))
    return game


def seated(kind, game, seed=0):
    return kind(view_of(game, game.actor), game.actor, Random(seed))


def still_open(kind, game):
    return {card for cards in seated(kind, game).candidates() for card in cards}


def test_a_novice_crosses_off_its_own_cards_and_those_shown_to_it():
    game = after((Card.PLUM, Card.ROPE, Card.STUDY), None, None)
    assert still_open(Novice, game) == {*CARDS} - {*game.setup.hands[0], Card.ROPE}


def test_a_novice_learns_from_what_nobody_could_refute():
    game = after((Card.PLUM, Card.CANDLESTICK, Card.STUDY), None, None)
    assert seated(Novice, game).candidates()[0] == [Card.PLUM]


def test_a_novice_varies_its_suggestions():
    assert len({seated(Novice, after(), seed).suggestion(Card.HALL) for seed in range(30)}) > 8


def test_only_the_higher_levels_learn_from_other_players_suggestions():
    game = after(None, (Card.GREEN, Card.ROPE, Card.STUDY), None)
    assert Card.ROPE in still_open(Novice, game)
    assert Card.ROPE not in still_open(Intermediate, game) | still_open(Experienced, game)


def test_level_2_goes_back_to_a_one_of_three_note_when_a_later_pass_settles_it():
    noted = None, (Card.PLUM, Card.ROPE, Card.STUDY), None
    assert Card.ROPE in still_open(Intermediate, after(*noted))
    passed = Card.PLUM, Card.CANDLESTICK, Card.STUDY
    assert Card.ROPE not in still_open(Intermediate, after(*noted, None, passed, None))


def test_level_2_knows_that_a_full_hand_holds_nothing_else():
    game = staged(6, 2)
    for card in game.setup.hands[1]:
        theory = [
            card if card in cards else other
            for cards, other in zip(CATEGORIES, MURDER, strict=True)
        ]
        ask(game, *theory)
        game.has_suggested = False
    assert seated(Intermediate, game).sheet.crosses(Card.WHITE) == 2  # Its own hand, and Mustard's.


def test_level_2_names_its_own_cards_to_isolate_the_room():
    game = after((Card.PLUM, Card.SPANNER, Card.STUDY), None, None)
    assert set(seated(Intermediate, game).suggestion(Card.HALL)[:2]) < set(game.setup.hands[0])


@pytest.mark.parametrize("kind", [Intermediate, Experienced])
def test_a_card_is_shown_again_where_it_can_be(kind):
    game = after((Card.PLUM, Card.REVOLVER, Card.STUDY), None, None)
    game.pieces[Card.SCARLETT] = Card.HALL
    game.apply(Suggested(0, (Card.PEACOCK, Card.REVOLVER, Card.HALL)))
    assert {seated(kind, game, seed).act().card for seed in range(10)} == {Card.REVOLVER}


def test_level_2_is_never_wrong_but_level_3_misses_nothing():
    sharper = 0
    for seed in range(6):
        whole = played_game(4 + seed % 3, Random(seed))
        game = Game(whole.setup)
        for event in whole.events:
            game.apply(event)
            if isinstance(event, TurnEnded):
                theories = open_theories(record_of(view_of(game, game.actor)).evidence())
                possible = {card for theory in theories for card in theory}
                on_its_sheet = still_open(Intermediate, game)
                assert still_open(Experienced, game) == possible <= on_its_sheet
                sharper += possible != on_its_sheet
    assert sharper


def chance_held(game, seat, card):
    deals, chances = seated(Experienced, game).beliefs.sample
    return chances @ (deals[:, seat] >> card & 1)


def test_level_3_doubts_that_a_rival_holds_a_card_they_name_but_allows_for_a_bluff():
    game = after(None, (Card.PEACOCK, Card.ROPE, Card.LOUNGE), None)
    assert 0.01 < chance_held(game, 1, Card.PEACOCK) < chance_held(game, 1, Card.WHITE) / 2


def test_level_3_sees_that_a_card_named_again_was_not_the_one_shown():
    first = None, (Card.PLUM, Card.ROPE, Card.DINING_ROOM), None
    again = None, (Card.PLUM, Card.DAGGER, Card.DINING_ROOM), None
    before = chance_held(after(*first), 2, Card.ROPE)
    assert before + 0.15 < chance_held(after(*first, *again), 2, Card.ROPE) < 1


def hot_on_the_trail():
    """Mustard has found Plum and the spanner, and has since ruled out room after room."""
    rooms = Card.HALL, Card.STUDY, Card.CONSERVATORY, Card.BALLROOM, Card.LIBRARY
    game = after(*(turn for room in rooms for turn in (None, (*MURDER[:2], room), None)))
    game.pieces[Card.MUSTARD] = Card.DINING_ROOM
    return game


def test_level_3_sees_less_time_left_as_its_rivals_close_in():
    def chance_of_another_turn(game):
        detective = seated(Experienced, game)
        return Plan(detective.view, detective.beliefs).chance_of_another_turn()

    assert chance_of_another_turn(hot_on_the_trail()) < 0.92 < chance_of_another_turn(after())


def test_level_3_risks_an_accusation_only_when_a_rival_is_likelier_to_win_first():
    detective = seated(Experienced, after())
    assert detective.should_guess(0.8, chance_of_another_turn=0.5)
    assert not detective.should_guess(0.8, chance_of_another_turn=0.9)
    assert not detective.should_guess(0.2, chance_of_another_turn=0.5)


def test_level_3_never_gambles_as_the_last_player_in():
    rng = Random(0)
    game = play(staged(2, 3), Accused(0, WRONG))
    while not game.over:
        game.apply(event := next_event(game, rng))
    assert [*open_theories(record_of(view_of(game, 1)).evidence())] == [event.theory]


def test_level_3_would_rather_drag_a_rival_away_from_a_room_they_need_than_into_it():
    game = hot_on_the_trail()
    plan = seated(Experienced, game).plan
    theory = Card.MUSTARD, Card.SPANNER, Card.STUDY
    assert plan.suggestions(Card.STUDY, 0, 1)[theory] > plan.suggestions(Card.STUDY, 0, 0)[theory]
    game.pieces[Card.MUSTARD] = (0, 17)
    plan = seated(Experienced, game).plan
    theory = Card.MUSTARD, Card.SPANNER, Card.DINING_ROOM
    with_drag, without = (plan.suggestions(Card.DINING_ROOM, 0, call_away) for call_away in (1, 0))
    assert with_drag[theory] < without[theory]


def test_level_3_plays_on_as_level_2_if_its_sample_comes_out_empty(monkeypatch):
    def empty_sample(*_):
        yield
        return DealSample([], [])

    monkeypatch.setattr(beliefs, "sample_deals", empty_sample)
    game = after()
    # Under names of their own, so that no other test meets this position.
    game.players = tuple(replace(player, name=player.name[::-1]) for player in game.players)
    detective = seated(Experienced, game)
    assert detective.beliefs is None and detective.act() == seated(Intermediate, game).act()


def test_level_3_allows_that_two_cards_named_again_and_again_are_the_rivals_own():
    game = after()
    suspect, weapon = (
        next(c for c in game.setup.hands[1] if c in cards) for cards in CATEGORIES[:2]
    )
    rooms = Card.HALL, Card.STUDY, Card.CONSERVATORY, Card.BALLROOM
    game = after(*(turn for room in rooms for turn in (None, (suspect, weapon, room), None)))
    assert max(seated(Experienced, game).beliefs.murders.values()) < 0.5
    assert chance_held(game, 1, suspect) > 0.1


def test_level_3_trusts_a_sample_less_when_few_of_its_deals_count():
    def top_chance(copies):
        deals = np.repeat(
            np.array([[0, mask_of(MURDER)], [0, mask_of(WRONG)]], np.int32), copies, 0
        )
        prior = DealSample(deals, np.full(len(deals), 1 / len(deals)))
        return beliefs.Beliefs(prior, np.repeat([0.0, -9.0], copies), {}).murders[MURDER]

    assert top_chance(1) < 0.9 and top_chance(100) > 0.99


@pytest.mark.parametrize("number", range(4))
def test_level_3_is_not_called_to_and_fro_for_ever(number, monkeypatch):
    monkeypatch.setattr(arena, "MOST_ROUNDS", LAST_ROUND + 1)
    result = arena.play([Experienced, Caller], 3, number)
    assert not result.forfeits and (result.winner is not None or 0 in result.out)
