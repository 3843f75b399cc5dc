"""Setters draw one clue in many ways. This redraws such marks as the clue kinds know them.

A mark is set aside as scenery only if it cannot be seen, or looks the same wherever the clues are.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from math import dist

from gridpress.kinds.clues.lines import path_of
from gridpress.kinds.walls import sides_of
from gridpress.model.grid import Cell, Edge, Grid
from gridpress.model.sheet import (
    WHITE,
    Depth,
    Fill,
    Line,
    Mark,
    Pen,
    Point,
    Role,
    Shape,
    Text,
    cell_at,
    centre,
    centred_in,
)

_ASTRAY = 0.32  # how far from its cell's centre a line may bend
_RIM = 0.03  # an end as near as this to a cell's side is on it


def tidied(marks: Sequence[Mark], grid: Grid) -> list[Mark]:
    marks = [_as_diagonal(_as_fill(mark), grid) for mark in marks]
    return _with_whole_quadruples(_through_centres(_with_backings(marks), grid))


def _with_backings(marks: Sequence[Mark]) -> list[Mark]:
    """A white patch with no rim, behind text and on no shading, only keeps that text clear."""
    shaded = {
        cell
        for mark in marks
        if isinstance(mark, Fill) or (isinstance(mark, Shape) and mark.fill not in (None, WHITE))
        for cell in mark.cells
    }
    texts = {mark.at: mark for mark in marks if isinstance(mark, Text) and mark.colour != WHITE}
    changed: dict[Mark, list[Mark]] = {}
    for patch in (m for m in marks if isinstance(m, Shape) and m.fill == WHITE and not m.pen):
        small = max(patch.width, patch.height) < 0.9
        if small and shaded.isdisjoint(patch.cells) and (text := texts.get(patch.at)):
            changed |= {patch: [], text: [replace(text, backing=WHITE)]}
    return [new for mark in marks for new in changed.get(mark, [mark])]


def _as_fill(mark: Mark) -> Mark:
    """Editors shade a cell with a square that is a little too large, to leave no seams."""
    if not (isinstance(mark, Shape) and mark.form == "square" and mark.layer is Depth.FILL):
        return mark
    sized = all(abs(side - 1) < 0.045 for side in (mark.width, mark.height))
    bare = mark.pen is None or mark.pen.colour == WHITE
    cell = cell_at(mark.at)
    if sized and bare and mark.fill and not mark.angle % 90 and dist(centre(cell), mark.at) < 0.03:
        return Fill(cells=(cell,), colour=mark.fill)
    return mark


def _is_stroke(mark: Mark) -> bool:
    return isinstance(mark, Line) and mark.role is Role.SYMBOL and not (mark.fill or mark.head)


def _as_diagonal(mark: Mark, grid: Grid) -> Mark:
    """Some editors stop a diagonal just inside the frame."""
    if not (isinstance(mark, Line) and _is_stroke(mark) and len(mark.points) == 2):
        return mark
    (x, y), (to_x, to_y) = corners = tuple((round(x), round(y)) for x, y in mark.points)
    across = {x, to_x} == {0, grid.cols} and {y, to_y} == {0, grid.rows}
    near = max(map(dist, corners, mark.points)) < 0.1
    return replace(mark, points=corners) if across and near else mark


def _through_centres(marks: Sequence[Mark], grid: Grid) -> list[Mark]:
    """A line that stops at a ring's rim or at the frame, or is nudged aside, gets its cells."""
    loose = {
        mark: line
        for mark in marks
        if isinstance(mark, Line) and _is_stroke(mark) and (line := _centred(mark, grid))
    }
    if not loose:
        return list(marks)
    rings = {centred_in(m.at) for m in marks if isinstance(m, Shape) and m.width > 0.5}
    visitors: dict[tuple[Pen | None, Cell], set[Mark]] = {}
    for mark in marks:
        if isinstance(mark, Line) and (mark in loose or mark.role is Role.LINE):
            for cell in loose.get(mark, mark).cells:
                visitors.setdefault((mark.pen, cell), set()).add(mark)

    def kept_apart(mark: Line) -> bool:
        """Whether it misses a centre so as not to touch a line like itself."""
        missed = {cell_at(point) for point in mark.points if not centred_in(point)} - rings
        return any(len(visitors.get((mark.pen, cell), ())) > 1 for cell in missed if cell)

    moved: dict[Mark, Mark] = {mark: line for mark, line in loose.items() if not kept_apart(mark)}
    # The rings at which they stopped must now hide their ends.
    ends = {line.cells[end] for line in moved.values() for end in (0, -1)}
    for ring in (m for m in marks if isinstance(m, Shape) and m.pen and 0.5 < m.width <= 1):
        if centred_in(ring.at) in ends and ring.fill in (None, WHITE):
            moved[ring] = replace(ring, fill=WHITE, layer=Depth.OVER)
    return [moved.get(mark, mark) for mark in marks]


def _centred(line: Line, grid: Grid) -> Line | None:
    first, *inner, last = line.points
    ends = [_end_cell(point, grid) for point in (first, last)]
    if None in ends or any(dist(p, centre(cell_at(p))) > _ASTRAY for p in inner):
        return None
    stops = [cell for cell in (ends[0], *map(cell_at, inner), ends[1]) if cell]
    if any(a == b for a, b in pairwise(stops)):
        return None  # a hook within a cell points somewhere, or is part of a picture
    found = replace(line, role=Role.LINE, points=tuple(map(centre, stops)))
    steps = zip(pairwise(line.points), pairwise(found.points), strict=True)
    if any(_turn(*step) > 0.35 for step in steps) or not (path := path_of(found, grid)):
        return None
    return replace(found, cells=path)


