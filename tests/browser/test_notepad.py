"""The notepad beside a board: by finger on a small phone, offline, and with records."""

import json

from retrocluedo.cli.main import main
from tests.browser.hosts import Awkward
from tools.browser import UPRIGHT_PHONE, Tab, serving

SET_UP = "Add the players", "Mustard", "Plum", "That is all"
HAND = "White", "Green", "Dagger", "Spanner", "Study", "Lounge"


def test_it_is_kept_by_finger_and_comes_back_hidden_with_no_server(browser, site, tmp_path, capsys):
    with browser.new_context(**UPRIGHT_PHONE) as profile:
        tab = Tab(profile.new_page())
        with serving(site.parent, Awkward) as root:
            tab.page.goto(f"{root}{site.name}/#notepad")
            tab.press(*SET_UP, *HAND, "Done", "You suggest", "Plum", "Rope", "Hall", "Plum", "Hall")
            cell = tab.control("Hall, Plum's column: tick").bounding_box()
            table = tab.page.locator("#cells").bounding_box()
            assert table["y"] <= cell["y"] <= table["y"] + table["height"] - cell["height"] + 1
            tab.wait_for(lambda: tab.page.evaluate("navigator.serviceWorker.controller !== null"))
        tab.page.reload()
        tab.until("The notepad is shut")
        tab.press("Show my notes", "Mustard suggests", "Peacock", "Rope", "Study", "You")
        tab.until("Plum passed. You showed a card.")
        tab.press("Hide")
        tab.until("The notepad is shut")
        assert "Rope" not in tab.page.content()
        tab.press("Show my notes", "More")
        with tab.page.expect_download() as download:
            tab.press("Save a record")
        download.value.save_as(tmp_path / "record.json")
    assert main(["odds", str(tmp_path / "record.json")]) == 0
    assert "after 2 events" in capsys.readouterr().out


def test_a_record_is_uploaded_and_opened_however_it_was_saved(visit, tmp_path):
    record = {"players": ["Zoë", "Bob", "Cy"], "viewer": "Bob", "hand": HAND}
    (path := tmp_path / "our game.txt").write_text(json.dumps(record, ensure_ascii=False), "cp1252")
    (broken := tmp_path / "broken.json").write_text('{"players": ["Ann", "Bob"],}')
    tab = visit("#notepad", **UPRIGHT_PHONE)
    tab.press("Open a record")
    tab.page.set_input_files("#file", broken)
    tab.until("a trailing comma")
    tab.page.set_input_files("#file", path)
    tab.press("our game.json")
    tab.control("Zoë suggests")
