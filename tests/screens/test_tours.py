"""On every screen, with the longest names, text fits its box and is legible in green.

Each screen also lists its keys, and has a description whose labels are words that differ.
No control has only F9 or F10 for a key.
"""

import re

import pytest

from retrocluedo.ui.key_list import key_list
from tools.desk import text_faults
from tools.tours import TOURS, take


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_of_the_tour(tour, tmp_path):
    names = []
    for name, desk in take(tour, tmp_path):
        micro = desk.micro
        names.append(name)
        if tour in ("sherlock_menu", "sherlock_images"):  # Scripts wait for these two words.
            assert not desk.shows("HINT") and not desk.shows("SOLVED"), name
            assert not ("COLOR" in desk.text and "colour" in desk.text.lower()), name
        title, _, controls = desk.description
        assert not text_faults(micro.screen), name
        assert title and (controls or micro.keys == [("CTRL-C", "Give up")]), name
        for label in (control.label for control in controls if control.enabled):
            assert re.search(r"\w", label) and not re.search(r" \(\d+\)$", label), (name, label)
        for control in controls:  # Many keyboards have neither, and a browser's page keeps F10.
            assert not control.keys or {*control.keys} - {"F9", "F10"}, (name, control.label)
        assert micro.keys, f"{name} lists no keys for F1"
        key_list(lambda micro=micro: micro.keys, []).draw(micro.screen)
        assert not text_faults(micro.screen), f"the keys of {name}"
        micro.monitor.green = not micro.monitor.green
        micro.redraw()
        assert not text_faults(micro.screen), f"{name} on the other monitor"
        micro.monitor.green = not micro.monitor.green
        micro.redraw()
    assert len(set(names)) == len(names) > 0
