"""The codecs of a file, in the order in which the editor writes them."""

from gridpress.formats.codecs import Codec
from gridpress.formats.pzprv3 import blocks
from gridpress.kinds.layers.cells import Shading

PUZZLE: tuple[Codec[blocks.FileBlock], ...] = (
    # What belongs to the whole puzzle.
    Codec(("region",), blocks.SquareWithBoxes()),
    Codec(("number of stars",), blocks.OneNumber("number of stars")),
    Codec(("number of letters",), blocks.OneNumber("number of letters")),
    # Rooms.
    Codec(("room", "wall"), blocks.LaterWallGrid(), form="later-walls"),
    Codec(("room", "wall"), blocks.BareWalls(), form="bare-walls"),
    Codec(("room", "wall"), blocks.WallGrid()),
    Codec(("room",), blocks.RoomMap()),
    Codec(("room number",), blocks.Clues("room number")),
    # Clues that share a block with the answer.
    Codec(("outside", "given", "digits"), blocks.Framed()),
    Codec(("number", Shading), blocks.CluesAndShading(), form="one-grid"),
    Codec(("black cell", "bulbs"), blocks.CluesAndShading(blocks.Clues("black cell"))),
    Codec(("line count", "tree", "tents"), "pzprv3.trees.CAMPSITE"),
    Codec(("ring clue", Shading), "pzprv3.rings.RINGS"),
    Codec(("runs", Shading), "pzprv3.margins.RUNS"),
    # The points.
    Codec(("point number",), "pzprv3.points.POINTS"),
    # The cells.
    Codec(("black cell",), "pzprv3.halves.BLACK", beside=("triangles",)),
    Codec(("grey cell", "number"), "pzprv3.halves.GREY"),
    Codec(("fleet", "line count", "ship part"), "pzprv3.ships.BANK_AND_PARTS"),
    Codec(("inequality-signs", "given"), "pzprv3.signs.SIGN_GRID"),
    Codec(("block", "given"), "pzprv3.margins.SUMS"),
    Codec(("number",), "pzprv3.lettered.PAIRS", form="lettered"),
    Codec(("number",), blocks.Clues("number")),
    Codec(("given", "hole"), blocks.CluesAndHoles("given"), beside=("room",)),
    Codec(("given",), blocks.Clues("given")),
    Codec(("centre dot", "hole"), "pzprv3.divisions.DOTS"),
    Codec(("pearl",), blocks.Clues("pearl", ("white", "black"))),
    Codec(("moon or sun",), blocks.Clues("moon or sun", ("sun", "moon"))),
    Codec(("plain black cell",), blocks.Starred("plain black cell")),
    Codec(("arrow clue",), "pzprv3.arrows.ARROWS"),
    Codec(("coloured clue",), "pzprv3.arrows.WITH_COLOURS"),
    Codec(("coloured circle",), "pzprv3.coloured_circles.CIRCLES"),
)

ANSWER: tuple[Codec[blocks.FileBlock], ...] = (
    Codec(("digits",), blocks.Entered()),
    Codec(("ships",), "pzprv3.ships.ENTERED_SHIPS"),
    Codec(("circles",), "pzprv3.circles.ENTERED_CIRCLES"),
    Codec((Shading,), blocks.Shaded()),
    Codec(("triangles",), "pzprv3.halves.TRIANGLES"),
    Codec(("diagonals",), "pzprv3.points.SLASHES"),
    Codec(("loop through cells",), blocks.Steps()),
    Codec(("border", "sized division"), "pzprv3.divisions.SIZES"),
    Codec(("division",), "pzprv3.divisions.COLOURED", beside=("centre dot",)),
    Codec(("paths",), blocks.Steps()),
    Codec(("division",), blocks.Steps()),
    Codec(("loop on sides",), blocks.Sides()),
    Codec(("bridges",), "pzprv3.bridges.BRIDGES"),
    Codec((), blocks.Jottings(), beside=("shading",)),
    Codec((), blocks.Jottings(), beside=("tents",)),
    Codec((), blocks.CellJottings(), form="later-walls"),
    Codec((), blocks.Ticks(), beside=("bulbs",)),
)
"""A file may end before any of these."""
