"""TOURNEY play: what the main menu's boxes do for a tournament."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.menu.current_player import Member, Scorer, look_of
from retrocluedo.screens.sherlock.menu.standings import show_standings
from retrocluedo.screens.sherlock.menu.state import Club
from retrocluedo.screens.sherlock.menu.summary import draw_entry_card, draw_standings_card
from retrocluedo.screens.sherlock.play import Ending, play
from retrocluedo.sherlock.attempt import Attempt
from retrocluedo.sherlock.players import Record
from retrocluedo.sherlock.tournament import Entrant, Finish, Outcome, Tournament
from retrocluedo.storage.sherlock.players import Player
from retrocluedo.storage.sherlock.saves import Contest, TurnFile, begin_contest, load_contest
from retrocluedo.ui.dialogs import tell
from retrocluedo.ui.flow import is_break, unless


class Tourney:
    """As things stood when it was made. The menu makes another after every choice."""

    name = "TOURNEY"
    event = "tournament"
    fixed = ("PUZZLE", "PLAYER", "TIME")

    def __init__(self, club: Club) -> None:
        self._club = club
        players = club.roster.players()
        ids = (id_ for id_ in dict.fromkeys(club.lineup.entrants) if id_ in players)
        self._entrants = tuple(Entrant(id_, players[id_].name) for id_ in ids)
        contest = load_contest(club.folder)
        self._latest = contest.tournament if contest and self._concerns(contest) else None
        self.under_way = bool(self._latest and self._latest.up_next)
        self.number, self.limit = club.lineup.tournament_puzzle, club.lineup.tournament_limit
        self.extra = "IN FULL" if self._latest and not self.under_way else None

    def set_number(self, number: int) -> None:
        self._club.arrange(tournament_puzzle=number)

    def set_limit(self, limit: int | None) -> None:
        self._club.arrange(tournament_limit=limit)

    def draw_card(self, screen: Framebuffer, box: Box) -> None:
        if self._latest:
            draw_standings_card(screen, box, self._club.style, self._latest)
        else:
            draw_entry_card(screen, box, self._club.style, [each.name for each in self._entrants])

    def play(self) -> Dialogue[None]:
        contest = load_contest(self._club.folder)  # Another copy may have begun one since.
        yield from self.hold() if contest and contest.tournament.up_next else self._open()

    def restart(self) -> Dialogue[None]:
        assert self._latest
        question = "Start this tournament again?\nEvery result in it will be wiped."
        if (yield from self._club.confirm(question)):
            held = self._latest  # A player who finished may have been removed since.
            yield from self._begin(
                held.among({*self._club.roster.players(), *held.awaited}).restarted()
            )

    def renew(self) -> Dialogue[None]:
        assert self._latest
        question = "Throw away this tournament and start another, on a new puzzle?"
        if (yield from self._club.confirm(question)):
            self._club.move_on_from(self._latest.number)
            yield from self._open()

    def hold(self) -> Dialogue[None]:
        """Turn after turn, until the last is over or the menu is asked for."""
        club = self._club
        while contest := load_contest(club.folder):
            club.hand.new_screen()
            if not (yield from show_standings(club.micro, club.member.look, contest.tournament)):
                return
            now = load_contest(club.folder)  # Another copy may have played during the wait.
            if now and now.tournament.at_same_turn(contest.tournament):
                yield from self._turn(now)

    def _concerns(self, contest: Contest) -> bool:
        """A finished tournament stays on show until the entrants change."""
        ours = {entrant.player for entrant in self._entrants}
        return contest.tournament.up_next is not None or contest.tournament.players == ours

    def _open(self) -> Dialogue[None]:
        club = self._club
        if self._entrants:
            yield from self._begin(
                Tournament(club.lineup.tournament_puzzle, self.limit, self._entrants)
            )
        else:
            advice = "Pick the entrants under PLAYER first."
            yield from unless(tell(club.micro, advice, club.style), is_break)

    def _begin(self, tournament: Tournament) -> Dialogue[None]:
        begin_contest(self._club.folder, tournament, self._latest if self.under_way else None)
        yield from self.hold()

    def _turn(self, contest: Contest) -> Dialogue[None]:
        club, held = self._club, contest.tournament
        entrant = held.up_next
        assert entrant
        player = club.roster.load(entrant.player) or Player(entrant.name)
        member = Member(club.folder, entrant.player, player)
        begun = contest.turn or member.begin(held.number, held.limit)
        attempt = Attempt.resume(begun.attempt)
        scorer, file = Scorer(member, attempt), TurnFile(club.folder, contest, begun)

        def finish(outcome: Outcome) -> None:
            file.finish(Finish(outcome, attempt.seconds, attempt.hints))
            if held.awaited == {entrant.player}:
                club.move_on_from(held.number)

        def save() -> None:
            if attempt.verdict:
                finish(Outcome(attempt.verdict))
            else:
                file.save(attempt.saved())
            scorer.catch_up()

        save()  # From the first glimpse of the puzzle, even a kill marks the turn as interrupted.
        look = look_of(club.folder, begun)
        with club.micro.speaker.enabling(player.sound):
            ending = yield from play(
                club.micro, club.hand, attempt, look, entrant.name, save, tournament=True
            )
        if ending is Ending.QUIT:
            finish(Outcome.QUIT)
            member.note(Record.after_loss)
