"""Games and records of Cluedo, made to order for the tours, the benchmarks and the tests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from retrocluedo.cluedo.cards import CARDS, CATEGORIES, SUSPECTS, WEAPONS, Card
from retrocluedo.cluedo.chance import thrown
from retrocluedo.cluedo.detectives import Detective
from retrocluedo.cluedo.events import (
    GameEvent,
    Passed,
    ReadCard,
    Roll,
    Showed,
    Suggested,
    TurnEnded,
)
from retrocluedo.cluedo.evidence import ENVELOPE, Has, HasOneOf, Lacks, NotMurder
from retrocluedo.cluedo.game import Game
from retrocluedo.cluedo.records.pack import Pack
from retrocluedo.cluedo.records.record import Record, RecordEntry, Shown, Suggestion
from retrocluedo.cluedo.referee import computer_action
from retrocluedo.cluedo.rules import Rules
from retrocluedo.cluedo.setup import Player, deal
from retrocluedo.cluedo.state import Phase
from retrocluedo.cluedo.view import View, view_of
from retrocluedo.storage.user_files.record_file import MAX_EVENTS


def next_event(game: Game, rng: Random, detectives: Sequence[type[Detective]] = ()) -> GameEvent:
    """What the computer would do next, with any throw made. It is not applied."""
    action = computer_action(game, rng, detectives)
    return thrown(game, rng) if isinstance(action, Roll) else action


def played_game(seats: int, rng: Random, rules: Rules = Rules.CLASSIC) -> Game:
    """A whole game between level 2 detectives."""
    players = [Player(suspect.label, suspect, 2) for suspect in SUSPECTS[:seats]]
    game = Game(deal(players, rng.randrange(seats), rng, rules))
    while not game.over:
        game.apply(next_event(game, rng))
    return game


def long_game(seats: int, rounds: int, rng: Random) -> Game:
    """Everyone stays in the Hall, and names a suspect and a weapon at random in every turn."""
    players = [Player(suspect.label, suspect, 1) for suspect in SUSPECTS[:seats]]
    game = Game(deal(players, rng.randrange(seats), rng))
    game.pieces = dict.fromkeys(SUSPECTS, Card.HALL)
    while game.round <= rounds:
        game.apply(Suggested(game.turn, (rng.choice(SUSPECTS), rng.choice(WEAPONS), Card.HALL)))
        while game.phase is Phase.REFUTE:
            game.apply(game.forced_event or Showed(game.actor, rng.choice(game.matching)))
        if game.phase is Phase.READ:
            game.apply(ReadCard(game.turn))
        game.apply(TurnEnded(game.turn))
    return game


def views_in_play(games: int) -> Iterator[View]:
    """After each answered suggestion of so many games, of two to six seats, one seat's view."""
    for number in range(games):
        played = played_game(2 + number % 5, Random(number), [*Rules][number % 2])
        game = Game(played.setup)
        for event in played.events:
            game.apply(event)
            if isinstance(event, ReadCard | Passed) and game.phase is Phase.TURN:
                yield view_of(game, (number + len(game.events)) % len(game.seats))


def any_record(events: int, rng: Random) -> Record:
    """A true record of the 21 cards, with every kind of table and event that a file may have."""
    seats, face_down = rng.randint(2, 6), rng.choice([0, 0, 1, 3])
    murder = [*map(rng.choice, CATEGORIES)]
    rest = rng.sample([card for card in CARDS if card not in murder], len(CARDS) - len(murder))
    face_up = tuple(rest.pop() for _ in range(rng.choice([0, 0, 2])))
    piles = [[rest.pop() for _ in range(face_down)]] if face_down else []
    hands = [rest[seat::seats] for seat in range(seats)]
    places = dict(enumerate([*hands, *piles])) | {ENVELOPE: murder}
    viewer = rng.choice([None, 0, 0])
    sizes = [len(hands[s]) if s == viewer or rng.random() < 0.5 else None for s in range(seats)]

    def event() -> RecordEntry:
        theory = tuple(map(rng.choice, CATEGORIES))
        cards = tuple(rng.sample(theory, rng.choice([1, 2, 3, 3])))
        held = {owner: [c for c in cards if c in place] for owner, place in places.items()}
        if rng.random() < 0.1 and [*theory] != murder:
            return NotMurder(theory)
        if rng.random() < 0.3:
            owner = rng.choice([*places])
            if not held[owner]:
                return Lacks(owner, cards)
            return rng.choice([HasOneOf(owner, cards), Has(owner, tuple(held[owner]))])
        asker, *asked = rng.sample(range(seats), rng.randint(2, seats))
        passed = tuple(seat for seat in asked if not held[seat])
        shown = [Shown(s, rng.choice([None, None, held[s][0]])) for s in asked if held[s]]
        seen = held[shown[0].seat][:1] if len(shown) > 1 and rng.random() < 0.5 else []
        return Suggestion(asker, cards, passed, tuple(shown), tuple(seen))

    names = tuple(f"P{seat}" for seat in range(seats))
    hand = () if viewer is None else tuple(hands[viewer])
    told = tuple(event() for _ in range(events))
    return Record(names, tuple(sizes), viewer, hand, told, face_up, face_down)


