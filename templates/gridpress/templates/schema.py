"""The shape of a template file. Lengths are in millimetres; type and lines are in points."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gridpress.draw.box import INCH, MM
from gridpress.model.errors import InputError

Length = Annotated[float, Meta(ge=0, le=200)]
Size = Annotated[float, Meta(ge=0.1, le=200)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]

_PAPERS = {"a4": (210 * MM, 297 * MM), "a5": (148 * MM, 210 * MM), "letter": (612.0, 792.0)}


class Strict(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    pass


class Margins(Strict, frozen=True):
    top: Length
    bottom: Length
    inside: Length  # at the spine, or on the left of a single page
    outside: Length


class Type(Strict, frozen=True):
    font: str  # a key of `fonts`
    size: Size
    leading: Size
    colour: Colour = "#000000"
    tracking: Length = 0
    capitals: bool = False


class CellSizes(Strict, frozen=True):
    least: Size  # grids are rearranged rather than set smaller than this
    most: Size


class Grids(Strict, frozen=True):
    fine: Size
    medium: Size
    heavy: Size
    colour: Colour
    least_type: Size
    gap: Length
    puzzle: CellSizes
    example: CellSizes
    solution: CellSizes


class Cover(Strict, frozen=True):
    ground: Colour
    ink: Colour  # of the type on the ground
    accent: Colour
    panel: Colour  # behind the puzzle on the front


class Arrangement(Strict, frozen=True):
    """How a book's puzzles share its pages, unless the book says otherwise."""

    solutions: Literal["back", "beside"]
    per_page: Literal["auto", "1", "2", "4", "6"]
    solutions_per_page: Annotated[str, Meta(pattern=r"^(auto|[1-9]|1[0-2])\Z")]
    writing_cell: Size  # `auto` saves pages down to this cell size where answers are written
    drawing_cell: Size  # and down to this where they are shaded or drawn
    black_answers: bool  # otherwise written answers are dark grey, to stand apart from clues
    qr: Size  # the greatest side of a QR code
    playful: bool  # waves, bunting and flowers in place of plain rules and page numbers


class Settings(Strict, frozen=True):
    trim: str
    margins: Margins
    grey: bool
    contest: bool  # three booklets in place of a book
    worksheet: bool  # loose sheets and their answers, likewise
    dpi: Annotated[float, Meta(ge=30, le=1200)]
    fonts: dict[str, str]
    fallback: tuple[str, ...]
    type: dict[str, Type]
    grid: Grids
    layout: Arrangement
    cover: Cover
    words: dict[str, str]
    rule_text: dict[str, str]
    steps: dict[str, str]


def trim_size(trim: str) -> tuple[float, float]:
    """The width and height in points of a paper name, or of inches such as `6x9`."""
    name = trim.strip().lower()
    if name in _PAPERS:
        return _PAPERS[name]
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*[x×]\s*(\d+(?:\.\d+)?)", name)
    if not match or not all(4 <= float(side) <= 48 for side in match.groups()):
        raise InputError(
            f"'{trim[:30]}' is not a trim size; write a4, a5, letter, or inches from 4 to 48, "
            "like 6x9"
        )
    return float(match[1]) * INCH, float(match[2]) * INCH
