"""Reads the keys of a user's JSON objects, in any letter case.

An unknown key is passed over, unless the user may have meant something by it, since the answer
would then be wrong without a word. `KnownKeys` refuses one that looks like a slip for a known
key, and `UnknownKeys` one that names a player, a card or a block.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import msgspec

from retrocluedo.errors import InputError
from retrocluedo.storage.user_files.json_records import folded, quote

T = TypeVar("T")

MOST_KEYS = 100
"""Of one object."""
MOST_UNKNOWN_VALUES = 100_000
"""Under all the unknown keys of a record or a puzzle. Each has to be looked up."""

_REMARKS = {"expected", "source", "note", "comment"}  # Passed over, whatever they hold.
_NEVER_SLIPS = {"turn", "round", "number", "notes", "time", "id"}
_ALIKE = 0.7  # As difflib measures it. "shown" is 0.73 like "showed".
_VERY_ALIKE = 0.85  # "solutoin" is 0.88 like "solution", and "solution_count" 0.76.
_LONGEST_KEY = 40
_ADVICE = 'A remark goes in "note"'


class Fields(NamedTuple):
    known: dict[str, Any]
    """By each key's proper spelling."""
    unknown: dict[str, Any]
    choices: Collection[str]
    """The keys that the object might have had."""


class KnownKeys:
    """The keys of one kind of object."""

    def __init__(
        self, *known: str, other_words: Mapping[str, str] | None = None, rare: Collection[str] = ()
    ) -> None:
        """`other_words` gives, for a known key, the words that people may write in its place.

        A `rare` key is mostly left out, so only a key that is very like it is taken for a slip.
        """
        self._rare = rare
        self._known = {_bare(key): key for key in known}
        self._meant = {
            _bare(word): key for key, words in (other_words or {}).items() for word in words.split()
        }
        self._nearest = lru_cache(maxsize=256)(self._find_nearest)

    def read(self, value: object) -> Fields:
        """An unknown key counts as a slip only if the key that it is like is missing or empty."""
        fields = value if isinstance(value, dict) else converted(value, dict[str, Any])
        if len(fields) > MOST_KEYS:
            raise InputError(f"{len(fields):,} keys, but the limit is {MOST_KEYS}")
        known: dict[str, Any] = {}
        unknown = {}
        for written, held in fields.items():
            bare = _bare(written)
            key = self._known.get(bare)
            if key is None:
                if bare not in _REMARKS:
                    unknown[written] = held
            elif known.setdefault(key, held) is not held and known[key] != held:
                raise InputError(f"the key {quote(key)} is given twice, once as {quote(written)}")
        for written in unknown:
            meant = self._nearest(_bare(written))
            if meant and known.get(meant) in (None, []):
                raise InputError(
                    f"unknown key {quote(written)}; did you mean {quote(meant)}? {_ADVICE}"
                )
        return Fields(known, unknown, self._known.values())

    def _find_nearest(self, bare: str) -> str | None:
        if bare in _NEVER_SLIPS:
            return None
        if bare in self._meant:
            return self._meant[bare]
        for close in get_close_matches(bare, self._known, n=1, cutoff=_ALIKE):
            key = self._known[close]
            if key not in self._rare or get_close_matches(bare, [close], cutoff=_VERY_ALIKE):
                return key
        return None


class UnknownKeys:
    """Checks those of one record or puzzle, at every level of it."""

    def __init__(self, named_by: Callable[[object], str | None]) -> None:
        """`named_by` says what a value names, such as "a card", if it names anything."""
        self._named_by = named_by
        self._values_left = MOST_UNKNOWN_VALUES

    def check(self, fields: Fields) -> None:
        for key, value in fields.unknown.items():
            for part in _parts(key, value):
                self._values_left -= 1
                if self._values_left < 0:
                    limit = f"the limit of {MOST_UNKNOWN_VALUES:,} values"
                    raise InputError(f"unknown keys hold more than {limit}. {_ADVICE}")
                if named := self._named_by(part):
                    raise InputError(
                        f"unknown key {quote(key)} names {named}, {quote(part)}; the keys here "
                        f"are {', '.join(fields.choices)}. {_ADVICE}"
                    )


def _parts(key: str, value: object) -> Iterator[object]:
    """The key, its value, and all that lies within that. It may be too deep for recursion."""
    parts = [key, value]
    for part in parts:
        yield part
        if isinstance(part, dict):
            parts += [*part, *part.values()]
        elif isinstance(part, list):
            parts += part


@contextmanager
def within(place: str) -> Iterator[None]:
    """Puts the place before an error."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def keyword(text: str) -> str:
    """A kind of clue or event, however its words were joined or capitalised."""
    return re.sub("[ -]", "_", folded(text))


@lru_cache(maxsize=256)
def _bare(key: str) -> str:
    return keyword(key[:_LONGEST_KEY]).replace("_", "")


def converted(value: object, shape: type[T]) -> T:
    """msgspec's checks, with its errors in a user's terms."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except UnicodeError as error:
        raise InputError("holds half of a Unicode surrogate pair") from error
    except msgspec.ValidationError as error:
        cause, _, path = str(error).replace("`", "").partition(" - at $.")
        cause = cause.replace("Object missing required field", "missing the key")
        cause = cause[0].lower() + cause[1:]
        raise InputError(f"{path}: {cause}" if path else cause) from error
