"""How players join pairs: keep numbers apart, leave each a way through, and take no detour.

The last rests on there being one solution. A walkthrough may use that, and says when it does;
a proof never sees it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, product

from gridpress.model.bits import bit_grid, bits_where, flags
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Grid, cell_name, edge
from gridpress.model.message import Message, listed, say
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    mask_of,
    values_in,
)
from gridpress.model.reasoning.ideas import idea
from gridpress.model.rule import Condition

Settled = tuple[dict[int, int] | None, Message, Sequence[Clue]]

_NO_U_TURN = idea(
    "no U-turn",
    "A line never runs round three sides of a square of four cells: the short cut "
    "would be a second solution.",
)
_NESTED_BENDS = idea(
    "nested bends",
    "Unless it holds a number, the cell inside a bend bends the same way, or there "
    "would be a second solution.",
)


@dataclass(slots=True, eq=False)
class NoUTurn(Condition):
    """The spots are the four steps round a block of 2x2 cells."""

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) < 3

    def encode(self, encoder: Encoder) -> None:
        encoder.count([encoder.on[spot] for spot in self.spots], 0, 2)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterator[Reasoner]:
        yield InOneBlock(premise, _NO_U_TURN)

    def reasons(self, scene: Scene) -> list[Message]:
        if not scene.strikes:
            said = say("u-turn.made", "{steps} doubles back, and a short cut would {second}")
            lines = [scene.edge(spot) for spot in scene.having(ON)]
            steps = scene.layer.stretches(lines, scene.puzzle, ())  # type: ignore[attr-defined]
            return [said(steps=steps, second=_SECOND)]
        if scene.supposed:
            return scene.so(say("u-turn.briefly", "uniqueness rules out a U-turn"))
        return scene.so(say("u-turn", "a short cut across a U-turn would {second}", second=_SECOND))


@dataclass(slots=True, eq=False)
class BendsNest(Condition):
    """The spots are two steps that bend at `corner`, then those that lead away from `inside`.

    Were that cell empty, the path could as well go through it; and to join it makes a U-turn.
    """

    corner: Cell
    inside: Cell

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values[:2]) < 2 or sum(values[2:]) == 2

    def encode(self, encoder: Encoder) -> None:
        a, b, *away = (encoder.on[spot] for spot in self.spots)
        for needed in [[lit] for lit in away] if away else [[]]:
            encoder.clause([-a, -b, *needed])

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterator[Reasoner]:
        yield InOneBlock(premise, _NESTED_BENDS)

    def reasons(self, scene: Scene) -> list[Message]:
        said = say(
            "bends.nest",
            "a bend at {corner} round {inside} would {second} unless {inside} bends the same way",
        )(corner=cell_name(self.corner), inside=cell_name(self.inside), second=_SECOND)
        if scene.supposed and scene.strikes:
            brief = say("bends.none", "uniqueness bars a bend at {corner} round {inside}")
            if scene.becoming(ON):
                brief = say("bends.follow", "uniqueness makes {inside} bend as {corner} does")
            return scene.so(brief(**said.blanks))
        if scene.becoming(ON):
            return scene.so(said)
        return scene.so(say("bends.cannot", "{rule}, which it cannot", rule=said))


_NOTHING = listed(())
_SECOND = say("second-solution", "give a second solution")


def from_uniqueness(grid: Grid, ends: Mapping[Cell, Clue]) -> Iterator[Condition]:
    """What is true of a puzzle's only solution, if cells may be left empty."""
    for (r, c), down, right in product(grid.cells, (1, -1), (1, -1)):
        corner, inside = (r, c), (r + down, c + right)
        if inside not in grid:
            continue
        arms = (r + down, c), (r, c + right)
        bend = [edge(corner, arm) for arm in arms]
        if down == right == 1:
            yield NoUTurn([*bend, *(edge(inside, arm) for arm in arms)])
        if corner not in ends and inside not in ends:
            away = [edge(inside, far) for far in grid.reach(inside, ((down, 0), (0, right)))]
            yield BendsNest([*bend, *(away if away[1:] else ())], corner, inside)


class InOneBlock(Reasoner):
    """Tries every way to draw a few steps."""

    weight = 1.1

    def __init__(self, premise: Premise, technique: str) -> None:
        super().__init__([premise])
        self.technique = technique

    def narrowed(self, known: Known) -> Sequence[int] | None:
        ways = filter(self.premises[0].condition.holds, product(*map(values_in, known)))
        return [mask_of(values) for values in zip(*ways, strict=True)] or None


