"""A detective can change nothing that another, or its own next decision, is given."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from enum import Enum
from random import Random

import numpy as np
import pytest
from msgspec import Struct

from retrocluedo.cluedo.arena import play
from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.detectives import DETECTIVES, Intermediate
from retrocluedo.cluedo.detectives.suggestion_value import SuggestionValues
from retrocluedo.cluedo.events import Rolled, TurnEnded
from retrocluedo.cluedo.view import view_of
from tests.support.staging import ask, staged


def public_parts(value):
    if isinstance(value, Mapping):
        return [*value.items()]
    if isinstance(value, list | tuple | set | frozenset):
        return [*enumerate(value)]
    if isinstance(value, int | float | str | Enum | np.ndarray | np.generic | None):
        return []
    names = (name for name in dir(value) if not name.startswith("_"))
    kept = (n for n in names if not isinstance(getattr(type(value), n, None), property))
    return [(name, part) for name in kept if not callable(part := getattr(value, name))]


def is_mutable(value):
    if isinstance(value, np.ndarray):
        return value.flags.writeable
    if is_dataclass(value):
        return not value.__dataclass_params__.frozen
    if isinstance(value, Struct):
        return not value.__struct_config__.frozen
    if isinstance(value, Enum | SuggestionValues):  # That has only methods, which change nothing.
        return False
    return isinstance(value, list | dict | set) or hasattr(value, "__dict__")


def mutable_parts(value, path="self"):
    if is_mutable(value):
        yield path, value
    for name, part in public_parts(value):
        yield from mutable_parts(part, f"{path}.{name}")


@pytest.mark.parametrize("kind", DETECTIVES.values())
def test_two_detectives_in_the_same_position_share_nothing_that_can_be_changed(kind):
    game = ask(staged(3, 3), Card.PLUM, Card.ROPE, Card.STUDY)
    game.apply(TurnEnded(0))
    game.apply(Rolled(1, 6))

    def handed():
        detective = kind(view_of(game, 1), 1, Random(0))
        return dict([*mutable_parts(detective), *mutable_parts(detective.candidates(), "cards")])

    first, second = handed(), handed()
    assert "self.view.destinations" in first
    assert [path for path, part in first.items() if part is second[path]] == []


class Meddler(Intermediate):
    def act(self):
        action = super().act()
        for turns in self.routes.values():
            turns.update({place: -cost for place, cost in turns.items()})
        return action


def test_a_detective_that_edits_its_routes_misleads_nobody():
    fair = play([Intermediate] * 3, 1, 0)
    assert play([Meddler, Intermediate, Intermediate], 1, 0) == fair
