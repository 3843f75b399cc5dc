"""One row for each `type` that we exchange with puzzle-draw, and the keys that all types share."""

from dataclasses import dataclass

from gridpress.formats.pzl.grids import DIGITS, SHADING, Answer, Picture
from gridpress.formats.pzl.lettered import Cages, Thermometers
from gridpress.formats.pzl.parts import Boxes, Cells, Margins, Part, Rooms
from gridpress.kinds.clues.numbers import GIVENS, NUMBERS
from gridpress.kinds.clues.pearls import PEARLS
from gridpress.kinds.clues.rooms import ROOM_NUMBERS
from gridpress.kinds.layers.loops import ON_SIDES, THROUGH_CELLS
from gridpress.model.errors import InputError

ABOUT = {
    **{name: name for name in ("title", "author", "date", "url", "difficulty", "notes")},
    "rule-text": "prose",
}
"""The field of About for each key. puzzle-draw passes over them."""

VARIANT = "the rules of the variant type"


@dataclass(frozen=True, slots=True)
class Row:
    type: str
    genre: str
    parts: tuple[Part, ...]
    answer: Answer


_MORE_GIVENS = Cells(GIVENS, optional=True)
_PEARLS = Cells(PEARLS, symbols={"o": "white", "*": "black"})

ROWS = (
    Row("sudoku", "sudoku", (Boxes(), Cells(GIVENS)), DIGITS),
    Row("killersudoku", "sudoku", (Boxes(), Cages(), _MORE_GIVENS), DIGITS),
    Row("thermosudoku", "sudoku", (Boxes(), Thermometers()), DIGITS),
    Row("skyscrapers", "skyscrapers", (Margins(), _MORE_GIVENS), DIGITS),
    Row("slitherlink", "slitherlink", (Cells(NUMBERS),), Picture(ON_SIDES)),
    Row("masyu", "masyu", (_PEARLS,), Picture(THROUGH_CELLS)),
    Row("nurikabe", "nurikabe", (Cells(NUMBERS, big=True),), SHADING),
    Row("heyawake", "heyawake", (Rooms(), Cells(ROOM_NUMBERS, "clues")), SHADING),
    Row("mines", "minesweeper", (Cells(NUMBERS),), SHADING),
)


def row_of_type(name: str) -> Row:
    for row in ROWS:
        if row.type == name.strip().lower():
            return row
    known = ", ".join(row.type for row in ROWS)
    raise InputError(f"the puzzle-draw type '{name[:40]}' is not supported; these are: {known}")


def rows_for_genre(genre: str | None) -> list[Row]:
    if rows := [row for row in ROWS if row.genre == genre]:
        return rows
    if genre is None:
        raise InputError("a .pzl file cannot hold a drawing with no genre; name one with --genre")
    raise InputError(f"puzzle-draw has no type for {genre}; choose another format")
