"""Cluedo played as a screen reader's user would: by what is described, and by choosing."""

import json
import re

import pytest

from retrocluedo.cluedo.cards import CATEGORIES
from retrocluedo.cluedo.events import Rolled
from retrocluedo.host.driver import perform
from retrocluedo.host.script import parse
from tools.cluedo_desk import CLUEDO, enter_players, into_the_lounge, known_deal, resumed
from tools.desk import Desk

KINDS = [[card.label for card in kind] for kind in CATEGORIES]


class Table:
    """Everyone round one screen. It knows only what `describe` has printed."""

    def __init__(self, desk, capsys):
        self._desk, self._capsys = desk, capsys
        self.hands, self.seen = {}, {}
        self.wanted = []

    def describe(self):
        for _ in perform(parse(["describe"], "test"), self._desk.micro):
            pass
        screen = json.loads(self._capsys.readouterr().out)
        self.title, self.words = screen["title"], " ".join(screen["text"])
        self.labels = [control["label"] for control in screen["controls"] if control["enabled"]]

    def choose(self, label):
        self._desk.run(f"choose {label}")
        self.describe()

    def offers(self, start):
        return [label for label in self.labels if label.startswith(start)]

    def unseen(self, name):
        return [[card for card in kind if card not in self.seen[name]] for kind in KINDS]

    def play(self):
        for _ in range(5000):
            if "PLAY AGAIN" in f"{self.title} {self.words}".upper():
                return
            self._act()
        raise AssertionError(f"no end to the game: {self.title} {self.words} {self.labels}")

    def _act(self):
        if self.offers("Accuse") and self.title.endswith("'s turn"):
            self.player = self.title.removesuffix("'s turn")
            self._take_turn(self.player)
        elif self.title == "Move":
            rooms = self.unseen(self.player)[2]
            ways = [f"{way} the {room}" for way in ("Go into", "Walk towards") for room in rooms]
            self.choose(next(each for each in (*ways, *self.labels) if self.offers(each)))
        elif self.title.endswith(" answers"):
            self.choose(next(label for label in self.labels if label.endswith("✓")))
            self.choose("Show it")
        elif self.title.endswith("'s notes"):
            self.seen[self.player].add(re.search(r"shows you this card: ([\w ]+)\.", self.words)[1])
            self.choose("Done")
        elif "Nobody can answer" in self.words and self.offers("Go on"):
            for kind, card in zip(KINDS, self.wanted, strict=True):
                if card not in self.hands[self.player]:
                    self.seen[self.player] |= {*kind} - {card}
            self.choose("Go on")
        elif onward := self.offers(("Yes", "Go on", "Hurry", "Roll your die")):
            self.choose(onward[0])
        else:
            self._desk.wait(1)
            self.describe()

    def _take_turn(self, name):
        if name not in self.hands:
            self.choose("Cards")
            self.choose("Yes")
            self.hands[name] = {*re.search(r"You hold (.*?)\.", self.words)[1].split(", ")}
            self.seen[name] = {*self.hands[name]}
            return self.choose("Done")
        suspects, weapons, rooms = self.unseen(name)
        here = re.search(rf"{name}, as [\w ]+, is in (?:the ([\w ]+)|a corridor)\.", self.words)[1]
        if len(suspects) == len(weapons) == len(rooms) == 1:
            steps = ["Accuse", "Yes", *suspects, *weapons, *rooms, "Make the accusation"]
        elif self.offers("Suggest") and (here in rooms or not self.offers("Roll")):
            self.wanted = [suspects[0], weapons[0], here]
            steps = ["Suggest", *self.wanted[:2]]
        else:
            steps = (self.offers("Roll") or ["End turn"])[:1]
        for step in steps:
            self.choose(step)
        return None


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_hot_seat_game_is_played_to_a_win_by_describe_and_choose(tmp_path, capsys, seed):
    desk = Desk(CLUEDO, tmp_path, seed)
    enter_players(desk, [0, 0, 0])  # Only the names need typing.
    table = Table(desk, capsys)
    for answer in "Yes", "Yes":
        table.choose(answer)
    table.choose(table.labels[0])
    table.play()
    assert f"{table.player} is the winner" in table.words
    assert all(cards[0] in table.words for cards in table.unseen(table.player))


def test_choosing_a_mark_that_the_notes_made_asks_why_and_writes_nothing(tmp_path):
    setup = known_deal([0, 1, 1])
    desk = resumed(tmp_path, setup)
    desk.choose("Notes", "Set auto-fill", "What I see")
    label = "Scarlett, BOB's column: cross, marked by the notes"
    for work in desk.choose, desk.click_control:
        work(label)
        assert desk.description.title == "Scarlett: why?"
        desk.choose("Back")
    desk.choose("Rope: blank")
    assert desk.description.focus == "Rope: tick" and label in desk.labels


def test_every_room_out_of_reach_is_given_with_its_distance(tmp_path):
    setup = known_deal([0, 0, 0])
    desk = resumed(tmp_path, setup, [*into_the_lounge(setup), Rolled(0, 1)])
    walks = [label for label in desk.labels if label.startswith("Walk")]
    assert len(walks) == 8 and all(re.search(r": \d+ steps away$", label) for label in walks)