def _end_cell(point: Point, grid: Grid) -> Cell | None:
    """An end on the frame is in the cell there. On any other side, it could be in either of two."""
    if all(abs(value - round(value)) <= _RIM for value in point):
        return None  # a line to a corner is a diagonal
    x, y = (
        min(max(value, 2 * _RIM), most - 2 * _RIM) if -_RIM <= value <= most + _RIM else value
        for value, most in zip(point, (grid.cols, grid.rows), strict=True)
    )
    return cell_at((x, y)) if all(abs(v - round(v)) > _RIM for v in (x, y)) else None


def _turn(drawn: tuple[Point, Point], meant: tuple[Point, Point]) -> float:
    """About the angle between two steps, in radians. A mere tick across a side is no step."""
    a, b = (complex(*end) - complex(*start) for start, end in (drawn, meant))
    return abs(a / abs(a) - b / abs(b)) if abs(a) > 0.15 * abs(b) else 2


def _with_whole_quadruples(marks: Sequence[Mark]) -> list[Mark]:
    """The digits in a ring on a corner are often set one by one, or row by row."""
    digits = [m for m in marks if isinstance(m, Text) and "".join(m.text.split()).isdecimal()]
    changed: dict[Mark, list[Mark]] = {}
    for ring in (m for m in marks if isinstance(m, Shape) and m.form == "circle"):
        if len(ring.cells) != 4 or not 0.4 < ring.width < 1:
            continue
        own = sorted({m for m in digits if dist(m.at, ring.at) < ring.width / 2}, key=_reading)
        if own[1:] and len({(text.colour, text.angle) for text in own}) == 1:
            changed |= {text: [] for text in own}
            changed[own[0]] = [_together(own, ring)]
    return [new for mark in marks for new in changed.get(mark, [mark])]


def _reading(text: Text) -> Point:
    return text.at[::-1]


def _together(texts: Sequence[Text], ring: Shape) -> Text:
    rows = [[*row] for _, row in groupby(texts, key=lambda text: round(text.at[1], 1))]
    words = "\n".join(" ".join(text.text for text in row) for row in rows)
    spread = tuple((0.0, round(row[0].at[1] - ring.at[1], 4)) for row in rows) if rows[1:] else ()
    return Text(
        at=ring.at,
        cells=ring.cells,
        text=words,
        size=texts[0].size,
        colour=texts[0].colour,
        spread=spread,
    )


def scenery(marks: Sequence[Mark], grid: Grid, walls: Sequence[Edge]) -> list[Mark]:
    """The marks that cannot be clues. `walls` are the borders of the regions."""
    found = {*_halos(marks), *_redrawn(marks, grid, walls), *_unseen(marks, grid)}
    found.update(mark for mark in marks if _is_backdrop(mark, grid) or _is_border(mark, grid))
    return [mark for mark in marks if mark in found]


def _halos(marks: Sequence[Mark]) -> Iterator[Mark]:
    """White lines under coloured ones, which keep them clear of the grid and of each other."""
    lines = [m for m in marks if isinstance(m, Line) and m.pen and not (m.fill or m.head)]
    later: set[tuple[Point, ...]] = set()
    for line in sorted(lines, key=lambda mark: mark.layer)[::-1]:
        if line.pen and line.pen.colour != WHITE:
            later.add(line.points)
        elif line.points in later and line.role is not Role.WALL:
            yield line


def _redrawn(marks: Sequence[Mark], grid: Grid, walls: Sequence[Edge]) -> Iterator[Mark]:
    """The lines of one pen, if they go over every grid line or every region's border alike."""
    by_pen: dict[Pen | None, dict[Mark, set[Edge]]] = {}
    for mark in marks:
        if isinstance(mark, Line) and mark.role is Role.WALL and (sides := sides_of(mark)):
            by_pen.setdefault(mark.pen, {})[mark] = set(sides)
    inner, heavy = set(grid.edges), set(walls)
    for own in by_pen.values():
        sides_drawn = set().union(*own.values())
        within = all(a in grid or b in grid for a, b in sides_drawn)
        if within and heavy and sides_drawn & inner in (inner, heavy, inner - heavy):
            yield from own


def _unseen(marks: Sequence[Mark], grid: Grid) -> Iterator[Mark]:
    """White shapes on the blank margin, which only make the site's picture larger."""
    for mark in marks:
        if isinstance(mark, Shape) and {mark.fill, mark.pen and mark.pen.colour} <= {None, WHITE}:
            others = (other for other in marks if other != mark)
            apart = max(mark.width, mark.height) <= 1 and not any(c in grid for c in mark.cells)
            if apart and all(set(other.cells).isdisjoint(mark.cells) for other in others):
                yield mark


def _is_backdrop(mark: Mark, grid: Grid) -> bool:
    return isinstance(mark, Fill) and set(mark.cells).issuperset(grid.cells)


def _is_border(mark: Mark, grid: Grid) -> bool:
    """A line right round the grid, outside its frame."""
    if not (isinstance(mark, Line) and _is_stroke(mark)):
        return False
    xs, ys = zip(*mark.points, strict=True)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    around = max(left, top) < 0 and right > grid.cols and bottom > grid.rows
    steps = [*pairwise(mark.points)]
    upright = all(a[0] == b[0] in (left, right) or a[1] == b[1] in (top, bottom) for a, b in steps)
    whole = sum(dist(*step) for step in steps) > 2 * (right - left + bottom - top) - 0.01
    return around and upright and whole
