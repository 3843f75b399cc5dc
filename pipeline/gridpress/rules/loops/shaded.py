"""Rules that tie shading to a loop through the cells."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, pairwise
from typing import cast

from gridpress.kinds.layers.cells import Shading
from gridpress.kinds.layers.loops import THROUGH_CELLS
from gridpress.model.encoder import FALSE, Encoder, Lit
from gridpress.model.grid import Edge
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import (
    EITHER,
    OFF,
    ON,
    Known,
    Masks,
    Note,
    Notebook,
    Premise,
    Reasoner,
    Scene,
    Strikes,
    mask_of,
    values_in,
)
from gridpress.model.rule import Condition, Rule
from gridpress.rules.counting.counts import Count
from gridpress.rules.spacing import Apart

MOST_CORNERS = 4  # told in one step

Exits = dict[int, dict[int, int]]
"""By the numbers of the spots: for each cell, its neighbours, and the step to each."""


@dataclass(slots=True, eq=False)
class ShadedOrVisited(Condition):
    """The spots are a cell and its steps. Either it is shaded, or the loop enters and leaves."""

    def holds(self, values: Sequence[int]) -> bool:
        return not any(values[1:]) if values[0] else sum(values) >= 2

    def encode(self, encoder: Encoder) -> None:
        clause = encoder.clause
        shaded, *steps = map(encoder.on.__getitem__, self.spots)
        for index, step in enumerate(steps):
            clause((-shaded, -step))
            others = steps.copy()
            others[index] = shaded
            clause(others)
        if not steps:
            clause((shaded,))


@dataclass(slots=True, eq=False)
class KeptOut(Condition):
    """The half of that which goes without saying: the loop takes no step into a shaded cell."""

    routine = untold = True

    def holds(self, values: Sequence[int]) -> bool:
        return not (values[0] and any(values[1:]))

    def encode(self, encoder: Encoder) -> None:
        shaded, *steps = map(encoder.on.__getitem__, self.spots)
        for step in steps:
            encoder.clause((-shaded, -step))

    def likeness(self) -> Hashable:
        return type(self)

    def reasons(self, scene: Scene) -> list[Message]:
        cell = scene.name(scene.spots[0])
        if scene.strikes:
            return scene.so(
                say("visits.not-both", "{cell} cannot be both shaded and on the loop", cell=cell)
            )
        return [say("visits.enters", "the loop enters {cell}, which is shaded", cell=cell)]


@dataclass(slots=True, eq=False)
class Visited(Condition):
    """The other half: the loop enters and leaves a cell that is not shaded."""

    def holds(self, values: Sequence[int]) -> bool:
        return bool(values[0]) or sum(values) >= 2

    def encode(self, encoder: Encoder) -> None:
        shaded, *steps = map(encoder.on.__getitem__, self.spots)
        encoder.count(steps, 2, max(2, len(steps)), when=-shaded)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        yield WaysOut([premise])

    def reasons(self, scene: Scene) -> list[Message]:
        cell, *steps = scene.spots
        blanks = {"cell": scene.name(cell), "n": len(steps) - len(scene.having(OFF, steps))}
        if not scene.strikes:
            stuck = say(
                "visits.stuck",
                "the loop must visit {cell}, which has {n|no way|only one way|ways} out",
            )
            return [stuck(**blanks)]
        if scene.masks[cell] == OFF:
            return scene.so(
                say(
                    "visits.two-ways",
                    "the loop must visit {cell}, which has only two ways out",
                    **blanks,
                )
            )
        dead = say(
            "visits.dead-end",
            "the loop could {n|not reach|enter|enter} {cell}{n|| but not leave it|}",
        )
        return scene.so(dead(**blanks), who=say("they", "{count|it|they}", count=1))


class WaysOut(Reasoner):
    def narrowed(self, known: Known) -> Sequence[int] | None:
        cell, *steps = known
        ways = len(steps) - steps.count(OFF)
        if ways < 2:
            return cell & ON, *steps
        return (cell, *(mask & ON or OFF for mask in steps)) if ways == 2 and cell == OFF else known


class Corners(Reasoner):
    """A cell with two ways out is shaded or passed through. Either way, both lead to the loop."""

    technique = "two ways out"
    weight = 1.4
    wide = True

    def __init__(self, premises: Sequence[Premise], exits: Exits) -> None:
        super().__init__(premises)
        self.exits = exits

    def _corners(self, masks: Mapping[int, int] | Masks) -> Iterator[tuple[int, list[int]]]:
        """Each such cell, with those of its two neighbours that are not yet known."""
        for cell, exits in self.exits.items():
            if masks[cell] == EITHER:
                ways = [other for other, step in exits.items() if masks[step] != OFF]
                if len(ways) == 2 and (news := [way for way in ways if masks[way] == EITHER]):
                    yield cell, news

    def narrowed(self, known: Known) -> Sequence[int] | None:
        masks = dict(zip(self.spots, known, strict=True))
        return [*(masks | {way: OFF for _, news in self._corners(masks) for way in news}).values()]

    def plainest(self, masks: Masks, strikes: Strikes) -> tuple[float, Strikes]:
        ways = {way for _, news in islice(self._corners(masks), MOST_CORNERS) for way in news}
        return self.weight, tuple(strike for strike in strikes if strike[0] in ways)

    def reasons(self, scene: Scene) -> list[Message]:
        untold, cells = set(scene.becoming(OFF)), []
        for cell, news in self._corners(scene.masks):
            if untold.intersection(news):
                untold.difference_update(news)
                cells.append(cell)
        corner = say(
            "visits.corner",
            "{cells} {cells|has|each have} only two ways out, and {cells|is|are} either shaded "
            "or passed through",
        )
        return [corner(cells=scene.names(cells)), scene.either_way]


class Pinch(Reasoner):
    """A count along a line, whose shaded cells must leave a way through any cell between two."""

    technique = "packing"
    weight = 2.2

    def __init__(self, count: Premise, others: Iterable[Premise], exits: Exits) -> None:
        super().__init__([count, *others])
        self.line, self.number = count.spots, cast(Count, count.condition).number
        self.touching = [after in exits[cell] for cell, after in pairwise(self.line)]
        self.sideways = {  # for each cell with a neighbour before and after it, its other steps
            place: [
                step
                for other, step in exits[cell].items()
                if other not in self.line[place - 1 : place + 2]
            ]
            for place, cell in enumerate(self.line[1:-1], 1)
            if self.touching[place - 1] and self.touching[place]
        }

    def _narrow(self, masks: Mapping[int, int] | Masks) -> list[int]:
        """The places of the cells that have no two such steps left."""
        each = self.sideways.items()
        return [place for place, steps in each if sum(masks[s] != OFF for s in steps) < 2]

    def _packings(self, cells: Sequence[int], narrow: Sequence[int]) -> list[int]:
        """What each cell is in some packing, found by a pass along the line and a pass back."""
        states: list[set[tuple[int, int, int]]] = [{(0, 0, 0)}]  # the count, and the last two cells

        def moves(place: int) -> Iterator[tuple[tuple[int, int, int], tuple[int, int, int]]]:
            for total, before, last in states[place]:
                barred = (last and self.touching[place - 1]) or (before and place - 1 in narrow)
                for value in values_in(cells[place] & (OFF if barred else EITHER)):
                    if total + value <= self.number:
                        yield (total, before, last), (total + value, last, value)

        for place in range(len(cells)):
            states.append({to for _, to in moves(place)})
        kept, live = [], {state for state in states[-1] if state[0] == self.number}
        for place in reversed(range(len(cells))):
            good = [(start, to) for start, to in moves(place) if to in live]
            kept.append(mask_of(to[2] for _, to in good))
            live = {start for start, _ in good}
        return kept[::-1]

    def narrowed(self, known: Known) -> Sequence[int] | None:
        cells, rest = known[: len(self.line)], known[len(self.line) :]
        if EITHER in cells and (narrow := self._narrow(dict(zip(self.spots, known, strict=True)))):
            kept = self._packings(cells, narrow)
            if kept != self._packings(cells, ()):  # or plain packing has said it
                return *kept, *rest
        return known

    def reasons(self, scene: Scene) -> list[Message]:
        cells = [scene.masks[cell] for cell in self.line]
        narrow = self._narrow(scene.masks)
        kept = self._packings(cells, narrow)
        for place in narrow.copy():
            if self._packings(cells, fewer := [each for each in narrow if each != place]) == kept:
                narrow = fewer
        needs = say(
            "visits.pinch",
            "{who} needs {things}, but no two may touch, or lie on both sides of {cells:or}, "
            "which would leave the loop no way through",
            who=scene.subject,
            things=scene.things(self.number),
            cells=tuple(scene.name(self.line[place]) for place in narrow),
        )
        return [
            needs,
            scene.conclusion if scene.strikes else say("visits.no-fit", "they do not fit"),
        ]


@dataclass(slots=True, eq=False)
class OutsideLoop(Condition):
    """The spots are a cell, then the steps crossed on a way in from the frame to its corner."""

    def holds(self, values: Sequence[int]) -> bool:
        return not (values[0] and sum(values[1:]) % 2)

    def encode(self, encoder: Encoder) -> None:
        shaded, *steps = map(encoder.on.__getitem__, self.spots)
        inside = FALSE
        for step in steps:
            inside = encoder.shared(
                ("differ", inside, step), partial(_differ, encoder, inside, step)
            )
        encoder.clause((-shaded, -inside))


def _differ(encoder: Encoder, a: Lit, b: Lit) -> Lit:
    return encoder.any([-encoder.any([a, -b]), -encoder.any([-a, b])])


class LoopVisitsUnshaded(Rule):
    name = "loop-visits-unshaded"
    sentence = (
        "The loop visits every empty cell that is not shaded, and no other. "
        "A cell with a clue is never shaded."
    )

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        steps, closed = puzzle.grid.edges_at, puzzle.closed
        for cell in puzzle.board.cells:
            yield ShadedOrVisited([cell, *filter(closed.isdisjoint, steps[cell])])

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        for whole in self.conditions(puzzle):
            yield KeptOut(whole.spots)
            yield Visited(whole.spots)

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        """These take for granted that shaded cells never touch."""
        apart = [each for each in notebook.premises if isinstance(each.condition, Apart)]
        if not apart:
            return
        exits: Exits = {}
        for cell, *steps in (premise.spots for premise in premises):
            ends = {step: cast(Edge, notebook.spots[step]) for step in steps}
            exits[cell] = {
                n: s for s in steps for end in ends[s] if (n := notebook.index[end]) != cell
            }
        yield Corners([*premises, *apart], exits)
        for count in notebook.premises:
            line = set(count.spots)
            if (
                isinstance(count.condition, Count)
                and count.condition.number > 1
                and line <= exits.keys()
            ):
                own = [each for each in premises if each.spots[0] in line]
                yield Pinch(
                    count, [*own, *(each for each in apart if line.issuperset(each.spots))], exits
                )


class ShadedOutside(Rule):
    name = "shaded-outside"
    heading = "Shaded outside"
    sentence = "Every shaded cell lies outside the loop."
    needs = (Shading, THROUGH_CELLS)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        grid = puzzle.grid
        for r, c in puzzle.board.cells:
            if 0 < r < grid.rows - 1 and 0 < c < grid.cols - 1:
                upright = [((r - 1, col), (r, col)) for col in range(grid.cols)]
                level = [((row, c - 1), (row, c)) for row in range(grid.rows)]
                ways = upright[:c], upright[:c:-1], level[:r], level[:r:-1]
                yield OutsideLoop([(r, c), *min(ways, key=len)])
