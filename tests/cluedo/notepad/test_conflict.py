"""The fewest entries that conflict, against exact counts of every smaller set."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from retrocluedo.cluedo.cards import WEAPONS, Card
from retrocluedo.cluedo.evidence import Has, HasOneOf, Lacks
from retrocluedo.cluedo.notepad import conflict
from retrocluedo.cluedo.notepad.conflict import ConflictSearch, fewest_in_conflict
from retrocluedo.cluedo.odds.deal_search import trials
from retrocluedo.cluedo.odds.masks import Masks
from retrocluedo.cluedo.odds.record_odds import record_odds
from retrocluedo.cluedo.records.record import Record, record_of
from retrocluedo.cluedo.view import view_of
from retrocluedo.work import finish
from tools.sample_games import any_record, played_game, with_wrong_entry

ROPE, HALL, PLUM = Card.ROPE, Card.HALL, Card.PLUM
HAND = Card.WHITE, Card.GREEN, Card.DAGGER, Card.SPANNER, Card.STUDY, Card.LOUNGE


def table(*events, hand=HAND):
    return Record(("Ann", "Bob", "Cy"), (6, 6, 6), 0, hand, events)


def only(record, indexes):
    return replace(record, events=tuple(record.events[index] for index in indexes))


def can_be_true(record):
    return any(trials(Masks(record.sizes, record.facts)))


def muddled(seed, events):
    """Half its events are from another deal at a table of the same size."""
    rng = Random(seed)
    record = any_record(events // 2, rng)
    while (other := any_record(events // 2, rng)).owners != record.owners:
        pass
    return replace(record, events=record.events + other.events)


def test_the_search_finds_a_deal_just_when_the_count_is_not_nothing():
    found = []
    for seed in range(40):
        record = muddled(seed, 8)
        masks = Masks(record.sizes, record.facts)
        deal = next(filter(None, trials(masks.combined([]))), None)
        assert bool(deal) == bool(record_odds(record).deals)
        if deal:
            assert masks.fit(deal) and sum(deal) == (1 << 21) - 1
            for owner, hand in zip(masks.owners, deal, strict=True):
                assert owner.least <= hand.bit_count() <= owner.size
        found.append(bool(deal))
    assert 5 < sum(found) < 35


def test_no_smaller_set_conflicts():
    records = [muddled(seed, 10) for seed in range(30)]
    for seed in range(4):
        game = record_of(view_of(played_game(4, Random(seed)), 0))
        game = only(game, range(min(len(game.events), 14)))  # Every smaller set is to be tried.
        records += [with_wrong_entry(game, Random(slip))[0] for slip in range(8)]
    sizes = set()
    for record in (record for record in records if not can_be_true(record)):
        events, needs_dealt_cards = finish(fewest_in_conflict(record))
        assert not record_odds(only(record, events)).deals
        smaller = combinations(range(len(record.events)), len(events) - 1)
        assert all(can_be_true(only(record, some)) for some in smaller)
        undealt = Masks(
            record.sizes, [f for n in events for f in record.facts_of(record.events[n])]
        )
        assert needs_dealt_cards == any(trials(undealt))
        sizes.add(len(events))
    assert sizes >= {1, 2, 3}


THREE_THEN_TWO = table(
    HasOneOf(1, (ROPE, HALL)),
    Lacks(1, (ROPE,)),
    Lacks(1, (HALL,)),
    Has(1, (PLUM,)),
    Lacks(2, (HALL,)),
    Has(2, (PLUM,)),
)


def test_the_smallest_conflict_is_named_though_a_larger_one_comes_first():
    search = ConflictSearch(THREE_THEN_TWO)
    assert finish(search.conflict()) == ((3, 5), False) and search.proved_smallest


def test_when_the_trials_run_out_the_best_so_far_is_named(monkeypatch):
    named = set()
    for most in range(0, 100, 5):
        monkeypatch.setattr(conflict, "MOST_TRIALS", most)
        named.add(finish(fewest_in_conflict(THREE_THEN_TWO)).events)
    assert named == {(0, 1, 2, 3, 4, 5), (0, 1, 2), (3, 5)}


def test_the_mistake_may_be_in_the_hand():
    assert finish(fewest_in_conflict(table(Has(1, (ROPE,)), Has(1, HAND[:1])))) == ((1,), True)
    assert finish(fewest_in_conflict(table(Has(1, (HALL,)), hand=WEAPONS))) == ((), True)
    assert finish(fewest_in_conflict(table(hand=WEAPONS))) == ((), True)


def test_a_true_record_is_refused():
    with pytest.raises(ValueError, match="do not conflict"):
        finish(fewest_in_conflict(table(Has(1, (ROPE,)))))
