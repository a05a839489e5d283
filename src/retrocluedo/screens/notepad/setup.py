"""Setting up a new game, and mending the set-up of one that has begun."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from retrocluedo.cluedo.cards import SUSPECTS
from retrocluedo.cluedo.notepad.entries import HoldingEntry, players_in
from retrocluedo.cluedo.notepad.game import NotepadGame
from retrocluedo.cluedo.notepad.table import VIEWER_NAME, RealTable
from retrocluedo.cluedo.notepad.wording import YOU
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.screens.notepad.dealing import DealQuestions
from retrocluedo.screens.notepad.help_level import help_button
from retrocluedo.screens.notepad.look import STYLE, draw_seating
from retrocluedo.screens.notepad.pages import BACK, ask_buttons, in_group, numbered
from retrocluedo.screens.notepad.records import open_record
from retrocluedo.screens.notepad.seating import SeatingQuestion, ask_name, edition_buttons
from retrocluedo.screens.notepad.state import Notepad, OpenGame
from retrocluedo.ui import Action
from retrocluedo.ui.dialogs import tell


def new_game(pad: Notepad, old: NotepadGame | None) -> Dialogue[NotepadGame | None]:
    """The `old` game is kept until the last question is answered."""

    def deal() -> Dialogue[NotepadGame | None]:
        players = VIEWER_NAME, *pad.settings.others
        table = yield from DealQuestions(pad, players, VIEWER_NAME, pad.settings.edition).ask()
        return NotepadGame(table) if table else None

    def seat_players() -> Dialogue[NotepadGame | None]:
        if not (others := (yield from SeatingQuestion(pad, YOU).ask())):
            return None
        pad.remember(others=others)
        return (yield from deal())

    def buttons() -> list[Action]:
        onward = [Action("Add the players", "P", seat_players)]
        if pad.settings.others:
            onward = [Action("Same players", "S", deal), Action("Other players", "P", seat_players)]
        editions = edition_buttons(pad.settings.edition, lambda new: pad.remember(edition=new))
        return [*(in_group("Players", action) for action in onward), *editions]

    def foot() -> list[Action]:
        record = Action("Open a record", "O", partial(open_record, pad, old))
        leave = BACK if old else Action("Exit", "X ESC CTRL-C")
        return [help_button(pad)._replace(note=""), record, leave]

    def picture(screen: Framebuffer, box: Box) -> None:
        draw_seating(screen, box, [YOU, *pad.settings.others])

    words = "Notes for a game on a real board. Enter what happens, and they fill themselves in."
    if old and old.entries:
        words = "A new game replaces the one in the notepad, once you have entered your cards."
    return ask_buttons(
        pad, "New game", words, buttons, foot, picture=picture, secret=False, leads=True
    )


def mend_table(open_game: OpenGame) -> Dialogue[None]:
    """The entries stay, and their passes follow the new seating."""
    pad = open_game.pad

    def change_edition(edition: Edition) -> None:
        open_game.change_table(structs.replace(open_game.game.table, edition=edition))

    def buttons() -> list[Action]:
        table = open_game.game.table
        mends = [
            Action("Players and seats", "P", partial(_mend, open_game, _ask_seats)),
            Action("Change a name", "N", partial(_change_a_name, open_game)),
        ]
        if table.viewer is not None:
            mends.append(cards_button(open_game))
        editions = edition_buttons(table.edition, change_edition)
        return [*(in_group("Change", action) for action in mends), *editions]

    def words() -> str:
        table, name = open_game.game.table, open_game.words.name
        sizes = zip(table.players, table.hand_sizes, strict=True)
        held = (f"{name(player)} {'?' if size is None else size}" for player, size in sizes)
        spare = f" Face up: {len(table.face_up)}." if table.face_up else ""
        spare += f" Face down: {table.face_down}." if table.face_down else ""
        return f"Cards held: {', '.join(held)}.{spare}"

    def picture(screen: Framebuffer, box: Box) -> None:
        draw_seating(screen, box, open_game.findings.record.players)

    return ask_buttons(pad, "The table", words, buttons, picture=picture)


def cards_button(open_game: OpenGame) -> Action:
    return Action("Your cards", "C", partial(_mend, open_game, _ask_cards))


def _mend(
    open_game: OpenGame, asking: Callable[[OpenGame], Dialogue[RealTable | None]]
) -> Dialogue[None]:
    if not (table := (yield from asking(open_game))):
        return
    if all(map(table.can_hold, open_game.game.entries)):
        open_game.change_table(table)
    else:
        message = "An entry is about the face-down cards, so nothing is changed."
        yield from tell(open_game.pad.micro, message, STYLE)


def _change_a_name(open_game: OpenGame) -> Dialogue[None]:
    pad, table = open_game.pad, open_game.game.table
    players = [
        in_group("Players", Action(open_game.words.name(player), answer=player))
        for player in table.players
        if player != table.viewer
    ]
    words = "Choose the player whose name is wrong. They keep their entries and marks."
    while old := (yield from ask_buttons(pad, "Whose name?", words, numbered(players))):
        question = f"What is the right name for {open_game.words.name(old)}?"
        pieces = [*map(table.edition.label, SUSPECTS)]
        if new := (yield from ask_name(pad, question, table.after(old), pieces)):
            renamed = tuple(new if player == old else player for player in table.players)
            open_game.change_table(structs.replace(table, players=renamed), (old, new))
            names = (new if name == old else name for name in pad.settings.names)
            pad.remember(names=tuple(dict.fromkeys(names)))
            return


def _ask_cards(
    open_game: OpenGame, players: tuple[str, ...] | None = None
) -> Dialogue[RealTable | None]:
    table = open_game.game.table
    assert table.viewer is not None
    return DealQuestions(
        open_game.pad,
        players or table.players,
        table.viewer,
        table.edition,
        table.hand,
        table.face_up,
    ).ask()


def _ask_seats(open_game: OpenGame) -> Dialogue[RealTable | None]:
    """If anyone comes or goes, the hands are of other sizes."""
    table, entries = open_game.game.table, open_game.game.entries
    first = table.viewer or table.players[0]
    needed = {each.owner for each in entries if isinstance(each, HoldingEntry)}
    needed.update(*map(players_in, entries))
    name = open_game.words.name(first)
    question = SeatingQuestion(open_game.pad, name, table.after(first), needed)
    if not (others := (yield from question.ask())):
        return None
    players = first, *others
    if {*players} == {*table.players}:
        sizes = tuple(table.hand_sizes[table.players.index(player)] for player in players)
        return structs.replace(table, players=players, hand_sizes=sizes)
    if table.viewer is None:
        return structs.replace(table, players=players, hand_sizes=(None,) * len(players))
    return (yield from _ask_cards(open_game, players))
