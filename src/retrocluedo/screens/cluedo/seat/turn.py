"""What a person may choose on their turn, and once they are out."""

from retrocluedo.cluedo import board
from retrocluedo.cluedo.events import Event, KeptCards, Rolled, TakenOver, TookPassage, TurnEnded
from retrocluedo.cluedo.game import Game, Option
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.public.help import advice
from retrocluedo.screens.cluedo.seat.accusing import accuse
from retrocluedo.screens.cluedo.seat.suggesting import suggest
from retrocluedo.screens.cluedo.shortcuts import SHORTCUT_KEYS, shortcut
from retrocluedo.screens.cluedo.table import Leave, Table
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.menu import Item, Menu
from retrocluedo.ui.flow import next_input

_KEYS: KeyHelp = (
    ("↑ ↓ ENTER", "Choose, or press the key shown"),
    ("B", "The board, or the room you are in"),
    *SHORTCUT_KEYS,
)
_ROOM_BAR = panel.body_keys(("B", "Board"), ("L", "Log"), ("O", "Options"))
_CORRIDOR_BAR = panel.body_keys(("H", "Help"), ("L", "Log"), ("O", "Options"))
_ADVICE = panel.BODY._replace(y=130, height=27)
_OFFER_BAR = panel.body_keys(("Y", "Take over"), ("N", "I will stay"))


def take_turn(table: Table) -> Dialogue[Event]:
    game, stage = table.game, table.stage
    room = stage.room = game.room(game.turn)
    items, bar = _items(game), _CORRIDOR_BAR if room is None else _ROOM_BAR
    usual = next(i for i, item in enumerate(items) if item.enabled and item.key in "13E")
    menu = Menu(items, panel.BODY._replace(y=panel.BODY.y - 1, height=10), usual)

    def draw(screen: Framebuffer) -> None:
        panel.draw_player(screen, game, game.turn, table.green)
        menu.draw(screen)
        panel.say(screen, advice(game), _ADVICE, Colour.ORANGE)
        bar.draw(screen)

    with table.showing(draw, _KEYS):
        while True:
            event = bar.translate((yield from next_input()))
            if item := menu.handle(event):
                if chosen := (yield from _choose(table, item.key)):
                    return chosen
                menu.index = usual
            elif isinstance(event, Key) and event.name == "B" and not event.repeat:
                stage.room = room if stage.room is None and not stage.log.open else None
                stage.log.open = False
            else:
                yield from shortcut(table, event)


def _items(game: Game) -> list[Item]:
    options, room = game.options, game.room(game.turn)
    beyond = board.PASSAGES.get(game.place(game.turn))
    numbered = [
        Item("Roll the die", "1", Option.ROLL in options),
        Item(
            "No secret passage" if beyond is None else f"Passage to {beyond.label}",
            "2",
            Option.PASSAGE in options,
        ),
        Item("Suggest", "3", Option.SUGGEST in options),
    ]
    if room is None or game.has_suggested:
        numbered = [item for item in numbered if item.enabled]
    return [
        *numbered,
        *[Item("End turn", "E")] * (Option.END_TURN in options),
        Item("Accuse", "A"),
        Item("Notes", "N"),
        Item("Cards", "C"),
        Item("Save and leave", "S"),
    ]


def _choose(table: Table, key: str) -> Dialogue[Event | None]:
    seat = table.game.turn
    match key:
        case "1":
            return Rolled(seat, table.micro.rng.choice(board.DIE))
        case "2":
            return TookPassage(seat)
        case "3" if (room := table.game.room(seat)) is not None:
            return (yield from suggest(table, room))
        case "E":
            return TurnEnded(seat)
        case "A":
            return (yield from accuse(table))
        case "S":
            raise Leave
    yield from shortcut(table, Key(key))
    return None


def offer_take_over(table: Table) -> Dialogue[TakenOver | KeptCards]:
    game, seat = table.game, table.game.actor

    def draw(screen: Framebuffer) -> None:
        panel.draw_player(screen, game, seat, table.green)
        offer = ", you are out, but your cards must still be shown.\n\n"
        offer += "Shall the computer take over your cards?"
        panel.say(screen, [*table.words.who(seat), offer])
        _OFFER_BAR.draw(screen)

    keys = ("Y", "The computer shows your cards"), ("N", "Go on showing them yourself")
    with table.showing(draw, keys):
        table.micro.forget_input()
        while True:
            match event := _OFFER_BAR.translate((yield from next_input())):
                case Key("Y", repeat=False):
                    return TakenOver(seat)
                case Key("N", repeat=False):
                    return KeptCards(seat)
                case _:
                    yield from shortcut(table, event)
