"""One seed gives one game, whichever Python plays it."""

from random import Random

from retrocluedo.cluedo.detectives import Novice
from retrocluedo.cluedo.state import Option
from retrocluedo.cluedo.view import view_of
from tools.sample_games import long_game


def test_a_floats_last_place_does_not_choose_how_a_turn_opens():
    class Torn(Novice):
        def cost(self, place):
            return 0.1 + 0.2

        def cost_of_rolling(self):
            return 0.3

    game = long_game(3, 0, Random(0))
    assert Torn(view_of(game, game.turn), game.turn, Random(0)).opening() is Option.SUGGEST