def with_wrong_entry(record: Record, rng: Random) -> tuple[Record, int]:
    """One suggestion has a wrong card, or the wrong player showing. Gives its index too."""
    index = rng.choice([n for n, each in enumerate(record.events) if isinstance(each, Suggestion)])
    entry = record.events[index]
    assert isinstance(entry, Suggestion)
    if rng.random() < 0.5:
        kind = rng.choice(CATEGORIES)
        card = rng.choice([card for card in kind if card not in entry.theory])
        theory = tuple(card if each in kind else each for each in entry.theory)
        shown = tuple(Shown(seat, card if seen in kind else seen) for seat, seen in entry.shown)
        entry = entry._replace(theory=theory, shown=shown)
    else:
        asker = record.clockwise.index(entry.suggester)
        asked = record.clockwise[asker + 1 :] + record.clockwise[:asker]
        passes = rng.choice([n for n in range(len(asked) + 1) if n != len(entry.passed)])
        shown = tuple(map(Shown, asked[passes : passes + 1]))
        entry = entry._replace(passed=asked[:passes], shown=shown)
    events = *record.events[:index], entry, *record.events[index + 1 :]
    return replace(record, events=events), index


def hard_record(sizes: tuple[int, ...], contradictory: bool, rng: Random) -> Record:
    """An onlooker's record that leaves all 21 cards open, though each event rules out some hand.

    A contradiction comes last, and no one hand shows it: three owners each hold one of two cards.
    So every step of the search for it pays for a full count.
    """
    events = []
    for _ in range(MAX_EVENTS):
        (seat,) = rng.choices(range(len(sizes)), [size**4 for size in sizes])
        events.append(HasOneOf(seat, tuple(rng.sample(CARDS, len(CARDS) - sizes[seat]))))
    if contradictory:
        events[-3:] = [HasOneOf(owner, CARDS[-2:]) for owner in (0, 1, ENVELOPE)]
    names = tuple(suspect.label for suspect in SUSPECTS[: len(sizes)])
    return Record(names, sizes, events=tuple(events))


def numbered_pack(*sizes: int) -> Pack:
    return Pack(tuple(f"card {number}" for number in range(sum(sizes))), sizes)


def master_detective_game(seats: int, suggestions: int, rng: Random) -> Record:
    """One player's record of random suggestions with 30 cards, to which everyone answers."""
    pack = numbered_pack(10, 8, 12)
    murder = [*map(rng.choice, pack.categories)]
    rest = rng.sample([card for card in range(len(pack.labels)) if card not in murder], pack.dealt)
    hands, events = [rest[seat::seats] for seat in range(seats)], []
    for turn in range(suggestions):
        asker, theory = turn % seats, tuple(map(rng.choice, pack.categories))
        answers = {s: [c for c in theory if c in hands[s]] for s in range(seats) if s != asker}
        passed = tuple(seat for seat, held in answers.items() if not held)
        shown = (Shown(s, None if asker else held[0]) for s, held in answers.items() if held)
        events.append(Suggestion(asker, theory, passed, tuple(shown)))
    names, sizes = tuple(f"P{seat}" for seat in range(seats)), tuple(map(len, hands))
    return Record(names, sizes, 0, tuple(hands[0]), tuple(events), pack=pack)
