""".SHI files, PNG sheets, and the references to them in a player's settings."""

import json
import re
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms

from retrocluedo.errors import InputError
from retrocluedo.machine.colour import Colour
from retrocluedo.sherlock.clues import Block
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.image_files import (
    MAX_BYTES,
    decode_images,
    read_images,
    write_images,
)
from retrocluedo.storage.sherlock.image_references import file_reference, open_images, own_reference
from retrocluedo.storage.sherlock.image_set import ALL_BLOCKS, SHERLOCK_INKS, built_in, tudor_close
from retrocluedo.storage.sherlock.image_sheet import HEIGHT, WIDTH, encode_sheet
from retrocluedo.storage.sherlock.shi_file import encode_shi
from tests.support.mangling import mangled_bytes, mangled_json

SHI, SHEET = encode_shi(tudor_close()), encode_sheet(tudor_close())
FIRST = Block(0, 0)


def through_png(image, **options):
    stream = BytesIO()
    image.save(stream, "PNG", **options)
    return decode_images(stream.getvalue(), Path("a.png"))


@pytest.mark.parametrize("name", ["a.SHI", "a.png"])
def test_a_set_comes_back_as_it_was_written(tmp_path, name):
    write_images(tmp_path / name, tudor_close(), tmp_path)
    assert read_images(tmp_path / name) == tudor_close()


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_colours_snap_to_the_nearest_ink(mode):
    light = np.asarray(Image.open(BytesIO(SHEET)).convert("RGB"), int)
    noise = np.random.default_rng(0).integers(-40, 41, light.shape)
    smudged = Image.fromarray((light + noise).clip(0, 255).astype(np.uint8))
    assert through_png(smudged.convert(mode)) == tudor_close()


@pytest.mark.parametrize(
    ("mode", "fill", "options", "ink"),
    [
        ("RGBA", (255, 255, 255, 0), {}, Colour.BLACK),
        ("RGB", (255, 0, 0), {"transparency": (255, 0, 0)}, Colour.BLACK),
        ("L", 130, {}, Colour.GREY),
        ("L", 130, {"transparency": 130}, Colour.BLACK),
        ("I;16", 0x8000, {}, Colour.GREY),
        ("1", 1, {}, Colour.WHITE),
    ],
)
def test_any_kind_of_png_serves_and_clear_is_black(mode, fill, options, ink):
    images = through_png(Image.new(mode, (WIDTH, HEIGHT), fill), **options)
    assert set(images.picture(FIRST)) == {ink}


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_colour_profile_is_converted_to_srgb(mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    names = {b"rXYZ": b"gXYZ", b"gXYZ": b"rXYZ"}
    red_for_green = re.sub(rb"[rg]XYZ", lambda tag: names[tag[0]], srgb)
    red, green, blue = Image.open(BytesIO(SHEET)).convert("RGB").split()
    swapped = Image.merge("RGB", (green, red, blue)).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert through_png(swapped) != tudor_close()
    assert through_png(swapped, icc_profile=red_for_green) == tudor_close()


@pytest.mark.parametrize("name", ["a.jpg", "a.JPEG", "a.gif", "a.bmp", "a.webp", "a.tif"])
def test_other_kinds_of_picture_load(tmp_path, name):
    sheet = Image.open(BytesIO(SHEET)).convert("RGB")
    sheet.resize((8 * WIDTH, 8 * HEIGHT), Image.Resampling.NEAREST).save(tmp_path / name)
    assert read_images(tmp_path / name) == tudor_close()


def test_a_cpc_colour_outside_the_palette_becomes_the_nearest_ink():
    document = json.loads(SHI)
    document["data"]["rows"][0][0] = [[Colour.ICE] * 16] * 16
    images = decode_images(json.dumps(document).encode(), Path("a.SHI"))
    assert set(images.picture(FIRST)) == {Colour.WHITE}


def test_a_folder_and_a_huge_file_are_refused(tmp_path):
    (tmp_path / "huge.SHI").write_bytes(b" " * (MAX_BYTES + 1))
    with pytest.raises(InputError, match="limit"):
        read_images(tmp_path / "huge.SHI")
    with pytest.raises(InputError, match="not an ordinary file"):
        read_images(tmp_path)


@given(mangled_bytes(SHI) | mangled_bytes(SHEET) | mangled_json(SHI))
def test_a_damaged_file_gives_a_whole_set_or_one_line(contents):
    try:
        images = decode_images(contents, Path("a.SHI"))
    except InputError as error:
        assert str(error).startswith("a.SHI") and "\n" not in str(error)
    else:
        pixels = b"".join(images.pictures)
        assert len(pixels) == 37 * 256 and set(pixels) <= set(SHERLOCK_INKS)


def test_a_reference_follows_a_data_folder_that_is_moved(tmp_path):
    path = tmp_path / "old" / "100% é.SHI"
    write_images(path, tudor_close(), path.parent)
    reference = file_reference(DataFolder(path.parent), path)
    assert open_images(DataFolder(path.parent.rename(tmp_path / "new")), reference) == tudor_close()


def test_a_damaged_file_outside_the_data_folder_stays_where_it_is(tmp_path):
    folder, path = DataFolder(tmp_path / "data"), tmp_path / "friend.SHI"
    path.write_bytes(SHI[:99])
    assert open_images(folder, file_reference(folder, path)) == built_in()
    assert path.exists() and "friend.SHI" in folder.notices[0]


def test_own_pictures_are_read_as_a_shi_file_is(tmp_path):
    cyan = built_in().replacing({ALL_BLOCKS[0]: bytes([20]) * 256})
    write_images(path := tmp_path / "cyan.SHI", cyan, tmp_path)
    assert open_images(DataFolder(tmp_path), own_reference(cyan)) == read_images(path) != cyan


@given(
    st.text(max_size=9).map("file:x{}".format)
    | st.sampled_from(["file:", "file:%00", "file:" + "x" * 5000, "own:é", ""])
    | mangled_bytes(own_reference(tudor_close()).encode()).map(lambda b: b.decode("latin-1"))
)
def test_a_damaged_reference_gives_the_built_in_set_and_says_so(tmp_path_factory, reference):
    folder = DataFolder(tmp_path_factory.mktemp("references"))
    images = open_images(folder, reference)
    assert images == (built_in() if folder.notices else tudor_close())
