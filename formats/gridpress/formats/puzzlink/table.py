"""One row for each genre that we exchange with puzz.link."""

from dataclasses import dataclass

from gridpress.clues.numbers import GIVENS, NUMBERS
from gridpress.clues.regions import REGIONS
from gridpress.formats.puzzlink.blocks import Block, Implied, InCells
from gridpress.formats.puzzlink.codecs import NUM
from gridpress.model.errors import InputError

PUZZ_LINK = "https://puzz.link/p"
PZPRXS = "https://pzprxs.vercel.app/p"


@dataclass(frozen=True, slots=True)
class Row:
    genre: str
    ids: tuple[str, ...]  # the site's names for it; we write the first
    blocks: tuple[Block, ...]
    site: str = PUZZ_LINK  # one that is known to open the genre


ROWS = (
    Row("smullyanic-dynasty", ("smullyan",), (InCells(NUMBERS, NUM),), PZPRXS),
    Row("sudoku", ("sudoku",), (InCells(GIVENS, NUM, 1), Implied(REGIONS, (4, 6, 9, 16, 25)))),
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
