"""The school as it is played: by labels, by mouse, by keys and by finger."""

import re

import pytest

from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.menu.help_topics import PAGES
from retrocluedo.screens.sherlock.school.lesson import take_lesson
from retrocluedo.sherlock.play.school import GRID, LESSONS, LessonMark, Verb
from retrocluedo.sherlock.records.players import PlayerStats
from retrocluedo.storage.sherlock.image_set import ImageSet, built_in
from retrocluedo.storage.sherlock.players import PlayerStore
from tools.desk import Desk
from tools.monkey import Monkey
from tools.tours.sherlock_school import make


@pytest.fixture
def lesson(desk):
    """At the first step of the first lesson."""
    desk.choose("School", "Start")
    return desk


def learn(desk, lesson):
    assert desk.description.title.endswith(lesson.title)
    for step in lesson.steps:
        make(desk, step.move)


def squares(desk):
    return [label for label in desk.labels if label.startswith("Row")]


def test_the_lessons_follow_one_another_and_end_on_a_small_board(lesson):
    learn(lesson, LESSONS[0])
    desk = lesson.restarted()
    desk.choose("School")
    assert desk.description.focus == "Start lesson 2"
    for each in LESSONS[1:]:
        desk.key("ENTER")
        learn(desk, each)
    desk.choose("Play a puzzle")
    assert desk.shows("3x3/0") and desk.shows("HINT")
    ann = desk.stored("Ann")
    assert (ann.puzzle, ann.record, ann.lessons) == ("3x3/0", PlayerStats(), set(range(9)))


def test_the_title_goes_on_with_the_school_until_a_puzzle_is_begun(lesson):
    def at_the_title(before):
        before.close()
        desk = Desk(None, before.folder.path)
        desk.until("CHOOSE A GAME")
        return desk

    learn(lesson, LESSONS[0])
    desk = at_the_title(lesson)
    assert desk.shows("Ann: Lesson 2")
    desk.key("ENTER")
    assert desk.description.focus == "Start lesson 2"
    desk.choose("Skip")
    desk.key("H", "H")
    assert at_the_title(desk).shows("Puzzle 3x3/0")


def test_skipping_to_a_puzzle_leaves_a_begun_one_alone(desk):
    desk.key("P", "H", "H", "M")
    desk.choose("School", "Skip")
    assert desk.shows("3x3/0")
    ann = desk.restarted().stored("Ann")
    assert (ann.puzzle, ann.lessons) == (0, set())


def test_a_lesson_that_is_left_is_not_learnt(lesson):
    make(lesson, LESSONS[0].steps[0].move)
    lesson.key("ESC")
    assert lesson.description.focus == "Start lesson 1" and not lesson.stored("Ann").lessons
    lesson.key("ESC")
    assert lesson.description.find("School")


def test_lessons_stored_by_their_old_numbers_stay_learnt(desk):
    ((id_, _),) = PlayerStore(desk.folder).players().items()
    PlayerStore(desk.folder).open(id_).change(lessons=frozenset({0, 7}))
    desk.wait(1)
    desk = desk.restarted()
    desk.choose("School")
    learnt = [label for label in desk.labels if label.endswith("learnt")]
    assert learnt == ["Lesson 2: Same column, learnt", "Lesson 9: What if?, learnt"]


def test_the_mouse_places_and_removes_and_the_wrong_button_is_refused(lesson):
    def middle(square, picture):
        lesson.choose(square)
        return lesson.description.find(f"Place {picture}").box.centred(0, 0)[:2]

    castle, before = middle("Row 2, column 2", "castle"), squares(lesson)
    lesson.rclick(*castle)
    assert lesson.shows("do not remove it") and squares(lesson) == before
    lesson.click(*castle)
    assert lesson.shows("Well done") and "Row 2, column 2: castle is placed" in lesson.labels
    lesson.rclick(*middle("Row 1, column 1", "lady"))
    assert "Row 1, column 1: detective, doctor" in lesson.labels
    assert lesson.sounds[-3:] == ["beep", "place", "remove"]


