"""What one player most wants to know: how it was won, and what they could have known."""

from dataclasses import replace
from functools import cache, partial

from retrocluedo.cluedo.evidence import ENVELOPE
from retrocluedo.cluedo.notes.deduction import Slot, certainties, deduced
from retrocluedo.cluedo.notes.reasons import Reasons
from retrocluedo.cluedo.records.record import record_of
from retrocluedo.cluedo.results.story import Story
from retrocluedo.cluedo.turns import suggestion_rounds
from retrocluedo.cluedo.view import View
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Key
from retrocluedo.machine.monitor import Monitor
from retrocluedo.screens.cluedo.inquest.counts import SolutionCounts
from retrocluedo.screens.cluedo.inquest.section import BOX, InquestSection, PlayerPicker
from retrocluedo.screens.cluedo.widgets.paragraphs import Paragraph, Paragraphs
from retrocluedo.screens.cluedo.widgets.words import Words, brief, guess, listed
from retrocluedo.ui import Action, KeyGroup, Keys
from retrocluedo.ui.prose import Part, Tinted


def case_section(
    story: Story, monitor: Monitor, picker: PlayerPicker, counts: SolutionCounts
) -> InquestSection:
    @cache
    def written(green: bool, seat: int) -> list[Paragraph]:
        words, series = Words(story.players, green), counts.by_seat[seat]
        parts = [*_own_case(story, words, seat, series), *_suggestions(story, seat, series)]
        if story.winner is not None and story.winner != seat:
            how = " won, and knew."
            if story.winners_chance < 1:
                how = f" won on {guess(story.winners_chance)}."
            parts += [_heading(words, story.winner, how)]
            parts += _reasons(story, story.views[story.winner], story.views[story.winner])
        return [("", each) for each in parts]

    def paragraphs() -> list[Paragraph]:
        if counts.is_complete(picker.seat):
            return written(monitor.green, picker.seat)
        return [("", [Tinted("Going over the case…", Colour.GREY)])]

    def turn_to(row: int) -> None:
        picker.go_to(row % len(story.players))
        column.first = 0

    def step(key: Key) -> None:
        turn_to(picker.cursor + (1 if key.name == "RIGHT" else -1))

    column = Paragraphs(BOX, paragraphs)
    cases = [
        Action(f"{story.players[seat].name}'s case", does=partial(turn_to, row))
        for row, seat in enumerate(story.clockwise)
    ]
    bar = KeyGroup("Player", "LEFT RIGHT", step), column.scrolling
    return InquestSection("Case", [column, Keys(cases)], bar)


def _own_case(story: Story, words: Words, seat: int, counts: list[int]) -> list[list[Part]]:
    """`counts` are the solutions open to the seat, at the deal and after each turn."""
    view, won = story.views[seat], seat == story.winner
    if 1 not in counts:
        how = f" won on {guess(story.winners_chance)}" if won else " could never be sure"
        left = f": {counts[-1]} solutions were open."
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
        return "Only by trying every deal." if slot in sure else "Not yet proved."

    return [
        [Tinted(f"{card.label}: ", Colour.ORANGE), how(Slot(card, ENVELOPE))]
        for card in story.murder
    ]


def _suggestions(story: Story, seat: int, counts: list[int]) -> list[list[Part]]:
    """The two that cut the open solutions by the largest and the smallest share."""
    told = sorted(
        (counts[n + 1] / counts[n], n, turn.round, turn.enquiry.theory)
        for n, turn in enumerate(story.turns)
        if turn.seat == seat and turn.enquiry and counts[n] > 1
    )
    extremes = [told[0], told[-1]] if len(told) > 1 else told
    chosen = zip(("most", "least"), extremes, strict=False)
    return [
        [
            Tinted(f"Learnt {which}: ", Colour.SKY),
            f"{listed(theory)}, in round {round_},",
            f" left {counts[n + 1]} of {counts[n]} solutions.",
        ]
        for which, (_, n, round_, theory) in chosen
    ]


def _heading(words: Words, seat: int, does: str) -> list[Part]:
    piece, name = words.who(seat)
    return [piece, Tinted(f"{name}{does}", Colour.YELLOW)]
