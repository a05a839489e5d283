"""Reads a rival: in each deal of a spread, what they would know, and whether they act like it.

Nothing that a rival does is taken as fact. They may be careful, a bluffer or a beginner, and any
of the three can slip, so their conduct makes a deal less likely but never rules it out.
"""

import numpy as np

from retrocluedo.cluedo.cards import CATEGORIES, ROOMS, Card
from retrocluedo.cluedo.detectives.deal_sampler import Weights
from retrocluedo.cluedo.detectives.observations import Asked, Conduct, Left, named_later
from retrocluedo.cluedo.detectives.sheet import CATEGORY_MASKS, Sheet
from retrocluedo.cluedo.game import Enquiry
from retrocluedo.cluedo.hands import Hands, holdings, mask_of

CAREFUL, BLUFFER, BEGINNER = range(3)
_SHARES = np.array([0.78, 0.12, 0.1])[:, None]  # Of rivals, before it has seen them play.
_BLUFFS = np.array([0.02, 0.35, 0.02])[:, None]  # How often each names its own card for no reason.

SLIP = 0.005  # The chance of naming any one card, however pointless.
ISOLATES = 0.85  # With a category solved, how often they name their own card and not the answer.
_LIKING = 12.0 ** np.arange(7)  # For a card, by how many players are known to lack it.
# How likely these are, against the sensible thing.
PASSING_THROUGH = 0.25  # Suggesting in a room of no interest, on the way to another.
PERVERSE = 0.04  # Staying in such a room, leaving one of interest, or not accusing when sure.

# In a room they want, they win with about the chance THREAT / (murders open to them) ** FADING.
THREAT, FADING, MOST_THREAT = 1.6, 0.85, 0.9
HOLD_UP = 0.2  # Turns added to any walk.

_ROOMS = CATEGORY_MASKS[-1]


class Mind:
    """One rival, followed through the game. Each array has an entry for each of the `deals`."""

    def __init__(
        self, seat: int, hand_sizes: tuple[int, ...], deals: Hands, conduct: Conduct
    ) -> None:
        self._deals = deals
        self._hand = deals[:, seat].copy()
        self._seen = self._hand.copy()  # All that a beginner crosses off.
        self._sheet = Sheet(hand_sizes, seat, self._hand)
        self._lots = np.random.default_rng(seat)
        self._kinds = np.tile(_SHARES, len(deals))
        self.log_likelihood = np.zeros(len(deals))
        """Of all that they have done, if this is the deal."""
        for deed, later in zip(conduct, named_later(conduct), strict=True):
            if deed.seat == seat:
                self._think()
                self._weigh(self._leaving(deed) if isinstance(deed, Left) else self._asking(deed))
            if isinstance(deed, Asked):
                self._sheet.hear(deed.enquiry)
                if deed.seat == seat:
                    self._see_answer(deed.enquiry, later)
        self._think()

    def threat(self, turns: Weights) -> Weights:
        """The chance that they win on their next turn, from a place these turns from each room."""
        murders = np.prod([np.bitwise_count(self._candidates & c) for c in CATEGORY_MASKS], axis=0)
        solves = np.minimum(THREAT / murders**FADING, MOST_THREAT)
        nearest = np.where(holdings(self._goals)[:, ROOMS[0] :], turns, np.inf).min(axis=1)
        arrives = np.maximum(nearest + HOLD_UP, 1) ** -2
        threat: Weights = solves * arrives * (1 - self._kinds[BEGINNER])
        return threat

    def _think(self) -> None:
        # Two looks find nearly all that settling would, at a fixed cost.
        self._sheet.look_over()
        self._sheet.look_over()
        self._candidates = self._sheet.candidates()
        rooms = self._candidates & _ROOMS
        self._goals = rooms | (self._hand & _ROOMS) * (np.bitwise_count(rooms) == 1)

    def _weigh(self, likelihood: Weights) -> None:
        """Take in a deed, given its likelihood by kind of rival and by deal."""
        self._kinds *= likelihood
        total = self._kinds.sum(axis=0)
        self._kinds /= total
        self.log_likelihood += np.log(total)

    def _leaving(self, deed: Left) -> Weights:
        still_open = _by_kind(self._candidates, ~self._seen) >> deed.room & 1
        return np.where(still_open, PERVERSE, 1)

    def _asking(self, deed: Asked) -> Weights:
        suspect, weapon, room = deed.enquiry.theory
        wanted = _by_kind(self._goals, ~self._seen) >> room & 1
        likelihood = np.where(wanted, 1, PERVERSE if deed.stayed else PASSING_THROUGH)
        likelihood[:BEGINNER] *= np.where(np.bitwise_count(self._candidates) == 3, PERVERSE, 1)
        liking = _LIKING.take(self._sheet.crosses()) * holdings(self._candidates)
        return likelihood * self._naming(0, suspect, liking) * self._naming(1, weapon, liking)

    def _naming(self, category: int, card: Card, liking: Weights) -> Weights:
        cards, mask = CATEGORIES[category], CATEGORY_MASKS[category]
        own = _one_in(self._hand & mask, card)
        likeliest = liking[:, card] / (liking[:, cards[0] : cards[-1] + 1] @ np.ones(len(cards)))
        has_own = self._hand & mask != 0
        isolates = ISOLATES * (has_own & (np.bitwise_count(self._candidates & mask) == 1))
        careful = likeliest + isolates * (own - likeliest)
        earnest = np.array([careful, careful, _one_in(~self._seen & mask, card)])
        chances: Weights = earnest + _BLUFFS * has_own * (own - earnest) + SLIP
        return chances

    def _see_answer(self, enquiry: Enquiry, named_since: int) -> None:
        cards = mask_of(enquiry.theory)
        if enquiry.refuter is None:
            self._weigh(np.where(self._hand & cards, 1, PERVERSE))
            return
        if enquiry.card is None:
            shown = self._guess_shown(enquiry, self._deals[:, enquiry.refuter] & cards, named_since)
        else:
            shown = np.full_like(self._seen, 1 << enquiry.card)
        self._sheet.tick(enquiry.refuter, shown)
        self._seen |= shown

    def _guess_shown(self, enquiry: Enquiry, matching: Hands, named_since: int) -> Hands:
        """One of the matching cards, and if possible one that they have not named since."""
        choice = np.where(matching & ~named_since, matching & ~named_since, matching)
        self._weigh(np.bitwise_count(choice) / np.bitwise_count(matching))
        cards = 1 << np.array(enquiry.theory, np.int32)
        lots = self._lots.random((len(choice), len(cards))) + (choice[:, None] & cards != 0)
        shown: Hands = cards[lots.argmax(axis=1)]
        return shown


def _by_kind(with_sheet: Hands, without: Hands) -> Hands:
    return np.array([with_sheet, with_sheet, without])


def _one_in(cards: Hands, card: Card) -> Weights:
    """The chance of drawing this card from each set."""
    chance: Weights = (cards >> card & 1) / np.maximum(np.bitwise_count(cards), 1)
    return chance
