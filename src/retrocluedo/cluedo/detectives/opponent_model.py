"""The opponent model: how likely a rival's play would be, in each deal of a sample.

For each deal it fills in the sheet that the rival would have had, and scores each thing that they
did against it. A rival is one of three kinds k, and which is not known, so this is a mixture:

    P(their play | deal) = sum over k of prior(k) * product over t of P(observation t | deal, k)

A careful rival and a bluffer keep a full sheet. A beginner crosses off only the cards seen. The
chance that a rival names the suspect or weapon c is

    honest(c) + bluffs(k) * (own(c) - honest(c)) + SLIP

where own(c) is an even choice among their own cards of that category. For a beginner, honest(c)
is an even choice among the cards not seen. For the others it is proportional to 12 ** (players
known to lack c) among the candidates, but once the category is solved the share ISOLATES of it
goes to own(c). Rooms are scored by the fixed factors PASSING_THROUGH and BLUNDER.

No factor is ever 0, so a rival's play makes a deal less likely but never rules it out.
"""

import numpy as np

from retrocluedo.cluedo.cards import CATEGORIES, ROOMS, Card
from retrocluedo.cluedo.detectives.deal_sampler import Weights
from retrocluedo.cluedo.detectives.observations import Asked, Left, Observations, named_later
from retrocluedo.cluedo.detectives.sheet import CATEGORY_MASKS, Sheet
from retrocluedo.cluedo.hands import Hands, holdings, mask_of
from retrocluedo.cluedo.record import Record
from retrocluedo.cluedo.state import Enquiry

CAREFUL, BLUFFER, BEGINNER = range(3)
_PRIOR = np.array([0.78, 0.12, 0.1])[:, None]  # Of rivals, before it has seen them play.
_BLUFFS = np.array([0.02, 0.35, 0.02])[:, None]  # How often each names its own card for no reason.

SLIP = 0.005  # The chance of naming any one card, however pointless.
ISOLATES = 0.85  # With a category solved, how often they name their own card and not the answer.
_PREFERENCE = 12.0 ** np.arange(7)  # For a card, by how many players are known to lack it.
# How likely these are, against the sensible thing.
PASSING_THROUGH = 0.25  # Suggesting in a room of no interest, on the way to another.
BLUNDER = 0.04  # Staying in such a room, leaving one of interest, or not accusing when sure.

THREAT, THREAT_EXPONENT, MOST_THREAT = 1.6, 0.85, 0.9
DELAY = 0.2  # Turns added to any walk.

_ROOMS = CATEGORY_MASKS[-1]


