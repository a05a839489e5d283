"""What level 3 believes: the likely deals, and what each rival knows in each of them.

By Bayes' rule, P(deal | play) is proportional to the deal's weight in the sample, times the
opponent model's P(their play | deal) for each rival.

Those weights can fall on a handful of the sample's deals, and then make a murder look far surer
than the evidence does. So they are averaged with the prior: they count for their effective sample
size, 1 / sum of squared weights, and the prior counts for `HEDGE` deals more.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

import numpy as np

from retrocluedo.cluedo.cards import Theory
from retrocluedo.cluedo.detectives.deal_sampler import DealSample, Weights, sample_deals
from retrocluedo.cluedo.detectives.observations import (
    Observations,
    observations_from,
    observations_in,
)
from retrocluedo.cluedo.detectives.opponent_model import OpponentModel, opponent_models
from retrocluedo.cluedo.detectives.proposal_weights import proposal_weights
from retrocluedo.cluedo.detectives.read_only import read_only
from retrocluedo.cluedo.detectives.suggestion_value import SuggestionValues
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.odds.hands import THEORY_OF, holdings, possible_hands
from retrocluedo.cluedo.odds.masks import mask_of
from retrocluedo.cluedo.records.record import Record, record_of
from retrocluedo.cluedo.view import View
from retrocluedo.work import Work, remembered

HEDGE = 0.3


@dataclass(frozen=True)
class Beliefs:
    """They are kept from one decision to the next, so all of them are read-only."""

    prior: DealSample
    """Deals that fit the facts, all of which are taken to be equally likely."""
    log_likelihood: Weights | float
    """By deal, of all that the rivals have done."""
    opponents: Mapping[int, OpponentModel]
    """The rivals by seat, in the order that they answer."""

    @cached_property
    def sample(self) -> DealSample:
        """The prior's deals, with their chances given the rivals' play."""
        chances = self.prior.chances * np.exp(self.log_likelihood - np.max(self.log_likelihood))
        chances /= chances.sum()
        effective = 1 / (chances @ chances)
        hedged = (effective * chances + HEDGE * self.prior.chances) / (effective + HEDGE)
        return DealSample(self.prior.deals, read_only(hedged))

    @cached_property
    def murders(self) -> Mapping[Theory, float]:
        masks, murder = np.unique(self.sample.deals[:, ENVELOPE], return_inverse=True)
        chances = np.bincount(murder, self.sample.chances).tolist()
        theories = (THEORY_OF[mask] for mask in masks.tolist())
        return MappingProxyType(dict(zip(theories, chances, strict=True)))

    @cached_property
    def guilt(self) -> Weights:
        """The chance that each card is in the envelope."""
        chances: Weights = self.sample.chances @ holdings(self.sample.deals[:, ENVELOPE].copy())
        return read_only(chances)

    @cached_property
    def suggestion_values(self) -> SuggestionValues:
        return SuggestionValues(self.sample, [*self.opponents])

    @cached_property
    def room_values(self) -> Weights:
        """The value of the best suggestion in each."""
        return read_only(self.suggestion_values.best_by_room())


def beliefs_in(view: View, seat: int, deals: int) -> Work[Beliefs | None]:
    """What this seat believes on its own turn, from so many `deals`. None if none is found."""
    record = record_of(view)
    return _beliefs(record, observations_in(view), seat, record.asked_by(seat), deals)


def beliefs_from(record: Record, deals: int) -> Work[Beliefs | None]:
    """The same for a record's viewer, who has noted the suggestions but not the moves."""
    seat = record.viewer
    assert seat is not None
    return _beliefs(record, observations_from(record), seat, record.asked_by(seat), deals)


@remembered(most=8)
def _beliefs(
    record: Record, observations: Observations, seat: int, rivals: tuple[int, ...], deals: int
) -> Work[Beliefs | None]:
    hands = possible_hands(record.evidence())
    assert hands is not None, "the real deal always fits"
    prior = yield from sample_deals(hands, proposal_weights(observations, seat, hands), deals)
    if not len(prior.deals):
        return None
    yield
    opponents = yield from opponent_models(rivals, record, prior.deals, observations)
    logs = np.log([opponent.joint.sum(axis=0) for opponent in opponents.values()]).sum(axis=0)
    for observed in observations:
        # A rival with a choice of cards might have shown it another.
        if observed.seat == seat and observed.enquiry and observed.enquiry.refuter is not None:
            matching = prior.deals[:, observed.enquiry.refuter] & mask_of(observed.enquiry.theory)
            logs -= np.log(np.bitwise_count(matching), dtype=float)
    return Beliefs(prior, read_only(logs), MappingProxyType(opponents))
