import re
from random import Random

import pytest

from retrocluedo.cluedo import board
from retrocluedo.cluedo.board import Obstacle, destinations, obstacle, steps_from
from retrocluedo.cluedo.cards import ROOMS, SUSPECTS, Card
from retrocluedo.cluedo.records.card_names import names_of
from retrocluedo.cluedo.records.pack import CLASSIC

PLACES = [*ROOMS, *sorted(board.CORRIDOR)]
KITCHEN_DOOR = (4, 7)
ARROWS = {"<": (-1, 0), ">": (1, 0), "^": (0, -1), "v": (0, 1)}


@pytest.fixture(scope="module")
def survey(reference_data):
    return (reference_data / "board.txt").read_text()


def test_the_step_counts_of_the_survey_are_reproduced(survey):
    rows = re.findall(r"^([A-Za-z ]+?)((?: +\d+){9})$", survey, re.MULTILINE)
    assert [names_of(CLASSIC).meant(name) for name, _ in rows] == [[c] for c in (*SUSPECTS, *ROOMS)]
    for card, (name, counts) in zip((*SUSPECTS, *ROOMS), rows, strict=True):
        steps = steps_from(board.STARTS.get(card, card))
        assert [steps[room] for room in ROOMS] == [*map(int, counts.split())], name


def test_the_plan_is_the_surveyed_one_square_for_square(survey):
    rows = re.findall(r"^[ \d]\d (\S{24})$", survey, re.MULTILINE)
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}

    def marked(letters):
        return {square for square, mark in marks.items() if mark in letters}

    assert marked(".<>^v123456") == board.CORRIDOR
    assert marked("X") == board.STAIRS
    assert [marked(letter) for letter in "KBCILSHOD"] == [board.ROOM_SQUARES[r] for r in ROOMS]
    assert [marked(digit) for digit in "123456"] == [{board.STARTS[s]} for s in SUSPECTS]
    assert {door.outside for door in board.DOORS} == marked(ARROWS)
    for room, (x, y), inside in board.DOORS:
        dx, dy = ARROWS[marks[x, y]]
        assert inside == (x + dx, y + dy) and board.place_at(inside) is room


def test_secret_passages_join_opposite_corners():
    pairs = {(Card.KITCHEN, Card.STUDY), (Card.CONSERVATORY, Card.LOUNGE)}
    assert set(board.PASSAGES.items()) == pairs | {(b, a) for a, b in pairs}


def test_pieces_move_forward_or_crosswise_but_never_diagonally():
    assert set(destinations((8, 17), 1)) == {(7, 17), (9, 17), (8, 16), (8, 18)}


def test_a_move_is_exactly_the_number_rolled():
    assert obstacle((8, 17), (8, 14), 3) is None
    assert obstacle((8, 17), (8, 15), 3) is Obstacle.NOT_EXACT
    assert obstacle((8, 17), (8, 13), 3) is Obstacle.TOO_FAR


def test_no_square_is_stepped_on_twice():
    assert obstacle((8, 17), (8, 17), 4) is Obstacle.NOT_EXACT
    assert obstacle((7, 24), (7, 23), 3) is Obstacle.NOT_EXACT


def test_the_staircase_is_out_of_bounds():
    assert obstacle((9, 12), (10, 12), 1) is Obstacle.STAIRS
    assert obstacle((9, 12), (15, 12), 6) is Obstacle.TOO_FAR


def test_walls_are_out_of_bounds():
    assert obstacle((7, 24), (8, 24), 1) is Obstacle.WALL


def test_rooms_are_entered_by_the_doors_only():
    assert Card.KITCHEN in destinations(KITCHEN_DOOR, 1)
    assert Card.KITCHEN not in destinations((3, 7), 1)


def test_entering_a_room_costs_one_step():
    assert obstacle((7, 7), Card.KITCHEN, 3) is Obstacle.TOO_FAR
    assert obstacle((7, 7), Card.KITCHEN, 4) is None


def test_entering_a_room_needs_no_exact_throw():
    assert destinations((7, 7), 6)[Card.KITCHEN] == ((6, 7), (5, 7), KITCHEN_DOOR, Card.KITCHEN)


def test_entering_a_room_ends_the_move():
    assert Card.BALLROOM in destinations((7, 5), 3)
    assert (16, 5) not in {*destinations((7, 5), 2), *destinations((7, 5), 4)}


def test_a_room_is_left_by_any_door():
    assert set(destinations(Card.BALLROOM, 1)) == {(7, 5), (16, 5), (9, 8), (14, 8)}


def test_a_move_never_returns_to_the_room_just_left():
    assert obstacle(Card.HALL, Card.HALL, 3) is Obstacle.ROOM_JUST_LEFT


def test_no_two_pieces_share_a_square():
    assert obstacle((8, 17), (8, 16), 1, [(8, 16)]) is Obstacle.OCCUPIED


def test_no_piece_moves_through_another():
    assert obstacle((8, 17), (8, 15), 2, [(8, 16)]) is Obstacle.NO_WAY_THROUGH


def test_a_room_holds_any_number_of_pieces():
    assert Card.KITCHEN in destinations(KITCHEN_DOOR, 1, [Card.KITCHEN] * 5)


def test_a_piece_outside_a_door_blocks_it_both_ways():
    assert obstacle((5, 7), Card.KITCHEN, 6, [KITCHEN_DOOR]) is Obstacle.DOOR_BLOCKED
    assert obstacle(Card.KITCHEN, (5, 7), 2, [KITCHEN_DOOR]) is Obstacle.DOOR_BLOCKED


def test_with_no_full_move_a_piece_goes_as_far_as_it_can():
    assert destinations((9, 0), 6, [(7, 2)]) == {(7, 1): ((9, 1), (8, 1), (7, 1))}


def test_a_piece_that_is_boxed_in_stays():
    assert destinations((7, 24), 4, [(7, 23)]) == {(7, 24): ()}


def test_pointing_at_any_square_of_a_room_means_that_room():
    assert obstacle(KITCHEN_DOOR, (0, 1), 1) is None


def ends_of(path, throw, occupied):
    """Where full moves end, found the slow way."""
    if len(path) > throw or (path[1:] and path[-1] in ROOMS):
        return {path[-1]}
    onward = (p for p in board.neighbours(path[-1]) if p not in path and p not in occupied)
    return {end for place in onward for end in ends_of([*path, place], throw, occupied)}


def test_in_a_crowd_every_legal_move_is_offered_by_a_legal_path_and_no_other():
    rng = Random(1)
    for origin in PLACES * 3:
        near = [p for p, steps in steps_from(origin).items() if 0 < steps < 5 and p not in ROOMS]
        occupied, throw = rng.sample(near, min(len(near), rng.randint(0, 5))), rng.randint(1, 6)
        found = destinations(origin, throw, occupied)
        longest = (ends_of([origin], length, occupied) for length in range(throw, -1, -1))
        assert set(found) == next(filter(None, longest))
        for end, path in found.items():
            walk = (origin, *path)
            assert walk[-1] == end and len(set(walk)) == len(walk) <= throw + 1
            assert all(b in board.neighbours(a) for a, b in zip(walk, path, strict=False))
            assert {*occupied}.isdisjoint(path) and {*ROOMS}.isdisjoint(path[:-1])
        assert all((obstacle(origin, p, throw, occupied) is None) == (p in found) for p in near)
