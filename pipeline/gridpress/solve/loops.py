"""A single loop by lazy cuts: solve, forbid each loop that closes too soon, and repeat."""

from collections.abc import Iterator, Sequence

from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Grid
from gridpress.solve.cuts import Truth


class OneLoop:
    """The edges taken, which are known to form loops, form just one."""

    def __init__(self, encoder: Encoder, points: Grid, taken: Sequence[Lit], guard: Lit) -> None:
        self.guard = guard
        self.flag = encoder.flag
        self.longest_seen: set[frozenset[Lit]] = set()
        self.cols = cols = points.cols
        self.size = points.rows * cols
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
        _colour_faces(encoder, encoder.faces(points), rows, columns)

    def strain(self) -> list[Lit]:
        return []

    def cuts(self, true: Truth) -> Iterator[list[Lit]]:
        loops = sorted(self._loops(true), key=lambda loop: len(loop[0]))
        if len(loops) < 2:
            return
        for index, (points, opened) in enumerate(loops):
            # If this loop closes, nothing lies beyond its rows and columns, or on another loop.
            cols = [point % self.cols for point in points]
            beyond = [self.above[min(points) // self.cols], self.below[max(points) // self.cols]]
            beyond += [self.left[min(cols)], self.right[max(cols)]]
            for lit in [lit for lit in beyond if true[lit]] or [-loops[index - 1][1][0]]:
                yield [-lit, *opened]
        longest = frozenset(loops[-1][1])
        if longest in self.longest_seen:  # or it may come back with each stray loop in turn
            closed = self.flag()
            yield [closed, *longest]
            yield from ([-closed, -lit] for _, _, lit in self.edges if -lit not in longest)
        self.longest_seen.add(longest)

    def _loops(self, true: Truth) -> Iterator[tuple[list[int], list[Lit]]]:
        """Each loop's points, and the statements that its edges are not taken."""
        # A point has two neighbours on its loop, so their sum less one of them is the other.
        neighbours, edges, seen = [0] * self.size, [0] * self.size, [False] * self.size
        taken = [edge for edge in self.edges if true[edge[2]]]
        for a, b, lit in taken:
            neighbours[a] += b
            neighbours[b] += a
            edges[a] += lit
            edges[b] += lit
        for before, here, lit in taken:
            if not seen[here]:
                points, opened = [], []
                while not seen[here]:
                    seen[here] = True
                    points.append(here)
                    opened.append(-lit)
                    before, here, lit = here, neighbours[here] - before, edges[here] - lit
                yield points, opened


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
    encoder: Encoder,
    inside: Sequence[Sequence[Lit]],
    rows: Sequence[Sequence[Lit]],
    columns: Sequence[Sequence[Lit]],
) -> None:
    """Each face is inside the loop or outside, and an edge is taken just where the two meet.

    This follows from the rest, but a solver is slow to find such arguments of parity unaided.
    """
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
