"""Lines through the centres of cells. A line is closed when it returns to its first cell."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from gridpress.kinds.clues.line_patterns import BAND, NUMBERED, PATTERNS
from gridpress.kinds.clues.numbers import NUMBER
from gridpress.kinds.clues.own_lines import own_patterns, start_label, with_start
from gridpress.kinds.paths import forks, links_of, only_cross, walk
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Grid, areas, cell_name
from gridpress.model.kinds import ClueKind, Found
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle
from gridpress.model.rule import Rule
from gridpress.model.sheet import (
    GREY,
    WHITE,
    Line,
    Mark,
    Pen,
    Point,
    Role,
    Text,
    centre,
    centred_in,
)

ROW: Cells = ((0, 0), (0, 1), (0, 2))


def path_of(line: Line, grid: Grid) -> Cells | None:
    """Every cell that a line visits, or None unless it runs from centre to centre on the board."""
    stops = [cell for point in line.points if (cell := centred_in(point)) and cell in grid]
    if len(stops) < len(line.points) or len(set(stops)) < 2:
        return None
    path = stops[:1]
    for (r0, c0), (r1, c1) in pairwise(stops):
        rise, run = r1 - r0, c1 - c0
        if rise and run and abs(rise) != abs(run):
            return None
        steps = max(abs(rise), abs(run))
        path += [(r0 + rise * i // steps, c0 + run * i // steps) for i in range(1, steps + 1)]
    return tuple(path)


def joined(paths: Iterable[Cells]) -> list[Cells]:
    """The paths, joined wherever exactly two ends meet."""
    open_paths = list(paths)
    ends: dict[Cell, list[int]] = {}
    for index, path in enumerate(open_paths):
        for end in (path[0], path[-1]):
            ends.setdefault(end, []).append(index)
    used: set[int] = set()
    whole = []
    for index, path in enumerate(open_paths):
        if index in used:
            continue
        used.add(index)
        for _ in ("forward", "backward"):
            while len(meeting := ends[path[-1]]) == 2 and not used.issuperset(meeting):
                (following,) = set(meeting) - used
                used.add(following)
                more = open_paths[following]
                path += (more if more[0] == path[-1] else more[::-1])[1:]
            path = path[::-1]
        whole.append(path)
    return whole


def check_path(clue: Clue, what: str) -> None:
    if len(clue.cells) < 2:
        raise InputError(f"the {what} at {clue.place} needs at least two cells")
    for a, b in pairwise(clue.cells):
        if max(abs(a[0] - b[0]), abs(a[1] - b[1])) != 1:
            raise InputError(
                f"the {what} at {clue.place} jumps from {cell_name(a)} to {cell_name(b)}; "
                "list every cell on it, in order"
            )


def undirected(path: Cells) -> Cells:
    """One spelling for a line that reads the same from either end, or from anywhere if closed."""
    if path[0] != path[-1]:
        return min(path, path[::-1])
    first = min(path)
    turns = [path[i:-1] + path[: i + 1] for i, cell in enumerate(path[:-1]) if cell == first]
    return min(min(turn, turn[::-1]) for turn in turns)


class Lines(ClueKind):
    """Plain lines. Each rule has its own pattern, and a line may carry a number for its rule."""

    name = "line"
    key = "lines"
    open = False
    sample = Clue(name, ROW[:2])

    def normalise(self, clue: Clue, puzzle: Puzzle) -> Clue:
        check_path(clue, "line")
        if own_patterns(puzzle).keys() & set(clue.rules) or (clue.origin and not clue.rules):
            if clue.origin not in ((), clue.cells[:1]):
                raise InputError(f"the line from {clue.place} must list that cell first")
            return clue if clue.origin else replace(clue, cells=undirected(clue.cells))
        if clue.origin:
            raise InputError(f"the line at {cell_name(clue.cells[0])} takes no 'from'")
        if clue.value is not None and clue.rules and PATTERNS.keys() - NUMBERED >= set(clue.rules):
            name = clue.rules[0].removesuffix("-line")
            raise InputError(f"the {name} line at {clue.place} takes no value")
        return replace(clue, cells=undirected(clue.cells))

    def describe(self, clue: Clue) -> Message:
        return say("clue.line", "the line from {cell}", cell=clue.place)

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            for pen in _pens(clue, puzzle):
                yield Line(points=points_of(clue.cells), cells=clue.cells, pen=pen, clue=clue)
            yield from [start_label(clue)] if clue.origin else line_label(clue)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        by_pen: dict[Pen, dict[Mark, Cells]] = {}
        for mark in marks:
            if not isinstance(mark, Line) or mark.role is not Role.LINE or mark.head:
                continue
            if mark.pen and not mark.fill and (path := path_of(mark, grid)):
                by_pen.setdefault(mark.pen, {})[mark] = path
        for paths in by_pen.values():
            for figure in _figures(paths):
                yield self._figure([paths[mark] for mark in figure], tuple(figure), marks)

    def _figure(self, pieces: list[Cells], own: tuple[Mark, ...], marks: Sequence[Mark]) -> Found:
        """A solver sees no seam, so strokes that make one path or loop are one line."""

        def found(paths: Iterable[Cells]) -> Found:
            bare = Found(tuple(Clue(self.name, undirected(path)) for path in paths), own)
            return with_start(bare, marks) or with_label(bare, marks)

        if len(pieces) == 1:
            return found(pieces)
        if all(len(beside) < 3 for beside in links_of(pieces).values()):
            return found([walk(pieces)])
        lines, whole = joined(pieces), found([walk(pieces)]) if forks(pieces) else None
        return replace(found(lines), pieced=True, crossed=only_cross(lines), whole=whole)


def as_read(found: Found, rules: Collection[Rule]) -> Found:
    """Lines that meet, as these rules take them. They stay pieced if that would be a guess.

    A rule that lets a line fork cannot tell a cross from two lines. Any other can.
    """
    branching = {rule.branches for rule in rules if rule.whole_line}
    if branching == {True} and found.whole:
        return found.whole
    return replace(found, pieced=False) if branching == {False} and found.crossed else found


def _pens(clue: Clue, puzzle: Puzzle) -> Iterator[Pen]:
    """The patterns of several rules lie one on another: the broadest first, the others darker."""
    known = PATTERNS | own_patterns(puzzle)
    patterns = [known.get(rule, (BAND,)) for rule in clue.rules] or [(BAND,)]
    first, *more = sorted(patterns, key=lambda pens: str(pens[0].width), reverse=True)
    yield from first
    for pen in (pen for pens in more for pen in pens):
        yield pen if pen.colour == WHITE else replace(pen, colour=GREY)


def points_of(cells: Cells) -> tuple[Point, ...]:
    return tuple(map(centre, cells))


def line_label(clue: Clue) -> Iterator[Mark]:
    """A line's own number, between its first two cells."""
    if clue.value is not None:
        (x0, y0), (x1, y1) = points_of(clue.cells[:2])
        at, text = ((x0 + x1) / 2, (y0 + y1) / 2), str(clue.value)
        yield Text(at=at, cells=clue.cells[:2], text=text, size=0.3, backing=WHITE, clue=clue)


def with_label(found: Found, marks: Sequence[Mark]) -> Found:
    """A lone line with the one number that stands on its first or last step, if there is one."""
    clue, *others = found.clues
    steps = (points_of(clue.cells[:2]), points_of(clue.cells[-2:]))
    if clue.cells[0] == clue.cells[-1]:
        steps = (points_of(undirected(clue.cells)[:2]),) * 2
    spots = {((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in steps}
    labels = [
        m for m in marks if isinstance(m, Text) and m.at in spots and NUMBER.fullmatch(m.text)
    ]
    if others or len(labels) != 1:
        return found
    clue = replace(clue, value=int(labels[0].text))
    return replace(found, clues=(clue,), marks=(*found.marks, *labels))


def _figures(paths: dict[Mark, Cells]) -> Iterator[list[Mark]]:
    """The marks, grouped into those that touch."""
    through: dict[Cell, list[Mark]] = {}
    for mark, path in paths.items():
        for cell in path:
            through.setdefault(cell, []).append(mark)
    return areas(paths, lambda mark: [other for cell in paths[mark] for other in through[cell]])


LINES = Lines()
