"""The PLAYER menu."""

from functools import partial

from retrocluedo.machine.events import TABS, Dialogue, Event, Key, Press
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.sherlock.menu.players_view import (
    draw_lamp,
    draw_name,
    draw_record,
    draw_welcome,
)
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_page
from retrocluedo.screens.sherlock.widgets.scroll_list import ScrollList
from retrocluedo.sherlock.records.players import LONGEST_NAME
from retrocluedo.ui import dialogs, prose
from retrocluedo.ui.buttons import Button, Buttons
from retrocluedo.ui.entry import TextEntry
from retrocluedo.ui.flow import next_input

KEYS: KeyHelp = (
    ("UP, DOWN", "Pick a player"),
    ("SPACE", "Enter them for the tournament, or withdraw"),
    ("S, T", "Single, tourney"),
    ("N", "New player"),
    ("R, V", "Rename, remove"),
    ("TAB", "The list or the buttons"),
    ("D, ESC", "Done"),
)
_X = 164
_WIDTH = RIGHT - _X
_HALF = (_WIDTH - 3) // 2
_RECORD = Box(_X, 78, _WIDTH, 91)
_ADVICE = Box(LEFT, 173, 220, 17)
_DONE = Button("DONE", Box(RIGHT - _HALF, 174, _HALF, 14), ("D",))


