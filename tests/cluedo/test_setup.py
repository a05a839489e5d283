from random import Random

import pytest
from msgspec.structs import replace

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, ROOMS, SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.events import IllegalAction
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.setup import Player, deal, dealing_order, draw_characters, roll_for_dealer
from tests.support.staging import staged

SIX = staged(6).players
SEEDS = range(100)


def test_there_are_six_occupants_six_weapons_and_nine_rooms():
    assert ", ".join(suspect.full_name for suspect in SUSPECTS) == (
        "Miss Scarlett, Colonel Mustard, Mrs White, Reverend Green, Mrs Peacock, Professor Plum"
    )
    assert ", ".join(weapon.full_name for weapon in WEAPONS) == (
        "Dagger, Candlestick, Revolver, Rope, Lead Piping, Spanner"
    )
    assert len(ROOMS) == 9


def test_miss_scarlett_is_always_first_and_the_rest_come_at_random():
    draws = [draw_characters(Random(seed)) for seed in SEEDS]
    assert all(sorted(draw) == [*SUSPECTS] and draw[0] is Card.SCARLETT for draw in draws)
    assert {draw[1] for draw in draws} == {*SUSPECTS[1:]}


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("level", range(4))
def test_two_to_six_play_and_any_of_them_may_be_a_computer(seats, level):
    assert staged(seats, level).waits_for_human == (level == 0)


def test_the_highest_roll_deals_and_those_tied_roll_again():
    ties = 0
    for seed in SEEDS:
        dealer, rounds = roll_for_dealer(4, Random(seed))
        best = [[s for s in throws if throws[s] == max(throws.values())] for throws in rounds]
        assert [[*throws] for throws in rounds] == [[0, 1, 2, 3], *best[:-1]]
        assert best[-1] == [dealer]
        ties += len(rounds) - 1
    assert ties


def test_the_deal_starts_with_the_player_entered_after_the_dealer():
    assert dealing_order(4, dealer=1)[:5] == [2, 3, 0, 1, 2]


def test_the_deal_starts_with_the_first_player_if_the_last_is_dealer():
    assert dealing_order(4, dealer=3)[0] == 0


def test_hands_may_differ_in_size():
    assert [*map(len, deal(SIX[:4], 2, Random(0)).hands)] == [5, 4, 4, 5]


def test_the_murder_cards_are_any_suspect_weapon_and_room_playing_or_not():
    murders = [deal(SIX[:2], 0, Random(seed)).murder for seed in SEEDS]
    assert [tuple(sorted({*cards})) for cards in zip(*murders, strict=True)] == [*CATEGORIES]


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_murder_cards_are_removed_and_all_the_rest_are_dealt(seats):
    setup = deal(SIX[:seats], 0, Random(seats))
    assert sorted(sum(setup.hands, setup.murder)) == [*CARDS]


def test_the_weapons_start_in_six_different_rooms():
    for seed in SEEDS:
        assert len({*Game(deal(SIX, 0, Random(seed))).weapons.values()} & {*ROOMS}) == 6


def with_second(*player):
    return {"players": (SIX[0], Player(*player))}


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"players": SIX[:1]}, "2 to 6 players"),
        ({"players": (*SIX, Player("Black", Card.PLUM))}, "2 to 6 players"),
        (with_second("", Card.PLUM), "1 to 8 characters"),
        (with_second("Ninechars", Card.PLUM), "1 to 8 characters"),
        (with_second("Scarlett", Card.PLUM), "same name"),
        (with_second("Ann", Card.SCARLETT), "different suspect"),
        (with_second("Ann", Card.ROPE), "different suspect"),
        (with_second("Ann", Card.PLUM, 4), "level is 1, 2 or 3"),
        ({"dealer": 2}, "dealer is not one"),
        ({"murder": (Card.PLUM, Card.WHITE, Card.HALL)}, "a suspect, a weapon and a room"),
        ({"murder": (Card.PLUM, Card.ROPE, Card.HALL)}, "one whole pack"),
        ({"hands": (sum(staged(2).setup.hands, ()), ())}, "sizes that the deal gives"),
        ({"weapon_rooms": (Card.HALL,) * 6}, "six different rooms"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_set_up_that_breaks_a_rule_is_refused(changes, rule):
    with pytest.raises(IllegalAction, match=rule):
        Game(replace(staged(2).setup, **changes))