@lru_cache(maxsize=8)
def _steps(grid: Grid) -> list[tuple[int, int, int]]:
    index = {cell: number for number, cell in enumerate(grid.cells)}
    return [(step, index[a], index[b]) for step, (a, b) in enumerate(grid.edges)]


@lru_cache(maxsize=1 << 10)  # several reasoners ask, and many suppositions draw no line
def _pieces(grid: Grid, ends: tuple[int, ...], drawn: bytes) -> Sequence[int]:
    """For each cell, the first of its piece of line: a number's, if the piece has one."""
    links: dict[int, list[int]] = {}
    for _, a, b in compress(_steps(grid), drawn):
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    first = list(range(len(grid.cells)))
    for start in (*ends, *sorted(links)):
        piece = links.pop(start, None) or []
        for cell in piece:
            first[cell] = start
            piece += links.pop(cell, ())
    return first


class OverPieces(Reasoner):
    """It looks at the lines drawn so far. Cells and steps go by their numbers in the grid."""

    wide = True

    def __init__(self, premise: Premise, notebook: Notebook, ends: Mapping[Cell, Clue]) -> None:
        super().__init__([premise])
        assumed = [p for p in notebook.premises if p.condition.routine]
        joined = next(p for p in notebook.premises if p.spots == premise.spots)
        self.premises = tuple(dict.fromkeys((premise, joined, *assumed)))
        self.grid = notebook.puzzle.grid
        self.cells, self.board = self.grid.cells, bit_grid(self.grid)
        index = {cell: number for number, cell in enumerate(self.cells)}
        self.steps = _steps(self.grid)
        self.ends = {index[cell]: clue for cell, clue in ends.items()}
        twins: dict[object, list[int]] = {}
        for cell, clue in self.ends.items():
            twins.setdefault(clue.value, []).append(cell)
        self.pairs = [pair for pair in twins.values() if len(pair) == 2]
        self.pair_of = {cell: pair[0] for pair in self.pairs for cell in pair}
        self.exits: list[list[tuple[int, int]]] = [[] for _ in index]
        for step, a, b in self.steps:
            self.exits[a].append((step, b))
            self.exits[b].append((step, a))

    def pieces(self, known: Known) -> Sequence[int]:
        return _pieces(self.grid, (*self.ends,), flags(known, ON))

    def having(self, known: Known, mask: int) -> Iterator[tuple[int, int, int]]:
        """The steps with this mask, each with its two cells."""
        return compress(self.steps, flags(known, mask))

    def verdict(self, known: Known) -> Settled:
        """The steps that it settles, or None if all is lost; then why, and the clues to name."""
        raise NotImplementedError

    def narrowed(self, known: Known) -> Sequence[int] | None:
        settled, _, _ = self.verdict(known)
        if not settled:
            return None if settled is None else known
        return [settled.get(n, mask) for n, mask in enumerate(known)]

    def reasons(self, scene: Scene) -> list[Message]:
        _, said, clues = self.verdict(self.known(scene.masks))
        scene.cite(self.premises[0])
        return scene.so(said(clues=tuple(map(scene.clue, clues))))


class NumbersApart(OverPieces):
    technique = idea(
        "different numbers", "Never draw a step that would join the lines of two different numbers."
    )
    weight = 1.0

    def verdict(self, known: Known) -> Settled:
        first, ends = self.pieces(known), self.ends
        for cell, clue in ends.items():
            if (other := ends[first[cell]]).value != clue.value:
                return None, say("pairs.mixed", "a path joins {clues}"), (other, clue)
        mixing, closing = [], []
        for step, a, b in self.having(known, EITHER):
            a, b = first[a], first[b]
            if a == b:
                closing.append(step)
            elif a in ends and b in ends and ends[a].value != ends[b].value:
                mixing.append(step)
        if known.count(ON) + len(set(first)) > len(first):
            return None, say("pairs.loop", "a line closes into a loop"), ()
        if mixing:
            said = say("pairs.apart", "different numbers must not be joined")
            return dict.fromkeys(mixing, OFF), said, ()
        if not closing and 2 * len({first[cell] for cell in ends}) == len(ends):
            rest = {step: OFF for step, mask in enumerate(known) if mask == EITHER}
            return rest, say("pairs.done", "every pair is joined"), ()
        return dict.fromkeys(closing, OFF), say("pairs.no-loop", "no line may close a loop"), ()


