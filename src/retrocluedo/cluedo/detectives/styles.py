"""The styles in which a rival may play, and how likely each makes one of their turns.

A style names the suspect and the weapon by a mixture of `Ways`, and scores rooms by fixed factors:

    P(turn | deal, style) = rooms' factors * P(suspect) * P(weapon)
    P(card) = sum over ways w of the style's share of w * P(card | w, what they know in the deal)

No factor is ever 0, so a rival's play makes a deal less likely but never rules it out.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np

from retrocluedo.cluedo.cards import CATEGORIES, ROOMS
from retrocluedo.cluedo.detectives.deal_sampler import Weights
from retrocluedo.cluedo.detectives.observations import Observation
from retrocluedo.cluedo.odds.hands import Hands, at_most_one, holdings
from retrocluedo.cluedo.odds.masks import mask_of


class Ways(NamedTuple):
    """The ways to pick a suspect or weapon to name, and how often each is used."""

    likeliest: float = 0
    """A candidate, by PREFERENCE ** (players who passed on it). Once sure, mostly their own."""
    unseen: float = 0
    own: float = 0
    innocent: float = 0
    """Any that they have ruled out."""
    again: float = 0
    """The one that they named last."""
    random: float = 0


class PlayStyle(NamedTuple):
    share: float
    """Of rivals, before they have been seen to play."""
    ways: Ways
    danger: float
    """Their chance of winning from a position, against that of a careful rival."""
    keeps_notes: bool = True
    """If not, they rule out only the cards that they have seen."""
    # How likely these are, against the sensible thing.
    passing_through: float = 0.25
    """Suggesting in a room of no interest, on the way to another."""
    blunder: float = 0.04
    """Staying in such a room, leaving one of interest, or not accusing when sure."""


STYLES = {
    "careful": PlayStyle(0.65, Ways(likeliest=0.97, own=0.01, random=0.02), danger=1),
    "bluffer": PlayStyle(
        0.11,
        Ways(likeliest=0.55, own=0.3, innocent=0.1, random=0.05),
        danger=0.7,
        passing_through=0.4,
        blunder=0.15,
    ),
    "beginner": PlayStyle(
        0.08, Ways(unseen=0.94, own=0.02, random=0.04), danger=0, keeps_notes=False
    ),
    "repeater": PlayStyle(
        0.08, Ways(again=0.85, likeliest=0.05, innocent=0.05, random=0.05), danger=0.4
    ),
    "erratic": PlayStyle(0.08, Ways(random=1), danger=0.3, passing_through=0.4, blunder=0.15),
}
PREFERENCE = 20
ISOLATES = 0.85  # With a category solved, how often they name their own card and not the answer.

SHARES, _WAYS, DANGERS, _KEEPS_NOTES, _PASSING_THROUGH, _BLUNDER = (
    np.array(column, np.float32) for column in zip(*STYLES.values(), strict=True)
)
_ROOMS = mask_of(ROOMS)
# Each set of a category's six cards is an index into these.
_MEMBERS = holdings(np.arange(64, dtype=np.int32)).T[:6].astype(np.float32)
_EVEN_CHOICE = (_MEMBERS + 1e-9) / (_MEMBERS + 1e-9).sum(axis=0)  # From no cards, they pick any.


class Knowledge(NamedTuple):
    """What the player knew at each of some turns. Each is by turn and deal."""

    hand: Hands
    seen: Hands
    candidates: Hands

    @property
    def goals(self) -> Hands:
        """The rooms not ruled out and, once the room is known, their own."""
        rooms = self.candidates & _ROOMS
        return np.where(at_most_one(rooms), rooms | (self.hand & _ROOMS), rooms)


def likelihoods(turns: Sequence[Observation], knew: Knowledge, passed: Hands) -> Weights:
    """By turn, style and deal. `passed` is by moment and seat: the cards passed on."""
    left = np.array([0 if turn.left is None else 1 << turn.left for turn in turns], np.int32)
    left_open = _by_style(knew.candidates & left[:, None], ~knew.seen & left[:, None])
    likelihood: Weights = np.maximum(_BLUNDER[:, None], ~left_open)
    if rows := [row for row, turn in enumerate(turns) if turn.enquiry]:
        then = Knowledge(*(masks[rows] for masks in knew))
        likelihood[rows] *= _suggesting([turns[row] for row in rows], then, passed)
    return likelihood


def _suggesting(turns: Sequence[Observation], knew: Knowledge, passed: Hands) -> Weights:
    named = np.array([turn.enquiry.theory for turn in turns if turn.enquiry], np.int32)
    seats, moments, stayed = np.array([(turn.seat, turn.moment, turn.stayed) for turn in turns]).T
    room = 1 << named[:, 2:]
    unwanted = np.where(stayed[:, None], _BLUNDER, _PASSING_THROUGH)[:, :, None]
    likelihood: Weights = np.maximum(unwanted, _by_style(knew.goals & room, ~knew.seen & room))
    sure = np.bitwise_count(knew.candidates) == len(CATEGORIES)
    likelihood *= np.maximum(np.where(_KEEPS_NOTES, _BLUNDER, 1)[:, None], ~sure[:, None])
    is_other = np.arange(passed.shape[1]) != seats[:, None]
    others_passed = np.where(is_other, passed[moments], 0)
    passes = holdings(others_passed.ravel()).reshape(*others_passed.shape, -1).sum(axis=1)
    follows = np.diff(seats, prepend=-1) == 0
    for category in range(2):
        cards, first = named[:, category], CATEGORIES[category][0]
        again = np.where(follows, np.diff(cards, prepend=-1) == 0, 1 / 6)
        weights = PREFERENCE ** passes[:, first : first + 6].astype(np.float32)
        of_category = Knowledge(*(masks >> first & 63 for masks in knew))
        likelihood *= _WAYS @ _naming(cards - first, of_category, weights, again)
    return likelihood


def _naming(cards: Hands, knew: Knowledge, weights: Weights, again: Weights) -> Weights:
    """The chance of naming each turn's card, by turn, way and deal. Cards count from 0 to 5."""
    row = np.arange(len(cards))[:, None]
    preferred = _MEMBERS[cards] * weights[row, cards[:, None]] / np.maximum(weights @ _MEMBERS, 1)
    even, table = _EVEN_CHOICE[cards], 64 * row
    likeliest = preferred.take(table + knew.candidates)
    own = np.where(knew.hand, even.take(table + knew.hand), likeliest)
    once_solved = likeliest + np.float32(ISOLATES) * (own - likeliest)
    by_way = {
        "likeliest": np.where(at_most_one(knew.candidates), once_solved, likeliest),
        "unseen": even.take(table + 63 - knew.seen),
        "own": own,
        "innocent": even.take(table + 63 - knew.candidates),
        "again": again[:, None],
        "random": 1 / 6,
    }
    chances = np.empty((len(cards), len(by_way), own.shape[1]), np.float32)
    for index, way in enumerate(Ways._fields):
        chances[:, index] = by_way[way]
    return cast(Weights, chances)


def _by_style(with_notes: Hands, without: Hands) -> Hands:
    """By turn, style and deal, whether the set that goes with the style has any card."""
    return np.stack([without != 0, with_notes != 0], axis=1)[:, _KEEPS_NOTES.astype(int)]
