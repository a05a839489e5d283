"""A record's odds as a detective's sheet, for people to read."""

from collections.abc import Iterable, Sequence

import wcwidth

from retrocluedo.cluedo.cards import SUSPECTS
from retrocluedo.cluedo.evidence import ENVELOPE, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.odds.grouped_counting import PackOdds
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.cluedo.records.pack import CLASSIC
from retrocluedo.cluedo.records.record import RecordEntry, Suggestion
from retrocluedo.storage.user_files.escapes import escaped
from retrocluedo.storage.user_files.record_file import WrittenRecord, event_place

MOST_THEORIES = 5

_VERBS = {Has: "has", Lacks: "has none of", HasOneOf: "has at least one of"}


class OddsSheet:
    def __init__(self, written: WrittenRecord) -> None:
        self._record = record = written.record
        # Escaped before they are printed, since the columns are as wide as what is seen.
        self._players = [*map(escaped, record.players)]
        if record.pack is CLASSIC:
            edition = Edition(orchid=written.edition.orchid)  # She is another person, not a name.
            self._labels = [*edition.pack.labels]
            self._titled = [*map(edition.full_name, SUSPECTS)]
        else:
            self._labels = self._titled = [*map(escaped, record.pack.labels)]

    def chances(self, result: PackOdds) -> list[str]:
        """A heading, the chance of each card being in each place, and the likeliest murders."""
        record = self._record
        names = [*self._players, "Face down"] if record.face_down else self._players
        owners = [ENVELOPE, *range(len(names))]
        rows = [["", "Envelope", *names]]
        for cards in record.pack.categories:
            for card in cards:
                chances = (percent(result.counts[card][owner], result.deals) for owner in owners)
                note = " (face up)" if card in record.face_up else ""
                rows.append([self._labels[card] + note, *chances])
            rows.append([""] * len(rows[0]))
        who = "an onlooker" if record.viewer is None else names[record.viewer]
        whose = "your" if who == "You" else f"{who}'s"  # A case's reader is called You.
        heading = f"{whose} sheet after {_counted(len(record.events), 'event')}"
        deals = _counted(result.deals, "possible deal")
        murders = _counted(len(result.theories), "possible murder")
        return [heading, f"{deals}, {murders}", "", *_aligned(rows), *self._verdict(result)]

    def contradiction(self, index: int | None) -> list[str]:
        """For a record that no deal fits. `index` is the event at fault, or None for the hand."""
        if index is None:
            return [
                "the hand cannot be true: it leaves no suspect, weapon or room for the envelope"
            ]
        return [
            f"{event_place(index)} cannot be true, given all that comes before it:",
            f"  {self._in_words(self._record.events[index])}",
        ]

    def _verdict(self, result: PackOdds) -> list[str]:
        ranked = sorted(result.theories.items(), key=lambda item: -item[1])
        if len(ranked) == 1:
            return [f"Solved: {self._theory(ranked[0][0])}."]
        shown, deals = ranked[:MOST_THEORIES], result.deals
        lines = [f"{percent(count, deals):>8}  {self._theory(theory)}" for theory, count in shown]
        if tied := sum(count == shown[-1][1] for _, count in ranked[MOST_THEORIES:]):
            lines.append(f"{'':8}  and {tied} more as likely as the last")
        return ["Likeliest murders:", *lines]

    def _in_words(self, event: RecordEntry) -> str:
        owners = [*self._players, "the face-down pile", "the envelope"]
        if isinstance(event, NotMurder):
            return f"it was not {self._theory(event.theory)}"
        if not isinstance(event, Suggestion):
            cards = self._listed(event.cards) or "no cards"
            return f"{owners[event.owner]} {_VERBS[type(event)]} {cards}"
        parts = [f"{owners[event.suggester]} suggested {self._listed(event.theory)}"]
        if event.passed:
            parts.append(f"{', '.join(owners[seat] for seat in event.passed)} passed")
        for seat, card in event.shown:
            parts.append(
                f"{owners[seat]} showed {'a card' if card is None else self._labels[card]}"
            )
        if event.seen:
            parts.append(f"{self._listed(event.seen)} seen")
        return "; ".join(parts)

    def _theory(self, theory: Sequence[int]) -> str:
        suspect, weapon, room = theory
        return (
            f"{self._titled[suspect]} with the {self._labels[weapon]} in the {self._labels[room]}"
        )

    def _listed(self, cards: Iterable[int]) -> str:
        return ", ".join(self._labels[card] for card in cards)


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


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def _aligned(rows: list[list[str]]) -> list[str]:
    """The first column to the left, and the others to the right."""
    first, *widths = (max(6, *map(wcwidth.width, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([wcwidth.ljust(label, first), *map(wcwidth.rjust, cells, widths)]).rstrip()
        for label, *cells in rows
    ]
