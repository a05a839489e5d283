"""What a person may choose on their turn, and once they are out."""

from retrocluedo.cluedo import board
from retrocluedo.cluedo.events import (
    KeptCards,
    PlayerAction,
    Roll,
    TakenOver,
    TookPassage,
    TurnEnded,
)
from retrocluedo.cluedo.state import Option
from retrocluedo.cluedo.turns import called_by
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.micro import KeyHelp
from retrocluedo.screens.cluedo.leaving import VERDICT_KEY, leave
from retrocluedo.screens.cluedo.public.display import SHORTCUT_KEYS
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.accusing import accuse
from retrocluedo.screens.cluedo.seat.suggesting import suggest
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.die import the_dice
from retrocluedo.screens.cluedo.widgets.menu import Item, Menu
from retrocluedo.ui.flow import next_input
from retrocluedo.ui.press_filter import guard_double_key
from retrocluedo.ui.prose import Part

_KEYS: KeyHelp = (
    ("↑ ↓ ENTER", "Choose, or press the key shown"),
    ("B", "The board, or the room you are in"),
    *SHORTCUT_KEYS,
)
_ROOM_BAR = panel.body_keys(("B", "Board"), ("L", "Log"), ("O", "Options"))
_CORRIDOR_BAR = panel.body_keys(("H", "Help"), ("L", "Log"), ("O", "Options"))
_NO_BAR = panel.body_keys()
_DESK_ITEMS = Item("Notes", "N"), Item("Cards", "C"), Item("Save and leave", "S")
_ADVICE = panel.BODY._replace(y=130, height=27)
_OFFER_KEYS = ("Y", "Hand over"), ("N", "I will stay")


def take_turn(access: Access) -> Dialogue[PlayerAction]:
    view, board_area = access.seat.view, access.display.board
    room = board_area.room = view.room(view.turn)
    items, bar = _items(view), _CORRIDOR_BAR if room is None else _ROOM_BAR
    if access.at_desk:
        items += _DESK_ITEMS
    else:
        bar = _NO_BAR
    usual = next(i for i, item in enumerate(items) if item.enabled and item.key in "13E")
    menu = Menu(
        items, panel.BODY._replace(y=panel.BODY.y - 1, height=10 if access.at_desk else 17), usual
    )
    if _may_have_won(access):
        menu.index = [item.key for item in items].index("A")
    news: list[Part] = []
    if room is not None and (caller := called_by(view, view.turn)) is not None:
        news = [f"You were called to the {room.label} by {access.display.name(caller)}."]

    def draw(screen: Framebuffer) -> None:
        panel.draw_player(screen, view, view.turn, access.display.green)
        menu.draw(screen)
        panel.say(screen, _advice(view), _ADVICE, Colour.ORANGE)
        bar.draw(screen)

    with access.display.showing(draw, _KEYS, caption=lambda: news):
        while True:
            event = bar.translate((yield from next_input()))
            if item := menu.handle(event):
                if chosen := (yield from _choose(access, item.key)):
                    return chosen
                menu.index = usual
            elif isinstance(event, Key) and event.name == "B" and not event.repeat:
                board_area.room = (
                    room if board_area.room is None and not board_area.log.open else None
                )
                board_area.log.open = False
            else:
                yield from access.shortcut(event)


def _may_have_won(access: Access) -> bool:
    """After a suggestion that nobody answered. Only a lone player's cards may decide this."""
    view = access.seat.view
    if not view.unanswered or not access.notes_may_stay_open:
        return view.unanswered
    return not (view.matching or view.named_a_face_up_card)


def _items(view: View) -> list[Item]:
    options, room = view.options, view.room(view.turn)
    beyond = board.PASSAGES.get(view.place(view.turn))
    numbered = [
        Item(f"Roll {the_dice(view.rules)}", "1", Option.ROLL in options),
        Item(
            "No secret passage" if beyond is None else f"Passage to {beyond.label}",
            "2",
            Option.PASSAGE in options,
        ),
        Item("Suggest", "3", Option.SUGGEST in options),
    ]
    if room is None or view.has_suggested:
        numbered = [item for item in numbered if item.enabled]
    return [
        *numbered,
        *[Item("End turn", "E")] * (Option.END_TURN in options),
        Item("Accuse", "A"),
    ]


def _advice(view: View) -> str:
    """For the player whose turn it is, whenever their menu is short enough to leave room."""
    if view.unanswered and not view.named_a_face_up_card:
        return "If you hold none of those three, they are the murder cards: accuse!"
    if view.has_suggested:
        return "Accuse only when you are sure. One wrong guess puts you out."
    if view.room(view.turn) is not None or view.has_moved:
        return ""
    if view.round == 1:
        return "Look at your cards first: all of them are innocent."
    return "Make for a room. Only there can you suggest."


def _choose(access: Access, key: str) -> Dialogue[PlayerAction | None]:
    seat = access.seat.number
    match key:
        case "1":
            return Roll(seat)
        case "2":
            return TookPassage(seat)
        case "3" if (room := access.seat.view.room(seat)) is not None:
            return (yield from suggest(access, room))
        case "E":
            return TurnEnded(seat)
        case "A":
            return (yield from accuse(access))
        case "S":
            yield from leave(access.micro, access.display.save_problem(), ask=False)
        case _:
            yield from access.shortcut(Key(key))
    return None


def offer_take_over(access: Access) -> Dialogue[TakenOver | KeptCards]:
    view, seat = access.seat.view, access.seat.view.actor
    verdict = [VERDICT_KEY] * (view.all_people_out and access.at_desk)
    bar = panel.body_keys(*_OFFER_KEYS, *verdict)

    def draw(screen: Framebuffer) -> None:
        panel.draw_player(screen, view, seat, access.display.green)
        offer = ", you are out, but your cards must still be shown.\n\n"
        offer += "Shall the computer take over your cards?"
        panel.say(screen, [*access.display.words.who(seat), offer])
        bar.draw(screen)

    keys = ("Y", "The computer shows your cards"), ("N", "Go on showing them yourself")
    with access.display.showing(draw, [*keys, *verdict]):
        access.micro.forget_input()
        guard_double_key(access.micro)
        while True:
            match event := bar.translate((yield from next_input())):
                case Key("Y", repeat=False):
                    return TakenOver(seat)
                case Key("N", repeat=False):
                    return KeptCards(seat)
                case _:
                    yield from access.shortcut(event)
