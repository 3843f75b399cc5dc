"""One cell size for a section's tiles. A tile is never shrunk to fit: it takes more room.

Unless a book gives a size, there are exceptions. A giant fills a page at its own size, a grid that
is alone on a page grows to suit it, and small solutions grow to match large ones.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from math import ceil

from gridpress.book.layout.flow import Block
from gridpress.book.layout.packing import pack
from gridpress.book.layout.page import ROUNDING, Page
from gridpress.book.layout.tiles import Tile
from gridpress.draw.box import MM
from gridpress.model.errors import InputError
from gridpress.model.notices import warning_at
from gridpress.templates.schema import CellSizes
from gridpress.templates.template import Template

_TRIALS = 12  # cell sizes that `auto` compares
_MOST_SOLUTIONS = 12
_GIANTS = 5  # at most one puzzle in so many may have smaller cells than its section
_GIVING = 2 / 3  # of the least cell: how far a grid that is too big for any page may go below it
_CRAMPED = 5 / 6  # likewise: how far without a warning
_WORTH_TURNING = 1.1  # times the cell that a wide grid has upright
_ORDINARY = 6  # mm: a template that asks for more is large print, and never gives way
_SMALL = 0.75  # of its column: a narrower grid looks lost, and may pass the template's largest cell
_SWELL = 1.5  # by so much
_SHRUNK = (0.9, 0.8, 0.7)  # of its size: what an example may give up to make room for a puzzle
_MATCHED = 0.78  # of its slot: a small solution stops short, so that a title still fits the page
_TINY = 7.5  # cells of the least size: no solution need be narrower
_SPARE = 0.15  # of a page: less is no gap
_BARE_COST = 2.5  # pages: the paper worth spending to be rid of one half-empty page


@dataclass(frozen=True, slots=True)
class Sizing:
    sizes: CellSizes
    count: int | None = None  # to a page
    cell: float | None = None  # in millimetres

    def least(self, tile: Tile) -> float:
        least = (self.cell or self.sizes.least) * MM
        if not self.cell and self.sizes.least <= _ORDINARY:
            least = min(least, max(tile.full_page_cell, least * _GIVING))
        return max(least, tile.least_cell()) - ROUNDING

    def fits(self, tile: Tile) -> bool:
        """On a page of its own, without giving way."""
        least = max((self.cell or self.sizes.least) * MM, tile.least_cell())
        return tile.full_page_cell >= least - ROUNDING


def turn_wide(tiles: Iterable[Tile], wish: Sizing) -> None:
    """A grid too wide for the page lies on its side. A solution, only if it cannot give way."""
    for tile in tiles:
        upright = tile.full_page_cell
        fits = upright >= wish.least(tile)
        if not (wish.fits(tile) or (tile.labelled and fits) or tile.drawings[1:]):
            tile.turn()
            if tile.full_page_cell < upright * (_WORTH_TURNING if fits else 1):
                tile.turn()


def cramped(tiles: Iterable[Tile], wish: Sizing) -> list[str]:
    """A warning for each puzzle that had to give way so far that it is hard to write in."""
    return [
        warning_at(
            tile.item.source,
            f"this puzzle fills a page with cells of only {tile.cell / MM:.1f} mm; "
            "a larger 'trim' would give more room to write",
        )
        for tile in tiles
        if not wish.cell and tile.cell < wish.sizes.least * MM * _CRAMPED
    ]


def misfits(tiles: Sequence[Tile], wish: Sizing, what: str, key: str) -> list[InputError]:
    """`key` is the book's key for the cell size of these tiles."""
    problems = []
    for tile in tiles:
        least, most = wish.least(tile), tile.full_page_cell
        if wish.cell and wish.cell * MM < least:
            cause = (
                f"the clues of this {what} need cells of {ceil(least / MM * 10) / 10} mm "
                f"to be legible; raise '{key}' from {wish.cell:g}"
            )
        elif most < least:
            legible = most >= tile.least_cell() and key
            smaller = f", or smaller cells with its section's '{key}'" if legible else ""
            cause = (
                f"this {what} is too big: a page of its own gives cells of "
                f"{int(most / MM * 10) / 10} mm, and it needs {least / MM:.1f}; leave it out, or "
                f"choose a larger 'trim'{smaller}"
            )
        else:
            continue
        problems.append(InputError(cause, tile.item.source))
    return problems