class PlayerMenu:
    def __init__(self, state: MenuState) -> None:
        self._state = state
        self._list = ScrollList((LEFT, 22), 146, 13, 0)
        self._buttons = Buttons([], None)
        self._error = ""
        self._read(state.current.id)

    def run(self) -> Dialogue[None]:
        """Leaves a player selected, unless by ESC."""
        state = self._state
        with state.micro.showing(self._draw, KEYS, whole=True):
            if not self._ids:
                with state.micro.showing(
                    partial(draw_welcome, look=state.current.look), whole=True
                ):
                    yield from self._add()
            while True:
                event = yield from next_input()
                if isinstance(event, Key | Press):
                    self._error = ""
                if isinstance(event, Key) and event.name == "ESC" and not event.repeat:
                    if state.lineup.tourney and not self._entrants:
                        state.lineup_file.change(tourney=False)
                    return
                button = self._buttons.handle(event) or self._handle_list(event)
                if button is _DONE and self._may_leave():
                    state.micro.speaker.play("click")
                    return
                if button and button is not _DONE:
                    yield from self._use(button)

    @property
    def _entrants(self) -> list[int]:
        return [id_ for id_ in self._state.lineup.entrants if id_ in self._players]

    def _read(self, id_: int | None) -> None:
        """List the players as they now are, with the cursor on this one if it can be."""
        self._state.reload()
        self._players = self._state.player_store.players()
        self._ids = list(self._players)
        self._cursor = self._ids.index(id_) if id_ in self._ids else 0
        self._list.length = len(self._ids)
        self._list.reveal(self._cursor)
        self._under_way = bool(self._state.awaited() & self._players.keys())
        tourney = self._state.lineup.tourney
        self._buttons.buttons = [
            Button("SINGLE", Box(_X, 22, _HALF, 16), ("S",), pushed=not tourney),
            Button("TOURNEY", Box(RIGHT - _HALF, 22, _HALF, 16), ("T",), pushed=tourney),
            Button("NEW PLAYER", Box(_X, 43, _WIDTH, 14), ("N",)),
            Button("RENAME", Box(_X, 60, _HALF, 14), ("R",)),
            Button("REMOVE", Box(RIGHT - _HALF, 60, _HALF, 14), ("V",)),
            _DONE,
        ]

    def _handle_list(self, event: Event) -> Button | None:
        """DONE, if the event comes to the same."""
        tourney = self._state.lineup.tourney
        match event:
            case Key(name) if name in TABS:
                self._buttons.focus = 0 if self._buttons.focus is None else None
            case Key() if self._buttons.focus is not None:
                pass
            case Key("ENTER" | "SPACE" as name, repeat=False):
                if self._ids and (name == "SPACE" or not tourney):
                    self._pick()
                return _DONE if name == "ENTER" else None
            case Key():
                if (index := self._list.move_cursor(event, self._cursor)) is not None:
                    self._cursor = index
                    if not tourney:
                        self._pick()
            case Press(point) if (index := self._list.index_at(point)) is not None:
                self._cursor, self._buttons.focus = index, None
                self._pick()
            case _:
                self._list.scroll(event)
        return None

    def _pick(self) -> None:
        state, id_ = self._state, self._ids[self._cursor]
        if not state.lineup.tourney:
            state.select_player(id_)
        else:
            state.lineup_file.set_entered(id_, id_ not in self._entrants)

    def _may_leave(self) -> bool:
        state = self._state
        if not self._ids:
            self._refuse("Add a NEW PLAYER first.")
        elif state.lineup.tourney and not self._entrants:
            self._refuse("Enter at least one player, with a click or SPACE.")
        elif not state.current.player.name:
            state.select_player(self._ids[self._cursor])
        return not self._error

    def _refuse(self, problem: str) -> None:
        self._state.micro.speaker.play("beep")
        self._error = problem

    def _use(self, button: Button) -> Dialogue[None]:
        state = self._state
        if button.pushed:
            state.micro.speaker.play("beep")
            return
        if not self._ids and button.label != "NEW PLAYER":
            self._refuse("Add a NEW PLAYER first.")
            return
        state.micro.speaker.play("click")
        self._buttons.focus = None
        match button.label:
            case "NEW PLAYER":
                yield from self._add()
            case "RENAME":
                yield from self._rename(self._ids[self._cursor])
            case "REMOVE":
                yield from self._remove(self._ids[self._cursor])
            case "TOURNEY":
                state.lineup_file.change(tourney=True)
                state.pick_puzzle()
                self._read(self._ids[self._cursor])
            case "SINGLE":
                state.lineup_file.change(tourney=False)
                self._read(state.current.id)

    def _add(self) -> Dialogue[None]:
        state = self._state
        question = prose.Tinted("NEW PLAYER", state.style.heading), "\nWhat is your name?"
        entry = TextEntry(LONGEST_NAME)
        if id_ := (
            yield from dialogs.ask(
                state.micro, question, entry, state.player_store.add, state.style
            )
        ):
            self._read(id_)
            self._pick()

    def _rename(self, id_: int) -> Dialogue[None]:
        state, player = self._state, self._players[id_]

        def rename(text: str) -> None:
            state.player_store.rename(id_, player, text)

        question = f"What is {player.name} to be called?"
        yield from dialogs.ask(state.micro, question, TextEntry(LONGEST_NAME), rename, state.style)
        self._read(id_)

    def _remove(self, id_: int) -> Dialogue[None]:
        state = self._state
        name = self._players[id_].name
        question = f"Remove {name}, with their record, settings and unfinished puzzles?"
        if id_ in state.awaited():
            question += "\nThey will be withdrawn from the tournament."
        if (yield from dialogs.confirm(state.micro, question, state.style)):
            state.remove_player(id_)
            self._read(state.current.id)

    def _draw(self, screen: Framebuffer) -> None:
        state, entrants = self._state, self._entrants
        style, tourney = state.style, state.lineup.tourney
        note = f"{len(entrants)} of {len(self._ids)} entered" if tourney else ""
        draw_page(screen, state.current.look, "PLAYERS", note)
        self._list.draw(screen, style)
        for index, row in self._list.rows():
            id_ = self._ids[index]
            if tourney:
                mark = str(entrants.index(id_) + 1) if id_ in entrants else ""
            else:
                mark = "✓" if id_ == state.current.id else ""
            draw_name(screen, row, self._players[id_].name, mark, cursor=index == self._cursor)
        if self._buttons.focus is None:
            screen.outline(self._list.box.inset(-1), style.focus)
        player = self._players[self._ids[self._cursor]] if self._ids else None
        draw_record(screen, _RECORD, style, player)
        self._buttons.draw(screen, style)
        for button in self._buttons.buttons[:2]:
            draw_lamp(screen, button)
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
