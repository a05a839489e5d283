"""What the browser stores, and what goes in and out of it."""

import shutil
from pathlib import Path
from zipfile import ZipFile

from PIL import Image, PdfParser

from retrocluedo.storage.sherlock.image_files import read_images
from retrocluedo.storage.sherlock.image_set import tudor_close
from retrocluedo.storage.sherlock.image_sheet import encode_sheet
from tests.browser.playing import add_player, documents, downloaded, everything, until_stopped
from tools.sherlock_desk import SherlockDesk

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format1" / "sherlock"
SCRAMBLE = """() => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
        ({ data: new Uint8ClampedArray(4 * width * height).map((_, at) => (at % 32) * 8) });
}"""
FILL = """() => {
    for (let size = 1 << 22, key = 0; size; size >>= 1) {
        try { for (;;) localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch {}
    }
}"""


def test_a_full_store_is_warned_of_and_what_it_refused_outlasts_a_take_over(visit, tmp_path):
    tab = visit("#sherlock")
    add_player(tab, "Ann")

    def add_unsaved(name):
        tab.page.evaluate(FILL)
        tab.key("n")
        tab.until("CANCEL")
        tab.page.keyboard.type(f"{name}\n")
        tab.until("in this browser (No space left on device)")

    add_unsaved("Bob")
    tab.until("NOT SAVED")
    tab.page.evaluate(
        "Object.keys(localStorage).map(k => k[0] == 'f' && localStorage.removeItem(k))"
    )
    tab.until("Everything is saved now")
    assert [player["name"] for player in documents(tab, "sherlock/players")] == ["Ann", "Bob"]

    add_unsaved("Cy")
    newer = visit(beside=tab)
    until_stopped(tab)
    newer.page.close()
    assert "changes that the browser would not store" in tab.status
    rescued = downloaded(tab, tmp_path, lambda: tab.page.click("#rescue"))
    shutil.unpack_archive(rescued, tmp_path / "data")
    assert all(map(SherlockDesk(tmp_path / "data").stored, ["Ann", "Bob", "Cy"]))


def test_a_desks_folder_and_pictures_go_in_and_come_out_again(visit, tmp_path):
    tab = visit("#sherlock")
    tab.until("your name")
    (tmp_path / "notes.doc").write_text("not a set")
    tab.page.set_input_files("#file", tmp_path / "notes.doc")
    tab.until("notes.doc: not a retrocluedo image set")
    zipped = shutil.make_archive(tmp_path / "desk", "zip", FORMAT_1.parent, FORMAT_1.name)
    tab.page.on("dialog", lambda question: question.accept())
    before = downloaded(tab, tmp_path, lambda: tab.page.set_input_files("#file", zipped))
    assert "sherlock/players/1.json" in ZipFile(before).namelist()
    tab.until("MORE OPTIONS")

    (tmp_path / "Stripes.png").write_bytes(encode_sheet(tudor_close()))
    tab.page.set_input_files("#file", tmp_path / "Stripes.png")
    tab.until("Kept as Stripes-1.SHI")
    tab.page.evaluate(SCRAMBLE)
    tab.page.set_input_files("#file", tmp_path / "Stripes.png")
    tab.until("Stripes.png: not kept, since this browser scrambles")
    screenshot = downloaded(tab, tmp_path, lambda: tab.key("F12"))
    assert Image.open(screenshot).size == (960, 600)
    folder = everything(tab, tmp_path)
    assert read_images(folder / "Stripes-1.SHI") == tudor_close()
    assert not (folder / "Stripes-2.SHI").exists()
    for path in filter(Path.is_file, FORMAT_1.rglob("*")):
        assert (folder / path.relative_to(FORMAT_1)).read_bytes() == path.read_bytes()


def test_a_booklet_is_downloaded_and_not_stored(visit, tmp_path):
    tab = visit("#sherlock")
    add_player(tab, "Ann")
    tab.key("d")
    tab.until("PLAY")
    tab.key("f")
    tab.until("BOOKLET")
    booklet = downloaded(tab, tmp_path, lambda: tab.key("b"))
    tab.until(f"Downloaded as {booklet.name}")
    with PdfParser.PdfParser(buf=booklet.read_bytes()) as pdf:
        assert len(pdf.pages) == 7
    assert "printouts" not in tab.page.evaluate("Object.keys(localStorage).join()")
