"""A step of deduction put into sentences that can be checked against the log."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from retrocluedo.cluedo.cards import SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.evidence import ENVELOPE, Owner
from retrocluedo.cluedo.notes.counts import Count, Slot, Source
from retrocluedo.cluedo.notes.deduction import Disproof, Inference, Steps
from retrocluedo.cluedo.odds.record_odds import record_odds
from retrocluedo.cluedo.records.record import Record, Suggestion

_FACE_DOWN = "the face-down pile"


@dataclass(frozen=True)
class Reasons:
    record: Record
    steps: Steps
    occasions: Sequence[str]
    """What each of the record's events is known by, to follow "in": "round 3" or "line 3"."""
    name: Callable[[int], str]
    you: bool = True
    """Whether the record's viewer is spoken to, rather than named."""

    def why(self, slot: Slot) -> list[str]:
        """The reason for a mark. It cites other marks, each of which has a reason of its own."""
        step = self.steps[slot]
        conclusion = _sentence(f"so {self._has(slot.owner, [slot.card], step.true)}")
        match step.because:
            case Disproof() as what_if:
                return [*self._what_if(step, what_if), conclusion]
            case Count(Source.OWN_HAND):
                return [_sentence(self._has(slot.owner, [slot.card], step.true))]
            case Count(Source.FACE_UP):
                return [f"{self._label(slot.card)} lies face up."]
            case Count(Source.SHOWN) as count:
                return [self.showing(count)]
            case Count(Source.NOTED) as count:
                has = self._has(slot.owner, [slot.card], step.true)
                return [f"In {self._occasion(count)}, it was noted that {has}."]
            case Count(Source.ONE_OWNER) if not step.true:
                innocent = f"So {self._label(slot.card)} is innocent."
                last = innocent if slot.owner == ENVELOPE else "Nobody else can have it."
                return [*self.why(step.premises[0]), last]
            case count:
                assert count
                return [*self._grounds(step, count), conclusion]

    def why_all(self, slots: Sequence[Slot]) -> list[str]:
        """The reason for marks that one count gives together, such as those of a full hand."""
        if len(slots) == 1:
            return self.why(slots[0])
        has = self._has(slots[0].owner, _cards(slots), self.steps[slots[0]].true)
        return [*self.why(slots[0])[:-1], _sentence(f"so {has}")]

    def showing(self, count: Count) -> str:
        """A suggestion that was answered with a card, seen or not, or a note that is like one."""
        owner, cards = count.slots[0].owner, _cards(count.slots)
        who, one_of = self._who(owner), f"one of {self._listed(cards, ', ')}"
        match count.source:
            case Source.SHOWN:
                suggester = self._who(self._suggestion(count).suggester)
                what = f"{who} showed {suggester} {self._label(cards[0])}"
            case Source.NOTED_ONE_OF:
                what = f"it was noted that {self._who_has(owner)} {one_of}"
            case _:
                what = f"{who} showed {one_of}"
        return f"In {self._occasion(count)}, {what}."

    def _grounds(self, step: Inference, count: Count) -> Iterator[str]:
        card, owner = step.slot
        cards, premises = _cards(count.slots), _cards(step.premises)
        match count.source, step.true:
            case Source.PASSED, _:
                passed = f"{self._who(owner)} passed on {self._listed(cards, ', ')}"
                yield f"In {self._occasion(count)}, {passed}."
            case Source.SHOWN_BY_OTHERS, _:
                names = [self._who(seat) for seat, _ in self._suggestion(count).shown]
                showed = f"{joined(names, ' or ')} showed {self._label(card)}"
                yield f"In {self._occasion(count)}, {showed}."
            case Source.SHOWED_ONE | Source.NOTED_ONE_OF, _:
                yield self.showing(count)
                yield from self._ruled_out(step.premises)
            case Source.ONE_OWNER, _:
                yield from self._ruled_out(step.premises)
            case Source.HAND_SIZE, _:
                yield from self._hand_size(step, count)
            case Source.ONE_OF_A_KIND, False:
                yield f"{self._listed(premises)} is a murder card, and only one {kind_of(card)} is."
            case Source.ONE_OF_A_KIND, True:
                yield f"Every other {kind_of(card)} is innocent."
                yield from self._ruled_out(step.premises)
            case Source.WRONG_ACCUSATION, _:
                yield f"The accusation of {self._listed(cards, ', ')} was wrong."
                yield f"{self._listed(premises)} are murder cards."
            case Source.EVERY_DEAL, _:
                yield "There is no short reason."
                if (deals := record_odds(self.record).deals) == 1:
                    yield "Only one deal fits all that is known."
                else:
                    yield f"All {deals:,} deals that fit what is known agree."

    def _hand_size(self, step: Inference, count: Count) -> Iterator[str]:
        has, is_known = self._who_has(step.slot.owner), count.least == count.most
        if step.true:
            yield _sentence(f"{has} {'' if is_known else 'at least '}{_so_many(count.least)}")
            left = [slot.card for slot in count.slots if slot not in step.premises]
            yield f"All are ruled out but {self._listed(left)}."
        elif step.premises:
            most = f"{'only' if is_known else 'at most'} {_so_many(count.most)}"
            yield _sentence(f"{has} {most}: {self._listed(_cards(step.premises))}")
        else:
            yield _sentence(f"{has} no cards")

    def _ruled_out(self, slots: Iterable[Slot]) -> Iterator[str]:
        """Why each of these slots is false, in few words."""
        passes: dict[Owner, list[Card]] = defaultdict(list)
        held: dict[Owner, list[Card]] = defaultdict(list)
        lacked: dict[Owner, list[Card]] = defaultdict(list)
        for slot in slots:
            match (step := self.steps[slot]).because:
                case Count(Source.PASSED):
                    passes[slot.owner].append(slot.card)
                case Count(Source.ONE_OWNER):
                    held[step.premises[0].owner].append(slot.card)
                case Count(Source.FACE_UP):
                    yield f"{self._label(slot.card)} lies face up."
                case Count(Source.ONE_OF_A_KIND):
                    guilty = self._label(step.premises[0].card)
                    yield f"{self._label(slot.card)} is innocent, since {guilty} is a murder card."
                case _:
                    lacked[slot.owner].append(slot.card)
        passers: dict[str, list[str]] = defaultdict(list)
        for seat, cards in passes.items():
            passers[self._listed(cards)].append(self._who(seat))
        yield from (
            _sentence(f"{joined(names)} passed on {cards}") for cards, names in passers.items()
        )
        yield from (_sentence(self._has(owner, cards, True)) for owner, cards in held.items())
        yield from (_sentence(self._has(owner, cards, False)) for owner, cards in lacked.items())

    def _what_if(self, step: Inference, what_if: Disproof) -> Iterator[str]:
        yield f"Suppose that {self._has(step.slot.owner, [step.slot.card], not step.true)}."
        told = (self._consequence(each, what_if.steps) for each in what_if.steps)
        yield from dict.fromkeys(filter(None, told))
        yield f"But then {self._contradiction(what_if.broken, what_if.too_many)}."

    def _consequence(self, step: Inference, chain: Sequence[Inference]) -> str:
        """One step of a what-if. It is empty for the obvious: a placed card is nowhere else."""
        (card, owner), count = step.slot, step.because
        assert isinstance(count, Count)
        has = self._has(owner, [card], step.true)
        match count.source, step.true:
            case Source.SHOWED_ONE, _:
                showed = f"{self._who(owner)} showed {self._label(card)}"
                return f"Then {showed} in {self._occasion(count)}."
            case Source.NOTED_ONE_OF, _:
                return f"Then {has}, by {self._occasion(count)}."
            case Source.HAND_SIZE, False:
                return f"Then {self._hand(owner)} is full."
            case Source.HAND_SIZE, True:
                cards = [each.slot.card for each in chain if each.because is count]
                return f"Then {self._has(owner, cards, True)}, to make up {_so_many(count.least)}."
            case Source.ONE_OWNER, True:
                return f"Then {has}, as it can be nowhere else."
            case Source.ONE_OF_A_KIND, True:
                return f"Then {self._label(card)} is the only {kind_of(card)} left."
            case Source.ONE_OWNER, False:
                return ""
        return f"Then {has}."

    def _contradiction(self, count: Count, too_many: bool) -> str:
        card, owner = count.slots[0]
        match count.source:
            case Source.SHOWED_ONE:
                return f"{self._who(owner)} had no card to show in {self._occasion(count)}"
            case Source.NOTED_ONE_OF:
                return f"{self._who_has(owner)} none of the cards in {self._occasion(count)}"
            case Source.HAND_SIZE if too_many:
                return f"{self._who_has(owner)} more than {_so_many(count.most)}"
            case Source.HAND_SIZE:
                return f"{self._who_has(owner)} fewer than {_so_many(count.least)}"
            case Source.ONE_OWNER:
                return f"{self._label(card)} is {'in two places' if too_many else 'nowhere'}"
            case Source.ONE_OF_A_KIND:
                return f"{'more than one' if too_many else 'no'} {kind_of(card)} is a murder card"
        return "the wrong accusation was right"

    def _has(self, owner: Owner, cards: Sequence[Card], true: bool) -> str:
        if owner == ENVELOPE:
            if len(cards) > 1:
                verb = "are murder cards" if true else "are innocent"
            else:
                verb = "is a murder card" if true else "is innocent"
            return f"{self._listed(cards)} {verb}"
        return f"{self._who_has(owner, true)} {self._listed(cards, ' and ' if true else ' or ')}"

    def _is_you(self, owner: Owner) -> bool:
        return self.you and owner == self.record.viewer

    def _who(self, owner: Owner) -> str:
        if self._is_you(owner):
            return "you"
        if owner == ENVELOPE:
            return "the envelope"
        return self.name(owner) if owner in self.record.clockwise else _FACE_DOWN

    def _who_has(self, owner: Owner, true: bool = True) -> str:
        if self._is_you(owner):
            return "you hold" if true else "you do not hold"
        return f"{self._who(owner)} {'has' if true else 'does not have'}"

    def _hand(self, owner: Owner) -> str:
        if self._is_you(owner):
            return "your hand"
        return f"{self.name(owner)}'s hand" if owner in self.record.clockwise else _FACE_DOWN

    def _suggestion(self, count: Count) -> Suggestion:
        assert count.event is not None
        suggestion = self.record.events[count.event]
        assert isinstance(suggestion, Suggestion)
        return suggestion

    def _occasion(self, count: Count) -> str:
        assert count.event is not None
        return self.occasions[count.event]

    def _label(self, card: Card) -> str:
        return self.record.pack.labels[card]

    def _listed(self, cards: Sequence[Card], last: str = " and ") -> str:
        return joined([self._label(card) for card in cards], last)


def _sentence(words: str) -> str:
    """Only our own words take a capital. A name stays as it was typed."""
    if words.startswith(("so ", "you ", "you, ", _FACE_DOWN)):
        words = words[0].upper() + words[1:]
    return f"{words}."


def _so_many(cards: int) -> str:
    return "1 card" if cards == 1 else f"{cards} cards"


def _cards(slots: Iterable[Slot]) -> list[Card]:
    return [slot.card for slot in slots]


def kind_of(card: Card) -> str:
    if card in SUSPECTS:
        return "suspect"
    return "weapon" if card in WEAPONS else "room"


def joined(words: Sequence[str], last: str = " and ") -> str:
    if len(words) < 2:
        return "".join(words)
    return ", ".join(words[:-1]) + last + words[-1]
