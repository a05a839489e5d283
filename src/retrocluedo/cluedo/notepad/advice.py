"""The best suggestion to make in each room, from a record alone.

All 324 suggestions are rated as level 3 rates them: over a sample of the deals that fit, weighed
by what the other players have asked. That only puts them in order. Whether one can teach
anything, and any chance that its reason quotes, come from the exact odds.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from retrocluedo.cluedo.cards import CARDS, ROOMS, SUSPECTS, WEAPONS, Card, Theory
from retrocluedo.cluedo.detectives.beliefs import Beliefs, beliefs_from
from retrocluedo.cluedo.detectives.deal_sampler import Weights
from retrocluedo.cluedo.detectives.experienced import HANDS_TO_PLAN
from retrocluedo.cluedo.detectives.suggestion_value import SuggestionValues
from retrocluedo.cluedo.evidence import Holding
from retrocluedo.cluedo.notepad.advice_outlook import Outlook
from retrocluedo.cluedo.notepad.advice_words import why
from retrocluedo.cluedo.records.record import Record
from retrocluedo.work import Work

THREE_STARS, TWO_STARS = 0.75, 0.4  # As shares of the best room's value.
_HINT = 0.15  # The rise in a card's chance, from the others' questions, that is worth a mention.
_ROOMS_AT_ONCE = 3


class RoomAdvice(NamedTuple):
    theory: Theory
    stars: int
    """From 1 to 3, how much it is worth going there to ask, or 0 if that can teach nothing."""
    why: tuple[str, ...]
    """Once the murder is proved, this says so in every room, but never what it is."""


class _Rated(NamedTuple):
    theory: Theory
    teaches: bool
    value: float


def advice_for(record: Record) -> Work[tuple[RoomAdvice, ...]]:
    """For each room, the best first. The record needs a viewer, and a deal that fits it."""
    outlook = Outlook(record)
    beliefs = yield from _beliefs(record)
    worth = yield from _worth_by_room(record, beliefs.suggestion_values)
    best: list[_Rated] = []
    for room in ROOMS:
        if len(best) % _ROOMS_AT_ONCE == 0:
            yield
        best.append(_best_in(room, worth[room], outlook))
    best.sort(key=lambda rated: (rated.teaches, rated.value), reverse=True)
    hinted = [card for card in CARDS if beliefs.guilt[card] > outlook.odds.chance(card) + _HINT]
    return tuple(
        RoomAdvice(rated.theory, _stars(rated, best[0]), why(outlook, rated.theory, hinted))
        for rated in best
    )


def _beliefs(record: Record) -> Work[Beliefs]:
    deals = HANDS_TO_PLAN // len(record.players)
    while (beliefs := (yield from beliefs_from(record, deals))) is None:
        deals *= 2  # So few deals fit that the sample missed them all.
    return beliefs


def _worth_by_room(record: Record, values: SuggestionValues) -> Work[dict[Card, Weights]]:
    """Of each suspect and weapon there.

    Rooms that nothing has named differ only by the luck of the sample, so they share their mean.
    """
    worth: dict[Card, Weights] = {}
    for room in ROOMS:
        if len(worth) % _ROOMS_AT_ONCE == 0:
            yield
        worth[room] = values.of(SUSPECTS, WEAPONS, [room])
    named = {*record.hand, *record.face_up}
    for event in record.events:
        named.update(event.cards if isinstance(event, Holding) else event.theory)
    if alike := [room for room in ROOMS if room not in named]:
        mean: Weights = np.mean([worth[room] for room in alike], axis=0)
        worth |= dict.fromkeys(alike, mean)
    return worth


def _best_in(room: Card, values: Weights, outlook: Outlook) -> _Rated:
    """Of two that are as good, it takes the one with more of the player's own cards."""
    rated = []
    worth = values.round(9).ravel().tolist()
    for theory, value in zip(product(SUSPECTS, WEAPONS, [room]), worth, strict=True):
        teaches = outlook.teaches(theory)
        rated.append(_Rated(theory, teaches, value if teaches else 0))
    hand = {*outlook.record.hand}
    return max(rated, key=lambda each: (each.teaches, each.value, len(hand & {*each.theory})))


def _stars(rated: _Rated, best: _Rated) -> int:
    if not rated.teaches:
        return 0
    if rated.value <= 0 or rated.value < TWO_STARS * best.value:
        return 1
    return 2 if rated.value < THREE_STARS * best.value else 3
