"""The ornaments of our designs: a pencil, a badge, and tiles that bear the marks of puzzles."""

from gridpress.book.press.cover.colours import legible, mixed
from gridpress.book.press.cover.jacket import Jacket, fitted
from gridpress.draw.box import Box, Figure, Stroke, polyline, rectangle
from gridpress.draw.shapes import outline
from gridpress.model.sheet import BLACK, WHITE, Colour, Point

_WOOD, _METAL, _RUBBER, _PAINT = "#f6dcb0", "#d0d0d0", "#f2939b", "#e0432f"
_MARKS = ("pearl", "loop", "star", "half", "circle", "squares", "diamond")


def shape(form: str, at: Point, size: float, fill: Colour) -> Figure:
    return Figure(outline(form, at, size, size, 0), fill=fill)


def badge(jacket: Jacket, words: str, side: float, fill: Colour) -> Box:
    middle, colour = (side / 2, side / 2), legible(fill, jacket.ground, jacket.ink)
    ring = Figure(outline("circle", middle, side * 0.9, side * 0.9, 0), Stroke(colour, 1))
    text = fitted(words, jacket.heavy(side * 0.3, colour, 0.98), side * 0.68, side * 0.54)
    place = (side * 0.16, (side - text.height) / 2, text)
    return Box(side, side, (shape("circle", middle, side, fill), ring), (place,))


def pencil(jacket: Jacket, length: float) -> Box:
    """It points to the right."""
    thick = length / 11
    edge = Stroke(mixed(jacket.dark, BLACK, 0.4), 1.25)

    def piece(start: float, end: float, fill: Colour) -> Figure:
        return Figure((rectangle(start * length, 0, (end - start) * length, thick),), edge, fill)

    def cone(share: float, fill: Colour) -> Figure:
        x, half, y = length * (1 - 0.17 * share), thick * share / 2, thick / 2
        return Figure((polyline(((x, y - half), (length, y), (x, y + half)), True),), edge, fill)

    shine = rectangle(0.15 * length, thick / 3, 0.67 * length, thick / 3)
    body = piece(0, 0.08, _RUBBER), piece(0.08, 0.14, _METAL), piece(0.14, 0.83, _PAINT)
    gloss = Figure((shine,), fill=mixed(_PAINT, WHITE, 0.25))
    return Box(length, thick, (*body, gloss, cone(1, _WOOD), cone(0.36, edge.colour)))


def tile(jacket: Jacket, side: float, row: int, col: int) -> Box:
    """No two that share an edge have the same colour or the same mark.

    Each runs on to the right and down, under its neighbours or into the bleed.
    """
    accent, pale = jacket.accent, jacket.panel
    ground = jacket.dark
    pairs = (
        (ground, accent),
        (accent, ground),
        (mixed(ground, pale, 0.3), pale),
        (ground, pale),
        (mixed(accent, pale, 0.55), ground),
    )
    back, fore = pairs[(col + 4 * row) % len(pairs)]
    middle, half, far = (side / 2, side / 2), side / 2, side + jacket.wrap.bleed
    match mark := _MARKS[(col + 3 * row) % len(_MARKS)]:
        case "pearl":
            marks = [
                shape("circle", middle, side * 0.72, fore),
                shape("circle", middle, side * 0.4, back),
            ]
        case "loop":
            bend = polyline(((0, half), middle, (half, far if row % 2 else 0)))
            marks = [Figure((bend,), Stroke(fore, side * 0.16, cap="butt"))]
            marks.append(shape("circle", middle, side * 0.46, fore))
        case "half":
            corners = (0, side), (side, 0), (far, 0), (far, far), (0, far)
            marks = [Figure((polyline(corners, True),), fill=fore)]
        case "squares":
            pair = rectangle(0, 0, half, half), rectangle(half, half, far - half, far - half)
            marks = [Figure(pair, fill=fore)]
        case _:
            marks = [shape(mark, middle, side * 0.72, fore)]
    return Box(side, side, (Figure((rectangle(0, 0, far, far),), fill=back), *marks))
