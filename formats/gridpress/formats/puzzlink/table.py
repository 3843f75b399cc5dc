"""The codecs of a link's body, in the order in which the site writes them."""

from gridpress.formats.codecs import Codec
from gridpress.formats.puzzlink import blocks
from gridpress.formats.puzzlink.slots import FOUR, HIT, NUM, RIM, TRI

CODECS: tuple[Codec[blocks.LinkBlock], ...] = (
    # What belongs to the whole puzzle.
    Codec(("region",), blocks.ImpliedBoxes()),
    Codec(("number of stars",), blocks.Leading("number of stars")),
    Codec(("number of letters",), blocks.Leading("number of letters")),
    # Rooms.
    Codec(("room",), blocks.WallsOrLabels(), form="once-labelled"),
    Codec(("room",), blocks.RoomWalls()),
    Codec(("room number",), blocks.InRooms("room number", NUM)),
    # The margins.
    Codec(("outside",), blocks.InMargins("outside", RIM)),
    Codec(("line count",), "puzzlink.line_counts.TOP_AND_LEFT"),
    Codec(("runs",), "puzzlink.runs.RUN_LISTS"),
    # The points.
    Codec(("point number",), "puzzlink.points.POINTS"),
    # The cells.
    Codec(("grey cell",), blocks.CellBits("grey cell", leads=True)),
    Codec(("inequality-signs", "given"), "puzzlink.signs.SLOTS"),  # it has no givens either
    Codec(("block", "given"), "puzzlink.sums.BLOCK_SUMS"),  # the site has no givens here
    Codec(("number",), blocks.InCells("number", HIT), form="base-36"),
    Codec(("number",), blocks.InCells("number", FOUR), form="up-to-four"),
    Codec(("number",), blocks.InCells("number", NUM)),
    Codec(("given",), blocks.InCells("given", NUM, least=1, optional=True), beside=("outside",)),
    Codec(("given",), blocks.InCells("given", NUM, least=1)),
    Codec(("black cell",), blocks.InCells("black cell", FOUR)),
    Codec(("ring clue",), "puzzlink.rings.RINGS"),
    Codec(("tree",), "puzzlink.marked.TREES"),
    Codec(("pearl",), blocks.Symbols("pearl", TRI, ("white", "black"))),
    Codec(("moon or sun",), blocks.Symbols("moon or sun", TRI, ("sun", "moon"))),
    Codec(("plain black cell",), blocks.CellBits("plain black cell")),
    Codec(("arrow clue",), "puzzlink.arrows.ARROWS"),
    Codec(("coloured clue",), "puzzlink.arrows.WITH_COLOURS"),
    Codec(("coloured circle",), "puzzlink.coloured_circles.CIRCLES"),
    Codec(("centre dot", "hole"), "puzzlink.divisions.DOTS_AND_HOLES"),
    # What follows the cells.
    Codec(("ship part", "fleet"), "puzzlink.ships.PARTS_AND_BANK"),
    Codec(("hole",), blocks.CellBits("hole"), beside=("room",)),
    Codec(("border",), "puzzlink.divisions.GIVEN_BORDERS"),
)
