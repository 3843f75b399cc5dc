"""How each genre is laid out in a file. Its names and flags are those of its links."""

from dataclasses import dataclass

from gridpress.formats.pzprv3.blocks import (
    Block,
    Clues,
    CluesAndShading,
    Digits,
    Framed,
    Jottings,
    Rooms,
    Shading,
    Sides,
    Steps,
)
from gridpress.kinds.clues.numbers import GIVENS, NUMBERS
from gridpress.kinds.clues.pearls import PEARLS
from gridpress.kinds.clues.rooms import ROOM_NUMBERS


@dataclass(frozen=True, slots=True)
class Layout:
    id: str
    puzzle: tuple[Block, ...]
    answer: tuple[Block, ...] = ()  # a file may end before any of these
    header: str = "pzprv3"
    square: bool = False  # whether one line gives the size


_SHADING = (Shading(), Jottings())

LAYOUTS = {
    "smullyanic-dynasty": Layout("smullyan", (Clues(NUMBERS),), _SHADING),
    "sudoku": Layout("sudoku", (Clues(GIVENS),), (Digits(),), square=True),
    "hitori": Layout("hitori", (Clues(NUMBERS),), _SHADING),
    "heyawake": Layout("heyawake", (Rooms(), Clues(ROOM_NUMBERS)), _SHADING, "pzprv3.1"),
    "kurodoko": Layout("kurodoko", (Clues(NUMBERS),), _SHADING),
    "nurikabe": Layout("nurikabe", (CluesAndShading(),)),
    "minesweeper": Layout("mines", (Clues(NUMBERS),), (Shading(),)),
    "slitherlink": Layout("slither", (Clues(NUMBERS),), (Sides(),), "pzprv3.1"),
    "masyu": Layout("mashu", (Clues(PEARLS, ("white", "black")),), (Steps(),)),
    "skyscrapers": Layout("skyscrapers", (Framed(),)),
}