def size_puzzles(
    tiles: Sequence[Tile], wish: Sizing, lead: Sequence[Block | Tile], ease: float, even: bool
) -> None:
    """`lead` opens the section. Left to itself, it saves paper down to cells of `ease`.

    With `even`, an odd count of pages would leave a blank one.
    """
    if wish.cell or (wish.count and _reachable(tiles, wish, wish.count, 2)):
        _size_to_count(tiles, wish, wish.count or 6, 2)
    else:
        _size_to_paper(tiles, wish, lead, ease, even)
    _fit_example(lead, tiles)
    if not wish.cell and (wish.count or 1) == 1:
        _enlarge_lone(tiles, wish, lead)
    if not wish.cell:
        _fit_under_heading(tiles, wish, lead)


def _fit_under_heading(tiles: Sequence[Tile], wish: Sizing, lead: Sequence[Block | Tile]) -> None:
    """The first grid gives up a little, if a short opening would else have its page to itself."""
    first, t = tiles[0], tiles[0].template
    opening, *rest = pack([*lead, *tiles], t)
    if rest and not opening.tiles and rest[0].lone is first and not first.preface:
        cell = first.largest_cell(1, t.height - opening.used - t.gap) - ROUNDING
        if max(wish.least(first), first.cell * min(_SHRUNK)) <= cell < first.cell:
            first.cell = cell


