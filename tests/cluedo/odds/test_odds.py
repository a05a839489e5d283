from collections import Counter
from itertools import chain, combinations, product
from math import comb, factorial, prod
from random import Random

import pytest

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.evidence import ENVELOPE, Evidence, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.odds import odds, open_theories
from retrocluedo.cluedo.odds.hands import possible_hands
from retrocluedo.cluedo.odds.masks import mask_of
from tools.sample_games import hard_record

TABLES = [(9, 9), (6, 6, 6), (5, 5, 4, 4), (4, 4, 4, 3, 3), (3,) * 6, (1, 0, 11, 2, 4)]


def fits(deal, fact):
    if isinstance(fact, NotMurder):
        return set(fact.theory) != deal[ENVELOPE]
    held = [card in deal[fact.owner] for card in fact.cards]
    return {Has: all(held), Lacks: not any(held), HasOneOf: any(held)}[type(fact)]


def completions(known, sizes, cards):
    if not known:
        yield ()
        return
    for extra in combinations(cards, sizes[0] - len(known[0])):
        for rest in completions(known[1:], sizes[1:], cards - set(extra)):
            yield (known[0] | set(extra), *rest)


def deals_that_fit(evidence, known, hidden):
    """The envelope is filled first, since most ways to do that are no murder."""
    for extra in combinations(hidden, 3 - len(known[ENVELOPE])):
        murder = known[ENVELOPE] | set(extra)
        if all(len(murder.intersection(kind)) == 1 for kind in CATEGORIES):
            for hands in completions(known[:ENVELOPE], evidence.hand_sizes, hidden - murder):
                if all(fits((*hands, murder), fact) for fact in reversed(evidence.facts)):
                    yield (*hands, murder)


def small_position(seed):
    """Evidence that leaves a few cards open, nearly all true, and its deals by brute force."""
    rng = Random(seed)
    sizes = TABLES[seed % len(TABLES)]
    murder = [rng.choice(kind) for kind in CATEGORIES]
    pack = rng.sample([card for card in CARDS if card not in murder], 18)
    truth = [*({pack.pop() for _ in range(size)} for size in sizes), set(murder)]
    hidden = {*rng.sample(murder, 2), *rng.sample(CARDS, 6)}
    known = [hand - hidden for hand in truth]
    owners = [*range(len(sizes)), ENVELOPE]
    facts = [Has(owner, tuple(known[owner])) for owner in owners]
    for _ in range(rng.randrange(12)):
        cards = tuple(rng.sample(sorted(hidden), rng.randint(1, 3)))
        fact = rng.choice([Has, Lacks, HasOneOf, HasOneOf])(rng.choice(owners), cards)
        if rng.random() < 0.2:
            fact = NotMurder(tuple(rng.choice([*hidden & {*kind}] or kind) for kind in CATEGORIES))
        if fits(truth, fact) or rng.random() < 0.1:
            facts.append(fact)
    evidence = Evidence(sizes, tuple(facts))
    return evidence, [*deals_that_fit(evidence, known, hidden)]


@pytest.mark.parametrize("seed", range(150))
def test_counts_match_brute_force(seed):
    evidence, deals = small_position(seed)
    owners = range(len(evidence.hand_sizes) + 1)
    result = odds(evidence)
    assert result.deals == len(deals)
    held = [Counter(chain.from_iterable(deal[owner] for deal in deals)) for owner in owners]
    assert result.counts == tuple(tuple(each[card] for each in held) for card in CARDS)
    murders = Counter(tuple(sorted(deal[ENVELOPE])) for deal in deals)
    assert list(result.theories.items()) == sorted(murders.items())
    assert open_theories(evidence) == murders


