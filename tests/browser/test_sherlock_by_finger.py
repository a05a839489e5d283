"""Sherlock on a small phone, where every tap misses its target's middle by up to 8 pixels."""

import pytest

from retrocluedo.screens.sherlock.play.layout import LAYOUTS
from retrocluedo.sherlock.catalogue import puzzle
from retrocluedo.sherlock.clues import Block
from retrocluedo.sherlock.play.attempt import Attempt
from retrocluedo.sherlock.play.lesson_attempt import Judgement, LessonAttempt
from retrocluedo.sherlock.play.school import GRID, LESSONS, LessonMark, Task, Verb
from retrocluedo.storage.sherlock.image_set import built_in
from tests.support.sherlock_by_ear import read_squares
from tools.browser import UPRIGHT_PHONE
from tools.handheld import SIZES, by_finger, handheld
from tools.tours.sherlock_play import PlayDesk

name_of = built_in().name

FULLEST = {59651: (24, 9), 45909: (21, 11), 50537: (20, 12), 10121: (19, 13), 33584: (16, 15)}
"""Their horizontal and vertical clues.

Every classic puzzle has no more of each than one of these."""
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return [left, top, right, bottom];
})"""


def pick(tab, row, column):
    """Rows and columns count from 1."""
    square = f"Row {row}, column {column}:"
    pace, tab.pace = tab.pace, 0  # The next tap is far from this one.
    tab.press(square)
    tab.pace = pace
    current = tab.page.locator("#parts .current")
    tab.wait_for(lambda: any(each.startswith(square) for each in current.all_text_contents()))


def mark(tab, verb, block, column):
    pick(tab, block.row + 1, column + 1)
    before = read_squares(tab.labels)
    tab.press(f"{verb} {name_of(block)}")
    tab.wait_for(lambda: read_squares(tab.labels) != before)


def right_moves(lesson):
    """Each with the number of its step."""
    attempt = LessonAttempt(lesson)
    while not attempt.learnt:
        step, move, board = attempt.steps_done + 1, attempt.step.move, attempt.board
        if move is Task.FINISH:
            tries = (LessonMark(Verb.PLACE, *each) for each in GRID.each(board.possible))
            move = next(each for each in tries if attempt.mark(each).judgement is Judgement.RIGHT)
        elif isinstance(move, Task):
            attempt.suppose() if move is Task.SUPPOSE else attempt.rule_out()
        else:
            attempt.mark(move)
        yield step, move


@pytest.mark.timeout(360)
def test_the_school_is_finished(visit):
    tab = visit("#sherlock", **UPRIGHT_PHONE)
    tab.until("name")
    tab.page.locator("#controls").get_by_role("textbox").fill("Wiggins")
    tab.press("OK", "Go to school")
    for number, lesson in enumerate(LESSONS, 1):
        for step, move in right_moves(lesson):
            tab.until(f"Step {step} of {len(lesson.steps)}.")
            if isinstance(move, Task):
                tab.press(move)
            else:
                mark(tab, *move)
        tab.until(f"Lesson {number} is learnt")
        tab.press("Play a puzzle" if lesson is LESSONS[-1] else "Next lesson")
    tab.until("Puzzle 3x3/")


def test_a_classic_puzzle_is_finished(visit):
    tab, made = visit("#sherlock/0", **UPRIGHT_PHONE), puzzle(0)
    tab.press("Clue 2:")
    tab.until("Villain is next to cherries.")
    tab.press("Put the clue aside")
    tab.until("Clue 2: villain is next to cherries. Put aside.")

    pick(tab, 6, 1)  # It is the S.
    tab.press("Remove H", "Remove S", "Remove O", "Bring back S", "Place E")
    tab.control("Row 6, column 1: E is placed")
    tab.press("Lift E")
    tab.control("Row 6, column 1: L, M, E, S")

    tab.pace = 0
    for row, column in read_squares(tab.labels)[1]:
        mark(tab, "Place", Block(row - 1, made.solution[row - 1][column - 1]), column - 1)
    assert "Hints taken: none" in tab.until("SOLVED")


@pytest.fixture(scope="module")
def phone(browser):
    with handheld(browser) as page:
        yield page


@pytest.mark.parametrize("size", SIZES[:4])
@pytest.mark.parametrize("number", FULLEST)
def test_the_board_and_all_its_clues_stay_in_view_and_in_place(phone, tmp_path, number, size):
    desk = PlayDesk(Attempt(number), tmp_path)
    desk.micro.by_finger = True
    longest = max((each for each in desk.labels if each.startswith("Clue")), key=len)
    row, column = read_squares(desk.labels)[1][0]
    seen = []
    for label in longest, f"Row {row}, column {column}", "Next clue", "Put the clue aside":
        desk.choose(label)
        phone.show(by_finger(desk.micro), size)
        assert phone.scrolling() == [] and phone.small_targets() == []
        seen.append(phone.page.evaluate(BOXES, "#parts canvas, #cut-outs button, #choices"))
    assert all(boxes == seen[0] for boxes in seen)

    board, *others = seen[0]
    assert len(others) == 1 + sum(FULLEST[number])
    for left, top, right, bottom in seen[0]:
        assert min(left, top) >= 0 and right <= size[0] + 0.5 and bottom <= size[1] + 0.5
    if size[0] < size[1]:
        assert (board[2] - board[0]) * LAYOUTS[6].small / LAYOUTS[6].board.width >= 16
