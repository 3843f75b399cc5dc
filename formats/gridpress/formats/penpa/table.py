"""For each layer of an answer, the tool that a link opens with and the check that it gets.

Clue kinds need no codec here: they are drawn as marks, and found again among the marks.
"""

from typing import NamedTuple

from gridpress.formats.codecs import Codec


class Tool(NamedTuple):
    mode: str
    setting: tuple[str, int | str]
    flag: str  # the answer check's switch for what the tool draws
    layer: str  # where the app keeps that
    frame: bool = True  # the check cannot see edges on a frame, so a loop there must do without


SHADE = Tool("surface", ("", 8), "sol_surface", "surface")  # mid grey, so that numbers still show

TOOLS: tuple[Codec[Tool], ...] = (  # of a genre with several layers, the first here is in hand
    Codec(("digits",), Tool("sudoku", ("1", 9), "sol_number", "number")),
    Codec(("bits",), Tool("number", ("1", 2), "sol_number", "number")),
    Codec(("diagonals",), Tool("lineE", ("2", 3), "sol_loopedge", "lineE")),
    Codec(("loop on sides",), Tool("combi", ("edgex", 3), "sol_loopedge", "lineE", frame=False)),
    Codec(
        ("loop through cells",),
        Tool("combi", ("yajilin", 3), "sol_loopline", "line"),
        beside=("shading",),
    ),
    Codec(("loop through cells",), Tool("combi", ("linex", 3), "sol_loopline", "line")),
    Codec(("paths",), Tool("combi", ("linex", 3), "sol_loopline", "line")),
    Codec(("bridges",), Tool("combi", ("hashi", 3), "sol_loopline", "line")),
    Codec(("shading",), SHADE),
    Codec(("circles",), Tool("combi", ("blwh", ""), "sol_circle", "symbol")),
    Codec(("mines",), Tool("combi", ("mines", ""), "sol_mine", "symbol")),
    Codec(("bulbs",), Tool("combi", ("akari", 3), "sol_akari", "symbol")),
    Codec(("tents",), Tool("combi", ("tents", 3), "sol_tent", "symbol")),
    Codec(("ships",), Tool("combi", ("battleship", ""), "sol_battleship", "symbol")),
    Codec(("triangles",), Tool("combi", ("shaka", 3), "sol_tri", "symbol")),
    Codec(("stars",), Tool("combi", ("star", ""), "sol_star", "symbol")),
    Codec(("sized division",), Tool("number", ("1", 2), "sol_number", "number")),
    Codec(("division",), Tool("combi", ("edgesub", 3), "sol_loopedge", "lineE")),
)

CHECKED_SYMBOLS = {
    "1A": ("circle_M", 1),
    "2A": ("circle_M", 2),
    "4I": ("sun_moon", 4),
    "1E": ("star", 2),
    "3H": ("sun_moon", 3),
    "2F": ("tents", 2),
    **{f"{corner}B": ("tri", corner) for corner in range(1, 5)},
    **{f"{part}D": ("battleship_B", part) for part in range(1, 7)},
}
"""What the check calls each symbol that may be an answer, such as a mine."""
