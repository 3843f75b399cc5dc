"""The codecs of a file, in the order in which the editor writes them."""

from gridpress.formats.codecs import Codec
from gridpress.formats.pzprv3.blocks import (
    Clues,
    CluesAndShading,
    Entered,
    FileBlock,
    Framed,
    Jottings,
    OneNumber,
    RoomMap,
    Shaded,
    Sides,
    SquareWithBoxes,
    Steps,
    WallGrid,
)
from gridpress.kinds.layers.cells import Shading

PUZZLE: tuple[Codec[FileBlock], ...] = (
    # What belongs to the whole puzzle.
    Codec(("region",), SquareWithBoxes()),
    Codec(("number of stars",), OneNumber("number of stars")),
    # Rooms.
    Codec(("room", "wall"), WallGrid()),
    Codec(("room",), RoomMap()),
    Codec(("room number",), Clues("room number")),
    # Clues that share a block with the answer.
    Codec(("outside", "given", "digits"), Framed()),
    Codec(("number", Shading), CluesAndShading(), form="one-grid"),
    Codec(("runs", Shading), "pzprv3.margins.RUNS"),
    # The cells.
    Codec(("block", "given"), "pzprv3.margins.SUMS"),
    Codec(("number",), Clues("number")),
    Codec(("given",), Clues("given")),
    Codec(("pearl",), Clues("pearl", ("white", "black"))),
    Codec(("arrow clue",), "pzprv3.arrows.ARROWS"),
)

ANSWER: tuple[Codec[FileBlock], ...] = (
    Codec(("digits",), Entered()),
    Codec((Shading,), Shaded()),
    Codec(("loop through cells",), Steps()),
    Codec(("division",), Steps()),
    Codec(("loop on sides",), Sides()),
    Codec(("bridges",), "pzprv3.bridges.BRIDGES"),
    Codec((), Jottings(), beside=("shading",)),
)
"""A file may end before any of these."""
