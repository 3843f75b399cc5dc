"""An ISBN as an EAN-13 symbol, in black alone.

ReportLab's own would bring RGB black and a font that is not embedded.
"""

import re

from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen

from gridpress.draw.box import Box, Contour, Figure, Run, flatten, rectangle
from gridpress.draw.fonts import Face
from gridpress.draw.glyphs import clusters, trace
from gridpress.draw.opentype import EM
from gridpress.draw.text import Style, line
from gridpress.model.sheet import BLACK, Point

_MODULE = 0.96  # points: 102% of the nominal 0.33 mm, and whole dots at 300 and 600 dpi
_QUIET = 11  # modules on each side
_HEIGHT, _TOP, _BARS, _GUARDS = 68, 11, 47, 52  # points; the smallest vendor's box is 72 high
_RIGHT = (0x72, 0x66, 0x6C, 0x42, 0x5C, 0x4E, 0x50, 0x44, 0x48, 0x74)  # each digit's seven modules
_MIRRORED = (False, True, True, False, True, False)  # of the left six, which tells the first 9


def barcode(isbn: str, face: Face) -> Box:
    digits = re.sub("[^0-9]", "", isbn)
    right = [f"{_RIGHT[int(digit)]:07b}" for digit in digits[1:]]
    left = (
        code[::-1] if mirrored else code.translate(str.maketrans("01", "10"))
        for code, mirrored in zip(right[:6], _MIRRORED, strict=True)
    )
    modules = "".join(("202", *left, "02020", *right[6:], "202"))  # 2 is a guard, drawn longer
    bars = tuple(
        rectangle(
            (_QUIET + bar.start()) * _MODULE,
            _TOP,
            len(bar[0]) * _MODULE,
            _GUARDS if "2" in bar[0] else _BARS,
        )
        for bar in re.finditer("[12]+", modules)
    )
    width = (len(modules) + 2 * _QUIET) * _MODULE
    starts = (-8, *range(3, 45, 7), *range(50, 92, 7))
    below = (
        (
            (_QUIET + start) * _MODULE,
            _TOP + _BARS,
            line(digit, Style(face, 9, 10), 7 * _MODULE, "centre"),
        )
        for start, digit in zip(starts, digits, strict=True)
    )
    above = line(f"ISBN {isbn}", Style(face, 8, 10), width, "centre")
    pen = _Outlines()
    for x, y, ink in flatten(Box(0, 0, parts=((0, 0, above), *below))):
        if isinstance(ink, Run):
            pen.write(ink, x, y)
    return Box(width, _HEIGHT, (Figure(bars, fill=BLACK), Figure(tuple(pen.contours), fill=BLACK)))


class _Outlines(BasePen):  # type: ignore[misc]
    """The digits are shapes, since a vendor's check refuses any text in the barcode's box."""

    def __init__(self) -> None:
        super().__init__()
        self.contours: list[Contour] = []

    def write(self, run: Run, x: float, y: float) -> None:
        scale, x, y = run.size / EM, x + run.at[0], y + run.at[1]
        for cluster in clusters(run.font, run.text):
            trace(run.font, cluster, TransformPen(self, (scale, 0, 0, -scale, x, y)))
            x += cluster.advance * scale

    def _moveTo(self, point: Point) -> None:
        self.contours.append(Contour(point, (), closed=True))

    def _curveToOne(self, *points: Point) -> None:
        last = self.contours[-1]
        self.contours[-1] = Contour(last.start, (*last.steps, points), closed=True)

    _lineTo = _curveToOne
