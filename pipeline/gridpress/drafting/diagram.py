"""A draft's grid as text: what is forced, and what each open spot can be."""

from collections.abc import Iterator
from itertools import pairwise
from textwrap import wrap
from typing import cast

from gridpress.drafting.edits import is_region, stands_alone
from gridpress.drafting.report import DraftReport
from gridpress.kinds.layers.bridges import Bridges, span
from gridpress.kinds.layers.division import Division
from gridpress.kinds.layers.loops import Loop
from gridpress.model.grid import Cell, Edge, borders
from gridpress.model.layer import YES_OR_NO, Layer
from gridpress.model.letters import letter_of
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.puzzles import genre_of

WIDEST = 11  # characters of values in one cell; longer lists stand under the grid
Canvas = dict[Cell, str]
"""Signs by half cells: cell (r, c) is at (2r + 1, 2c + 1), and its top left corner at (2r, 2c)."""


def diagram(report: DraftReport) -> list[str]:
    """A grid for each layer, with its key."""
    layers, lines = genre_of(report.puzzle).layers, []
    for layer in layers:
        lines += [f"{layer.name.capitalize()}:"] * (len(layers) > 1)
        draw = _edges if isinstance(layer, Loop | Division | Bridges) else _cells
        lines += draw(report, layer)
    return lines


def signs(values: tuple[int, ...], layer: Layer, puzzle: Puzzle) -> str:
    """Such as "127", or "9,12" where they would run together."""
    letters = layer.letters(puzzle)
    each = [
        (letter_of(v, letters) if v else ".") if letters else str(layer.value_key(v, puzzle))
        for v in values
    ]
    if isinstance(layer, Bridges):
        return "/".join(each)
    return ("," * (layer.values(puzzle)[-1] > 9 and not letters)).join(each)


def _clues(puzzle: Puzzle) -> Canvas:
    """A clue's own ? is bracketed, to tell it from an open spot."""
    canvas = Canvas()
    for clue in puzzle.clues:
        kind = genre_of(puzzle).kinds[clue.kind].lettered(puzzle.letters)
        if stands_alone(clue) and kind.key == "grid":
            canvas[_middle(clue.cells[0])] = kind.token(clue.value).replace("?", "(?)")
    return canvas


def _middle(cell: Cell) -> Cell:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def _cells(report: DraftReport, layer: Layer) -> Iterator[str]:
    puzzle, canvas, long = report.puzzle, Canvas(), []
    plain = layer.values(puzzle) == YES_OR_NO and not layer.pencilled
    spots = layer.spots(puzzle)
    for cell, spot in zip(puzzle.grid.cells, spots, strict=True):
        values = report.options[spot]
        sign = signs(values, layer, puzzle)
        if cell in puzzle.closed:
            sign = " " if puzzle.overlap else "■"
        elif not _is_open(report, spot):
            pass
        elif plain:
            sign = "?" if values[1:] else "~"
        elif len(sign := f"[{sign}{'~' * (spot in report.unsettled)}]") > WIDEST:
            long.append(f"{layer.spot_key(spot, puzzle)} {sign}")
            sign = "[…]"
        canvas[_middle(cell)] = sign
    regions = [clue.cells for clue in puzzle.clues if is_region(clue, puzzle)]
    yield from _written(canvas | _ruled(regions, puzzle), puzzle, gaps=False)
    yield from _filled(long)
    if any(len(report.options[spot]) > 1 for spot in spots):
        on, off = (signs((value,), layer, puzzle) for value in (1, 0))
        known = f"{on} is {layer.terms.on.one}, {off} is {layer.terms.off.one}, and "
        either = f"{known * (on == '#')}? can be either."
        yield either if plain else "Brackets hold the values that an open cell takes."


