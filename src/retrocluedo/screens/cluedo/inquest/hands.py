"""Every hand, face up."""

from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.monitor import Monitor
from retrocluedo.screens.cluedo.inquest.section import BOX, InquestSection, PlayerPicker
from retrocluedo.screens.cluedo.widgets.words import listed, spelt_out

_LABEL = Box(0, 0, 60, 11)
_ACROSS = 4


def hands_section(story: Story, monitor: Monitor, picker: PlayerPicker) -> InquestSection:
    murder = f"It was {spelt_out(story.murder)}."
    face_up = f"Face up: {listed(story.face_up)}." if story.face_up else ""
    fates = dict.fromkeys(story.out, "went out")
    if story.winner is not None:
        fates[story.winner] = "won"

    def draw(screen: Framebuffer) -> None:
        screen.text(murder, BOX.x, BOX.y + 1, Colour.YELLOW)
        screen.text(face_up, BOX.x, BOX.bottom - 9, Colour.WHITE)
        for seat, hand in enumerate(story.hands):
            picker.draw_name(screen, seat, fates.get(seat, ""), monitor.green)
            box = picker.beside_name(seat)
            for index, card in enumerate(hand):
                row, column = divmod(index, _ACROSS)
                label = _LABEL.moved(box.x + column * _LABEL.width, box.y + 1 + row * _LABEL.height)
                screen.fill(label._replace(width=label.width - 1, height=10), Colour.IVORY)
                middle = label.x + label.width // 2
                screen.text(card.label, middle, label.y + 1, Colour.BLACK, align=Align.CENTRE)

    def hand_in_words(seat: int) -> str:
        fate = f", who {fates[seat]}," if seat in fates else ""
        return f"{story.players[seat].name}{fate} held {listed(story.hands[seat])}."

    lines = [murder, *map(hand_in_words, story.clockwise), face_up]
    return InquestSection("Hands", [picker], [], draw, lambda: lines)
