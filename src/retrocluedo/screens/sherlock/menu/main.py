"""The main menu."""

from collections.abc import Callable
from itertools import accumulate

from retrocluedo.machine.art import art
from retrocluedo.machine.events import Dialogue, Event
from retrocluedo.machine.font import NARROW
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.images import ImageDraft, edit_images
from retrocluedo.screens.sherlock.menu.background import edit_background
from retrocluedo.screens.sherlock.menu.colours import edit_colours
from retrocluedo.screens.sherlock.menu.help import show_help
from retrocluedo.screens.sherlock.menu.players import PlayerMenu
from retrocluedo.screens.sherlock.menu.puzzle_and_time import Mode, NumberPicker, ask_limit
from retrocluedo.screens.sherlock.menu.record import RecordPage
from retrocluedo.screens.sherlock.menu.school import attend_school
from retrocluedo.screens.sherlock.menu.single import SingleMode
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.menu.tourney import TourneyMode
from retrocluedo.screens.sherlock.widgets.aids_window import aids_window
from retrocluedo.sherlock.catalogue import of_the_day
from retrocluedo.sherlock.play.time_limit import clock_text
from retrocluedo.storage.today import today
from retrocluedo.ui import Action, Buttons, Page, ask, breakable, in_a_row, prose
from retrocluedo.ui.flow import intercepted, is_fresh_press
from retrocluedo.ui.style import window

_PORTRAIT = Box(4, 3, 84, 114)
_EXTRAS = Box(8, 85, 77, 13)  # The first of two rows, over the portrait's foot.
_CARD = Box(91, 43, 224, 74)
_ON_CARD = Box(_CARD.right - 48, _CARD.y + 4, 42, 14)
_BOARD = Box(4, 120, 311, 76)
_ROW = _BOARD.inset(7)
_SETTINGS = 72, 82, 76, 58  # The widths of their buttons.


def main_menu(state: MenuState, greeting: bool) -> Dialogue[None]:
    """With a `greeting`, a guest must first become a player."""
    if greeting and not state.current.player.name:
        yield from breakable(state.micro, PlayerMenu(state).run())
        if not state.current.player.name:
            return
    yield from _MainMenu(state).run()


