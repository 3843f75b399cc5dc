"""A table in running text: columns as wide as their words need, and rules across but not down."""

from collections.abc import Sequence

from gridpress.book.layout.flow import Block, depth
from gridpress.book.matter.spans import Span, set_spans
from gridpress.draw.box import Box, rule, stack
from gridpress.model.errors import InputError
from gridpress.model.sheet import BLACK, LIGHT
from gridpress.templates.template import Template

Cell = Sequence[Span]

_APART = 1.2  # ems between columns


def table_blocks(
    rows: Sequence[Sequence[Cell]], shares: Sequence[float], width: float, t: Template
) -> list[Block]:
    """The first row is the head, unless it is empty. `shares` align columns, as in `set_spans`."""
    body, grid, pad = t.styles["body"], t.settings.grid, t.beat * 0.25
    gap = body.size * _APART
    widths = _widths(rows, width - gap * (len(shares) - 1), body.size * 2)
    headed = any(span.text.strip() for cell in rows[0] for span in cell)
    blocks = [Block(rule(width, grid.medium), t.beat * 0.9, keep=True)]
    for number, row in list(enumerate(rows))[not headed :]:
        x, parts = 0.0, []
        for cell, wide, share in zip(row, widths, shares, strict=True):
            parts.append((x, pad, stack(set_spans(cell, body, wide, share))))
            x += wide + gap
        tall = max(box.height for *_, box in parts) + 2 * pad
        if tall > t.height - t.beat:
            raise InputError("a row of this table is taller than the page; divide it")
        last = number == len(rows) - 1
        under = rule(
            width, grid.medium if last else grid.fine, LIGHT if number and not last else BLACK
        )
        parts.append((0, tall, under))
        box = Box(width, tall + under.height, parts=tuple(parts))
        blocks.append(Block(box, keep=not last and number in (0, 1, len(rows) - 2)))
    if depth(blocks) < t.height / 2:
        return [*(Block(block.box, block.above, True) for block in blocks[:-1]), blocks[-1]]
    return blocks


def _widths(rows: Sequence[Sequence[Cell]], room: float, narrowest: float) -> list[float]:
    """Each column has room for its longest word. The rest goes to those that would wrap."""
    least, most = [], []
    for cells in zip(*rows, strict=True):
        words = (s.style.width(word) for cell in cells for s in cell for word in s.text.split())
        # `set_spans` cuts a word that all but fills its line.
        least.append(max(narrowest, min(max(words, default=0) * 1.12, room / 2)))
        most.append(max(least[-1], *(sum(span.width for span in cell) + 1 for cell in cells)))
    if sum(least) > room:
        raise InputError(f"the {len(least)} columns of this table are too wide for the page")
    if sum(most) <= room:
        return [wide * room / sum(most) for wide in most]
    # A column of short entries does not wrap for the sake of a long one.
    whole = [
        high if high < room / len(most) else low for low, high in zip(least, most, strict=True)
    ]
    least = whole if sum(whole) <= room else least
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
