"""The marks that the notes make for themselves, and their reasons."""

import operator
import re
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from retrocluedo.cluedo import turns
from retrocluedo.cluedo.cards import CARDS, Card
from retrocluedo.cluedo.events import Suggested, TurnEnded
from retrocluedo.cluedo.evidence import ENVELOPE, Has, HasOneOf, Lacks
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.notes.assisted import GUILTY, SEVERAL, AssistedNotes
from retrocluedo.cluedo.notes.counts import Count, Slot, counts_of
from retrocluedo.cluedo.notes.deduction import Inferrer, certainties, deduced, recorded
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, TICK, Assist
from retrocluedo.cluedo.odds.record_odds import record_odds
from retrocluedo.cluedo.records.pack import CLASSIC
from retrocluedo.cluedo.records.record import Record, Shown, Suggestion, record_of
from retrocluedo.cluedo.state import Enquiry
from retrocluedo.cluedo.view import view_of
from tools.cluedo_desk import NAMES, assisted_notes, known_deal
from tools.sample_games import any_record, long_game, views_in_play

SCARLETT, MUSTARD, WHITE, GREEN, PEACOCK, PLUM = CARDS[:6]
DAGGER, CANDLESTICK, REVOLVER, ROPE, PIPING, SPANNER = CARDS[6:12]
KITCHEN, BALLROOM, HALL, STUDY = Card.KITCHEN, Card.BALLROOM, Card.HALL, Card.STUDY
ANNA, BOB, CY, DI = range(4)


@pytest.fixture(scope="module")
def views():
    return [*views_in_play(10)]


def after(*enquiries, assist=Assist.DEDUCE, **changes):
    """Anna's notes at a table of six. She holds Scarlett, Candlestick and Conservatory."""
    view = view_of(Game(known_deal([0] * 6)), ANNA)
    events = [event for asked in enquiries for event in turn_with(asked)]
    return assisted_notes(replace(view, enquiries=enquiries, events=events, **changes), assist)


def turn_with(enquiry):
    return Suggested(enquiry.suggester, enquiry.theory), TurnEnded(enquiry.suggester)


def why(notes, cell):
    return " ".join(notes.why(cell, NAMES.__getitem__))


def test_every_mark_agrees_with_exact_odds_and_nearly_all_that_they_prove_is_marked(views):
    proved = found = 0
    for record in map(record_of, views):
        sure, steps, plain = certainties(record), deduced(record), recorded(record)
        assert all(sure[slot] == step.true for slot, step in [*steps.items(), *plain.items()])
        proved, found = proved + len(sure) - len(plain), found + len(steps) - len(plain)
    assert proved > 300 and found / proved > 0.95


def test_a_what_if_refutes_nothing_that_could_be_true(views):
    for record in map(record_of, views[-12::3]):
        slots = [Slot(card, owner) for card in CARDS for owner in (*record.clockwise, ENVELOPE)]
        inferrer, certain = Inferrer(counts_of(record)), certainties(record)
        for slot, supposed in product(slots, (True, False)):
            if slot not in inferrer.steps and inferrer.refute(slot, supposed):
                assert certain[slot] != supposed


def test_every_mark_has_a_short_reason(views):
    for view in views[::4]:
        notes = assisted_notes(view, Assist.DEDUCE)
        assert all(0 < len(notes.why(cell, str)) <= 12 for cell in notes.marks)


def test_the_work_of_deducing_grows_no_faster_than_the_game(monkeypatch):
    """Counts are compared or hashed to find them in the queue, and a round is found by turns_of."""
    work = Counter()

    def counted(name, function):
        return lambda *arguments: work.update([name]) or function(*arguments)

    monkeypatch.setattr(Count, "__eq__", counted("looks", operator.is_))
    monkeypatch.setattr(Count, "__hash__", counted("looks", id))
    monkeypatch.setattr(turns, "turns_of", counted("readings", turns.turns_of))
    looks = []
    for rounds in 6, 60:
        work.clear()
        notes = assisted_notes(view_of(long_game(6, rounds, Random(1)), 0), Assist.DEDUCE)
        looks.append(work["looks"])
    assert 0 < looks[1] < 10 * looks[0]
    work.clear()
    notes = after(*[Enquiry(CY, (PLUM, ROPE, HALL), refuter=DI)] * 20)
    assert len(notes.why((ROPE, DI), str)) == 20 and work["readings"] == 1


def test_blank_notes_mark_nothing():
    assert not after(assist=Assist.BLANK).marks


ONE_OF_THREE = (
    Enquiry(ANNA, (PLUM, DAGGER, KITCHEN), passed=(BOB,), refuter=CY, card=DAGGER),
    Enquiry(5, (PLUM, CANDLESTICK, HALL), refuter=BOB),
)


