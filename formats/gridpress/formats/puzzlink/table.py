"""One row for each genre that we exchange with puzz.link."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gridpress.formats.puzzlink.blocks import (
    Block,
    Implied,
    InCells,
    InMargins,
    InRooms,
    RoomWalls,
    Symbols,
)
from gridpress.formats.puzzlink.codecs import FOUR, HIT, NUM, RIM, TRI
from gridpress.kinds.clues.numbers import GIVENS, NUMBERS
from gridpress.kinds.clues.outside import OUTSIDE
from gridpress.kinds.clues.pearls import PEARLS
from gridpress.kinds.clues.regions import REGIONS
from gridpress.kinds.clues.rooms import ROOM_NUMBERS
from gridpress.model.errors import InputError

PUZZ_LINK = "https://puzz.link/p"
PZPRXS = "https://pzprxs.vercel.app/p"
_FULL = {"f": "full-loop"}
_BOXES = Implied(REGIONS, (4, 6, 9, 16, 25))


@dataclass(frozen=True, slots=True)
class Row:
    genre: str
    ids: tuple[str, ...]  # the site's names for it; we write the first
    blocks: tuple[Block, ...]
    site: str = PUZZ_LINK  # one that is known to open the genre
    flags: Mapping[str, str] = field(default_factory=dict)  # the rule that each letter adds
    implied: Implied | None = None


ROWS = (
    Row("smullyanic-dynasty", ("smullyan",), (InCells(NUMBERS, NUM),), PZPRXS),
    Row("sudoku", ("sudoku",), (InCells(GIVENS, NUM, 1),), implied=_BOXES),
    Row("hitori", ("hitori",), (InCells(NUMBERS, HIT),)),
    Row("heyawake", ("heyawake", "heyawacky"), (RoomWalls(), InRooms(ROOM_NUMBERS, NUM))),
    Row("kurodoko", ("kurodoko",), (InCells(NUMBERS, NUM),)),
    Row("nurikabe", ("nurikabe",), (InCells(NUMBERS, NUM),)),
    Row("minesweeper", ("mines",), (InCells(NUMBERS, NUM),)),
    Row("slitherlink", ("slither", "slitherlink"), (InCells(NUMBERS, FOUR),), flags=_FULL),
    Row(
        "masyu",
        ("masyu", "mashu", "pearl"),
        (Symbols(PEARLS, TRI, ("white", "black")),),
        flags=_FULL,
    ),
    Row(
        "skyscrapers",
        ("skyscrapers", "building", "skyscraper"),
        (InMargins(OUTSIDE, RIM), InCells(GIVENS, NUM, 1, optional=True)),
    ),
)


def row_with_id(site_id: str) -> Row:
    for row in ROWS:
        if site_id in row.ids:
            return row
    known = ", ".join(row.ids[0] for row in ROWS)
    raise InputError(f"the puzz.link genre '{site_id[:40]}' is not supported; these are: {known}")


def row_for_genre(genre: str | None) -> Row:
    for row in ROWS:
        if row.genre == genre:
            return row
    if genre is None:
        raise InputError("puzz.link cannot hold a drawing with no genre; name one with --genre")
    raise InputError(f"{genre} cannot be written for puzz.link; choose another format")
