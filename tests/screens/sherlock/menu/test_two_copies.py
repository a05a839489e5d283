"""Two running copies share one data folder, and neither undoes the other's work."""

import pytest

from retrocluedo.sherlock.players import PlayerStats, Win
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.lineup import LINEUP, LINEUP_FILE
from retrocluedo.storage.sherlock.saves import PuzzleStore
from retrocluedo.storage.sherlock.scheme import Scheme
from retrocluedo.storage.sherlock.tournament import TOURNAMENT, TOURNAMENT_FILE
from tools.sherlock_desk import SherlockDesk

HINT = "H", "H"


def second(desk):
    return SherlockDesk(desk.folder.path)


def stored_puzzles(desk):
    """The number of each of Ann's unfinished puzzles, with how many moves it has."""
    store = PuzzleStore(DataFolder(desk.folder.path))
    found = filter(None, map(store.load, store.keys(1)))
    return [(each.attempt.number, len(each.attempt.moves)) for each in found]


def stored_tournament(desk):
    return DataFolder(desk.folder.path).load(TOURNAMENT_FILE, TOURNAMENT)


@pytest.fixture
def handing_over(tmp_path):
    """To Bob, with Ann to follow."""
    desk = SherlockDesk.with_players(tmp_path, "Ann", "Bob")
    desk.key("L", "T", "SPACE", "UP", "SPACE", "D", "P")
    return desk


@pytest.mark.parametrize("idling", ["focus off", "wait 160", "key O", "until OUT OF TIME\nkey P"])
def test_an_idle_copy_writes_over_no_moves(desk, idling):
    desk.set_limit("0:05")
    desk.key("P", "M", "R")
    other = second(desk)
    other.key("R", "TAB", "SPACE", "SPACE")
    other.close()
    desk.run(idling)
    desk.close()
    assert stored_puzzles(desk) == [(0, 2)]


def test_an_idle_copy_does_not_bring_back_a_solved_puzzle(desk):
    desk.key("P")
    other = second(desk)
    other.key("P")
    other.fill_in(0)
    desk.close()
    assert stored_puzzles(desk) == []


@pytest.mark.parametrize(
    ("keys", "kept"), [((), []), (HINT, [(0, 1)]), (("M",), []), (("A", "Y"), [])]
)
def test_a_puzzle_that_another_copy_went_on_to_is_kept(desk, keys, kept):
    desk.key("P", "M", *([] if "A" in keys else ["R"]))
    other = second(desk)
    other.key("N", "Y", *HINT * 3)
    other.close()
    desk.key(*keys)
    desk.close()
    assert stored_puzzles(desk) == [(1, 3), *kept]


def test_of_one_puzzle_the_later_move_is_stored(desk):
    desk.key("P", "M", "R")
    other = second(desk)
    other.key("R", *HINT * 3)
    desk.key(*HINT)
    other.close()
    assert stored_puzzles(desk) == [(0, 1)]


@pytest.mark.parametrize("begun", [False, True])
def test_a_turn_played_in_another_copy_is_not_begun_again(handing_over, begun):
    desk = handing_over
    desk.key(*["ENTER"] * begun)
    other = second(desk)
    other.key("R", "ENTER", *HINT * 5)
    other.close()
    desk.key(*["ENTER"] * (not begun))
    desk.wait(160)
    desk.close()
    stored = stored_tournament(desk)
    assert len(stored.turn.attempt.moves) == 5 and stored.tournament.up_next.interrupted


def test_a_stale_hand_over_does_not_show_the_puzzle_to_the_wrong_player(handing_over):
    second(handing_over).key("R", "ENTER", "Q", "Y")
    handing_over.key("ENTER")
    assert handing_over.shows("Bob QUIT") and not stored_tournament(handing_over).turn


@pytest.mark.parametrize("box", ["A", "N"])
def test_only_the_tournament_that_was_asked_about_is_wiped(handing_over, box):
    handing_over.key("M")
    second(handing_over).key("N", "Y", "ENTER", "Q", "Y")
    before = stored_tournament(handing_over)
    handing_over.key(box, "Y")
    assert stored_tournament(handing_over) == before


def test_each_copy_changes_only_its_own_part_of_the_line_up(tmp_path):
    desk = SherlockDesk.with_players(tmp_path, "Ann", "Bob")
    other = second(desk)
    other.key("L")
    desk.key("L", "T", "SPACE", "D")
    desk.set_limit("9")
    other.key("UP", "T", "SPACE")
    lineup = DataFolder(tmp_path).load(LINEUP_FILE, LINEUP)
    assert (lineup.player, lineup.entrants, lineup.tournament_limit) == (1, (2, 1), 540)


@pytest.mark.parametrize("keys", ["I A", "I D", "B D", "C RIGHT D"])
def test_a_page_stores_only_what_was_changed_on_it(desk, keys):
    page, *rest = keys.split()
    desk.key(page)
    second(desk).key("I", "L", "ENTER", "D", "B", "LEFT", "D")
    desk.key(*rest)
    ann = desk.stored("Ann")
    assert ann.images == "tudor-close" and ann.scheme.pattern != Scheme().pattern
    assert (ann.scheme.colours != Scheme().colours) == (page == "C")


def test_two_copies_keep_each_others_players_settings_and_results(desk):
    other = SherlockDesk(desk.folder.path)
    for copy, name in (desk, "Bob"), (other, "Cy"):
        copy.key("L", "N")
        copy.type(name)
    for copy in desk, other:
        copy.key("ENTER", "HOME", "D")
    desk.key("P")
    other.set_limit("9:00")
    other = other.restarted(3)
    other.fill_in(3, rightly=False)
    desk.fill_in(0)
    desk.close()
    other.close()
    ann = desk.stored("Ann")
    assert (ann.limit, ann.puzzle) == (540, 1)
    assert ann.record == PlayerStats(1, 1, 0, {1: 0}, (Win(0, 1, 0),))
    assert desk.stored("Bob") and desk.stored("Cy")
