"""The three kinds of page that the notepad asks with: buttons, a long list, and sentences to read.

Each ends with Back, which gives None, and with Hide if it is a `secret`.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from itertools import groupby
from math import ceil
from typing import Any

from retrocluedo.cluedo.notes.marks import TICK
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.layers import Draw
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA
from retrocluedo.screens.cluedo.widgets.sentences import draw_sentences, in_pages
from retrocluedo.screens.notepad.look import KEY_WIDTH, STYLE, draw_key, draw_page
from retrocluedo.screens.notepad.state import Notepad
from retrocluedo.ui import Action, Buttons, ListRow, Live, Page, Rows, ask, in_a_row, prose
from retrocluedo.ui.controls.base import now
from retrocluedo.ui.controls.buttons import Placed
from retrocluedo.ui.controls.tiles import Tiles
from retrocluedo.ui.prose import Prose

BACK = Action("Back", "ESC CTRL-C")
CANCEL_TYPING = BACK._replace(label="Cancel")

_BODY = Box(4, 17, 312, 163)
_FOOT = Box(0, 184, 75, 14)
"""One of its buttons."""
_GAP, _GROUP_GAP, _MARGINS = 3, 7, 6
_MOST_ROWS = 3
"""Of one group."""
_TALLEST_WORDS = 21  # In any more room, `Tiles` would write some buttons in the wide font.
_CARD = Box(0, 0, 60, 69)


def in_group(group: str, action: Action, words: str | None = None) -> Action:
    """A group has its own rows, at the desk and for a finger. `words` are for a finger."""
    if words is None and action.note:
        words = f"{action.label}\n{action.note}"
    return action._replace(shape=action.shape._replace(group=group, words=words))


def bright(action: Action) -> Action:
    """It stands out among a finger's buttons, as what is most likely to be wanted."""
    return action._replace(shape=action.shape._replace(ground=Colour.YELLOW))


def numbered(actions: Sequence[Action]) -> list[Action]:
    """Each has its number for a key. There are at most nine."""
    return [action._replace(keys=str(number)) for number, action in enumerate(actions, 1)]


def ask_buttons(
    pad: Notepad,
    title: Live[str],
    words: Live[Prose],
    actions: Live[Sequence[Action]],
    foot: Live[Sequence[Action]] = (BACK,),
    *,
    picture: Callable[[Framebuffer, Box], None] | None = None,
    secret: bool = True,
    leads: bool = False,
    each_frame: Callable[[], object] | None = None,
) -> Dialogue[Any]:
    """The `picture` has the room between the words and the buttons. The first button `leads`."""

    def under_the_words() -> Box:
        top = _BODY.y + prose.height(now(words), _BODY.width, pitch=9) + _GAP
        return _BODY._replace(y=top, height=_BODY.bottom - top)

    def placed() -> Placed:
        buttons, height = _in_rows(now(actions))
        room = under_the_words()
        # Changing words would move buttons that were centred beneath them.
        at_the_foot = picture or callable(words)
        top = room.bottom - height if at_the_foot else room.centred(0, height).y
        return [(action, box.moved(0, top)) for action, box in buttons]

    def draw(screen: Framebuffer) -> None:
        draw_page(screen, now(title), SCREEN.width)
        top = min((box.y for _, box in placed()), default=_BODY.bottom)
        prose.write(screen, _BODY._replace(height=top - _BODY.y), now(words), STYLE.text, pitch=9)
        if picture:
            room = under_the_words()
            picture(screen, room._replace(height=top - room.y))

    def buttons() -> Placed:
        return [*placed(), *_foot_row(pad, now(foot), secret, SCREEN)]

    tiles = Tiles(buttons, _draw_on_button, leads=leads)
    if not leads:
        tiles.cursor = next((index for index, each in enumerate(now(actions)) if each.chosen), 0)
    with pad.hiding.secret() if secret else nullcontext():
        page = Page(title, [tiles], draw, style=STYLE, each_frame=each_frame)
        return (yield from ask(pad.micro, page))


def ask_list(
    pad: Notepad,
    title: str,
    words: Live[str],
    rows: Live[Sequence[Action]],
    foot: Sequence[Action] = (BACK,),
    *,
    secret: bool = True,
    each_frame: Callable[[], object] | None = None,
) -> Dialogue[Any]:
    """A row shows the two lines of its words for a finger."""

    def draw(screen: Framebuffer) -> None:
        draw_page(screen, title, SCREEN.width)
        prose.write(screen, _BODY._replace(height=27), now(words), STYLE.text, pitch=9)

    listed = Rows(rows, Box(6, 47, 308, 133), 19, draw_row=_draw_row, sunken=True)
    # The buttons come first, or a finger would have to scroll past every row to reach them.
    buttons = Buttons(_foot_row(pad, foot, secret, SCREEN), None)
    with pad.hiding.secret() if secret else nullcontext():
        page = Page(title, [buttons, listed], draw, style=STYLE, each_frame=each_frame)
        return (yield from ask(pad.micro, page))


