"""The page that lies open beside the board: the notes, the latest entries, and whose turn it is."""

from collections.abc import Sequence
from functools import partial

from retrocluedo.cluedo.cards import CATEGORIES
from retrocluedo.cluedo.notepad.findings import HelpLevel
from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.cluedo.notes.reasons import kind_of
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.cluedo.widgets.paragraphs import Paragraph, draw_paragraphs, fitting
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA
from retrocluedo.screens.notepad.advice import show_advice
from retrocluedo.screens.notepad.chances import percent
from retrocluedo.screens.notepad.entries import (
    add_entry,
    conflict_words,
    list_entries,
    mend_conflict,
)
from retrocluedo.screens.notepad.forms import PLAYER, EntryForm, SkipForm, SuggestionForm
from retrocluedo.screens.notepad.look import KEY_WIDTH, STYLE, badges, draw_key, draw_page
from retrocluedo.screens.notepad.more import ask_more
from retrocluedo.screens.notepad.notes import NotepadGrid
from retrocluedo.screens.notepad.pages import bright, in_group
from retrocluedo.screens.notepad.state import OpenGame
from retrocluedo.ui import (
    KEYS_ONLY,
    Action,
    Buttons,
    Control,
    KeyBar,
    Keys,
    Page,
    ask,
    in_a_row,
    prose,
)
from retrocluedo.ui.controls.tiles import Tiles
from retrocluedo.ui.prose import Part, Prose, Tinted

_WORDS = Box(3, 16, 186, 105)
_NEXT, _SKIP = Box(3, 123, 121, 24), Box(126, 123, 63, 24)
_OTHER = Box(3, 149, 60, 12)
"""The first of up to five, in two rows."""
_KEYS = Box(2, 177, 188, 8)
_TOOLS = Box(1, 187, 190, 13)
_MOST_ENTRIES_SHOWN, _MOST_NEWS = 6, 3
_MARGIN = 12
_AT_FIRST = (
    "Enter everybody's suggestions, and the notes fill in. A card with OK ticked is innocent."
    " Choose any mark to ask what it means."
)


