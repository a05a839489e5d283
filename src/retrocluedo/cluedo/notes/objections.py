"""What a player has seen with their own eyes that makes an accusation wrong."""

from retrocluedo.cluedo.cards import Theory
from retrocluedo.cluedo.notes.reasons import joined
from retrocluedo.cluedo.records.record import Record, Suggestion


def objections(record: Record, theory: Theory) -> list[str]:
    """In sentences. There are none if its viewer has seen none of the three cards."""
    suggestions = [event for event in record.events if isinstance(event, Suggestion)]
    shown = [card for each in suggestions for seat, card in each.shown if seat != record.viewer]
    shown += (card for each in suggestions for card in each.seen)
    seen = {"You hold": record.hand, "You were shown": shown, "Face up:": record.face_up}
    return [
        f"{how} {joined(labels)}."
        for how, cards in seen.items()
        if (labels := [record.pack.labels[card] for card in theory if card in cards])
    ]
