"""What the machine does from the moment it is switched on."""

from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.boot import basic, title
from retrocluedo.screens.boot.games import Program, run_program
from retrocluedo.screens.boot.saving import SaveWatcher
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.png import screenshot
from retrocluedo.ui.file_words import saved_as
from retrocluedo.ui.press_filter import PressFilter
from retrocluedo.ui.shell import Shell

SCREENSHOT_SCALE = 3


def switch_on(micro: Micro, folder: DataFolder, first: Program | None = None) -> None:
    """Start at the banner, or in the `first` program. Either leads on to the title menu."""

    def take_screenshot() -> str:
        name = folder.write_new("screenshots/screen", ".png", screenshot(micro, SCREENSHOT_SCALE))
        return saved_as(micro, folder.path / name) if name else "The screenshot could not be saved."

    shell = Shell(micro, folder.notices, take_screenshot)
    saving = SaveWatcher(micro, folder)
    program = shell.run(saving.watch(_run(micro, folder, saving, first)))
    micro.power_on(PressFilter(micro).filtered(program))


def _run(
    micro: Micro, folder: DataFolder, saving: SaveWatcher, first: Program | None
) -> Dialogue[None]:
    yield from first(micro, folder) if first else basic.load_menu(micro)
    last = None
    while choice := (yield from title.choose(micro, last, saving.may_switch_off)):
        last = (yield from basic.prompt(micro)) if isinstance(choice, title.ReadyPrompt) else choice
        if last:
            yield from run_program(last.name, micro, folder)