def test_recording_numbers_a_showing_and_leaves_the_conclusion_to_the_player():
    notes = after(*ONE_OF_THREE, assist=Assist.RECORD)
    assert [notes.marks[card, BOB] for card in (PLUM, CANDLESTICK, HALL)] == [CROSS, CROSS, "1"]
    assert notes.marks[DAGGER, CY] == notes.marks[DAGGER, ENTRY] == TICK
    assert notes.guilty(HALL) is None and notes.guilty(DAGGER) is False
    assert why(notes, (HALL, BOB)) == "1: In round 1, BOB showed one of Plum, Candlestick, Hall."


def test_deducing_draws_it_and_says_why():
    notes = after(*ONE_OF_THREE)
    assert notes.marks[HALL, BOB] == TICK
    assert why(notes, (HALL, ENTRY)) == (
        "In round 1, BOB showed one of Plum, Candlestick, Hall. BOB passed on Plum. "
        "You hold Candlestick. So BOB has Hall. So Hall is innocent."
    )


def test_a_card_in_two_showings_lists_both():
    notes = after(
        Enquiry(CY, (PLUM, ROPE, HALL), refuter=DI),
        Enquiry(CY, (WHITE, ROPE, STUDY), refuter=DI),
    )
    assert [notes.marks[card, DI] for card in (PLUM, ROPE, STUDY)] == ["1", SEVERAL, "2"]
    assert notes.shown_with((HALL, DI)) == {(PLUM, DI), (ROPE, DI), (HALL, DI)}
    assert "2: In round 2, DI showed one of White, Rope, Study." in why(notes, (ROPE, DI))


@pytest.mark.parametrize("assist", [Assist.RECORD, Assist.DEDUCE])
def test_a_card_that_nobody_has_is_guilty(assist):
    notes = after(Enquiry(ANNA, (PLUM, CANDLESTICK, STUDY), passed=(1, 2, 3, 4, 5)), assist=assist)
    assert notes.marks[PLUM, ENTRY] == GUILTY and notes.marks[CANDLESTICK, ENTRY] == TICK
    assert why(notes, (PLUM, ENTRY)) == (
        "BOB, CY, DI, EDDIE and FLO passed on Plum. You do not hold Plum. So Plum is a murder card."
    )
    assert why(notes, (WHITE, ENTRY)).startswith("Plum is a murder card, and only one suspect is.")


def test_a_what_if_is_told_as_a_chain():
    notes = after(
        Enquiry(ANNA, (MUSTARD, DAGGER, KITCHEN), refuter=BOB, card=MUSTARD),
        Enquiry(ANNA, (WHITE, DAGGER, KITCHEN), refuter=BOB, card=DAGGER),
        Enquiry(5, (PLUM, ROPE, HALL), refuter=BOB),
    )
    assert why(notes, (STUDY, BOB)) == (
        "Suppose that BOB has Study. Then BOB's hand is full. "
        "But then BOB had no card to show in round 2. So BOB does not have Study."
    )


def test_ones_own_wrong_accusation_counts():
    asked = Enquiry(ANNA, (PLUM, SPANNER, Card.CONSERVATORY), passed=(1, 2, 3, 4, 5))
    notes = after(asked, wrong_accusation=(PLUM, SPANNER, HALL))
    assert why(notes, (HALL, ENTRY)) == (
        "The accusation of Plum, Spanner, Hall was wrong. Plum and Spanner are murder cards. "
        "So Hall is innocent."
    )


def written(*events, **changes):
    """The notes of a record that comes from no game, with Orchid in place of White."""
    labels = tuple(label.replace("White", "Orchid") for label in CLASSIC.labels)
    hand = SCARLETT, MUSTARD, DAGGER, CANDLESTICK, KITCHEN, BALLROOM
    numbers = tuple(map(int, hand))
    record = Record(
        NAMES[:3], (6, 6, 6), ANNA, numbers, events, pack=replace(CLASSIC, labels=labels)
    )
    lines = [f"line {number}" for number in range(1, len(events) + 1)]
    return AssistedNotes(replace(record, **changes), Assist.DEDUCE, lines)


def test_a_written_record_is_explained_in_its_own_words():
    notes = written(
        Has(CY, (ROPE,)),
        Lacks(BOB, (HALL,)),
        Suggestion(CY, (WHITE, ROPE, HALL), (ANNA,), (Shown(BOB),)),
        Suggestion(CY, (PLUM, ROPE, STUDY), (ANNA,), (Shown(BOB, STUDY),)),
    )
    assert why(notes, (ROPE, CY)) == "In line 1, it was noted that CY has Rope."
    assert why(notes, (WHITE, BOB)) == (
        "In line 3, BOB showed one of Orchid, Rope, Hall. CY has Rope. BOB does not have Hall. "
        "So BOB has Orchid."
    )
    assert why(notes, (STUDY, BOB)) == "In line 4, BOB showed CY Study."


