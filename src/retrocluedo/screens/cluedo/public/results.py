"""Leaves a result on show for long enough to be read."""

from collections.abc import Sequence
from functools import partial

from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import ANY_KEY, Dialogue
from retrocluedo.machine.layers import Draw
from retrocluedo.screens.cluedo.public.display import BESIDE_PINNED_NOTES, Caption, Display
from retrocluedo.screens.cluedo.public.shortcuts import LOG, NOTES, OPTIONS, VERDICT
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import PANEL
from retrocluedo.ui import CLOSE, Action, Anywhere, Control, KeyBar, Keys, Shape
from retrocluedo.ui.press_filter import guard_unasked
from retrocluedo.ui.prose import Part, Tinted

_READING_FRAMES = 90
_GO_ON = Action("Go on", f"SPACE {ANY_KEY}")


def show_result(
    display: Display,
    draw: Draw,
    summary: Caption,
    *,
    wait: bool = False,
    caption: Caption | None = None,
) -> Dialogue[None]:
    """Until any key but a shortcut. Unless told to `wait`, or set to, it also ends by itself."""
    view, frames = display.view, 0
    wait |= display.settings.results_wait and not view.out.issuperset(view.humans)

    def each_frame() -> Action | None:
        nonlocal frames
        frames += 1
        read = not wait and frames >= _READING_FRAMES
        return CLOSE if read or display.result is not summary else None

    others = Keys(display.shortcuts), Anywhere(_GO_ON)
    usual = panel.body_bar(partial(_keys, display)), *others
    pinned = *_on_pinned_notes(display), *others
    # Go on comes last, where Hurry was. One tap too many then opens a page, and spends no turn.
    for_a_finger = Keys(display.shortcuts), Keys([_GO_ON._replace(shape=Shape(group="Result"))])

    def controls() -> Sequence[Control]:
        if display.micro.by_finger:
            return for_a_finger
        return pinned if display.pinned_notes else usual

    if display.micro.by_finger:
        guard_unasked(display.micro)
    display.result = summary
    try:
        yield from display.ask(
            panel.turn_title(view.players[view.turn]),
            controls,
            draw,
            caption,
            summary=summary,
            each_frame=each_frame,
        )
    finally:
        display.result = None


def announce_out(display: Display, seat: int, why: str) -> Dialogue[None]:
    display.micro.speaker.play("wrong")

    def summary() -> list[Part]:
        out = Tinted(f"\n{display.name(seat)} is out.", Colour.PINK)
        return [*display.words.who(seat), why, out]

    return show_result(
        display, lambda screen: display.draw_player(screen, seat, summary()), summary
    )


def _keys(display: Display) -> list[Action]:
    if display.view.all_people_out:
        verdict = [action._replace(shown="Verdict") for action in display.shortcuts(VERDICT)]
        return [_GO_ON, *verdict]
    if display.shortcuts(NOTES):
        return [_GO_ON, *display.shortcuts(NOTES, LOG)]
    return [_GO_ON._replace(shown="On"), *display.shortcuts(LOG, OPTIONS)]


def _on_pinned_notes(display: Display) -> list[Control]:
    """A click on the notes opens them."""
    write = [action._replace(shown="Write") for action in display.shortcuts(NOTES)]
    keys = [_GO_ON._replace(keys=f"ENTER {ANY_KEY}"), *write]
    bar = KeyBar(BESIDE_PINNED_NOTES._replace(x=94, width=96).moved(0, -1), keys)
    return [bar, *(Anywhere(action, PANEL) for action in write)]
