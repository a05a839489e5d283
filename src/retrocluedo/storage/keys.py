"""Reads the keys of a user's JSON object in any letter case, and warns of those that look wrong."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from retrocluedo.errors import InputError
from retrocluedo.storage.json_records import folded, quote

T = TypeVar("T")
Warn = Callable[[str], None]

_ALIKE = 0.7  # As difflib measures it. "shown" is 0.73 like "showed".
_LONGEST_KEY = 40
_COMMON = {"turn", "round", "number", "note", "notes", "comment", "time", "id"}  # Never slips.


class Keys:
    def __init__(
        self, *known: str, other_words: Mapping[str, str] | None = None, rare: Collection[str] = ()
    ) -> None:
        """`other_words` gives, for a known key, the words that people may write in its place.

        No key is taken for a slip for a `rare` one.
        """
        self._rare = rare
        self._known = {_bare(key): key for key in known}
        self._meant = {
            _bare(word): key for key, words in (other_words or {}).items() for word in words.split()
        }
        self._nearest = lru_cache(maxsize=256)(self._find_nearest)

    def convert(self, value: object, shape: type[T], warn: Warn) -> T:
        return converted(self.read(value, warn) if isinstance(value, dict) else value, shape)

    def read(self, fields: Mapping[str, Any], warn: Warn) -> dict[str, Any]:
        """The known keys' values. Any other key is ignored, and warned of if it may be a slip.

        No key is taken for a slip for one that is there.
        """
        found = {key: value for key, value in fields.items() if key in self._known.values()}
        unknown = []
        for written in [key for key in fields if key not in found]:
            if (key := self._known.get(_bare(written))) is None:
                unknown.append(written)
            elif found.setdefault(key, fields[written]) != fields[written]:
                if key not in fields:
                    raise InputError(
                        f"the key {quote(key)} is given twice, in different letter case"
                    )
                warn(f"the key {quote(written)} is ignored, since there is also {quote(key)}")
        for written in unknown:
            meant = self._nearest(_bare(written))
            if meant and found.get(meant) in (None, []) and meant not in self._rare:
                warn(f"the key {quote(written)} is ignored; did you mean {quote(meant)}?")
        return found

    def unknown(self, fields: Mapping[str, Any]) -> list[str]:
        return [key for key in fields if _bare(key) not in {*self._known, *_COMMON}]

    def _find_nearest(self, bare: str) -> str | None:
        if bare in _COMMON:
            return None
        if bare in self._meant:
            return self._meant[bare]
        close = get_close_matches(bare, self._known, n=1, cutoff=_ALIKE)
        return self._known[close[0]] if close else None


@contextmanager
def within(place: str, warn: Warn) -> Iterator[Warn]:
    """Puts the place before each error and warning. An error quotes the first warning, too."""
    warnings: list[str] = []
    try:
        yield warnings.append
    except InputError as error:
        hint = f" ({warnings[0]})" if warnings and warnings[0].startswith("the key") else ""
        raise InputError(f"{place}: {error}{hint}") from error
    for warning in warnings:
        warn(f"{place}: {warning}")


def keyword(text: str) -> str:
    """A kind of clue or event, however its words were joined or capitalised."""
    return re.sub("[ -]", "_", folded(text))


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
