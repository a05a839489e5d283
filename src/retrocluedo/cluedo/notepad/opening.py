"""Makes a game in the notepad from a record that somebody brings."""

from itertools import permutations
from typing import cast

from msgspec import structs

from retrocluedo.cluedo.cards import CATEGORIES, Card, Theory
from retrocluedo.cluedo.evidence import NotMurder
from retrocluedo.cluedo.notepad.entries import (
    AccusationEntry,
    HoldingEntry,
    NotepadEntry,
    ShownBy,
    SuggestionEntry,
)
from retrocluedo.cluedo.notepad.game import MOST_ENTRIES, NotepadGame
from retrocluedo.cluedo.notepad.table import RealTable
from retrocluedo.cluedo.records.card_names import names_of
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.cluedo.records.pack import CLASSIC, Pack
from retrocluedo.cluedo.records.record import HOLDINGS, Record, RecordEntry, Suggestion
from retrocluedo.cluedo.setup import MOST_PLAYERS
from retrocluedo.errors import InputError


def game_of(record: Record, edition: Edition) -> NotepadGame:
    cards = _usual_cards(record.pack)
    if len(record.players) > MOST_PLAYERS:
        raise InputError(
            f"{len(record.players)} players, but the notepad's limit is {MOST_PLAYERS}"
        )
    if len(record.events) > MOST_ENTRIES:
        limit = f"the notepad's limit is {MOST_ENTRIES:,}"
        raise InputError(f"{len(record.events):,} events, but {limit}")
    listed = RealTable(
        record.players,
        None if record.viewer is None else record.players[record.viewer],
        _sizes(record),
        tuple(cards[card] for card in record.hand),
        tuple(cards[card] for card in record.face_up),
        record.face_down,
        edition,
    )
    entries = [_entry(event, listed, cards) for event in record.events]
    table = _seated(listed, [each for each in entries if isinstance(each, SuggestionEntry)])
    return NotepadGame(table, tuple(_in_turn(entry, table) or entry for entry in entries))


def _sizes(record: Record) -> tuple[int | None, ...]:
    """Those that are not known are worked out, if they must all be the same."""
    if not (unknown := record.hand_sizes.count(None)):
        return record.hand_sizes
    each, over = divmod(record.pack.dealt - sum(size or 0 for size in record.sizes), unknown)
    return record.hand_sizes if over else tuple(each if s is None else s for s in record.hand_sizes)


def _usual_cards(pack: Pack) -> list[Card]:
    """The card for each number. A record's own pack may list them in any order, by any name."""
    names = names_of(CLASSIC)
    cards = [Card(names.meant(label)[0]) for label in pack.labels if names.is_named(label)]
    kinds = [tuple(sorted(cards[kind.start : kind.stop])) for kind in pack.categories]
    if len(cards) != len(pack.labels) or kinds != [*CATEGORIES]:
        raise InputError("it has its own pack, and the notepad knows only the usual 21 cards")
    return cards


def _entry(event: RecordEntry, table: RealTable, cards: list[Card]) -> NotepadEntry:
    def usual(numbers: tuple[int, ...]) -> tuple[Card, ...]:
        return tuple(cards[number] for number in numbers)

    names = {owner: name for name, owner in table.owners.items()}
    if isinstance(event, NotMurder):
        return AccusationEntry(None, cast(Theory, usual(event.theory)))
    if not isinstance(event, Suggestion):
        how = next(how for how, kind in HOLDINGS.items() if isinstance(event, kind))
        return HoldingEntry(names[event.owner], usual(event.cards), how)
    answers = (ShownBy(names[s], None if card is None else cards[card]) for s, card in event.shown)
    passed = tuple(names[seat] for seat in event.passed)
    return SuggestionEntry(
        names[event.suggester], usual(event.theory), tuple(answers), passed, usual(event.seen)
    )


def _seated(table: RealTable, suggestions: list[SuggestionEntry]) -> RealTable:
    """A record need not list its players clockwise. This is the first order that its passes fit.

    If there is none, it is the order listed.
    """
    sizes = dict(zip(table.players, table.hand_sizes, strict=True))
    first, *others = table.players
    orders = ((first, *order) for order in permutations(others))
    tables = (
        structs.replace(table, players=order, hand_sizes=tuple(sizes[name] for name in order))
        for order in orders
    )
    plain = [each for each in suggestions if len(each.answers) < 2]
    return next((each for each in tables if all(_in_turn(entry, each) for entry in plain)), table)


def _in_turn(entry: NotepadEntry, table: RealTable) -> SuggestionEntry | None:
    """The same suggestion with its passes left to the seating, if they follow from that."""
    if not isinstance(entry, SuggestionEntry) or len(entry.answers) > 1:
        return None
    plain = structs.replace(entry, passed=None)
    return plain if {*table.passes(plain)} == {*table.passes(entry)} else None
