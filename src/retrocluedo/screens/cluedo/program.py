"""Computer Cluedo, from its titles to the last game."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

from retrocluedo.cluedo.chance import SequentialChance
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.referee import Referee
from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import deal, roll_for_dealer
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Event
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import Palette
from retrocluedo.screens.cluedo.inquest import show_inquest
from retrocluedo.screens.cluedo.leaving import Leave
from retrocluedo.screens.cluedo.phones.table import TablePhones
from retrocluedo.screens.cluedo.play import GameLoop
from retrocluedo.screens.cluedo.public.ending import end_game
from retrocluedo.screens.cluedo.setup.dealing import Dealing
from retrocluedo.screens.cluedo.setup.players import SetupQuestions
from retrocluedo.screens.cluedo.setup.resuming import ListedGame, offer_to_resume
from retrocluedo.storage.cluedo.people import NotesMemory, fresh_notes
from retrocluedo.storage.cluedo.saves import GameSaver, ResumableGame, last_game, saved_games
from retrocluedo.storage.cluedo.settings import LAST_TABLE, LAST_TABLE_FILE, LastTable, Settings
from retrocluedo.storage.folder import DataFolder
from retrocluedo.ui.flow import intercepted, interruptible, is_break, pause

_TITLE_FRAMES = 200


def run(
    micro: Micro, folder: DataFolder, titles: bool = True, rules: Rules | None = None
) -> Dialogue[None]:
    """`rules` are for new games, in place of the last table's."""
    if titles:
        yield from _show_titles(micro)
    with suppress(Leave), micro.at("cluedo"), micro.speaker.enabling(True), closing(micro.phones):
        yield from _play_games(micro, folder, rules)
    micro.speaker.hush()


def _play_games(micro: Micro, folder: DataFolder, rules: Rules | None) -> Dialogue[None]:
    """Games until the players have had enough, or leave."""
    games = {
        ListedGame(found.game.players, found.saved, partial(_discard, micro, found)): found
        for found in saved_games(folder)
    }
    phones = TablePhones(micro)
    choice: ListedGame | bool | None = True
    if games:
        offer = offer_to_resume(micro, [*games], _last_inquest(micro, folder))
        choice = yield from interruptible(offer, is_break)
    if isinstance(choice, ListedGame):
        settings = games[choice].contents.settings
        story = yield from _resume(micro, folder, phones, games[choice])
    elif choice:
        story, settings = yield from _new_game(micro, folder, phones, None, rules)
    else:
        return
    while True:
        inquest = partial(show_inquest, micro, folder, story)
        answer = yield from end_game(micro, story, inquest, phones.give_verdict)
        if answer == "N":
            return
        same = LastTable(story.players, settings, story.rules) if answer == "Y" else None
        story, settings = yield from _new_game(micro, folder, phones, same, story.rules)


def _discard(micro: Micro, found: ResumableGame) -> None:
    """To the league it is a game given up."""
    referee = Referee(found.game, SequentialChance(micro.rng))
    if not referee.over:
        referee.give_up()
    found.saver.discard(found.game.setup, referee.story())


def _last_inquest(micro: Micro, folder: DataFolder) -> Callable[[], Dialogue[None]] | None:
    """Opens the inquest on the last finished game, if there is one."""
    if (game := last_game(folder)) is None:
        return None
    return partial(show_inquest, micro, folder, Referee(game, SequentialChance(micro.rng)).story())


def _resume(
    micro: Micro, folder: DataFolder, phones: TablePhones, resumable: ResumableGame
) -> Dialogue[Story]:
    saved = resumable.contents
    micro.monitor.green |= saved.settings.green
    micro.speaker.enabled = saved.settings.sound
    yield from _or_leave(phones.seat_again(saved.setup.players, saved.phones))
    referee = Referee(
        resumable.game, SequentialChance(micro.rng), saved.notes, openings=saved.openings
    )
    referee.on_change.append(NotesMemory(folder, saved.setup.players, saved.notes).save)
    loop = GameLoop(micro, referee, saved.settings, resumable.saver, phones)
    yield from loop.run(saved.open_secret)
    return referee.story()


def _new_game(
    micro: Micro,
    folder: DataFolder,
    phones: TablePhones,
    table: LastTable | None,
    rules: Rules | None,
) -> Dialogue[tuple[Story, Settings]]:
    """Play a game to its end, asking who is to play unless that is given."""
    inviting = table is None
    if table is None:
        questions = SetupQuestions(
            micro, folder.load(LAST_TABLE_FILE, LAST_TABLE), _last_inquest(micro, folder), rules
        )
        table = yield from interruptible(questions.run(), is_break)
    if table is None:
        raise Leave
    folder.save(LAST_TABLE_FILE, LAST_TABLE, table)
    micro.speaker.hush()
    micro.speaker.enabled = table.settings.sound
    yield from _or_leave(phones.seat(table.players, inviting and micro.phones.wanted))
    dealer, throws = roll_for_dealer(len(table.players), micro.rng)
    setup = deal(table.players, dealer, micro.rng, table.rules)
    if not (yield from _or_leave(Dealing(micro, setup, phones.owners).run(throws))):
        raise Leave
    game, notes = Game(setup), fresh_notes(folder, table.players)
    referee = Referee(game, SequentialChance(micro.rng), notes)
    referee.on_change.append(NotesMemory(folder, table.players, notes).save)
    loop = GameLoop(micro, referee, table.settings, GameSaver(folder), phones)
    loop.save()
    yield from loop.run()
    return referee.story(), table.settings


def _or_leave(dialogue: Dialogue[object]) -> Dialogue[object]:
    """Before play begins, CTRL-C leads to the title menu."""

    def consumes(event: Event) -> bool:
        if is_break(event):
            raise Leave
        return False

    return intercepted(dialogue, consumes)


def _show_titles(micro: Micro) -> Dialogue[None]:
    picture = art("cluedo/title")["title"]
    inks = Palette.for_picture(picture)

    def draw(screen: Framebuffer) -> None:
        screen.clear(inks)
        screen.blit(picture, 0, 0)
        credit = "An unofficial remake of the game by Leisure Genius and Waddingtons"
        screen.text(credit, SCREEN.width // 2, 190, Colour.WHITE, align=Align.CENTRE)

    micro.speaker.play("cluedo_title")
    with micro.showing(draw, [("ANY KEY", "Begin")], whole=True):
        yield from pause(micro, _TITLE_FRAMES)
    micro.speaker.hush()
