"""Computer Cluedo, from its titles to the last game."""

from contextlib import closing, suppress
from functools import partial
from typing import Literal, NamedTuple

from msgspec import structs

from retrocluedo.cluedo.chance import SequentialChance
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import deal, roll_for_dealer
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import Palette
from retrocluedo.screens.cluedo.inquest.tabs import show_inquest
from retrocluedo.screens.cluedo.leaving import Leave
from retrocluedo.screens.cluedo.phones.table import TablePhones
from retrocluedo.screens.cluedo.play import GameLoop
from retrocluedo.screens.cluedo.public.ending import PlayAgain, end_game
from retrocluedo.screens.cluedo.setup.dealing import Dealing
from retrocluedo.screens.cluedo.setup.line_up import against_novices, is_against_rivals
from retrocluedo.screens.cluedo.setup.players import SetupQuestions
from retrocluedo.screens.cluedo.setup.resuming import ListedGame, NewGame, offer_to_resume
from retrocluedo.storage.cluedo.league import standings
from retrocluedo.storage.cluedo.people import NotesMemory, fresh_notes
from retrocluedo.storage.cluedo.saves import GameSaver, ResumableGame, last_game, saved_games
from retrocluedo.storage.cluedo.settings import LastTable, Settings, last_table
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.person import SharedName
from retrocluedo.ui import KEYS_ONLY, Action, breakable
from retrocluedo.ui.flow import pause

_TITLE_FRAMES = 200
_CREDIT_TOP = 190

CluedoStart = Literal["continue", "quick"]


def run(
    micro: Micro,
    folder: DataFolder,
    titles: bool = True,
    rules: Rules | None = None,
    start: CluedoStart | None = None,
) -> Dialogue[None]:
    """`rules` are for new games, in place of the last table's.

    A `start` goes straight into the latest unfinished game, or a quick one against computers.
    """
    if titles and not start:
        yield from _show_titles(micro)
    with suppress(Leave), micro.speaker.enabling(True), closing(micro.phones):
        yield from _Games(micro, folder).play(rules, start)
    micro.speaker.hush()


class _ReadyGame(NamedTuple):
    play: Dialogue[None]
    referee: Referee
    settings: Settings
    quick_game: bool


