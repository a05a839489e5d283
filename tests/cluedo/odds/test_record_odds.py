"""The odds for any pack and any deal, against brute force and against our own game's counting."""

from collections import Counter
from dataclasses import replace
from itertools import chain, combinations, product
from math import comb, factorial
from random import Random

import pytest

from retrocluedo.cluedo.evidence import ENVELOPE, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.odds import grouped_counting, odds
from retrocluedo.cluedo.odds.record_odds import RecordCounter, TooWideError
from retrocluedo.cluedo.records.record import Record, Shown, Suggestion, record_of
from tools.sample_games import numbered_pack, views_in_play


def hands_of(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in map(set, combinations(sorted(cards), sizes[0])):
        yield from ((hand, *rest) for rest in hands_of(cards - hand, sizes[1:]))


def every_deal(record):
    """Each has the players' hands, any face-down cards, and the envelope."""
    cards = {*range(len(record.pack.labels))} - {*record.face_up}
    any_size = range(len(cards) // len(record.players) + 2)
    choices = [any_size if size is None else [size] for size in record.hand_sizes]
    piles = [record.face_down] if record.face_down else []
    for sizes in product(*choices):
        even = None not in record.hand_sizes or max(sizes) - min(sizes) <= 1
        if even and sum(sizes) + record.face_down + 3 == len(cards):
            for murder in filter(cards.issuperset, product(*record.pack.categories)):
                for deal in hands_of(cards - {*murder}, [*sizes, *piles]):
                    yield (*deal, {*murder})


def fits(event, deal):
    match event:
        case Has(owner, cards):
            return {*cards} <= deal[owner]
        case Lacks(owner, cards):
            return not {*cards} & deal[owner]
        case HasOneOf(owner, cards):
            return bool({*cards} & deal[owner])
        case NotMurder(theory):
            return {*theory} != deal[ENVELOPE]
    asked = {*event.theory}
    return (
        not any(asked & deal[seat] for seat in event.passed)
        and all(asked & deal[s] if c is None else c in deal[s] for s, c in event.shown)
        and all(any(card in deal[seat] for seat, _ in event.shown) for card in event.seen)
    )


def random_event(record, rng):
    seats, theory = range(len(record.players)), tuple(map(rng.choice, record.pack.categories))
    owner = rng.choice([*range(len(seats) + bool(record.face_down)), ENVELOPE])
    cards = tuple(rng.sample(range(len(record.pack.labels)), rng.randint(1, 3)))
    shown = tuple(Shown(s, rng.choice([None, None, *theory])) for s in rng.sample(seats, 2))
    return rng.choice(
        [
            *(kind(owner, cards) for kind in (Has, Lacks, HasOneOf)),
            NotMurder(theory),
            Suggestion(0, theory, (shown[0].seat,), shown[1:]),
            Suggestion(0, cards, (shown[0].seat,), (Shown(shown[1].seat),)),
            Suggestion(0, theory, (), shown, theory[: rng.randrange(2)]),
        ]
    )


def random_table(rng):
    pack, seats = numbered_pack(*(rng.randint(1, 3) for _ in range(2)), 3), rng.randint(2, 4)
    face_up = tuple(rng.sample(pack.categories[-1], rng.choice([0, 0, 1])))
    face_down = rng.choice([0, 0, 1])
    least, extra = divmod(pack.dealt - len(face_up) - face_down, seats)
    sizes = rng.sample([least + (seat < extra) for seat in range(seats)], seats)
    told = tuple(size if rng.random() < 0.5 else None for size in sizes)
    return Record(tuple("ABCD"[:seats]), told, None, (), (), face_up, face_down, pack)


@pytest.mark.parametrize("primes", [False, True])
def test_small_packs_have_the_odds_of_brute_force(monkeypatch, primes):
    if primes:
        monkeypatch.setattr(grouped_counting.GroupedDeals, "_bound", lambda _: 1 << 100)
    rng, untrue = Random(primes), 0
    for _ in range(60 if primes else 150):
        record = random_table(rng)
        deals, events, first_untrue = [*every_deal(record)], [], None
        real = rng.choice(deals)
        while len(events) < rng.randrange(9):
            if fits(event := random_event(record, rng), real) or rng.random() < 0.15:
                deals = [deal for deal in deals if fits(event, deal)]
                first_untrue = len(events) if not deals and first_untrue is None else first_untrue
                events.append(event)
        counter = RecordCounter(replace(record, events=tuple(events)))
        found = counter.odds()
        assert found.deals == len(deals)
        if not deals:
            assert counter.first_untrue_event() == first_untrue
        assert found.theories == Counter(tuple(sorted(deal[ENVELOPE])) for deal in deals)
        held = [Counter(chain.from_iterable(d[owner] for d in deals)) for owner in range(len(real))]
        for card, counts in enumerate(found.counts):
            assert counts == tuple(each[card] for each in held)
        untrue += not deals
    assert 5 < untrue < 50


def test_both_ways_of_counting_agree_on_our_own_games():
    views = [*views_in_play(10)][::3]
    for record in map(record_of, views):
        assert RecordCounter(record)._in_groups(record) == odds(record.evidence())
    assert len(views) > 30


def test_ten_players_and_thirty_cards_are_counted_past_a_machine_word():
    record = Record(tuple("ABCDEFGHIJ"), (None,) * 10, pack=numbered_pack(10, 8, 12))
    found = RecordCounter(record).odds()
    assert found.deals == 960 * comb(10, 3) * factorial(27) // (6**7 * 2**3) > 1 << 64
    assert found.counts[0] == (*[found.deals * 9 // 100] * 10, found.deals // 10)


def test_a_position_too_wide_is_refused_before_any_counting(monkeypatch):
    monkeypatch.delattr(grouped_counting.GroupedDeals, "count")
    events = tuple(HasOneOf(card % 9, (card, card + 1, (card + 7) % 30)) for card in range(29))
    record = Record(tuple("ABCDEFGHI"), (3,) * 9, events=events, pack=numbered_pack(10, 8, 12))
    with pytest.raises(TooWideError) as refusal:
        RecordCounter(record).odds()
    assert refusal.value.open_cards == 30
