"""The cards of any edition. A card is its number in the pack: suspects, weapons, then rooms."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from retrocluedo.cluedo.cards import CARDS, CATEGORIES

MOST_CARDS = 30


@dataclass(frozen=True)
class Pack:
    labels: tuple[str, ...]
    sizes: tuple[int, ...]
    """How many suspects, weapons and rooms it has."""

    @cached_property
    def categories(self) -> tuple[range, ...]:
        return tuple(range(*edges) for edges in pairwise(accumulate(self.sizes, initial=0)))

    @property
    def dealt(self) -> int:
        """The cards outside the envelope."""
        return len(self.labels) - len(self.sizes)


CLASSIC = Pack(tuple(card.label for card in CARDS), tuple(map(len, CATEGORIES)))
