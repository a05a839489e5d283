"""A screen, declared once, and `ask`, which shows it and waits for its answer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeVar

from retrocluedo.machine.description import Offer, Shape
from retrocluedo.machine.events import (
    ANY_KEY,
    TABS,
    Chosen,
    Dialogue,
    Event,
    Focus,
    Key,
    MouseButton,
    Move,
    Press,
    Release,
    Tick,
)
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Point
from retrocluedo.machine.layers import Draw, KeyHelp
from retrocluedo.machine.micro import Micro
from retrocluedo.ui.actions import CURRENT, Action, KeyGroup, carry_out, key_sign
from retrocluedo.ui.controls.base import Control, Keys, Live, Target, now
from retrocluedo.ui.flow import is_fresh_press
from retrocluedo.ui.press_filter import QUICK_DOUBLE, guard_double_key, guard_unasked
from retrocluedo.ui.style import PLAIN, Style

T = TypeVar("T")

_BUTTON = Shape()


@dataclass(eq=False)
class Page:
    """Whatever changes while it shows is given as a function.

    A control keeps its own cursor, so make each one once, outside any such function.
    """

    title: Live[str]
    controls: Live[Sequence[Control]]
    """In the order in which TAB visits them. Of two that have one key, the first gets it."""
    draw: Draw
    """Draws all that is not a control, first. The words that it writes are described."""
    _: KW_ONLY
    style: Live[Style] = PLAIN
    window: bool = False
    """Whether it lies over the page before. If not, `draw` begins with ``screen.clear``."""
    text: Callable[[], Sequence[str]] = tuple
    """What its pictures show, in words, for the description."""
    each_frame: Callable[[], object] | None = None
    """Called once a frame. What it gives is taken as what an action `does` gives."""
    unasked: bool = False
    """Whether it can appear by itself, under a press that was meant for something else."""
    double_frames: int = QUICK_DOUBLE
    """For how long a doubled key is dropped, if one of its actions is `final`."""
    focus: Control | None = None
    """The control that has the keyboard. None is the first that can."""
    notice: str = ""
    """What an action had to say, for `draw` to show. The next press clears it."""

    def __post_init__(self) -> None:
        self._held: tuple[Control, Target, MouseButton] | None = None

    @property
    def holding(self) -> bool:
        """Whether a mouse button is down on one of its targets."""
        return self._held is not None

    def has_final_action(self) -> bool:
        return any(target.action.final for _, target in self._keyed())

    def showing(self, micro: Micro, *, on_top: bool = False) -> AbstractContextManager[None]:
        return micro.showing(self._draw, whole=not self.window, page=self, on_top=on_top)

    def handle(self, micro: Micro, event: Event) -> object:
        """What the event asks for, if anything, to be given to `carry_out`."""
        if is_fresh_press(event):
            self.notice = ""
        step = self._step_for(micro, event)
        if isinstance(step, Action) and step.answer is CURRENT:
            focused = self._focused()
            target = focused.current() if focused else None
            return self._work(micro, focused, target) if focused and target else None
        return step

    def _step_for(self, micro: Micro, event: Event) -> object:
        match event:
            case Tick() if self.each_frame:
                return self.each_frame()
            case Key():
                return self._key(micro, event)
            case Press():
                return self._press(event)
            case Release(point, button) if self._held and self._held[2] is button:
                return self._release(micro, point)
            case Move(point):
                self._move(point)
            case Focus(False):
                self._held = None
            case Chosen(Offer(source=(Control() as control, Target() as target))):
                return self._work(micro, control, target)
        return None

    # What the machine asks of the topmost page.

    def heading(self) -> str:
        return now(self.title)

    def lines(self) -> list[str]:
        return [*self.text(), *(line for control in now(self.controls) for line in control.text())]

    def offers(self) -> Iterator[Offer]:
        focused, taken, listed = self._focused(), set[str](), set[int]()
        for control, target in self.targets():
            action, keys = target.action, target.action.keys.split()
            free = tuple(key for key in keys if key not in taken)
            taken.update(keys)
            if target.box or (id(action) not in listed and (free or not keys)):
                listed.add(id(action))
                has_focus = control is focused and target.place == control.cursor
                yield Offer(
                    action.words,
                    free,
                    action.enabled,
                    target.box,
                    has_focus,
                    source=(control, target),
                    chosen=action.chosen,
                    shape=action.shape,
                    caption=action.label_and_note if action.chosen else "",
                )

    def key_help(self) -> KeyHelp:
        return key_help(self._with_keys())

    def has_key(self, name: str) -> bool:
        return any(name in entry.keys.split() for entry in self._with_keys())

    def _with_keys(self) -> list[Action | KeyGroup]:
        actions = [target.action for _, target in self._keyed() if target.action.enabled]
        focused = self._focused()
        focused_first = sorted(self._stops(), key=lambda control: control is not focused)
        return [*actions, *self._groups(focused_first)]

    def targets(self) -> list[tuple[Control, Target]]:
        return [(control, target) for control in now(self.controls) for target in control.targets()]

    # Focus.

    def _stops(self) -> list[Control]:
        return [control for control in now(self.controls) if control.takes_focus]

    def _focused(self) -> Control | None:
        stops = self._stops()
        return self.focus if self.focus in stops else next(iter(stops), None)

    def _tab(self, key: Key) -> None:
        step, stops, focused = TABS[key.name], self._stops(), self._focused()
        if focused and not focused.tab(step):
            self.focus = stops[(stops.index(focused) + step) % len(stops)]
            self.focus.enter(step)

    def _point_at(self, control: Control, target: Target) -> None:
        if control.takes_focus and target.place is not None:
            if not control.only_by_tab:
                self.focus = control
            control.go_to(target.place)

    # Input.

    def _groups(self, focused: Sequence[Control]) -> list[KeyGroup]:
        """Those of the controls that never take the focus work all the time, and come first."""
        always = [control for control in now(self.controls) if not control.takes_focus]
        groups = [group for control in (*always, *focused) for group in control.key_groups()]
        if sum(control.tab_stops() for control in self._stops()) > 1:
            groups.append(KeyGroup("Next control", " ".join(TABS), self._tab, written="TAB"))
        return groups

    def _key(self, micro: Micro, key: Key) -> Action | None:
        self._held, keyed = None, [*self._keyed()]
        for control, target in keyed:
            if target.action.for_key(key):
                wanted = target.action.repeats or not key.repeat
                return self._work(micro, control, target) if wanted else None
        focused = self._focused()
        for group in self._groups([focused] if focused else []):
            if action := group.for_key(key):
                return action if action.repeats or not key.repeat else None
        anywhere = (target.action for _, target in keyed if ANY_KEY in target.action.keys.split())
        return None if key.repeat else next(anywhere, None)

    def _keyed(self) -> Iterator[tuple[Control, Target]]:
        for control in now(self.controls):
            yield from ((control, target) for target in control.keyed_targets())

    def _work(self, micro: Micro, control: Control, target: Target) -> Action | None:
        if not target.action.enabled or control not in now(self.controls):
            return None
        self._point_at(control, target)
        if control.sound:
            micro.speaker.play(control.sound)
        return target.action

    def _press(self, press: Press) -> Dialogue[object] | None:
        self._held = None
        for control in now(self.controls):
            if gesture := control.gesture(press):
                self.focus = control if control.takes_focus else self.focus
                return gesture
            if target := control.target_at(press.point):
                self._held = (control, target, press.button) if target.action.enabled else None
                break
        return None

    def _move(self, point: Point) -> None:
        if self._held and not _still_on(*self._held[:2], point):
            self._held = None
        for control in now(self.controls):
            control.hover(point)

    def _release(self, micro: Micro, point: Point) -> Action | None:
        assert self._held
        (control, pressed, button), self._held = self._held, None
        if not (target := _still_on(control, pressed, point)):
            return None
        if not control.click_chooses:
            self._point_at(control, target)
            return None
        action = self._work(micro, control, target)
        if action and action.right_click and button is MouseButton.RIGHT:
            return action._replace(does=action.right_click)
        return action

    def _draw(self, screen: Framebuffer) -> None:
        self.draw(screen)
        style, focused = now(self.style), self._focused()
        with screen.undescribed():  # Each control describes itself.
            for control in now(self.controls):
                held = self._held[1] if self._held and self._held[0] is control else None
                control.draw(screen, style, control is focused, held)


def _still_on(control: Control, pressed: Target, point: Point) -> Target | None:
    target = control.target_at(point)
    same = target and (target.box, target.place) == (pressed.box, pressed.place)
    return target if same else None


def ask(micro: Micro, page: Page) -> Dialogue[Any]:
    """Show a page until an action closes it, and give that action's answer."""
    with page.showing(micro):
        _guard_final_actions(micro, page)
        if page.unasked:
            guard_unasked(micro)
        while True:
            if (step := page.handle(micro, (yield))) is not None:
                screen = micro.screens_shown
                closes, answer = yield from carry_out(step)
                if closes:
                    return answer
                if micro.screens_shown != screen:
                    _guard_final_actions(micro, page)