def _filled(texts: list[str]) -> list[str]:
    """Lines of several texts, none of which is broken."""
    joined = "  ".join(text.replace(" ", "\0") for text in texts)
    lines = wrap(joined, 92, break_long_words=False, break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


def _ruled(regions: list[tuple[Cell, ...]], puzzle: Puzzle) -> Canvas:
    """The regions' borders, if they run straight across the grid, as a sudoku's boxes do."""
    grid, canvas = puzzle.grid, Canvas()
    for a, b in borders(grid, regions):
        canvas[a[0] + b[0] + 1, a[1] + b[1] + 1] = "|" if a[0] == b[0] else "-"
    across = {row for (row, _), sign in canvas.items() if sign == "-"}
    down = {col for (_, col), sign in canvas.items() if sign == "|"}
    straight = len(canvas) == len(across) * grid.cols + len(down) * grid.rows
    return canvas | {(row, col): "+" for row in across for col in down} if straight else {}


def _is_open(report: DraftReport, spot: Spot) -> bool:
    return len(report.options[spot]) > 1 or spot in report.unsettled


def _edges(report: DraftReport, layer: Layer) -> Iterator[str]:
    puzzle = report.puzzle
    grid, canvas, clues = puzzle.grid, Canvas(), _clues(puzzle)
    corners = {(2 * row, 2 * col): "+" for row, col in grid.corners.cells}
    on_sides = isinstance(layer, Loop) and not layer.inset
    if isinstance(layer, Division):
        canvas |= {(r, 2 * c + 1): "-" for r in (0, 2 * grid.rows) for c in range(grid.cols)}
        canvas |= {(2 * r + 1, c): "|" for c in (0, 2 * grid.cols) for r in range(grid.rows)}
    if on_sides or isinstance(layer, Division):
        canvas |= corners
    else:
        canvas |= {_middle(cell): "." for cell in grid.cells}
    listed = []
    for spot in layer.spots(puzzle):
        values, (a, b) = report.options[spot], cast(Edge, spot)
        level = (a[0] == b[0]) != isinstance(layer, Division)
        sign = (" -=" if level else " |‖")[values[0]]
        if _is_open(report, spot):
            sign = "?" if values[1:] else "~"
        if isinstance(layer, Bridges):
            cells = span((a, b))
            if values[1:]:
                listed.append(f"{layer.spot_key(spot, puzzle)} [{signs(values, layer, puzzle)}]")
            if sign != " ":
                canvas |= {_middle(cell): sign for cell in cells[1:-1]}
                canvas |= {(p[0] + q[0] + 1, p[1] + q[1] + 1): sign for p, q in pairwise(cells)}
        else:
            canvas[a[0] + b[0] + (not on_sides), a[1] + b[1] + (not on_sides)] = sign
    yield from _written(canvas | clues, puzzle, gaps=True)
    if listed:
        yield "A ? marks where the number of bridges is open:"
        yield from _filled(listed)
    elif any(len(report.options[spot]) > 1 for spot in layer.spots(puzzle)):
        what = "border" if isinstance(layer, Division) else "line"
        yield f"A ? marks a {what} that only some solutions have."


def _written(canvas: Canvas, puzzle: Puzzle, gaps: bool) -> Iterator[str]:
    """With the numbers of the rows and columns. Without `gaps`, unused half cells take no room."""
    rows, cols = (sorted({place[axis] for place in canvas}) for axis in (0, 1))
    if gaps:
        rows, cols = ([*range(each[0], each[-1] + 1)] for each in (rows, cols))
    heads = {col: str(col // 2 + 1) if col % 2 else "" for col in cols}
    widths = {
        col: max(1, len(heads[col]), *(len(canvas.get((row, col), "")) for row in rows))
        for col in cols
    }
    side = len(str(puzzle.grid.rows)) + 1
    yield f"{'c':>{side}} " + " ".join(heads[col].center(widths[col]) for col in cols).rstrip()
    for row in rows:
        own = [(canvas.get((row, col), ""), widths[col]) for col in cols]
        text = " ".join(s * width if s in ("-", "=") else s.center(width) for s, width in own)
        text = text if gaps or row % 2 else text.replace(" ", "-")
        yield f"{f'r{row // 2 + 1}' if row % 2 else '':>{side}} {text}".rstrip()
