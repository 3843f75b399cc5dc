"""The codecs of a .pzl file. A type's name, such as `killersudoku`, is also the name of a form."""

from gridpress.formats.codecs import Codec
from gridpress.formats.pzl.grids import DIGITS, SHADING, STARS, Answer, Picture
from gridpress.formats.pzl.lettered import Cages, Thermometers
from gridpress.formats.pzl.parts import Boxes, Cells, Margins, Part, Rooms, Whole
from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import ON_SIDES, THROUGH_CELLS

PUZZLE: tuple[Codec[Part], ...] = (
    Codec(("region",), Boxes()),
    Codec(("number of stars",), Whole("number of stars", "stars")),
    Codec(("room",), Rooms("rooms"), beside=("room number",)),
    Codec(("room",), Rooms("grid")),
    Codec(("room number",), Cells("room number", "clues")),
    Codec(("outside",), Margins()),
    Codec((), Cages(), form="killersudoku"),
    Codec(("given",), Cells("given", optional=True), form="killersudoku"),
    Codec(("given",), Thermometers(), form="thermosudoku"),
    Codec(("given",), Cells("given", optional=True), beside=("outside",)),
    Codec(("given",), Cells("given")),
    Codec(("number",), Cells("number", big=True), form="replace"),
    Codec(("number",), Cells("number")),
    Codec(("pearl",), Cells("pearl", symbols={"o": "white", "*": "black"})),
    Codec(("arrow clue",), "pzl.arrows.ARROWS"),
)

ANSWER: tuple[Codec[Answer], ...] = (
    Codec(("digits",), DIGITS),
    Codec((Shading, THROUGH_CELLS.name), "pzl.arrows.SHADED_LOOP"),
    Codec(("stars",), STARS),
    Codec((Shading,), SHADING),
    Codec((ON_SIDES.name,), Picture(ON_SIDES)),
    Codec((THROUGH_CELLS.name,), Picture(THROUGH_CELLS)),
)
"""The file has one `solution`, so one codec must spell all of a genre's layers."""
