"""Turning the inquest's pages, and saving a player's record from it."""

from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import TABS, Dialogue, Key, Press, Tick
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.cluedo.inquest.case import CasePage
from retrocluedo.screens.cluedo.inquest.chart import ChartPage
from retrocluedo.screens.cluedo.inquest.counts import SolutionCounts
from retrocluedo.screens.cluedo.inquest.hands import HandsPage
from retrocluedo.screens.cluedo.inquest.league import LeaguePage
from retrocluedo.screens.cluedo.inquest.story import StoryPage
from retrocluedo.screens.cluedo.widgets.pictures import begin_page
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.storage.cluedo.league import standings
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.user_files.record_writer import record_json
from retrocluedo.ui.dialogs import tell
from retrocluedo.ui.file_words import saved_as
from retrocluedo.ui.key_bar import KeyBar

_KEYS: KeyHelp = (
    ("TAB, 0 to 4", "The case, hands, story, chart and league"),
    ("ARROWS", "Scroll, or pick a player and a turn"),
    ("S", "Save that player's record of the game"),
    ("ESC", "Go back"),
)
_TAB_ROW = Box(97, 1, 225, 11)
_FOOT = Box(4, 190, 312, 8)


def show_inquest(
    micro: Micro, folder: DataFolder, story: Story, league: bool = False
) -> Dialogue[None]:
    """It opens on the case, or if asked on the league."""
    counts = SolutionCounts(story)
    pages = (
        CasePage(story, counts),
        HandsPage(story),
        StoryPage(story),
        ChartPage(story, counts),
        LeaguePage(story, standings(folder)),
    )
    bars = [KeyBar(_FOOT, [*page.keys, ("TAB", "Next page"), ("ESC", "Back")]) for page in pages]
    pitch = _TAB_ROW.width // len(pages)
    tabs = [_TAB_ROW._replace(width=pitch - 3).moved(pitch * n, 0) for n in range(len(pages))]
    numbers = {str(number): number for number in range(len(pages))}
    index, seat = league * (len(pages) - 1), [*story.views[0].humans, *story.clockwise][0]

    def draw(screen: Framebuffer) -> None:
        begin_page(screen, "THE INQUEST", SCREEN.width)
        for number, (page, tab) in enumerate(zip(pages, tabs, strict=True)):
            screen.fill(tab, Colour.YELLOW if number == index else Colour.BLACK)
            pen = Colour.BLACK if number == index else Colour.WHITE
            middle = tab.x + tab.width // 2
            screen.text(f"{number} {page.title}", middle, tab.y + 2, pen, align=Align.CENTRE)
        pages[index].draw(screen, micro.monitor.green, seat)
        bars[index].draw(screen)

    with micro.showing(draw, _KEYS, whole=True):
        while True:
            match event := bars[index].translate((yield)):
                case Tick() if counts.count_more(seat):
                    micro.refresh()
                case Key("ESC", repeat=False):
                    return
                case Key(name, repeat=False) if name in TABS:
                    index = (index + TABS[name]) % len(pages)
                case Key(name) if name in numbers:
                    index = numbers[name]
                case Key("S", repeat=False):
                    yield from tell(micro, _save_record(micro, folder, story, seat))
                case Press(point) if hit := [n for n, tab in enumerate(tabs) if tab.holds(point)]:
                    index = hit[0]
                case _:
                    seat = pages[index].handle(event, seat)


def _save_record(micro: Micro, folder: DataFolder, story: Story, seat: int) -> str:
    """Gives a message that says how that went."""
    contents = record_json(record_of(story.views[seat])).encode()
    if not (file := folder.write_new("cluedo/records/record", ".json", contents)):
        return "The record could not be saved."
    name = brief(story.players[seat].name)
    if micro.in_browser:
        return f"What {name} saw, for the odds command:\n{saved_as(micro, folder.path / file)}"
    return f"What {name} saw is saved for the odds command, as\n{file}\nin {folder.path}"
