import numpy as np
import pytest
from PIL import Image, PdfParser

from retrocluedo.cli import pad
from retrocluedo.cli.main import main
from retrocluedo.cluedo.cards import CARDS
from retrocluedo.cluedo.records.editions import BRITISH
from retrocluedo.screens.cluedo.printout.notes import draw_pad
from retrocluedo.screens.paper.page import PAGE


def test_the_pad_lists_every_card_and_is_light_on_ink(tmp_path):
    assert main(["pad", str(tmp_path / "pad.PNG")]) == 0
    page = np.asarray(Image.open(tmp_path / "pad.PNG").convert("L"))
    assert page.shape[0] / page.shape[1] == pytest.approx(2**0.5, abs=0.01)
    assert 1 - page.mean() / 255 < 0.07
    written = [text for text, _ in draw_pad(PAGE, BRITISH).texts]
    assert [written.count(card.full_name) for card in CARDS] == [4] * len(CARDS)


@pytest.mark.parametrize("suffix", ["png", "pdf"])
def test_the_pad_takes_an_edition(tmp_path, monkeypatch, suffix):
    written = []

    def spy(size, edition):
        paper = draw_pad(size, edition)
        written.append({text for text, _ in paper.texts})
        return paper

    monkeypatch.setattr(pad, "draw_pad", spy)
    for option in "--american", "--orchid":
        assert main(["pad", str(tmp_path / f"pad.{suffix}"), option]) == 0
    american, orchid = written
    assert {"Wrench", "Mrs White"} <= american - orchid
    assert {"Spanner", "Dr Orchid"} <= orchid - american


def test_the_pad_can_be_a_pdf(tmp_path):
    assert main(["pad", str(tmp_path / "pad.pdf")]) == 0
    assert len(PdfParser.PdfParser(buf=(tmp_path / "pad.pdf").read_bytes()).pages) == 1


@pytest.mark.parametrize(
    ("name", "why"), [("pad.txt", "with .png or .pdf"), ("no/pad.png", "No such file")]
)
def test_a_name_that_will_not_do_is_explained(tmp_path, capsys, name, why):
    assert main(["pad", str(tmp_path / name)]) == 2
    assert why in capsys.readouterr().err and not [*tmp_path.iterdir()]
