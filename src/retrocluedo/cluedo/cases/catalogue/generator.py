"""Tries to make one case of a given grade.

It deals a game, and adds suggestions until the grade's reasoning finds the murder, passing over any
that would let easier reasoning find it. Then it drops each line that is not needed. What is left is
kept if it is short, and if no cleverer reasoning could spare a line.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, SUSPECTS, WEAPONS, Card, Theory
from retrocluedo.cluedo.cases.catalogue.whereabouts import (
    LineFacts,
    Reasoning,
    Whereabouts,
    each_card,
    mask,
)
from retrocluedo.stable_random import StableRandom
from retrocluedo.work import Work

READER = 0
"""The seat of whoever solves the case."""

_MOST_SUGGESTIONS = 36


class CaseLine(NamedTuple):
    """A suggestion, which somebody always answers."""

    suggester: int
    theory: Theory
    passed: tuple[int, ...]
    showed: int
    card: Card | None
    """None unless the reader saw it, or showed it."""


class CaseRecipe(NamedTuple):
    grade: Reasoning
    players: Sequence[int]
    lines: range
    own_turns: int
    """In tenths, how many of the suggestions are set aside for the reader."""


class CaseDraft:
    def __init__(self, chance: StableRandom, recipe: CaseRecipe, players: int) -> None:
        self._chance, self._recipe, self._grade = chance, recipe, recipe.grade
        self._easier = Reasoning(max(self._grade - 1, Reasoning.SEEN))
        self._kept_at = Reasoning.SEEN if self._easier is Reasoning.ONE_OF_THREE else self._easier
        """How far to reason, if more is to follow. Two rounds of showings would make a chain."""
        suspect, weapon, room = map(chance.pick, CATEGORIES)
        self.murder: Theory = suspect, weapon, room
        pack = chance.shuffled(card for card in CARDS if card not in self.murder)
        first = chance.below(players)
        self.hands = [sorted(pack[(seat - first) % players :: players]) for seat in range(players)]
        self._masks, self._murder = [*map(mask, self.hands)], mask(self.murder)
        self._ignorant = Whereabouts.of_hand([*map(len, self.hands)], self._masks[READER])
        # Two of the murder cards are named often, as they are late in a game. The third is not, so
        # that it has to be worked out. There are too many rooms for it to be one of those.
        quiet = chance.pick((SUSPECTS, WEAPONS))
        pools = [
            kind if kind is quiet else (*kind, *[guilty] * (2 * len(kind) // 3))
            for guilty, kind in zip(self.murder, CATEGORIES, strict=True)
        ]
        self._pools: list[Sequence[Sequence[Card]]] = [pools] * players
        """By seat, the suspects, weapons and rooms that its suggestions are drawn from."""
        self._lines: dict[LineFacts, CaseLine] = {}
        self._supposed: tuple[int, int] | None = None
        """At the highest grade, the seat and card that the one what-if rules out."""

    def lines(self) -> Work[list[CaseLine] | None]:
        """None if this deal did not give a good case."""
        if not self._grow():
            return None
        kept = [*self._lines]
        for line in sorted(kept, key=lambda line: len(line.passed)):  # The least telling first.
            if self._is_solved(rest := _without(kept, line)):
                kept = rest
        yield
        if len(kept) > self._recipe.lines.stop:
            return None  # It is two or more lines too long, and seldom can so many be spared.
        for line in kept:
            if not self._has_another_murder(rest := _without(kept, line)):
                if not self._find_solution(self._knowing(rest, self._kept_at)):
                    return None
                kept = rest
        return [self._lines[facts] for facts in kept] if len(kept) in self._recipe.lines else None

    def _knowing(self, lines: Iterable[LineFacts], reasoning: Reasoning) -> Whereabouts:
        return self._ignorant.after(lines, reasoning)

    def _grow(self) -> bool:
        easier, kept_at = self._easier, self._kept_at
        known, named = self._ignorant, set[Theory]()
        for _ in range(_MOST_SUGGESTIONS):
            if not (answered := self._suggestion()):
                continue
            line, shown = answered
            if line.theory in named:
                continue
            facts = _facts_of(line)
            more = known.after([facts], kept_at)
            easily = more if kept_at is easier else more.after([], easier)
            if easier < self._grade and easily.is_solved:
                continue
            known, self._lines[facts] = more, line
            named.add(line.theory)
            self._stop_asking(line.suggester, shown)
            if len(self._lines) >= self._recipe.lines.start and self._find_solution(known):
                return True
        return False

    def _stop_asking(self, seat: int, shown: Card) -> None:
        """Nobody asks again about a card that they were shown."""
        self._pools[seat] = [[card for card in pool if card != shown] for pool in self._pools[seat]]

    def _find_solution(self, known: Whereabouts) -> bool:
        """Whether the grade's reasoning finds the murder. It notes any what-if that does."""
        if self._grade < Reasoning.WHAT_IF:
            return known.after([], self._grade).is_solved
        for doubt in known.last_doubts(self._murder):
            if known.is_solved_by_refuting(*doubt):
                self._supposed = doubt
                return True
        return False

    def _is_solved(self, lines: Sequence[LineFacts]) -> bool:
        known = self._knowing(lines, self._grade)
        return known.is_solved_by_refuting(*self._supposed) if self._supposed else known.is_solved

    def _has_another_murder(self, lines: Sequence[LineFacts]) -> bool:
        known = self._knowing(lines, Reasoning.HAND_SIZES)
        return any(map(known.allows, each_card(known.suspected & ~self._murder)))

    def _suggestion(self) -> tuple[CaseLine, Card] | None:
        """A line, and the card that was shown. None if nobody could answer it."""
        chance, players, own_turns = self._chance, len(self.hands), self._recipe.own_turns
        suggester = READER if own_turns and chance.below(10) < own_turns else chance.below(players)
        suspect, weapon, room = map(chance.pick, self._pools[suggester])
        theory = suspect, weapon, room
        passed: list[int] = []
        for step in range(1, players):
            seat = (suggester + step) % players
            if held := [card for card in theory if self._masks[seat] >> card & 1]:
                shown = chance.pick(held)
                seen = shown if READER in (suggester, seat) else None
                return CaseLine(suggester, theory, tuple(passed), seat, seen), shown
            passed.append(seat)
        return None


def _without(lines: Sequence[LineFacts], dropped: LineFacts) -> list[LineFacts]:
    return [line for line in lines if line is not dropped]


def _facts_of(line: CaseLine) -> LineFacts:
    cards = mask(line.theory)
    passed = tuple(seat for seat in line.passed if seat != READER)
    return LineFacts(cards, passed, line.showed, cards if line.card is None else 1 << line.card)
