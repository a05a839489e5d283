from random import Random

from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes import CROSS, ENTRY, TICK, seen_marks
from retrocluedo.cluedo.view import view_of
from tools.cluedo_desk import known_deal
from tools.sample_games import next_event


def test_assisted_marks_are_true_and_tick_only_what_the_seat_has_seen():
    game, rng = Game(known_deal([1] * 4)), Random(0)
    while not game.over:
        game.apply(next_event(game, rng))
    for seat in game.seats:
        marks = seen_marks(view_of(game, seat))
        shown = {e.card for e in game.enquiries if e.suggester == seat and e.card is not None}
        assert {card for card, column in marks if column == ENTRY} == {
            *game.setup.hands[seat],
            *shown,
        }
        for (card, column), mark in marks.items():
            if column != ENTRY:
                assert mark == (TICK if card in game.setup.hands[column] else CROSS)
        for enquiry in game.enquiries:
            assert all(
                (card, other) in marks for card in enquiry.theory for other in enquiry.passed
            )
