import pytest

from retrocluedo.errors import InputError
from retrocluedo.machine.events import Key, KeyDown
from retrocluedo.ui import dialogs
from retrocluedo.ui.flow import any_key
from tools.desk import Desk


def asking(folder, dialogue):
    """A desk on which any key opens the dialogue, and the list that gets its answer."""
    answers = []

    def program(micro, _):
        yield from any_key()
        answers.append((yield from dialogue(micro)))

    return Desk(program, folder), answers


@pytest.mark.parametrize(
    ("keys", "answer"),
    [(["Y"], True), (["ENTER"], False), (["ESC"], False), (["LEFT", "ENTER"], True)],
)
def test_a_confirmation_starts_on_no(tmp_path, keys, answer):
    desk, answers = asking(tmp_path, lambda micro: dialogs.confirm(micro, "Sure?"))
    desk.key("X", *keys)
    assert answers == [answer]


@pytest.mark.parametrize("early", [[Key("X"), Key("Y")], [KeyDown(Key("Y"))]])
def test_type_ahead_and_held_keys_never_answer_a_confirmation(tmp_path, early):
    desk, answers = asking(tmp_path, lambda micro: dialogs.confirm(micro, "Sure?"))
    desk.micro.step(early)
    desk.wait(100)
    assert not answers
    desk.click_on("YES")
    assert answers == [True]


def test_a_bad_answer_is_explained_and_can_be_mended(tmp_path):
    def parse(text):
        if not text.isdigit():
            raise InputError("Digits only")
        return int(text)

    desk, answers = asking(tmp_path, lambda micro: dialogs.ask_text(micro, "How many?", 3, parse))
    desk.run("key X\ntype 12x4\nkey ENTER")
    assert desk.shows("Digits only")
    desk.key("DEL", "ENTER")
    assert answers == [12]


def test_a_message_of_any_length_fits(tmp_path):
    desk, _ = asking(tmp_path, lambda micro: dialogs.tell(micro, "Start " + "W" * 5000 + " end"))
    desk.key("X")
    assert desk.shows("Start") and desk.shows("end")


def test_an_accent_typed_after_its_letter_takes_no_room(tmp_path):
    desk, answers = asking(tmp_path, lambda micro: dialogs.ask_text(micro, "Name?", 3, str))
    desk.perform(Key("X"), *(Key("COMPOSE", character) for character in "Zoe\u0308"), Key("ENTER"))
    assert answers == ["Zoë"]
