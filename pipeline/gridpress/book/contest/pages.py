"""A contest section's pages, on which grids and boxes for codes keep their places."""

from collections.abc import Sequence
from functools import partial

from gridpress.book.contents import Item, LayoutChoices
from gridpress.book.contest import blocks
from gridpress.book.contest.tables import Numbered
from gridpress.book.layout.captions import narrowed
from gridpress.book.layout.flow import column
from gridpress.book.layout.packing import Page, pack
from gridpress.book.layout.page import ROUNDING
from gridpress.book.layout.sizing import assign, by_shape
from gridpress.book.layout.tiles import Printable, Tile
from gridpress.draw.box import MM, Box, stack
from gridpress.templates.template import Template

_TRIALS = 12


def arranged(items: Numbered, largest: float, wish: LayoutChoices, t: Template) -> list[Page]:
    """With cells of at most `largest`. There are no pages if some rules must run overleaf."""
    tiles = [_tile(number, item, t) for number, item in items]
    if not tiles or any(tile.largest_cell(1, t.height) < largest - ROUNDING for tile in tiles):
        return []
    least = min(largest, max(t.settings.layout.writing_cell, t.settings.grid.puzzle.least) * MM)
    slot = (t.height + t.gap) / min(wish.per_page or 1, 2) - t.gap
    largest = _evened(tiles, largest if wish.cell else least, largest, slot)

    def pages(cell: float, columns: int) -> list[Page]:
        assign(tiles, cell, columns, wish.per_page or 0)
        return pack(tiles, t)

    def waste(trial: tuple[float, int]) -> int:
        return sum(1 + 2 * page.bare for page in pages(*trial))

    steps = 0 if wish.cell or wish.per_page else _TRIALS
    cells = (largest - (largest - least) * i / _TRIALS for i in range(steps + 1))
    return pages(*min(((cell, columns) for cell in cells for columns in (1, 2)), key=waste))


def _tile(number: int, item: Item, t: Template) -> Tile:
    def head(width: float) -> Box:
        words = column(blocks.heading(number, item, narrowed(t, width)))
        return stack([words, Box(0, t.beat * 1.2)])

    return Tile(item, [Printable.of(item, False, t)], t, head, partial(_entry, item, t), 2)


def _entry(item: Item, t: Template, width: float) -> Box:
    return stack([Box(0, t.beat * 1.2), blocks.code_box(item.puzzle, narrowed(t, width))])


def _evened(tiles: Sequence[Tile], least: float, cell: float, slot: float) -> float:
    """Grids of one shape all leave room for the outside clues of any, if cells of `least` can.

    Returns the cell size at which they then fit a slot.
    """
    for alike in by_shape(tiles):
        own = [tile.within for tile in alike]
        top, bottom = min(each.top for each in own), max(each.bottom for each in own)
        for tile in alike:
            tile.within = tile.within._replace(top=top, bottom=bottom)
        fitting = min(tile.largest_cell(1, slot) for tile in alike)
        if fitting >= least - ROUNDING:
            cell = min(cell, fitting)
        else:
            for tile, within in zip(alike, own, strict=True):
                tile.within = within
    return cell
