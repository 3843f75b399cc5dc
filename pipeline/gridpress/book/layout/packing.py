"""Puts tiles in rows and rows on pages, in order."""

from collections.abc import Iterable, Iterator, Sequence

from gridpress.book.layout.flow import Block, kept
from gridpress.book.layout.levelling import level
from gridpress.book.layout.page import ROUNDING, Page, Row
from gridpress.book.layout.tiles import Tile, column_width
from gridpress.templates.template import Template

__all__ = ["Page", "pack"]

_OPENING = 0.3  # of a page: a shorter opening looks lost without a puzzle below it
_NARROWEST = (
    0.85  # of the usual column: what a small solution keeps for its title beside a wide one
)
_MOST_ABREAST = 4


def pack(things: Iterable[Block | Tile], t: Template, carry: bool = False) -> list[Page]:
    """The puzzles start on a fresh page if that leaves none over and takes no more paper.

    With `carry`, a last tile that is alone on its page gets the row before it, if two rows stay.
    """
    things = list(things)
    pages = _filled(things, t, None)
    first = next((each for each in things if isinstance(each, Tile) and not each.labelled), None)
    if first and not first.preface and _leftovers(pages):
        fresh = _filled(things, t, first)
        if len(fresh) == len(pages) and _leftovers(fresh) < _leftovers(pages):
            pages = fresh
    if carry and pages[1:] and pages[-1].bare and pages[-1].lone and pages[-2].rows[2:]:
        moved = len(pages[-2].rows[-1].tiles) + 1
        carried = _filled(things[:-moved], t, None) + _filled(things[-moved:], t, None)
        pages = carried if len(carried) == len(pages) else pages
    level(pages)
    return pages


def _leftovers(pages: Sequence[Page]) -> int:
    """Pages that puzzles leave half empty."""
    return sum(page.bare and not all(tile.labelled for tile in page.tiles) for page in pages)


def _filled(things: Iterable[Block | Tile], t: Template, opener: Tile | None) -> list[Page]:
    pages = [Page(t)]

    def page_for(height: float, share: float = 0) -> Page:
        last = pages[-1]
        full = last.used + height > t.height + ROUNDING or last.share + share > 1 + ROUNDING
        if full and last.strips:
            pages.append(Page(t))
        pages[-1].share += share
        return pages[-1]

    for blocks, tiles in _stretches(things):
        # A puzzle's own rules would be lost at the foot of another's page.
        opens = tiles[0].preface[0] if tiles and tiles[0].preface else None
        for group in kept(blocks, t.height):
            if group[0] is opens and (pages[-1].tiles or pages[-1].used > t.height * _OPENING):
                pages.append(Page(t))
            page = page_for(sum(block.above + block.box.height for block in group))
            for block in group:
                page.add(block, block.above)
        start, above = 0, None
        while start < len(tiles):
            if tiles[start] is opener and pages[-1].used > t.height * _OPENING:
                pages.append(Page(t))
            row = _row(tiles[start : start + _MOST_ABREAST], 1 - pages[-1].share, t)
            start += len(row.tiles)
            above = row = _in_columns(row, above, start == len(tiles), t)
            page_for(t.gap + row.height, sum(tile.share for tile in row.tiles)).add(row, t.gap)
    return pages


def _stretches(things: Iterable[Block | Tile]) -> Iterator[tuple[list[Block], list[Tile]]]:
    """Text, with the tiles that follow it."""
    blocks: list[Block] = []
    tiles: list[Tile] = []
    for thing in things:
        words = [thing] if isinstance(thing, Block) else thing.preface
        if words and tiles:
            yield blocks, tiles
            blocks, tiles = [], []
        blocks += words
        if isinstance(thing, Tile):
            tiles.append(thing)
    yield blocks, tiles


def _row(tiles: Sequence[Tile], allowance: float, t: Template) -> Row:
    """As many of the first tiles as can stand abreast. One that is alone takes the whole width."""
    if allowance < tiles[0].share - ROUNDING:
        allowance = 1  # it will open a page
    for count in range(len(tiles), 1, -1):
        some = tiles[:count]
        if sum(tile.share for tile in some) <= allowance + ROUNDING:
            columns = _abreast(some, t)
            if columns and (row := Row.of(some, columns)).height <= t.height + ROUNDING:
                return row
    return Row.of(tiles[:1], [1])


def _abreast(tiles: Sequence[Tile], t: Template) -> list[float]:
    """Equal columns, or else for solutions unequal ones. Empty if they cannot share a row."""
    count, most = len(tiles), max(tile.columns for tile in tiles)
    if count <= min(tile.columns for tile in tiles):
        return [count] * count
    if count > most or not all(tile.labelled for tile in tiles):
        return []
    narrowest, room = column_width(most, t) * _NARROWEST, t.width + t.gap
    widths = [max(tile.within.width * tile.cell, narrowest) + t.gap for tile in tiles]
    spare = (room - sum(widths)) / count
    return [room / (width + spare) for width in widths] if spare >= 0 else []


def _in_columns(row: Row, above: Row | None, last: bool, t: Template) -> Row:
    """A short row keeps to the columns above it; of solutions only the last, or a hole shows."""
    columns: float = min(tile.columns for tile in row.tiles)
    if above and (len(set(above.columns)) > 1 or (row.labelled and not last)):
        return row
    if above or not (row.labelled and last):
        columns = min(columns, above.columns[0] if above else 1)
    if columns <= len(row.tiles):
        return row
    narrow = Row.of(row.tiles, [columns] * len(row.tiles))
    return narrow if narrow.height <= t.height + ROUNDING else row
