"""The opponent model: how likely each rival's play would be, in each deal of a sample.

For each deal it works out what the rival knew at each of their turns, and scores what they did
against that. How they play is not known and may change, so this is a hidden Markov model whose
state is one of the `STYLES`. The forward algorithm gives

    P(their play | deal) = sum over sequences of styles s of
                           product over turns t of P(s[t] | s[t - 1]) * P(turn t | deal, s[t])

where before each turn they draw a style afresh with the chance `CHANGE`. Only their last `RECENT`
turns are scored, which bounds the work.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from retrocluedo.cluedo.cards import ROOMS
from retrocluedo.cluedo.detectives import styles
from retrocluedo.cluedo.detectives.deal_sampler import Weights
from retrocluedo.cluedo.detectives.observations import Observation, Observations, named_later
from retrocluedo.cluedo.detectives.read_only import read_only
from retrocluedo.cluedo.detectives.rival_notes import RivalNotes
from retrocluedo.cluedo.detectives.styles import Knowledge
from retrocluedo.cluedo.odds.hands import Hands, holdings
from retrocluedo.cluedo.odds.masks import CATEGORY_MASKS, mask_of
from retrocluedo.cluedo.records.record import Record
from retrocluedo.work import Work

CHANGE = 0.02
RECENT = 7
# The chance that a rival fails to accuse when nobody shows a card and they hold none of the three.
MISSED_WIN = 0.04

THREAT, THREAT_EXPONENT, MOST_THREAT = 1.6, 0.85, 0.9
DELAY = 0.2  # Turns added to any walk.


@dataclass(frozen=True)
class OpponentModel:
    """One rival as they are now. The last axis of each array is the deal."""

    knows: Knowledge
    joint: Weights
    """By style, P(their play, and that style now | deal)."""

    def threat(self, turns: Weights) -> Weights:
        """The chance that they win on their next turn, from a place these turns from each room.

        With m murders open to them, and t turns to the nearest room that they want, it is
        min(THREAT / m ** THREAT_EXPONENT, MOST_THREAT) / max(t + DELAY, 1) ** 2, times the
        danger of their style.
        """
        arrives = np.maximum(turns + DELAY, 1) ** -2
        threat: Weights = self._solves * (self._goals * arrives[:, None]).max(axis=0)
        return threat

    @cached_property
    def _goals(self) -> Weights:
        return holdings(self.knows.goals).T[ROOMS[0] :].astype(float, order="C")

    @cached_property
    def _solves(self) -> Weights:
        open_cards = [np.bitwise_count(self.knows.candidates & mask) for mask in CATEGORY_MASKS]
        solves = np.minimum(THREAT / np.prod(open_cards, axis=0) ** THREAT_EXPONENT, MOST_THREAT)
        chances: Weights = solves * (styles.DANGERS @ self.joint) / self.joint.sum(axis=0)
        return chances


def opponent_models(
    rivals: Sequence[int], record: Record, deals: Hands, observations: Observations
) -> Work[dict[int, OpponentModel]]:
    enquiries = [observed.enquiry for observed in observations if observed.enquiry]
    notes = RivalNotes(deals, len(record.hand_sizes), enquiries)
    turns: list[Observation] = []
    knowledge, answers, ends = [], [], []
    for seat in rivals:
        # An empty turn stands for the present.
        theirs = [observed for observed in observations if observed.seat == seat]
        theirs.append(Observation(seat, len(enquiries)))
        shown, likelihood = _answers(theirs, deals)
        theirs = theirs[-RECENT - 1 :]
        hand = deals[None, :, seat].repeat(len(theirs), axis=0)
        seen = hand | mask_of(record.face_up) | np.bitwise_or.accumulate(shown)[-len(theirs) :]
        knowledge.append((hand, seen, notes.candidates([turn.moment for turn in theirs], seen)))
        turns += theirs
        answers.append(likelihood)
        ends.append(len(turns))

    yield
    # All the rivals' turns are scored together, since numpy is slow on small arrays.
    knew = Knowledge(*map(np.vstack, zip(*knowledge, strict=True)))
    by_rival = np.split(styles.likelihoods(turns, knew, notes.passed), ends[:-1])
    return {
        seat: OpponentModel(
            Knowledge(*(read_only(masks[end - 1]) for masks in knew)),
            read_only(_forward(play) * rest),
        )
        for seat, end, play, rest in zip(rivals, ends, by_rival, answers, strict=True)
    }


def _forward(likelihoods: Weights) -> Weights:
    transition = (1 - CHANGE) * np.eye(len(styles.SHARES)) + CHANGE * styles.SHARES[:, None]
    joint: Weights = styles.SHARES[:, None].astype(float)
    for turn in likelihoods:
        joint = (transition @ joint) * turn
    return joint


def _answers(turns: Sequence[Observation], deals: Hands) -> tuple[Hands, Weights]:
    """By turn and deal, the card shown to them the turn before; and by deal, how likely that is.

    A card that the viewer did not see is guessed: if possible, one that they have not named since.
    """
    shown = np.zeros((len(turns), len(deals)), np.int32)
    likelihood = np.ones(len(deals))
    for row, (turn, named_since) in enumerate(zip(turns, named_later(turns), strict=True), 1):
        if not (enquiry := turn.enquiry):
            continue
        named = mask_of(enquiry.theory)
        if enquiry.refuter is None:
            likelihood *= np.where(deals[:, turn.seat] & named, 1, MISSED_WIN)
        elif enquiry.card is not None:
            shown[row] = 1 << enquiry.card
        else:
            matching = deals[:, enquiry.refuter] & named
            choice = np.where(matching & ~named_since, matching & ~named_since, matching)
            likelihood *= np.bitwise_count(choice) / np.bitwise_count(matching)
            # In place of a random draw, every other deal passes over the first choice.
            alternate = choice[row % 2 :: 2]
            without_first = alternate & (alternate - 1)
            np.copyto(alternate, without_first, where=without_first != 0)
            shown[row] = choice & -choice  # The lowest bit.
    return shown, np.maximum(likelihood, 1e-100)
