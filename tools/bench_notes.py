"""How much of what exact odds proves the deducing notes can explain, and how quickly."""

from statistics import median
from time import process_time

from retrocluedo.cluedo.deduction import certainties, deduced, recorded
from tools.sample_games import views_in_play

GAMES = 200


def main() -> None:
    beyond_recording = explained = 0
    seconds = []
    for view in views_in_play(GAMES):
        start = process_time()
        steps = deduced(view)
        seconds.append(process_time() - start)
        plain = len(recorded(view))
        beyond_recording += len(certainties(view)) - plain
        explained += len(steps) - plain
    print(f"{len(seconds):,} positions from {GAMES} games")
    print(f"{explained / beyond_recording:.1%} of {beyond_recording:,} marks beyond recording")
    print(f"{1000 * median(seconds):.1f} ms median, {1000 * max(seconds):.0f} ms at worst")


if __name__ == "__main__":
    main()
