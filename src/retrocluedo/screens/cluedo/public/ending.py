"""The end of a game: the murder cards, the winner, and what next."""

from collections.abc import Callable

from retrocluedo.cluedo.cards import Theory
from retrocluedo.cluedo.results.story import Story
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.font import WIDE
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.screens.cluedo.public.confessions import confession
from retrocluedo.screens.cluedo.widgets import manor, panel
from retrocluedo.screens.cluedo.widgets.menu import Item, Menu
from retrocluedo.screens.cluedo.widgets.pictures import (
    BOARD_AREA,
    CARD,
    LEVEL_NAMES,
    Reaction,
    draw_card,
    sprite_named,
)
from retrocluedo.screens.cluedo.widgets.words import brief, guess, spelt_out
from retrocluedo.ui import prose
from retrocluedo.ui.flow import interruptible, is_break, next_input, pause
from retrocluedo.ui.key_bar import KeyBar
from retrocluedo.ui.press_filter import guard_unasked
from retrocluedo.ui.prose import Tinted

_KEYS: KeyHelp = (
    ("Y", "Another game, with the same players"),
    ("N or ESC", "The title menu"),
    ("P", "Another game, with other players"),
    ("I", "The inquest: who knew what, and when"),
    ("L", "The league"),
)
_ITEMS = (
    Item("Yes, the same players", "Y"),
    Item("With other players", "P"),
    Item("No", "N"),
    Item("Hold an inquest first", "I"),
)
_CARDS_TOP = 113
_TURNING_FRAMES = 45
_CONFESSION_FRAMES = 400
_CELL = Box(panel.INSIDE.x, panel.INSIDE.y, 50, 58)
_HURRY_BAR = panel.foot_keys(("Any key", "goes on"))
_LEAGUE_BAR = KeyBar(panel.BESIDE, [("L", "The league")])


def end_game(
    micro: Micro,
    story: Story,
    inquest: Callable[[bool], Dialogue[None]],
    on_verdict: Callable[[Story], None],
) -> Dialogue[str]:
    """Y for the same players again, P for others, or N. `inquest(True)` opens at the league.

    `on_verdict` is called as the verdict is shown, after the cards have been turned over.
    """
    if not story.given_up:
        hurried = yield from _turn_cards_over(micro, story)
        if story.winner is not None and not hurried:
            yield from _arrest(micro, story.murder)
        guard_unasked(micro)
    on_verdict(story)
    # It starts on the inquest, so that a stray ENTER loses nothing.
    menu = Menu(_ITEMS, panel.BODY._replace(y=152, height=11), len(_ITEMS) - 1)

    def draw(screen: Framebuffer) -> None:
        _draw_cards(screen, story.murder, 3)
        _draw_verdict(screen, story)
        # Scripts wait for these words, so they show only once a key would be heard.
        if not (micro.guard and micro.guard.unasked):
            middle = BOARD_AREA.width // 2
            banner = Box(middle - 52, _CARDS_TOP - 12, 104, 11)
            screen.fill(banner, Colour.BLACK)
            screen.text("MURDER CARDS", middle, banner.y + 2, Colour.YELLOW, WIDE, Align.CENTRE)
            screen.text("PLAY AGAIN?", panel.MIDDLE, 140, Colour.YELLOW, WIDE, Align.CENTRE)
            menu.draw(screen)
            _LEAGUE_BAR.draw(screen)

    winner = None if story.winner is None else story.players[story.winner]
    micro.speaker.play(winner.character.name.lower() if winner else "unsolved")
    try:
        with micro.showing(draw, _KEYS, whole=True):
            micro.forget_input()
            while True:
                match event := _LEAGUE_BAR.translate((yield from next_input())):
                    case Key("ESC", repeat=False):
                        return "N"
                    case Key("L", repeat=False):
                        yield from interruptible(inquest(True), is_break)
                    case _ if item := menu.handle(event):
                        if item.key != "I":
                            return item.key
                        yield from interruptible(inquest(False), is_break)
    finally:
        micro.speaker.hush()


