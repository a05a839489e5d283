import pytest

from retrocluedo.cluedo.rules import Rules
from retrocluedo.storage.cluedo.saves import last_game, saved_games
from tools.cluedo_desk import WIDEST_NAMES, known_deal
from tools.monkey import Monkey
from tools.notepad_desk import NotepadDesk, Taps, arena_record
from tools.phone_desk import with_phones
from tools.sherlock_desk import SherlockDesk


@pytest.mark.parametrize(
    ("seed", "events"),
    [(0, 700), *(pytest.param(seed, 2500, marks=pytest.mark.slow) for seed in range(4))],
)
def test_a_short_run_of_the_monkey(tmp_path, monkeypatch, seed, events):
    monkeypatch.chdir(tmp_path)
    monkey = Monkey(tmp_path, seed)
    for _ in monkey.play(events):
        pass
    assert len(monkey.visits) > 5


def test_the_monkey_at_a_table_with_phones(tmp_path):
    """It may give a game up at once, so it goes on to other tables until it has really played."""

    def suggestions_made(seed):
        setup = known_deal([0, 0, 1, 0], names=WIDEST_NAMES, rules=Rules.QUICK)
        desk, _ = with_phones(tmp_path / str(seed), setup, seats=(0, 1))
        list(Monkey(desk.folder.path, seed, desk).play(400))
        games = [*(saved.game for saved in saved_games(desk.folder)), last_game(desk.folder)]
        return sum(len(game.enquiries) for game in games if game and game.setup == setup)

    assert any(suggestions_made(seed) > 1 for seed in range(4, 16))


@pytest.mark.parametrize(
    ("seed", "events"),
    [(0, 300), *(pytest.param(seed, 2000, marks=pytest.mark.slow) for seed in (1, 2))],
)
def test_the_monkey_in_the_notepad(tmp_path, monkeypatch, seed, events):
    """It would seldom get through the set-up, so it is put back in the game whenever it leaves."""
    monkeypatch.chdir(tmp_path)
    desk = NotepadDesk(tmp_path)
    desk.choose("How much help", "Advise", "Done", *Taps(arena_record(seed, seats=5)).set_up())
    entered = 0
    for run in range(events // 50):
        list((monkey := Monkey(tmp_path, seed * events + run, desk)).play(50))
        monkey.close()
        desk = NotepadDesk(tmp_path)
        assert desk.description.title == "Hidden" and not desk.folder.notices
        entered += len(desk.stored.edits)
    assert entered


def test_the_monkey_beside_a_copy_that_has_sherlock_open(tmp_path):
    first = SherlockDesk(tmp_path, 7)
    stored = {path: path.read_bytes() for path in tmp_path.glob("sherlock/**/*.json")}
    monkey = Monkey(tmp_path, 0, SherlockDesk(tmp_path))
    list(monkey.play(300))
    assert {path: path.read_bytes() for path in tmp_path.glob("sherlock/**/*.json")} == stored
    assert first.shows("Puzzle 7") and len(monkey.visits) > 1
