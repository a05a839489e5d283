"""The advice is checked against exact counts of the answers that a suggestion could get."""

import re
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from retrocluedo.cluedo.arena import play
from retrocluedo.cluedo.cards import CARDS, ROOMS, SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.detectives import Novice
from retrocluedo.cluedo.evidence import ENVELOPE, Has, Lacks
from retrocluedo.cluedo.notepad import advice
from retrocluedo.cluedo.notepad.advice import advice_for
from retrocluedo.cluedo.notepad.advice_words import MOST_LETTERS
from retrocluedo.cluedo.odds.record_odds import record_odds
from retrocluedo.cluedo.records.editions import Edition
from retrocluedo.cluedo.records.record import Record, Shown, Suggestion, record_of
from retrocluedo.work import finish
from tools.notepad_players import WithAdvice
from tools.sample_games import any_record, views_in_play

HAND = Card.PLUM, Card.GREEN, Card.DAGGER, Card.ROPE, Card.STUDY, Card.LOUNGE
TABLE = Record(("Ann", "Bob", "Cy"), (6, 6, 6), 0, HAND)
ALL_BUT_THE_ROOM = replace(TABLE, events=(Has(ENVELOPE, (Card.WHITE, Card.SPANNER)),))


def by_room(record):
    return {each.theory[-1]: each for each in finish(advice_for(record))}


def after(record, *events):
    return replace(record, events=(*record.events, *events))


def sample_records():
    records = [record_of(view) for view in views_in_play(5)][::6]
    for seed in range(25):
        record = any_record(5 + seed, Random(seed))
        seats, dealt = len(record.players), 18 - len(record.face_up) - record.face_down
        sizes = tuple(len(range(seat, dealt, seats)) for seat in range(seats))
        records.append(replace(record, hand_sizes=sizes))
    return [record for record in records if record.viewer is not None]


@pytest.fixture(scope="module")
def advised():
    return [(record, finish(advice_for(record))) for record in sample_records()]


def test_every_room_has_a_suggestion_and_a_short_reason_and_the_best_is_first(advised):
    for _, rooms in advised:
        assert sorted(each.theory[2] for each in rooms) == [*ROOMS]
        assert all(each.theory[0] in SUSPECTS and each.theory[1] in WEAPONS for each in rooms)
        stars = [each.stars for each in rooms]
        assert stars == sorted(stars, reverse=True)
        for each in rooms:
            assert len(each.why) in (2, 3) and len(" ".join(each.why)) <= MOST_LETTERS
    assert {each.stars for _, rooms in advised for each in rooms} == {0, 1, 2, 3}


def test_the_chance_that_nobody_answers_is_exact_and_proves_what_it_says(advised):
    checked = 0
    for record, rooms in advised:
        for theory, _, why in rooms[:3]:
            if not (quoted := re.search(r"\((\d+)% chance\), (.*)", why[-1])):
                continue
            others = {*range(len(record.players))} - {record.viewer}
            before = record_odds(record)
            unanswered = record_odds(after(record, *(Lacks(seat, theory) for seat in others)))
            assert int(quoted[1]) == pytest.approx(100 * unanswered.deals / before.deals, abs=0.51)
            assert (quoted[2] == "the murder is solved.") == (len(unanswered.theories) == 1)
            named = [card for card in theory if card.label in why[0]]
            assert named and all(unanswered.chance(card) == 1 for card in named)
            checked += 1
    assert checked > 20


def test_a_room_has_no_stars_just_when_every_answer_there_can_be_foretold(advised):
    def is_foretold(record, theory):
        odds, at = record_odds(record), record.clockwise.index(record.viewer)
        for seat in (record.clockwise * 2)[at + 1 : at + len(record.players)]:
            if likeliest := max(odds.chance(card, seat) for card in theory):
                return likeliest == 1
        return True

    for record, rooms in advised:
        if len(record_odds(record).theories) > 1:
            for theory, stars, _ in rooms:
                there = product(SUSPECTS, WEAPONS, theory[2:])
                assert (stars == 0) == all(is_foretold(record, each) for each in there)
                assert (stars == 0) == is_foretold(record, theory)


def test_with_only_the_room_left_it_names_cards_that_nobody_can_show():
    hall = by_room(ALL_BUT_THE_ROOM)[Card.HALL]
    assert hall.stars == 3 and hall.why == (
        "Hall may be in the envelope.",
        "You have Green and Dagger, so nobody can show them.",
        "If nobody can answer (14% chance), the murder is solved.",
    )


def test_a_room_is_no_use_if_the_first_to_answer_has_it():
    record = after(TABLE, Has(1, (Card.HALL,)))
    hall = by_room(record)[Card.HALL]
    assert hall.stars == 0 and hall.why[0] == "You know that Bob has Hall."
    assert by_room(replace(record, seating=(0, 2, 1)))[Card.HALL].stars > 0


def test_it_takes_a_hint_from_the_others_questions():
    """Bob stays with the Hall though he is shown a card each time, so that was not the Hall."""
    theories = (Card.WHITE, Card.SPANNER, Card.HALL), (Card.MUSTARD, Card.REVOLVER, Card.HALL)
    asked = [Suggestion(1, theory, shown=(Shown(2),)) for theory in theories]
    best = finish(advice_for(after(TABLE, *asked)))[0]
    assert best.theory[2] is Card.HALL and "The others' questions hint at Hall." in best.why


def test_a_solved_murder_is_not_given_away():
    one, other = (after(ALL_BUT_THE_ROOM, Has(ENVELOPE, (room,))) for room in ROOMS[:2])
    assert finish(advice_for(one)) == finish(advice_for(other))
    assert {each.stars for each in by_room(one).values()} == {0}


def test_it_uses_the_records_names():
    record = replace(ALL_BUT_THE_ROOM, pack=Edition(american=True).pack)
    assert "You have Green and Knife" in by_room(record)[Card.HALL].why[1]


def test_with_cards_face_down_passes_prove_nothing():
    names, hand = tuple("ABCDEF"), (Card.PLUM, Card.ROPE)
    record = Record(names, (2,) * 6, 0, hand, face_up=ROOMS[:3], face_down=3)
    rooms = finish(advice_for(record))
    assert rooms[0].stars and not any("If nobody" in " ".join(each.why) for each in rooms)


def test_a_sample_that_misses_every_deal_is_taken_again(monkeypatch):
    monkeypatch.setattr(advice, "HANDS_TO_PLAN", 6)
    assert all(len(by_room(record)) == len(ROOMS) for record in sample_records())


def test_it_is_the_same_every_time_and_takes_a_few_frames():
    record = Record(tuple("ABCDEF"), (3,) * 6, 0, CARDS[::8])
    assert 8 <= len([*advice_for(record)]) <= 15
    first = by_room(record)
    assert by_room(replace(record, events=(Has(0, record.hand),))) == first


def test_following_it_leads_to_a_proof():
    """Its rival never accuses, so only the advice can end the game."""
    results = [play([WithAdvice, Idler], 1, game) for game in range(2)]
    assert [(result.winner, result.forfeits) for result in results] == [(0, ())] * 2


class Idler(Novice):
    def accusation(self):
        return None

    def suggestion(self, room):
        return self.view.players[self.seat].character, Card.ROPE, room


def test_rooms_that_nothing_tells_apart_get_the_same_advice():
    asked = Suggestion(1, (Card.WHITE, Card.SPANNER, Card.HALL), (), (Shown(2),))
    found = by_room(after(TABLE, asked))
    alike = [found[room] for room in ROOMS if room not in (*HAND, Card.HALL)]
    assert len({(each.theory[:2], each.stars) for each in alike}) == 1