class _MainMenu:
    def __init__(self, state: MenuState) -> None:
        self._state, self._warning = state, ""
        self._buttons = Buttons(lambda: self._placed)
        self._reload()

    def run(self) -> Dialogue[None]:
        def read_the_warning(event: Event) -> bool:
            self._warning = "" if is_fresh_press(event) else self._warning
            return False

        page = Page("Sherlock's menu", [self._buttons], self._draw, style=lambda: self._state.style)
        return intercepted(ask(self._state.micro, page), read_the_warning)

    def _reload(self) -> None:
        state = self._state
        state.reload()
        self._mode: Mode = TourneyMode(state) if state.lineup.tourney else SingleMode(state)
        self._warnings: dict[Action, str] = {}
        lefts = accumulate((width + 3 for width in _SETTINGS), initial=_ROW.x)
        settings = (Box(x, _ROW.y + 20, w, 14) for x, w in zip(lefts, _SETTINGS, strict=False))
        extras = self._extras()
        self._placed = [
            *in_a_row(self._ways_to_play(), _ROW._replace(height=17)),
            *zip(self._settings(), settings, strict=True),
            *in_a_row(self._editors(), _ROW._replace(y=_ROW.y + 37, height=14)),
            *((action, _ON_CARD) for action in self._on_the_card()),
            *in_a_row(extras[:2], _EXTRAS),
            *in_a_row(extras[2:], _EXTRAS.moved(0, 15)),
        ]

    def _ways_to_play(self) -> list[Action]:
        mode = self._mode
        if not mode.under_way:
            return [self._game("Play", "P", mode.play, "Begin the next puzzle.")]
        return [
            self._game("Resume", "R P", mode.play, "Carry on from where you left off."),
            self._game("Restart", "A", mode.restart, "Take the same puzzle from the beginning."),
            self._game("New puzzle", "N", mode.new_puzzle, "Give this puzzle up for another."),
        ]

    def _settings(self) -> list[Action]:
        state, mode, single = self._state, self._mode, isinstance(self._mode, SingleMode)
        puzzle = f"PUZZLE {mode.number}"
        if NARROW.width(puzzle) >= _SETTINGS[0] - 2:
            puzzle = str(mode.number).capitalize()
        return [
            self._setting(
                Action("Puzzle", "Z", lambda: NumberPicker(state.micro, state.style, mode).run()),
                "Pick the next puzzle, by its series, number or grade.",
                change="A new number",
                note=str(mode.number),
                shown=puzzle,
            ),
            self._setting(
                Action("Player", "L", lambda: PlayerMenu(state).run()),
                "Add or pick a player, or arrange a tournament.",
                change="" if single else "A change of entrants",
                note="single" if single else "tourney",
            ),
            self._setting(
                Action("Time", "T", lambda: ask_limit(state.micro, state.style, mode)),
                "Take as long as you like, or race a count down.",
                change="A new limit",
                note=clock_text(mode.limit) if mode.limit else "no limit",
            ),
            Action(
                "Sound",
                "S",
                self._switch_sound,
                note="yes" if state.current.player.sound else "no",
                about=f"Turn {state.current.name}'s sound on or off.",
            ),
        ]

    def _editors(self) -> list[Action]:
        state, current, single = (
            self._state,
            self._state.current,
            isinstance(self._mode, SingleMode),
        )

        def images() -> Dialogue[None]:
            draft = ImageDraft(state.folder, current.id, current.player.images, current.set_images)
            return edit_images(state.micro, current.look, draft, current.player.name)

        return [
            self._setting(
                Action("Colors", "C", lambda: edit_colours(state)),
                f"Choose the inks of {current.name}'s display.",
                change="A change of inks" if single else "",
            ),
            self._setting(
                Action("Background", "B", lambda: edit_background(state)),
                f"Pick or draw {current.name}'s background.",
                change="A new background" if single else "",
            ),
            self._setting(
                Action("Images", "I", images),
                f"Redraw {current.name}'s blocks, or load another set.",
                change="A change of images" if single else "",
            ),
            self._setting(
                Action("Help", "H", lambda: show_help(state.micro, current.look)),
                "Learn the game and its clues, with pictures.",
            ),
            Action("Exit", "X ESC", about="Go back to the title menu. Everything is kept."),
        ]

    def _on_the_card(self) -> list[Action]:
        mode = self._mode
        if isinstance(mode, TourneyMode):
            about = "See the whole of the standings."
            return [self._game("In full", "F", mode.play_turns, about)] if mode.finished else []
        about = "Turn to another of your unfinished puzzles."
        return [Action("Switch", "W", self._switch_puzzle, about=about)] if mode.has_others else []

    def _extras(self) -> list[Action]:
        state, mode = self._state, self._mode
        single = isinstance(mode, SingleMode)

        def play_today() -> Dialogue[None]:
            return SingleMode(state).play_number(of_the_day(today()))

        def set_aids() -> Dialogue[None]:
            heading = "AIDS" if single else "AIDS FOR ALL ENTRANTS"
            return aids_window(state.micro, state.style, (), mode.aids, mode.set_aids, heading)

        return [
            self._game(
                "School", "O", lambda: attend_school(state), "Learn the game in eight tiny puzzles."
            ),
            self._game(
                "Today", "D", play_today, "Play the puzzle of the day, and keep up your streak."
            ),
            self._setting(
                Action("Record", "E", lambda: RecordPage(state.micro, state.current).run()),
                f"See {state.current.name}'s puzzles and times.",
            ),
            self._setting(
                Action("Aids", "K", set_aids),
                "Let the board place forced blocks, dim spent clues, or warn.",
                change="" if single else "A change of aids",
            ),
        ]

    def _game(
        self, label: str, keys: str, game: Callable[[], Dialogue[None]], about: str
    ) -> Action:
        def play() -> Dialogue[None]:
            yield from game()
            self._reload()
            self._buttons.cursor = 0

        return Action(label, keys, play, about=about)

    def _setting(
        self, page: Action, about: str, change: str = "", note: str = "", shown: str = ""
    ) -> Action:
        """A `change` is one that cannot touch what is under way, and the menu then says so."""
        warning = f"{change} counts from the next {self._mode.event}." if change else ""

        def visit() -> Dialogue[None]:
            yield from breakable(self._state.micro, page)
            self._reload()
            self._warning = warning if self._mode.under_way else ""
            if note:  # It is one of the settings that lead on to play.
                self._buttons.cursor = 0

        action = page._replace(does=visit, about=about, note=note, shown=shown)
        self._warnings[action] = warning if self._mode.under_way else ""
        return action

    def _switch_sound(self) -> None:
        self._state.current.change(sound=not self._state.current.player.sound)
        self._reload()

    def _switch_puzzle(self) -> None:
        self._state.switch_puzzle()
        from_the_end = len(self._placed) - self._buttons.cursor  # The first row may change length.
        self._reload()
        self._buttons.cursor = len(self._placed) - from_the_end

    def _draw(self, screen: Framebuffer) -> None:
        state, logo = self._state, art("sherlock/logo")["logo"]
        style = state.style
        state.current.look.clear(screen)
        for box in _PORTRAIT, _CARD, _BOARD:
            window(screen, box, style)
        screen.blit(art("sherlock/menu")["portrait"], *_PORTRAIT.inset(3)[:2])
        screen.fill(Box(_PORTRAIT.x + 3, _EXTRAS.y - 2, _PORTRAIT.width - 6, 31), style.panel)
        screen.blit(logo, _CARD.centred(logo.width, 0).x, 2)
        self._mode.draw_card(screen, _CARD.inset(6))
        action = self._buttons.pointed(state.micro.pointer)
        warning = self._warning or self._warnings.get(action, "")
        if action.does is None and state.folder.problem():
            warning = "Go back to the title menu. Not everything is saved yet."
        advice = prose.shortened(warning or action.about, _ROW.width)
        pen = style.heading if warning else style.text
        screen.text(advice, _ROW.centred(0, 0).x, _ROW.bottom - 7, pen, align=Align.CENTRE)
