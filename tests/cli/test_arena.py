import json
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from retrocluedo.cli.arena import series
from retrocluedo.cli.arena_table import table_named
from retrocluedo.cli.main import main
from retrocluedo.cluedo.arena import play, tally
from retrocluedo.cluedo.detectives import DETECTIVES

SEED = 1


def run(capsys, *words):
    return main(["arena", *words]), *capsys.readouterr()


@pytest.mark.parametrize("levels", ["1,2,2", pytest.param("1,3,2", marks=pytest.mark.slow)])
def test_json_is_the_tally_of_the_same_games_played_on_one_core(capsys, levels):
    status, out, err = run(capsys, levels, "--games", "5", "--seed", "4", "--json")
    table = [DETECTIVES[int(level)] for level in levels.split(",")]
    results = [play(table, 4, number) for number in range(5)]
    expected = tally(results, 3)._asdict()
    assert (status, err, json.loads(out)) == (0, "", expected)
    keys = "games wins unfinished median_rounds out suggestions_per_turn"
    assert [*json.loads(out)] == keys.split() and 0.3 < expected["suggestions_per_turn"] < 0.9


def test_the_report_gives_intervals_and_the_seed_that_replays_it(capsys):
    _, out, _ = run(capsys, "2, 1", "--games", "4")
    assert re.search(r"^2 Intermediate +\d +[\d.]+%  \([\d.]+% to [\d.]+%\)\n1 Novice", out, re.M)
    assert run(capsys, "2,1", "--games", "4", "--seed", out.split()[-1]) == (0, out, "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "required: LEVELS"),
        (["3"], "2 to 6 seats, not 1"),
        (["1,1,1,1,1,1,1"], "2 to 6 seats, not 7"),
        (["3,4"], "'4' is not a level"),
        (["0,2"], "'0' is not a level"),
        (["3,,2"], "'' is not a level"),
        (["3,2", "--games", "0"], "--games"),
        (["3,2", "--games", "1000001"], "--games"),
        (["3,2", "--seed", "x"], "--seed"),
        (["3,2", "--time-limit", "0"], "--time-limit"),
    ],
)
def test_bad_usage_gets_one_line_and_no_result(capsys, words, cause):
    status, out, err = run(capsys, *words)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


OWN = """
import os, pathlib, signal, time
from retrocluedo.cluedo.cards import Card
from retrocluedo.cluedo.detectives import Detective, Intermediate

os.write(1, b"imported\\n")


class Chatty(Intermediate):
    def act(self):
        print("thinking")
        return super().act()


class Broken(Intermediate):
    def act(self):
        raise ValueError("two\\nlines" * 200)


class Noisy(Intermediate):
    def suggestion(self, room):
        os.write(1, b"written ")
        if len(self.view.enquiries) < 2:
            os.system("echo from a child")
        return super().suggestion(room)


class Raising(Intermediate):
    def fail(self):
        raise ValueError

    def card_to_show(self, matching):
        # In the middle of a rival's turn, and in only some games.
        if Card.BALLROOM in matching:
            self.fail()
        return super().card_to_show(matching)


class Exiting(Raising):
    def fail(self):
        os._exit(7)


class Looping(Raising):
    def fail(self):
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        pathlib.Path("thinking").touch()
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            pass


class Slow(Intermediate):
    def suggestion(self, room):
        time.sleep(0.5)
        return super().suggestion(room)


class Interrupted(Intermediate):
    # CTRL-C reaches every process. This one then thinks for ever.

    def act(self):
        signal.raise_signal(signal.SIGINT)
        pathlib.Path("thinking").touch()
        time.sleep(600)


class Unfinished(Detective):
    pass


def make():
    class Hidden(Intermediate):
        pass

    return Hidden


Made = make()
"""
FUSSY = """
import multiprocessing, os
from retrocluedo.cluedo.detectives import Novice

if multiprocessing.parent_process():
    os._exit(3)


class Fussy(Novice):
    pass
"""


@pytest.fixture
def own(tmp_path, monkeypatch):
    """In a folder that holds a user's modules."""
    (tmp_path / "mine.py").write_text(OWN)
    (tmp_path / "fussy.py").write_text(FUSSY)
    (tmp_path / "typo.py").write_text("class class")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    for module in "mine", "fussy":
        sys.modules.pop(module, None)


