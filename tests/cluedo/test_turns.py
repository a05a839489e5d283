"""The rules of moving and suggesting, a test to a rule."""

import pytest

from retrocluedo.cluedo import board
from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import (
    IllegalAction,
    Moved,
    Rolled,
    Suggested,
    TookPassage,
    TurnEnded,
)
from retrocluedo.cluedo.state import Option, Phase
from tests.support.staging import ask, play, staged

IN_THE_LOUNGE = (Card.GREEN, Card.SPANNER, Card.LOUNGE)


def test_all_six_pieces_stand_on_their_starts_played_or_not():
    assert staged(2).pieces == board.STARTS


def test_play_starts_with_miss_scarlett_and_goes_clockwise_whatever_the_order_of_entry():
    entered = (Card.SCARLETT, Card.PLUM, Card.WHITE, Card.MUSTARD)
    game = staged(4, characters=entered, **{piece.name: Card.HALL for piece in entered})
    turns = []
    for _ in range(5):
        turns.append((game.round, game.players[game.turn].name))
        game.apply(TurnEnded(game.turn))
    assert turns == [(1, "Scarlett"), (1, "Mustard"), (1, "White"), (1, "Plum"), (2, "Scarlett")]


def test_nobody_acts_out_of_turn():
    with pytest.raises(IllegalAction, match="for Scarlett to act"):
        staged().apply(Rolled(1, 3))


@pytest.mark.parametrize("throw", [0, 7])
def test_there_is_one_six_sided_die(throw):
    with pytest.raises(IllegalAction, match="1 to 6"):
        staged().apply(Rolled(0, throw))


def test_a_piece_moves_only_as_the_die_allows():
    game = play(staged(), Rolled(0, 2))
    with pytest.raises(IllegalAction, match="no throw allows"):
        game.apply(Moved(0, (7, 23)))
    assert game.obstacle((7, 23)) is board.Obstacle.NOT_EXACT
    assert play(game, Moved(0, (7, 22))).place(0) == (7, 22)


def test_a_piece_that_nobody_plays_still_blocks_the_way():
    game = play(staged(2, plum=(7, 23)), Rolled(0, 6))
    assert [*game.destinations] == [(7, 24)]
    assert play(game, Moved(0, (7, 24)), TurnEnded(0)).turn == 1


def test_a_player_in_the_corridor_must_roll_and_move():
    game = staged()
    assert game.options == (Option.ROLL, Option.ACCUSE)
    assert play(game, Rolled(0, 1)).options == (Option.ACCUSE,)


def test_a_player_in_a_room_may_roll_take_a_passage_or_suggest():
    assert staged(scarlett=Card.LOUNGE).options[:3] == (Option.ROLL, Option.PASSAGE, Option.SUGGEST)


def test_a_secret_passage_needs_no_throw_and_no_clear_door():
    game = play(staged(scarlett=Card.KITCHEN, white=(4, 7), plum=(17, 20)), TookPassage(0))
    assert game.place(0) is Card.STUDY


def test_only_certain_rooms_have_a_passage():
    with pytest.raises(IllegalAction, match="no passage"):
        staged(scarlett=Card.HALL).apply(TookPassage(0))


@pytest.mark.parametrize("move", [[TookPassage(0)], [Rolled(0, 1), Moved(0, (4, 7))]])
@pytest.mark.parametrize("again", [TookPassage(0), Rolled(0, 1)])
def test_a_turn_has_at_most_one_move_by_die_or_passage(move, again):
    game = play(staged(scarlett=Card.KITCHEN), *move)
    with pytest.raises(IllegalAction):
        game.apply(again)


def test_a_player_may_suggest_at_once_on_reaching_a_room():
    game = play(staged(scarlett=(6, 18)), Rolled(0, 5), Moved(0, Card.LOUNGE))
    assert Option.SUGGEST in game.options


def test_a_player_may_suggest_on_arriving_by_passage():
    assert Option.SUGGEST in play(staged(scarlett=Card.STUDY), TookPassage(0)).options


def test_a_player_may_stay_in_a_room_turn_after_turn_with_or_without_suggesting():
    game = staged(2, scarlett=Card.LOUNGE, mustard=Card.HALL)
    for _ in range(3):
        play(ask(game, *IN_THE_LOUNGE), TurnEnded(0), TurnEnded(1))
    assert (game.round, len(game.enquiries), game.place(1)) == (4, 3, Card.HALL)


@pytest.mark.parametrize("place", [(6, 18), Card.HALL])
def test_a_suggestion_is_made_only_in_the_room_it_names(place):
    with pytest.raises(IllegalAction):
        staged(scarlett=place).apply(Suggested(0, IN_THE_LOUNGE))


def test_a_suggestion_names_a_person_a_weapon_and_a_room():
    with pytest.raises(IllegalAction, match="a suspect, a weapon and a room"):
        staged(scarlett=Card.HALL).apply(Suggested(0, (Card.PLUM, Card.WHITE, Card.HALL)))


def test_any_cards_may_be_named_ones_own_included():
    game = ask(staged(), Card.SCARLETT, Card.CANDLESTICK, Card.STUDY)
    assert set(game.enquiry.theory) < set(game.setup.hands[0])


def test_after_a_suggestion_there_is_no_move_and_no_second_one_and_the_turn_waits():
    game = ask(staged(), *IN_THE_LOUNGE)
    assert (game.phase, game.actor) == (Phase.TURN, 0)
    assert game.options == (Option.ACCUSE, Option.END_TURN)


def test_the_suspect_and_weapon_are_called_into_the_room_and_left_there():
    game = play(ask(staged(), *IN_THE_LOUNGE), TurnEnded(0))
    assert game.pieces[Card.GREEN] is game.weapons[Card.SPANNER] is Card.LOUNGE


def test_a_room_holds_any_number_of_weapons():
    game = staged()
    assert game.weapons[Card.DAGGER] is Card.KITCHEN
    ask(game, Card.PLUM, Card.ROPE, Card.KITCHEN)
    assert game.weapons[Card.DAGGER] is game.weapons[Card.ROPE] is Card.KITCHEN


def test_a_player_called_into_a_room_resumes_from_there():
    game = play(ask(staged(), Card.MUSTARD, Card.ROPE, Card.KITCHEN), TurnEnded(0))
    assert Option.SUGGEST in game.options
    assert [*play(game, Rolled(1, 1)).destinations] == [(4, 7)]
