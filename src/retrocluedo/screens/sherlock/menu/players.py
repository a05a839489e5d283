"""The PLAYER menu."""

from collections.abc import Callable, Iterable
from functools import partial

from retrocluedo.machine.events import Dialogue, Event
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.sherlock.menu.players_view import (
    draw_lamp,
    draw_name,
    draw_record,
    draw_welcome,
)
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_page
from retrocluedo.sherlock.records.players import LONGEST_NAME
from retrocluedo.storage.sherlock.players import SherlockPlayer
from retrocluedo.ui import (
    CLOSE,
    Action,
    Buttons,
    KeyGroup,
    Keys,
    Page,
    Rows,
    Style,
    Target,
    ask,
    dialogs,
    prose,
)
from retrocluedo.ui.flow import intercepted, is_fresh_press

_X = 164
_WIDTH = RIGHT - _X
_HALF = (_WIDTH - 3) // 2
_RECORD = Box(_X, 78, _WIDTH, 91)
_ADVICE = Box(LEFT, 173, 220, 17)
_LIST = Box(LEFT + 2, 24, 142, 143)
_SINGLE = Box(_X, 22, _HALF, 16)
_TOURNEY = _SINGLE._replace(x=RIGHT - _HALF)


class _Names(Rows):
    """ENTER picks the player at the cursor too, and then goes on to DONE."""

    def __init__(
        self,
        names: Callable[[], list[Action]],
        on_move: Callable[[int], None],
        enter: Callable[[], object],
    ) -> None:
        super().__init__(
            names, _LIST, draw_row=draw_name, follows_pointer=False, sunken=True, on_move=on_move
        )
        self._enter = KeyGroup("Pick, and be done", "ENTER", lambda _: enter(), repeats=False)

    def key_groups(self) -> Iterable[KeyGroup]:
        return self._enter, *super().key_groups()


class _ModeButtons(Buttons):
    def draw(self, screen: Framebuffer, style: Style, focused: bool, held: Target | None) -> None:
        super().draw(screen, style, focused, held)
        for (action, *_), box in zip(self.targets(), (_SINGLE, _TOURNEY), strict=False):
            draw_lamp(screen, box, action.chosen)


