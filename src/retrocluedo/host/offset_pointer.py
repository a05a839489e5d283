"""Moves the machine's pointer off a secret where the real one cannot be moved."""

from retrocluedo.machine.geometry import SCREEN, Point


class OffsetPointer:
    """Ours goes on from its parking place, at a distance from the real one, which is hidden."""

    def __init__(self) -> None:
        self.real: Point | None = None
        self.offset: Point | None = None

    def moved_to(self, real: Point) -> Point:
        self.real = x, y = real
        if self.offset is None:
            return real
        # Ours stays on the screen, since nothing else shows where it is.
        ours = (
            min(max(x + self.offset[0], 0), SCREEN.width - 1),
            min(max(y + self.offset[1], 0), SCREEN.height - 1),
        )
        self.offset = ours[0] - x, ours[1] - y
        return ours

    def park(self, point: Point) -> None:
        if self.real:
            self.offset = point[0] - self.real[0], point[1] - self.real[1]

    def left(self) -> None:
        self.real = self.offset = None
