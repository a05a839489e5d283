"""A field that a document's version lacks is damage, so a change of fields raises the version."""

import json
import re
import shutil
import zlib
from pathlib import Path

import pytest
from msgspec import inspect, structs

import retrocluedo
from retrocluedo.errors import InputError
from retrocluedo.storage.cluedo.saves import GAME, SavedGame
from tests.support.formats import FORMATS
from tools.cluedo_desk import CLUEDO
from tools.desk import Desk
from tools.sherlock_desk import SherlockDesk

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLES = [
    path for path in sorted(FIXTURES.glob("format*/**/*.json")) if path.parent.name != "records"
]

# Each format's version, and a checksum of its fields' names. If the fields of a released version
# must change, add a migration, which raises the version, and then change both here.
FIELDS = {
    "preferences": (1, 81862168),
    "person": (1, 1579384326),
    "journal": (1, 104153177),
    "cluedo-game": (3, 2573119205),
    "cluedo-table": (3, 1073852318),
    "cluedo-people": (1, 629344014),
    "cluedo-league": (1, 2068423476),
    "sherlock-player": (3, 2475490475),
    "sherlock-removed-player": (1, 0),
    "sherlock-lineup": (2, 3178706361),
    "sherlock-puzzle": (3, 711107130),
    "sherlock-tournament": (3, 2748014846),
    "sherlock-scheme": (1, 3606490627),
    "sherlock-images": (1, 188546217),
    "casebook-player": (1, 4270165333),
    "casebook-case": (1, 84841116),
    "notepad-game": (1, 785763933),
    "notepad-settings": (1, 3981809636),
}


def structs_in(kind):
    if isinstance(kind, inspect.StructType):
        yield kind
        inner = [field.type for field in kind.fields]
    else:
        inner = kind if isinstance(kind, tuple) else structs.astuple(kind)
    for each in inner:
        if isinstance(each, inspect.Type | tuple):
            yield from structs_in(each)


def stored_structs(form):
    models = (form.model, SavedGame) if form is GAME else (form.model,)
    return [*structs_in(inspect.multi_type_info(models))]


def test_these_tests_know_every_format():
    source = "".join(
        path.read_text("utf-8") for path in Path(retrocluedo.__path__[0]).rglob("*.py")
    )
    assert {*re.findall(r'= Format\(\s*"([\w-]+)"', source)} == FORMATS.keys() == FIELDS.keys()


@pytest.mark.parametrize("name", FORMATS)
def test_every_struct_that_is_stored_forbids_unknown_fields(name):
    found = stored_structs(FORMATS[name])
    assert found and [each.cls for each in found if not each.forbid_unknown_fields] == []


def fields_of(form):
    names = sorted(field.encode_name for each in stored_structs(form) for field in each.fields)
    return form.version, zlib.crc32(" ".join(names).encode())


@pytest.mark.parametrize("name", FORMATS)
def test_the_fields_change_only_with_the_version(name):
    assert fields_of(FORMATS[name]) == FIELDS[name]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.relative_to(FIXTURES).as_posix())
def test_a_slip_in_any_fields_name_is_damage(path):
    text = path.read_text("utf-8")
    form = FORMATS[json.loads(text)["format"]]
    people = json.loads(text)["data"].get("by_name", ())  # Any name is a key there.
    keys = [key for key in re.finditer(r'"(\w+)":', text) if key[1] not in people]
    assert keys
    for key in keys:
        with pytest.raises(InputError):
            form.decode(f"{text[: key.end(1)]}x{text[key.end(1) :]}".encode(), "sample")


@pytest.mark.parametrize(
    ("version", "data", "field"),
    [(1, {"record": {"wins": []}}, "record.wins"), (2, {"revealed": []}, "revealed")],
)
def test_so_is_a_field_of_a_later_version(version, data, field):
    document = {"format": "sherlock-player", "version": version, "data": {"name": "Ann", **data}}
    with pytest.raises(InputError, match=f"sample: its version has no field `{field}`"):
        FORMATS["sherlock-player"].decode(json.dumps(document).encode(), "sample")


def win_at_sherlock(folder):
    desk = SherlockDesk(folder, "3x3/0")
    desk.fill_in("3x3/0")
    return desk


def give_up_at_cluedo(folder):
    desk = Desk(CLUEDO, folder)
    desk.key("ENTER", "N", "CTRL-C")
    return desk


@pytest.mark.parametrize(
    ("file", "field", "play"),
    [
        ("sherlock/players/1.json", "record", win_at_sherlock),
        ("cluedo/league.json", "standings", give_up_at_cluedo),
    ],
)
def test_a_file_with_a_misspelt_field_is_set_aside_with_a_notice(tmp_path, file, field, play):
    path = shutil.copytree(FIXTURES / "format2", tmp_path / "data") / file
    path.write_bytes(
        damaged := path.read_bytes().replace(field.encode(), f"{field[:-1]}e".encode())
    )
    play(tmp_path / "data").until(f"{field[:-1]}e")
    assert path.with_suffix(".json.damaged-1").read_bytes() == damaged
