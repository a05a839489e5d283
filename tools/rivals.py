"""Detectives with people's habits, to try level 3 against. Each is level 2 but for what it names.

They can take a seat in the arena, as in ``retrocluedo arena 3,tools.rivals:Repeater``.
"""

from random import Random

from retrocluedo.cluedo.board import Place
from retrocluedo.cluedo.cards import CATEGORIES, ROOMS, Card
from retrocluedo.cluedo.detectives import Intermediate


class Rival(Intermediate):
    def own(self, category: int) -> list[Card]:
        return [card for card in self.view.hand if card in CATEGORIES[category]]

    def shown(self, category: int) -> list[Card]:
        """The cards that it has been shown, earliest first."""
        cards = (each.card for each in self.view.enquiries if each.suggester == self.seat)
        return [card for card in cards if card in CATEGORIES[category]]


class Bluffer(Rival):
    """One suspect or weapon in three that it names is its own."""

    def card_to_name(self, category: int) -> Card:
        if self.own(category) and self.rng.random() < 1 / 3:
            return self.rng.choice(self.own(category))
        return Intermediate.card_to_name(self, category)


class Repeater(Rival):
    """It names the same two known cards in room after room, until it knows the room."""

    def card_to_name(self, category: int) -> Card:
        known = self.own(category) or self.shown(category)
        # A card in a rival's hand can be shown again for ever, so in the end it gives that up.
        patient = self.own(category) or len(self.shown(category)) < 3
        if known and patient and self.candidates()[-1][1:]:
            return known[0]
        return Intermediate.card_to_name(self, category)


class RandomNamer(Rival):
    """It names any suspect and any weapon."""

    def card_to_name(self, category: int) -> Card:
        return self.rng.choice(CATEGORIES[category])


class Caller(Rival):
    """It sits in the first room that it reaches, and calls the next player there every turn."""

    def cost(self, place: Place) -> float:
        return self.turns_to(ROOMS, place)

    def card_to_name(self, category: int) -> Card:
        if category:
            return Intermediate.card_to_name(self, category)
        seats = self.view.clockwise
        return self.view.players[seats[(seats.index(self.seat) + 1) % len(seats)]].character


class SeenBluffer(Rival):
    """Half the time it names a card that it has been shown."""

    def card_to_name(self, category: int) -> Card:
        if self.shown(category) and self.rng.random() < 1 / 2:
            return self.rng.choice(self.shown(category))
        return Intermediate.card_to_name(self, category)


class StyleChanger(Rival):
    """After three suggestions it changes from level 2's way to a habit, or back."""

    def card_to_name(self, category: int) -> Card:
        rng = Random(sum(self.view.hand) + self.seat)  # The same all game.
        habit = rng.choice([Bluffer, Repeater, RandomNamer, SeenBluffer])
        before, after = rng.sample([Intermediate, habit], 2)
        made = sum(each.suggester == self.seat for each in self.view.enquiries)
        style = before if made < 3 else after
        return style(self.view, self.seat, self.rng).card_to_name(category)


TUNED_AGAINST = (Bluffer, Repeater, RandomNamer)
HELD_OUT = (SeenBluffer, StyleChanger)
"""No constant of level 3's was chosen with these at the table."""
