"""After a game: how many solutions each player still had open, turn by turn."""

from collections.abc import Iterator
from dataclasses import replace

from retrocluedo.cluedo.odds import open_theories
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.turns import turns_of
from retrocluedo.cluedo.view import View


def open_solutions(view: View) -> Iterator[int]:
    """How many solutions fit all that a seat had seen: at the deal, then after each turn.

    Each takes one exact count at most, so that a screen can spread them over its frames.
    """
    record = record_of(view)
    seen = 0
    solutions = set(open_theories(replace(record, events=()).evidence()))
    yield len(solutions)
    for turn in turns_of(view):
        if turn.enquiry:
            seen += 1
            if len(solutions) > 1:
                so_far = replace(record, events=record.events[:seen])
                solutions &= open_theories(so_far.evidence()).keys()
        if turn.accusation and turn.accusation == view.wrong_accusation:
            solutions.discard(turn.accusation)
        yield len(solutions)
