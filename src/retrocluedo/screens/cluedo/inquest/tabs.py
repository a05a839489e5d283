"""The inquest's tabs, and the saving of a player's record from it."""

from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.inquest.case import case_section
from retrocluedo.screens.cluedo.inquest.chart import chart_section
from retrocluedo.screens.cluedo.inquest.counts import SolutionCounts
from retrocluedo.screens.cluedo.inquest.hands import hands_section
from retrocluedo.screens.cluedo.inquest.league import league_section
from retrocluedo.screens.cluedo.inquest.section import PlayerPicker
from retrocluedo.screens.cluedo.inquest.story import story_section
from retrocluedo.screens.cluedo.widgets.pictures import begin_page
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.storage.cluedo.league import standings
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.user_files.record_writer import record_json
from retrocluedo.ui import (
    KEYS_ONLY,
    Action,
    Areas,
    Control,
    KeyBar,
    KeyGroup,
    Keys,
    Page,
    Shape,
    ask,
    in_a_row,
)
from retrocluedo.ui.controls.base import now
from retrocluedo.ui.dialogs import tell
from retrocluedo.ui.file_words import saved_as

_TAB_ROW = Box(97, 1, 222, 11)
_FOOT = Box(4, 190, 312, 8)


def show_inquest(
    micro: Micro, folder: DataFolder, story: Story, league: bool = False
) -> Dialogue[None]:
    """It opens on the case, or if asked on the league."""
    monitor = micro.monitor
    counts, picker = SolutionCounts(story), PlayerPicker(story, monitor)
    sections = (
        case_section(story, monitor, picker, counts),
        hands_section(story, picker),
        story_section(story, monitor),
        chart_section(story, monitor, picker, counts),
        league_section(story, standings(folder)),
    )

    def save_record() -> Dialogue[None]:
        return tell(micro, _save_record(micro, folder, story, picker.seat))

    def count_more() -> None:
        if counts.count_more(picker.seat):
            micro.refresh()

    def page(number: int) -> Page:
        """Its answer is the number of the section to show next."""
        section = sections[number]
        tabs = [
            Action(each.title, str(n + 1), answer=n, chosen=n == number, shape=Shape(group="Pages"))
            for n, each in enumerate(sections)
        ]
        placed = in_a_row(tabs, _TAB_ROW)

        def draw(screen: Framebuffer) -> None:
            with screen.undescribed():
                begin_page(screen, "THE INQUEST", SCREEN.width)
                for tab, box in placed:
                    _draw_tab(screen, tab, box)
                if section.draw:
                    section.draw(screen)

        def save() -> Action:
            name = brief(story.players[picker.seat].name)
            return Action(
                f"Save what {name} saw",
                "S",
                save_record,
                shape=Shape() if section.offers_record else KEYS_ONLY,
            )

        def entries() -> list[Action | KeyGroup]:
            saving = [save()] if section.offers_record else []
            return [*now(section.bar), *saving, onward, Action("Back", "ESC")]

        def controls() -> list[Control]:
            """The tabs come last, so that for a finger they stay in one place."""
            return [*now(section.controls), bar, tab_row, unshown]

        onward = Action("Next page", "TAB", answer=(number + 1) % len(sections), shape=KEYS_ONLY)
        back = Action(
            "Previous page", "SHIFT-TAB", answer=(number - 1) % len(sections), shape=KEYS_ONLY
        )
        tab_row, bar, unshown = Areas(placed), KeyBar(_FOOT, entries), Keys(lambda: [back, save()])
        title = f"The inquest: {section.title.lower()}"
        return Page(title, controls, draw, text=section.text, each_frame=count_more)

    number: int | None = len(sections) - 1 if league else 0
    while number is not None:
        number = yield from ask(micro, page(number))


def _draw_tab(screen: Framebuffer, tab: Action, box: Box) -> None:
    screen.fill(box, Colour.YELLOW if tab.chosen else Colour.BLACK)
    words, pen = f"{tab.keys} {tab.label.upper()}", Colour.BLACK if tab.chosen else Colour.WHITE
    screen.text(words, box.x + box.width // 2, box.y + 2, pen, align=Align.CENTRE)


def _save_record(micro: Micro, folder: DataFolder, story: Story, seat: int) -> str:
    """Gives a message that says how that went."""
    contents = record_json(record_of(story.views[seat])).encode()
    if not (file := folder.write_new("cluedo/records/record", ".json", contents)):
        return "The record could not be saved."
    name = brief(story.players[seat].name)
    if micro.in_browser:
        return f"What {name} saw, for the odds command:\n{saved_as(micro, folder.path / file)}"
    return f"What {name} saw is saved for the odds command, as\n{file}\nin {folder.path}"
