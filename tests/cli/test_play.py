import os
import shlex
import subprocess
import sys

import pytest
from PIL import Image

from retrocluedo import __version__
from retrocluedo.cli.main import main

COMMAND = sys.executable, "-m", "retrocluedo"
COMPUTERS = """until NAME
type A
key ENTER
key 1
type B
key ENTER
key 2
key ENTER
key ENTER
key ENTER
key 0
"""


@pytest.fixture
def play(tmp_path, capsys):
    def play(script, *words, encoding="utf-8"):
        (tmp_path / "script.txt").write_bytes(script.encode(encoding))
        status = main([*words, "--headless", "--script", str(tmp_path / "script.txt")])
        return status, *capsys.readouterr()

    return play


def test_text_prints_the_screen_and_shot_saves_it(play, tmp_path):
    status, out, err = play(f"until CHOOSE A GAME\ntext\nshot {tmp_path}/é a.png", "--green")
    assert (status, err) == (0, "") and "CHOOSE A GAME\n" in out and out.endswith("\n---\n")
    picture = Image.open(tmp_path / "é a.png")
    assert picture.size == (320, 200)
    assert all(green >= max(red, blue) for _, (red, green, blue) in picture.getcolors())


def test_a_seed_fixes_the_game(play):
    script = COMPUTERS + "until PLAY AGAIN\ntext"
    one, same, other = (play(script, "cluedo", "--seed", seed)[1] for seed in "112")
    assert one == same != other


def test_a_recording_replays_the_same_frames(play, tmp_path):
    recording = tmp_path / "recording.txt"
    first = play(
        COMPUTERS + f"wait 777\nshot {tmp_path}/1.png", "cluedo", "--record", str(recording)
    )
    second = play(recording.read_text() + f"shot {tmp_path}/2.png", "cluedo")
    assert first == second == (0, "", "")
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()


def test_the_end_of_a_script_closes_the_machine_and_keeps_the_game(play, tmp_path):
    folder = "--data-dir", str(tmp_path / "my données")
    play(COMPUTERS + "until Round 2", "cluedo", *folder)
    assert "RESUME" in play("text", "cluedo", *folder)[1]


def test_hints_alone_solve_a_numbered_puzzle(play):
    status, out, _ = play("until HINT\n" + "key H\n" * 500 + "until SOLVED\ntext", "sherlock", "7")
    assert status == 0 and "SOLVED" in out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_script_reads_the_same_however_it_was_saved(play, encoding):
    script = "type Zoë\r\n\r\ntext\r\n"
    assert play(script, "cluedo", encoding=encoding) == play("type Zoë\ntext", "cluedo")


def test_a_phrase_that_never_shows_is_status_1(play):
    status, out, err = play("key X\nuntil BANANAS")
    assert (status, out) == (1, "") and "line 2" in err and err.count("\n") == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--headless"], "needs --script"),
        (["--scale", "0"], "'0' is not a number from 1"),
        (["--frobnicate"], "--frobnicate"),
        (["chess"], "no command 'chess'"),
        (["sherlock", "65536"], "0 to 65535"),
        (["--headless", "--script", "no such file"], "no such file: No such file"),
    ],
)
def test_bad_usage_is_one_line_and_status_2(capsys, words, cause):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert out == "" and cause in err and err.count("\n") == 1


def test_a_script_on_stdin_is_answered_a_line_at_a_time():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([*COMMAND, "cluedo", "--headless", "--script", "-"], **pipes) as machine:
        machine.stdin.write("text\n")
        screen = [*iter(machine.stdout.readline, "---\n")]
    assert "NAME?\n" in screen and machine.returncode == 0


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\r", "utf-8-sig"), ("\r\n", "utf-16"), ("\n", "cp1252")]
)
def test_a_script_on_stdin_reads_the_same_however_it_was_saved(
    newline, encoding, tmp_path, monkeypatch, capsys
):
    script = newline.join(["# a note", "type Zoë", "", "text"]).encode(encoding)
    (tmp_path / "stdin").write_bytes(script)
    with (tmp_path / "stdin").open() as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        assert main(["cluedo", "--headless", "--script", "-"]) == 0
    assert "Zoë" in capsys.readouterr().out


def test_piped_output_is_utf_8_whatever_the_systems_encoding():
    command = *COMMAND, "cluedo", "--headless", "--script", "-"
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    script = "type Zoë\ntext\nŁódź".encode()
    done = subprocess.run(command, input=script, env=env, capture_output=True)
    assert "Zoë" in done.stdout.decode() and "Łódź" in done.stderr.decode()


def test_a_closed_pipe_ends_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "puzzle", "0-65535"], **pipes) as printer:
        printer.stdout.readline()
        printer.stdout.close()
        assert (printer.stderr.read(), printer.wait()) == (b"", 0)


def test_a_bad_last_line_stops_a_script_file_before_any_of_it_runs(play):
    status, out, err = play("text\ntext\ntext\njump")
    assert (status, out) == (2, "") and "line 4" in err


def test_with_no_display_it_points_to_headless(tmp_path):
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"
    if sys.platform != "linux":
        pytest.skip("only here can a display be hidden")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    (tmp_path / "old").write_text("wait 1")
    command = *COMMAND, "--data-dir", tmp_path, "--record", tmp_path / "old"
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (tmp_path / "old").read_text() == "wait 1"
    assert (done.returncode, done.stdout) == (2, "")
    assert "--headless" in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("puzzle 7 >/dev/full", "stdout: No space left on device"),
        ("solve - <&-", "stdin: it is closed"),
    ],
)
def test_a_stream_that_fails_is_one_line_and_status_2(line, complaint):
    done = subprocess.run(
        f"{shlex.join(COMMAND)} {line}", shell=True, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (2, f"retrocluedo: {complaint}\n")


def test_a_machine_with_no_stdout_runs(play, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert play("text")[0] == 0


@pytest.mark.parametrize(("option", "word"), [("--help", "arena"), ("--version", __version__)])
def test_help_and_version_are_status_0(capsys, option, word):
    assert main([option]) == 0 and word in capsys.readouterr().out


def test_commands_that_open_no_window_do_not_import_pygame(tmp_path):
    (tmp_path / "script").write_text("wait 1")
    code = """import sys
from retrocluedo import __version__
from retrocluedo.cli.main import main
for words in ("puzzle 1", "arena 1,1 --games 1", "odds none", "solve none",
              "cluedo --headless --script script", "sherlock 1 --headless --script script"):
    main(words.split())
sys.exit("pygame" in sys.modules or "retrocluedo.cli.odds" not in sys.modules)"""
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True).returncode
        == 0
    )