def read(pad: Notepad, title: str, sentences: Sequence[str], notes: Draw) -> Dialogue[None]:
    """A page at a time, beside the `notes`."""
    box = _BODY._replace(width=BOARD_AREA.width - 2 * _BODY.x)
    *earlier, last = in_pages(sentences, box)
    for page in *earlier, last:

        def draw(screen: Framebuffer, page: list[str] = page) -> None:
            draw_page(screen, title, BOARD_AREA.width)
            draw_sentences(screen, box, page, STYLE.text, STYLE.heading)
            notes(screen)

        foot = [BACK._replace(keys=f"{BACK.keys} ENTER")]
        if page is not last:
            foot = [Action("Go on", "ENTER", answer=True), BACK]
        buttons = Buttons(_foot_row(pad, foot, True, BOARD_AREA), None)
        if not (yield from ask(pad.micro, Page(title, [buttons], draw, style=STYLE))):
            return


def _foot_row(pad: Notepad, actions: Sequence[Action], secret: bool, area: Box) -> Placed:
    """From the right, so that Hide is always in one place."""
    actions = [*actions, pad.hiding.action] if secret else actions
    width = min(len(actions) * (_FOOT.width + _GAP) - _GAP, area.width - 2 * _BODY.x)
    row = _FOOT._replace(x=area.right - _BODY.x - width, width=width)
    return in_a_row([in_group("Page", action) for action in actions], row)


def _in_rows(actions: Sequence[Action]) -> tuple[Placed, int]:
    """The buttons, from a y of 0, and their height."""
    placed: list[tuple[Action, Box]] = []
    y = 0
    for _, members in groupby(actions, lambda action: action.shape.group):
        for row, box in _rows_of([*members]):
            placed += in_a_row([_fitted(each, box.width) for each in row], _across(box, row, y))
            y += box.height + _GAP
        y += _GROUP_GAP - _GAP
    return placed, max(y - _GROUP_GAP, 0)


def _across(button: Box, row: Sequence[Action], y: int) -> Box:
    return _BODY.centred(len(row) * (button.width + _GAP) - _GAP, button.height)._replace(y=y)


def _rows_of(group: Sequence[Action]) -> Iterator[tuple[Sequence[Action], Box]]:
    """As few rows as its words allow, and as even as can be, each with the size of a button."""
    lines = (line for each in group for line in (*_shown(each).split("\n"), each.note))
    margins = _MARGINS + (KEY_WIDTH if group[0].keys.isdigit() else 0)
    widest = min(max(map(NARROW.width, lines)) + margins, _BODY.width // 2 - _GAP)
    with_pictures = group[0].shape.icon is not None
    most = (_BODY.width + _GAP) // ((_CARD.width if with_pictures else widest) + _GAP)
    columns = ceil(len(group) / min(ceil(len(group) / most), _MOST_ROWS))
    two_lines = any(each.note or "\n" in each.shown for each in group)
    button = Box(0, 0, (_BODY.width + _GAP) // columns - _GAP, 24 if two_lines else 16)
    for start in range(0, len(group), columns):
        yield group[start : start + columns], _CARD if with_pictures else button


def _shown(action: Action) -> str:
    return action.shown or action.label.upper()


def _fitted(action: Action, width: int) -> Action:
    first, newline, second = _shown(action).partition("\n")
    room = width - 2 - (KEY_WIDTH if action.keys.isdigit() and not action.shape.icon else 0)
    if action.chosen and not action.shape.icon and NARROW.width(f"{TICK} {first}") <= room:
        first = f"{TICK} {first}"
    return action._replace(shown=prose.shortened(first, room) + newline + second)


def _draw_on_button(screen: Framebuffer, action: Action, box: Box) -> Box:
    """Any picture, and any key that is a number. Gives the room that is left for its words."""
    room = box.centred(box.width, min(box.height, _TALLEST_WORDS))
    if icon := action.shape.icon:
        screen.blit(icon, box.centred(icon.width, 0).x, box.y + 2)
        room = box._replace(y=box.bottom - 11, height=10)
    elif action.keys.isdigit():
        room = room._replace(x=box.x + KEY_WIDTH, width=box.width - KEY_WIDTH)
    if action.keys.isdigit():
        draw_key(screen, action.keys, box.x + 1, box.y + 1)
    return room


def _draw_row(screen: Framebuffer, row: ListRow) -> None:
    first, _, second = (row.action.shape.words or row.action.label).partition("\n")
    pens = Colour.YELLOW, Colour.WHITE
    if row.at_cursor:
        screen.fill(row.box, Colour.IVORY)
        pens = Colour.BLACK, Colour.MAROON
    for line, (words, pen) in enumerate(zip((first, second), pens, strict=True)):
        x, y = row.box.x + 2 + 10 * line, row.box.y + 1 + 9 * line
        screen.text(prose.shortened(words, row.box.right - 2 - x), x, y, pen)
