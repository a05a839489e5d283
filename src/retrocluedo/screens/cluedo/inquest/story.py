"""The game turn by turn, with nothing held back. Turns that were only a move are left out."""

from itertools import groupby

from retrocluedo.machine.colour import Colour
from retrocluedo.screens.cluedo.inquest.page import ScrollingPage
from retrocluedo.screens.cluedo.widgets.paragraphs import Paragraph
from retrocluedo.screens.cluedo.widgets.words import Words
from retrocluedo.ui.prose import Tinted


class StoryPage(ScrollingPage):
    title = "STORY"
    keys = (("UP", "Earlier"), ("DOWN", "Later"))

    def entries(self, green: bool, seat: int) -> list[Paragraph]:
        words, murder = Words(self.story.players, green), self.story.murder
        entries: list[Paragraph] = []
        numbered = [(n, t) for n, t in enumerate(self.story.turns, 1) if t.enquiry or t.accused]
        for round_, turns in groupby(numbered, lambda item: item[1].round):
            entries.append(("", [Tinted(f"ROUND {round_}", Colour.SKY)]))
            entries += (
                (str(n), words.story_entry(turn, turn.accusation == murder)) for n, turn in turns
            )
        return entries or [("", "Nobody made a suggestion.")]
