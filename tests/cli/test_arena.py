import json
import re

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cluedo.arena import play, tally
from retrocluedo.cluedo.detectives import DETECTIVES


def run(capsys, *words):
    return main(["arena", *words]), *capsys.readouterr()


def test_json_is_the_tally_of_the_same_games_played_on_one_core(capsys):
    status, out, err = run(capsys, "1,3,2", "--games", "7", "--seed", "4", "--json")
    table = [DETECTIVES[level] for level in (1, 3, 2)]
    expected = tally([play(table, 4, number) for number in range(7)], 3)
    assert (status, err, json.loads(out)) == (0, "", expected._asdict())
    assert [*json.loads(out)] == ["games", "wins", "unfinished", "median_rounds"]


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
