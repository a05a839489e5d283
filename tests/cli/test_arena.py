import json
import re
import subprocess
import sys

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cluedo.arena import play, suggestions_per_turn, tally, times_out
from retrocluedo.cluedo.detectives import DETECTIVES


def run(capsys, *words):
    return main(["arena", *words]), *capsys.readouterr()


def test_json_is_the_tally_of_the_same_games_played_on_one_core(capsys):
    status, out, err = run(capsys, "1,3,2", "--games", "7", "--seed", "4", "--json")
    table = [DETECTIVES[level] for level in (1, 3, 2)]
    results = [play(table, 4, number) for number in range(7)]
    expected = tally(results, 3)._asdict() | {
        "out": times_out(results, 3),
        "suggestions_per_turn": round(suggestions_per_turn(results), 3),
    }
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
    ],
)
def test_bad_usage_gets_one_line_and_no_result(capsys, words, cause):
    status, out, err = run(capsys, *words)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


OWN = """
from retrocluedo.cluedo.detectives import Detective, Intermediate

print("imported")


class Chatty(Intermediate):
    def act(self):
        print("thinking")
        return super().act()


class Broken(Intermediate):
    def act(self):
        raise ValueError("two\\nlines" * 200)


class Interrupted(Intermediate):
    # CTRL-C reaches every process. This one then thinks for ever.

    def act(self):
        import pathlib, signal, time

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


@pytest.fixture
def own(tmp_path, monkeypatch):
    """In a folder that holds a user's modules."""
    (tmp_path / "mine.py").write_text(OWN)
    (tmp_path / "typo.py").write_text("class class")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    sys.modules.pop("mine", None)


@pytest.mark.parametrize("name", ["mine:Chatty", "mine.py:Chatty"])
def test_a_users_own_detective_takes_a_seat_and_prints_nothing_in_the_result(own, capfd, name):
    status, out, err = run(capfd, f"{name},1", "--games", "3", "--seed", "1", "--json")
    assert (status, out) == run(capfd, "2,1", "--games", "3", "--seed", "1", "--json")[:2]
    assert status == 0 and "thinking" in err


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
    lines = err.splitlines()[1:]
    assert len(lines) == 3 and max(map(len, lines)) < 500
    for game, line in enumerate(lines, 1):
        assert line.startswith(f"retrocluedo: game {game}: Broken forfeits: it raised ValueError(")
        assert line.endswith("mine.py line 15")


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
