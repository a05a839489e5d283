"""HELP: turns the pages of the lessons."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.menu.lessons import PAGES
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_page
from retrocluedo.ui.buttons import Button, Buttons

_BACK = Button("BACK", Box(LEFT, 175, 56, 14), ("B", "LEFT", "PAGEUP"))
_NEXT = Button("NEXT", Box(LEFT + 59, 175, 56, 14), ("N", "RIGHT", "PAGEDOWN"))
_DONE = Button("DONE", Box(RIGHT - 56, 175, 56, 14), ("D", "ESC"))
_KEYS: KeyHelp = (("RIGHT, ENTER", "The next page"), ("LEFT", "The one before"), ("ESC", "Done"))
_TOP, _PITCH = 21, 51


def show_help(micro: Micro, look: Look) -> Dialogue[None]:
    page, buttons = 0, Buttons([_NEXT, _DONE])

    def draw(screen: Framebuffer) -> None:
        title, lessons = PAGES[page]
        draw_page(screen, look, title, f"Help, page {page + 1} of {len(PAGES)}")
        for index, lesson in enumerate(lessons):
            box = Box(LEFT, _TOP + index * _PITCH, RIGHT - LEFT, _PITCH - 3)
            screen.fill(Box(box.x, box.y - 2, box.width, 1), look.style.button)
            lesson.draw(screen, box, look)
        buttons.draw(screen, look.style)

    with micro.showing(draw, _KEYS, whole=True):
        while (button := (yield from buttons.choose(micro))) is not _DONE:
            page += 1 if button is _NEXT else -1
            shown = [*[_BACK] * (page > 0), *[_NEXT] * (page < len(PAGES) - 1), _DONE]
            onward = _NEXT if _NEXT in shown else _DONE
            buttons = Buttons(shown, shown.index(button if button in shown else onward))
