"""Small drawings that stand with type. They are shapes, so that they need no font."""

from gridpress.book.layout import playful
from gridpress.draw.box import Box, Figure, Stroke, rectangle
from gridpress.draw.shapes import outline
from gridpress.model.sheet import BLACK
from gridpress.templates.template import Template

MOST_STARS = 5
_SHADED = (0, 5, 7)  # of nine cells


def stars(count: int, template: Template) -> Box:
    """`count` full stars, and hollow ones to make five, on a line as tall as a caption's."""
    style = template.styles["caption"]
    size, pen = style.size * 0.92, Stroke(BLACK, template.settings.grid.fine)
    step, y = size * 1.2, style.leading / 2 + size * 0.05
    ink = tuple(
        Figure(
            outline("star", (step * (i + 0.5), y), size, size, 0), pen, BLACK if i < count else None
        )
        for i in range(max(count, MOST_STARS))
    )
    return Box(step * len(ink), style.leading, ink)


def device(template: Template) -> Box:
    """A small shaded grid, in the middle of the measure."""
    if template.settings.layout.playful:
        return playful.sun(template)
    grid, cell = template.settings.grid, template.beat * 0.8
    left = (template.width - 3 * cell) / 2
    cells = [rectangle(left + i % 3 * cell, i // 3 * cell, cell, cell) for i in range(9)]
    ink = (
        Figure(tuple(cells[i] for i in _SHADED), fill=BLACK),
        Figure(tuple(cells), Stroke(BLACK, grid.fine, cap="square")),
        Figure((rectangle(left, 0, 3 * cell, 3 * cell),), Stroke(BLACK, grid.medium, cap="square")),
    )
    return Box(template.width, 3 * cell, ink)
