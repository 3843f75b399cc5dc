"""A page of text and rows of tiles. Nothing is painted until the page is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gridpress.book.layout.flow import Block
from gridpress.book.layout.tiles import Tile, column_width
from gridpress.draw.box import Box
from gridpress.templates.template import Template

ROUNDING = 0.01
_BARE = 0.36  # a page with more than this share to spare looks half empty


@dataclass(frozen=True, slots=True)
class Row:
    """Tiles side by side, with the frames of their grids level. Its last columns may be empty."""

    tiles: Sequence[Tile]
    columns: Sequence[float]  # for each tile, how many of its width would fill the row
    frame: float  # from the top of the row to the top of the frames
    height: float

    @classmethod
    def of(cls, tiles: Sequence[Tile], columns: Sequence[float]) -> "Row":
        pairs = list(zip(tiles, columns, strict=True))
        frame = max(t.depths(own)[0] + t.overhang for t, own in pairs)
        rest = max(t.depths(own)[1] + t.within.height * t.cell - t.overhang for t, own in pairs)
        return cls(tiles, columns, frame, frame + rest)

    @property
    def labelled(self) -> bool:
        return any(tile.labelled for tile in self.tiles)

    def painted(self, t: Template, air: float) -> Box:
        """`air` is added between the heads and the grids."""
        parts, left = [], 0.0
        for tile, columns in zip(self.tiles, self.columns, strict=True):
            drop = self.frame + air - tile.overhang
            parts.append((left, 0.0, tile.painted(columns, drop)))
            left += column_width(columns, t) + t.gap
        return Box(t.width, self.height + air, parts=tuple(parts))


@dataclass(slots=True)
class Strip:
    """A block or a row, in its place."""

    content: Block | Row
    top: float
    air: float = 0  # between a row's heads and its grids

    @property
    def bottom(self) -> float:
        own = self.content
        return self.top + self.air + (own.height if isinstance(own, Row) else own.box.height)

    def painted(self, t: Template) -> Box:
        own = self.content
        return own.painted(t, self.air) if isinstance(own, Row) else own.box


@dataclass(slots=True)
class Page:
    template: Template
    strips: list[Strip] = field(default_factory=list)
    used: float = 0  # when packed tight
    share: float = 0

    @property
    def bare(self) -> bool:
        return self.used < self.template.height * (1 - _BARE)

    @property
    def rows(self) -> list[Row]:
        return [strip.content for strip in self.strips if isinstance(strip.content, Row)]

    @property
    def tiles(self) -> list[Tile]:
        return [tile for row in self.rows for tile in row.tiles]

    @property
    def lone(self) -> Tile | None:
        """The tile that has this page to itself, if one does."""
        return self.tiles[0] if len(self.strips) == len(self.tiles) == 1 else None

    def add(self, content: Block | Row, above: float) -> None:
        self.strips.append(Strip(content, self.used + above if self.strips else 0))
        self.used = self.strips[-1].bottom

    def painted(self) -> Box:
        t = self.template
        return Box(t.width, t.height, parts=tuple((0, s.top, s.painted(t)) for s in self.strips))
