"""Lines with something at an end: thermometers, arrows, and lines between two symbols."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from gridpress.kinds.clues.lines import LINES, ROW, check_path, line_label, path_of, points_of
from gridpress.kinds.clues.variants.base import Symbol, VariantKind, cells_round
from gridpress.kinds.colours import is_plain, name_of
from gridpress.kinds.paths import cut_at, only_cross
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Cells, Grid
from gridpress.model.kinds import Found
from gridpress.model.puzzle import Puzzle
from gridpress.model.sheet import GREY, LIGHT, WHITE, Line, Mark, Pen, Role, Shape, Weight

_THIN = Pen(GREY, Weight.MEDIUM)
_SHAFTS = {
    "average-arrow": replace(_THIN, dash=(0.14, 0.09)),
    "product-arrow": Pen(GREY, 0.06, (0, 0.12)),
    "variety-arrow": replace(_THIN, dash=(0.24, 0.06, 0.03, 0.06, 0.03, 0.06)),
    "value-indexing": replace(_THIN, dash=(0.24, 0.07, 0.04, 0.07)),
}


def _paths(marks: Sequence[Mark], role: Role, grid: Grid) -> Iterator[tuple[Line, Cells]]:
    for mark in marks:
        if isinstance(mark, Line) and mark.role is role and (path := path_of(mark, grid)):
            yield mark, path


def _from_bulbs(
    marks: Sequence[Mark], role: Role, grid: Grid, bulbs: Mapping[Cell, Shape]
) -> Iterator[tuple[Cells, Shape, tuple[Mark, ...]]]:
    """Each line's path from its bulb, that bulb, and the marks on the way, its own line first.

    A branch starts on another line in the same pen. It is traced if just one way leads back.
    """
    loose = dict(_paths(marks, role, grid))
    traced: dict[Line, tuple[Cells, tuple[Line, ...]]] = {
        line: (path, (line,)) for line, path in loose.items() if path[0] in bulbs
    }
    while True:
        branches = {}
        for line in (line for line in loose if line not in traced):
            start = loose[line][0]
            ways = {
                path[:index]: trunks
                for trunk, (path, trunks) in traced.items()
                for index, cell in enumerate(path[:-1] if trunk.head else path)
                if cell == start and trunk.pen == line.pen
            }
            if len(ways) == 1:
                way, trunks = ways.popitem()
                branches[line] = way + loose[line], (line, *trunks)
        if not branches:
            break
        traced |= branches
    for path, lines in traced.values():
        yield path, bulbs[path[0]], (*lines, bulbs[path[0]])


def _plain(candidates: Iterable[Found]) -> list[Found]:
    """Those in grey and unbroken. Colour or dashes usually announce a twist on the rule."""
    return [
        found
        for found in candidates
        if all(map(is_plain, found.marks))
        if not any(isinstance(m, Line) and m.pen and m.pen.dash for m in found.marks)
    ]


class Thermometers(VariantKind):
    """`cells` start in the bulb. A slow one has a beaded stem."""

    sample = Clue("thermometer", ROW)
    bulb = Symbol("circle", 0.8, None, LIGHT)

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        check_path(clue, self.name)
        return clue

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        role = Role.THERMOMETER
        for clue in clues:
            pen = Pen(LIGHT, 0.3, () if self.default_rule in clue.rules else (0, 0.25))
            yield Line(
                role=role, points=points_of(clue.cells), cells=clue.cells, pen=pen, clue=clue
            )
            yield self.bulb.on(clue.cells[:1], clue, role)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        shapes = (m for m in marks if isinstance(m, Shape) and m.role is Role.THERMOMETER)
        bulbs = {cell: shape for shape in shapes for cell in cells_round(shape.at, 1, grid)}
        for path, _, own in _from_bulbs(marks, Role.THERMOMETER, grid, bulbs):
            yield Found((Clue(self.name, path),), own)

    def customary(self, marks: Sequence[Mark], grid: Grid) -> Iterable[Found]:
        return _plain(self.find(marks, grid))


class Arrows(VariantKind):
    """`cells` start in the bulb. `origin` is the bulb, only if that is longer than one cell."""

    sourced = True
    sample = Clue("arrow", ROW)
    ring = Symbol("circle", 0.8, _THIN, WHITE)

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        self.check_origin(clue, grid)
        bulb = tuple(sorted(set(clue.origin))) or clue.cells[:1]
        if clue.cells[1:]:
            check_path(clue, self.name)
        if clue.cells[0] not in bulb:
            raise self.fault(clue, "must start in its bulb")
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(bulb)}
        if steps not in (set(), {(0, 1)}, {(1, 0)}):
            raise self.fault(clue, "needs a bulb that runs straight along a row or column")
        if bulb[1:] and grid.rows > 9:
            raise self.fault(clue, "has a long bulb, which needs digits below 10")
        return replace(clue, origin=bulb if bulb[1:] else ())

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        role = Role.ARROW
        for clue in (clue for clue in clues if clue.cells[1:]):
            points = points_of(clue.cells)
            pen = next((_SHAFTS[rule] for rule in clue.rules if rule in _SHAFTS), _THIN)
            yield Line(role=role, points=points, cells=clue.cells, pen=pen, head=0.22, clue=clue)
        for bulb, clue in {clue.origin or clue.cells[:1]: clue for clue in clues}.items():
            (top, left), (bottom, right) = bulb[0], bulb[-1]
            ring = self.ring.on(bulb, clue, role)
            yield replace(ring, width=ring.width + right - left, height=ring.height + bottom - top)

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        rings = {m for m in marks if isinstance(m, Shape) and m.role is Role.ARROW}
        covered = Counter(cell for ring in rings for cell in ring.cells)
        bulbs = {cell: ring for ring in rings for cell in ring.cells if covered[cell] == 1}
        for path, ring, own in _from_bulbs(marks, Role.ARROW, grid, bulbs):
            yield Found((Clue(self.name, path, origin=ring.cells),), own)

    def customary(self, marks: Sequence[Mark], grid: Grid) -> Iterable[Found]:
        return _plain(self.find(marks, grid))


def _look(shape: Shape) -> tuple[float, str | None]:
    """What would make a second symbol in a cell a second clue. Greys are all one."""
    colour = name_of(shape.pen.colour) if shape.pen else None
    return shape.width, "grey" if colour == "black" else colour


class EndedLines(VariantKind):
    """A line with the same symbol at both ends."""

    open = False
    shares_symbols = True

    def __init__(self, name: str, rule: str, end: Symbol, pen: Pen, valued: bool = False) -> None:
        super().__init__(name, f"{name}s", rule)
        self.end, self.pen, self.valued = end, pen, valued
        self.sample, self.mimics = Clue(name, ROW), True

    def spelt(self, clue: Clue, grid: Grid) -> Clue:
        check_path(clue, self.name.replace("-", " "))
        return replace(clue, cells=min(clue.cells, clue.cells[::-1]))

    def draw(self, clues: Sequence[Clue], puzzle: Puzzle) -> Iterable[Mark]:
        for clue in clues:
            yield Line(points=points_of(clue.cells), cells=clue.cells, pen=self.pen, clue=clue)
            yield from line_label(clue)
        ends = {clue.cells[end]: clue for clue in clues for end in (0, -1)}
        yield from (self.end.on((cell,), clue) for cell, clue in ends.items())

    def find(self, marks: Sequence[Mark], grid: Grid) -> Iterator[Found]:
        """A line that runs on through a symbol is a clue on each side of it."""
        ends = self._ends(marks, grid)
        for found in LINES.find(marks, grid) if ends else ():
            paths = [part for clue in found.clues for part in cut_at(ends, clue.cells)]
            tips = dict.fromkeys(path[end] for path in paths for end in (0, -1))
            value = found.clues[0].value
            if tips.keys() - ends.keys() or (found.pieced and not only_cross(paths, ends)):
                continue
            if len({ends[tip][0].pen is None for tip in tips}) > 1:
                continue  # a disc among rings is a clue of its own
            if value is None or (self.valued and len(paths) == 1):
                clues = tuple(Clue(self.name, path, value) for path in paths)
                yield Found(clues, (*found.marks, *(mark for tip in tips for mark in ends[tip])))

    def _ends(self, marks: Sequence[Mark], grid: Grid) -> dict[Cell, list[Shape]]:
        """Each cell's symbol. It may be a bare outline, or drawn once for each line that it has."""
        ends: dict[Cell, list[Shape]] = {}
        for mark in marks:
            if not isinstance(mark, Shape):
                continue
            filled = replace(mark, fill=WHITE) if mark.pen and not mark.fill else mark
            for cell in cells_round(mark.at, 1, grid) if any(self.end.among([filled])) else ():
                first = ends.setdefault(cell, [mark])[0]
                if mark != first and _look(mark) == _look(first):
                    ends[cell].append(mark)
        return ends


THERMOMETERS = Thermometers("thermometer", "thermometers", "thermometer")
ARROWS = Arrows("arrow", "arrows", "arrow")
BETWEEN_LINES = EndedLines(
    "between-line", "between", Symbol("circle", 0.8, Pen(), WHITE), Pen(LIGHT, 0.12)
)
DOUBLE_ARROWS = EndedLines("double-arrow", "double-arrow", Arrows.ring, _THIN)
PEA_LINES = EndedLines("pea-line", "split-peas", Arrows.ring, Pen(GREY, 0.07, (0.12, 0.08)))
LOCKOUT_LINES = EndedLines(
    "lockout-line", "lockout", Symbol("diamond", 0.96, Pen(), WHITE), Pen(LIGHT, 0.12), valued=True
)