@pytest.mark.parametrize("sizes", [*TABLES, (4, 4, 3, 3, 3, 1), (18, 0)])
def test_an_onlooker_who_has_seen_nothing_counts_every_deal(sizes):
    each = factorial(18) // prod(map(factorial, sizes))
    result = odds(Evidence(sizes))
    assert result.theories == dict.fromkeys(product(*CATEGORIES), each)
    assert type(result.deals) is int
    assert result.deals == 324 * each
    assert result.chance(Card.HALL) == 1 / 9
    assert result.counts[Card.PLUM][0] == 270 * each * sizes[0] // 18


@pytest.mark.parametrize("placed", range(1, 5))
def test_counts_are_exact_either_side_of_the_change_of_word(placed):
    facts = tuple(Has(seat, (CARDS[-1 - seat],)) for seat in range(placed))
    each = factorial(18 - placed) // (2**placed * 6 ** (6 - placed))
    assert set(odds(Evidence((3,) * 6, facts)).theories.values()) == {each}


def test_three_players_cannot_each_hold_one_of_two_cards():
    facts = tuple(HasOneOf(seat, (Card.ROPE, Card.HALL)) for seat in range(3))
    assert odds(Evidence((6, 6, 6), facts)).deals == 0
    assert open_theories(Evidence((6, 6, 6), facts)) == {}


@pytest.mark.parametrize(
    "facts",
    [
        (Has(0, SUSPECTS),),
        (Has(ENVELOPE, WEAPONS[:2]),),
        (Has(0, CARDS[3:10]),),
        (Has(1, (Card.ROPE,)), Lacks(1, (Card.ROPE,))),
        (Has(0, (Card.ROPE,)), Has(1, (Card.ROPE,))),
        tuple(Lacks(owner, (Card.ROPE,)) for owner in (0, 1, 2, ENVELOPE)),
        (HasOneOf(0, ()),),
    ],
)
def test_impossible_evidence_has_no_deals(facts):
    evidence = Evidence((6, 6, 6), facts)
    assert odds(evidence).deals == 0
    with pytest.raises(ValueError, match="no deal fits"):
        odds(evidence).chance(Card.ROPE)


def test_hands_must_use_up_the_pack():
    with pytest.raises(ValueError, match="not a deal of 18"):
        Evidence((6, 6, 5))


@pytest.mark.parametrize("owner", [3, 4, -2])
def test_an_owner_must_be_a_seat_or_the_envelope(owner):
    with pytest.raises(ValueError, match=f"owner {owner} is neither"):
        odds(Evidence((6, 6, 6), (Has(owner, (Card.PLUM,)),)))


def test_a_wrong_accusation_removes_that_murder_alone():
    theory = (Card.PLUM, Card.ROPE, Card.HALL)
    theories = open_theories(Evidence((9, 9), (NotMurder(theory),)))
    assert theories == {other: comb(18, 9) for other in product(*CATEGORIES) if other != theory}


@pytest.mark.parametrize("clauses", [2, 300])
def test_few_clauses_or_many_rule_out_the_same_hands_as_sets_do(clauses):
    rng = Random(clauses)
    ruled_out = [rng.sample(CARDS, 10) for _ in range(clauses)]
    facts = tuple(HasOneOf(0, tuple(set(CARDS) - set(cards))) for cards in ruled_out)
    hands = {mask_of(hand) for cards in ruled_out for hand in combinations(cards, 6)}
    first, second, *_ = possible_hands(Evidence((6, 6, 6), facts))
    assert len(second) == comb(21, 6)
    assert set(first.tolist()) == set(second.tolist()) - hands


@pytest.mark.slow
@pytest.mark.parametrize("sizes", [(3,) * 6, (10, 4, 1, 1, 1, 1)])
def test_on_the_longest_records_each_owner_is_counted_a_full_hand(sizes):
    result = odds(hard_record(sizes, False, Random(0)).evidence())
    assert 0 < result.deals < 324 * factorial(18) // prod(map(factorial, sizes))
    assert {sum(row) for row in result.counts} == {sum(result.theories.values())}
    held = [sum(column) for column in zip(*result.counts, strict=True)]
    assert held == [size * result.deals for size in (*sizes, 3)]
