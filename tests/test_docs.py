import doctest
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from retrocluedo.cli.main import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*/*.md"))]


def test_the_public_names_work_as_documented():
    failed, tried = doctest.testfile(
        str(ROOT / "docs/development/architecture.md"), module_relative=False
    )
    assert tried and not failed


def test_the_example_script_runs(tmp_path, capsys):
    page = (ROOT / "docs/reference/commands.md").read_text(encoding="utf-8")
    (tmp_path / "script").write_text(re.search(r"```text\n(.*?)```", page, re.DOTALL)[1])
    assert main(["cluedo", "--headless", "--script", str(tmp_path / "script")]) == 0
    assert "Who plays ANNA?" in capsys.readouterr().out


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
    page = (ROOT / "docs/development/architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([\w.]+)` \| (.*) \|$", page.partition("## What is public")[2], re.M)
    assert len(rows) > 15
    for module, text in rows:
        names = re.findall(r"`(\w+)`", re.sub(r" \((?:[^()]|\([^()]*\))*\)", "", text))
        assert names and all(hasattr(import_module(module), name) for name in names), module


def test_the_example_detective_runs(tmp_path):
    page = (ROOT / "docs/reference/detectives.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    (tmp_path / "mine.py").write_text(example.replace("games=100", "games=4"))
    printed = subprocess.check_output([sys.executable, tmp_path / "mine.py"], text=True)
    tally = r"Tally\(games=4, wins=\[\d, \d, \d\], unfinished=0, median_rounds=\d+, out=.*\)\n"
    assert re.fullmatch(tally, printed)
