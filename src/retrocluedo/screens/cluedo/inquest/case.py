"""What one player most wants to know: how it was won, and what they could have known."""

from dataclasses import replace

from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.deduction import Slot, certainties, deduced
from retrocluedo.cluedo.notes.reasons import Reasons
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.turns import suggestion_rounds
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Event, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.inquest.counts import SolutionCounts
from retrocluedo.screens.cluedo.inquest.page import BOX, ScrollingPage
from retrocluedo.screens.cluedo.widgets.paragraphs import Paragraph
from retrocluedo.screens.cluedo.widgets.words import Words, brief, guess, listed
from retrocluedo.ui.prose import Part, Tinted


class CasePage(ScrollingPage):
    title = "CASE"
    keys = (("RIGHT", "Next player"), ("UP", "Less"), ("DOWN", "More"))

    def __init__(self, story: Story, counts: SolutionCounts) -> None:
        super().__init__(story)
        self._counts = counts

    def draw(self, screen: Framebuffer, green: bool, seat: int) -> None:
        if self._counts.is_complete(seat):
            super().draw(screen, green, seat)
        else:
            screen.text("Going over the case…", BOX.x, BOX.y, Colour.GREY)

    def handle(self, event: Event, seat: int) -> int:
        if isinstance(event, Key) and event.name in ("LEFT", "RIGHT"):
            order, self.first = self.story.clockwise, 0
            return order[(order.index(seat) + (1 if event.name == "RIGHT" else -1)) % len(order)]
        return super().handle(event, seat) if self._counts.is_complete(seat) else seat

    def entries(self, green: bool, seat: int) -> list[Paragraph]:
        story, words = self.story, Words(self.story.players, green)
        counts = self._counts.by_seat[seat]
        parts = [*self._own_case(words, seat, counts), *self._suggestions(seat, counts)]
        if story.winner is not None and story.winner != seat:
            how = " won, and knew."
            if story.winners_chance < 1:
                how = f" won on {guess(story.winners_chance)}."
            parts += [_heading(words, story.winner, how)]
            parts += self._reasons(story.views[story.winner], story.views[story.winner])
        return [("", each) for each in parts]

    def _own_case(self, words: Words, seat: int, counts: list[int]) -> list[list[Part]]:
        """`counts` are the solutions open to the seat, at the deal and after each turn."""
        story = self.story
        view, won = story.views[seat], seat == story.winner
        if 1 not in counts:
            how = f" won on {guess(story.winners_chance)}" if won else " could never be sure"
            left = f": {counts[-1]} solutions were open."
            return [_heading(words, seat, how + left), *self._reasons(view, view)]
        turns = story.turns[: counts.index(1)]
        accused = any(turn.accused for turn in turns if turn.seat == seat)
        then = replace(
            view,
            enquiries=view.enquiries[: sum(turn.enquiry is not None for turn in turns)],
            wrong_accusation=view.wrong_accusation if accused else None,
        )
        when = f"could have known after turn {len(turns)}, in round {turns[-1].round}."
        heading = _heading(words, seat, f" won, and {when}" if won else f" {when}")
        return [heading, *self._reasons(view, then)]

    def _reasons(self, view: View, then: View) -> list[list[Part]]:
        """For each murder card, how the seat could tell from what it had seen by `then`."""
        record = record_of(then)
        steps, sure = deduced(record), certainties(record)
        names = [brief(name) for name in record.players]
        reasons = Reasons(record, steps, suggestion_rounds(view), names.__getitem__, you=False)

        def how(slot: Slot) -> str:
            if slot in steps:
                return " ".join(reasons.why(slot)[:-1])
            return "Only by trying every deal." if slot in sure else "Not yet proved."

        return [
            [Tinted(f"{card.label}: ", Colour.ORANGE), how(Slot(card, ENVELOPE))]
            for card in self.story.murder
        ]

    def _suggestions(self, seat: int, counts: list[int]) -> list[list[Part]]:
        """The two that cut the open solutions by the largest and the smallest share."""
        told = sorted(
            (counts[n + 1] / counts[n], n, turn.round, turn.enquiry.theory)
            for n, turn in enumerate(self.story.turns)
            if turn.seat == seat and turn.enquiry and counts[n] > 1
        )
        chosen = zip(("most", "least"), told[:1] + told[1:][-1:], strict=False)
        return [
            [
                Tinted(f"Learnt {which}: ", Colour.SKY),
                f"{listed(theory)}, in round {round_},",
                f" left {counts[n + 1]} of {counts[n]} solutions.",
            ]
            for which, (_, n, round_, theory) in chosen
        ]


def _heading(words: Words, seat: int, does: str) -> list[Part]:
    piece, name = words.who(seat)
    return [piece, Tinted(f"{name}{does}", Colour.YELLOW)]
