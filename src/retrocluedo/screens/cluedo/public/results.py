"""Leaves a result on show for long enough to be read."""

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event, Key, Press, Tick
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import Draw
from retrocluedo.screens.cluedo.public.display import SHORTCUT_KEYS, Caption, Display, Shortcut
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import PANEL
from retrocluedo.ui.flow import is_fresh_press
from retrocluedo.ui.key_bar import KeyBar
from retrocluedo.ui.prose import Part, Tinted

_READING_FRAMES = 90
_BAR = panel.body_keys(("SPACE", "Go on"), ("N", "Notes"), ("L", "Log"))
_BAR_WHEN_OUT = panel.body_keys(("SPACE", "Go on"), ("V", "Verdict"))
_BAR_WITHOUT_NOTES = panel.body_keys(("SPACE", "On"), ("L", "Log"), ("O", "Options"))


def show_result(
    display: Display,
    shortcut: Shortcut,
    draw: Draw,
    summary: Caption,
    *,
    wait: bool = False,
    caption: Caption | None = None,
) -> Dialogue[None]:
    """Until any key but a shortcut. Unless told to `wait`, or set to, it also ends by itself."""
    view = display.view
    wait |= display.settings.results_wait and not view.out.issuperset(view.humans)
    frames = None if wait else _READING_FRAMES
    has_notes = any(seat not in display.on_phones for seat in view.humans)
    bar = _BAR_WHEN_OUT if view.all_people_out else _BAR if has_notes else _BAR_WITHOUT_NOTES

    def draw_with_keys(screen: Framebuffer) -> None:
        draw(screen)
        bar.draw(screen)

    keys = ("ANY KEY", "Go on"), *SHORTCUT_KEYS
    display.result = summary
    try:
        with display.showing(draw_with_keys, keys, caption=caption, summary=summary):
            while frames != 0 and display.result is summary:
                event = _translated(display, bar, (yield))
                if isinstance(event, Tick):
                    frames = frames and frames - 1
                elif is_fresh_press(event) and not (yield from shortcut(event)):
                    return
    finally:
        display.result = None


def announce_out(display: Display, shortcut: Shortcut, seat: int, why: str) -> Dialogue[None]:
    display.micro.speaker.play("wrong")

    def summary() -> list[Part]:
        out = Tinted(f"\n{display.name(seat)} is out.", Colour.PINK)
        return [*display.words.who(seat), why, out]

    def draw(screen: Framebuffer) -> None:
        panel.draw_player(screen, display.view, seat, display.green)
        panel.say(screen, summary())

    yield from show_result(display, shortcut, draw, summary)


def _translated(display: Display, bar: KeyBar, event: Event) -> Event:
    """A click on a listed key as that key. Pinned notes hide the list, and a click opens them."""
    if display.pinned_notes and isinstance(event, Press) and PANEL.holds(event.point):
        return Key("N")
    return bar.translate(event)
