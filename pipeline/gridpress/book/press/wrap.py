"""Where things lie on a wrap-around cover, in points from its top left, bleed included."""

from dataclasses import dataclass

from gridpress.draw.box import INCH
from gridpress.draw.extent import Extent
from gridpress.templates.printers import CoverSpec, Size

_BARCODE_GAP = 0.25  # inches, from the fold and the foot


@dataclass(frozen=True, slots=True)
class Wrap:
    rules: CoverSpec
    trim: Size
    spine: float

    @property
    def bleed(self) -> float:
        return self.rules.bleed * INCH

    @property
    def size(self) -> Size:
        return 2 * (self.trim[0] + self.bleed) + self.spine, self.trim[1] + 2 * self.bleed

    @property
    def fold(self) -> Extent:
        """The whole spine."""
        left = self.bleed + self.trim[0]
        return Extent(left, self.bleed, left + self.spine, self.bleed + self.trim[1])

    @property
    def spine_clear(self) -> float:
        """Between the spine's text and each fold."""
        under, clear = self.rules.thin_spine or (0, 0)
        return (clear if self.spine < under * INCH else self.rules.spine_clear) * INCH

    @property
    def band(self) -> Extent:
        """Where the spine's text may go; and so for `back` and `front`."""
        return self.fold.inset(self.spine_clear, self.rules.safe * INCH)

    @property
    def back(self) -> Extent:
        return self._panel(self.bleed, self.rules.safe)

    @property
    def front(self) -> Extent:
        return self._panel(self.fold.right, self.rules.safe)

    @property
    def barcode(self) -> Extent:
        _, _, right, bottom = self._panel(self.bleed, max(_BARCODE_GAP, self.rules.safe))
        width, height = self.rules.barcode
        return Extent(right - width * INCH, bottom - height * INCH, right, bottom)

    def _panel(self, left: float, inches: float) -> Extent:
        whole = Extent(left, self.fold.top, left + self.trim[0], self.fold.bottom)
        return whole.inset(inches * INCH, inches * INCH)
