"""The date and time, which like a file come from outside the machine."""

from datetime import date, datetime


def now() -> datetime:
    """In the system's time zone, and with its offset."""
    return datetime.now().astimezone()


def today() -> date:
    return now().date()
