"""What the players can do whenever the game waits, without losing their place in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from retrocluedo.machine.events import Dialogue, Event, Key
from retrocluedo.screens.cluedo.leaving import SkipToVerdict, leave
from retrocluedo.screens.cluedo.public.display import Display
from retrocluedo.screens.cluedo.public.help import show_rules
from retrocluedo.screens.cluedo.seat.access import Access
from retrocluedo.screens.cluedo.seat.notes_and_cards import asked_for
from retrocluedo.screens.cluedo.setup.options import Options


@dataclass
class Shortcuts:
    display: Display
    people: Mapping[int, Access]
    """Those who have no phone, by seat."""
    save: Callable[[], None]
    phones: Callable[[], Dialogue[None]] | None

    def handle(self, event: Event) -> Dialogue[bool]:
        """Do what this event asks for if it is a shortcut, and say whether it was."""
        display = self.display
        if self.people and (page := asked_for(event)):
            yield from self._next_person().open_page(page)
            return True
        match event:
            case Key("L", repeat=False):
                display.board.log.toggle()
            case Key("H", repeat=False):
                yield from show_rules(display.micro)
            case Key("O", repeat=False):
                yield from Options(display, self.save, self.phones).run()
            case Key("V", repeat=False) if display.view.all_people_out:
                raise SkipToVerdict
            case Key("ESC", repeat=False):
                yield from leave(display.micro, display.save_problem(), ask=True)
            case _:
                return False
        return True

    def _next_person(self) -> Access:
        """Who is likeliest to want their notes: the actor, or else the next person clockwise."""
        view = self.display.view
        start = view.clockwise.index(view.actor)
        later = view.clockwise[start:] + view.clockwise[:start]
        return next(self.people[seat] for seat in later if seat in self.people)
