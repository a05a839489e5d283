import json
from random import Random

import pytest

from retrocluedo.errors import InputError
from retrocluedo.sherlock.catalogue import puzzle
from retrocluedo.storage.user_files.puzzle_file import MAX_CLUES, puzzle_json, read_puzzles

SAME = ["same", [0, 1], [1, 0]]


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(contents):
        data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
        (tmp_path / "f").unlink(missing_ok=True)  # Linux waits for the disk to overwrite a file.
        (tmp_path / "f").write_bytes(data)
        return read_puzzles("f")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r\n \r\n"])
def test_what_is_written_reads_back_however_it_was_saved(read, encoding, newline):
    made = [puzzle(0), puzzle(1)]
    found = read("".join(puzzle_json(one) + newline for one in made).encode(encoding))
    assert [one.clues for one in found] == [one.clues + one.givens for one in made]


@pytest.mark.parametrize(
    ("fields", "size"),
    [
        ({}, (6, 6)),
        ({"size": [8, 8.0]}, (8, 8)),
        ({"items": [["a", "b", "c"], [1, 2, 3]]}, (2, 3)),
        ({"solution": [[9, 9], [None, 9], [9, 9]]}, (3, 2)),
        ({"size": [2, 4], "solution": [[0]], "items": None}, (2, 4)),
    ],
)
def test_the_size_comes_from_items_size_or_solution(read, fields, size):
    (found,) = read({"clues": [SAME], **fields})
    assert (found.grid.height, found.grid.width) == size
    assert all(found.names[row][item] for row, item in found.grid.blocks)


def test_blocks_are_found_by_name_and_a_name_that_two_share_is_refused(read):
    items = {"houses": ["Red", "red", "Blue  Lodge"], "ages": [7, "8", "Blue Lodge"]}
    clues = [["Next To", "red", 7], ["not-same", "8", [1, "BLUE\u00a0lodge"]], ["at", "Red", 0]]
    (found,) = read({"ITEMS": items, "Clues": clues})
    assert [clue.blocks for clue in found.clues] == [((0, 1), (1, 0)), ((1, 1), (1, 2)), ((0, 0),)]
    with pytest.raises(InputError, match=r'"RED" names both .0, 0. and .0, 1.'):
        read({"items": items, "clues": [["at", "RED", 0]]})


def test_names_stay_text(read):
    (found,) = read({"items": [["Zoë", "a\nb\x1b[2J"]], "clues": []})
    assert found.names == [["Zoë", r"a\nb\x1b[2J"]]


@pytest.mark.parametrize(
    ("clue", "cause"),
    [
        (["near", [0, 0], [1, 1]], 'no kind "near"'),
        (["between", [0, 0], [1, 1]], "between takes 3 blocks, not 2"),
        (["same", [0, 0], [6, 1]], "row 6 is not a whole number from 0 to 5"),
        (["same", [0, -1], [1, 1]], "item -1 is not"),
        (["same", [0, True], [1, 1]], "item true is not"),
        (["same", 0, 1], "a block is its name or [row, item]"),
        (["at", [0, 0], 1.5], "column 1.5 is not"),
        (["at", [0, 0]], "at takes a block and a column"),
        (["among", [0, 0], 2], "among takes a block and a list of columns"),
        (["among", [0, 0], [2, 6]], "column 6 is not"),
        (["apart", [0, 0], [1, 1]], "apart takes 2 blocks and a distance"),
        (["apart", [0, 0], [1, 1], -1], "distance -1 is not"),
        (["at_an_end"], "at_an_end takes 1 block, not 0"),
        (["at_an_end", "aple"], 'no block is called "aple"; did you mean "apple"?'),
        (["at_an_end", [0, "apple"]], 'no block in row 0 is called "apple"'),
        ("same", "expected a kind and its blocks"),
    ],
)
def test_a_bad_clue_is_named_with_its_line(read, clue, cause):
    lines = json.dumps({"clues": []}), "", json.dumps({"clues": [SAME, clue]})
    with pytest.raises(InputError, match=r"^f: line 3: clue 2, ") as refusal:
        read("\n".join(lines).encode())
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"clues": None}, 'a list called "clues"'),
        ({"clues": [SAME] * (MAX_CLUES + 1)}, "limit of 1,000"),
        ({"size": [9, 6]}, "9 by 6 is not from 1 by 1 to 8 by 8"),
        ({"size": "6x6"}, "should be .rows, columns."),
        ({"size": [2, 2], "items": [["a", "b"]]}, '"items" is 1 by 2'),
        ({"items": [["a", "b"], ["c"]]}, "uneven"),
        ({"items": [[None]]}, "should hold names"),
        ({"items": [["n" * 61]]}, "limit of 60"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(read, fields, cause):
    with pytest.raises(InputError, match=f"^f: line 1: .*{cause}"):
        read({"clues": [], **fields})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"itmes": [["a"]], "items": None}, '"itmes"; did you mean "items"?'),
        ({"solutoin": [[0]]}, '"solutoin"; did you mean "solution"?'),
        ({"first": "ANN"}, '"first" names a block, "ANN"; the keys here are clues, items,'),
        ({"Ann": 0}, '"Ann" names a block'),
        ({"facts": {"left": [{"who": "7"}]}}, '"facts" names a block, "7"'),
        ({"givens": [[1, 0]]}, '"givens" names a block, [1, 0]'),
        ({"more": [["At", 7, 9]]}, '"more" names a clue, ["At", 7, 9]'),
    ],
)
def test_an_unknown_key_that_may_mean_something_is_refused_by_name(read, fields, cause):
    with pytest.raises(InputError) as refusal:
        read({"items": [["Ann", "Bob"], [7, 8]], "clues": [], **fields})
    assert str(refusal.value).startswith(f"f: line 1: unknown key {cause}")


def test_other_unknown_keys_are_passed_over(read):
    plain = {"items": [["Ann", "Bob"], [7, 8]], "clues": [SAME]}
    remarks = dict.fromkeys(["expected", "Source", "NOTE", "comment"], SAME)
    others = {"title": "Ann's pets", "grade": 7, "solution_count": 1, "page": [12, 13]}
    assert read(plain | remarks | others) == read(plain)


def test_damaged_files_are_read_or_refused_in_one_line(read):
    rng, outcomes = Random(1), set()
    odd = [None, True, -1, 7, 2.5, 1e400, float("nan"), 10**40, "", "at", "\ud800", [], [[]], {}]

    def damaged(value):
        if rng.random() < 0.03:
            return rng.choice(odd)
        if isinstance(value, list):
            return [damaged(part) for part in value if rng.random() > 0.02]
        return value

    whole = {"size": [2, 2], "items": [["a", "b"], ["c", "d"]], "solution": [[0, 1], [1, 0]]}
    for _ in range(800):
        fields = {key: damaged(value) for key, value in whole.items() if rng.random() < 0.6}
        data = bytearray(
            json.dumps({**fields, "clues": damaged([SAME, ["at", [0, 0], 1]])}), "ascii"
        )
        if rng.random() < 0.3:
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            (found,) = read(bytes(data))
        except InputError as refusal:
            assert str(refusal).startswith("f: ")
            assert str(refusal).isprintable()
            outcomes.add("refused")
        else:
            assert {block for clue in found.clues for block in clue.blocks} <= {*found.grid.blocks}
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
