from random import Random

import pytest

from retrocluedo.cluedo.cards import CATEGORIES, Card
from retrocluedo.cluedo.cases.attempt import CaseAttempt
from retrocluedo.cluedo.cases.catalogue import case
from retrocluedo.cluedo.cases.cells import cell_of, claims, mark_of
from retrocluedo.cluedo.cases.hints import HintTopic
from retrocluedo.cluedo.cases.lines import case_record, cells_of, line_words
from retrocluedo.cluedo.cases.proof import proving, ruling_out
from retrocluedo.cluedo.notes.assisted import GUILTY
from retrocluedo.cluedo.notes.deduction import Inference, certainties
from retrocluedo.cluedo.notes.marks import CROSS, ENTRY, QUERY, TICK
from retrocluedo.work import finish
from tools.sweep_cases import HARDEST_HINT

FIDGET, QUIBBLE = 1, 2


def all_hints(attempt):
    while not attempt.accusations:
        assert attempt.hints < 25
        yield (hint := finish(attempt.hinting()))
        attempt.follow(hint)


def test_lines_read_as_sentences():
    assert [line_words(line) for line in case(2).lines[:2]] == [
        "You suggested Green with the Revolver in the Conservatory. "
        "Fidget passed. Quibble showed you Green.",
        "Fidget suggested Scarlett with the Revolver in the Kitchen. Quibble showed a card.",
    ]


def test_a_line_bears_on_its_passes_and_what_may_have_been_shown():
    seen, unseen = case(2).lines[:2]
    assert cells_of(seen) == [*((card, FIDGET) for card in seen.theory), (Card.GREEN, QUIBBLE)]
    assert cells_of(unseen) == [(card, QUIBBLE) for card in unseen.theory]


@pytest.mark.parametrize(
    ("number", "topic", "times"),
    [
        (0, HintTopic.LAST_OF_ITS_KIND, 2),
        (1, HintTopic.ONLY_PLACE, 2),
        (2, HintTopic.ONE_OF_THREE, 1),
    ],
)
def test_the_first_cases_teach(number, topic, times):
    assert [hint.topic for hint in all_hints(CaseAttempt(number))].count(topic) == times


def test_a_hint_says_where_to_look_before_it_gives_the_step():
    hint = next(h for h in all_hints(CaseAttempt(2)) if h.topic is HintTopic.ONE_OF_THREE)
    assert (hint.look, hint.lines) == ("Look at line 2. Which card did Quibble show?", (1,))
    assert set(hint.cells) == set(cells_of(case(2).lines[1]))
    assert hint.reason[-2:] == ("You hold Revolver and Kitchen.", "So Quibble has Scarlett.")
    assert hint.marks[Card.SCARLETT, QUIBBLE] == TICK


@pytest.mark.parametrize("number", range(5, 20))
def test_hints_carry_on_from_any_right_marks(number):
    chance, made = Random(number), case(number)
    attempt, certain = CaseAttempt(number, number % 2 == 0), certainties(case_record(made))
    for slot in chance.sample(sorted(certain), chance.randrange(40)):
        attempt.write(cell_of(slot), mark_of(Inference(slot, certain[slot], None)))
    *steps, last = all_hints(attempt)
    assert last.accusation == made.murder and attempt.solved and attempt.earns_credit
    assert all(HintTopic.MISTAKE < hint.topic <= HARDEST_HINT[made.grade] for hint in steps)
    assert claims(attempt.marks).items() <= certain.items()


def test_the_earliest_wrong_mark_is_rubbed_out_first():
    attempt, first, second = CaseAttempt(0), (Card.ROPE, ENTRY), (Card.SCARLETT, ENTRY)
    attempt.write((Card.PLUM, FIDGET), QUERY)
    attempt.write(first, TICK)
    attempt.write(second, GUILTY)
    one, two, three, *_ = all_hints(attempt)
    assert (one.marks, two.marks) == ({first: ""}, {second: ""})
    assert one.reason == ("Your mark beside Rope is wrong.", "Rub it out.")
    assert "You hold Scarlett." in two.reason and three.topic is not HintTopic.MISTAKE


def test_a_mark_that_nothing_proves_is_called_a_guess():
    attempt = CaseAttempt(0)
    attempt.write((Card.LIBRARY, FIDGET), CROSS)
    assert "under Fidget is only a guess" in finish(attempt.hinting()).reason[0]


@pytest.mark.parametrize("number", range(10))
def test_a_proof_uses_every_line_and_finds_each_murder_card(number):
    made = case(number)
    proof = finish(proving(made))
    assert {line for step in proof for line in step.lines} == set(range(len(made.lines)))
    found = {step.sentences[-1] for step in proof if step.sentences[-1].endswith("murder card.")}
    assert found == {f"So {card.label} is a murder card." for card in made.murder}


@pytest.mark.parametrize("number", range(10))
def test_a_wrong_accusation_clears_one_card_and_names_no_murder_card(number):
    made = case(number)
    for kind, guilty in zip(CATEGORIES, made.murder, strict=True):
        for card in set(kind) - {guilty}:
            theory = tuple(card if each is guilty else each for each in made.murder)
            words = finish(ruling_out(made, theory)).words
            assert f"{card.label} is innocent" in words or f"{card.label} innocent" in words
            assert "murder card" not in words or words.startswith("Suppose that")
            assert not any(f"{each.label} is a murder card" in words for each in made.murder)


def test_a_wrong_accusation_is_told_the_plainest_reason():
    told = [
        finish(ruling_out(case(0), (suspect, Card.ROPE, Card.LIBRARY))).words
        for suspect in (Card.PLUM, Card.SCARLETT)
    ]
    assert told == [
        "There is another room that nobody has. You do not hold it. Fidget and Quibble passed on "
        "it in lines 2 and 3. So that is the one, and Library is innocent.",
        "You hold Scarlett. That makes Scarlett innocent.",
    ]
