"""Each person's record over many games, and the rank that it earns."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import HUMAN

_LeagueTotal = Annotated[int, Meta(ge=0, le=999_999)]


class Rank(NamedTuple):
    title: str
    wins: int
    level: int
    """The level of computer that must have been beaten, or 0."""


RANKS = (
    Rank("Cadet", 0, 0),
    Rank("Constable", 1, 0),
    Rank("Sergeant", 3, 0),
    Rank("Inspector", 6, 2),
    Rank("Superintendent", 12, 3),
    Rank("Commissioner", 25, 3),
)


class Standing(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=8)]
    games: _LeagueTotal = 0
    wins: _LeagueTotal = 0
    wrong_accusations: _LeagueTotal = 0
    fastest: dict[Rules, _LeagueTotal] = field(default_factory=dict)
    """The fewest rounds that a win has taken."""
    beaten: frozenset[Annotated[int, Meta(ge=1, le=3)]] = frozenset()
    """The levels of the computers in games that were won."""

    @property
    def rank(self) -> Rank:
        level = max(self.beaten, default=0)
        return [rank for rank in RANKS if self.wins >= rank.wins and level >= rank.level][-1]

    def after(self, story: Story, seat: int) -> "Standing":
        wins, fastest, beaten = self.wins, dict(self.fastest), self.beaten
        if seat == story.winner:
            wins += 1
            rounds = story.turns[-1].round
            fastest[story.rules] = min(rounds, fastest.get(story.rules, rounds))
            beaten |= {player.level for player in story.players} - {HUMAN}
        wrong = self.wrong_accusations
        if story.views[seat].wrong_accusation is not None:
            wrong += 1
        return Standing(story.players[seat].name, self.games + 1, wins, wrong, fastest, beaten)


def with_game(standings: list[Standing], story: Story) -> list[Standing]:
    """The best first. A game that was given up counts only for those who were out by then."""
    by_name = {standing.name.casefold(): standing for standing in standings}
    for seat, player in enumerate(story.players):
        if player.level == HUMAN and (seat in story.out or not story.given_up):
            key = player.name.casefold()
            by_name[key] = by_name.get(key, Standing(player.name)).after(story, seat)
    return sorted(by_name.values(), key=lambda s: (-RANKS.index(s.rank), -s.wins, s.games))
