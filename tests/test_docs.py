import doctest
import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from retrocluedo.cli.main import main
from retrocluedo.sherlock.play.attempt import Attempt
from tools.desk import Desk
from tools.tours.sherlock_play import PlayDesk

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*/*.md"))]
ARCHITECTURE = ROOT / "docs/development/architecture.md"
SCRIPTS = ROOT / "docs/reference/scripts.md"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def public_names():
    """Each module under "What is public", with its names."""
    page = ARCHITECTURE.read_text(encoding="utf-8").partition("## What is public")[2]
    return {
        module: re.findall(r"`(\w+)`", re.sub(r" \((?:[^()]|\([^()]*\))*\)", "", text))
        for module, text in re.findall(r"^\| `([\w.]+)` \| (.*) \|$", page, re.MULTILINE)
    }


def headless(tmp_path, script, *command):
    (tmp_path / "script").write_text(script)
    return main([*command, "--headless", "--script", str(tmp_path / "script")])


def test_the_public_names_work_as_documented():
    failed, tried = doctest.testfile(str(ARCHITECTURE), module_relative=False)
    assert tried and not failed


def test_the_example_script_runs(tmp_path, capsys):
    assert headless(tmp_path, examples(SCRIPTS, "text")[0], "cluedo") == 0
    text, _, description = capsys.readouterr().out.partition("---\n")
    assert "Who plays ANNA?" in text
    assert json.loads(description)["title"] == "Player 2's name"


def test_the_example_of_choose_places_a_block(tmp_path, capsys):
    script = examples(SCRIPTS, "text")[1] + "describe\n"
    assert headless(tmp_path, script, "sherlock", "3x3/2") == 0
    assert json.loads(capsys.readouterr().out)["focus"] == "Row 2, column 2: church is placed"


def test_the_example_description_is_the_title_menus(tmp_path, capsys):
    assert headless(tmp_path, "until CHOOSE A GAME\ndescribe\n") == 0
    printed = json.loads(capsys.readouterr().out)
    del printed["controls"][-3:]
    assert printed == json.loads(examples(SCRIPTS, "json")[0])


def test_the_guides_first_puzzle_is_solved_by_its_steps(tmp_path):
    guide = (ROOT / "docs/guides/sherlock.md").read_text(encoding="utf-8")
    desk = PlayDesk(Attempt(re.search(r"sherlock (3x3/\d+)", guide)[1]), tmp_path)
    steps = [(2, 2, "church"), (2, 1, "castle"), (3, 1, "2"), (1, 3, "lady"), (3, 3, "3")]
    for row, column, block in [*steps, (1, 1, "detective"), (3, 2, "1")]:
        desk.choose(f"Row {row}, column {column}", f"Place {block}")
    desk.until("SOLVED")


def test_the_example_screen_runs_and_passes_its_own_test(tmp_path, monkeypatch):
    screen, test, _ = examples(ARCHITECTURE, "python")
    (tmp_path / "pantry.py").write_text(screen)
    command = [sys.executable, tmp_path / "pantry.py", "--headless", "--script", "-"]
    printed = subprocess.check_output(command, input="choose Cheese\ndescribe\n", text=True)
    assert json.loads(printed)["focus"] == "Cheese: packed"

    monkeypatch.syspath_prepend(tmp_path)
    exec(test, names := {})
    names["test_packing"](tmp_path / "data")


def test_the_screen_that_waits_for_a_key_needs_only_public_names(tmp_path):
    names = {
        name: getattr(import_module(module), name)
        for module, listed in public_names().items()
        for name in listed
    }
    exec(examples(ARCHITECTURE, "python")[2], names)
    desk = Desk(lambda micro, _: names["greet"](micro, "Ann"), tmp_path)
    assert desk.shows("Good evening, Ann") and desk.labels == ["Go on"]
    desk.key("X")
    desk.until("CHOOSE A GAME")


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    readme = PAGES[0].read_text(encoding="utf-8")
    for page in ROOT.glob("docs/**/*.md"):
        assert f"({page.relative_to(ROOT).as_posix()})" in readme
    everything = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    for picture in ROOT.glob("docs/pictures/*"):
        assert f"pictures/{picture.name})" in everything


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\(([^):]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.is_file(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_name_listed_as_public_can_be_imported():
    assert len(public_names()) > 15
    for module, names in public_names().items():
        assert names and all(hasattr(import_module(module), name) for name in names), module


def test_the_example_detective_runs(tmp_path):
    example = examples(ROOT / "docs/reference/detectives.md", "python")[0]
    (tmp_path / "mine.py").write_text(example.replace("games=100", "games=4"))
    printed = subprocess.check_output([sys.executable, tmp_path / "mine.py"], text=True)
    tally = r"Tally\(games=4, wins=\[\d, \d, \d\], unfinished=0, median_rounds=\d+, out=.*\)\n"
    assert re.fullmatch(tally, printed)
