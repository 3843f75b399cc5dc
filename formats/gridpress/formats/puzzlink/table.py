"""The codecs of a link's body, in the order in which the site writes them."""

from gridpress.formats.codecs import Codec
from gridpress.formats.puzzlink.blocks import (
    ImpliedBoxes,
    InCells,
    InMargins,
    InRooms,
    Leading,
    LinkBlock,
    RoomWalls,
    Symbols,
)
from gridpress.formats.puzzlink.slots import FOUR, HIT, NUM, RIM, TRI

CODECS: tuple[Codec[LinkBlock], ...] = (
    # What belongs to the whole puzzle.
    Codec(("region",), ImpliedBoxes()),
    Codec(("number of stars",), Leading("number of stars")),
    # Rooms.
    Codec(("room",), RoomWalls()),
    Codec(("room number",), InRooms("room number", NUM)),
    # The margins.
    Codec(("outside",), InMargins("outside", RIM)),
    Codec(("runs",), "puzzlink.runs.RUN_LISTS"),
    # The cells.
    Codec(("block", "given"), "puzzlink.sums.BLOCK_SUMS"),  # the site has no givens here
    Codec(("number",), InCells("number", HIT), form="base-36"),
    Codec(("number",), InCells("number", FOUR), form="up-to-four"),
    Codec(("number",), InCells("number", NUM)),
    Codec(("given",), InCells("given", NUM, least=1, optional=True), beside=("outside",)),
    Codec(("given",), InCells("given", NUM, least=1)),
    Codec(("pearl",), Symbols("pearl", TRI, ("white", "black"))),
    Codec(("arrow clue",), "puzzlink.arrows.ARROWS"),
    # What follows the cells.
)
