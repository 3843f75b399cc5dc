"""How players join pairs: keep numbers apart, leave each a way through, and take no detour.

The last rests on there being one solution. A walkthrough may use that, and says when it does;
a proof never sees it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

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


class OverPieces(Reasoner):
    """It looks at the lines drawn so far. Cells and steps go by their numbers in the grid."""

    wide = True

    def __init__(self, premise: Premise, notebook: Notebook, ends: Mapping[Cell, Clue]) -> None:
        super().__init__([premise])
        assumed = [p for p in notebook.premises if p.condition.routine]
        joined = next(p for p in notebook.premises if p.spots == premise.spots)
        self.premises = tuple(dict.fromkeys((premise, joined, *assumed)))
        self.cells = notebook.puzzle.grid.cells
        index = {cell: number for number, cell in enumerate(self.cells)}
        self.steps = [(index[a], index[b]) for a, b in notebook.puzzle.grid.edges]
        self.ends = {index[cell]: clue for cell, clue in ends.items()}
        twins: dict[object, list[int]] = {}
        for cell, clue in self.ends.items():
            twins.setdefault(clue.value, []).append(cell)
        self.pairs = [pair for pair in twins.values() if len(pair) == 2]
        self.pair_of = {cell: pair[0] for pair in self.pairs for cell in pair}
        self.exits: list[list[tuple[int, int]]] = [[] for _ in index]
        for step, (a, b) in enumerate(self.steps):
            self.exits[a].append((step, b))
            self.exits[b].append((step, a))

    def pieces(self, known: Known) -> list[int]:
        """For each cell, the first of its piece of line: a number's, if the piece has one."""
        first = [-1] * len(self.cells)
        for start in (*self.ends, *range(len(first))):
            if first[start] < 0:
                first[start] = start
                piece = [start]
                for cell in piece:
                    for step, other in self.exits[cell]:
                        if known[step] == ON and first[other] < 0:
                            first[other] = start
                            piece.append(other)
        return first

    def verdict(self, known: Known) -> Settled:
        """The steps that it settles, or None if all is lost; then why, and the clues to name."""
        raise NotImplementedError

    def narrowed(self, known: Known) -> Sequence[int] | None:
        settled, _, _ = self.verdict(known)
        return None if settled is None else [settled.get(n, mask) for n, mask in enumerate(known)]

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
        mixing, closing, spare = [], [], [0] * len(first)
        for piece in first:
            spare[piece] += 1
        for step, (a, b) in enumerate(self.steps):
            a, b = first[a], first[b]
            spare[a] -= known[step] == ON
            if known[step] == EITHER and a == b:
                closing.append(step)
            elif known[step] == EITHER and a in ends and b in ends:
                mixing += [step] * (ends[a].value != ends[b].value)
        if any(spare[piece] < 1 for piece in first):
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
        for step, (a, b) in enumerate(self.steps):
            if known[step] != ON and pair[a] == pair[b] is not None:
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

    def verdict(self, known: Known) -> Settled:
        area = [piece if piece in self.ends else -1 for piece in self.pieces(known)]
        beside: dict[int, set[int]] = {end: {end} for end in self.ends}
        for start in range(len(area)):
            if area[start] >= 0:
                continue
            area[start], cells = start, [start]
            for cell in cells:
                for step, other in self.exits[cell]:
                    if area[other] < 0 and known[step] != OFF:
                        area[other] = start
                        cells.append(other)
        for (a, b), mask in zip(self.steps, known, strict=True):
            if mask != OFF and area[a] != area[b]:
                beside.setdefault(area[a], set()).add(area[b])
                beside.setdefault(area[b], set()).add(area[a])
        for a, b in self.pairs:
            shared = beside[a] & beside[b]
            if area[a] != area[b] and a not in shared and shared <= self.ends.keys():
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
