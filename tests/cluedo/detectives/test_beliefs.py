"""The parts of level 3's thinking, each against a slower and plainer way."""

from collections import defaultdict
from itertools import product
from math import log2
from random import Random

import numpy as np
import pytest

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, Card
from retrocluedo.cluedo.detectives import styles, suggestion_value
from retrocluedo.cluedo.detectives.deal_sampler import DealSample, sample_deals
from retrocluedo.cluedo.detectives.observations import Observation, observations_in
from retrocluedo.cluedo.detectives.proposal_weights import proposal_weights
from retrocluedo.cluedo.detectives.rival_notes import RivalNotes
from retrocluedo.cluedo.detectives.routes import routes_in
from retrocluedo.cluedo.detectives.sheet import Sheet
from retrocluedo.cluedo.events import Moved, Rolled, TookPassage, TurnEnded
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.odds import odds
from retrocluedo.cluedo.odds.hands import holdings, possible_hands
from retrocluedo.cluedo.odds.masks import PACK, mask_of
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.state import Enquiry
from retrocluedo.cluedo.view import view_of
from retrocluedo.work import finish
from tests.support.redealing import draw_deals
from tests.support.staging import ask, play, staged
from tools.sample_games import played_game

DEALS = 600


def views(seats):
    """The view at the start of each turn of a game."""
    whole = played_game(seats, Random(seats))
    game = Game(whole.setup)
    for event in whole.events:
        game.apply(event)
        if isinstance(event, TurnEnded):
            yield view_of(game, game.turn)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_sample_has_the_exact_odds_when_small_and_nearly_when_thinned(seats):
    exact, errors = 0, []
    for view in views(seats):
        evidence = record_of(view).evidence()
        hands, truth = possible_hands(evidence), odds(evidence)
        deals, chances = finish(
            sample_deals(hands, proposal_weights(observations_in(view), view.seat, hands), DEALS)
        )
        assert len(deals) <= DEALS and (np.bitwise_or.reduce(deals, axis=1) == PACK).all()
        found = chances @ holdings(deals[:, ENVELOPE].copy())
        errors.append(np.abs(found - [truth.chance(card) for card in CARDS]).mean())
        if len(deals) == truth.deals < DEALS / 4:
            assert errors[-1] < 1e-9
            exact += 1
    assert np.mean(errors) < 0.03 and (exact or seats > 2)


@pytest.mark.parametrize("seats", [5, 6])
def test_a_rivals_notes_are_nearly_level_2s_sheet_and_never_claim_more(seats):
    *_, view = views(seats)
    deals = draw_deals(record_of(view).evidence(), 20, Random(0))
    public = [enquiry._replace(card=None) for enquiry in view.enquiries]
    rival, moments = (view.seat + 1) % seats, range(len(public) + 1)
    found = RivalNotes(deals, seats, public).candidates(
        moments, np.tile(deals[:, rival], (len(moments), 1))
    )

    def on_sheet(hand, moment):
        sheet = Sheet(view.hand_sizes, rival, hand)
        for enquiry in public[:moment]:
            sheet.note(enquiry)
        sheet.deduce()
        return sheet.candidates()

    sheets = np.array([[on_sheet(hand, m) for hand in deals[:, rival].tolist()] for m in moments])
    assert not (sheets & ~found).any() and np.bitwise_count(sheets ^ found).mean() < 1.5
    assert (found[-1] != found[0]).any()


def test_each_style_names_some_pair_of_cards_for_certain():
    hand, seen = mask_of([Card.PLUM, Card.HALL]), mask_of([Card.PLUM, Card.HALL, Card.ROPE])
    knew = styles.Knowledge(*(np.array([[cards]], np.int32) for cards in (hand, seen, PACK ^ seen)))
    passed = np.array([[0, mask_of([Card.GREEN, Card.DAGGER])]], np.int32)
    total = sum(
        styles.likelihoods([Observation(0, 0, None, Enquiry(0, theory))], knew, passed)
        for theory in product(*CATEGORIES[:2], [Card.STUDY])
    )
    assert total.ravel() == pytest.approx([1] * len(styles.STYLES), abs=1e-5)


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
    named = [[card if card in c else mine] for c, mine in zip(CATEGORIES, own, strict=True)]
    suggestion_values = suggestion_value.SuggestionValues(
        DealSample(deals, np.full(len(deals), 1 / len(deals))), [1, 2]
    )
    assert suggestion_values.of(*named).item() == pytest.approx(
        after - utility(deals[:, ENVELOPE].tolist())
    )


def test_observations_tell_who_stayed_and_who_left_a_room_they_were_called_to():
    game = play(staged(2, scarlett=(4, 7)), Rolled(0, 1), Moved(0, Card.KITCHEN))
    play(ask(game, Card.MUSTARD, Card.ROPE, Card.KITCHEN), TurnEnded(0), TookPassage(1))
    play(ask(game, Card.PLUM, Card.ROPE, Card.STUDY), TurnEnded(1))
    ask(game, Card.PLUM, Card.DAGGER, Card.KITCHEN)
    first, second, third = game.enquiries
    assert observations_in(view_of(game, 0)) == (
        Observation(0, 0, None, first),
        Observation(1, 1, Card.KITCHEN, second),
        Observation(0, 2, None, third, stayed=True),
    )


def test_routes_allow_for_the_die_and_the_passages():
    routes = routes_in(view_of(staged(), 0))
    assert routes[Card.KITCHEN][4, 7] == routes[Card.KITCHEN][Card.STUDY] == 1
    assert routes[Card.KITCHEN][5, 7] == pytest.approx(1 + 1 / 6)
    assert routes[Card.KITCHEN][17, 20] == 2
