"""Runs the machine for a web page, which calls `BrowserPage.tick` on a timer and reports the input.

``web/page/machine.d.ts`` gives both sides' methods as the page's script sees them.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

import numpy as np

from retrocluedo.errors import InputError
from retrocluedo.host import script
from retrocluedo.host.browser import uploads
from retrocluedo.host.browser.describing import Describing
from retrocluedo.host.browser.keys import key_of, retyped
from retrocluedo.host.offset_pointer import OffsetPointer
from retrocluedo.host.pacer import Pacer
from retrocluedo.host.switches import Switches
from retrocluedo.machine.events import (
    TABS,
    Choose,
    Focus,
    Input,
    KeyDown,
    KeyUp,
    MouseButton,
    Move,
    Press,
    Release,
)
from retrocluedo.machine.geometry import OFF_SCREEN, SCREEN
from retrocluedo.machine.keyboard import is_press
from retrocluedo.machine.micro import Frame, Micro
from retrocluedo.machine.sound_chip import synthesise
from retrocluedo.machine.speaker import Cue
from retrocluedo.storage import archive
from retrocluedo.storage.folder import DataFolder
from retrocluedo.storage.sherlock.image_set import ImageSet

_ARCHIVE = "retrocluedo.zip"
_REPLACE = "This replaces all that this browser has saved. A copy of that is downloaded first."


class Outlets(Protocol):
    def show(self, pixels: object, inks: object, border: object, scan_lines: bool, /) -> None: ...
    def set_state(self, pointing: bool, full_screen: bool, /) -> None: ...
    def site(self) -> str: ...
    def describe(self, view: str, /) -> None: ...
    def set_address(self, address: str, /) -> None: ...
    def set_unsaved(self, unsaved: bool, /) -> None: ...
    def forget_presses(self) -> None: ...
    def may_play(self) -> bool: ...
    def play(self, voice: int, samples: object, /) -> None: ...
    def hush(self) -> None: ...
    def download(self, name: str, contents: object, /) -> None: ...
    def confirm(self, question: str, /) -> bool: ...
    def replace_all(self, files: object, /) -> bool: ...
    def switched_off(self) -> None: ...


class BrowserPage:
    def __init__(
        self,
        micro: Micro,
        folder: DataFolder,
        switches: Switches,
        outlets: Outlets,
        to_js: Callable[[object], object],
    ) -> None:
        """`to_js` copies a value for the page's script."""
        self._micro, self._folder, self._switches = micro, folder, switches
        self._outlets, self._to_js = outlets, to_js
        self._pacer, self._pointer = Pacer(micro.step), OffsetPointer()
        self._keys: dict[str, str] = {}  # The names of those held, by their codes.
        self._button: MouseButton | None = None
        self._unshown, self._describing = True, Describing(micro)
        self._address: str | None = None
        self._unsaved = False
        self._shared = ""
        self.idle_work: Iterator[None] = iter(())
        """It gets a step in each tick that has nothing else to do."""

    def tick(self) -> float:
        """Run the frames that are due, and give the milliseconds until the next call.

        Describing what they drew is left for a call of its own, so that no call has all the work.
        """
        new_focus = any(isinstance(given, Focus) for given in self._pacer.inputs)
        if self._description_is_due() and not new_focus:
            self._describe()
        else:
            self._run_frames(new_focus)
        return 0 if self._description_is_due() else max(self._pacer.time_to_spare, 0) * 1000

    def _description_is_due(self) -> bool:
        waiting = self._micro.input_waiting or any(map(is_press, self._pacer.inputs))
        return self._describing.is_due(waiting)

    def _run_frames(self, new_focus: bool) -> None:
        frames = self._pacer.frames_due()
        while new_focus and frames[-1].taken:
            frames += self._pacer.frames_due()  # It may be behind other input, and cannot wait.
        self._present(frames)
        self._switches.save()
        self._report_changes()
        if not self._micro.on:
            self._outlets.switched_off()
        elif not any(frame.changed for frame in frames):
            next(self.idle_work, None)

    @property
    def keep_awake(self) -> bool:
        return self._micro.keep_awake

    def take_shared(self) -> str:
        """What the player has asked to share since the last call, if anything."""
        shared, self._shared = self._shared, ""
        return shared

    # Input.

    def feed(self, line: str) -> None:
        steps = script.parse([line], "the page")
        self._pacer.inputs += (step for step in steps if isinstance(step, Input))

    def choose(self, label: str, screen: int) -> None:
        """It is dropped if the screen that it was meant for has gone."""
        if screen == self._micro.screens_shown:
            self._pacer.inputs.append(Choose(label))

    def mouse(self, what: str, x: int, y: int, right: bool) -> None:
        if what == "leave":
            self._pointer.left()
            self._pacer.inputs.append(Move(OFF_SCREEN))
            return
        point, inputs = self._pointer.moved_to((x, y)), self._pacer.inputs
        if what == "press" and SCREEN.holds(point):
            self._button = MouseButton.RIGHT if right else MouseButton.LEFT
            inputs.append(Press(point, self._button))
        elif what == "release" and self._button:
            inputs.append(Release(point, self._button))
            self._button = None
        elif what == "move":
            inputs.append(Move(point))

    def key_down(self, key: str, code: str, modifiers: str) -> bool:
        """Whether the machine has a use for the key. A `stale` press is not passed on."""
        held = set(modifiers.split())
        pressed = key_of(key, code, held)
        if pressed and pressed.name in TABS and not self._micro.has_key("TAB"):
            return False  # It moves the browser's focus instead.
        if pressed and "stale" not in held:
            # A Mac reports no key as let go while CMD is held.
            self._pacer.inputs.append(pressed if "cmd" in held else KeyDown(pressed))
            self._keys[code] = pressed.name
        return pressed is not None

    def key_up(self, code: str) -> None:
        if code in self._keys:
            self._pacer.inputs.append(KeyUp(self._keys.pop(code)))

    def retype(self, before: str, after: str) -> None:
        self._pacer.inputs += retyped(before, after)

    def set_full_screen(self, on: bool) -> None:
        self._micro.monitor.full_screen = on
        self._micro.refresh()

    def set_handheld(self, on: bool) -> None:
        self._micro.by_finger, self._micro.pointer = on, None
        self._micro.new_screen()

    def set_still(self, on: bool) -> None:
        self._micro.monitor.still = on
        self._micro.refresh()

    def notify(self, notice: str) -> None:
        self._folder.notices.append(notice)

    # Files. Their contents come as the script's arrays.

    def retry_saves(self) -> None:
        self._folder.retry()
        self._report_changes()

    def download_everything(self) -> None:
        self._outlets.download(_ARCHIVE, self._to_js(archive.packed(self._folder)))

    def upload(self, name: str, contents: Any) -> None:  # noqa: ANN401
        with self._explaining():
            data = contents.to_bytes()
            if data.startswith(b"PK") or name.lower().endswith(".zip"):
                self._replace_all(name, archive.unpacked(data, name))
            elif uploads.is_record(name):
                self.notify(uploads.keep_record(self._folder, name, data))
            else:
                self._keep(name, uploads.from_file(name, data))

    def upload_picture(self, name: str, width: int, height: int, rgba: Any) -> None:  # noqa: ANN401
        with self._explaining():
            self._keep(name, uploads.from_picture(name, width, height, rgba.to_bytes()))

    def _keep(self, name: str, images: ImageSet) -> None:
        self.notify(uploads.keep_images(self._folder, name, images))

    def _replace_all(self, name: str, files: dict[str, bytes]) -> None:
        if self._folder.names("*/*") or self._folder.names("*.SHI"):
            if not self._outlets.confirm(_REPLACE):
                return
            self.download_everything()
        if not self._outlets.replace_all(self._to_js([*files.items()])):
            raise InputError(f"{name}: not loaded, since the browser's storage refused it")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.notify(f"{error}.")

    # Output.

    def _present(self, frames: list[Frame]) -> None:
        for frame in frames:
            self._shared = frame.shared or self._shared
            if frame.pointer_to:
                self._pointer.park(frame.pointer_to)
        self._unshown |= any(frame.changed for frame in frames)
        self._describing.note(frames)
        if self._describing.is_urgent:
            self._describe()
        elif self._describing.is_current or not self._micro.by_finger:
            self._show()  # Otherwise it waits for the description to say which parts to show.
        if any(frame.forgot_input for frame in frames):
            self._outlets.forget_presses()
        if (cues := [cue for frame in frames for cue in frame.cues]) and self._outlets.may_play():
            self._play(cues)

    def _describe(self) -> None:
        view = self._describing.view()
        self._show()
        self._outlets.describe(view)

    def _show(self) -> None:
        """The picture, if it has changed."""
        if not self._unshown:
            return
        self._unshown = False
        micro, monitor, screen = self._micro, self._micro.monitor, self._micro.screen
        inks, border = monitor.inks(screen.palette, micro.frame), monitor.border(screen)
        pixels, to_js = screen.pixels.tobytes(), self._to_js
        self._outlets.show(to_js(pixels), to_js(inks), to_js(border), monitor.scan_lines)
        pointing = bool(micro.pointer or self._pointer.offset)
        self._outlets.set_state(pointing, monitor.full_screen)

    def _report_changes(self) -> None:
        if self._address != self._micro.address:
            self._address = self._micro.address
            self._outlets.set_address(self._address)
        if self._unsaved != bool(self._folder.problem()):
            self._unsaved = not self._unsaved
            self._outlets.set_unsaved(self._unsaved)

    def _play(self, cues: list[Cue]) -> None:
        for cue in cues:
            if cue is None:
                self._outlets.hush()
            for track in cue.tracks if cue else ():
                self._outlets.play(track.voice, self._to_js(synthesise(track) / np.float32(2**15)))
