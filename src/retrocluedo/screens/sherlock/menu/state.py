"""What the menus share: the players, which of them is at the machine, and who plays next."""

from collections.abc import Callable

from msgspec import structs

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.menu.current_player import CurrentPlayer
from retrocluedo.sherlock.catalogue import PUZZLES
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.players import LINEUP, LINEUP_FILE, Lineup, PlayerStore
from retrocluedo.storage.sherlock.saves import PuzzleKey, PuzzleStore, load_tournament, withdraw
from retrocluedo.ui import dialogs
from retrocluedo.ui.flow import interruptible, is_break
from retrocluedo.ui.press_filter import PressFilter
from retrocluedo.ui.style import Style


class MenuState:
    current: CurrentPlayer
    key: PuzzleKey
    """Where the puzzle is that PLAY or RESUME leads to."""

    def __init__(self, micro: Micro, folder: DataFolder) -> None:
        self.micro, self.folder = micro, folder
        self.press_filter = PressFilter(micro)
        self.roster, self.shelf = PlayerStore(folder), PuzzleStore(folder)
        self.lineup = folder.load(LINEUP_FILE, LINEUP) or Lineup()
        self._seat(self.lineup.player)

    @property
    def style(self) -> Style:
        return self.current.look.style

    def confirm(self, question: str) -> Dialogue[bool]:
        """CTRL-C is no."""
        asking = dialogs.confirm(self.micro, question, self.style)
        return bool((yield from interruptible(asking, is_break)))

    def select(self, id_: int | None) -> None:
        """None is the guest."""
        if id_ != self.current.id:
            self._seat(id_)
        self.arrange(player=id_)

    def arrange(self, **changes: object) -> None:
        self.lineup = structs.replace(self.lineup, **changes)
        self._change_lineup(lambda lineup: structs.replace(lineup, **changes))

    def enter(self, id_: int, entered: bool) -> None:
        """Put a player last among the next tournament's entrants, or take them out."""

        def change(lineup: Lineup) -> Lineup:
            others = tuple(each for each in lineup.entrants if each != id_)
            return structs.replace(lineup, entrants=(*others, id_) if entered else others)

        self._change_lineup(change)

    def pick_puzzle(self) -> None:
        """Pick the next tournament's puzzle."""
        self.arrange(tournament_puzzle=self.micro.rng.randrange(PUZZLES))

    def awaited(self) -> set[int]:
        """The players who have yet to finish a turn in the tournament."""
        contest = load_tournament(self.folder)
        return contest.tournament.awaited if contest else set()

    def remove(self, id_: int) -> None:
        if id_ in self.awaited():
            withdraw(self.folder, id_)
            if (contest := load_tournament(self.folder)) and not contest.tournament.up_next:
                self.move_on_from(contest.tournament.number)
        self.roster.remove(id_)
        self.shelf.clear(id_)
        if id_ == self.current.id:
            self.select(next(iter(self.roster.players()), None))

    def move_on_from(self, number: int) -> None:
        """See that the next tournament's puzzle is not this one."""
        while self.lineup.tournament_puzzle == number:
            self.pick_puzzle()

    def visit(self, number: int) -> None:
        """Turn to a puzzle beside the player's own, unless that is the one that they have begun."""
        own = self.shelf.load(PuzzleKey(self.current.id))
        self.key = PuzzleKey(
            self.current.id, None if own and own.attempt.number == number else number
        )
        # Not stored, so that a tournament is still there at the next start.
        self.lineup = structs.replace(self.lineup, tourney=False)

    def switch_puzzle(self) -> None:
        """Turn to the next of the player's unfinished puzzles, or back to their own."""
        keys = self.shelf.keys(self.current.id)
        self.key = keys[(keys.index(self.key) + 1) % len(keys) if self.key in keys else 0]

    def refresh(self) -> None:
        """Take in what a tournament, a new name or another running copy has changed."""
        self._take_in(self.folder.load(LINEUP_FILE, LINEUP) or self.lineup)
        current = self.current
        if (stored := self.roster.load(current.id)) and stored != current.player:
            self.current = CurrentPlayer(self.folder, current.id, stored)
        self.micro.speaker.enabled = self.current.player.sound

    def _change_lineup(self, change: Callable[[Lineup], Lineup]) -> None:
        ours = self.lineup
        self._take_in(self.folder.update(LINEUP_FILE, LINEUP, lambda now: change(now or ours)))

    def _take_in(self, stored: Lineup) -> None:
        """The next tournament is shared, but each running copy keeps its own player and mode."""
        ours = self.lineup
        self.lineup = structs.replace(stored, player=ours.player, tourney=ours.tourney)

    def _seat(self, id_: int | None) -> None:
        if not (id_ and (player := self.roster.load(id_))):
            id_, player = self.roster.guest()
        self.current = CurrentPlayer(self.folder, id_, player)
        self.key = PuzzleKey(id_)
        self.micro.speaker.enabled = player.sound
