"""Puts tiles in rows and rows on pages, in order. Nothing is painted until a page is drawn."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from gridpress.book.layout.flow import Block, kept
from gridpress.book.layout.tiles import Tile, column_width
from gridpress.draw.box import Box
from gridpress.templates.template import Template

ROUNDING = 0.01
_BARE = 0.36  # a page with more than this share to spare looks half empty


@dataclass(frozen=True, slots=True)
class Row:
    """Tiles side by side, with the frames of their grids level."""

    tiles: Sequence[Tile]
    columns: int
    frame: float  # from the top of the row to the top of the frames
    height: float

    @classmethod
    def of(cls, tiles: Sequence[Tile], columns: int) -> "Row":
        frame = max(t.depths(columns)[0] - t.within.top * t.cell for t in tiles)
        rest = max(t.depths(columns)[1] + t.within.bottom * t.cell for t in tiles)
        return cls(tiles, columns, frame, frame + rest)

    def painted(self, t: Template, air: float) -> Box:
        """`air` is added between the heads and the grids."""
        step = column_width(self.columns, t) + t.gap
        parts = tuple(
            (
                i * step,
                0.0,
                tile.painted(self.columns, self.frame + air + tile.within.top * tile.cell),
            )
            for i, tile in enumerate(self.tiles)
        )
        return Box(t.width, self.height + air, parts=parts)


@dataclass(slots=True)
class Page:
    template: Template
    strips: list[tuple[float, Block | Row]] = field(default_factory=list)  # each with its top
    used: float = 0
    share: float = 0

    @property
    def bare(self) -> bool:
        return self.used < self.template.height * (1 - _BARE)

    @property
    def tiles(self) -> list[Tile]:
        return [tile for _, row in self.strips if isinstance(row, Row) for tile in row.tiles]

    def add(self, strip: Block | Row, above: float) -> None:
        top = self.used + above if self.strips else 0
        self.strips.append((top, strip))
        self.used = top + (strip.height if isinstance(strip, Row) else strip.box.height)

    def painted(self) -> Box:
        """Spare room goes around the rows. A lone puzzle stands just above the middle of it."""
        t, rows = self.template, sum(isinstance(strip, Row) for _, strip in self.strips)
        spare = max(0, t.height - self.used)
        each = min(spare / max(rows, 1), t.beat * (3 if self.bare else 9))
        breath = spare * 0.4 if rows == len(self.strips) == 1 else each * 0.25
        parts: list[tuple[float, float, Box]] = []
        shift = 0.0
        for (top, strip), (_, before) in zip(self.strips, [(0, None), *self.strips], strict=False):
            if isinstance(strip, Block):
                parts.append((0, top + shift, strip.box))
                continue
            air = 0 if any(tile.labelled for tile in strip.tiles) else breath
            shift += (each - air) * (0.8 if isinstance(before, Row) else 0.3) if parts else 0
            parts.append((0, top + shift, strip.painted(t, air)))
            shift += air
        return Box(t.width, t.height, parts=tuple(parts))


def pack(things: Iterable[Block | Tile], t: Template) -> list[Page]:
    pages = [Page(t)]

    def page_for(height: float, share: float = 0) -> Page:
        last = pages[-1]
        full = last.used + height > t.height + ROUNDING or last.share + share > 1 + ROUNDING
        if full and last.strips:
            pages.append(Page(t))
        pages[-1].share += share
        return pages[-1]

    for blocks, tiles in _stretches(things):
        for group in kept(blocks, t.height):
            page = page_for(sum(block.above + block.box.height for block in group))
            for block in group:
                page.add(block, block.above)
        start = 0
        while start < len(tiles):
            row = _row(tiles[start : start + tiles[start].columns], 1 - pages[-1].share, t)
            page_for(t.gap + row.height, sum(tile.share for tile in row.tiles)).add(row, t.gap)
            start += len(row.tiles)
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
        columns = min(tile.columns for tile in some)
        if columns >= count and sum(tile.share for tile in some) <= allowance + ROUNDING:
            row = Row.of(some, count)
            if row.height <= t.height + ROUNDING:
                return row
    return Row.of(tiles[:1], 1)
