"""A contest section's pages, where the book leaves cell size and count to us."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridpress.book.contest import blocks
from gridpress.book.contest.tables import Numbered
from gridpress.book.layout.captions import narrowed
from gridpress.book.layout.flow import Block, column
from gridpress.book.layout.tiles import column_width
from gridpress.draw.box import MM, Box, spread, stack
from gridpress.draw.paint import Extent, extent, paint
from gridpress.model.sheet import Sheet
from gridpress.puzzles.sheets import sheet_of
from gridpress.templates.template import Template

_TRIALS = 12
_FULL = 0.64  # of a page: one with less on it looks half empty


@dataclass(frozen=True, slots=True)
class _Card:
    """A puzzle with its words, in a column of some width."""

    sheet: Sheet
    within: Extent
    head: Box
    entry: Box


def arranged(items: Numbered, largest: float, t: Template) -> list[Box] | None:
    """In full pages, with cells of at most `largest`. None if some rules must run overleaf."""
    wide, narrow = (_cards(items, narrowed(t, column_width(n, t))) for n in (1, 2))
    if any(_height([card], largest, t) > t.height + 0.01 for card in wide):
        return None
    least = min(largest, max(t.settings.layout.writing_cell, t.settings.grid.puzzle.least) * MM)

    def pages(cell: float, abreast: bool) -> list[list[Sequence[_Card]]]:
        made: list[list[Sequence[_Card]]] = []
        for row in _rows(wide, narrow if abreast else [], cell, t):
            if made and _used([*made[-1], row], cell, t) <= t.height:
                made[-1].append(row)
            else:
                made.append([row])
        return made

    def waste(trial: tuple[float, bool]) -> int:
        return sum(1 + 2 * (_used(p, trial[0], t) < t.height * _FULL) for p in pages(*trial))

    cells = (largest - (largest - least) * i / _TRIALS for i in range(_TRIALS + 1))
    cell, abreast = min(((c, both) for c in cells for both in (False, True)), key=waste)
    return [_painted(page, cell, t) for page in pages(cell, abreast)]


def _cards(items: Numbered, t: Template) -> list[_Card]:
    return [
        _Card(sheet, extent([sheet], t.kit), column(blocks.heading(n, item, t)), entry)
        for n, item in items
        for sheet, entry in [(sheet_of(item.puzzle), blocks.code_box(item.puzzle, t))]
    ]


def _rows(
    wide: Sequence[_Card], narrow: Sequence[_Card], cell: float, t: Template
) -> Iterator[Sequence[_Card]]:
    index = 0
    while index < len(wide):
        pair = narrow[index : index + 2]
        slim = sum(card.within.width * cell <= column_width(2, t) for card in pair) == 2
        row = pair if slim and _height(pair, cell, t) <= t.height else wide[index : index + 1]
        yield row
        index += len(row)


def _height(row: Sequence[_Card], cell: float, t: Template) -> float:
    below = max(card.within.height * cell + card.entry.height for card in row)
    return max(card.head.height for card in row) + below + t.beat * 3


def _used(rows: Sequence[Sequence[_Card]], cell: float, t: Template) -> float:
    return sum(_height(row, cell, t) + t.beat * 3 for row in rows) - t.beat * 3


def _painted(rows: Sequence[Sequence[_Card]], cell: float, t: Template) -> Box:
    """Each row has an equal share of the spare room, and its grids level."""
    air, strips = max(0, t.height - _used(rows, cell, t)) / len(rows), []
    for row in rows:
        width, parts = column_width(len(row), t), []
        top = max(card.head.height for card in row) + t.beat * 1.8 + air * 0.3
        for index, card in enumerate(row):
            grid = spread([paint(card.sheet, cell, t.kit)], width, 1)
            left, below = index * (width + t.gap), stack([grid, card.entry], t.beat * 1.2)
            parts += [(left, 0.0, card.head), (left, top, below)]
        box = Box(t.width, _height(row, cell, t) + air, parts=tuple(parts))
        strips.append(Block(box, t.beat * 3))
    return column(strips)
