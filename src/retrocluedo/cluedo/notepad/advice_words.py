"""Why a suggestion is advised. All that it states as a fact or a chance is from the exact odds."""

from collections.abc import Collection, Iterator, Sequence

from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.notepad.advice_outlook import FirstAnswer, Outlook
from retrocluedo.cluedo.notes.reasons import joined

MOST_LETTERS = 160
"""A third sentence is left out if it would make the reason longer."""
_WORTH_QUOTING = 0.02  # The chance that nobody can answer.


def why(outlook: Outlook, theory: Theory, hinted: Collection[Card]) -> tuple[str, ...]:
    """Two or three short sentences. The others' questions make the `hinted` cards likelier."""
    if outlook.is_solved:
        return "The murder is already proved.", "There is nothing more to ask."
    sentences = tuple(_Reason(outlook, theory, hinted).sentences())[:3]
    return sentences if len(" ".join(sentences)) <= MOST_LETTERS else sentences[:2]


class _Reason:
    def __init__(self, outlook: Outlook, theory: Theory, hinted: Collection[Card]) -> None:
        self._outlook, self._record, self._theory = outlook, outlook.record, theory
        self._hinted = hinted

    def sentences(self) -> Iterator[str]:
        """At least two, the most telling first."""
        first = self._outlook.first_answer(self._theory)
        if first is None:
            yield self._nobody_can_show(self._theory)
            yield "Asking here can teach you nothing new."
        elif first.known:
            name = self._record.players[first.seat]
            yield f"You know that {name} has {self._listed(first.known[-1:])}."
            yield f"{name} can just show you that, and you learn nothing new."
        else:
            yield from self._what_it_teaches(first)

    def _what_it_teaches(self, first: FirstAnswer) -> Iterator[str]:
        outlook, name = self._outlook, self._record.players[first.seat]
        unshowable = outlook.unshowable(self._theory)
        doubtful = outlook.in_doubt(card for card in self._theory if card not in unshowable)
        if doubtful:
            yield f"{self._listed(doubtful)} may be in the envelope."
        else:
            yield "The answer will tell you more about who has what."
        if hinted := [card for card in doubtful if card in self._hinted]:
            yield f"The others' questions hint at {self._listed(hinted)}."
        if unshowable:
            yield self._nobody_can_show(unshowable)
        yield from self._if_unanswered()
        yield f"{name} is the first who might have {self._listed(first.unknown, ' or ')}."

    def _nobody_can_show(self, cards: Sequence[Card]) -> str:
        if not all(card in self._record.hand for card in cards):
            return f"Nobody can show you {self._listed(cards, ' or ')}."
        return f"You have {self._listed(cards)}, so nobody can show {_it_or_them(cards)}."

    def _if_unanswered(self) -> Iterator[str]:
        if self._record.face_down:  # A card that nobody shows may be among those.
            return
        odds, murders = self._outlook.odds, self._outlook.murders_if_unanswered(self._theory)
        chance = sum(odds.theories[murder] for murder in murders) / odds.deals
        if chance >= _WORTH_QUOTING:
            proved = "the murder is solved" if len(murders) == 1 else "that proves it"
            yield f"If nobody can answer ({min(chance, 0.99):.0%} chance), {proved}."

    def _listed(self, cards: Sequence[Card], last: str = " and ") -> str:
        return joined([self._record.pack.labels[card] for card in cards], last)


def _it_or_them(cards: Sequence[Card]) -> str:
    return "it" if len(cards) == 1 else "them"
