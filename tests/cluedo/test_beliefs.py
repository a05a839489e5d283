"""The parts of level 3's thinking, each against a slower and plainer way."""

from collections import defaultdict
from dataclasses import replace
from math import log2
from random import Random

import numpy as np
import pytest

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card
from retrocluedo.cluedo.detectives import suggestion_value
from retrocluedo.cluedo.detectives.deal_sampler import DEALS, DealSample, sample_deals
from retrocluedo.cluedo.detectives.observations import Asked, Left, observations_in
from retrocluedo.cluedo.detectives.proposal_weights import proposal_weights
from retrocluedo.cluedo.detectives.routes import routes_in
from retrocluedo.cluedo.detectives.sheet import Sheet
from retrocluedo.cluedo.events import Moved, Rolled, TookPassage, TurnEnded
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.hands import PACK, holdings, possible_hands
from retrocluedo.cluedo.odds import odds
from retrocluedo.cluedo.record import record_of
from retrocluedo.cluedo.view import view_of
from tests.support.redealing import draw_deals
from tests.support.staging import ask, play, staged
from tools.sample_games import played_game


def views(seats):
    """The view at the start of each turn of a game."""
    whole = played_game(seats, Random(seats))
    game = Game(whole.setup)
    for event in whole.events:
        game.apply(event)
        if isinstance(event, TurnEnded):
            yield view_of(game, game.turn)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_spread_has_the_exact_odds_when_small_and_nearly_when_thinned(seats):
    exact, errors = 0, []
    for view in views(seats):
        evidence = record_of(view).evidence()
        hands, truth = possible_hands(evidence), odds(evidence)
        deals, chances = sample_deals(
            hands, proposal_weights(observations_in(view), view.seat, hands)
        )
        assert len(deals) <= DEALS and (np.bitwise_or.reduce(deals, axis=1) == PACK).all()
        found = chances @ holdings(deals[:, ENVELOPE].copy())
        errors.append(np.abs(found - [truth.chance(card) for card in CARDS]).mean())
        if len(deals) == truth.deals < DEALS / 4:
            assert errors[-1] < 1e-9
            exact += 1
    assert np.mean(errors) < 0.03 and (exact or seats > 2)


def test_a_sheet_in_many_copies_is_that_many_sheets():
    *_, view = views(4)
    deals = draw_deals(
        replace(record_of(view), events=view.enquiries[:8]).evidence(), 20, Random(0)
    )

    def candidates(hands):
        sheet = Sheet(view.hand_sizes, rival, hands)
        for enquiry in view.enquiries[:8]:
            sheet.note_answers(enquiry)
        sheet.deduce()
        return sheet.candidates().tolist()

    rival = (view.seat + 1) % 4
    together = candidates(deals[:, rival])
    assert together == [candidates(deal[rival : rival + 1])[0] for deal in deals]
    assert len(set(together)) > 1 and (deals[:, ENVELOPE] & ~np.array(together) == 0).all()


def utility(murders):
    """How well off one is who holds these murders equally likely."""
    odds = [[np.mean([m >> card & 1 for m in murders]) for card in cards] for cards in CATEGORIES]
    suspect, weapon, room = (-sum(p * log2(p) for p in chances if p) for chances in odds)
    entropy = suspect + weapon + suggestion_value.ROOM_WEIGHT * room
    return suggestion_value.GUESS_WEIGHT * np.prod([*map(max, odds)]) - entropy


@pytest.mark.parametrize("card", [Card.PLUM, Card.ROPE, Card.HALL])
def test_a_questions_gain_is_the_mean_over_its_answers(card):
    game = staged()
    deals = draw_deals(record_of(view_of(game, 0)).evidence(), 200, Random(0))
    answers = defaultdict(list)
    for _, first, second, murder in deals.tolist():
        answers[first >> card & 1, second >> card & 1].append(murder)
    shares = [(len(murders) / len(deals), murders) for murders in answers.values()]
    after = sum(
        p * (utility(murders) + suggestion_value.OVERHEARD_COST * log2(p)) for p, murders in shares
    )
    own = Card.GREEN, Card.CANDLESTICK, Card.STUDY
    spot = [c.index(card if card in c else mine) for c, mine in zip(CATEGORIES, own, strict=True)]
    suggestion_values = suggestion_value.suggestion_values(
        DealSample(deals, np.full(len(deals), 1 / len(deals))), [1, 2]
    )
    assert suggestion_values[*spot] == pytest.approx(after - utility(deals[:, ENVELOPE].tolist()))


def test_conduct_tells_who_stayed_and_who_left_a_room_they_were_called_to():
    game = play(staged(2, scarlett=(4, 7)), Rolled(0, 1), Moved(0, Card.KITCHEN))
    play(ask(game, Card.MUSTARD, Card.ROPE, Card.KITCHEN), TurnEnded(0), TookPassage(1))
    play(ask(game, Card.PLUM, Card.ROPE, Card.STUDY), TurnEnded(1))
    ask(game, Card.PLUM, Card.DAGGER, Card.KITCHEN)
    first, second, third = game.enquiries
    assert observations_in(view_of(game, 0)) == (
        Asked(0, first, stayed=False),
        Left(1, Card.KITCHEN),
        Asked(1, second, stayed=False),
        Asked(0, third, stayed=True),
    )


def test_routes_allow_for_the_die_and_the_passages():
    routes = routes_in(view_of(staged(), 0))
    assert routes[Card.KITCHEN][4, 7] == routes[Card.KITCHEN][Card.STUDY] == 1
    assert routes[Card.KITCHEN][5, 7] == pytest.approx(1 + 1 / 6)
    assert routes[Card.KITCHEN][17, 20] == 2
