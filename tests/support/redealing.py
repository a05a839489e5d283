"""Deals that fit some evidence, for tests that change what a player cannot see."""

from itertools import islice
from random import Random

import msgspec
import numpy as np

from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.events import Accused, Showed
from retrocluedo.cluedo.evidence import Evidence
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.odds.hands import Hands, possible_hands
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.view import view_of
from tests.support.staging import MURDER, WRONG

MOST_TRIES = 10_000


def draw_deals(evidence: Evidence, count: int, rng: Random) -> Hands:
    """Any deal that fits may be drawn. ``result[n, owner]`` is a mask of that owner's cards."""
    hands = possible_hands(evidence)
    tries = (_try_to_deal(hands, rng) for _ in range(count * MOST_TRIES))
    deals = [*islice(filter(None, tries), count)]
    assert len(deals) == count
    return np.array(deals, np.int32)


def _try_to_deal(hands: list[Hands], rng: Random) -> list[int] | None:
    """The owner with the least choice goes next. None if one is left with no hand."""
    choices, deal = dict(enumerate(hands)), [0] * len(hands)
    while choices:
        owner = min(choices, key=lambda owner: len(choices[owner]))
        if not len(listed := choices.pop(owner)):
            return None
        deal[owner] = hand = int(listed[rng.randrange(len(listed))])
        choices = {other: left[left & hand == 0] for other, left in choices.items()}
    return deal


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
