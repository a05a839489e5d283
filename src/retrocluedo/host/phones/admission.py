"""Invitations, and the keys that they are exchanged for.

Both come from the system's secure generator, never from the seed, and are kept only in memory.
"""

import secrets
from dataclasses import dataclass

from retrocluedo.host.phones import limits

CODE_LENGTH = 8
KEY_BYTES = 32
SHORTEST_CLAIM = 16

_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None can be mistaken for another.


@dataclass
class _OfferedCode:
    phone: int
    code: str
    wrong_guesses: int = 0


class Admission:
    def __init__(self) -> None:
        self.keys: dict[int, str] = {}
        """By phone."""
        self._offer: _OfferedCode | None = None
        self._claims: dict[int, str] = {}
        """Of the phones that have yet to show that their key reached them."""
        self._used_codes: dict[int, str] = {}

    @property
    def guessed_at_too_often(self) -> bool:
        return self._offer is not None and self._offer.wrong_guesses >= limits.WRONG_GUESSES

    def invite(self, phone: int) -> str:
        """The code, which replaces any other."""
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))
        self._offer = _OfferedCode(phone, code)
        return code

    def withdraw(self) -> None:
        self._offer = None

    def redeem(self, code: str, claim: str) -> int | None:
        """The phone whose invitation this is. It then has a key."""
        code = _tidied(code)
        if (again := _find(self._claims, f"{code} {claim}")) is not None:
            return again
        if (offer := self._offer) is None or self.guessed_at_too_often or self.was_used(code):
            return None
        if not _same(code, offer.code):
            offer.wrong_guesses += 1
            return None
        self._offer, self.keys[offer.phone] = None, secrets.token_urlsafe(KEY_BYTES)
        self._used_codes[offer.phone] = code
        if len(claim) >= SHORTEST_CLAIM:
            self._claims[offer.phone] = f"{code} {claim}"
        return offer.phone

    def was_used(self, code: str) -> bool:
        return _find(self._used_codes, _tidied(code)) is not None

    def holder_of(self, key: str) -> int | None:
        if (phone := _find(self.keys, key)) is not None:
            self.confirm(phone)
        return phone

    def confirm(self, phone: int) -> None:
        """The phone has its key, so not even that phone may use its invitation again."""
        self._claims.pop(phone, None)

    def dismiss(self, phone: int) -> None:
        self.keys.pop(phone, None)
        self.confirm(phone)


def _tidied(code: str) -> str:
    return code.strip().lower()


def _find(words: dict[int, str], given: str) -> int | None:
    return next((phone for phone, word in words.items() if _same(given, word)), None)


def _same(given: str, expected: str) -> bool:
    """In a time that does not tell how much of it was right."""
    return secrets.compare_digest(given.encode(), expected.encode())