def _guard_final_actions(micro: Micro, page: Page) -> None:
    """Drop presses that were meant for another screen, as a page opens or is come back to."""
    if page.has_final_action():
        micro.forget_input()
        if not (micro.guard and micro.guard.unasked):
            guard_double_key(micro, page.double_frames)


def offering(
    micro: Micro, offered: Live[Sequence[Action | KeyGroup]] | Control, dialogue: Dialogue[T]
) -> Dialogue[Any]:
    """Run a dialogue, with some actions that work on all its screens, ahead of their own.

    One that closes abandons the dialogue, and gives its answer instead. A control is not drawn.
    """
    page = Page("", [offered if isinstance(offered, Control) else Keys(offered)], lambda _: None)
    with micro.offering(page), closing(dialogue):
        try:
            next(dialogue)
            while True:
                event = yield
                if isinstance(event, Tick) or (step := page.handle(micro, event)) is None:
                    if not (isinstance(event, Press) and page.holding):
                        dialogue.send(event)
                    continue
                was_focused = micro.focused
                with micro.not_offering(page):
                    closes, answer = yield from carry_out(step)
                if closes:
                    return answer
                if micro.focused != was_focused:  # A secret beneath must still be covered.
                    dialogue.send(Focus(micro.focused))
        except StopIteration as stop:
            return stop.value


def breakable(
    micro: Micro, page: Dialogue[T] | Action, shape: Shape = _BUTTON
) -> Dialogue[T | None]:
    """CTRL-C leaves it, from whichever of its screens is showing, and gives None.

    Where each of them has its own way out, the `shape` may keep this one from fingers.
    """

    def answer() -> Dialogue[Any]:
        return (yield from carry_out(page))[1]

    return offering(micro, [Action("Back to the menu", "CTRL-C", shape=shape)], answer())


def key_help(entries: Sequence[Action | KeyGroup]) -> KeyHelp:
    """The lines of F1's list. A key is listed once, with the first entry that has it."""
    lines, taken = [], set[str]()
    for entry in entries:
        if keys := [key for key in entry.keys.split() if key not in taken]:
            taken.update(keys)
            written = entry.written if isinstance(entry, KeyGroup) else ""
            lines.append((written or " ".join(map(key_sign, keys)), entry.label))
    return lines
