"""Deals that fit some evidence, for tests that change what a player cannot see."""

from dataclasses import replace
from random import Random

import msgspec
import numpy as np

from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.events import Accused, Showed
from retrocluedo.cluedo.evidence import ENVELOPE, Evidence, Has
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.hands import Hands
from retrocluedo.cluedo.odds import odds
from retrocluedo.cluedo.record import record_of
from retrocluedo.cluedo.view import view_of
from tests.support.staging import MURDER, WRONG


def draw_deals(evidence: Evidence, count: int, rng: Random) -> Hands:
    """Drawn evenly from those that fit. ``result[n, owner]`` is a mask of that owner's cards."""
    return np.array([_sample(evidence, rng) for _ in range(count)], np.int32)


def _sample(evidence: Evidence, rng: Random) -> list[int]:
    owners = [*range(len(evidence.hand_sizes)), ENVELOPE]
    hands, counts = [0] * len(owners), odds(evidence).counts
    for card in CARDS:
        (owner,) = rng.choices(owners, counts[card])
        hands[owner] |= 1 << card
        if counts[card][owner] < sum(counts[card]):
            evidence = replace(evidence, facts=(*evidence.facts, Has(owner, (card,))))
            counts = odds(evidence).counts
    return hands


def redealt(game, seat, rng):
    """The same game as this seat saw it, with every card it could not see dealt afresh."""
    view = view_of(game, seat)
    (masks,) = draw_deals(record_of(view).evidence(), 1, rng).tolist()
    *hands, murder = (tuple(card for card in CARDS if mask >> card & 1) for mask in masks)
    twin = Game(msgspec.structs.replace(game.setup, hands=tuple(hands), murder=murder))
    for event, seen in zip(game.events, view.events, strict=True):
        if event != seen and isinstance(event, Showed):
            event = Showed(event.seat, rng.choice(twin.matching))
        elif event != seen:
            event = Accused(event.seat, MURDER if murder == WRONG else WRONG)
        twin.apply(event)
    return twin
