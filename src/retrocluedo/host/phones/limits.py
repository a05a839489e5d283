"""How much the phones' server takes from the network. Past a limit it refuses, and play goes on."""

from time import monotonic

MESSAGE_BYTES = 512
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 40, 10
"""From one seated phone."""
CONNECTIONS, CONNECTIONS_AN_ADDRESS = 96, 48
"""Open at one time."""
OPENINGS_AT_ONCE, OPENINGS_A_SECOND = 120, 20
"""New connections from one address."""
SECONDS_TO_SAY_HELLO = 5
WRONG_GUESSES = 10
"""At one invitation, after which it is void."""


class Allowance:
    """A token bucket: so many at once, refilled at so many a second."""

    def __init__(self, most: int, per_second: int) -> None:
        self._most, self._per_second = most, per_second
        self._left, self._counted_at = float(most), monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._left = min(self._left + (now - self._counted_at) * self._per_second, self._most)
        self._counted_at = now
        allowed = self._left >= 1
        if allowed:
            self._left -= 1
        return allowed
