"""TOURNEY play: what the main menu's buttons do for a tournament."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.menu.current_player import CurrentPlayer, look_of
from retrocluedo.screens.sherlock.menu.scorer import Scorer
from retrocluedo.screens.sherlock.menu.standings import show_standings
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.menu.summary import (
    draw_entry_card,
    draw_standings_card,
    next_puzzle_words,
)
from retrocluedo.screens.sherlock.play import Ending, Terms, play
from retrocluedo.screens.sherlock.widgets.page import draw_well
from retrocluedo.sherlock.play.aids import Aids
from retrocluedo.sherlock.play.attempt import Attempt, Verdict
from retrocluedo.sherlock.records.players import PlayerStats
from retrocluedo.sherlock.records.tournament import Entrant, Finish, Tournament
from retrocluedo.sherlock.series import PuzzleId, Series, series_of
from retrocluedo.ui import KEYS_ONLY, breakable
from retrocluedo.ui.dialogs import tell


class TourneyMode:
    """As things stood when it was made. The menu makes another after every choice."""

    event = "tournament"

    def __init__(self, state: MenuState) -> None:
        self._state = state
        players = state.player_store.players()
        ids = (id_ for id_ in dict.fromkeys(state.lineup.entrants) if id_ in players)
        self._entrants = tuple(Entrant(id_, players[id_].name) for id_ in ids)
        stored = state.tournament_store.load()
        self._latest = stored if stored and self._is_current(stored) else None
        self.under_way = bool(self._latest and self._latest.up_next)
        self.number, self.limit = state.lineup.tournament_puzzle, state.lineup.tournament_limit
        self.grade, self.aids = None, state.lineup.tournament_aids
        self.finished = self._latest is not None and not self.under_way
        self.series = series_of(stored.number if stored and self.under_way else self.number)

    @property
    def summary(self) -> str:
        if self._latest and self._latest.up_next:
            return f"{self._latest.up_next.name}'s turn"
        return next_puzzle_words(self.number, self.limit)

    def turn_to(self, number: PuzzleId) -> None:
        self.set_number(number, None)

    def place_in(self, series: Series) -> PuzzleId:
        """At random, in any series but the present one."""
        if series is series_of(self.number):
            return self.number
        return series.random_id(self._state.micro.rng)

    def set_number(self, number: PuzzleId, grade: int | None) -> None:
        self._state.lineup_file.change(tournament_puzzle=number)

    def set_limit(self, limit: int | None) -> None:
        self._state.lineup_file.change(tournament_limit=limit)

    def set_aids(self, aids: Aids) -> None:
        self._state.lineup_file.change(tournament_aids=aids)

    def draw_card(self, screen: Framebuffer, box: Box) -> None:
        draw_well(screen, box, self._state.style)
        if self._latest:
            draw_standings_card(screen, box, self._latest)
        else:
            draw_entry_card(screen, box, [entrant.name for entrant in self._entrants])

    @property
    def card_heading(self) -> str:
        return "Tournament standings" if self._latest else "Tournament entrants, in order of play"

    def play(self) -> Dialogue[None]:
        stored = self._state.tournament_store.load()
        yield from self.play_turns() if stored and stored.up_next else self._begin_from_lineup()

    def restart(self) -> Dialogue[None]:
        assert self._latest
        question = "Start this tournament again?\nEvery result in it will be wiped."
        if (yield from self._state.confirm(question)):
            # A player who finished may have been removed since.
            remaining = {*self._state.player_store.players(), *self._latest.awaited}
            yield from self._begin(self._latest.among(remaining).restarted())

    def new_puzzle(self) -> Dialogue[None]:
        assert self._latest
        question = "Throw away this tournament and start another, on a new puzzle?"
        if (yield from self._state.confirm(question)):
            self._state.avoid_puzzle(self._latest.number)
            yield from self._begin_from_lineup()

    def play_turns(self) -> Dialogue[None]:
        """Turn after turn, until the last is over or the menu is asked for."""
        state = self._state
        while tournament := state.tournament_store.load():
            starts = yield from show_standings(state.micro, state.current.look, tournament)
            if not (starts and tournament.up_next):
                return
            yield from self._play_turn(tournament, tournament.up_next)

    def _is_current(self, tournament: Tournament) -> bool:
        """A finished tournament stays on show until the entrants change."""
        entered = {entrant.player for entrant in self._entrants}
        return tournament.up_next is not None or tournament.players == entered

    def _begin_from_lineup(self) -> Dialogue[None]:
        state = self._state
        if self._entrants:
            number = state.lineup.tournament_puzzle
            yield from self._begin(Tournament(number, self.limit, self._entrants, self.aids))
        else:
            advice = "Choose Players first, and pick who takes part."
            yield from breakable(state.micro, tell(state.micro, advice, state.style), KEYS_ONLY)

    def _begin(self, tournament: Tournament) -> Dialogue[None]:
        """It wipes any turn that was interrupted, but that was still its player's first go."""
        state = self._state
        if interrupted := state.tournament_store.interrupted_turn():
            player, number = interrupted
            if file := state.player_store.open(player):
                file.spoil(number)
        state.tournament_store.save(tournament)
        yield from self.play_turns()

    def _play_turn(self, tournament: Tournament, entrant: Entrant) -> Dialogue[None]:
        state, store = self._state, self._state.tournament_store
        file = state.player_store.open_or_make(entrant.player, entrant.name)
        current = CurrentPlayer(state.folder, file)
        opened = store.turn() or current.fresh_puzzle(tournament.number, tournament.limit)
        store.save(tournament, opened)  # From the first glimpse, a kill marks it as interrupted.
        state.spoil_if_begun_twice(file, tournament.number)
        attempt = Attempt.resume(opened.attempt)
        attempt.aids = tournament.aids
        scorer, record = Scorer(file, attempt, opened.day), current.player.record

        def finish(outcome: Verdict) -> None:
            store.save(tournament.after_finish(Finish(outcome, attempt.seconds, attempt.hints)))
            if tournament.awaited == {entrant.player}:
                state.avoid_puzzle(tournament.number)

        def save() -> None:
            if attempt.verdict:
                finish(attempt.verdict)
            else:
                store.save(tournament, opened.with_attempt(attempt.saved()))
            scorer.update()

        terms = Terms(
            entrant.name,
            look_of(state.folder, opened),
            tournament=True,
            record=record,
            clock=current.clock,
        )
        with state.micro.speaker.enabling(current.player.sound):
            ending = yield from play(state.micro, attempt, terms, save)
        if ending is Ending.QUIT:
            finish(Verdict.GIVEN_UP)
            file.spoil(tournament.number)
            file.update_stats(PlayerStats.after_loss)