def test_the_face_down_pile_has_reasons_but_no_column():
    notes = written(Has(3, (ROPE,)), hand_sizes=(6, 6, 5), face_down=1)
    assert {column for _, column in notes.marks} == {ENTRY, ANNA, BOB, CY}
    assert why(notes, (ROPE, ENTRY)) == (
        "In line 1, it was noted that the face-down pile has Rope. So Rope is innocent."
    )


def test_a_card_from_one_of_several_players_is_innocent():
    notes = written(Suggestion(ANNA, (PLUM, ROPE), (), (Shown(BOB), Shown(CY)), (ROPE,)))
    assert why(notes, (ROPE, ENTRY)) == "In line 1, BOB or CY showed Rope. So Rope is innocent."


def test_one_of_some_cards_is_numbered_like_a_showing():
    notes = written(HasOneOf(BOB, (ROPE, HALL)))
    assert why(notes, (ROPE, BOB)) == "1: In line 1, it was noted that BOB has one of Rope, Hall."


def test_complete_notes_mark_what_has_no_short_reason():
    """Two players and the pile each hold one of three cards, so none is in the envelope."""
    events = [HasOneOf(owner, (PLUM, ROPE, HALL)) for owner in (BOB, CY, 3)]
    record = Record(NAMES[:3], (5, 5, 5), events=tuple(events), face_down=3)
    assert AssistedNotes(record, Assist.DEDUCE, "123").guilty(ROPE) is None
    notes = AssistedNotes(record, Assist.DEDUCE, "123", complete=True)
    assert why(notes, (PLUM, ENTRY)) == (
        f"There is no short reason. All {record_odds(record).deals:,} deals that fit what is known "
        "agree. So Plum is innocent."
    )


def test_quiet_notes_keep_a_murder_card_to_themselves():
    events = Suggestion(ANNA, (PLUM,), (BOB, CY)), Has(BOB, (GREEN,))
    record = Record(NAMES[:3], (6, 6, 6), ANNA, (*CARDS[6:11], HALL), events)
    for assist in Assist.RECORD, Assist.DEDUCE:
        assert AssistedNotes(record, assist, "12").guilty(PLUM)
        notes = AssistedNotes(record, assist, "12", complete=True, quiet=True)
        assert [notes.guilty(card) for card in (PLUM, WHITE, GREEN)] == [None, None, False]
        assert notes.marks[PLUM, BOB] == CROSS and (PLUM, ENTRY) not in notes.marks


def test_a_record_too_wide_to_count_has_the_marks_of_propagation(monkeypatch):
    monkeypatch.setattr("retrocluedo.cluedo.odds.record_odds.MOST_COST", 0)
    events = Has(BOB, (ROPE,)), HasOneOf(CY, (ROPE, HALL))
    record = Record(NAMES[:4], (None,) * 4, events=events)
    assert deduced(record, complete=True).keys() == Inferrer(counts_of(record)).steps.keys()
    assert deduced(record)[Slot(HALL, CY)].true


@pytest.mark.parametrize("seed", range(4))
def test_complete_notes_of_any_record_are_the_certainties_and_can_all_be_explained(seed):
    rng = Random(seed)
    for _ in range(5):
        record = any_record(rng.randrange(25, 60), rng)
        exact, lines = record_odds(record), ["line"] * len(record.events)
        notes = AssistedNotes(record, Assist.DEDUCE, lines, complete=True)
        quiet = AssistedNotes(record, Assist.DEDUCE, lines, complete=True, quiet=True)
        murder = [card for card in CARDS if notes.guilty(card)]
        for card, column in product(CARDS, (ENTRY, *record.clockwise)):
            marks = (TICK, GUILTY) if column == ENTRY else (CROSS, TICK)
            expected = {0: marks[0], exact.deals: marks[1]}.get(exact.counts[card][column])
            mark = notes.marks.get((card, column))
            assert (mark if mark in marks else None) == expected
            assert not re.search(r"(^|\. )[a-z]|[Yy]ou (has|does)", why(notes, (card, column)))
            if (hushed := quiet.marks.get((card, column))) in marks:
                assert hushed == expected != GUILTY
            told = why(quiet, (card, column))
            assert not any(f"{each.label} is a murder card" in told for each in murder)


def test_a_record_that_cannot_be_true_can_still_be_explained():
    rng = Random(1)
    for _ in range(10):
        record = any_record(30, rng)
        record = replace(record, events=(*record.events, Has(0, CARDS[:2]), Has(1, CARDS[:1])))
        notes = AssistedNotes(record, Assist.DEDUCE, ["line"] * 32, complete=True, quiet=True)
        assert all(why(notes, cell) for cell in notes.marks)
