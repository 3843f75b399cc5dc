"""Rules for a diagonal in every cell: numbers count those that meet, and none close a circuit."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import cast

from gridpress.kinds.clues.points import POINT_NUMBERS
from gridpress.kinds.layers.slants import Slants, ends_of
from gridpress.model.clue import Clue
from gridpress.model.encoder import Encoder
from gridpress.model.grid import Cell, Grid
from gridpress.model.message import Message, counted, say, word
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import EITHER, OFF, ON, Known, Notebook, Premise, Reasoner, Scene
from gridpress.model.reasoning.ideas import idea
from gridpress.model.reasoning.reasoner import Masks, Strikes
from gridpress.model.rule import Condition, Rule
from gridpress.rules.techniques import DEAD_END, NEIGHBOURING_NUMBERS

LONGEST_RUN = 6  # numbers in a line that are weighed together

_LINE_OF_NUMBERS = idea(
    "line of numbers",
    "What two neighbouring numbers force is handed on along a line of 2s between them.",
)


def _towards(clue: Clue) -> list[int]:
    """For each cell around a number, the diagonal that touches it."""
    return [(sum(clue.origin[0]) - sum(cell)) % 2 for cell in clue.cells]


class Touches(Reasoner):
    """One number, or a line of them. A cell between two numbers touches just one, whichever way
    it slants, so what is left of their sum must come from the cells at the line's ends.
    """

    def __init__(self, premises: Sequence[Premise]) -> None:
        super().__init__(premises)
        self.wanted, self.ends = 0, dict[int, int]()  # by spot, the mask that touches
        for premise in premises:
            meeting = cast(Meeting, premise.condition)
            self.wanted += meeting.number
            for spot, way in zip(premise.spots, meeting.towards, strict=True):
                if self.ends.pop(spot, None):
                    self.wanted -= 1
                else:
                    self.ends[spot] = 1 << way
        if premises[1:]:
            self.technique = _LINE_OF_NUMBERS if premises[2:] else NEIGHBOURING_NUMBERS
            self.weight = 2.5 if premises[2:] else 2.1

    def tally(self, masks: Mapping[int, int] | Masks) -> tuple[int, int]:
        """The diagonals that are still owed, and the open cells that could give them."""
        have = sum(masks[spot] == mask for spot, mask in self.ends.items())
        return self.wanted - have, sum(masks[spot] == EITHER for spot in self.ends)

    def narrowed(self, known: Known) -> Sequence[int] | None:
        owed, blank, ends = self.wanted, 0, self.ends
        for spot, mask in zip(self.spots, known, strict=True):
            if spot in ends:
                owed -= mask == ends[spot]
                blank += mask == EITHER
        if not blank or owed not in (0, blank):
            return known if 0 <= owed <= blank else None
        return [
            ends[spot] ^ (0 if owed else EITHER) if mask == EITHER and spot in ends else mask
            for spot, mask in zip(self.spots, known, strict=True)
        ]

    def reasons(self, scene: Scene) -> list[Message]:
        owed, blank = self.tally(scene.masks)
        who = tuple(scene.about(premise).subject for premise in self.premises)
        left, have = counted(blank, "other cell" if who[1:] else "cell"), self.wanted - owed
        if who[1:]:
            between = say(
                "touch.between",
                "each cell between {who} gives a diagonal to just one of them",
                who=who,
            )
            said = say(
                "touch.ends",
                "besides those, they need {n:word} more and have {left||only |only }{left} left",
            )
            if owed <= 0:
                said = say("touch.enough", "counting those, they have all that they need")
            if owed < 0:
                said = say("touch.excess", "counting those, they have too many")
            return [between, *scene.so(said(n=owed, left=left))]
        said = say("touch.short", "{who} needs {lacks} and has {left||only |only }{left} left")
        if owed < 0:
            said = say("touch.over", "{who} is touched by {have}")
        elif not owed:
            said = say("touch.full", "{who} {have|allows|already has its|already has its} {have}")
        lacks = counted(owed, "more diagonal" if have else "diagonal")
        return scene.so(said(who=who[0], lacks=lacks, left=left, have=counted(have, "diagonal")))


@dataclass(slots=True, eq=False)
class Meeting(Condition):
    """So many of the cells around a point slant towards it."""

    towards: Sequence[int]
    number: int

    def holds(self, values: Sequence[int]) -> bool:
        return sum(a == b for a, b in zip(values, self.towards, strict=True)) == self.number

    def encode(self, encoder: Encoder) -> None:
        each = zip(map(encoder.on.__getitem__, self.spots), self.towards, strict=True)
        encoder.count([lit if way else -lit for lit, way in each], self.number, self.number)

    def likeness(self) -> Hashable:
        return Meeting, tuple(self.towards), self.number

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield Touches([premise])


class CountsMeeting(Rule):
    name = "counts-meeting"
    sentence = "A number counts the diagonals that touch its point."
    needs = (Slants, POINT_NUMBERS)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in puzzle.of_kind(POINT_NUMBERS.name):
            if clue.number is not None:
                yield Meeting(clue.cells, _towards(clue), clue.number, clue=clue)

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        counts = dict.fromkeys(puzzle.grid.corners.cells, 0)
        for cell in puzzle.grid.cells:
            for point in ends_of(cell, answer[cell]):
                counts[point] += 1
        return [POINT_NUMBERS.at(point, count, puzzle.grid) for point, count in counts.items()]

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        at = {clue.origin[0]: each for each in premises for clue in each.condition.cited()}
        for (row, col), (down, across) in product(at, ((0, 1), (1, 0))):
            run = [at[row, col]]
            for far in range(1, LONGEST_RUN):
                if not (last := at.get((row + far * down, col + far * across))):
                    break
                yield Touches(run := [*run, last])
                if cast(Meeting, last.condition).number != 2:
                    break


class Forest:
    """Which points the diagonals so far have joined. Cells and points go by their numbers."""

    def __init__(self, grid: Grid) -> None:
        self.cols = grid.cols
        self.parent = list(range((grid.rows + 1) * (grid.cols + 1)))

    def roots(self, cell: int, rising: int) -> tuple[int, int]:
        parent, corner = self.parent, cell + cell // self.cols
        a, b = corner + rising, corner + self.cols + 2 - rising
        while a != parent[a]:
            parent[a] = parent[parent[a]]
            a = parent[a]
        while b != parent[b]:
            parent[b] = parent[parent[b]]
            b = parent[b]
        return a, b

    def closes(self, cell: int, rising: int) -> bool:
        a, b = self.roots(cell, rising)
        return a == b

    def grow(self, values: Iterable[int | None]) -> int | None:
        """Draws the diagonals in order, as far as the first that would close a circuit."""
        for cell, rising in enumerate(values):
            if rising is not None:
                a, b = self.roots(cell, rising)
                if a == b:
                    return cell
                self.parent[b] = a
        return None


def _circuit(grid: Grid, values: Sequence[int | None]) -> list[Cell]:
    """The cells of the first closed circuit, if there is one."""
    if (last := Forest(grid).grow(values)) is None:
        return []
    exits: dict[Cell, dict[Cell, Cell]] = {}
    for cell, rising in zip(grid.cells[:last], values, strict=False):
        if rising is not None:
            a, b = ends_of(cell, rising)
            exits.setdefault(a, {})[b] = exits.setdefault(b, {})[a] = cell
    start, point = ends_of(grid.cells[last], values[last] or 0)
    back, queue, cells = {start: start}, [start], [grid.cells[last]]
    for here in queue:
        queue += (new := [other for other in exits[here] if other not in back])
        back |= dict.fromkeys(new, here)
    while point != start:
        cells.append(exits[point][back[point]])
        point = back[point]
    return sorted(cells)


def _drawn(known: Masks) -> list[int | None]:
    return [None if mask == EITHER else mask >> 1 for mask in known]


class AvoidingCircuits(Reasoner):
    technique = idea(
        "loop avoidance", "If one diagonal in a cell would close a loop, draw the other."
    )
    weight = 1.6
    wide = True

    def __init__(self, premise: Premise, grid: Grid) -> None:
        super().__init__([premise])
        self.grid = grid

    def narrowed(self, known: Known) -> Sequence[int] | None:
        forest = Forest(self.grid)
        if forest.grow(_drawn(known)) is not None:
            return None
        kept = list(known)
        for cell, mask in enumerate(known):
            if mask == EITHER:
                kept[cell] -= OFF * forest.closes(cell, 0) + ON * forest.closes(cell, 1)
        return kept

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        return self.weight, strikes[:1]

    def reasons(self, scene: Scene) -> list[Message]:
        values = _drawn(self.known(scene.masks))
        if not scene.strikes:
            cells = [scene.notebook.index[cell] for cell in _circuit(self.grid, values)]
            return [say("circuit.closed", "{cells} form a closed loop", cells=scene.names(cells))]
        (spot, struck), *others = scene.strikes
        if others:
            each = say("circuit.each", "{facts}, since in each the other way would close a loop")
            return [each(facts=scene.facts)]
        values[self.spots.index(spot)] = struck >> 1
        said = say("circuit.nearly", "a {way} in {cell} would close a loop of {n:word} diagonals")
        way, length = word(scene.term(struck).thing), len(_circuit(self.grid, values))
        return scene.so_they(said(way=way, cell=scene.name(spot), n=length))


class DeadEnd(Reasoner):
    """The premises are two 1s off the rim, at opposite corners of a cell, and the circuit rule."""

    technique = DEAD_END
    weight = 2.2
    in_chains = False

    def __init__(self, premises: Sequence[Premise], spot: int, joining: int) -> None:
        super().__init__(premises)
        self.place, self.joining = self.spots.index(spot), joining

    def narrowed(self, known: Known) -> Sequence[int] | None:
        kept = list(known)
        kept[self.place] &= ~self.joining
        return kept

    def reasons(self, scene: Scene) -> list[Message]:
        said = say(
            "circuit.dead-end",
            "if a diagonal joined {who}, no other could touch either, and those around them would "
            "close a loop",
            who=tuple(scene.about(premise).subject for premise in self.premises[:2]),
        )
        return [said, scene.conclusion]


@dataclass(slots=True, eq=False)
class NoCircuit(Condition):
    grid: Grid

    def holds(self, values: Sequence[int]) -> bool:
        return Forest(self.grid).grow(values) is None

    def could_hold(self, values: Sequence[int | None]) -> bool:
        return Forest(self.grid).grow(values) is None

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        return _circuit(self.grid, values)

    def encode(self, encoder: Encoder) -> None:
        """A circuit walls some point off from the rim, and only a circuit can do that."""
        rows, cols, links = self.grid.rows, self.grid.cols, []
        inner = {point: n for n, point in enumerate(product(range(1, rows), range(1, cols)), 1)}
        on, node = encoder.on, inner.get  # the whole rim is node 0
        for r, c in self.grid.cells:
            links.append((node((r, c), 0), node((r + 1, c + 1), 0), -on[r, c]))
            links.append((node((r, c + 1), 0), node((r + 1, c), 0), on[r, c]))
            if r and c:  # the smallest circuits are the commonest, so they are barred at once
                encoder.clause((-on[r - 1, c - 1], on[r - 1, c], on[r, c - 1], -on[r, c]))
        encoder.joined(len(inner) + 1, links)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield AvoidingCircuits(premise, self.grid)


class NoCircuits(Rule):
    name = "no-circuits"
    sentence = "The diagonals never form a closed loop, of any size."
    needs = (Slants,)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        yield NoCircuit(puzzle.grid.cells, puzzle.grid)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterator[Reasoner]:
        ones = {
            clue.origin[0]: each
            for each in notebook.premises
            for clue in each.condition.cited()
            if isinstance(each.condition, Meeting) and clue.value == 1 and len(clue.cells) == 4
        }
        for cell, way in product(notebook.puzzle.grid.cells, (0, 1)):
            a, b = ends_of(cell, way)
            if a in ones and b in ones:
                yield DeadEnd([ones[a], ones[b], *premises], notebook.index[cell], 1 << way)