def test_users_own_detectives_take_seats_and_print_nothing_in_the_result(own, capfd):
    status, out, err = run(capfd, "mine.py:Chatty,mine:Noisy", "--games=2", "--seed=1", "--json")
    results = [play([DETECTIVES[2]] * 2, 1, number) for number in range(2)]
    assert (status, json.loads(out)) == (0, tally(results, 2)._asdict())
    assert all(words in err for words in ["imported", "thinking", "written", "from a child"])


@pytest.mark.parametrize(
    ("name", "time_limit", "why"),
    [
        ("Exiting", 60, "it ended its process, with exit code 7"),
        pytest.param("Looping", 3, "it took longer than the limit of 3 s", marks=pytest.mark.slow),
    ],
)
def test_a_detective_that_never_answers_forfeits_as_if_it_had_raised(
    own, capsys, name, time_limit, why
):
    table = table_named(f"2,mine:{name},2")
    results = series([table], 5, SEED, time_limit=time_limit)
    raised = [play(table_named("2,mine:Raising,2"), SEED, number) for number in range(5)]
    assert [result[:-1] for result in results] == [result[:-1] for result in raised]
    games = [number for number, result in enumerate(raised, 1) if result.forfeits]
    assert 0 < len(games) < 5
    lines = [f"retrocluedo: game {game}: {name} forfeits: {why}" for game in games]
    assert capsys.readouterr().err.splitlines() == lines


@pytest.mark.slow
def test_the_time_limit_is_for_each_decision_and_not_the_game(own):
    (result,) = series([table_named("mine:Slow,mine:Slow")], 1, SEED, time_limit=2)
    assert result.suggestions > 4 and not result.forfeits


def test_a_worker_that_cannot_start_is_an_error_and_not_a_wait(own, capsys):
    cause = "a worker could not start game 1: it ended its process, with exit code 3"
    assert run(capsys, "fussy:Fussy,1", "--games=1") == (2, "", f"retrocluedo: {cause}\n")


@pytest.mark.slow
def test_killing_the_arena_leaves_no_worker_looping(own):
    command = sys.executable, "-m", "retrocluedo", "arena", "2,mine:Looping,2", f"--seed={SEED}"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        deadline = time.monotonic() + 60
        while not Path("thinking").exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        process.kill()
        process.communicate(timeout=30)  # The pipes close only when every worker has ended.
    assert Path("thinking").exists()


# As on Windows, where CTRL-C sets a flag and does not end a wait.
INTERRUPTING = """
import _thread, os, signal, sys, threading, time
from retrocluedo.cli.main import main

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts deaf to it.

def interrupt():
    while not os.path.exists("thinking"):
        time.sleep(0.05)
    _thread.interrupt_main()

threading.Thread(target=interrupt, daemon=True).start()
sys.exit(main(["arena", "mine:Interrupted,1", "--games", "1"]))
"""


def test_ctrl_c_ends_a_series_quietly_even_in_the_middle_of_a_game(own):
    command = sys.executable, "-c", INTERRUPTING
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 130 and {*(done.stdout + done.stderr).split()} == {"imported"}


def test_each_forfeit_gets_one_line(own, capsys):
    status, out, err = run(capsys, "1,mine:Broken", "--games", "3", "--seed", "1")
    assert status == 0 and re.search(r"^- Broken +0 ", out, re.M)
    lines = err.splitlines()
    assert len(lines) == 3 and max(map(len, lines)) < 500
    for game, line in enumerate(lines, 1):
        assert line.startswith(f"retrocluedo: game {game}: Broken forfeits: it raised ValueError(")
        assert line.endswith("mine.py line 17")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("yours:Chatty", "No module named 'yours'"),
        ("mine:Chaty", "has no attribute 'Chaty'"),
        ("typo:Chatty", "SyntaxError: invalid syntax (typo.py, line 1)"),
        ("mine:make", "not a subclass of Detective"),
        ("mine:", "not a subclass of Detective"),
        ("mine:Unfinished", "must define candidates and suggestion"),
        ("mine:Made", "must be defined at the top level"),
    ],
)
def test_a_detective_that_cannot_be_seated_is_refused_with_the_cause(own, capsys, name, cause):
    status, out, err = run(capsys, f"{name},1")
    assert (status, out) == (2, "") and cause in err.splitlines()[-1]
