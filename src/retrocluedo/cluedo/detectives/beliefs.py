"""What level 3 believes: the likely deals, and what each rival knows in each of them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from retrocluedo.cluedo.cards import ROOMS, Theory
from retrocluedo.cluedo.detectives.deal_sampler import Spread, Weights, spread_of
from retrocluedo.cluedo.detectives.observations import Asked, Conduct, conduct_in
from retrocluedo.cluedo.detectives.opponent_model import Mind
from retrocluedo.cluedo.detectives.proposal_weights import hunches
from retrocluedo.cluedo.detectives.suggestion_value import gains
from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.hands import THEORY_OF, holdings, mask_of, possible_hands
from retrocluedo.cluedo.record import Record, record_of
from retrocluedo.cluedo.view import View


@dataclass(frozen=True)
class Beliefs:
    fitting: Spread
    """Deals that fit the facts, all of which are taken to be equally likely."""
    log_likelihood: Weights | float
    """By deal, of all that the rivals have done."""
    minds: dict[int, Mind]
    """The rivals by seat, in the order that they answer."""

    @cached_property
    def spread(self) -> Spread:
        chances = self.fitting.chances * np.exp(self.log_likelihood - np.max(self.log_likelihood))
        return Spread(self.fitting.deals, chances / chances.sum())

    @cached_property
    def murders(self) -> dict[Theory, float]:
        masks, murder = np.unique(self.spread.deals[:, ENVELOPE], return_inverse=True)
        chances = np.bincount(murder, self.spread.chances).tolist()
        return {THEORY_OF[mask]: p for mask, p in zip(masks.tolist(), chances, strict=True)}

    @cached_property
    def rooms(self) -> Weights:
        """The chance that each is the scene of the murder."""
        chances: Weights = self.spread.chances @ holdings(self.spread.deals[:, ENVELOPE].copy())
        return chances[ROOMS[0] :]

    @cached_property
    def gains(self) -> Weights:
        return gains(self.spread, [*self.minds])

    @cached_property
    def rooms_worth(self) -> Weights:
        """The gain from the best suggestion in each."""
        worth: Weights = self.gains.max(axis=(0, 1), initial=0)
        return worth


def beliefs_in(view: View, seat: int) -> Beliefs | None:
    """What this seat believes on its own turn, or None if the spread comes out empty."""
    at = view.clockwise.index(seat)
    rivals = view.clockwise[at + 1 :] + view.clockwise[:at]
    return _beliefs(record_of(view), conduct_in(view), seat, rivals)


@lru_cache(maxsize=8)
def _beliefs(
    record: Record, conduct: Conduct, seat: int, rivals: tuple[int, ...]
) -> Beliefs | None:
    hands = possible_hands(record.evidence())
    assert hands is not None, "the real deal always fits"
    fitting = spread_of(hands, hunches(conduct, seat, hands))
    if not len(fitting.deals):
        return None
    minds = {rival: Mind(rival, record.hand_sizes, fitting.deals, conduct) for rival in rivals}
    logs = np.sum([mind.log_likelihood for mind in minds.values()], axis=0)
    for deed in conduct:
        # A rival with a choice of cards might have shown it another.
        if isinstance(deed, Asked) and deed.seat == seat and deed.enquiry.refuter is not None:
            matching = fitting.deals[:, deed.enquiry.refuter] & mask_of(deed.enquiry.theory)
            logs -= np.log(np.bitwise_count(matching), dtype=float)
    return Beliefs(fitting, logs, minds)
