"""The codecs of a .pzl file. A type's name, such as `killersudoku`, is also the name of a form."""

from gridpress.formats.codecs import Codec
from gridpress.formats.pzl import parts
from gridpress.formats.pzl.grids import DIGITS, SHADING, SIZES, STARS, Answer, LoopPicture
from gridpress.formats.pzl.lettered import LetteredCages, LetteredThermometers
from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import ON_SIDES, THROUGH_CELLS

PUZZLE: tuple[Codec[parts.PzlPart], ...] = (
    Codec(("region",), parts.UnwrittenBoxes()),
    Codec(("number of stars",), parts.Whole("number of stars", "stars")),
    Codec(("room",), parts.LetteredRooms("rooms"), beside=("room number",)),
    Codec(("room",), parts.LetteredRooms("grid")),
    Codec(("room number",), parts.Characters("room number", "clues")),
    Codec(("outside",), parts.SideLists()),
    Codec((), LetteredCages(), form="killersudoku"),
    Codec(("given",), parts.Characters("given", optional=True), form="killersudoku"),
    Codec(("given",), LetteredThermometers(), form="thermosudoku"),
    Codec(("given",), parts.Characters("given", optional=True), beside=("outside",)),
    Codec(("given",), parts.Characters("given")),
    Codec(("number",), parts.Characters("number", big=True), form="replace"),
    Codec(("number",), parts.Characters("number")),
    Codec(("pearl",), parts.Characters("pearl", symbols={"o": "white", "*": "black"})),
    Codec(("ring clue",), "pzl.rings.RINGS"),
    Codec(("arrow clue",), "pzl.arrows.ARROWS"),
)

ANSWER: tuple[Codec[Answer], ...] = (
    Codec(("digits",), DIGITS),
    Codec((Shading, THROUGH_CELLS.name), "pzl.arrows.SHADED_LOOP"),
    Codec(("sized division",), SIZES),
    Codec(("stars",), STARS),
    Codec((Shading,), SHADING),
    Codec((ON_SIDES.name,), LoopPicture(ON_SIDES)),
    Codec((THROUGH_CELLS.name,), LoopPicture(THROUGH_CELLS)),
)
"""The file has one `solution`, so one codec must spell all of a genre's layers."""
