"""Shows a suggestion, and each player's answer to it."""

from collections.abc import Sequence

from retrocluedo.cluedo.cards import Card, Theory
from retrocluedo.cluedo.state import Phase
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.public.results import show_result
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.words import spelt_out
from retrocluedo.ui.flow import pause
from retrocluedo.ui.prose import Part, Tinted

_ANSWER_FRAMES = 12


class SuggestionAnimator:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._hurried = False
        """Whether a key has cut this suggestion's pauses short."""

    def summon(self, theory: Theory, before: View) -> Dialogue[None]:
        """Call the suspect and the weapon into the room."""
        display = self._display
        *cards, room = theory
        places = {**before.pieces, **before.weapons}
        display.board.room, self._hurried = room, False
        display.micro.speaker.play("summon")
        with display.animating(self._draw, self._summary):
            self._hurried = yield from self._slide_in([c for c in cards if places[c] != room])
        yield from self._pause_for_answer()

    def answer(self) -> Dialogue[None]:
        display, view = self._display, self._display.view
        display.board.room = view.enquiries[-1].theory[-1]
        sound = {Phase.REFUTE: "pass", Phase.READ: "show"}.get(view.phase, "no_answer")
        display.micro.speaker.play(sound)
        if view.phase is Phase.REFUTE:
            yield from self._pause_for_answer()
        elif not (view.phase is Phase.READ and view.is_human(view.actor)):
            # A person who is shown a card has the result before them until they have read it.
            yield from show_result(display, self._draw, self._summary, caption=self._caption)

    def remind(self) -> Dialogue[None]:
        """Show the suggestion under way, until a key is pressed."""
        return show_result(self._display, self._draw, self._summary, wait=True)

    def _slide_in(self, cards: Sequence[Card]) -> Dialogue[bool]:
        """True if that was hurried."""
        display = self._display
        frames = 8 * display.settings.speed if cards and not display.micro.monitor.still else 0
        try:
            for left in range(frames, 0, -1):
                display.board.arriving = dict.fromkeys(cards, (left / frames) ** 2)
                if (yield from pause(display.micro, 1)):
                    return True
            return False
        finally:
            display.board.arriving = {}

    def _pause_for_answer(self) -> Dialogue[None]:
        """A moment for each player asked, of the same length whatever they hold."""
        display = self._display
        if not self._hurried:
            with display.animating(self._draw, self._summary):
                self._hurried = yield from pause(display.micro, _ANSWER_FRAMES)

    def _caption(self) -> str:
        """For a finger the meaning follows the answers instead."""
        return "" if self._display.micro.by_finger else self._meaning()

    def _meaning(self) -> str:
        view = self._display.view
        if not (view.unanswered and self._display.aided):
            return ""
        hand = f"in {self._display.name(view.turn)}'s own hand"
        if not view.named_a_face_up_card:
            return f"So each of the three is a murder card, or {hand}."
        return f"So each of the three is a murder card, face up, or {hand}."

    def _summary(self) -> list[Part]:
        return self._display.words.enquiry(self._display.view.enquiries[-1])

    def _draw(self, screen: Framebuffer) -> None:
        view, words = self._display.view, self._display.words
        enquiry = view.enquiries[-1]
        panel.draw_turn_frame(screen, view, self._display.green)
        panel.draw_summoned(screen, enquiry.theory)
        parts: list[Part] = [Tinted(f"{spelt_out(enquiry.theory)}?", Colour.YELLOW)]
        for seat in enquiry.passed:
            parts += ["\n", *words.who(seat), " passes."]
        if enquiry.refuter is not None:
            parts += ["\n", *words.who(enquiry.refuter), Tinted(" shows a card.", Colour.PINK)]
        elif view.unanswered:
            parts.append(Tinted("\nNobody can answer!", Colour.PINK))
        panel.say(screen, parts, panel.BODY.moved(0, -1))
        if screen.by_finger:
            screen.describe(self._meaning())