class _Games:
    """One game after another. Getting a game ready gives None if the players leave instead."""

    def __init__(self, micro: Micro, folder: DataFolder) -> None:
        self._micro, self._folder = micro, folder
        self._phones = TablePhones(micro)

    def play(self, rules: Rules | None, start: CluedoStart | None) -> Dialogue[None]:
        micro = self._micro
        getting_ready = self._quick_game() if start == "quick" else self._first_game(rules, start)
        while game := (yield from breakable(micro, getting_ready, KEYS_ONLY)):
            yield from game.play
            story = game.referee.story()
            inquest = partial(show_inquest, micro, self._folder, story)
            match (yield from end_game(micro, story, inquest, self._phones.give_verdict)):
                case PlayAgain.SAME_PLAYERS:
                    table = LastTable(story.players, game.settings, story.rules)
                    getting_ready = self._deal(table, inviting=False, quick_game=game.quick_game)
                case PlayAgain.OTHER_PLAYERS:
                    getting_ready = self._new_game(None if game.quick_game else story.rules)
                case None:
                    return

    def _first_game(
        self, rules: Rules | None, start: CluedoStart | None
    ) -> Dialogue[_ReadyGame | None]:
        games = {
            ListedGame(found.game.players, found.saved, partial(self._discard, found)): found
            for found in saved_games(self._folder)
        }
        choice: ListedGame | NewGame | None = NewGame()
        if games and start == "continue":
            choice = next(iter(games))
        elif games:
            choice = yield from offer_to_resume(self._micro, [*games], self._last_inquest())
        if isinstance(choice, ListedGame):
            return (yield from self._resume(games[choice]))
        return (yield from self._new_game(rules)) if choice else None

    def _new_game(self, rules: Rules | None) -> Dialogue[_ReadyGame | None]:
        table = yield from self._questions(self._last_inquest(), rules).run()
        return (yield from self._deal(table, self._micro.phones.wanted)) if table else None

    def _quick_game(self) -> Dialogue[_ReadyGame | None]:
        table = yield from self._questions(None, Rules.QUICK).against_computers()
        if table is None:
            return None
        winners = {each.name.casefold() for each in standings(self._folder) if each.wins}
        if table.players[0].name.casefold() not in winners:
            table = structs.replace(table, players=against_novices(table.players))
        return (yield from self._deal(table, self._micro.phones.wanted, quick_game=True))

    def _questions(self, last_inquest: Action | None, rules: Rules | None) -> SetupQuestions:
        last = last_table(self._folder).load()
        return SetupQuestions(self._micro, last, last_inquest, rules, SharedName(self._folder))

    def _deal(
        self, table: LastTable, inviting: bool, quick_game: bool = False
    ) -> Dialogue[_ReadyGame | None]:
        micro, folder = self._micro, self._folder
        if not quick_game:
            last_table(folder).save(table)
        micro.speaker.hush()
        micro.speaker.enabled = table.settings.sound
        yield from self._phones.seat(table.players, inviting)
        dealer, throws = roll_for_dealer(len(table.players), micro.rng)
        setup = deal(table.players, dealer, micro.rng, table.rules)
        against_rivals = is_against_rivals(table.players)
        yield from Dealing(micro, setup, self._phones.owners).run(() if against_rivals else throws)
        notes = fresh_notes(folder, table.players)
        referee = Referee(Game(setup), SequentialChance(micro.rng), notes)
        referee.on_change.append(NotesMemory(folder, table.players, notes).save)
        loop = GameLoop(micro, referee, table.settings, GameSaver(folder), self._phones, quick_game)
        loop.save()
        show_hand = against_rivals or table.rules is Rules.QUICK
        return _ReadyGame(loop.run(show_hand=show_hand), referee, table.settings, quick_game)

    def _resume(self, found: ResumableGame) -> Dialogue[_ReadyGame]:
        micro, saved = self._micro, found.contents
        micro.monitor.green |= saved.settings.green
        micro.speaker.enabled = saved.settings.sound
        yield from self._phones.seat_again(saved.setup.players, saved.phones)
        chance = SequentialChance(micro.rng)
        referee = Referee(found.game, chance, saved.notes, openings=saved.openings)
        referee.on_change.append(NotesMemory(self._folder, saved.setup.players, saved.notes).save)
        loop = GameLoop(micro, referee, saved.settings, found.saver, self._phones, saved.quick_game)
        return _ReadyGame(loop.run(saved.open_secret), referee, saved.settings, saved.quick_game)

    def _discard(self, found: ResumableGame) -> None:
        """To the league it is a game given up."""
        referee = Referee(found.game, SequentialChance(self._micro.rng))
        if not referee.over:
            referee.give_up()
        found.saver.discard(found.game.setup, referee.story())

    def _last_inquest(self) -> Action | None:
        """Opens the inquest on the last finished game, if there is one."""
        if (game := last_game(self._folder)) is None:
            return None
        story = Referee(game, SequentialChance(self._micro.rng)).story()
        inquest = partial(show_inquest, self._micro, self._folder, story)
        return Action("Last game's inquest", "F5", inquest)


def _show_titles(micro: Micro) -> Dialogue[None]:
    picture = art("cluedo/title")["title"]
    inks = Palette.for_picture(picture)

    def draw(screen: Framebuffer) -> None:
        screen.clear(inks)
        screen.blit(picture, 0, 0)
        screen.part(SCREEN._replace(height=_CREDIT_TOP - 2))
        screen.describe("Computer Cluedo")
        credit = "An unofficial remake of the game by Leisure Genius and Waddingtons"
        screen.text(credit, SCREEN.width // 2, _CREDIT_TOP, Colour.WHITE, align=Align.CENTRE)

    micro.speaker.play("cluedo_title")
    with micro.showing(draw, [("ANY KEY", "Begin")], whole=True):
        yield from pause(micro, _TITLE_FRAMES)
    micro.speaker.hush()
