import os
import sys
from contextlib import suppress

import pytest

from retrocluedo.errors import InputError
from retrocluedo.storage.user_files.text import decode, stdin_lines

NAMES = ["Zoë", "Irène", "É", "Ã", "€", "½", "O\u2019Brien", "Щи", "李明", "ふ", "محمد", "😀"]
TEXTS = [
    "type {}",
    "# {}\nkey ENTER\n",
    '{{"items": [["{}", "b"]], "clues": [' + '["same",[0,0],[0,1]],' * 300 + "]}}",
    "# coding: latin-1\ntype {}\n",
    "wait 1\n" * 584 + "type {}\ntext\n",  # The name straddles the end of a first 4 KB.
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]


def samples(encoding):
    found, mark = [], "\ufeff" if encoding.endswith("-be") else ""
    for text in (form.format(name) for form in TEXTS for name in NAMES):
        with suppress(UnicodeEncodeError):
            found.append((text, (mark + text).encode(encoding)))
    assert len(found) >= 7 * len(TEXTS)
    return found


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_text_reads_back_in_any_script_and_at_any_length(encoding):
    for text, data in samples(encoding):
        assert decode(data, "f") == text


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_so_does_standard_input(tmp_path, monkeypatch, encoding):
    for text, data in samples(encoding):
        (tmp_path / "in").write_bytes(data)
        with (tmp_path / "in").open() as stream:
            monkeypatch.setattr(sys, "stdin", stream)
            assert [*stdin_lines(10_000)] == text.splitlines()


@pytest.mark.parametrize(
    ("encoding", "mark"), [("utf-8", b""), ("utf-16-le", b"\xff\xfe"), ("cp1252", b"")]
)
def test_each_line_of_standard_input_is_given_before_the_next_is_written(
    monkeypatch, encoding, mark
):
    reader, writer = os.pipe()
    with os.fdopen(reader) as stream, os.fdopen(writer, "wb", buffering=0) as pipe:
        monkeypatch.setattr(sys, "stdin", stream)
        lines = stdin_lines(100)
        pipe.write(mark)
        for line in "text", "type Zoë":
            pipe.write(f"{line}\n".encode(encoding))
            assert next(lines) == line


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"a\x81b", bytes(64), "{}".encode("utf-16-le")]
)
def test_what_is_not_text_is_refused_with_nothing_logged(data, caplog, monkeypatch):
    monkeypatch.setattr("bs4.dammit.chardet_module", None)  # One that is installed would guess.
    with pytest.raises(InputError, match="f: not a text file"):
        decode(data, "f")
    assert not caplog.records


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_is_text(data, caplog):
    assert decode(data, "f") == "" and not caplog.records