class OpponentModel:
    """One rival, followed through the game. Each array has an entry for each of the `deals`."""

    def __init__(self, seat: int, record: Record, deals: Hands, observations: Observations) -> None:
        self._deals = deals
        self._hand = deals[:, seat].copy()
        face_up = mask_of(record.face_up)
        self._seen = self._hand | face_up  # All that a beginner crosses off.
        self._sheet = Sheet(record.hand_sizes, seat, self._hand, face_up)
        self._rng = np.random.default_rng(seat)
        self._kinds = np.tile(_PRIOR, len(deals))
        self.log_likelihood = np.zeros(len(deals))
        """By deal, the logarithm of P(their play | deal)."""
        for observed, later in zip(observations, named_later(observations), strict=True):
            if observed.seat == seat:
                self._update_sheet()
                self._observe(
                    self._likelihood_of_leaving(observed)
                    if isinstance(observed, Left)
                    else self._likelihood_of_suggesting(observed)
                )
            if isinstance(observed, Asked):
                self._sheet.note_answers(observed.enquiry)
                if observed.seat == seat:
                    self._see_answer(observed.enquiry, later)
        self._update_sheet()

    def threat(self, turns: Weights) -> Weights:
        """The chance that they win on their next turn, from a place these turns from each room.

        With m murders open to them, and t turns to the nearest room that they want, it is
        min(THREAT / m ** THREAT_EXPONENT, MOST_THREAT) / max(t + DELAY, 1) ** 2, unless they are
        a beginner.
        """
        murders = np.prod([np.bitwise_count(self._candidates & c) for c in CATEGORY_MASKS], axis=0)
        solves = np.minimum(THREAT / murders**THREAT_EXPONENT, MOST_THREAT)
        nearest = np.where(holdings(self._goals)[:, ROOMS[0] :], turns, np.inf).min(axis=1)
        arrives = np.maximum(nearest + DELAY, 1) ** -2
        threat: Weights = solves * arrives * (1 - self._kinds[BEGINNER])
        return threat

    def _update_sheet(self) -> None:
        # Two passes find nearly all that `deduce` would, at a fixed cost.
        self._sheet.deduce_once()
        self._sheet.deduce_once()
        self._candidates = self._sheet.candidates()
        rooms = self._candidates & _ROOMS
        self._goals = rooms | (self._hand & _ROOMS) * (np.bitwise_count(rooms) == 1)

    def _observe(self, likelihood: Weights) -> None:
        """Bayes' rule for one observation, given its likelihood by kind of rival and by deal."""
        self._kinds *= likelihood
        total = self._kinds.sum(axis=0)
        self._kinds /= total
        self.log_likelihood += np.log(total)

    def _likelihood_of_leaving(self, observed: Left) -> Weights:
        still_open = _by_kind(self._candidates, ~self._seen) >> observed.room & 1
        return np.where(still_open, BLUNDER, 1)

    def _likelihood_of_suggesting(self, observed: Asked) -> Weights:
        suspect, weapon, room = observed.enquiry.theory
        wanted = _by_kind(self._goals, ~self._seen) >> room & 1
        likelihood = np.where(wanted, 1, BLUNDER if observed.stayed else PASSING_THROUGH)
        likelihood[:BEGINNER] *= np.where(np.bitwise_count(self._candidates) == 3, BLUNDER, 1)
        preference = _PREFERENCE.take(self._sheet.crosses()) * holdings(self._candidates)
        return (
            likelihood
            * self._likelihood_of_naming(0, suspect, preference)
            * self._likelihood_of_naming(1, weapon, preference)
        )

    def _likelihood_of_naming(self, category: int, card: Card, preference: Weights) -> Weights:
        cards, mask = CATEGORIES[category], CATEGORY_MASKS[category]
        own = _chance_of_drawing(self._hand & mask, card)
        likeliest = preference[:, card] / (
            preference[:, cards[0] : cards[-1] + 1] @ np.ones(len(cards))
        )
        has_own = self._hand & mask != 0
        isolates = ISOLATES * (has_own & (np.bitwise_count(self._candidates & mask) == 1))
        careful = likeliest + isolates * (own - likeliest)
        honest = np.array([careful, careful, _chance_of_drawing(~self._seen & mask, card)])
        chances: Weights = honest + _BLUFFS * has_own * (own - honest) + SLIP
        return chances

    def _see_answer(self, enquiry: Enquiry, named_since: int) -> None:
        cards = mask_of(enquiry.theory)
        if enquiry.refuter is None:
            self._observe(np.where(self._hand & cards, 1, BLUNDER))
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
        self._observe(np.bitwise_count(choice) / np.bitwise_count(matching))
        cards = 1 << np.array(enquiry.theory, np.int32)
        keys = self._rng.random((len(choice), len(cards))) + (choice[:, None] & cards != 0)
        shown: Hands = cards[keys.argmax(axis=1)]
        return shown


def _by_kind(with_sheet: Hands, without: Hands) -> Hands:
    return np.array([with_sheet, with_sheet, without])


def _chance_of_drawing(cards: Hands, card: Card) -> Weights:
    """The chance of drawing this card from each set."""
    chance: Weights = (cards >> card & 1) / np.maximum(np.bitwise_count(cards), 1)
    return chance
