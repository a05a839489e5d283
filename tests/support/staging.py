"""Games set out by hand, for the tests of the rules and of the detectives."""

from retrocluedo.cluedo.cards import CARDS, ROOMS, SUSPECTS, Card
from retrocluedo.cluedo.events import ReadCard, Showed, Suggested
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.setup import HUMAN, Player, Setup, dealing_order
from retrocluedo.cluedo.state import Phase

MURDER = (Card.PLUM, Card.SPANNER, Card.DINING_ROOM)
WRONG = (Card.PLUM, Card.SPANNER, Card.HALL)


def staged(seats=3, level=HUMAN, characters=SUSPECTS, **places):
    """A game dealt from an unshuffled pack, with pieces placed by name. Three players hold:

    0  Scarlett  Green    Candlestick  Lead Piping  Conservatory   Study
    1  Mustard   Peacock  Revolver     Kitchen      Billiard Room  Hall
    2  White     Dagger   Rope         Ballroom     Library        Lounge
    """
    players = tuple(Player(character.label, character, level) for character in characters[:seats])
    pack = [card for card in CARDS if card not in MURDER]
    dealt = list(zip(dealing_order(seats, seats - 1), pack, strict=True))
    hands = tuple(tuple(card for to, card in dealt if to == seat) for seat in range(seats))
    game = Game(Setup(players, seats - 1, MURDER, hands, ROOMS[:6]))
    game.pieces.update({Card[name.upper()]: place for name, place in places.items()})
    return game


def play(game, *events):
    """Apply each event, and then whatever the rules force."""
    for event in events:
        game.apply(event)
        while (forced := game.forced_event) is not None:
            game.apply(forced)
    return game


def ask(game, suspect, weapon, room, shown=None):
    """Put the player whose turn it is in a room, to suggest and read any card shown."""
    seat = game.turn
    game.pieces[game.players[seat].character] = room
    play(game, Suggested(seat, (suspect, weapon, room)))
    if game.phase is Phase.REFUTE:
        play(game, Showed(game.actor, game.matching[0] if shown is None else shown), ReadCard(seat))
    return game
