"""A layer of bridges. Its spots are the pairs of islands that see each other."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, pairwise
from typing import cast

from gridpress.kinds.layers.cells import code_text
from gridpress.kinds.layers.loops import steps_in_json
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells, Edge, cell_name, edge
from gridpress.model.kinds import CellKind
from gridpress.model.layer import Change, Layer, Term, Terms, Values
from gridpress.model.message import Message, say
from gridpress.model.progress import Progress, stroke
from gridpress.model.puzzle import Code, Puzzle, Solution
from gridpress.model.sheet import BLACK, GREY, Depth, Line, Mark, Pen, Role, cell_at, centre

_PENS = {1: Pen(BLACK, 0.06), 2: Pen(BLACK, 0.06, twin=0.22)}
_BEGUN = Pen(BLACK, 0.06, dash=(0.14, 0.1))
BRIDGE_MARKS = Message(
    "walk-bridges",
    "A dashed line is a bridge that may yet be doubled, and a cross marks where none can go. "
    "New marks are black, and earlier ones grey.",
)
_OTHER_STROKES = str.maketrans('─—═│║‖"', "--=|HHH")


def span(pair: Edge) -> Cells:
    """The cells from one island to the other, both included."""
    (top, left), (bottom, right) = pair
    return tuple((r, c) for r in range(top, bottom + 1) for c in range(left, right + 1))


@lru_cache(maxsize=16)
def pairs_among(islands: Cells) -> tuple[Edge, ...]:
    """Those that see each other: along the rows, then down the columns."""
    across = [(a, b) for a, b in pairwise(sorted(islands)) if a[0] == b[0]]
    by_column = sorted(islands, key=lambda cell: cell[::-1])
    return (*across, *((a, b) for a, b in pairwise(by_column) if a[1] == b[1]))


@dataclass(frozen=True)
class Bridges(Layer):
    kind: CellKind  # whose cells are the islands

    name = key = "bridges"
    code_reading = (
        "Give the number of bridges from each of its islands to the next, in order, "
        "with 0 where there is none."
    )
    terms = Terms(Term("joined", "joined", "bridge"), Term("not joined", "not joined", "gap"))

    def islands(self, puzzle: Puzzle) -> Cells:
        return tuple([clue.cells[0] for clue in puzzle.of_kind(self.kind.name)])

    def spots(self, puzzle: Puzzle) -> Sequence[Edge]:
        return pairs_among(self.islands(puzzle))

    def values(self, puzzle: Puzzle) -> range:
        return range(3)

    def built(self, puzzle: Puzzle, solution: Solution) -> dict[Edge, int]:
        return {pair: n for pair, n in zip(self.spots(puzzle), solution, strict=True) if n}

    def steps(self, puzzle: Puzzle, solution: Solution) -> dict[Edge, int]:
        """The bridges on each step from a cell to the next, which is how editors keep them."""
        built = self.built(puzzle, solution)
        return {step: count for pair, count in built.items() for step in pairwise(span(pair))}

    def from_steps(self, puzzle: Puzzle, steps: dict[Edge, int]) -> Solution:
        """The reverse of `steps`. Raises InputError."""
        solution = tuple(steps.get(next(pairwise(span(p))), 0) for p in self.spots(puzzle))
        whole = self.steps(puzzle, solution)
        for step in sorted(steps.keys() | whole.keys()):
            if steps.get(step, 0) != whole.get(step, 0):
                raise InputError(
                    f"the bridge at {cell_name(step[0])} does not run from one island to another"
                )
        return solution

    def draw(self, puzzle: Puzzle, solution: Solution) -> Iterable[Mark]:
        return [
            Line(points=tuple(map(centre, span(pair))), pen=_PENS[count], answer=True)
            for pair, count in self.built(puzzle, solution).items()
        ]

    def find(self, marks: Sequence[Mark], puzzle: Puzzle) -> Solution | None:
        steps: dict[Edge, int] = {}
        for mark in marks:
            if isinstance(mark, Line) and mark.role is Role.LINE and mark.pen:
                for a, b in pairwise(map(cell_at, mark.points)):
                    steps |= dict.fromkeys(pairwise(span(edge(a, b))), 2 if mark.pen.twin else 1)
        try:
            return self.from_steps(puzzle, steps) if steps else None
        except InputError:
            return None

    def to_text(self, puzzle: Puzzle, solution: Solution) -> list[str]:
        """A sign for each cell. A row or column is added where two islands have none between."""
        signs: dict[Cell, str] = {}
        for pair, count in self.built(puzzle, solution).items():
            signs |= dict.fromkeys(_doubled(pair), _strokes(pair)[count])
        for clue in puzzle.of_kind(self.kind.name):
            ((row, col),) = clue.cells
            signs[2 * row, 2 * col] = self.kind.token(clue.value)
        return [" ".join(signs.get(place, ".") for place in row) for row in self._places(puzzle)]

    def from_text(self, puzzle: Puzzle, lines: Sequence[str]) -> Solution:
        places = self._places(puzzle)
        rows = [line.translate(_OTHER_STROKES).split() for line in lines if line.strip()]
        rows = [row if len(row) == len(places[0]) else list("".join(row)) for row in rows]
        if [*map(len, rows)] != [*map(len, places)]:
            raise InputError(
                f"the solution needs {len(places)} rows of {len(places[0])} signs: one for each "
                "cell, and a row or column more wherever two islands have no cell between them"
            )
        signs = dict(zip(chain(*places), chain(*rows), strict=True))
        solution = tuple(
            max(0, *(_strokes(pair).find(signs.get(place, ".")) for place in _doubled(pair)))
            for pair in self.spots(puzzle)
        )
        for number, line in enumerate(self.to_text(puzzle, solution), 1):
            for sign, right in zip(rows[number - 1], line.split(), strict=True):
                if sign != right and (sign != "o" or right in ".-=|H"):
                    raise InputError(
                        f"row {number} of the solution has '{sign[:20]}' where '{right}' belongs; "
                        "a bridge is - or = across and | or H down, from island to island"
                    )
        return solution

    def _places(self, puzzle: Puzzle) -> list[list[Cell]]:
        """Where the text has signs, counted in half cells."""
        between = [a for a, *more in map(_doubled, self.spots(puzzle)) if not more]
        rows = {*range(0, 2 * puzzle.grid.rows, 2), *(row for row, _ in between)}
        cols = sorted({*range(0, 2 * puzzle.grid.cols, 2), *(col for _, col in between)})
        return [[(row, col) for col in cols] for row in sorted(rows)]

    def to_json(self, puzzle: Puzzle, solution: Solution) -> dict[str, list[str]]:
        steps, rows = self.steps(puzzle, solution), puzzle.grid.row_cells
        across = [pairwise(row) for row in rows]
        down = [zip(*two, strict=True) for two in pairwise(rows)]
        return {
            key: ["".join(str(steps.get(step, 0)) for step in row) for row in each]
            for key, each in (("h", across), ("v", down))
        }

    def from_json(self, puzzle: Puzzle, data: object) -> Solution:
        counts = map(int, steps_in_json(puzzle.grid, data, "012"))
        return self.from_steps(puzzle, dict(zip(puzzle.grid.edges, counts, strict=True)))

    def code(self, puzzle: Puzzle, solution: Solution, code: Code) -> str:
        axis, each = int(code.axis == "column"), zip(self.spots(puzzle), solution, strict=True)
        return code_text([n for (a, b), n in each if a[axis] == b[axis] == code.index] or [0])

    def differing(self, puzzle: Puzzle, first: Solution, second: Solution) -> Cells:
        each = zip(self.spots(puzzle), first, second, strict=True)
        return tuple(sorted({island for pair, a, b in each if a != b for island in pair}))

    def fact(self, left: Values, struck: Values) -> Message:
        if left == (0,):
            return say("bridges.none", "no bridge joins {who}")
        if len(left) == 1:
            return say("bridges.built", "a {n|single|double} bridge joins {who}", n=left[0])
        if 1 not in left:
            return say("bridges.even", "a double bridge or none joins {who}")
        if 0 in left:
            return say("bridges.at-most", "at most one bridge joins {who}")
        return say("bridges.at-least", "at least one bridge joins {who}")

    def facts(
        self, changes: Sequence[Change], puzzle: Puzzle, near: Sequence[Cell]
    ) -> list[Message]:
        """Bridges that meet are told from the island that they share."""
        ends = Counter(island for pair, _, _ in changes for island in cast(Edge, pair))
        alike: dict[tuple[Cell, Values], list[str]] = {}
        for pair, left, _ in sorted(changes, key=lambda change: -sum(change[1])):
            start, end = sorted(cast(Edge, pair), key=lambda cell: (-ends[cell], cell not in near))
            alike.setdefault((start, left), []).append(cell_name(end))
        who = say("bridges.from", "{start} to {ends||each of }{ends}")
        none = say("bridges.from-none", "{start} to {ends:or}")
        return [
            self.fact(left, ())(
                who=(who if any(left) else none)(start=cell_name(start), ends=(*to,))
            )
            for (start, left), to in alike.items()
        ]

    def draw_progress(self, puzzle: Puzzle, progress: Progress) -> Iterable[Mark]:
        """As solvers do, it crosses out no gap that a bridge or a full island already closes."""
        pairs = self.spots(puzzle)
        built = self.built(puzzle, progress.values(pairs))
        begun = [pair for pair in pairs if 0 not in progress.pencil.get(pair, (0,))]
        for pair in (*built, *begun):
            new = pair in progress.new or 0 in progress.struck.get(pair, ())
            pen = replace(
                _PENS[built[pair]] if pair in built else _BEGUN,
                colour=BLACK if new else GREY,
                width=0.09 if new else 0.06,
            )
            yield stroke(map(centre, pair), pen, Depth.UNDER)
        ending = Counter(island for pair, count in built.items() for island in pair * count)
        ending.update(chain(*begun))
        taken = {cell for pair in (*built, *begun) for cell in span(pair)[1:-1]}
        taken |= {
            c.cells[0] for c in puzzle.of_kind(self.kind.name) if ending[c.cells[0]] == c.value
        }
        for pair in pairs:
            if progress.known.get(pair) == 0 and taken.isdisjoint(span(pair)):
                yield from progress.cross(pair, self.middle_of(pair))

    def legend(self, progress: Progress) -> Iterable[Message]:
        return (BRIDGE_MARKS,)


def _doubled(pair: Edge) -> Cells:
    """The places between two islands, counted in half cells."""
    (top, left), (bottom, right) = pair
    return span(((2 * top, 2 * left), (2 * bottom, 2 * right)))[1:-1]


def _strokes(pair: Edge) -> str:
    return ".-=" if pair[0][0] == pair[1][0] else ".|H"
