"""SINGLE play: what the main menu's boxes do for one player."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.menu.current_player import StatsUpdater, look_of
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.menu.summary import draw_player_card
from retrocluedo.screens.sherlock.play import Ending, Terms, play
from retrocluedo.sherlock.aids import Aids
from retrocluedo.sherlock.attempt import Attempt, Verdict
from retrocluedo.sherlock.catalogue import following, is_of_the_day, making_next, puzzle
from retrocluedo.sherlock.series import PuzzleId, Series
from retrocluedo.sherlock.time_limit import clock_text
from retrocluedo.storage.sherlock.saves import PuzzleFile, PuzzleKey
from retrocluedo.storage.today import today
from retrocluedo.ui.flow import meanwhile


class SingleMode:
    """As things stood when it was made. The menu makes another after every choice."""

    name = "SINGLE"
    event = "puzzle"
    fixed = ("PUZZLE", "TIME", "COLORS", "BACKGROUND", "IMAGES")
    """The boxes that cannot touch what is under way."""

    def __init__(self, state: MenuState) -> None:
        self._state, self._current = state, state.current
        stored = state.puzzle_store.load(state.key)
        self._attempt = Attempt.resume(stored.attempt) if stored else None
        self.under_way = stored is not None
        self.number, self.limit = state.current.player.puzzle, state.current.player.limit
        self.grade, self.aids = state.current.player.grade, state.current.player.aids
        self.extra = "SWITCH" if len(state.puzzle_store.keys(state.current.id)) > 1 else None
        """A further box, on the card."""

    def place_in(self, series: Series) -> PuzzleId:
        return self._current.player.place_in(series)

    def set_number(self, number: PuzzleId, grade: int | None) -> None:
        self._current.go_to(number, grade)
        self._state.key = PuzzleKey(self._current.id)

    def set_limit(self, limit: int | None) -> None:
        self._current.change(limit=limit)

    def set_aids(self, aids: Aids) -> None:
        self._current.set_aids(aids)

    def draw_card(self, screen: Framebuffer, box: Box) -> None:
        if attempt := self._attempt:
            kind = "Practising" if attempt.practice else "In the middle of"
            clock = f"{clock_text(attempt.clock)} {'to go' if attempt.remaining else 'gone'}"
            message = f"{kind} puzzle {attempt.puzzle.id}: {clock}."
        else:
            message = f"Next is puzzle {self.number}, of grade {puzzle(self.number).grade}."
        draw_player_card(screen, box, self._current, message)

    def play(self) -> Dialogue[None]:
        """Resume the puzzle that is selected, or begin it."""
        state, current = self._state, self._current
        while True:
            key = state.key
            number = current.player.puzzle if key.number is None else key.number
            file = state.puzzle_store.open(key, current.fresh_puzzle(number, current.player.limit))
            with state.micro.at(f"sherlock/{file.opened.attempt.number}"):
                if (yield from self._play_puzzle(file)) is not Ending.NEXT:
                    break
            if is_of_the_day(key.number, today()):
                state.key = PuzzleKey(current.id)
            elif key.number is not None:
                state.select_puzzle(following(key.number))
        if not state.puzzle_store.load(state.key):
            state.key = PuzzleKey(current.id)

    def play_number(self, number: PuzzleId) -> Dialogue[None]:
        """Without touching the player's own number or puzzle."""
        self._state.select_puzzle(number)
        yield from self.play()

    def restart(self) -> Dialogue[None]:
        assert self._attempt
        state, number = self._state, self._attempt.puzzle.id
        question = f"Start puzzle {number} again?\nYour marks and your time will be wiped."
        if (yield from state.confirm(question)):
            self._current.abandon(self._attempt)
            state.puzzle_store.discard(state.key, number)
            state.puzzle_store.open(state.key, self._current.fresh_puzzle(number, self.limit))
            yield from self.play()

    def new_puzzle(self) -> Dialogue[None]:
        """NEW PUZZLE: the one in the PUZZLE box, or the next if that is the one given up."""
        assert self._attempt
        state, own = self._state, PuzzleKey(self._current.id)
        old = self._attempt.puzzle.id
        waiting = state.key != own and state.puzzle_store.load(own)
        new = following(old, self.grade) if self.number == old else self.number
        going = f"go back to puzzle {waiting.attempt.number}" if waiting else f"start puzzle {new}"
        if (yield from state.confirm(f"Throw away puzzle {old} and {going}?")):
            if not waiting:
                self._current.change(puzzle=new)
            self._current.abandon(self._attempt)
            state.puzzle_store.discard(state.key, old)
            state.key = own
            yield from self.play()

    def _play_puzzle(self, file: PuzzleFile) -> Dialogue[Ending]:
        state, current, key = self._state, self._current, self._state.key
        attempt = Attempt.resume(file.opened.attempt)
        number, stats = attempt.puzzle.id, StatsUpdater(current.file, attempt)

        def save() -> None:
            result = stats.update()
            done = result and result.verdict in (Verdict.SOLVED, Verdict.GIVEN_UP)
            if done and key.number is None and current.player.puzzle == number:
                current.change(puzzle=following(number, current.player.grade))
            if attempt.verdict:
                file.delete(attempt.saved())
            else:
                file.save(attempt.saved())

        look = look_of(state.folder, file.opened)
        terms = Terms(
            current.name,
            look,
            record=current.player.record,
            streak=lambda: stats.streak,
            keep_aids=current.set_aids,
        )
        attempt.aids = current.player.aids
        upcoming = making_next(number, current.player.grade if key.number is None else None)
        return meanwhile(upcoming, play(state.micro, attempt, terms, save))
