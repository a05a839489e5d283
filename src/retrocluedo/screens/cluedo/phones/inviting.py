"""One seat's invitation to a phone, as a QR code and a link."""

from functools import lru_cache

import numpy as np

from retrocluedo.cluedo.setup import Player
from retrocluedo.machine.art import art
from retrocluedo.machine.colour import Colour
from retrocluedo.machine.events import Dialogue, Key
from retrocluedo.machine.framebuffer import Align, Framebuffer
from retrocluedo.machine.geometry import SCREEN, Box
from retrocluedo.machine.micro import KeyHelp, Micro
from retrocluedo.machine.phones import Invitation
from retrocluedo.machine.sound import FRAME_RATE
from retrocluedo.machine.sprite import Sprite
from retrocluedo.screens.cluedo.phones.handset import Handset
from retrocluedo.screens.cluedo.widgets import panel
from retrocluedo.screens.cluedo.widgets.pictures import BOARD_AREA, palette
from retrocluedo.screens.cluedo.widgets.words import brief
from retrocluedo.ui import prose
from retrocluedo.ui.key_bar import KeyBar
from retrocluedo.ui.press_filter import guard_double_key, guard_unasked
from retrocluedo.ui.prose import Part, Tinted

PATIENCE = 20 * FRAME_RATE
"""After which the screen says what to check."""

_LINK = Box(0, 187, SCREEN.width, 13)
_CODE = BOARD_AREA._replace(height=_LINK.y)
_WORDS = panel.BODY._replace(height=82)
_KEYS: KeyHelp = (
    ("N or ESC", "No phone for this player"),
    ("R", "A new code"),
    ("TAB", "Another of this computer's addresses"),
)
_BAR = KeyBar(panel.INSIDE._replace(y=176, height=8), [("N", "No phone"), ("R", "New code")])
_ADDRESS_BAR = KeyBar(panel.INSIDE._replace(y=166, height=8), [("TAB", "Next address")])
_CHECK = (
    "Not getting through? The phone must be on the same Wi-Fi as this computer, whose firewall "
    "must let Python in."
)


def invite(micro: Micro, player: Player) -> Dialogue[Handset | None]:
    """The handset of the phone that joined, or None if the player declined."""
    phones, handset, opened = micro.phones, Handset(micro, player), micro.frame
    assert phones.network
    phones.invite(handset)
    shown, patient = phones.network.invitation, True

    def draw(screen: Framebuffer) -> None:
        screen.clear(palette(art("cluedo/plan")["plan"]))
        panel.draw_frame(screen, f"{brief(player.name)}'s phone")
        panel.draw_portrait(screen, player.character, ["", "For the eyes of", player.name, "alone"])
        panel.say(screen, _advice(player, shown, patient), _WORDS)
        _BAR.draw(screen, pen=Colour.WHITE)
        if shown.other_addresses:
            _ADDRESS_BAR.draw(screen, pen=Colour.WHITE)
        _draw_code(screen, shown)

    try:
        with micro.showing(draw, _KEYS, whole=True):
            micro.forget_input()
            guard_double_key(micro)
            while not phones.has_joined(handset):
                match _BAR.translate(_ADDRESS_BAR.translate((yield))):
                    case _ if phones.has_joined(handset):
                        pass
                    case Key("N" | "ESC", repeat=False):
                        return None
                    case Key("R" | "TAB" as name, repeat=False):
                        phones.invite(handset, next_address=name == "TAB")
                now = phones.network.invitation, micro.frame - opened < PATIENCE
                if now != (shown, patient):
                    shown, patient = now
                    micro.refresh()
    finally:
        phones.withdraw()
    micro.speaker.play("your_turn")
    guard_unasked(micro)  # Or a late "no" would fall on the next player.
    return handset


def _advice(player: Player, invitation: Invitation, patient: bool) -> list[Part]:
    if not invitation.link:
        return ["Without a phone, your secrets stay on this screen."]
    scan: list[Part] = [Tinted("SCAN", Colour.YELLOW), " the code, or type the link below."]
    if patient:
        return [*scan, f" Then {brief(player.name)}'s cards and notes go to that phone."]
    others = ", ".join(invitation.other_addresses[:2])
    return [*scan, Tinted(f"\n{_CHECK}", Colour.PINK), f" TAB tries {others}." * bool(others)]


def _draw_code(screen: Framebuffer, invitation: Invitation) -> None:
    screen.fill(_LINK, Colour.ORANGE)
    screen.fill(_LINK.inset(1), Colour.BLACK)
    if invitation.link:
        code = _qr_code(invitation.link)
        screen.fill(_CODE, Colour.WHITE)
        screen.blit(code, *_CODE.centred(code.width, code.height)[:2])
        middle = SCREEN.width // 2
        screen.text(invitation.link, middle, _LINK.y + 3, Colour.YELLOW, align=Align.CENTRE)
    else:
        screen.text("No link", SCREEN.width // 2, _LINK.y + 3, Colour.GREY, align=Align.CENTRE)
        words = _CODE.centred(160, 40)
        prose.write(screen, words, invitation.problem, Colour.PINK, align=Align.CENTRE, pitch=10)


@lru_cache(maxsize=1)
def _qr_code(link: str) -> Sprite:
    """As large as fits, with the clear margin that a camera needs."""
    import segno  # Only now, since a browser has no use for it.

    dark = np.array([*segno.make_qr(link).matrix_iter()], bool)
    pixels = np.where(dark, Colour.BLACK, Colour.WHITE).astype(np.uint8)
    return Sprite(pixels).enlarged(_CODE.height // len(dark))
