"""The pictures and puzzles in running text: sized, captioned, and set in a row."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Literal, cast

from gridpress.book.contents import Item
from gridpress.book.layout.tiles import Printable, suited
from gridpress.book.matter.syntax import Illustration, length
from gridpress.book.quotes import curled
from gridpress.draw.box import INCH, MM, Box, Raster, stack
from gridpress.draw.images import PRINT_PPI, image_box
from gridpress.draw.paint import Extent
from gridpress.draw.text import line, lines
from gridpress.model.errors import InputError
from gridpress.templates.template import Template

SHARES = {"left": 0.0, "centre": 0.5, "center": 0.5, "right": 1.0}  # of the room to spare

_USUAL_CELL = 7.5  # mm, unless the template keeps an example's cells larger
_CAPTION_EMS = 16  # a caption may be this wide under a picture that is narrower

Warn = Callable[[Illustration, str], None]


def figure_row(
    row: Sequence[tuple[Illustration, Raster | Item]], width: float, t: Template, warn: Warn
) -> Box:
    """Side by side with their feet level. The first one's `align` places the row."""
    room, share = width - t.beat * (len(row) - 1), SHARES[row[0][0].align]
    asked = [length(wanted.width, room) for wanted, _ in row if wanted.width]
    squeeze = min(1, room * len(asked) / len(row) / sum(asked)) if sum(asked) >= room else 1
    rest = (room - sum(asked) * squeeze) / max(len(row) - len(asked), 1)
    if room < len(row) * t.beat:
        raise InputError(f"{len(row)} pictures do not fit side by side; part them with blank lines")
    pairs = []
    for wanted, thing in row:
        most = length(wanted.width, room) * squeeze if wanted.width else rest
        if wanted.width and squeeze < 0.99:
            warn(wanted, f"there is room for a width of only {most / MM:.0f} mm")
        pairs.append(_figure(wanted, thing, most, most if row[1:] else width, t, warn))
    foot = max(picture.height for picture, _ in pairs)
    widths = [max(picture.width, caption.width) for picture, caption in pairs]
    x, parts = (room - sum(widths)) * share, []
    for (picture, caption), wide in zip(pairs, widths, strict=True):
        inside = 0.5 if row[1:] else share
        parts.append((x + (wide - picture.width) * inside, foot - picture.height, picture))
        parts.append((x, foot, caption))
        x += wide + t.beat
    return Box(width, foot + max(caption.height for _, caption in pairs), parts=tuple(parts))


def _figure(
    wanted: Illustration, thing: Raster | Item, most: float, column: float, t: Template, warn: Warn
) -> tuple[Box, Box]:
    """The picture, and its caption. Together they fit a page."""
    note = t.styles["note"]
    align = cast(Literal["left", "centre", "right"], wanted.align.replace("center", "centre"))

    def caption(width: float) -> Box:
        rows = lines(curled(wanted.caption, t), note, width, align)
        return stack([Box(width, t.beat * 0.4), *rows]) if rows else Box(0, 0)

    least = min(column, note.size * _CAPTION_EMS)
    tall = t.height - caption(least).height
    if tall < t.height / 4:
        raise InputError("this caption leaves no room for its picture; make it a paragraph")
    tall = min(tall, length(wanted.height, t.height)) if wanted.height else tall
    if isinstance(thing, Raster):
        picture = _picture(wanted, thing, most, tall, warn)
    else:
        picture = _grids(wanted, thing, most, tall, suited(t, [thing.puzzle]))
    return picture, caption(max(least, picture.width))


def _picture(wanted: Illustration, raster: Raster, width: float, height: float, warn: Warn) -> Box:
    if not (wanted.width or wanted.height):
        width = min(width, raster.width / PRINT_PPI * INCH)
    width = min(width, height * raster.width / raster.height)
    if (ppi := round(raster.width / width * INCH)) < PRINT_PPI:
        warn(
            wanted,
            f"this image prints at {ppi} ppi, and may look soft; {PRINT_PPI} ppi needs "
            f"{ceil(width / INCH * PRINT_PPI)} pixels across, "
            f"or a width of {int(raster.width / PRINT_PPI * INCH / MM)} mm",
        )
    return image_box(raster, width)


def _grids(wanted: Illustration, item: Item, width: float, height: float, t: Template) -> Box:
    """The puzzle, its solution, or both under their labels."""
    sides = {"solution": [True], "both": [False, True]}.get(wanted.show, [False])
    drawings = [Printable.of(item, solved, t) for solved in sides]
    reaches = [drawing.within for drawing in drawings]
    top, bottom = min(r.top for r in reaches), max(r.bottom for r in reaches)
    within = Extent(min(r.left for r in reaches), top, max(r.right for r in reaches), bottom)
    label, sizes, pair = t.styles["label"], t.settings.grid.example, len(sides) > 1
    head = (label.leading + t.beat * 0.3) * pair
    cell = min((width - t.gap * pair) / len(sides) / within.width, (height - head) / within.height)
    if cell < (least := max(drawing.least_cell for drawing in drawings)):
        raise InputError(
            f"this puzzle would have cells of {max(cell, 0) / MM:.1f} mm, and its clues need "
            f"{least / MM:.1f}; give it more room" + ", or show its solution apart" * pair
        )
    if not (wanted.width or wanted.height):
        cell = min(cell, max(least, max(sizes.least, _USUAL_CELL) * MM))
    step, parts = within.width * cell + t.gap, []
    for index, drawing in enumerate(drawings):
        parts.append((index * step, head, drawing.painted(cell, t.kit, within)))
        if pair:
            words = line(t.say("solution" if drawing.solved else "puzzle"), label)
            parts.append((index * step + (within.width * cell - words.width) / 2, 0, words))
    return Box(step * len(sides) - t.gap, head + within.height * cell, parts=tuple(parts))
