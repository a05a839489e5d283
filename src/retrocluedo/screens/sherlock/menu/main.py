"""The main menu."""

from retrocluedo.machine.events import Dialogue, Event
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.sherlock.images import ImageDraft, edit_images
from retrocluedo.screens.sherlock.menu.background import BackgroundPage
from retrocluedo.screens.sherlock.menu.colours import ColoursPage
from retrocluedo.screens.sherlock.menu.help import show_help
from retrocluedo.screens.sherlock.menu.main_view import Mode, boxes, draw_main_menu, name_of
from retrocluedo.screens.sherlock.menu.players import PlayerMenu
from retrocluedo.screens.sherlock.menu.puzzle_and_time import ask_limit, ask_number
from retrocluedo.screens.sherlock.menu.record import RecordPage
from retrocluedo.screens.sherlock.menu.scheme_editor import edit_scheme
from retrocluedo.screens.sherlock.menu.school import attend_school
from retrocluedo.screens.sherlock.menu.single import SingleMode
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.menu.tourney import TourneyMode
from retrocluedo.screens.sherlock.widgets.option_list import choose_option
from retrocluedo.sherlock.catalogue import of_the_day
from retrocluedo.storage.today import today
from retrocluedo.ui.buttons import BUTTON_KEYS, Buttons
from retrocluedo.ui.flow import intercepted, interruptible, is_break, is_fresh_press

KEYS: KeyHelp = (
    *BUTTON_KEYS,
    ("P, R", "Play, resume"),
    ("A, N", "Restart, new puzzle"),
    ("Z, L", "Puzzle, player"),
    ("T, S", "Time, sound"),
    ("C, B, I", "Colors, background, images"),
    ("O, D", "School, today's puzzle"),
    ("E, K", "Record, aids"),
    ("H", "Help"),
    ("X, ESC", "Exit"),
)
_BEFORE_PLAY = "PUZZLE", "PLAYER", "TIME"
"""The boxes after which the keyboard goes back to PLAY."""


def main_menu(state: MenuState, greeting: bool) -> Dialogue[None]:
    """With a `greeting`, a guest must first become a player."""
    if greeting and not state.current.player.name:
        yield from interruptible(PlayerMenu(state).run(), is_break)
        if not state.current.player.name:
            return
    yield from _Menu(state).run()


class _Menu:
    def __init__(self, state: MenuState) -> None:
        self._state = state
        self._reload("")

    def run(self) -> Dialogue[None]:
        with self._state.micro.showing(self._draw, KEYS, whole=True):
            while (box := (yield from self._choose())) != "EXIT":
                if game := self._game(box):
                    yield from game
                    self._reload("")
                else:
                    yield from interruptible(self._set(box), is_break)
                    self._reload(box)

    def _choose(self) -> Dialogue[str]:
        def move_on(event: Event) -> bool:
            if is_fresh_press(event):
                self._visited = ""
            return False

        return name_of(
            (yield from intercepted(self._buttons.choose(self._state.micro), move_on)).label
        )

    def _game(self, box: str) -> Dialogue[None] | None:
        match box:
            case "PLAY" | "RESUME":
                return self._mode.play()
            case "RESTART":
                return self._mode.restart()
            case "NEW PUZZLE":
                return self._mode.new_puzzle()
            case "IN FULL":
                return TourneyMode(self._state).play_turns()
            case "SCHOOL":
                return attend_school(self._state)
            case "TODAY":
                return SingleMode(self._state).play_number(of_the_day(today()))
        return None

    def _reload(self, visited: str) -> None:
        state, self._visited = self._state, visited
        state.reload()
        self._mode: Mode = TourneyMode(state) if state.lineup.tourney else SingleMode(state)
        buttons = boxes(state, self._mode)
        names = [name_of(button.label) for button in buttons]
        stays = visited in names and visited not in _BEFORE_PLAY
        self._buttons = Buttons(buttons, names.index(visited) if stays else 0)

    def _set(self, box: str) -> Dialogue[None]:
        state, mode = self._state, self._mode
        micro, current = state.micro, state.current
        match box:
            case "PUZZLE":
                yield from ask_number(micro, state.style, mode)
            case "PLAYER":
                yield from PlayerMenu(state).run()
            case "TIME":
                yield from ask_limit(micro, state.style, mode)
            case "SOUND":
                current.change(sound=not current.player.sound)
            case "COLORS":
                yield from edit_scheme(state, ColoursPage(current.look))
            case "BACKGROUND":
                yield from edit_scheme(state, BackgroundPage(current.look, micro.monitor))
            case "IMAGES":
                draft = ImageDraft(
                    state.folder, current.id, current.player.images, current.set_images
                )
                yield from edit_images(micro, current.look, draft, current.player.name)
            case "HELP":
                yield from show_help(micro, current.look)
            case "RECORD":
                yield from RecordPage(micro, current).run()
            case "AIDS":
                heading = "AIDS FOR ALL ENTRANTS" if isinstance(mode, TourneyMode) else "AIDS"
                yield from choose_option(micro, state.style, (), mode.aids, mode.set_aids, heading)
            case "SWITCH":
                state.switch_puzzle()

    def _draw(self, screen: Framebuffer) -> None:
        draw_main_menu(screen, self._state, self._mode, self._buttons, self._visited)
