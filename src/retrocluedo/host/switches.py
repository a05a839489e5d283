"""Sets the machine's switches as they were last left, and stores them as they change."""

from collections.abc import Mapping

from msgspec import structs

from retrocluedo.machine.micro import Micro
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.preferences import Preferences, load_preferences, save_changes


class Switches:
    def __init__(self, micro: Micro, folder: DataFolder, overrides: Mapping[str, bool]) -> None:
        """`overrides`, by the names in `Preferences`, hold for this run and are not stored."""
        self._micro, self._folder = micro, folder
        self._last = start = structs.replace(load_preferences(folder), **overrides)
        monitor = micro.monitor
        monitor.green, monitor.scan_lines = start.green, start.scan_lines
        monitor.full_screen, monitor.window = start.full_screen, start.window
        micro.speaker.muted = start.mute

    def save(self) -> None:
        """It writes only if something has changed."""
        monitor = self._micro.monitor
        now = Preferences(
            green=monitor.green,
            mute=self._micro.speaker.muted,
            scan_lines=monitor.scan_lines,
            full_screen=monitor.full_screen,
            window=monitor.window,
        )
        save_changes(self._folder, self._last, now)
        self._last = now
