"""Points and boxes on the screen, in framebuffer pixels."""

from typing import NamedTuple

Point = tuple[int, int]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column past the box."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row past the box."""
        return self.y + self.height

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def inset(self, across: int, down: int | None = None) -> "Box":
        """Smaller by a margin on every side, or larger by a negative one."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def centred(self, width: int, height: int) -> "Box":
        """A box of that size in the middle of this one."""
        x = self.x + (self.width - width) // 2
        return Box(x, self.y + (self.height - height) // 2, width, height)


SCREEN = Box(0, 0, 320, 200)
OFF_SCREEN: Point = -1, -1


def line_points(start: Point, end: Point) -> list[Point]:
    """The pixels of a straight line, both ends included."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    if not steps:
        return [start]
    return [
        (
            start[0] + (2 * across * step + steps) // (2 * steps),
            start[1] + (2 * down * step + steps) // (2 * steps),
        )
        for step in range(steps + 1)
    ]
