import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrocluedo.errors import InputError
from retrocluedo.storage.sherlock.image_files import SUFFIXES
from retrocluedo.storage.user_files.typed_path import typed_path


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("new", "data/new.SHI"),
        ("v1.2", "data/v1.2.SHI"),
        ("new.PNG", "data/new.PNG"),
        (" my set ", "data/My Set.png"),
        ("'MY SET.PNG'", "data/My Set.png"),
        pytest.param(
            "My\\ Set",
            "data/My Set.png",
            marks=pytest.mark.skipif(os.name == "nt", reason="a backslash is a separator there"),
        ),
        ("./new", "new.SHI"),
        ("~/DATA/new", "data/new.SHI"),
        ("{}/data/My%20Set.png", "data/My Set.png"),
    ],
)
def test_what_is_meant(tmp_path, monkeypatch, typed, meant):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "My Set.png").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("USERPROFILE" if os.name == "nt" else "HOME", str(tmp_path))
    found = typed_path(typed.format(tmp_path.as_uri()), tmp_path / "data", SUFFIXES, SUFFIXES)
    assert found == tmp_path / meant


@pytest.mark.parametrize("typed", ["", '""', "..", "sets/", "~", "a\0b"])
def test_what_names_no_file(tmp_path, typed):
    with pytest.raises(InputError):
        typed_path(typed, tmp_path, SUFFIXES, SUFFIXES)


@given(st.text("a./~\\\"' é\0%:", max_size=8))
def test_anything_typed_gives_a_set_s_path_or_a_message(tmp_path_factory, typed):
    try:
        path = typed_path(typed, tmp_path_factory.getbasetemp(), SUFFIXES, SUFFIXES)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert path.is_absolute() and os.fspath(path).endswith(".SHI")
