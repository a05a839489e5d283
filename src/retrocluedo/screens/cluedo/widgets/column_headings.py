"""Players' names, cut to fit over the columns of a finger's table and still be told apart."""

from functools import lru_cache


@lru_cache(maxsize=8)
def column_headings(names: tuple[str, ...]) -> tuple[str, ...]:
    """Each is the start of its name.

    Longer names that start alike end in the first letter where they differ, so Alexis and Alexander
    are Alei and Alea. If that is taken they use a later letter, or else a number.
    """
    letters = 4 if len(names) <= 4 else 3
    taken = {name[:letters].lower() for name in names}

    def heading(name: str) -> str:
        alike = [each.lower() for each in names if each[:letters].lower() == name[:letters].lower()]
        if len(alike) == 1 or len(name) <= letters:
            return name[:letters]
        differing = (
            letter
            for place, letter in enumerate(name)
            if letter != " " and not all(each.startswith(letter.lower(), place) for each in alike)
        )
        choices = (name[: letters - 1] + ending for ending in (*differing, *"123456789"))
        free = next(choice for choice in choices if choice.lower() not in taken)
        taken.add(free.lower())
        return free

    return tuple(map(heading, names))
