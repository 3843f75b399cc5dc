"""Where things lie on a wrap-around cover, in points from its top left, bleed included."""

from dataclasses import dataclass
from typing import NamedTuple

from gridpress.draw.box import INCH
from gridpress.templates.printers import Cover, Size

_BARCODE_GAP = 0.25  # inches, from the fold and the foot


class Area(NamedTuple):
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

    def inset(self, across: float, down: float) -> "Area":
        return Area(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def meets(self, other: "Area") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Area", slack: float = 0) -> bool:
        left, top, right, bottom = self.inset(-slack, -slack)
        across = left <= other.left and other.right <= right
        return across and top <= other.top and other.bottom <= bottom


@dataclass(frozen=True, slots=True)
class Wrap:
    rules: Cover
    trim: Size
    spine: float

    @property
    def bleed(self) -> float:
        return self.rules.bleed * INCH

    @property
    def size(self) -> Size:
        return 2 * (self.trim[0] + self.bleed) + self.spine, self.trim[1] + 2 * self.bleed

    @property
    def fold(self) -> Area:
        """The whole spine."""
        left = self.bleed + self.trim[0]
        return Area(left, self.bleed, left + self.spine, self.bleed + self.trim[1])

    @property
    def band(self) -> Area:
        """Where the spine's text may go; and so for `back` and `front`."""
        return self.fold.inset(self.rules.spine_clear * INCH, self.rules.safe * INCH)

    @property
    def back(self) -> Area:
        return self._panel(self.bleed, self.rules.safe)

    @property
    def front(self) -> Area:
        return self._panel(self.fold.right, self.rules.safe)

    @property
    def barcode(self) -> Area:
        _, _, right, bottom = self._panel(self.bleed, max(_BARCODE_GAP, self.rules.safe))
        width, height = self.rules.barcode
        return Area(right - width * INCH, bottom - height * INCH, right, bottom)

    def _panel(self, left: float, inches: float) -> Area:
        whole = Area(left, self.fold.top, left + self.trim[0], self.fold.bottom)
        return whole.inset(inches * INCH, inches * INCH)
