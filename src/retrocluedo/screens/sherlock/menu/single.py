"""SINGLE play: what the main menu's boxes do for one player."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.menu.current_player import Scorer, look_of
from retrocluedo.screens.sherlock.menu.state import Club
from retrocluedo.screens.sherlock.menu.summary import draw_player_card
from retrocluedo.screens.sherlock.play import Ending, play
from retrocluedo.sherlock.attempt import Attempt, Verdict
from retrocluedo.sherlock.catalogue import following, puzzle
from retrocluedo.sherlock.time_limit import clock_text
from retrocluedo.storage.sherlock.saves import PuzzleFile, Slot, UnderWay


class Solo:
    """As things stood when it was made. The menu makes another after every choice."""

    name = "SINGLE"
    event = "puzzle"
    fixed = ("PUZZLE", "TIME", "COLORS", "BACKGROUND", "IMAGES")
    """The boxes that cannot touch what is under way."""

    def __init__(self, club: Club) -> None:
        self._club, self._member = club, club.member
        stored = club.shelf.load(club.slot)
        self._attempt = Attempt.resume(stored.attempt) if stored else None
        self.under_way = stored is not None
        self.number, self.limit = club.member.player.puzzle, club.member.player.limit
        self.extra = "SWITCH" if len(club.shelf.slots(club.member.id)) > 1 else None
        """A further box, on the card."""

    def set_number(self, number: int) -> None:
        self._member.change(puzzle=number)
        self._club.slot = Slot(self._member.id)

    def set_limit(self, limit: int | None) -> None:
        self._member.change(limit=limit)

    def draw_card(self, screen: Framebuffer, box: Box) -> None:
        if attempt := self._attempt:
            kind = "Practising" if attempt.practice else "In the middle of"
            clock = f"{clock_text(attempt.clock)} {'left' if attempt.remaining else 'gone'}"
            news = f"{kind} puzzle {attempt.puzzle.number}: {clock}."
        else:
            news = f"Next is puzzle {self.number}, of grade {puzzle(self.number).grade}."
        draw_player_card(screen, box, self._member, news)

    def play(self) -> Dialogue[None]:
        """Resume the puzzle in the club's slot, or else begin the one that belongs there."""
        club, member = self._club, self._member
        while True:
            slot = club.slot
            number = member.player.puzzle if slot.aside is None else slot.aside
            begun = club.shelf.begin(slot, member.begin(number, member.player.limit))
            if (yield from self._sit(begun)) is not Ending.NEXT:
                break
            if slot.aside is not None:
                club.visit(following(slot.aside))
        if not club.shelf.load(club.slot):
            club.slot = Slot(member.id)

    def restart(self) -> Dialogue[None]:
        assert self._attempt
        club, number = self._club, self._attempt.puzzle.number
        question = f"Start puzzle {number} again?\nYour marks and your time will be wiped."
        if (yield from club.confirm(question)):
            club.shelf.discard(club.slot, number)
            club.shelf.begin(club.slot, self._member.begin(number, self.limit))
            yield from self.play()

    def renew(self) -> Dialogue[None]:
        """NEW PUZZLE: the one in the PUZZLE box, or the next if that is the one given up."""
        assert self._attempt
        club, own = self._club, Slot(self._member.id)
        old = self._attempt.puzzle.number
        waiting = club.slot != own and club.shelf.load(own)
        new = following(old) if self.number == old else self.number
        going = f"go back to puzzle {waiting.attempt.number}" if waiting else f"start puzzle {new}"
        if (yield from club.confirm(f"Throw away puzzle {old} and {going}?")):
            if not waiting:
                self._member.change(puzzle=new)
            club.shelf.discard(club.slot, old)
            club.slot = own
            yield from self.play()

    def _sit(self, begun: UnderWay) -> Dialogue[Ending]:
        club, member, slot = self._club, self._member, self._club.slot
        attempt = Attempt.resume(begun.attempt)
        number, scorer = attempt.puzzle.number, Scorer(member, attempt)
        file = PuzzleFile(club.folder, slot, begun)

        def save() -> None:
            result = scorer.catch_up()
            won = result and result.verdict is Verdict.SOLVED
            if won and slot.aside is None and member.player.puzzle == number:
                member.change(puzzle=following(number))
            if attempt.verdict:
                file.delete(attempt.saved())
            else:
                file.save(attempt.saved())

        best = member.player.record.best.get(attempt.puzzle.grade)
        look = look_of(club.folder, begun)
        return play(club.micro, club.hand, attempt, look, member.name, save, best=best)