def test_the_first_lesson_by_keys_alone(lesson):
    moves = "DOWN DOWN ENTER", "UP LEFT SPACE", "UP RIGHT SPACE", "LEFT ENTER"
    for done, keys in enumerate(moves, 1):
        lesson.key(*keys.split())
        assert f"Step {done + 1} of 5." in lesson.description.text


def test_a_doubled_key_leaves_the_praise_on_show(lesson):
    lesson.key("DOWN", "DOWN", "ENTER")
    lesson.wait(5)
    lesson.key("ENTER")
    assert lesson.shows("Well done")


def test_the_reply_is_heard_first_and_then_the_step_and_its_clue(lesson):
    make(lesson, LESSONS[0].steps[0].move)
    reply, say, clue, *_ = lesson.description.text
    assert reply.startswith("Well done") and say.endswith("remove the small Lady from column 1.")
    assert clue == "Clue: The lady is not in column 1."


def test_a_finger_is_told_of_no_key_or_mouse_button(lesson):
    lesson.micro.by_finger = True
    for step in LESSONS[0].steps:
        lesson.micro.redraw()
        words = " ".join(lesson.description.text)
        assert "Tap a square" in words and not re.search("(?i)click|mouse|enter|space", words)
        make(lesson, step.move)


def test_suppose_and_rule_out_are_worked_by_enter(desk):
    desk.choose("School", "Lesson 9")
    assert "Rule out" not in desk.labels
    desk.key("ENTER")
    for step in LESSONS[-1].steps[1:3]:
        make(desk, step.move)
    assert "Row 1, column 2: doctor is supposed" in desk.labels and "Suppose" not in desk.labels
    desk.key("ENTER")
    assert "Row 2, column 1: castle, church" in desk.labels


@pytest.mark.slow
@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("each", LESSONS, ids=lambda lesson: lesson.title)
def test_every_reply_fits_whether_or_not_the_pictures_have_names(each, named, tmp_path):
    upside_down = ImageSet(tuple(picture[::-1] for picture in built_in().pictures))
    look = Look() if named else Look(images=upside_down)
    desk = Desk(lambda micro, _: take_lesson(micro, look, each, lambda: None), tmp_path)
    for step in each.steps[:-1]:  # The desk checks the text after every move.
        for block, column in GRID.each(GRID.everything):
            desk.choose(f"Row {block.row + 1}, column {column + 1}")
            for verb in Verb:
                label = f"{verb.title()} {look.images.name(block)}"
                if label in desk.labels and LessonMark(verb, block, column) != step.move:
                    desk.choose(label)
        make(desk, step.move, look.images)
    make(desk, each.steps[-1].move, look.images)
    assert desk.description.title.endswith("is learnt")


def test_two_misses_bring_an_arrow_that_is_also_put_in_words(desk):
    desk.choose("School", "Lesson 7", "Row 2, column 1", "Place castle")
    assert not any("points at" in line for line in desk.description.text)
    desk.choose("Row 2, column 3", "Place castle")
    assert "An arrow points at the castle in row 2, column 2." in desk.description.text


@pytest.mark.parametrize("by_finger", [True, False])
def test_help_names_mouse_buttons_only_to_those_who_have_them(desk, by_finger):
    desk.micro.by_finger = by_finger
    desk.key("H")
    words = ""
    for _ in PAGES:
        words += " ".join(desk.description.text)
        desk.key("RIGHT")
    assert bool(re.search("(?i)click|space|drag", words)) != by_finger
    assert ("Tap the square" in words) == by_finger


def test_the_monkey_in_a_lesson(lesson):
    titles = {lesson.description.title for _ in Monkey(lesson.folder.path, 1, lesson).play(150)}
    assert "Lesson 1: The board" in titles
