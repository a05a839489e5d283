import os
import sys
from contextlib import suppress

import pytest

from retrocluedo.errors import InputError
from retrocluedo.storage.text import decode, stdin_lines

NAMES = ["Zoë", "Irène", "É", "Ã", "€", "½", "O\u2019Brien", "Щи", "李明", "ふ", "محمد", "😀"]
TEXTS = [
    "type {}",
    "# {}\nkey ENTER\n",
    '{{"items": [["{}", "b"]], "clues": [' + '["same",[0,0],[0,1]],' * 300 + "]}}",
    "# coding: latin-1\ntype {}\n",
    "wait 1\n" * 584 + "type {}\ntext\n",  # The name straddles the end of a first 4 KB.
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def samples(encoding):
    found = []
    for text in (form.format(name) for form in TEXTS for name in NAMES):
        with suppress(UnicodeEncodeError):
            found.append((text, text.encode(encoding)))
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
def test_each_line_of_standard_input_is_given_before_the_next_is_written(monkeypatch, encoding):
    reader, writer = os.pipe()
    with os.fdopen(reader) as stream, os.fdopen(writer, "wb", buffering=0) as pipe:
        monkeypatch.setattr(sys, "stdin", stream)
        lines = stdin_lines(100)
        for line in "text", "type Zoë":
            pipe.write(f"{line}\n".encode(encoding))
            assert next(lines) == line


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"a\x81b", bytes(64)])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(InputError, match="f: not a text file"):
        decode(data, "f")