class MainPage:
    def __init__(self, open_game: OpenGame) -> None:
        self._open, self._micro = open_game, open_game.pad.micro
        self._turns = Tiles(self._turn_buttons, self._draw_badge, leads=True)
        self._turns.takes_focus = False
        self._tools = Buttons(lambda: in_a_row(self._tool_buttons(), _TOOLS, gap=1), None)
        self._make_grid()

    def _make_grid(self) -> None:
        """It has a column for each player, so another is needed when their number changes."""
        self._grid = NotepadGrid(self._open)
        self._seats = len(self._open.findings.record.players)
        tick, cross, query, rub_out, why = (
            action._replace(shape=KEYS_ONLY) for action in self._grid.marking
        )
        redo = Action("Redo", "R CTRL-Y", self._open.redo, shape=KEYS_ONLY)
        leave = Action("Exit", "ESC CTRL-C", shape=KEYS_ONLY)
        self._marks = KeyBar(_KEYS, [tick, cross, why]), Keys([query, rub_out, redo, leave])

    def run(self) -> Dialogue[NotepadGame | None]:
        """Gives the game that takes this one's place, or None to leave."""
        think = self._open.think
        page = Page(self._title, self._controls, self._draw, style=STYLE, each_frame=think)
        return ask(self._micro, page)

    def _title(self) -> str:
        if not self._open.findings.entries:
            return "Who begins?"
        return f"{self._open.words.whose(self._open.game.next_player)} turn"

    def _controls(self) -> Sequence[Control]:
        if self._seats != len(self._open.findings.record.players):
            self._make_grid()
        return self._turns, self._tools, *self._marks, self._grid

    # Buttons.

    def _turn_buttons(self) -> list[tuple[Action, Box]]:
        """The next player's are large. Any other's suggestion takes no more taps than theirs."""
        table, words, player = self._open.game.table, self._open.words, self._open.game.next_player

        def suggests(name: str) -> Action:
            key = str(table.players.index(name) + 1)
            return Action(words.suggests(name), key, partial(self._enter, SuggestionForm, name))

        first = suggests(player)
        first = first._replace(
            keys=f"ENTER {first.keys}", shown=prose.shortened(first.label, _NEXT.width - 22)
        )
        skipping = partial(self._enter, SkipForm, player)
        skip = Action("No suggestion", "N", skipping, shown="NO\nsuggestion")
        buttons = [
            (in_group("This turn", bright(first)), _NEXT),
            (in_group("This turn", skip), _SKIP),
        ]
        for place, name in enumerate(table.after(player)):
            short = prose.shortened(words.name(name), _OTHER.width - 20)
            action = suggests(name)._replace(shown=short)
            box = _OTHER.moved(63 * (place % 3), 13 * (place // 3))
            finger = f"{short}\n{'ask' if name == table.viewer else 'asks'}"
            buttons.append((in_group("Somebody else's turn", action, finger), box))
        return buttons

    def _draw_badge(self, screen: Framebuffer, action: Action, box: Box) -> Box:
        """It says whose column of the notes is whose."""
        if not (key := action.keys[-1]).isdigit():
            return box
        badge = badges(self._open.findings.record.players)[int(key) - 1]
        place = box.centred(badge.width, badge.height)._replace(x=box.x + 2)
        screen.outline(place.inset(-1), Colour.BLACK)
        screen.blit(badge, place.x, place.y)
        draw_key(screen, key, box.right - 1 - KEY_WIDTH, box.y + 1)
        return box.inset(10, 0).moved(1, 0)

    def _tool_buttons(self) -> list[Action]:
        open_game = self._open
        tools = [
            Action("Undo", "U CTRL-Z", open_game.undo),
            Action("Entries", "E", partial(list_entries, open_game)),
            Action("More", "M", partial(ask_more, open_game)),
            open_game.pad.hiding.action,
        ]
        if open_game.findings.in_conflict:
            tools.insert(2, Action("Mend it", "I", partial(mend_conflict, open_game)))
        elif open_game.pad.settings.help is HelpLevel.ADVISE:
            tools.insert(2, Action("Advice", "A", partial(show_advice, open_game)))
        return [in_group("Tools", tool) for tool in tools]

    def _enter(self, kind: type[EntryForm], player: str) -> Dialogue[None]:
        if (yield from add_entry(self._open, kind, {PLAYER: player})):
            self._grid.go_to_news()

    # Words.

    def _draw(self, screen: Framebuffer) -> None:
        draw_page(screen, self._title(), BOARD_AREA.width)
        remark = self._remark()
        height = prose.height(remark, _WORDS.width, pitch=9)
        above = _WORDS._replace(height=_WORDS.height - height - 3)
        count = len(self._open.findings.entries)
        latest = [*map(self._paragraph, range(max(count - _MOST_ENTRIES_SHOWN, 0), count))]
        # A finger's page has less room, and its Entries button is at hand.
        latest = latest[-1:] if screen.by_finger else latest
        latest = latest[len(latest) - fitting(reversed(latest), above, _MARGIN) :]
        with screen.undescribed():
            draw_paragraphs(screen, above, latest, range(len(latest)), _MARGIN)
        for number, words in latest:
            screen.describe(f"{number}. {prose.in_words(words)}".replace("\n", " "))
        top = _WORDS.bottom - height if count else _WORDS.y
        prose.write(screen, _WORDS._replace(y=top, height=height), remark, Colour.WHITE, pitch=9)

    def _paragraph(self, index: int) -> Paragraph:
        what, answer = self._open.words.entry(self._open.findings.entries[index])
        return str(index + 1), (Tinted(what, Colour.YELLOW), f"\n{answer}".rstrip())

    def _remark(self) -> Prose:
        done = self._open.done
        return [Tinted(f"{done}\n" if done else "", Colour.IVORY), *self._state_of_play()]

    def _state_of_play(self) -> list[Part]:
        findings = self._open.findings
        if findings.in_conflict:
            return [Tinted(conflict_words(self._open), Colour.YELLOW), " Choose Mend it."]
        if findings.murder and not findings.quiet:
            solved = f"Solved! It was {self._open.words.murder(findings.murder)}."
            return [Tinted(solved, Colour.YELLOW), " Accuse on your turn."]
        if not findings.entries:
            return [_AT_FIRST]
        news = " ".join(self._open.news[:_MOST_NEWS])
        progress = "" if findings.quiet else self._progress()
        return [Tinted(f"{news}\n" if news else "", Colour.IVORY), progress]

    def _progress(self) -> str:
        findings, label = self._open.findings, self._open.game.table.edition.label
        if self._open.pad.settings.help is HelpLevel.ADVISE and (odds := findings.odds):
            likeliest = (max(kind, key=odds.chance) for kind in CATEGORIES)
            chances = (f"{label(card)} {percent(odds.chance(card))}%" for card in likeliest)
            return f"Likeliest: {', '.join(chances)}."
        left = (
            label(cards[0]) if len(cards) == 1 else f"{len(cards)} {kind_of(cards[0])}s"
            for cards in findings.possible
        )
        return f"Still possible: {', '.join(left)}."
