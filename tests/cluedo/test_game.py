"""The rules hold through games in which every seat tries anything at all."""

from copy import copy
from random import Random

import msgspec
import pytest

from retrocluedo.cluedo import board, events
from retrocluedo.cluedo.cards import CARDS, CATEGORIES, ROOMS, SUSPECTS, WEAPONS
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.setup import Player, deal, draw_characters
from retrocluedo.cluedo.state import Option, Phase

OPTION_FOR = {
    events.Rolled: Option.ROLL,
    events.TookPassage: Option.PASSAGE,
    events.Suggested: Option.SUGGEST,
    events.Accused: Option.ACCUSE,
    events.TurnEnded: Option.END_TURN,
}
BARE = [events.TookPassage, events.Passed, events.FailedToShow, events.ReadCard]
BARE += [events.TakenOver, events.KeptCards, events.TurnEnded]
CRUSH = [ROOMS[0], (4, 7), (3, 7), (5, 7), (4, 8), (3, 8), (2, 7)]  # Round the kitchen door.


def attempts(game, rng):
    """Events of every kind by the player who must act, in any order, and one by another."""
    seat = game.actor
    suspect, weapon, room = map(rng.choice, CATEGORIES)
    # Doorways are favoured, so that pieces get in each other's way.
    ends = [*game.destinations] or [room]
    ends += 20 * [end for end in ends if board.room_beyond(end)]
    tried = [kind(seat) for kind in BARE] + [
        events.Rolled(seat, rng.choice(board.DIE)),
        events.Moved(seat, rng.choice(ends)),
        events.Suggested(seat, (suspect, weapon, game.room(seat) or room)),
        events.Showed(seat, rng.choice(game.matching or CARDS)),
        rng.choice(BARE)(game.after(seat)),
    ]
    if rng.random() < 0.04:
        theory = game.setup.murder if rng.random() < 0.1 else (suspect, weapon, room)
        tried.append(events.Accused(seat, theory))
    return rng.sample(tried, len(tried))


def state(game):
    return {name: copy(value) for name, value in vars(game).items()}


def step(game, rng):
    """Play the first attempt that is allowed. Those refused must leave no trace."""
    before, options = state(game), game.options
    for event in attempts(game, rng):
        offered = OPTION_FOR.get(type(event)) in options and event.seat == game.actor
        try:
            game.apply(event)
        except events.IllegalAction:
            assert not offered and vars(game) == before
        else:
            assert offered or type(event) not in OPTION_FOR
            return event, before
    pytest.fail("the game is stuck")


def check(game, event, before):
    squares = [place for place in game.pieces.values() if place not in ROOMS]
    assert len(set(squares)) == len(squares) and set(squares) <= board.CORRIDOR
    assert (*game.pieces, *game.weapons) == SUSPECTS + WEAPONS
    assert sorted(sum(game.setup.hands, game.setup.murder)) == [*CARDS]
    assert before["out"] <= game.out
    assert not any(board.room_beyond(game.place(seat)) for seat in game.out)
    assert game.over == (game.winner is not None or len(game.out) == len(game.players))
    assert game.turn not in game.out or game.phase in (Phase.TAKE_OVER, Phase.OVER)
    for path in game.destinations.values():
        assert len(path) <= game.throw and set(path).isdisjoint(squares)
    if isinstance(event, events.Passed | events.Showed):
        held = set(game.setup.hands[event.seat]) & set(game.enquiry.theory)
        assert event.card in held if isinstance(event, events.Showed) else not held


def sights(game, event):
    """Which of the awkward cases this moment is."""
    moving = game.phase is Phase.MOVE
    return {
        "a blocked door": moving and board.Obstacle.DOOR_BLOCKED in map(game.obstacle, ROOMS),
        "a piece boxed in": moving and () in game.destinations.values(),
        "out of tries": isinstance(event, events.FailedToShow) and not game.tries_left,
        "one left in": len(game.out) == len(game.players) - 1 and not game.over,
        "a take-over": isinstance(event, events.TakenOver),
        "everyone out": game.over and game.winner is None,
        "a winner": game.winner is not None,
    }


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_rules_hold_through_random_games_until_every_awkward_case_is_met(seats):
    unmet = None
    for seed in range(1000):
        rng = Random(seed)
        players = [Player(c.label, c, rng.randrange(2)) for c in draw_characters(rng)[:seats]]
        setup = deal(players, rng.randrange(seats), rng)
        game, replay = Game(setup), Game(setup)
        if seed % 2:
            game.pieces = dict(zip(SUSPECTS, rng.sample(CRUSH, len(SUSPECTS)), strict=True))
            replay.pieces = {**game.pieces}
        while not game.over:
            event, before = step(game, rng)
            check(game, event, before)
            cases = sights(game, event)
            unmet = {case for case in (cases if unmet is None else unmet) if not cases[case]}
        for event in msgspec.json.decode(
            msgspec.json.encode(game.events), type=list[events.GameEvent]
        ):
            replay.apply(event)
        assert vars(replay) == vars(game)
        if seed >= 10 and not unmet:
            break
    assert not unmet
