"""A day's result, in a window, with a button that copies it."""

from collections.abc import Sequence
from typing import Any

from retrocluedo.daily import DayResult, share_text
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.ui import Action, Buttons, Page, Style, ask, in_a_row, prose
from retrocluedo.ui.style import bevel, window

_WINDOW = SCREEN.centred(284, 138)
_INSIDE = _WINDOW.inset(10)
_SLIP = _INSIDE._replace(y=_INSIDE.y + 27, height=54)
_BUTTONS = _INSIDE._replace(y=_INSIDE.bottom - 16, height=16)
_ABOUT = "Send it to a friend. It gives nothing away."


def show_result(
    micro: Micro,
    style: Style,
    result: DayResult,
    *,
    title: str,
    address: str,
    remark: str,
    others: Sequence[Action] = (),
) -> Dialogue[Any]:
    """The `title` names the game, and the `address` leads to this day's puzzle in a browser.

    It gives the answer of one of the `others`, or None.
    """
    link = f"{micro.site}#{address}" if micro.site else ""
    shown = share_text(title, result, prose.shortened(link, _SLIP.width * 3 // 2))

    def share() -> None:
        micro.share(share_text(title, result, link))
        if not micro.in_browser:  # There the page says how it went.
            page.notice = "Copied. Now paste it into a message."

    def draw(screen: Framebuffer) -> None:
        middle = _INSIDE.centred(0, 0).x
        window(screen, _WINDOW, style)
        screen.text("YOUR RESULT", middle, _INSIDE.y, style.heading, WIDE, Align.CENTRE)
        screen.text(remark, middle, _INSIDE.y + 13, style.text, align=Align.CENTRE)
        bevel(screen, _SLIP, Colour.WHITE, style, sunk=True)
        words = _SLIP.centred(_SLIP.width - 12, prose.height(shown, _SLIP.width - 12, pitch=10))
        prose.write(screen, words, shown, Colour.BLACK, align=Align.CENTRE, pitch=10)
        pen = style.heading if page.notice else style.text
        screen.text(page.notice or _ABOUT, middle, _SLIP.bottom + 6, pen, align=Align.CENTRE)

    def placed() -> list[tuple[Action, Box]]:
        copy = Action("Share result" if micro.by_finger else "Copy result", "C", share)
        return in_a_row([copy, *others, Action("Done", "D ESC CTRL-C")], _BUTTONS, gap=6)

    page = Page("Your result", [Buttons(placed)], draw, style=style, window=True)
    return ask(micro, page)
