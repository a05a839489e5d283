"""How long it takes to find the moves for a throw of 12, from every place on the board."""

from random import Random
from statistics import median
from time import process_time

from retrocluedo.cluedo import board
from retrocluedo.cluedo.cards import ROOMS


def main() -> None:
    rng, squares, seconds = Random(0), sorted(board.CORRIDOR), []
    places: list[board.Place] = [*ROOMS, *squares]
    for origin in places:
        others = rng.sample([square for square in squares if square != origin], 5)
        start = process_time()
        board.destinations(origin, 12, [origin, *others])
        seconds.append(process_time() - start)
    print(f"{len(places)} places, with five other pieces in the corridors")
    print(f"{1000 * median(seconds):.1f} ms median, {1000 * max(seconds):.1f} ms at worst")


if __name__ == "__main__":
    main()
