"""What one player most wants to know: how it was won, and what they could have known."""

from dataclasses import replace
from functools import cache

from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.counts import Slot
from retrocluedo.cluedo.notes.deduction import certainties, deduced
from retrocluedo.cluedo.notes.reasons import Reasons
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.turns import suggestion_rounds
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.framebuffer import Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.monitor import Monitor
from retrocluedo.screens.cluedo.inquest.counts import SolutionCounts
from retrocluedo.screens.cluedo.inquest.section import BOX, InquestSection, PlayerPicker
from retrocluedo.screens.cluedo.widgets.paragraphs import Paragraph, Paragraphs
from retrocluedo.screens.cluedo.widgets.words import Words, brief, guess, listed
from retrocluedo.ui import Control
from retrocluedo.ui.prose import Part, Tinted

_TEXT = Box(BOX.x, BOX.y + 19, BOX.width, BOX.height - 19)
_WIDEST_BUTTON = 70
_QUESTIONS = "Who", "With what", "Where"


def case_section(
    story: Story, monitor: Monitor, picker: PlayerPicker, counts: SolutionCounts
) -> InquestSection:
    @cache
    def written(green: bool, seat: int) -> list[Paragraph]:
        words, series = Words(story.players, green), counts.by_seat[seat]
        parts = [*_own_case(story, words, seat, series), *_suggestions(story, seat, series)]
        if story.winner is not None and story.winner != seat:
            how = " won, and was sure. This is how:"
            if story.winners_chance < 1:
                how = f" won on {guess(story.winners_chance)}."
            parts += [_heading(words, story.winner, how)]
            parts += _reasons(story, story.views[story.winner], story.views[story.winner])
        return [("", each) for each in parts]

    def paragraphs() -> list[Paragraph]:
        if counts.is_complete(picker.seat):
            return written(monitor.green, picker.seat)
        return [("", [Tinted("Going over the case…", Colour.GREY)])]

    def draw(screen: Framebuffer) -> None:
        for seat, box in boxes.items():
            picker.draw_button(screen, seat, box)

    def controls() -> list[Control]:
        return [buttons, columns[picker.seat]]

    pitch = min(_WIDEST_BUTTON, (BOX.width + 1) // len(story.players))
    boxes = {
        seat: Box(BOX.x + place * pitch, BOX.y, pitch - 1, 13)
        for place, seat in enumerate(story.clockwise)
    }
    buttons = picker.buttons(boxes)
    columns = [Paragraphs(_TEXT, paragraphs) for _ in story.players]
    return InquestSection(
        "Case",
        controls,
        lambda: [picker.moving("LEFT RIGHT"), columns[picker.seat].scrolling],
        draw,
    )


def _own_case(story: Story, words: Words, seat: int, counts: list[int]) -> list[list[Part]]:
    """`counts` are the solutions open to the seat, at the deal and after each turn."""
    view, won = story.views[seat], seat == story.winner
    if 1 not in counts:
        how = f" won on {guess(story.winners_chance)}" if won else " could never be sure"
        left = f": {counts[-1]} answers were still possible."
        return [_heading(words, seat, how + left), *_reasons(story, view, view)]
    turns = story.turns[: counts.index(1)]
    accused = any(turn.accused for turn in turns if turn.seat == seat)
    then = replace(
        view,
        enquiries=view.enquiries[: sum(turn.enquiry is not None for turn in turns)],
        wrong_accusation=view.wrong_accusation if accused else None,
    )
    when = f"could have known after turn {len(turns)}, in round {turns[-1].round}."
    heading = _heading(words, seat, f" won, and {when}" if won else f" {when}")
    return [heading, *_reasons(story, view, then)]


def _reasons(story: Story, view: View, then: View) -> list[list[Part]]:
    """For each murder card, how the seat could tell from what it had seen by `then`."""
    record = record_of(then)
    steps, sure = deduced(record), certainties(record)
    names = [brief(name) for name in record.players]
    reasons = Reasons(record, steps, suggestion_rounds(view), names.__getitem__, you=False)

    def how(slot: Slot) -> str:
        if slot in steps:
            return " ".join(reasons.why(slot)[:-1])
        if slot in sure:
            return "Nothing else fitted all that they had seen."
        return "They never found this out."

    return [
        [Tinted(f"{question}? {card.label}. ", Colour.ORANGE), how(Slot(card, ENVELOPE))]
        for question, card in zip(_QUESTIONS, story.murder, strict=True)
    ]


def _suggestions(story: Story, seat: int, counts: list[int]) -> list[list[Part]]:
    """The two that ruled out the largest and the smallest share of the possible answers."""
    told = sorted(
        (1 - counts[n + 1] / counts[n], turn.round, turn.enquiry.theory)
        for n, turn in enumerate(story.turns)
        if turn.seat == seat and turn.enquiry and counts[n] > 1
    )
    chosen = {}
    if told and told[-1][0] > 0:
        chosen["most"] = told[-1]
        if _share(told[0][0]) != _share(told[-1][0]):
            chosen["least"] = told[0]
    return [
        [
            Tinted(f"Learnt {which}: ", Colour.SKY),
            f"suggesting {listed(theory)} in round {round_} ruled out {_share(share)}.",
        ]
        for which, (share, round_, theory) in chosen.items()
    ]


def _share(share: float) -> str:
    """Never rounded to none or to all."""
    return f"{min(max(share, 0.01), 0.99):.0%} of the possible answers" if share else "nothing"


def _heading(words: Words, seat: int, does: str) -> list[Part]:
    piece, name = words.who(seat)
    return [piece, Tinted(f"{name}{does}", Colour.YELLOW)]
