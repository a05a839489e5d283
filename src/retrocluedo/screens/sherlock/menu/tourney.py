"""TOURNEY play: what the main menu's boxes do for a tournament."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.menu.current_player import CurrentPlayer, StatsUpdater, look_of
from retrocluedo.screens.sherlock.menu.standings import show_standings
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.menu.summary import draw_entry_card, draw_standings_card
from retrocluedo.screens.sherlock.play import Ending, play
from retrocluedo.sherlock.attempt import Attempt
from retrocluedo.sherlock.players import PlayerStats
from retrocluedo.sherlock.tournament import Entrant, Finish, Outcome, Tournament
from retrocluedo.storage.sherlock.players import Player
from retrocluedo.storage.sherlock.saves import (
    SavedTournament,
    TurnFile,
    begin_tournament,
    load_tournament,
)
from retrocluedo.ui.dialogs import tell
from retrocluedo.ui.flow import interruptible, is_break


class TourneyMode:
    """As things stood when it was made. The menu makes another after every choice."""

    name = "TOURNEY"
    event = "tournament"
    fixed = ("PUZZLE", "PLAYER", "TIME")

    def __init__(self, state: MenuState) -> None:
        self._state = state
        players = state.roster.players()
        ids = (id_ for id_ in dict.fromkeys(state.lineup.entrants) if id_ in players)
        self._entrants = tuple(Entrant(id_, players[id_].name) for id_ in ids)
        contest = load_tournament(state.folder)
        self._latest = contest.tournament if contest and self._is_current(contest) else None
        self.under_way = bool(self._latest and self._latest.up_next)
        self.number, self.limit = state.lineup.tournament_puzzle, state.lineup.tournament_limit
        self.extra = "IN FULL" if self._latest and not self.under_way else None

    def set_number(self, number: int) -> None:
        self._state.arrange(tournament_puzzle=number)

    def set_limit(self, limit: int | None) -> None:
        self._state.arrange(tournament_limit=limit)

    def draw_card(self, screen: Framebuffer, box: Box) -> None:
        if self._latest:
            draw_standings_card(screen, box, self._state.style, self._latest)
        else:
            draw_entry_card(screen, box, self._state.style, [each.name for each in self._entrants])

    def play(self) -> Dialogue[None]:
        contest = load_tournament(self._state.folder)  # Another copy may have begun one since.
        yield from self.hold() if contest and contest.tournament.up_next else self._open()

    def restart(self) -> Dialogue[None]:
        assert self._latest
        question = "Start this tournament again?\nEvery result in it will be wiped."
        if (yield from self._state.confirm(question)):
            held = self._latest  # A player who finished may have been removed since.
            yield from self._begin(
                held.among({*self._state.roster.players(), *held.awaited}).restarted()
            )

    def new_puzzle(self) -> Dialogue[None]:
        assert self._latest
        question = "Throw away this tournament and start another, on a new puzzle?"
        if (yield from self._state.confirm(question)):
            self._state.move_on_from(self._latest.number)
            yield from self._open()

    def hold(self) -> Dialogue[None]:
        """Turn after turn, until the last is over or the menu is asked for."""
        state = self._state
        while contest := load_tournament(state.folder):
            state.press_filter.new_screen()
            if not (yield from show_standings(state.micro, state.current.look, contest.tournament)):
                return
            now = load_tournament(state.folder)  # Another copy may have played during the wait.
            if now and now.tournament.at_same_turn(contest.tournament):
                yield from self._turn(now)

    def _is_current(self, contest: SavedTournament) -> bool:
        """A finished tournament stays on show until the entrants change."""
        ours = {entrant.player for entrant in self._entrants}
        return contest.tournament.up_next is not None or contest.tournament.players == ours

    def _open(self) -> Dialogue[None]:
        state = self._state
        if self._entrants:
            yield from self._begin(
                Tournament(state.lineup.tournament_puzzle, self.limit, self._entrants)
            )
        else:
            advice = "Pick the entrants under PLAYER first."
            yield from interruptible(tell(state.micro, advice, state.style), is_break)

    def _begin(self, tournament: Tournament) -> Dialogue[None]:
        begin_tournament(self._state.folder, tournament, self._latest if self.under_way else None)
        yield from self.hold()

    def _turn(self, contest: SavedTournament) -> Dialogue[None]:
        state, held = self._state, contest.tournament
        entrant = held.up_next
        assert entrant
        player = state.roster.load(entrant.player) or Player(entrant.name)
        current = CurrentPlayer(state.folder, entrant.player, player)
        begun = contest.turn or current.begin(held.number, held.limit)
        attempt = Attempt.resume(begun.attempt)
        stats, file = StatsUpdater(current, attempt), TurnFile(state.folder, contest, begun)

        def finish(outcome: Outcome) -> None:
            file.finish(Finish(outcome, attempt.seconds, attempt.hints))
            if held.awaited == {entrant.player}:
                state.move_on_from(held.number)

        def save() -> None:
            if attempt.verdict:
                finish(Outcome(attempt.verdict))
            else:
                file.save(attempt.saved())
            stats.update()

        save()  # From the first glimpse of the puzzle, even a kill marks the turn as interrupted.
        look = look_of(state.folder, begun)
        with state.micro.speaker.enabling(player.sound):
            ending = yield from play(
                state.micro, state.press_filter, attempt, look, entrant.name, save, tournament=True
            )
        if ending is Ending.QUIT:
            finish(Outcome.QUIT)
            current.note(PlayerStats.after_loss)
