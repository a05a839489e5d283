"""The date, which like a file comes from outside the machine."""

from datetime import date


def today() -> date:
    return date.today()
