"""Runs blocks down the type area and on to further pages. A heading is never left stranded."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from gridpress.draw.box import MM, Box
from gridpress.templates.template import Template

_ROUNDING = 0.01


@dataclass(frozen=True, slots=True)
class Block:
    """Something that is never split, such as a line of text or a row of grids."""

    box: Box
    above: float = 0  # space, which vanishes at the top of a page
    keep: bool = False  # on the same page as the next block


def paragraph(lines: Sequence[Box], above: float = 0, keep: bool = False) -> list[Block]:
    """Lines that may break across pages, though never so as to leave the first or last alone."""
    return [
        Block(box, 0 if index else above, keep or (len(lines) > 1 and index in (0, len(lines) - 2)))
        for index, box in enumerate(lines)
    ]


def spaced(blocks: Sequence[Block], above: float) -> list[Block]:
    return [replace(blocks[0], above=above), *blocks[1:]] if blocks else []


def depth(blocks: Sequence[Block]) -> float:
    return sum(block.above + block.box.height for block in blocks)


def column(blocks: Sequence[Block]) -> Box:
    """All the blocks in one box, however tall."""
    parts: list[tuple[float, float, Box]] = []
    y = 0.0
    for block in blocks:
        y += block.above if parts else 0
        parts.append((0.0, y, block.box))
        y += block.box.height
    return Box(max((block.box.width for block in blocks), default=0), y, parts=tuple(parts))


def paginate(blocks: Iterable[Block], height: float) -> list[Box]:
    pages: list[list[Block]] = []
    used = 0.0
    for group in kept(blocks, height):
        if pages and used + depth(group) <= height + _ROUNDING:
            pages[-1] += group
            used += depth(group)
        else:
            pages.append(group)
            used = depth(group) - group[0].above
    return [column(page) for page in pages]


def paginate_closely(blocks: Sequence[Block], height: float) -> list[Box]:
    """For a list, whose lines close up if that saves a page."""
    shares = 1, 0.8, 0.6, 0.4, 0.2
    closer = ([replace(b, above=b.above * share) for b in blocks] for share in shares)
    return min((paginate(each, height) for each in closer), key=len)


def kept(blocks: Iterable[Block], height: float) -> Iterator[list[Block]]:
    """The runs of blocks that stay together, cut only where a run is taller than a page."""
    group: list[Block] = []
    for block in blocks:
        if group and (not group[-1].keep or depth([*group, block]) - group[0].above > height):
            yield group
            group = []
        group.append(block)
    if group:
        yield group


def on_paper(body: Box, template: Template, recto: bool = True) -> Box:
    """A page with `body` at the top left of its type area. The margins mirror on a left page."""
    margins = template.settings.margins
    left = margins.inside if recto else margins.outside
    return Box(*template.paper, parts=((left * MM, margins.top * MM, body),))
