import pytest

from retrocluedo.cluedo.card_names import card_named, nearest_card
from retrocluedo.cluedo.cards import CARDS, Card


@pytest.mark.parametrize("card", CARDS)
def test_a_card_is_known_in_any_case_with_or_without_its_title(card):
    for name in (card.label, card.full_name.upper(), f" {card.name.lower()} "):
        assert card_named(name) is card


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("Knife", Card.DAGGER),
        ("wrench", Card.SPANNER),
        ("Lead\u00a0Pipe", Card.LEAD_PIPING),
        ("Miss Scarlet", Card.SCARLETT),
        ("Mr. Green", Card.GREEN),
        ("The Rev. Green", Card.GREEN),
        ("Col Mustard", Card.MUSTARD),
        ("Ball Room", Card.BALLROOM),
        ("\uff30\uff4c\uff55\uff4d", Card.PLUM),
        ("Mrs Rope", None),
        ("Professor", None),
        ("", None),
    ],
)
def test_american_names_and_short_titles_are_known(name, card):
    assert card_named(name) is card


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("Libary", Card.LIBRARY),
        ("Proffesor Plumb", Card.PLUM),
        ("wrnch", Card.SPANNER),
        ("Dining", Card.DINING_ROOM),
        ("Billiards", Card.BILLIARD_ROOM),
        ("pipe", Card.LEAD_PIPING),
        ("Roap", Card.ROPE),
    ],
)
def test_a_slip_is_nearest_to_the_card_meant(name, card):
    assert nearest_card(name) is card
