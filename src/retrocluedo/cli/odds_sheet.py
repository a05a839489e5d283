"""A record's odds as a detective's sheet, for people to read."""

from collections.abc import Iterable, Sequence

import wcwidth

from retrocluedo.cluedo.cards import CATEGORIES, Card, Theory
from retrocluedo.cluedo.evidence import ENVELOPE, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.odds import Odds
from retrocluedo.cluedo.record import Entry, Record
from retrocluedo.cluedo.state import Enquiry
from retrocluedo.storage.cluedo.record_file import event_place
from retrocluedo.storage.json_records import printable

MOST_THEORIES = 5

_VERBS = {Has: "has", Lacks: "has none of", HasOneOf: "has at least one of"}


def sheet(record: Record, result: Odds) -> str:
    """A heading, the chance of each card being in each place, and the likeliest murders."""
    names = [printable(name) for name in record.players]
    owners = [ENVELOPE, *range(len(names))]
    rows = [["", "Envelope", *names]]
    for cards in CATEGORIES:
        for card in cards:
            chances = (percent(result.counts[card][owner], result.deals) for owner in owners)
            rows.append([card.label + " (face up)" * (card in record.face_up), *chances])
        rows.append([""] * len(rows[0]))
    whose = "an onlooker" if record.viewer is None else names[record.viewer]
    heading = f"{whose}'s sheet after {_counted(len(record.events), 'event')}"
    deals = _counted(result.deals, "possible deal")
    murders = _counted(len(result.theories), "possible murder")
    return "\n".join([heading, f"{deals}, {murders}", "", *_aligned(rows), *_verdict(result)])


def contradiction(record: Record) -> str:
    """Where a record that no deal fits goes wrong."""
    index = record.first_impossible_event()
    if index is None:
        return "the hand cannot be true: it leaves no suspect, weapon or room for the envelope"
    owners = [*map(printable, record.players), "the envelope"]
    return (
        f"{event_place(index)} cannot be true, given all that comes before it:\n"
        f"  {_in_words(record.events[index], owners)}"
    )


def percent(count: int, deals: int) -> str:
    """A chance that reads as certain or impossible only when it is."""
    if count == 0:
        return "-"
    if count == deals:
        return "yes"
    if count * 1000 < deals:
        return "<0.1%"
    if count * 1000 > deals * 999:
        return ">99.9%"
    return f"{count / deals:.1%}"


def _verdict(result: Odds) -> list[str]:
    ranked = sorted(result.theories.items(), key=lambda item: -item[1])
    if len(ranked) == 1:
        return [f"Solved: {_theory(ranked[0][0])}."]
    shown = ranked[:MOST_THEORIES]
    lines = [f"{percent(deals, result.deals):>8}  {_theory(theory)}" for theory, deals in shown]
    if tied := sum(deals == shown[-1][1] for _, deals in ranked[MOST_THEORIES:]):
        lines.append(f"{'':8}  and {tied} more as likely as the last")
    return ["Likeliest murders:", *lines]


def _in_words(event: Entry, owners: Sequence[str]) -> str:
    if isinstance(event, NotMurder):
        return f"it was not {_theory(event.theory)}"
    if not isinstance(event, Enquiry):
        return f"{owners[event.owner]} {_VERBS[type(event)]} {_labels(event.cards) or 'no cards'}"
    parts = [f"{owners[event.suggester]} suggested {_labels(event.theory)}"]
    if event.passed:
        parts.append(f"{', '.join(owners[seat] for seat in event.passed)} passed")
    if event.refuter is not None:
        card = "a card" if event.card is None else event.card.label
        parts.append(f"{owners[event.refuter]} showed {card}")
    return "; ".join(parts)


def _theory(theory: Theory) -> str:
    suspect, weapon, room = theory
    return f"{suspect.full_name} with the {weapon.label} in the {room.label}"


def _labels(cards: Iterable[Card]) -> str:
    return ", ".join(card.label for card in cards)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _aligned(rows: list[list[str]]) -> list[str]:
    """The first column to the left, and the others to the right."""
    first, *widths = (max(6, *map(wcwidth.width, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([label.ljust(first), *map(wcwidth.rjust, cells, widths)]).rstrip()
        for label, *cells in rows
    ]
