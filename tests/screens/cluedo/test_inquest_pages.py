import json
from random import Random

import pytest

from retrocluedo.cli.main import main
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.results.inquest import open_solutions
from retrocluedo.cluedo.results.league import Standing
from retrocluedo.cluedo.view import view_of
from tools.cluedo_desk import known_deal, resumed
from tools.sample_games import next_event

SETUP = known_deal([2, 2, 2])


@pytest.fixture(scope="module")
def game():
    game, rng = Game(SETUP), Random(4)
    while not game.over:
        game.apply(next_event(game, rng))
    return game


@pytest.fixture
def desk(tmp_path, game):
    desk = resumed(tmp_path, SETUP, game.events[:-1])
    desk.until("PLAY AGAIN")
    desk.key("ENTER")
    return desk


def test_every_hand_is_shown(desk):
    desk.key("1")
    for hand in SETUP.hands:
        assert desk.shows(" ".join(card.label for card in hand))


def test_the_story_names_the_cards_shown_and_ends_with_the_win(desk, game):
    desk.key("2")
    first = next(enquiry for enquiry in game.enquiries if enquiry.card is not None)
    assert desk.shows(f"showed {first.card.label}") and not desk.shows("and won")
    desk.key(*["PAGEDOWN"] * 12)
    assert desk.shows("accused Plum, Spanner, Study, and won")


def test_the_chart_marks_when_the_winner_could_first_have_known(desk, game):
    desk.click_control("Chart")
    desk.wait(200)
    counts = [*open_solutions(view_of(game, game.winner))]
    assert desk.shows(f"{game.players[game.winner].name} sure: turn {counts.index(1)}")
    desk.key(*["LEFT"] * len(counts))
    assert desk.shows("at the deal") and desk.shows(str(counts[0]))


def test_a_saved_record_is_one_that_odds_reads(desk, game, capsys):
    desk.key("1", *["DOWN"] * game.winner, "S")
    assert desk.shows("cluedo/records/record-1.json")
    assert main(["odds", str(desk.folder.path / "cluedo/records/record-1.json"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["counts"]["Spanner"] == {"envelope": answer["deals"]}


def test_esc_returns_to_the_end_of_the_game(desk):
    desk.key("ESC")
    assert desk.shows("PLAY AGAIN")


def test_a_game_given_up_before_it_began_has_an_inquest_too(tmp_path):
    desk = resumed(tmp_path, known_deal([0, 0]))
    desk.key("CTRL-C", "I", "2", "DOWN")
    assert desk.shows("Nobody made a suggestion")
    desk.key("3", "LEFT")
    assert desk.shows("never sure")


def test_the_hands_and_the_whole_story_are_described(desk):
    desk.choose("Hands")
    for player, hand in zip(SETUP.players, SETUP.hands, strict=True):
        (line,) = (line for line in desk.description.text if line.startswith(player.name))
        assert line.endswith(f"held {', '.join(card.label for card in hand)}.")
    desk.choose("Story")
    assert desk.description.text[-1].endswith("accused Plum, Spanner, Study, and won.")


def test_the_chart_is_described_at_any_turn(desk, game):
    desk.choose("Chart", "At the deal")
    desk.wait(200)
    counts = [*open_solutions(view_of(game, game.winner))]
    name, sure, text = game.players[game.winner].name, counts.index(1), desk.description.text
    figures = next(line for line in text if line.startswith("Solutions open at the deal"))
    plot = next(line for line in text if line.startswith(name))
    assert f"{name} {counts[0]}" in figures
    assert plot.startswith(f"{name} (sure: turn {sure}) had {counts[0]} at the deal")
    assert plot.endswith(f", 1 after turn {sure}.")


def test_a_click_on_a_plot_picks_its_player_and_its_turn(desk):
    desk.choose("Chart")
    row = desk.description.find("BOB").box
    desk.click(row.x + 68, row.y + 10)
    assert {"BOB, chosen", "At the deal, chosen"} < {*desk.labels}


def test_the_player_whose_case_was_chosen_stays_picked(desk):
    desk.choose("CY's case", "Hands")
    assert desk.description.focus == "CY, chosen"


def test_a_long_league_scrolls(desk, monkeypatch):
    standings = [Standing(f"P{number}", games=1) for number in range(20)]
    monkeypatch.setattr("retrocluedo.screens.cluedo.inquest.tabs.standings", lambda _: standings)
    desk.choose("Back", "The league")
    assert desk.shows("P0 Cadet") and not desk.shows("P19")
    desk.choose("P19, Cadet: games 1, won 0")
    assert desk.shows("P19 Cadet") and desk.shows("P19 needs 1 more win")
