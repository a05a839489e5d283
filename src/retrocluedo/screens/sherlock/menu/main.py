"""The main menu."""

from retrocluedo.machine.events import Dialogue, Event
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.sherlock.images import Work, edit_images
from retrocluedo.screens.sherlock.menu.background import Background
from retrocluedo.screens.sherlock.menu.colours import Colouring
from retrocluedo.screens.sherlock.menu.help import show_help
from retrocluedo.screens.sherlock.menu.main_view import Mode, boxes, draw_front, name_of
from retrocluedo.screens.sherlock.menu.players import PlayerMenu
from retrocluedo.screens.sherlock.menu.puzzle_and_time import ask_limit, ask_number
from retrocluedo.screens.sherlock.menu.scheme_editor import revise
from retrocluedo.screens.sherlock.menu.single import Solo
from retrocluedo.screens.sherlock.menu.state import Club
from retrocluedo.screens.sherlock.menu.tourney import Tourney
from retrocluedo.ui.buttons import BUTTON_KEYS, Buttons
from retrocluedo.ui.flow import is_break, is_fresh_press, unless, watched

KEYS: KeyHelp = (
    *BUTTON_KEYS,
    ("P, R", "Play, resume"),
    ("A, N", "Restart, new puzzle"),
    ("Z, L", "Puzzle, player"),
    ("T, S", "Time, sound"),
    ("C, B, I", "Colors, background, images"),
    ("H", "Help"),
    ("X, ESC", "Exit"),
)
_BEFORE_PLAY = "PUZZLE", "PLAYER", "TIME"
"""The boxes after which the keyboard goes back to PLAY."""


def main_menu(club: Club, greeting: bool) -> Dialogue[None]:
    """With a `greeting`, a guest must first become a player."""
    if greeting and not club.member.player.name:
        yield from unless(PlayerMenu(club).run(), is_break)
        if not club.member.player.name:
            return
    yield from _Menu(club).run()


class _Menu:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._take_stock("")

    def run(self) -> Dialogue[None]:
        with self._club.micro.showing(self._draw, KEYS, whole=True):
            while (box := (yield from self._choose())) != "EXIT":
                if game := self._game(box):
                    yield from game
                    self._take_stock("")
                else:
                    yield from unless(self._set(box), is_break)
                    self._take_stock(box)

    def _choose(self) -> Dialogue[str]:
        def move_on(event: Event) -> bool:
            if is_fresh_press(event):
                self._visited = ""
            return False

        return name_of((yield from watched(self._buttons.choose(self._club.micro), move_on)).label)

    def _game(self, box: str) -> Dialogue[None] | None:
        match box:
            case "PLAY" | "RESUME":
                return self._mode.play()
            case "RESTART":
                return self._mode.restart()
            case "NEW PUZZLE":
                return self._mode.renew()
        return None

    def _take_stock(self, visited: str) -> None:
        club, self._visited = self._club, visited
        club.refresh()
        self._mode: Mode = Tourney(club) if club.lineup.tourney else Solo(club)
        buttons = boxes(club, self._mode)
        names = [name_of(button.label) for button in buttons]
        stays = visited in names and visited not in _BEFORE_PLAY
        self._buttons = Buttons(buttons, names.index(visited) if stays else 0)

    def _set(self, box: str) -> Dialogue[None]:
        club, mode = self._club, self._mode
        micro, member = club.micro, club.member
        match box:
            case "PUZZLE":
                yield from ask_number(micro, club.style, mode.number, mode.set_number)
            case "PLAYER":
                yield from PlayerMenu(club).run()
            case "TIME":
                yield from ask_limit(micro, club.style, mode.limit, mode.set_limit)
            case "SOUND":
                member.change(sound=not member.player.sound)
            case "COLORS":
                yield from revise(micro, member, Colouring(member.look))
            case "BACKGROUND":
                yield from revise(micro, member, Background(member.look, micro.monitor))
            case "IMAGES":
                work = Work(club.folder, member.id, member.player.images, member.wear)
                yield from edit_images(micro, member.look, work, member.player.name)
            case "HELP":
                yield from show_help(micro, member.look)
            case "SWITCH":
                club.switch_puzzle()
            case "IN FULL":
                yield from Tourney(club).hold()

    def _draw(self, screen: Framebuffer) -> None:
        draw_front(screen, self._club, self._mode, self._buttons, self._visited)
