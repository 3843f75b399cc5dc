"""An upright rectangle by its four sides, with y downward."""

from collections.abc import Sequence
from typing import NamedTuple


class Extent(NamedTuple):
    """In cells on a sheet, and in points on a page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def inset(self, across: float, down: float) -> "Extent":
        return Extent(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def meets(self, other: "Extent") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Extent", slack: float = 0) -> bool:
        left, top, right, bottom = self.inset(-slack, -slack)
        across = left <= other.left and other.right <= right
        return across and top <= other.top and other.bottom <= bottom

    @classmethod
    def around(cls, each: Sequence["Extent"]) -> "Extent":
        return cls(
            min((e.left for e in each), default=0),
            min((e.top for e in each), default=0),
            max((e.right for e in each), default=0),
            max((e.bottom for e in each), default=0),
        )
