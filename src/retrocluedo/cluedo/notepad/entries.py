"""What can be written in the notepad. Players go by name, so that their seats can be mended."""

from msgspec import Struct
from msgspec.structs import replace

from retrocluedo.cluedo.cards import Card, Theory


class _Stored(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class ShownBy(_Stored, frozen=True):
    player: str
    card: Card | None = None
    """None if it was not seen."""


class SuggestionEntry(_Stored, frozen=True, tag="suggestion"):
    """At a table it names a suspect, a weapon and a room, and one player at most shows a card.

    The other forms come from records, as in `Suggestion`.
    """

    player: str
    cards: tuple[Card, ...]
    answers: tuple[ShownBy, ...] = ()
    passed: tuple[str, ...] | None = None
    """None if the passes follow from the seating."""
    seen: tuple[Card, ...] = ()


class SkipEntry(_Stored, frozen=True, tag="no_suggestion"):
    player: str


class AccusationEntry(_Stored, frozen=True, tag="wrong_accusation"):
    player: str | None
    """A record does not say who accused."""
    cards: Theory


class HoldingEntry(_Stored, frozen=True, tag="holding"):
    """At a table it is a card that was glimpsed. The other forms come from records."""

    owner: str
    """A player, `ENVELOPE_NAME` or `FACE_DOWN_NAME`."""
    cards: tuple[Card, ...]
    how: str = "has"
    """One of the `HOLDINGS`."""


NotepadEntry = SuggestionEntry | SkipEntry | AccusationEntry | HoldingEntry


def players_in(entry: NotepadEntry) -> set[str]:
    """All whom it names, apart from a `HoldingEntry`'s owner, which need not be a player."""
    match entry:
        case SuggestionEntry(player, _, answers, passed):
            return {player, *(answer.player for answer in answers), *(passed or ())}
        case SkipEntry(player) | AccusationEntry(str(player)):
            return {player}
    return set()


def with_new_name(entry: NotepadEntry, old: str, new: str) -> NotepadEntry:
    def name(player: str) -> str:
        return new if player == old else player

    match entry:
        case SuggestionEntry(player, _, answers, passed):
            return replace(
                entry,
                player=name(player),
                answers=tuple(ShownBy(name(each.player), each.card) for each in answers),
                passed=None if passed is None else tuple(map(name, passed)),
            )
        case SkipEntry(player) | AccusationEntry(str(player)):
            return replace(entry, player=name(player))
        case HoldingEntry(owner):
            return replace(entry, owner=name(owner))
    return entry