def _turn_cards_over(micro: Micro, story: Story) -> Dialogue[bool]:
    """Whether that was hurried."""
    accuser = story.players[story.turns[-1].seat]
    turned = 0

    def draw(screen: Framebuffer) -> None:
        _draw_cards(screen, story.murder, turned)
        panel.draw_frame(screen, panel.turn_title(accuser))
        panel.draw_portrait(screen, accuser.character, [LEVEL_NAMES[accuser.level]])
        silence = f"{brief(accuser.name)} makes an accusation. The room falls silent..."
        said = spelt_out(story.turns[-1].accusation or story.murder)
        panel.say(screen, [silence, Tinted(f'\n\n"It was {said}!"', Colour.YELLOW)])

    micro.speaker.play("accuse")
    with micro.showing(draw, [("ANY KEY", "Hurry")], whole=True):
        while turned < 3 and not (yield from pause(micro, _TURNING_FRAMES)):
            turned += 1
            micro.speaker.play("deal")
        return turned < 3 or (yield from pause(micro, _TURNING_FRAMES))


def _arrest(micro: Micro, murder: Theory) -> Dialogue[None]:
    fallen = 0

    def draw(screen: Framebuffer) -> None:
        _draw_cards(screen, murder, 3)
        panel.draw_frame(screen, "THE ARREST")
        panel.draw_portrait(screen, murder[0], ["confesses."], Reaction.CRESTFALLEN)
        for x in range(_CELL.x + 4, _CELL.right, 10):
            screen.fill(Box(x, _CELL.y, 3, fallen), Colour.BLACK)
            screen.fill(Box(x, _CELL.y, 1, fallen), Colour.GREY)
        panel.say(screen, f'"{confession(murder)}"', pen=Colour.IVORY)
        _HURRY_BAR.draw(screen)

    with micro.showing(draw, panel.HURRY_KEYS, whole=True):
        for fallen in range(4, _CELL.height + 1, 3):  # noqa: B007 - `draw` reads it.
            if (yield from pause(micro, 1)):
                return
        micro.speaker.play("door")
        yield from pause(micro, _CONFESSION_FRAMES)


def _draw_cards(screen: Framebuffer, murder: Theory, turned: int) -> None:
    manor.draw_manor(screen)
    for index, card in enumerate(murder):
        x = 3 + (CARD.width + 3) * index
        if index < turned:
            draw_card(screen, card, x, _CARDS_TOP + 4)
        else:
            screen.blit(sprite_named("card_back"), x + 2, _CARDS_TOP + 4)


def _draw_verdict(screen: Framebuffer, story: Story) -> None:
    truth = Tinted(f"It was {spelt_out(story.murder)}.", Colour.IVORY)
    if story.winner is None:
        panel.draw_frame(screen, "THE CASE IS UNSOLVED")
        panel.draw_portrait(screen, story.murder[0], ["gets away", "with it."], Reaction.DELIGHTED)
        everyone_out = len(story.out) == len(story.players)
        outcome = "Every detective is out." if everyone_out else "The detectives give up."
    else:
        winner = story.players[story.winner]
        panel.draw_frame(screen, f"{brief(winner.name)} wins!")
        lines = ["has cracked", "the case, in", f"round {story.turns[-1].round}."]
        panel.draw_portrait(screen, winner.character, lines, Reaction.DELIGHTED)
        how = ". Well deduced!"
        if story.winners_chance < 1:
            how = f", on {guess(story.winners_chance)}."
        elif winner.character is story.murder[0]:
            how = ", and confesses!"
        outcome = f"{brief(winner.name)} is the winner{how}"
    prose.write(
        screen, panel.BODY._replace(height=60), [outcome, "\n", truth], Colour.WHITE, pitch=9
    )
