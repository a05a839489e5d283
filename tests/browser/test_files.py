"""What the browser stores, and what goes in and out of it."""

import shutil
from pathlib import Path
from zipfile import ZipFile

from PIL import Image

from retrocluedo.storage.sherlock.image_files import read_images
from retrocluedo.storage.sherlock.image_set import tudor_close
from retrocluedo.storage.sherlock.image_sheet import encode_sheet
from tools.sherlock_desk import SherlockDesk

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format1" / "sherlock"
FILL = """() => {
    for (let size = 1 << 22, key = 0; size; size >>= 1) {
        try { for (;;) localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch {}
    }
}"""


def add_player(tab, name):
    tab.until("name")
    tab.page.keyboard.type(name)
    tab.key("Enter")
    tab.until("NEW PLAYER")


def downloaded(tab, folder, act):
    with tab.page.expect_download() as download:
        act()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def everything(tab, folder):
    tab.page.click("#open-menu")
    shutil.unpack_archive(
        downloaded(tab, folder, lambda: tab.page.click("#download")), folder / "data"
    )
    return folder / "data"


def test_two_tabs_keep_each_others_work_and_a_full_store_is_warned_of(visit, tmp_path):
    one = visit("#sherlock")
    other = visit("#sherlock", beside=one)
    other.until("your name")
    add_player(one, "Ann")
    add_player(other, "Bob")
    one.page.evaluate(FILL)
    one.key("n")
    one.until("CANCEL")
    one.page.keyboard.type("Cy\n")
    one.until("No space left on device")
    one.until("NOT SAVED")
    desk = SherlockDesk(everything(one, tmp_path))
    assert all(map(desk.stored, ["Ann", "Bob", "Cy"]))
    one.page.evaluate(
        "Object.keys(localStorage).map(k => k[0] == 'f' && localStorage.removeItem(k))"
    )
    one.until("Everything is saved now")
    assert "Cy" in other.page.evaluate("JSON.stringify(localStorage)")


def test_a_desks_folder_and_pictures_go_in_and_come_out_again(visit, tmp_path):
    tab = visit("#sherlock")
    tab.until("your name")
    (tmp_path / "notes.txt").write_text("not a set")
    tab.page.set_input_files("#file", tmp_path / "notes.txt")
    tab.until("notes.txt: not a retrocluedo image set")
    zipped = shutil.make_archive(tmp_path / "desk", "zip", FORMAT_1.parent, FORMAT_1.name)
    tab.page.on("dialog", lambda question: question.accept())
    before = downloaded(tab, tmp_path, lambda: tab.page.set_input_files("#file", zipped))
    assert "sherlock/players/1.json" in ZipFile(before).namelist()
    tab.until("BACKGROUND")

    (tmp_path / "Stripes.png").write_bytes(encode_sheet(tudor_close()))
    tab.page.set_input_files("#file", tmp_path / "Stripes.png")
    tab.until("Kept as Stripes-1.SHI")
    screenshot = downloaded(tab, tmp_path, lambda: tab.key("F12"))
    assert Image.open(screenshot).size == (960, 600)
    folder = everything(tab, tmp_path)
    assert read_images(folder / "Stripes-1.SHI") == tudor_close()
    for path in filter(Path.is_file, FORMAT_1.rglob("*")):
        assert (folder / path.relative_to(FORMAT_1)).read_bytes() == path.read_bytes()
