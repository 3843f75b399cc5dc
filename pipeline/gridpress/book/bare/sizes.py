"""The size that a bare grid is asked to have."""

import re
from dataclasses import dataclass

from gridpress.draw.box import INCH, MM
from gridpress.model.errors import InputError

LARGEST = 200 * INCH  # no side of a PDF page may be longer
SMALLEST_CELL = 1 * MM
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_LENGTH = re.compile(rf"([0-9]+\.?[0-9]*|\.[0-9]+|[0-9]+,[0-9]{{1,2}}) *({'|'.join(_UNITS)})")
_USUAL_CELL = 9 * MM
_USUAL_DPI, _LEAST_DPI, _MOST_DPI = 300, 10, 4800


@dataclass(frozen=True, slots=True)
class GridSize:
    """In points. A width outranks the cell."""

    width: float | None
    cell: float
    dpi: float

    @classmethod
    def of(cls, width: str | None, cell: str | None, dpi: float | None) -> "GridSize":
        if width is not None and cell is not None:
            raise InputError("give a width or a cell size, not both")
        if dpi is not None and not _LEAST_DPI <= dpi <= _MOST_DPI:
            raise InputError(f"give from {_LEAST_DPI} to {_MOST_DPI} dots to the inch", "dpi")
        return cls(
            None if width is None else _points(width, "width"),
            _USUAL_CELL if cell is None else _points(cell, "cell"),
            dpi or _USUAL_DPI,
        )


def _points(length: str, place: str) -> float:
    text = str(length).strip()
    if not (match := _LENGTH.fullmatch(text.lower())):
        cause = f"'{text[:30]}' is not a length; write a number and mm, cm, in or pt, such as 80mm"
        raise InputError(cause, place)
    points = float(match[1].replace(",", ".")) * _UNITS[match[2]]
    if not SMALLEST_CELL <= points <= LARGEST:
        raise InputError(f"'{text[:30]}' is not between 1mm and 200in", place)
    return points
