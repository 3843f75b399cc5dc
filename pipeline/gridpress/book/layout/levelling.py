"""Where rows stand on their pages. Each has an equal slot, and its grids hang from a common line.

Rows that cannot keep to slots, as when one is very tall, share out the spare room instead.
"""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median_low

from gridpress.book.layout.page import ROUNDING, Page, Row, Strip
from gridpress.templates.template import Template

_ABOVE = 0.4  # of a slot's spare room: a grid looks centred just above the middle
_ABREAST = 0.06  # of a slot: the most by which grids side by side are lowered for that
_LOWEST = 0.6  # of that room: any lower, and a grid has left its heading
_ODD_HEAD = 0.15  # of a slot: a head that is deeper than usual by more moves no other grid
_GAP = 0.14  # of a page: the most white that may part text from the rows below it
_GAP_OVER_EXAMPLE = 0.22  # likewise: higher up, an example would leave the foot of its page bare
_HOLE = 0.68  # of the deepest row of solutions: a shallower one would leave a hole in its slot
_MOST_SLOTS = 6


def level(pages: Sequence[Page]) -> None:
    """Settles the places of all strips, so that the pages can be painted."""
    counts = _slot_counts(pages)
    alike: dict[tuple[int, bool], list[Strip]] = defaultdict(list)
    for page, count in zip(pages, counts, strict=True):
        t, rows = page.template, _last_rows(page) if count else []
        before = page.strips[: len(page.strips) - len(rows)]
        first = count - len(rows) if before else 0
        _share_out(page, before, first * _pitch(count, t) - t.gap if rows else t.height)
        for index, (strip, row) in enumerate(rows, first):
            strip.top = index * _pitch(count, t)
            alike[count, row.labelled].append(strip)
    for (count, _), strips in alike.items():
        _hang(strips, _pitch(count, pages[0].template) - pages[0].template.gap)


def _pitch(count: int, t: Template) -> float:
    return (t.height + t.gap) / count


def _last_rows(page: Page) -> list[tuple[Strip, Row]]:
    """The rows of one sort that end a page."""
    rows: list[tuple[Strip, Row]] = []
    for strip in reversed(page.strips):
        row = strip.content
        if not isinstance(row, Row) or (rows and row.labelled != rows[0][1].labelled):
            break
        rows.insert(0, (strip, row))
    return rows


def _slot_counts(pages: Sequence[Page]) -> list[int]:
    """For each page, how many slots it is cut into, or 0 if its rows do not keep to any."""
    ends = [[row for _, row in _last_rows(page)] for page in pages]

    def fit(index: int, count: int) -> bool:
        t, rows = pages[index].template, ends[index]
        if not 0 < len(rows) <= count:
            return False
        deepest = max(row.height for row in rows)
        hole = rows[0].labelled and any(row.height < deepest * _HOLE for row in rows[:-1])
        return not hole and deepest <= _pitch(count, t) - t.gap + ROUNDING

    def alike(one: int, other: int) -> bool:
        return bool(ends[other]) and ends[one][0].labelled == ends[other][0].labelled

    counts = [0] * len(pages)
    for index, (page, rows) in enumerate(zip(pages, ends, strict=True)):
        if not rows or len(rows) < len(page.strips):
            continue
        options = [len(rows)]
        if rows[0].labelled and page.bare:  # a few solutions close up, and leave the foot blank
            options = [*range(_MOST_SLOTS, len(rows), -1), *options]
        if index and alike(index, index - 1):
            options.insert(0, counts[index - 1])  # a short page keeps the slots of the last
        counts[index] = next((count for count in options if fit(index, count)), 0)
    # Below text, rows take the last slots of the page that follows, or else the lower half.
    for index, (page, rows) in enumerate(zip(pages, ends, strict=True)):
        if not 0 < len(rows) < len(page.strips):
            continue
        t, above = page.template, page.strips[-len(rows) - 1]
        following = index + 1 < len(pages) and alike(index, index + 1)
        if fit(index, count := counts[index + 1] if following else 2):
            white = (count - len(rows)) * _pitch(count, t) - t.gap - above.bottom
            most = _GAP_OVER_EXAMPLE if rows[0].labelled and not following else _GAP
            counts[index] = count if -ROUNDING <= white <= t.height * most else 0
    return counts


def _hang(strips: Sequence[Strip], slot: float) -> None:
    """From one line, as far as each row has room. A label stays close to its grid."""
    rows = [(strip, strip.content) for strip in strips if isinstance(strip.content, Row)]
    usual = median_low(row.frame for _, row in rows) + slot * _ODD_HEAD
    line = max(row.frame for _, row in rows if row.frame <= usual)
    if not rows[0][1].labelled:
        most = slot * (_ABREAST if any(row.tiles[1:] for _, row in rows) else 1)
        line = max(
            line, min(row.frame + min((slot - row.height) * _ABOVE, most) for _, row in rows)
        )

    def lowest(row: Row) -> float:
        spare = slot - row.height
        return row.frame + min(spare, max(spare * _LOWEST, slot * _ODD_HEAD))

    def reached(line: float) -> int:
        return sum(row.frame - ROUNDING <= line <= lowest(row) + ROUNDING for _, row in rows)

    # Where deep heads put that line out of the reach of most, a higher one serves better.
    line = max(sorted({min(line, lowest(row)) for _, row in rows} | {line})[::-1], key=reached)
    for strip, row in rows:
        drop = max(0, min(line, lowest(row)) - row.frame)
        if row.labelled:
            strip.top += drop
        else:
            strip.air = drop


def _share_out(page: Page, strips: Sequence[Strip], room: float) -> None:
    """Spare room goes around the rows, and text stays as it was set."""
    count = sum(isinstance(strip.content, Row) for strip in strips)
    if not count:
        return
    most = page.template.beat * (4 if page.bare else 9)
    each, shift = min(max(0, room - strips[-1].bottom) / count, most), 0.0
    for before, strip in zip([None, *strips], strips, strict=False):
        if isinstance(strip.content, Row):
            strip.air = 0 if strip.content.labelled else each * 0.25
            if before:
                shift += (each - strip.air) * (1 if isinstance(before.content, Row) else 0.4)
        strip.top += shift
        shift += strip.air
