"""The switches are remembered from one run to the next."""

import pytest

from retrocluedo.cli import play
from retrocluedo.cli.main import main
from retrocluedo.host.switches import Switches
from retrocluedo.machine.micro import Micro
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.preferences import PREFERENCES_FILE, Preferences, load_preferences

ALL_KEYS = "key F2\nkey F3\nkey F4\nkey F11"
FLAGS = ["green", "mute", "scan-lines", "fullscreen"]


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(script, *words, folder="data"):
        """Green, mute, scan lines and full screen, as the script left them."""
        made = []
        monkeypatch.setattr(play, "Micro", lambda seed: made.append(Micro(seed)) or made[0])
        (tmp_path / "script").write_text(script)
        places = "--script", str(tmp_path / "script"), "--data-dir", str(tmp_path / folder)
        assert main([*words, "--headless", *places]) == 0
        monitor = made[0].monitor
        return [monitor.green, made[0].speaker.muted, monitor.scan_lines, monitor.full_screen]

    return run


def test_the_switches_are_as_they_were_left(run):
    run(ALL_KEYS)
    assert run("key F3") == [True, False, True, True] == run("")


@pytest.mark.parametrize("flag", FLAGS)
def test_a_flag_overrides_one_switch_either_way_and_is_not_stored(run, tmp_path, flag):
    assert run("wait 100", f"--{flag}") == [name == flag for name in FLAGS]
    assert not (tmp_path / "data").exists()
    run(ALL_KEYS)
    assert run("wait 100", f"--no-{flag}") == [name != flag for name in FLAGS]
    assert all(run(""))


def test_a_key_is_stored_without_the_flags_beside_it(run):
    run("key F4", "--green")
    assert run("") == [False, False, True, False]


def test_a_change_is_stored_without_waiting_for_the_end(run, tmp_path):
    run(f"key F2\nwait 50\nshot {tmp_path / 'data' / 'the-folder-is-there.png'}")
    assert load_preferences(DataFolder(tmp_path / "data")).green


def test_two_copies_keep_each_others_changes(tmp_path):
    one, other = Micro(), Micro()
    both = [Switches(micro, DataFolder(tmp_path), {}) for micro in (one, other)]
    one.monitor.green, other.monitor.window = True, (800, 600)
    for switches in both:
        switches.save()
    assert load_preferences(DataFolder(tmp_path)) == Preferences(green=True, window=(800, 600))


def test_a_damaged_file_gives_the_defaults(run, tmp_path):
    run(ALL_KEYS)
    file = tmp_path / "data" / PREFERENCES_FILE
    file.write_text(file.read_text().replace("null", "[0, -1]"))
    assert not any(run(""))


@pytest.mark.parametrize("folder", ["data", "a new one"])
def test_a_recording_replays_the_same_whatever_is_remembered_by_then(run, tmp_path, folder):
    run("key F2\nkey F3")
    recording = tmp_path / "recording"
    first = run(f"key F2\nkey F3\nshot {tmp_path}/1.png", "--record", str(recording))
    assert run(f"{recording.read_text()}shot {tmp_path}/2.png", folder=folder) == first
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()


def test_a_flag_overrides_a_scripts_start(run):
    assert run("seed 1\nstart green mute", "--no-green", "--seed", "2")[:2] == [False, True]
