"""HELP: turns its pages."""

from functools import partial

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.menu.help_topics import PAGES
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_page
from retrocluedo.ui import Action, Buttons, Page, ask

_BUTTON = Box(LEFT, 175, 56, 14)
_TOP, _PITCH = 21, 51
_TOPICS = [(page, topic) for page, (_, topics) in enumerate(PAGES) for topic in topics]


def show_help(micro: Micro, look: Look) -> Dialogue[None]:
    place = 0  # In `_TOPICS`.

    def on_show() -> list[int]:
        """A finger has one topic at a time, so that its picture is beside its words."""
        if micro.by_finger:
            return [place]
        return [index for index, (page, _) in enumerate(_TOPICS) if page == _TOPICS[place][0]]

    def turn(step: int) -> None:
        nonlocal place
        place = on_show()[-1] + 1 if step > 0 else on_show()[0] - 1
        buttons.cursor = 1 if step > 0 else 0  # At either end it falls on the next button along.

    def placed() -> list[tuple[Action, Box]]:
        has_more = len(_TOPICS) - 1 not in on_show()
        back = Action("Back", "B LEFT PAGEUP", partial(turn, -1), enabled=0 not in on_show())
        onward = Action("Next", "N RIGHT PAGEDOWN", partial(turn, 1), enabled=has_more)
        turning = (back, _BUTTON), (onward, _BUTTON.moved(59, 0))
        return [
            # Real buttons would close up, under the finger.
            *((action, box) for action, box in turning if action.enabled or micro.by_finger),
            (Action("Done", "D ESC"), _BUTTON._replace(x=RIGHT - _BUTTON.width)),
        ]

    def draw(screen: Framebuffer) -> None:
        page = _TOPICS[place][0]
        number, count = (place, len(_TOPICS)) if micro.by_finger else (page, len(PAGES))
        draw_page(screen, look, PAGES[page][0], f"Help, page {number + 1} of {count}")
        for index, (_, topic) in enumerate(_TOPICS[each] for each in on_show()):
            box = Box(LEFT, _TOP + index * _PITCH, RIGHT - LEFT, _PITCH - 3)
            screen.fill(Box(box.x, box.y - 2, box.width, 1), look.style.button)
            topic.draw(screen, box, look)

    buttons = Buttons(placed, 1 if micro.by_finger else 0)
    return ask(micro, Page("Help", [buttons], draw, style=look.style))