class NoDetour(OverPieces):
    technique = idea(
        "no detour",
        "Where two parts of one pair’s line lie side by side, join them: a way round "
        "would be a second solution.",
    )
    weight = 1.2

    def verdict(self, known: Known) -> Settled:
        first, joining = self.pieces(known), dict[int, int]()
        pair = list(map(self.pair_of.get, first))
        for step, a, b in self.steps:
            if pair[a] == pair[b] is not None and known[step] != ON:
                if known[step] == OFF:
                    said = say(
                        "detour.made",
                        "a path runs beside itself at {cells}, and a short cut would {second}",
                    )
                    cells = cell_name(self.cells[a]), cell_name(self.cells[b])
                    return None, said(cells=cells, second=_SECOND), ()
                joining |= {step: ON} if first[a] != first[b] else {}
        said = say("detour", "where a pair's lines are side by side, a detour would {second}")
        return joining, said(second=_SECOND), ()


class NoneCutOff(OverPieces):
    """It only ends suppositions: a pair needs a step, or an open area, between its two lines."""

    technique = idea("cut off", "No line may wall one end of a pair off from the other.")
    weight = 1.3

    @cached_property
    def from_left(self) -> list[int]:
        """The first cell of each step along a row, as a bit."""
        return [
            self.board.bits[a] for _, a, b in self.steps if self.cells[a][0] == self.cells[b][0]
        ]

    def verdict(self, known: Known) -> Settled:
        board, across = self.board, self.grid.rows * (self.grid.cols - 1)
        lines = dict.fromkeys(self.ends, 0)
        for bit, piece in zip(board.bits, first := self.pieces(known), strict=True):
            if piece in lines:
                lines[piece] |= bit
        right = board.cells ^ bits_where(self.from_left, known[:across], OFF)
        down = board.cells ^ bits_where(board.bits, known[across:], OFF)
        empty, width = board.cells - sum(lines.values()), board.width

        def onward(bits: int) -> int:
            sideways = (bits & right) << 1 | bits >> 1 & right
            return bits | sideways | (bits & down) << width | bits >> width & down

        areas = []
        while empty:
            area, before = empty & -empty, 0
            while area != before:
                area, before = onward(area) & empty, area
            areas.append(onward(area))
            empty ^= area
        for a, b in self.pairs:
            one, other = lines[first[a]], lines[first[b]]
            if not onward(one) & other and not any(one & each and other & each for each in areas):
                said = say("pairs.cut", "{clues} are cut off from each other")
                return None, said, (self.ends[a], self.ends[b])
        return {}, _NOTHING, ()


class WayThrough(OverPieces):
    technique = idea(
        "bottleneck", "If every route between a pair passes one place, their line runs through it."
    )
    weight = 1.6
    in_chains = False

    def verdict(self, known: Known) -> Settled:
        first = self.pieces(known)
        for pair in self.pairs:
            if first[pair[0]] != first[pair[1]]:
                barred = [piece in self.ends and piece not in pair for piece in first]
                narrow = self._needed(known, pair[0], pair[1], barred)
                if steps := {step: ON for step in narrow if known[step] == EITHER}:
                    said = say("pairs.narrow", "every route between {clues} shares a bottleneck")
                    return steps, said, [self.ends[cell] for cell in pair]
        return {}, _NOTHING, ()

    def _needed(self, known: Known, start: int, end: int, barred: list[bool]) -> list[int]:
        """The steps that every route takes."""
        came = self._flood(known, start, barred, {})
        if end not in came:
            return []
        route: dict[int, int] = {}  # each step of one route, and the cell that it leads to
        while end != start:
            step, before = came[end]
            route[step], end = end, before
        # Flooding onward without the route's forward steps stops just where one is needed.
        needed, reached = [], self._flood(known, start, barred, route)
        for step, cell in reversed(route.items()):
            if cell not in reached:
                needed.append(step)
                self._flood(known, cell, barred, route, reached)
        return needed

    def _flood(
        self,
        known: Known,
        start: int,
        barred: list[bool],
        shut: Mapping[int, int],
        came: dict[int, tuple[int, int]] | None = None,
    ) -> dict[int, tuple[int, int]]:
        """Each cell in reach, with the step into it and the cell before."""
        came, queue = came or {}, [start]
        came[start] = -1, -1
        for cell in queue:
            for step, other in self.exits[cell]:
                if other in came or known[step] == OFF or barred[other] or shut.get(step) == other:
                    continue
                came[other] = step, cell
                queue.append(other)
        return came


OVER_PIECES = NumbersApart, NoneCutOff, WayThrough