def _size_to_paper(
    tiles: Sequence[Tile], wish: Sizing, lead: Sequence[Block | Tile], ease: float, even: bool
) -> None:
    t = tiles[0].template
    ranked = sorted(tiles, key=lambda tile: tile.full_page_cell)
    usual = ranked[0 if wish.count else len(tiles) // _GIANTS :]
    most = max(_ceiling(usual, wish), _ceiling(tiles, wish))
    least = min(most, max(ease, *map(wish.least, tiles)))

    def waste(cell: float) -> float:
        assign(tiles, cell, 2, wish.count or 6)
        first, *rest = pages = pack([*lead, *tiles], t)
        spare = len(pages) % 2 * even
        bare = sum(page.bare for page in rest) * _BARE_COST + first.bare / 2
        return len(pages) + spare * 1.5 + bare

    # Of sizes that waste as little, the first is the largest.
    trials = dict.fromkeys(most - (most - least) * i / _TRIALS for i in range(_TRIALS + 1))
    assign(tiles, min(trials, key=waste), 2, wish.count or 6)


def _enlarge_lone(tiles: Sequence[Tile], wish: Sizing, lead: Sequence[Block | Tile]) -> None:
    """Grids of one shape grow alike. If some share pages, only one on a bare page grows."""
    pages = {page.lone: page for page in pack([*lead, *tiles], tiles[0].template)}
    for alike in by_shape(tiles):
        lone = [tile for tile in alike if tile in pages or wish.count]
        if len(lone) < len(alike):
            lone = [tile for tile in lone if pages[tile].bare]
        # A few with long rules do not hold the others back.
        lone.sort(key=lambda tile: tile.full_page_cell)
        if lone and (cell := _generous(lone[len(lone) // 3 :], wish)) > lone[0].cell + ROUNDING:
            assign(lone, cell, 1, 1)


def _fit_example(lead: Sequence[Block | Tile], tiles: Sequence[Tile]) -> None:
    """Smaller, if a puzzle left over then finds room below it. Larger, if that moves nothing."""
    example, t = [thing for thing in lead if isinstance(thing, Tile)], tiles[0].template
    if not example:
        return
    wish, own = Sizing(t.settings.grid.example), example[0].cell
    shares = [tile.cell / own for tile in example]

    def pages(cell: float) -> list[Page]:
        for tile, share in zip(example, shares, strict=True):
            tile.cell = cell * share
        return pack([*lead, *tiles], t)

    usual = pages(own)
    if usual[-1].bare and usual[-1].lone:
        least = max(wish.least(tile) / share for tile, share in zip(example, shares, strict=True))
        for cell in (own * share for share in _SHRUNK if own * share >= least):
            if len(pages(cell)) < len(usual):
                return
    larger = pages(max(own, _generous(example, wish)))
    if [len(page.strips) for page in larger] != [len(page.strips) for page in usual]:
        pages(own)


def by_shape(tiles: Sequence[Tile]) -> Iterable[list[Tile]]:
    shapes: dict[tuple[int, int], list[Tile]] = defaultdict(list)
    for tile in tiles:
        grid = tile.drawings[0].sheet.grid
        shapes[grid.rows, grid.cols].append(tile)
    return shapes.values()


def size_solutions(tiles: Sequence[Tile], wish: Sizing, enlarge: bool = True) -> None:
    """Left to itself, it sets as many to a page as the least cell allows, and then enlarges."""
    if wish.count and (wish.cell or _reachable(tiles, wish, wish.count, 4)):
        _size_to_count(tiles, wish, wish.count, 4)
        if not wish.cell:
            _match(tiles, wish, dict(zip(tiles, _slots(tiles, wish.count, 4)[1], strict=True)))
        return
    t, least = tiles[0].template, max(map(wish.least, tiles)) + ROUNDING
    count = wish.count or _MOST_SOLUTIONS
    columns = 4 if t.width > t.height else 3
    assign(tiles, wish.cell * MM if wish.cell else least, columns, count)
    if wish.cell:
        return
    if not enlarge:
        _swell_tiny(tiles, wish)
        return

    def enlarged(tile: Tile) -> float:
        depth = sum(tile.depths(tile.columns)) + tile.within.height * least + t.gap
        rows = max(1, min(int((t.height + t.gap) / depth), _MOST_SOLUTIONS // columns))
        return tile.largest_cell(tile.columns, (t.height + t.gap) / rows - t.gap)

    fitting = {tile: enlarged(tile) for tile in tiles}
    assign(tiles, min(_ceiling(tiles, wish), max(least, min(fitting.values()))), columns, count)
    _match(tiles, wish, fitting)
    _swell_tiny(tiles, wish)


def _swell_tiny(tiles: Sequence[Tile], wish: Sizing) -> None:
    """A solution of few cells would be a stamp beside those of other sections."""
    for alike in by_shape(tiles):
        grid = alike[0].drawings[0].sheet.grid
        cell = min(wish.sizes.least * _TINY / max(grid.rows, grid.cols), wish.sizes.most) * MM
        cell = min(cell, *(tile.largest_cell(tile.columns, tile.template.height) for tile in alike))
        for tile in alike:
            tile.cell = max(tile.cell, cell)


def _match(tiles: Sequence[Tile], wish: Sizing, fitting: dict[Tile, float]) -> None:
    """Small solutions grow towards the width of the widest, as far as their slots let them."""
    widest = max(tile.drawings[0].sheet.grid.cols * tile.cell for tile in tiles)
    for alike in by_shape(tiles):
        level = widest / alike[0].drawings[0].sheet.grid.cols
        cell = min(level, _ceiling(alike, wish), *(fitting[tile] * _MATCHED for tile in alike))
        for tile in alike:
            tile.cell = max(tile.cell, min(cell, tile.widest_cell(tile.columns)))


def room_to_grow(pages: Sequence[Page]) -> dict[Tile, float]:
    """The cells with which solutions that are alone in their rows would take up spare room."""
    cells: dict[Tile, float] = {}
    for page in pages:
        t = page.template
        lone = [row.tiles[0] for row in page.rows if not row.tiles[1:]]
        if lone and (spare := t.height - page.used) > t.height * _SPARE:
            factor = 1 + (spare - t.gap) / sum(tile.within.height * tile.cell for tile in lone)
            cells |= {tile: min(tile.cell * factor, tile.widest_cell(1)) for tile in lone}
    return cells


def grow(tiles: Sequence[Tile], wish: Sizing, room: Mapping[Tile, float]) -> None:
    """Solutions of one shape grow alike or not at all, and never if the book asked for a size."""
    for alike in () if wish.cell or wish.count else by_shape(tiles):
        cell = min(wish.sizes.most * MM, *(room.get(tile, 0) for tile in alike))
        for tile in (tile for tile in alike if cell > tile.cell):
            tile.cell, tile.columns = cell, 1


def size_example(tiles: Sequence[Tile], wish: Sizing, room: float) -> None:
    """Small enough for the `room` under the rules, if it can be.

    Of two grids that cannot both go there, the first does, or else they share the next page.
    """
    most, t = _ceiling(tiles, wish), tiles[0].template
    if tiles[1:] and not _one_above_other(tiles, wish, room) and _side_by_side(tiles, wish, room):
        return
    for some, height in (tiles, room), (tiles[:1], room), (tiles, t.height + t.gap):
        if cells := _one_above_other(some, wish, height):
            for tile, cell in zip(tiles, cycle(cells)):
                assign([tile], min(most, cell), 1, 0)
            return
    assign(tiles, most, 1, 0)


def _side_by_side(tiles: Sequence[Tile], wish: Sizing, room: float) -> bool:
    """Sizes them so, if the solution, which may drop small clues, has room beside the example."""
    (example, solution), t = tiles, tiles[0].template
    cell = wish.least(example) + ROUNDING
    rest = min(cell, (t.width - t.gap - example.within.width * cell) / solution.within.width)
    if rest - ROUNDING < wish.least(solution) or example.largest_cell(1, room - t.gap) < cell:
        return False
    assign([example], cell, 1, 0)
    assign([solution], rest - ROUNDING, 1, 0)
    solution.columns = 3  # lets it take a narrow one
    return True


def size_to_depth(tiles: Sequence[Tile], wish: Sizing, depth: float) -> None:
    """Each as near to that as its least and its largest cells allow."""
    for tile in tiles:
        cell = min(_ceiling([tile], wish), tile.largest_cell(1, depth))
        assign([tile], max(wish.least(tile), cell), 1, 0)


def _one_above_other(tiles: Sequence[Tile], wish: Sizing, room: float) -> list[float]:
    """Their largest cells, if any will do. A solution may drop small clues, and be the smaller."""
    first, gap = tiles[0], tiles[0].template.gap
    snug = min(tile.largest_cell(1, room / len(tiles) - gap) for tile in tiles)
    if snug >= max(map(wish.least, tiles)):
        return [snug]
    cell = wish.least(first) + ROUNDING
    room -= sum(first.depths(1)) + first.within.height * cell + 2 * gap
    rest = min(cell, tiles[-1].largest_cell(1, room) - ROUNDING)
    return [cell, rest] if tiles[1:] and rest >= wish.least(tiles[-1]) else []


def fill_with_example(tiles: Sequence[Tile], wish: Sizing, room: float) -> float:
    """As large as they may be in the `room`, one above the other. 0 if they cannot be set there."""
    cells = _one_above_other(tiles, wish, room - ROUNDING)
    if len(cells) != 1:
        return 0
    assign(tiles, min(cells[0], _generous(tiles, wish)), 1, 0)
    return tiles[0].cell


def crowded(tiles: Sequence[Tile], wish: Sizing) -> list[Tile]:
    """Those that, once sized, take more than the share of a page that was asked for."""
    if not tiles or (wish.count or 1) == 1:
        return []
    cells = _slots(tiles, wish.count or 1, max(tile.most_columns for tile in tiles))[1]
    return [tile for tile, cell in zip(tiles, cells, strict=True) if cell < tile.cell - ROUNDING]


def _ceiling(tiles: Sequence[Tile], wish: Sizing) -> float:
    """The largest cell that the template allows and with which all but the giants fit a page."""
    tiles = [tile for tile in tiles if wish.fits(tile) and not tile.turned] or tiles
    allowed = max(wish.sizes.most * MM, *map(wish.least, tiles))
    return min(allowed, *(tile.full_page_cell for tile in tiles))


def _generous(tiles: Sequence[Tile], wish: Sizing) -> float:
    """The ceiling, raised for small grids that have the width of the page to themselves."""
    t = tiles[0].template
    filling = min(
        min(tile.widest_cell(1) * _SMALL, tile.largest_cell(1, t.height)) for tile in tiles
    )
    return max(_ceiling(tiles, wish), min(filling, wish.sizes.most * MM * _SWELL))


def _reachable(tiles: Sequence[Tile], wish: Sizing, count: int, most_columns: int) -> bool:
    """Whether any of them can go so many to a page. If none can, shrinking them gains nothing."""
    return max(_slots(tiles, count, most_columns)[1]) >= max(map(wish.least, tiles))


def _size_to_count(tiles: Sequence[Tile], wish: Sizing, count: int, most_columns: int) -> None:
    columns, cells = _slots(tiles, count, most_columns)
    least = max(map(wish.least, tiles))
    cell = min([_ceiling(tiles, wish), *(cell for cell in cells if cell >= least)])
    cell = wish.cell * MM if wish.cell else cell
    assign(tiles, cell, columns if wish.count else most_columns, count)


def _slots(tiles: Sequence[Tile], count: int, most_columns: int) -> tuple[int, list[float]]:
    """The best number of columns for `count` to a page, and each tile's largest cell in it."""
    t: Template = tiles[0].template
    options = []
    for columns in range(1, min(count, most_columns) + 1):
        height = (t.height + t.gap) / ceil(count / columns) - t.gap
        options.append((columns, [tile.largest_cell(columns, height) for tile in tiles]))
    return max(options, key=lambda option: sum(option[1]))


def assign(tiles: Sequence[Tile], cell: float, columns: int, count: int) -> None:
    for tile in tiles:
        tile.cell = min(max(cell, tile.least_cell() - ROUNDING), tile.full_page_cell)
        tile.share = 1 / count if count else 0
        own = tile.cell - ROUNDING / 100
        narrow = (n for n in range(columns, 1, -1) if tile.widest_cell(n) >= own)
        tile.columns = next(narrow, 1)
