"""What lies left of the notes: the lines, and whatever is being said about them."""

from collections.abc import Callable, Collection, Sequence

from retrocluedo.cluedo.cases.attempt import CaseAttempt
from retrocluedo.cluedo.cases.lines import cells_of, line_words
from retrocluedo.cluedo.notes.marks import Cell
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.casebook.lines import HEAD, draw_head, draw_lines, line_box
from retrocluedo.screens.casebook.remarks import PICTURE, Remark
from retrocluedo.ui import ByEar, prose
from retrocluedo.ui.prose import Part

BUTTONS = Box(1, 189, HEAD.width - 2, 11)
KEYS = Box(2, BUTTONS.y - 16, HEAD.width - 4, 16)
GO_ON = Box(56, BUTTONS.y - 14, 80, 12)

_MARGIN = 3
_ROOMY = prose.PITCH + 1


class LeftPage:
    """A short remark goes under the lines. A long one covers some of them until it is read."""

    def __init__(
        self, attempt: CaseAttempt, title: str, lines_in_cell: Callable[[], Sequence[int]]
    ) -> None:
        """`lines_in_cell` gives the lines whose numbers are in the cell that is pointed at."""
        self._lines_in_cell = lines_in_cell
        self._attempt, self._case, self._title = attempt, attempt.case, title
        self._all = range(len(self._case.lines))
        self.pages: list[Remark] = []
        """Those still to be read, which show no lines but their own."""
        self.remark: Remark | None = None
        self.line: int | None = None
        """The one that is pointed at. Its cells are lit in place of the remark's."""

    @property
    def saying(self) -> Remark | None:
        return self.pages[0] if self.pages else self.remark

    @property
    def covered(self) -> bool:
        return bool(self.pages or (self.remark and not self.fits(self.remark)))

    @property
    def has_room_for_keys(self) -> bool:
        return not self.pages and (not self.remark or self.fits(self.remark, KEYS.y))

    def fits(self, remark: Remark, bottom: int = BUTTONS.y) -> bool:
        """Under all the lines."""
        return _height(remark) <= self._under(len(self._all), bottom).height

    def say(self, remark: Remark | None) -> None:
        self.pages, self.remark = [], remark
        if remark and (remark.lines or remark.cells):
            self.line = None

    def lit_cells(self) -> Collection[Cell]:
        if self.line is not None and not self.pages:
            return cells_of(self._case.lines[self.line])
        return self.saying.cells if self.saying else ()

    def draw(self, screen: Framebuffer) -> None:
        """Clears the screen first."""
        draw_head(screen, self._case, self._title)
        if screen.by_finger:  # It has no drawn buttons, but programs wait for this word.
            with screen.undescribed():
                screen.text("HINT", BUTTONS.x, BUTTONS.y + 2, Colour.WHITE)
        remark = self.saying
        if remark and remark.picture:
            with screen.undescribed():
                remark.picture(screen)
            screen.part(PICTURE)
            room = _between(PICTURE.bottom + 4, GO_ON.y)
        elif remark and self.covered:
            room = self._draw_own_lines(screen, remark)
        else:
            lit = *self._lines_in_cell(), *self._lit_lines()
            draw_lines(screen, self._case, self._all, lit, self._attempt.ticked_lines)
            room = self._under(len(self._all), BUTTONS.y)
        self._describe_lines(screen, shown=False)
        if remark:
            _write(screen, room, remark)
        self._describe_lines(screen, shown=True)

    def draw_plain(self, screen: Framebuffer) -> None:
        """Only the lines, for a page that takes the place of the notes."""
        with screen.undescribed():
            draw_head(screen, self._case, self._title)
        draw_lines(screen, self._case, self._all, (), self._attempt.ticked_lines)

    def _lit_lines(self) -> Sequence[int]:
        if self.line is not None and not self.pages:
            return [self.line]
        return self.saying.lines if self.saying else ()

    def _draw_own_lines(self, screen: Framebuffer, remark: Remark) -> Box:
        """As many lines as leave room for a remark, with its own first. Gives that room."""
        others = [] if self.pages else [line for line in self._all if line not in remark.lines]
        shown = [*remark.lines, *others]
        while shown and _height(remark) > self._under(len(shown), GO_ON.y).height:
            shown.pop()
        draw_lines(screen, self._case, sorted(shown), remark.lines, self._attempt.ticked_lines)
        return self._under(len(shown), GO_ON.y)

    def _describe_lines(self, screen: Framebuffer, shown: bool) -> None:
        """Describe either the lines that a phone shows, or those that are only read aloud.

        While something is said or pointed at, a phone has room for only the lines that are lit.
        """
        wanted = self._lit_lines() if self.saying or self.line is not None else self._all
        for index in self._all:
            if (index in wanted) == shown:
                # A line that is pointed at is in new words, so that it is announced.
                among = f" of {len(self._all)}" if shown and index == self.line else ""
                done = ", ticked off" if index in self._attempt.ticked_lines else ""
                words = f"Line {index + 1}{among}{done}: {line_words(self._case.lines[index])}"
                screen.describe(words if shown else ByEar(words))

    def _under(self, lines: int, bottom: int) -> Box:
        return _between(line_box(self._case, lines).y + 1, bottom)


def _between(top: int, bottom: int) -> Box:
    return Box(_MARGIN, top, HEAD.width - 2 * _MARGIN, bottom - top)


def _write(screen: Framebuffer, room: Box, remark: Remark) -> None:
    words = remark.words if screen.by_finger else _at_a_desk(remark)
    if _height(remark, _ROOMY) <= room.height - KEYS.height:
        prose.write(screen, room.moved(0, 2), words, Colour.IVORY, pitch=_ROOMY)
    else:
        prose.write(screen, room, words, Colour.IVORY)


def _at_a_desk(remark: Remark) -> list[Part]:
    words = [remark.words] if isinstance(remark.words, str) else remark.words
    return [*words, remark.keys]


def _height(remark: Remark, pitch: int = prose.PITCH) -> int:
    return prose.height(_at_a_desk(remark), HEAD.width - 2 * _MARGIN, pitch=pitch)
