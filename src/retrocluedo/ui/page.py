"""A screen, declared once: what it draws and offers, and what each event asks of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import KW_ONLY, dataclass

from retrocluedo.machine.description import Offer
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
from retrocluedo.ui.actions import CURRENT, Action, KeyGroup, key_help
from retrocluedo.ui.controls.base import Control, Live, Target, now
from retrocluedo.ui.flow import is_fresh_press
from retrocluedo.ui.press_filter import QUICK_DOUBLE
from retrocluedo.ui.style import PLAIN, Style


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