class PlayerMenu:
    def __init__(self, state: MenuState) -> None:
        self._state, self._error = state, ""
        self._players: dict[int, SherlockPlayer] = {}
        self._list = _Names(self._names, self._move_to, self._pick_and_leave)
        controls = (
            self._list,
            _ModeButtons(self._buttons),
            Keys([Action("Back", "ESC", self._back)]),
        )
        self._page = Page("Players", controls, self._draw, style=lambda: state.style)
        self._read(state.current.id)

    def run(self) -> Dialogue[None]:
        """Leaves a player selected, unless by ESC."""

        def read_the_error(event: Event) -> bool:
            self._error = "" if is_fresh_press(event) else self._error
            return False

        micro = self._state.micro
        if not self._ids:
            with micro.showing(partial(draw_welcome, look=self._state.current.look), whole=True):
                yield from self._add()
        yield from intercepted(ask(micro, self._page), read_the_error)

    @property
    def _entrants(self) -> list[int]:
        return [id_ for id_ in self._state.lineup.entrants if id_ in self._players]

    @property
    def _at_cursor(self) -> int:
        index: int = self._list.cursor
        return self._ids[index]

    def _read(self, id_: int | None) -> None:
        """List the players as they now are, with the cursor on this one if it can be."""
        self._state.reload()
        self._players = self._state.player_store.players()
        self._ids = list(self._players)
        self._list.go_to(self._ids.index(id_) if id_ in self._ids else 0)
        self._page.focus = self._list
        self._under_way = bool(self._state.awaited() & self._players.keys())

    def _names(self) -> list[Action]:
        if self._state.lineup.tourney:
            marks = {id_: str(turn) for turn, id_ in enumerate(self._entrants, 1)}
        else:
            marks = {self._state.current.id: "✓"}
        return [
            Action(player.name, does=self._pick, note=marks.get(id_, ""))
            for id_, player in self._players.items()
        ]

    def _buttons(self) -> list[tuple[Action, Box]]:
        def with_a_player(job: Callable[[], object]) -> Callable[[], object]:
            return job if self._ids else partial(self._refuse, "Add a NEW PLAYER first.")

        tourney = self._state.lineup.tourney
        return [
            (
                Action(
                    "Single", "S", with_a_player(partial(self._set_mode, False)), chosen=not tourney
                ),
                _SINGLE,
            ),
            (
                Action(
                    "Tourney", "T", with_a_player(partial(self._set_mode, True)), chosen=tourney
                ),
                _TOURNEY,
            ),
            (Action("New player", "N", self._add), Box(_X, 43, _WIDTH, 14)),
            (Action("Rename", "R", with_a_player(self._rename)), Box(_X, 60, _HALF, 14)),
            (Action("Remove", "V", with_a_player(self._remove)), Box(_TOURNEY.x, 60, _HALF, 14)),
            (Action("Done", "D", with_a_player(self._done)), Box(_TOURNEY.x, 174, _HALF, 14)),
        ]

    def _pick(self) -> None:
        state, id_ = self._state, self._at_cursor
        if state.lineup.tourney:
            state.lineup_file.set_entered(id_, id_ not in self._entrants)
        else:
            state.select_player(id_)

    def _move_to(self, index: int) -> None:
        if not self._state.lineup.tourney:
            self._pick()

    def _pick_and_leave(self) -> Action | None:
        if not self._ids:
            return self._refuse("Add a NEW PLAYER first.")
        self._move_to(self._list.cursor)
        return self._done()

    def _done(self) -> Action | None:
        state = self._state
        if state.lineup.tourney and not self._entrants:
            return self._refuse("Enter at least one player, with a click or SPACE.")
        if not state.current.player.name:
            state.select_player(self._at_cursor)
        return CLOSE

    def _back(self) -> Action:
        if self._state.lineup.tourney and not self._entrants:
            self._state.lineup_file.change(tourney=False)
        return CLOSE

    def _refuse(self, problem: str) -> Action | None:
        self._state.micro.speaker.play("beep")
        self._error, self._page.focus = problem, self._list
        return None

    def _set_mode(self, tourney: bool) -> None:
        state = self._state
        if tourney == state.lineup.tourney:
            state.micro.speaker.play("beep")
        else:
            state.lineup_file.change(tourney=tourney)
            if tourney:
                state.pick_puzzle()
        self._read(self._at_cursor if tourney else state.current.id)

    def _add(self) -> Dialogue[None]:
        state = self._state
        question = prose.Tinted("NEW PLAYER", state.style.heading), "\nWhat is your name?"
        add = state.player_store.add
        if id_ := (
            yield from dialogs.ask_text(state.micro, question, LONGEST_NAME, add, state.style)
        ):
            self._read(id_)
            self._pick()
        self._page.focus = self._list

    def _rename(self) -> Dialogue[None]:
        state, id_ = self._state, self._at_cursor
        question = f"What is {self._players[id_].name} to be called?"
        rename = partial(state.player_store.rename, id_, self._players[id_])
        yield from dialogs.ask_text(state.micro, question, LONGEST_NAME, rename, state.style)
        self._read(id_)

    def _remove(self) -> Dialogue[None]:
        state, id_ = self._state, self._at_cursor
        name = self._players[id_].name
        question = f"Remove {name}, with their record, settings and unfinished puzzles?"
        if id_ in state.awaited():
            question += "\nThey will be withdrawn from the tournament."
        if (yield from dialogs.confirm(state.micro, question, state.style)):
            state.remove_player(id_)
            id_ = state.current.id
        self._read(id_)

    def _draw(self, screen: Framebuffer) -> None:
        state, style = self._state, self._state.style
        note = f"{len(self._entrants)} of {len(self._ids)} entered" if state.lineup.tourney else ""
        draw_page(screen, state.current.look, "PLAYERS", note)
        draw_record(screen, _RECORD, style, self._players[self._at_cursor] if self._ids else None)
        pen = style.heading if self._error else style.text
        prose.write(screen, _ADVICE, self._error or self._advice(), pen, pitch=9)

    def _advice(self) -> str:
        if not self._ids:
            return "Everyone who plays has a name, and their own record, colours and pictures."
        if self._state.lineup.tourney and self._under_way:
            return (
                "A tournament is under way. A change of entrants counts from the next tournament."
            )
        if self._state.lineup.tourney:
            return (
                "A click or SPACE enters a player or withdraws them. They play in the order shown."
            )
        return "Pick who is playing, with a click or the arrows. Then press DONE or ENTER."
