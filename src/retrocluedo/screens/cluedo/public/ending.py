"""The end of a game: the murder cards, the winner, and what next."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from retrocluedo.cluedo.cards import Theory
from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.layers import Draw
from retrocluedo.machine.micro import Micro
from retrocluedo.screens.cluedo.public.confessions import confession
from retrocluedo.screens.cluedo.widgets import manor, panel
from retrocluedo.screens.cluedo.widgets.pictures import (
    BOARD_AREA,
    CARD,
    LEVEL_NAMES,
    Reaction,
    draw_three_cards,
)
from retrocluedo.screens.cluedo.widgets.words import brief, guess, listed, spelt_out
from retrocluedo.ui import (
    KEYS_ONLY,
    Action,
    ByEar,
    Control,
    KeyBar,
    Keys,
    Page,
    Rows,
    Shape,
    ask,
    offering,
    prose,
)
from retrocluedo.ui.flow import pause
from retrocluedo.ui.prose import Tinted

_CARDS_TOP = 113
_TURNING_FRAMES = 45
_CONFESSION_FRAMES = 400
_CELL = panel.PORTRAIT
_CARDS = Box(0, _CARDS_TOP + 1, BOARD_AREA.width, CARD.height + 6)
_AFTERWARDS = Shape(group="Afterwards")
_ANSWERS = panel.BODY._replace(y=152, height=44)
_FOOT = panel.INSIDE._replace(y=panel.INSIDE.bottom - 8, height=8)


class PlayAgain(Enum):
    SAME_PLAYERS = auto()
    OTHER_PLAYERS = auto()


def end_game(
    micro: Micro,
    story: Story,
    inquest: Callable[[bool], Dialogue[None]],
    on_verdict: Callable[[Story], None],
) -> Dialogue[PlayAgain | None]:
    """None is to leave. `inquest(True)` opens at the league.

    `on_verdict` is called as the verdict is shown, after the cards have been turned over.
    """
    if not story.given_up:
        hurried = yield from _turn_cards_over(micro, story)
        if story.winner is not None and not hurried:
            yield from arrest(
                micro, story.murder, partial(_draw_cards, murder=story.murder, turned=3)
            )
    on_verdict(story)

    def hold_inquest(league: bool = False) -> Dialogue[None]:
        return offering(
            micro, [Action("Leave the inquest", "CTRL-C", shape=KEYS_ONLY)], inquest(league)
        )

    answers = (
        Action("Yes, the same players", "Y", answer=PlayAgain.SAME_PLAYERS, final=True),
        Action("With other players", "P", answer=PlayAgain.OTHER_PLAYERS, final=True),
        Action("No", "N ESC", final=True),
        Action(
            "Hold an inquest first",
            "I",
            hold_inquest,
            shown="Inquest: who knew?",
            shape=_AFTERWARDS,
        ),
    )
    league = Action("The league", "L", partial(hold_inquest, league=True), shape=_AFTERWARDS)
    # It starts on the inquest, so that a stray ENTER loses nothing.
    drawn = [
        Rows(answers, _ANSWERS, cursor=len(answers) - 1),
        KeyBar(panel.BESIDE, [league]),
    ]

    def ready() -> bool:
        """Scripts wait for the question, so it shows only once a key would be heard."""
        return not (micro.guard and micro.guard.unasked)

    def controls() -> list[Control]:
        return drawn if ready() else [Keys([*answers, league])]

    def draw(screen: Framebuffer) -> None:
        _draw_cards(screen, story.murder, 3)
        _draw_verdict(screen, story)
        if ready():
            middle = BOARD_AREA.width // 2
            banner = Box(middle - 52, _CARDS_TOP - 12, 104, 11)
            screen.fill(banner, Colour.BLACK)
            with screen.undescribed():
                screen.text("MURDER CARDS", middle, banner.y + 2, Colour.YELLOW, WIDE, Align.CENTRE)
            screen.describe(ByEar(f"Murder cards: {listed(story.murder)}."))
            screen.text("PLAY AGAIN?", panel.MIDDLE, 140, Colour.YELLOW, WIDE, Align.CENTRE)

    winner = None if story.winner is None else story.players[story.winner]
    micro.speaker.play(winner.character.name.lower() if winner else "unsolved")
    page = Page(_headline(story), controls, draw, unasked=not story.given_up)
    try:
        again: PlayAgain | None = yield from ask(micro, page)
        return again
    finally:
        micro.speaker.hush()


def _turn_cards_over(micro: Micro, story: Story) -> Dialogue[bool]:
    """Whether that was hurried."""
    accuser = story.players[story.turns[-1].seat]
    turned = 0

    def draw(screen: Framebuffer) -> None:
        _draw_cards(screen, story.murder, turned)
        panel.draw_frame(screen, panel.turn_title(accuser))
        with screen.undescribed():
            panel.draw_portrait(screen, accuser.character, [LEVEL_NAMES[accuser.level]])
        silence = f"{brief(accuser.name)} makes an accusation. The room falls silent..."
        said = spelt_out(story.turns[-1].accusation or story.murder)
        panel.say(screen, [silence, Tinted(f'\n\n"It was {said}!"', Colour.YELLOW)])
        if turned:
            screen.describe(f"Turned over: {listed(story.murder[:turned])}.")

    micro.speaker.play("accuse")
    with micro.showing(draw, panel.HURRY_KEYS, whole=True):
        while turned < 3 and not (yield from pause(micro, _TURNING_FRAMES)):
            turned += 1
            micro.speaker.play("deal")
        return turned < 3 or (yield from pause(micro, _TURNING_FRAMES))


def arrest(micro: Micro, murder: Theory, draw_left: Draw) -> Dialogue[None]:
    """The bars fall, and the murderer confesses. `draw_left` clears the screen."""
    fallen = 0

    def draw(screen: Framebuffer) -> None:
        draw_left(screen)
        panel.draw_frame(screen, "THE ARREST")
        screen.describe(f"{murder[0].full_name} confesses.")
        with screen.undescribed():
            panel.draw_portrait(screen, murder[0], ["confesses."], Reaction.CRESTFALLEN)
            hint = Tinted("Any key", Colour.YELLOW), " goes on"
            prose.write(screen, _FOOT, hint, Colour.GREY, align=Align.CENTRE)
        for x in range(_CELL.x + 4, _CELL.right, 10):
            screen.fill(Box(x, _CELL.y, 3, fallen), Colour.BLACK)
            screen.fill(Box(x, _CELL.y, 1, fallen), Colour.GREY)
        panel.say(screen, f'"{confession(murder)}"', pen=Colour.IVORY)

    with micro.showing(draw, panel.HURRY_KEYS, whole=True):
        start = _CELL.height if micro.monitor.still else 4
        for fallen in range(start, _CELL.height + 1, 3):  # noqa: B007 - `draw` reads it.
            if (yield from pause(micro, 1)):
                return
        micro.speaker.play("door")
        yield from pause(micro, _CONFESSION_FRAMES)


def _draw_cards(screen: Framebuffer, murder: Theory, turned: int) -> None:
    manor.draw_manor(screen)
    screen.part(_CARDS)
    with screen.undescribed():
        faces = [card if index < turned else None for index, card in enumerate(murder)]
        draw_three_cards(screen, faces, _CARDS_TOP + 4)


def _headline(story: Story) -> str:
    if story.winner is None:
        return "THE CASE IS UNSOLVED"
    return f"{brief(story.players[story.winner].name)} wins!"


def _draw_verdict(screen: Framebuffer, story: Story) -> None:
    if story.winner is None:
        character, lines = story.murder[0], ["gets away", "with it."]
        everyone_out = len(story.out) == len(story.players)
        outcome = "Every detective is out." if everyone_out else "The detectives give up."
    else:
        winner = story.players[story.winner]
        character = winner.character
        lines = ["has cracked", "the case, in", f"round {story.turns[-1].round}."]
        how = ". Well deduced!"
        if story.winners_chance < 1:
            how = f", on {guess(story.winners_chance)}."
        elif character is story.murder[0]:
            how = ", and confesses!"
        outcome = f"{brief(winner.name)} is the winner{how}"
    panel.draw_frame(screen, _headline(story))
    screen.describe(" ".join([character.full_name, *lines]))
    with screen.undescribed():
        panel.draw_portrait(screen, character, lines, Reaction.DELIGHTED)
    truth = Tinted(f"It was {spelt_out(story.murder)}.", Colour.IVORY)
    panel.say(screen, [outcome, "\n", truth], panel.BODY._replace(height=60))
