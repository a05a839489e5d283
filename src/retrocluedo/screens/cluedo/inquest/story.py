"""The game turn by turn, with nothing held back."""

from functools import cache
from itertools import groupby

from retrocluedo.cluedo.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Event, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.inquest.page import BOX, Page
from retrocluedo.screens.cluedo.widgets import paragraphs
from retrocluedo.screens.cluedo.widgets.paragraphs import Paragraph
from retrocluedo.screens.cluedo.widgets.words import Words
from retrocluedo.ui.prose import Tinted

_STEPS = {"UP": -1, "DOWN": 1, "PAGEUP": -5, "PAGEDOWN": 5}


class StoryPage(Page):
    title = "STORY"
    keys = (("UP", "Earlier"), ("DOWN", "Later"))

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self._first = 0
        self._paragraphs = cache(self._entries)

    def handle(self, event: Event, seat: int) -> int:
        if isinstance(event, Key) and event.name in _STEPS:
            entries = self._paragraphs(False)
            last = len(entries) - paragraphs.fitting(reversed(entries), BOX)
            self._first = min(max(self._first + _STEPS[event.name], 0), last)
        return seat

    def draw(self, screen: Framebuffer, green: bool, seat: int) -> None:
        entries = self._paragraphs(green)
        if not entries:
            screen.text("The game ended before its first turn.", BOX.x, BOX.y + 1, Colour.WHITE)
        count = paragraphs.fitting(entries[self._first :], BOX)
        paragraphs.draw_paragraphs(screen, BOX, entries, range(self._first, self._first + count))

    def _entries(self, green: bool) -> list[Paragraph]:
        words, murder = Words(self.story.players, green), self.story.murder
        entries: list[Paragraph] = []
        numbered = enumerate(self.story.turns, 1)
        for round_, turns in groupby(numbered, lambda item: item[1].round):
            entries.append(("", [Tinted(f"ROUND {round_}", Colour.SKY)]))
            entries += (
                (str(n), words.story_entry(turn, turn.accusation == murder)) for n, turn in turns
            )
        return entries
