from retrocluedo.machine.events import Click, Focus, Key, KeyDown, KeyUp, Move, Press, Release
from retrocluedo.machine.keyboard import Keyboard

A = Key("A", "a")


def frames(keyboard, count):
    return [keyboard.scan()[1] for _ in range(count)]


def test_a_held_key_repeats_after_30_frames_and_then_every_2():
    keyboard = Keyboard()
    keyboard.feed([KeyDown(A)])
    seen = frames(keyboard, 35)
    assert [number for number, events in enumerate(seen) if events] == [0, 30, 32, 34]
    assert seen[0] == [A] and seen[30] == [Key("A", "a", repeat=True)]


def test_letting_go_or_losing_focus_stops_the_repeat():
    for stop in KeyUp("A"), Focus(False):
        keyboard = Keyboard()
        keyboard.feed([KeyDown(A), stop])
        assert not any(frames(keyboard, 60)[2:])


def test_type_ahead_arrives_in_order_a_key_a_frame():
    keyboard = Keyboard()
    keyboard.feed([A, Key("B"), Click((1, 2))])
    assert frames(keyboard, 3) == [[A], [Key("B")], [Press((1, 2)), Release((1, 2))]]


def test_forgetting_drops_presses_and_repeats_but_not_a_loss_of_focus():
    keyboard = Keyboard()
    keyboard.feed([KeyDown(A), Key("Y"), Click((0, 0)), Focus(False)])
    keyboard.scan()
    keyboard.forget()
    assert [event for events in frames(keyboard, 60) for event in events] == [Focus(False)]


def test_a_fast_mouse_does_not_fall_behind():
    keyboard = Keyboard()
    keyboard.feed(Move((x, 0)) for x in range(100))
    assert frames(keyboard, 2) == [[Move((99, 0))], []]
