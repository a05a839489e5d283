import pytest

from tools.monkey import Monkey


@pytest.mark.parametrize("seed", range(4))
def test_a_short_run_of_the_monkey(tmp_path, monkeypatch, seed):
    monkeypatch.chdir(tmp_path)
    monkey = Monkey(tmp_path, seed)
    for _ in monkey.play(2500):
        pass
    assert len(monkey.visits) > 5
