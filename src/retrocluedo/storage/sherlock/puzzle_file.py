"""Puzzles as JSON: written by ``retrocluedo puzzle``, read by ``retrocluedo solve``."""

import json
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeGuard, TypeVar

import msgspec

from retrocluedo.sherlock.catalogue import Puzzle
from retrocluedo.sherlock.clues import Block, Clue, Kind
from retrocluedo.sherlock.grid import MAX_SIZE, SIZE, Grid, grid_of
from retrocluedo.sherlock.series import Series
from retrocluedo.sherlock.wording import Names, default_names
from retrocluedo.storage.json_records import JsonRecord, printable, quote, read_json_records

MAX_BYTES = 64_000_000  # Room for the whole catalogue.
MAX_CLUES = 1000
MAX_NAME = 60

T = TypeVar("T")

_Rows = Annotated[list[list[Any]], msgspec.Meta(min_length=1)]
_NameRow = list[str | int | float]


class WrittenPuzzle(NamedTuple):
    """A puzzle as someone wrote it, which may have any number of solutions."""

    place: str  # The file and line.
    grid: Grid
    clues: tuple[Clue, ...]
    names: Names


def puzzle_json(puzzle: Puzzle) -> str:
    """One line. The given blocks come last, as `at` clues."""
    clues = [
        [clue.kind, *clue.blocks, *([] if clue.column is None else [clue.column])]
        for clue in puzzle.clues + puzzle.givens
    ]
    series = {} if puzzle.series is Series.CLASSIC else {"series": puzzle.series}
    return json.dumps(
        {
            **series,
            "number": puzzle.number,
            "grade": puzzle.grade,
            "clues": clues,
            "solution": puzzle.solution,
        }
    )


def read_puzzles(file: str | Path) -> list[WrittenPuzzle]:
    """Every puzzle in a file, or an error for the first fault in it."""
    return [parse_puzzle(record) for record in read_json_records(file, MAX_BYTES)]


def parse_puzzle(record: JsonRecord) -> WrittenPuzzle:
    written = record.fields.get("clues")
    if not isinstance(written, list):
        found = f"not {quote(written)}" if "clues" in record.fields else "but there is none"
        raise record.error(f'expected a list called "clues", {found}')
    if len(written) > MAX_CLUES:
        raise record.error(f"{len(written):,} clues are more than the limit of {MAX_CLUES:,}")
    grid = _grid(record)
    clues = []
    for number, clue in enumerate(written, 1):
        try:
            clues.append(_clue(clue, grid))
        except ValueError as error:
            raise record.error(f"clue {number}, {quote(clue)}: {error}") from error
    return WrittenPuzzle(record.place, grid, tuple(clues), _names(record) or default_names(grid))


def _converted(record: JsonRecord, value: object, shape: type[T], wanted: str) -> T:
    """msgspec checks the value, and the error says what was `wanted` in a user's terms."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise record.error(f"{wanted}, not {quote(value)}") from error


def _grid(record: JsonRecord) -> Grid:
    """The size that `items` or `size` gives, or failing both, the shape of `solution`."""
    items, size, solution = (record.fields.get(key) for key in ("items", "size", "solution"))
    shape = None if items is None else _shape(record, "items")
    if size is not None:
        given = _converted(record, size, tuple[int, int], '"size" should be [rows, columns]')
        if shape and shape != given:
            raise record.error(f'"size" is {quote(size)}, but "items" is {shape[0]} by {shape[1]}')
        shape = given
    if shape is None:
        shape = _shape(record, "solution") if solution else (SIZE, SIZE)
    if not all(1 <= side <= MAX_SIZE for side in shape):
        limits = f"from 1 by 1 to {MAX_SIZE} by {MAX_SIZE}"
        raise record.error(f"a size of {quote(shape[0])} by {quote(shape[1])} is not {limits}")
    return grid_of(*shape)


def _shape(record: JsonRecord, key: str) -> tuple[int, int]:
    rows = _converted(record, record.fields[key], _Rows, f'"{key}" should hold a list for each row')
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            lengths = f"row {index} has {len(row)} entries and row 0 has {len(rows[0])}"
            raise record.error(f'"{key}" is uneven: {lengths}')
    return len(rows), len(rows[0])


def _names(record: JsonRecord) -> Names:
    rows = record.fields.get("items") or []
    wanted = '"items" should hold names'
    return [[_name(record, n) for n in _converted(record, row, _NameRow, wanted)] for row in rows]


def _name(record: JsonRecord, name: str | float) -> str:
    if len(str(name)) > MAX_NAME:
        raise record.error(f"the name {quote(name)} is over the limit of {MAX_NAME} characters")
    return printable(str(name))


def _clue(written: object, grid: Grid) -> Clue:
    if not (isinstance(written, list) and written and isinstance(written[0], str)):
        raise ValueError('expected a kind and its blocks, such as ["same", [0, 1], [3, 4]]')
    name, *rest = written
    try:
        kind = Kind(name.strip().lower())
    except ValueError:
        raise ValueError(f"no kind {quote(name)}: choose from {', '.join(Kind)}") from None
    if kind is Kind.AT:
        if len(rest) != 2:
            raise ValueError("at takes a block and a column")
        return Clue(kind, (_block(rest[0], grid),), _index("column", rest[1], grid.width))
    if len(rest) != kind.block_count:
        raise ValueError(f"{kind} takes {kind.block_count} blocks, not {len(rest)}")
    return Clue(kind, tuple(_block(block, grid) for block in rest))


def _block(written: object, grid: Grid) -> Block:
    if not (isinstance(written, list) and len(written) == 2):
        raise ValueError(f"a block is [row, item], not {quote(written)}")
    row, item = _index("row", written[0], grid.height), _index("item", written[1], grid.width)
    return grid.blocks[grid.index(Block(row, item))]  # Shared, since a file may hold millions.


def _index(what: str, written: object, count: int) -> int:
    if not (_is_whole(written) and 0 <= written < count):
        raise ValueError(f"{what} {quote(written)} is not a whole number from 0 to {count - 1}")
    return int(written)


def _is_whole(value: object) -> TypeGuard[int | float]:
    """Some programs write 2 as 2.0, and JSON makes no difference between them."""
    return type(value) is int or (type(value) is float and value.is_integer())
