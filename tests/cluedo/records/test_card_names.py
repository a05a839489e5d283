import pytest

from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.records.card_names import names_of
from retrocluedo.cluedo.records.pack import CLASSIC, Pack


def card_named(name):
    meant = names_of(CLASSIC).meant(name)
    return Card(meant[0]) if len(meant) == 1 else None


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
        ("Dr. Orchid", Card.WHITE),
        ("Chef White", Card.WHITE),
        ("Mayor Green", Card.GREEN),
        ("Solicitor Peacock", Card.PEACOCK),
        ("Gun", Card.REVOLVER),
        ("Dining", Card.DINING_ROOM),
        ("Billiards", Card.BILLIARD_ROOM),
        ("pipe", Card.LEAD_PIPING),
        ("candle", Card.CANDLESTICK),
        ("\N{DAGGER KNIFE}\ufe0f Dagger", Card.DAGGER),
        ("room", None),
        ("Spa", None),
        ("Rev.", None),
        ("li", None),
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
        ("Poison", None),
        ("Bat", None),
        ("Garage", None),
        ("Roap", Card.ROPE),
    ],
)
def test_a_slip_is_nearest_to_the_card_meant(name, card):
    assert names_of(CLASSIC).nearest(name) == card


def test_another_packs_own_names_come_first():
    labels = "Mrs. White", "Dr Orchid", "Madame Rose", "Knife", "Dagger", "Rose Garden", "कला", "कल"
    names = names_of(Pack(labels, (3, 2, 3)))
    assert [names.meant(n) for n in ("MRS WHITE", "dr. orchid", "dagger", "garden", "कला ")] == [
        [0],
        [1],
        [4],
        [5],
        [6],
    ]
    assert [names.meant(n) for n in ("white", "Orchid", "Rose", "Plum")] == [[0], [1], [2, 5], []]
