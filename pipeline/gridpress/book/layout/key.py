"""The key that says which pattern stands for which of a setter's colours."""

from collections.abc import Sequence

from gridpress.book.layout import prose
from gridpress.book.layout.flow import Block, paragraph
from gridpress.draw.box import Box
from gridpress.draw.paint import Extent, paint
from gridpress.draw.text import line, lines
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import Outline, Sheet
from gridpress.puzzles.colour_key import HEADING, key_of
from gridpress.templates.template import Template

_CELL = 1.9  # ems: near a grid's own cell, so that a pattern looks the same in both


def blocks(
    puzzle: Puzzle, printed: str, t: Template, more: Sequence[tuple[str, Sheet]] = ()
) -> list[Block]:
    """`printed` is the part of the setter's text that is on the page. `more` follow its colours."""
    colours = ((e.label.said(t.language.words), e.sample) for e in key_of(puzzle, printed))
    if not (entries := [*colours, *more]):
        return []
    body, head = t.styles["body"], t.styles["heading"]
    heading = line(HEADING.said(t.language.words), head)
    left = prose.side_column(t) or heading.width + body.size * 0.7
    rows: list[list[tuple[float, float, Box]]] = [[]]
    x = left
    for box in (_entry(*entry, t.width - left, t) for entry in entries):
        if rows[-1] and x + box.width > t.width:
            rows.append([])
            x = left
        rows[-1].append((x, 0, box))
        x += box.width + body.size * 1.2
    rows[0].append((0, _drop(t) + body.baseline - head.baseline, heading))
    boxes = [Box(t.width, max(box.height for *_, box in row), parts=tuple(row)) for row in rows]
    return paragraph(boxes, t.beat * 0.4)


def _drop(t: Template) -> float:
    """From the top of a row to its line of text, which is level with the middle of a sample."""
    body = t.styles["body"]
    return (body.size * (_CELL + 0.2) - body.leading) / 2


def _entry(words: str, sheet: Sheet, width: float, t: Template) -> Box:
    body, sample = t.styles["body"], _picture(sheet, t)
    left = sample.width + body.size * 0.4
    rows = lines(words, body, width - left)
    label = ((left, _drop(t) + index * body.leading, row) for index, row in enumerate(rows))
    height = 2 * _drop(t) + len(rows) * body.leading
    used = min(width, left + body.width(words))
    return Box(used, height, parts=((0, body.size * 0.1, sample), *label))


def _picture(sample: Sheet, t: Template) -> Box:
    line_like = sample.grid.cols > 1 and not any(isinstance(m, Outline) for m in sample.marks)
    spare = 0.3 if line_like else 0  # a line starts in the middle of its cell
    within = Extent(spare, 0, sample.grid.cols - spare, 1)
    return paint(sample, t.styles["body"].size * _CELL, t.kit, within)
