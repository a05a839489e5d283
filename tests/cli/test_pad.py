import numpy as np
import pytest
from PIL import Image

from retrocluedo.cli.main import main
from retrocluedo.cluedo.cards import CARDS
from retrocluedo.machine.font import NARROW


def test_the_pad_lists_every_card_and_is_light_on_ink(tmp_path):
    assert main(["pad", str(tmp_path / "pad.PNG")]) == 0
    page = np.asarray(Image.open(tmp_path / "pad.PNG").convert("L"))
    assert page.shape[0] / page.shape[1] == pytest.approx(2**0.5, abs=0.01)
    assert 1 - page.mean() / 255 < 0.07
    ink = page[::5, ::5] == 0
    for card in CARDS:
        mask = NARROW.mask(card.full_name)
        windows = np.lib.stride_tricks.sliding_window_view(ink[:, :110], mask.shape)
        assert (windows == mask).all(axis=(2, 3)).sum() == 2, card


@pytest.mark.parametrize(
    ("name", "why"), [("pad.pdf", "end the name with .png"), ("no/pad.png", "No such file")]
)
def test_a_name_that_will_not_do_is_explained(tmp_path, capsys, name, why):
    assert main(["pad", str(tmp_path / name)]) == 2
    assert why in capsys.readouterr().err and not [*tmp_path.iterdir()]
