"""Computer Cluedo, from its titles to the last game of the evening."""

from contextlib import suppress

from retrocluedo.cluedo.game import Game
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN
from retrocluedo.machine.micro import Micro
from retrocluedo.machine.palette import Palette
from retrocluedo.screens.cluedo.play import play
from retrocluedo.screens.cluedo.public.ending import end_game
from retrocluedo.screens.cluedo.setup.dealing import Dealing
from retrocluedo.screens.cluedo.setup.players import SetupQuestions
from retrocluedo.screens.cluedo.setup.resuming import offer_to_resume
from retrocluedo.screens.cluedo.table import Leave, Table
from retrocluedo.storage.cluedo.saves import GameSaver, ResumableGame, saved_games
from retrocluedo.storage.cluedo.settings import LAST_TABLE, LAST_TABLE_FILE, LastTable
from retrocluedo.storage.folder import DataFolder
from retrocluedo.ui.flow import interruptible, is_break, pause

_TITLE_FRAMES = 200


def run(micro: Micro, folder: DataFolder, titles: bool = True) -> Dialogue[None]:
    if titles:
        yield from _show_titles(micro)
    with suppress(Leave), micro.speaker.enabling(True):
        yield from _play_games(micro, folder)
    micro.speaker.hush()


def _play_games(micro: Micro, folder: DataFolder) -> Dialogue[None]:
    """Games until the players have had enough, or leave."""
    games = saved_games(folder)
    choice = (yield from interruptible(offer_to_resume(micro, games), is_break)) if games else True
    if isinstance(choice, ResumableGame):
        kept = choice.contents
        micro.monitor.green |= kept.settings.green
        micro.speaker.enabled = kept.settings.sound
        table = Table(micro, choice.saver, choice.game, kept.settings, kept.notes)
        yield from play(table, kept.open_secret)
    elif choice:
        table = yield from _new_game(micro, folder, None)
    else:
        return
    while (answer := (yield from end_game(micro, folder, table.game))) != "N":
        same = LastTable(table.game.players, table.settings) if answer == "Y" else None
        table = yield from _new_game(micro, folder, same)


def _new_game(micro: Micro, folder: DataFolder, company: LastTable | None) -> Dialogue[Table]:
    """Play a game to its end, asking who is to play unless that is given."""
    if company is None:
        questions = SetupQuestions(micro, folder.load(LAST_TABLE_FILE, LAST_TABLE))
        company = yield from interruptible(questions.run(), is_break)
    if company is None:
        raise Leave
    folder.save(LAST_TABLE_FILE, LAST_TABLE, company)
    micro.speaker.hush()
    micro.speaker.enabled = company.settings.sound
    if not (setup := (yield from interruptible(Dealing(micro, company.players).run(), is_break))):
        raise Leave
    table = Table(micro, GameSaver(folder), Game(setup), company.settings)
    table.save()
    yield from play(table)
    return table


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
