"""Stored documents: JSON that says what it is and which version of that it is."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from retrocluedo.errors import InputError

T = TypeVar("T")

MAX_BYTES = 8_000_000


class NewerFormatError(InputError):
    """The file is sound, but a later release wrote it."""


class _Envelope(msgspec.Struct, forbid_unknown_fields=True):
    format: str
    version: int
    data: Any


def adding(*fields: str) -> Callable[[Any], Any]:
    """The migration to a version that only adds fields, each with a default.

    A field within another is written as ``record.wins``. An older document that has one is damaged.
    """

    def migrate(data: object) -> object:
        for field in fields:
            if _has(data, field):
                raise msgspec.ValidationError(f"its version has no field `{field}`")
        return data

    return migrate


def _has(data: object, field: str) -> bool:
    first, _, rest = field.partition(".")
    return isinstance(data, dict) and first in data and (not rest or _has(data[first], rest))


@dataclass(frozen=True)
class Format(Generic[T]):
    name: str
    model: type[T]
    """A `msgspec.Struct`, whose annotations and ``__post_init__`` decide what is valid.

    It and every struct within it forbid unknown fields, or a misspelt one would be dropped unseen.
    """
    migrations: Sequence[Callable[[Any], Any]] = ()
    """One for each older version, turning its plain JSON data into the next version's."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, value: T) -> bytes:
        return msgspec.json.encode(_Envelope(self.name, self.version, value)) + b"\n"

    def decode(self, contents: bytes, source: str) -> T:
        """The document in a file's contents. `source` names the file in errors.

        It may have a byte order mark or be in UTF-16, but any damage to its text is an error.
        """
        try:
            text = contents.decode(json.detect_encoding(contents))  # As `json.loads` does.
            envelope = msgspec.json.decode(text, type=_Envelope)
            if envelope.format != self.name or envelope.version < 1:
                raise InputError(f"{source}: not a {self.name} file")
            if envelope.version > self.version:
                raise NewerFormatError(f"{source}: written by a newer retrocluedo")
            data = envelope.data
            for migrate in self.migrations[envelope.version - 1 :]:
                data = migrate(data)
            return msgspec.convert(data, self.model, str_keys=True)
        except UnicodeDecodeError as error:
            cause = f"byte {error.start} is not {error.encoding.upper()} text"
            raise InputError(f"{source}: {cause}") from error
        except msgspec.DecodeError as error:
            raise InputError(f"{source}: {error}") from error
        except RecursionError as error:
            raise InputError(f"{source}: nested too deeply") from error
