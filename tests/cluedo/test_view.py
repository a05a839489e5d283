from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.events import Accused, Showed
from retrocluedo.cluedo.view import AccusedWrongly, ShowedUnseen, view_of
from tests.support.staging import MURDER, WRONG, ask, play, staged


def test_a_player_sees_their_own_cards_and_the_size_of_every_hand():
    game = staged(4)
    assert view_of(game, 2).hand == game.setup.hands[2]
    assert view_of(game, None).hand == ()
    assert view_of(game, None).hand_sizes == (5, 5, 4, 4)


def test_a_card_is_shown_to_the_suggester_alone():
    game = ask(staged(), Card.PEACOCK, Card.REVOLVER, Card.HALL, shown=Card.HALL)
    views = [view_of(game, seat) for seat in (0, 1, 2, None)]
    assert [view.enquiries[0].card for view in views] == [Card.HALL, Card.HALL, None, None]
    assert [view.events[1] for view in views] == [Showed(1, Card.HALL)] * 2 + [ShowedUnseen(1)] * 2


def test_others_learn_only_that_an_accusation_was_wrong():
    game = play(staged(), Accused(0, WRONG))
    accuser, other = view_of(game, 0), view_of(game, 1)
    assert (accuser.wrong_accusation, accuser.events) == (WRONG, (Accused(0, WRONG),))
    assert (other.wrong_accusation, other.events) == (None, (AccusedWrongly(0),))


def test_a_correct_accusation_exposes_the_murder_cards():
    assert view_of(play(staged(), Accused(0, MURDER)), 1).events == (Accused(0, MURDER),)


def test_a_view_does_not_change_as_the_game_goes_on():
    game = staged()
    view = view_of(game, 0)
    ask(game, *WRONG)
    assert view == view_of(staged(), 0) != view_of(game, 0)
