from retrocluedo.cluedo.arena import Match
from retrocluedo.cluedo.detectives import Experienced
from retrocluedo.sherlock.catalogue import making, making_next
from retrocluedo.work import finish, remembered


def test_a_remembered_result_takes_no_pause_until_it_is_crowded_out():
    @remembered(most=2)
    def doubling(number):
        yield
        return 2 * number

    assert [len([*doubling(number)]) for number in (1, 2, 1, 3, 1, 2)] == [1, 1, 0, 1, 0, 1]
    assert finish(doubling(2)) == 4


def test_only_expert_puzzles_take_frames_to_make():
    assert not [*making(40_000), *making_next(50_000, 5), *making("5x5/9876")]
    assert [*making("expert/9876")]


def test_thinking_ahead_changes_no_decision_and_its_length_follows_the_table_alone():
    def play(number, think):
        referee, pauses = Match([Experienced] * 3, seed=5, number=number).referee, set()
        while not referee.over:
            pauses.add(len([*referee.thinking()]) if think else 0)
            referee.advance()
        return referee.snapshot().events, pauses

    events, pauses = play(0, think=True)
    assert events == play(0, think=False)[0]
    assert pauses == play(1, think=True)[1] == {0, 8}
