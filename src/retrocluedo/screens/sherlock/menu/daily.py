"""The puzzle of the day: playing it, its result, and the calendar of other days."""

from datetime import date
from functools import partial

from retrocluedo.daily import duration
from retrocluedo.machine.events import Dialogue
from retrocluedo.screens.daily.calendar import CalendarPage
from retrocluedo.screens.sherlock.menu.day_result import result_of, show_day_result
from retrocluedo.screens.sherlock.menu.single import SingleMode
from retrocluedo.screens.sherlock.menu.state import MenuState
from retrocluedo.screens.sherlock.menu.who import ask_who
from retrocluedo.screens.sherlock.widgets.page import draw_page
from retrocluedo.sherlock.catalogue.daily import DAILY_SERIES, SMALL, DailyPuzzle
from retrocluedo.sherlock.series import Series
from retrocluedo.storage.today import today
from retrocluedo.ui import Action

_CALENDAR = Action("Calendar", "A", answer=True)
_SOLUTION_SEEN = "You saw the solution"


def todays_puzzle(state: MenuState) -> DailyPuzzle:
    """The one that the player has begun or solved, or else the one that suits their board."""
    classic, small = (DailyPuzzle(today(), series) for series in DAILY_SERIES)
    likes_small = state.current.player.series in (Series.THREE, SMALL)
    both = (small, classic) if likes_small else (classic, small)
    begun = [daily for daily in both if _is_begun(state, daily)]
    solved = [daily for daily in both if result_of(state.current, daily)]
    return (begun or solved or both)[0]


def todays_note(state: MenuState) -> str:
    """What the menu says of it."""
    daily = todays_puzzle(state)
    if result_of(state.current, daily):
        return "Done! See your result" if _counts(state, daily) else _SOLUTION_SEEN
    return f"{'Resume' if _is_begun(state, daily) else 'Play'} the daily {daily.series.size}"


def open_today(state: MenuState) -> Dialogue[None]:
    if (yield from ask_who(state)):
        yield from open_day(state, todays_puzzle(state))


def open_calendar(state: MenuState) -> Dialogue[None]:
    if (yield from ask_who(state)):
        yield from _calendar(state)


def open_day(state: MenuState, daily: DailyPuzzle) -> Dialogue[None]:
    """Its result if it is solved, and otherwise its board."""
    if not result_of(state.current, daily):
        yield from SingleMode(state).play_day(daily)
        return
    with state.micro.showing(state.current.look.clear, whole=True):
        more = yield from show_day_result(state.micro, state.current, daily, [_CALENDAR])
    if more:
        yield from _calendar(state)


def _calendar(state: MenuState) -> Dialogue[None]:
    """It is left for the menu once a puzzle has been played."""
    current = state.current

    def action(daily: DailyPuzzle) -> Action:
        size = daily.series.size
        if result := result_of(current, daily):
            done = "Done" if result.seconds is None else f"Done in {duration(result.seconds)}"
            note = done if _counts(state, daily) else _SOLUTION_SEEN
            show = partial(show_day_result, state.micro, current, daily)
            return Action(f"{size} result", size[0], show, note=note, shown=f"{size} RESULT")
        verb = "Resume" if _is_begun(state, daily) else "Play"
        note = "A quick one" if daily.series is SMALL else "The full board"
        shown = f"{verb.upper()} {size}"
        return Action(f"{verb} {size}", size[0], answer=daily, note=note, shown=shown)

    actions: dict[date, list[Action]] = {}  # They come from files, so each day's are made once.

    def puzzles(day: date) -> list[Action]:
        if day not in actions:
            actions[day] = [action(DailyPuzzle(day, series)) for series in DAILY_SERIES]
        return actions[day]

    backdrop = partial(draw_page, look=current.look, title="CALENDAR", note=current.name)
    page = CalendarPage(state.style, backdrop, lambda: current.player.record, puzzles)
    if daily := (yield from page.run(state.micro)):
        yield from SingleMode(state).play_day(daily)


def _counts(state: MenuState, daily: DailyPuzzle) -> bool:
    """A day that has a result may still have no tick, if its solution was seen first."""
    return daily.day in state.current.player.record.days


def _is_begun(state: MenuState, daily: DailyPuzzle) -> bool:
    """It goes by the saves, since finding a day's classic puzzle means making several."""
    unfinished = state.puzzle_store.unfinished(state.current.id).values()
    return any(saved.daily == daily for saved in unfinished)
