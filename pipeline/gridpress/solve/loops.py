"""A single loop by lazy cuts: solve, forbid each loop that closes too soon, and repeat."""

from collections.abc import Iterator, Sequence

from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Grid
from gridpress.solve.cuts import Truth


class OneLoop:
    """The edges taken, which are known to form loops, form just one."""

    def __init__(self, encoder: Encoder, points: Grid, taken: Sequence[Lit], guard: Lit) -> None:
        self.guard = guard
        self.cols = cols = points.cols
        self.edges = [
            (r * cols + c, s * cols + d, lit)
            for ((r, c), (s, d)), lit in zip(points.edges, taken, strict=True)
        ]
        # Every loop has edges that run across and edges that run down, so these find any of them.
        across, down = taken[: points.rows * (cols - 1)], taken[points.rows * (cols - 1) :]
        rows = [across[r * (cols - 1) : (r + 1) * (cols - 1)] for r in range(points.rows)]
        columns = [down[c::cols] for c in range(cols)]
        self.above, self.below = _before_and_after(encoder, rows)
        self.left, self.right = _before_and_after(encoder, columns)
        encoder.clause(across)
        _colour_faces(encoder, rows, columns)

    def cuts(self, true: Truth) -> Iterator[list[Lit]]:
        exits: dict[int, dict[int, Lit]] = {}
        for a, b, lit in self.edges:
            if true[lit]:
                exits.setdefault(a, {})[b] = exits.setdefault(b, {})[a] = lit
        loops = []
        while exits:
            points, edges = [next(iter(exits))], set[Lit]()
            for point in points:
                if onward := exits.pop(point, None):
                    points += onward
                    edges.update(onward.values())
            loops.append((points, [-lit for lit in edges]))
        if len(loops) < 2:
            return
        for index, (points, opened) in enumerate(loops):
            # If this loop closes, nothing may lie beyond its rows and columns, nor the next loop.
            rows, cols = [p // self.cols for p in points], [p % self.cols for p in points]
            beyond = [self.above[min(rows)], self.below[max(rows)]]
            beyond += [self.left[min(cols)], self.right[max(cols)]]
            elsewhere = [lit for lit in beyond if true[lit]] or [-loops[index - 1][1][0]]
            for lit in elsewhere:
                yield [-lit, *opened]


def _before_and_after(
    encoder: Encoder, lines: Sequence[Sequence[Lit]]
) -> tuple[list[Lit], list[Lit]]:
    """For each line, the statements that an earlier one has an edge, and that a later one has."""
    used = [encoder.any(line) for line in lines]
    before, after = [FALSE], [FALSE]
    for first, last in zip(used[:-1], reversed(used), strict=False):
        before.append(encoder.any([before[-1], first]))
        after.append(encoder.any([after[-1], last]))
    return before, after[::-1]


def _colour_faces(
    encoder: Encoder, rows: Sequence[Sequence[Lit]], columns: Sequence[Sequence[Lit]]
) -> None:
    """Each face is inside the loop or outside, and an edge is taken just where the two meet.

    This follows from the rest, but a solver is slow to find such arguments of parity unaided.
    """
    inside = [[encoder.flag() for _ in columns[1:]] for _ in rows[1:]]
    border = [FALSE] * (len(columns) - 1)
    layers = [border, *inside, border]
    sides = [zip(rows[r], layers[r], layers[r + 1], strict=True) for r in range(len(rows))]
    for r, faces in enumerate(inside):
        edges = [column[r] for column in columns]
        sides.append(zip(edges, [FALSE, *faces], [*faces, FALSE], strict=True))
    clause = encoder.clause
    for line in sides:
        for edge, a, b in line:
            clause((-edge, a, b))
            clause((-edge, -a, -b))
            clause((edge, -a, b))
            clause((edge, a, -b))
