"""A tournament: each entrant in turn attempts the same puzzle, under the same time limit."""

from collections.abc import Container
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct, structs

from retrocluedo.player_names import PlayerName
from retrocluedo.sherlock.play.aids import Aids
from retrocluedo.sherlock.play.attempt import Verdict
from retrocluedo.sherlock.play.time_limit import Limit
from retrocluedo.sherlock.records.players import PlayerId, Seconds, Total
from retrocluedo.sherlock.series import PuzzleId


class Finish(Struct, frozen=True, forbid_unknown_fields=True):
    outcome: Verdict
    seconds: Seconds
    """With the cost of hints."""
    hints: Total


class Entrant(Struct, frozen=True, forbid_unknown_fields=True):
    player: PlayerId
    name: PlayerName
    finish: Finish | None = None
    interrupted: bool = False

    @property
    def solved(self) -> bool:
        return self.finish is not None and self.finish.outcome is Verdict.SOLVED

    @property
    def rank(self) -> tuple[int, int]:
        """Lower is better. Time counts only with a correct board, so a guess earns nothing."""
        match self.finish:
            case None:
                return 3, 0
            case Finish(Verdict.SOLVED, seconds):
                return 0, seconds
            case Finish(Verdict.GIVEN_UP):
                return 2, 0
        return 1, 0


class EntrantStanding(NamedTuple):
    place: int | None  # Shared by those who tie. None until it has been earned.
    entrant: Entrant

    @property
    def won(self) -> bool:
        """Nobody wins without a correct board."""
        return self.place == 1 and self.entrant.solved


class Tournament(Struct, frozen=True, forbid_unknown_fields=True):
    number: PuzzleId
    limit: Limit
    entrants: Annotated[tuple[Entrant, ...], Meta(min_length=1)]
    """In order of play."""
    aids: Aids = Aids()

    @property
    def up_next(self) -> Entrant | None:
        """Whose turn it is, until all have had theirs."""
        return next((entrant for entrant in self.entrants if not entrant.finish), None)

    @property
    def standings(self) -> list[EntrantStanding]:
        """While anyone waits, only a correct board has a place."""
        places: dict[tuple[int, int], int] = {}
        ordered = sorted(self.entrants, key=lambda entrant: entrant.rank)
        over = not self.up_next
        return [
            EntrantStanding(
                places.setdefault(entrant.rank, place) if over or entrant.solved else None, entrant
            )
            for place, entrant in enumerate(ordered, 1)
        ]

    @property
    def winners(self) -> list[Entrant]:
        return [standing.entrant for standing in self.standings if standing.won]

    @property
    def players(self) -> set[int]:
        return {entrant.player for entrant in self.entrants}

    @property
    def awaited(self) -> set[int]:
        return {entrant.player for entrant in self.entrants if not entrant.finish}

    def among(self, players: Container[int]) -> Self:
        """With all other entrants withdrawn."""
        entrants = tuple(entrant for entrant in self.entrants if entrant.player in players)
        return structs.replace(self, entrants=entrants)

    def after_finish(self, finish: Finish) -> Self:
        return self._with_up_next(finish=finish)

    def after_interruption(self) -> Self:
        return self._with_up_next(interrupted=True)

    def restarted(self) -> Self:
        entrants = tuple(Entrant(entrant.player, entrant.name) for entrant in self.entrants)
        return structs.replace(self, entrants=entrants)

    def _with_up_next(self, **changes: object) -> Self:
        entrants = list(self.entrants)
        if entrant := self.up_next:
            entrants[entrants.index(entrant)] = structs.replace(entrant, **changes)
        return structs.replace(self, entrants=tuple(entrants))
