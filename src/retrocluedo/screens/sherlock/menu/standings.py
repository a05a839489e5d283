"""The TOURNAMENT STANDINGS: the hand-over between turns, and the final order."""

from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.sherlock.look import Look
from retrocluedo.screens.sherlock.widgets.page import LEFT, RIGHT, draw_framed, draw_page
from retrocluedo.sherlock.catalogue import puzzle
from retrocluedo.sherlock.play.attempt import Verdict
from retrocluedo.sherlock.play.time_limit import clock_text
from retrocluedo.sherlock.records.tournament import Entrant, EntrantStanding, Tournament
from retrocluedo.ui import Action, Anywhere, Buttons, ListRow, Page, Rows, ask, prose
from retrocluedo.ui.press_filter import SLOW_DOUBLE

_NAME, _RESULT, _HINTS = 17, 124, 272
_NOTE, _RESULT_AND_NOTE = 57, 110  # From the start of the result.
_PICTURE = Box(LEFT, 140, 48, 48)
_WORDS = Box(_PICTURE.right + 7, 156, 170, 32)
_TABLE = Box(LEFT + 2, 33, RIGHT - LEFT - 4, 99)
_START = Action("Start", "S", answer=True, final=True), Box(RIGHT - 64, 152, 64, 18)
_MENU = Action("Menu", "M ESC CTRL-C", answer=False, final=True), Box(RIGHT - 64, 174, 64, 14)


def draw_standing(
    screen: Framebuffer, row: Box, standing: EntrantStanding, tournament: Tournament
) -> None:
    """One line, on black."""
    place, entrant = standing
    x, y = row.x, row.y + 2
    due = entrant == tournament.up_next
    pen = Colour.YELLOW if due or standing.won else Colour.WHITE
    screen.text("▶" if due else str(place or ""), x + _NAME - 3, y, pen, align=Align.RIGHT)
    result = min(x + _RESULT, row.right - _RESULT_AND_NOTE)
    screen.text(prose.shortened(entrant.name, result - x - _NAME - 4), x + _NAME, y, pen)
    screen.text(_result(entrant), result, y, pen)
    if entrant.interrupted:
        screen.text("interrupted", result + _NOTE, y, Colour.PINK)


def show_standings(micro: Micro, look: Look, tournament: Tournament) -> Dialogue[bool]:
    """Whether the player who is up next starts. A click anywhere else on the page starts them."""
    standings, due = tournament.standings, tournament.up_next

    def draw_row(screen: Framebuffer, row: ListRow) -> None:
        standing, box = standings[row.place], row.box
        draw_standing(screen, box, standing, tournament)
        if finish := standing.entrant.finish:
            screen.text(
                str(finish.hints), box.x + _HINTS, box.y + 2, Colour.WHITE, align=Align.RIGHT
            )

    def draw(screen: Framebuffer) -> None:
        grade, limit = puzzle(tournament.number).grade, tournament.limit
        time = f"Time limit {clock_text(limit)}" if limit else "No time limit"
        draw_page(screen, look, "TOURNAMENT STANDINGS", f"Grade {grade}. {time}")
        x, y, pen = _TABLE.x, _TABLE.y - 11, look.style.text
        with screen.undescribed():
            screen.text("Player", x + _NAME, y, pen)
            screen.text("Result", x + _RESULT, y, pen)
            screen.text("Hints", x + _HINTS, y, pen, align=Align.RIGHT)
        _draw_prompt(screen, look, tournament)

    lines = [Action(_in_words(standing)) for standing in standings]
    table = Rows(lines, _TABLE, cursor=None, draw_row=draw_row, sunken=True)
    table.reveal(sum(each.finish is not None for each in tournament.entrants) if due else 0)
    buttons = [_START, _MENU] if due else [_MENU]
    controls = table, Buttons(buttons), Anywhere(buttons[0][0])
    title = "Tournament standings"
    return ask(micro, Page(title, controls, draw, style=look.style, double_frames=SLOW_DOUBLE))


def _in_words(standing: EntrantStanding) -> str:
    place, entrant = standing
    parts = [f"{place}. {entrant.name}" if place else entrant.name, _result(entrant).lower()]
    if entrant.finish:
        parts.append(f"hints {entrant.finish.hints}")
    if entrant.interrupted:
        parts.append("interrupted")
    return ", ".join(parts)


def _result(entrant: Entrant) -> str:
    if not entrant.finish:
        return "WAITING"
    if entrant.finish.outcome is Verdict.SOLVED:
        return clock_text(entrant.finish.seconds)
    return entrant.finish.outcome.upper().replace("_", " ")


def _draw_prompt(screen: Framebuffer, look: Look, tournament: Tournament) -> None:
    """Whose turn it is, or who has won."""
    due, winners = tournament.up_next, tournament.winners
    if due:
        heading = due.name
        turn = "carry on with your turn" if due.interrupted else "take your turn"
        words = f"It is time to {turn}. Everyone else, look away!"
        words += " Choose Start, and the clock runs."
    elif len(winners) == 1:
        heading, words = winners[0].name, f"wins the tournament on puzzle {tournament.number}."
    elif winners:
        heading = "A DEAD HEAT"
        words = f"{len(winners)} share first place on puzzle {tournament.number}."
    else:
        heading, words = "NO WINNER", f"Puzzle {tournament.number} has beaten everyone."
    picture = art("sherlock/logo")["trophy" if winners and not due else "hourglass"]
    draw_framed(screen, _PICTURE, picture, look.style)
    screen.part(_PICTURE)
    screen.describe(f"{heading}{' ' if words[0].islower() else ': '}{words}")
    with screen.undescribed():
        heading = prose.shortened(heading, _WORDS.width, WIDE)
        screen.text(heading, _WORDS.x, _PICTURE.y + 3, look.style.heading, WIDE)
        prose.write(screen, _WORDS, words, look.style.text, pitch=10)
