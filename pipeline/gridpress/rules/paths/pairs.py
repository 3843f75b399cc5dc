"""Paths that join equal numbers. A proof allows empty cells, and paths beside themselves."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

from gridpress.kinds.clues.numbers import NUMBERS
from gridpress.kinds.layers.paths import Paths
from gridpress.model.clock import TooLarge
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, TRUE, Encoder, Number
from gridpress.model.grid import Cell, Grid, areas, cell_name, links_of
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import ON, Note, Notebook, Premise, Reasoner, Scene
from gridpress.model.rule import Condition, Impossible, Rule, Tidying
from gridpress.rules.loops.single import PassesOrMisses
from gridpress.rules.paths.filling import EveryCellUsed

MOST_LABELS = 500_000  # cells times pairs: a few hundred megabytes


def ends_of(puzzle: Puzzle) -> dict[Cell, Clue]:
    return {clue.cells[0]: clue for clue in puzzle.of_kind(NUMBERS.name)}


@dataclass(eq=False)
class LinesAtCell(PassesOrMisses):
    """A number has one line. Any other cell has two, or none."""

    end: Clue | None  # not its `clue`: the number would still bind if this condition were dropped

    unsaid = ""

    def cited(self) -> Sequence[Clue]:
        return (self.end,) if self.end else ()

    def holds(self, values: Sequence[int]) -> bool:
        return sum(values) == 1 if self.end else super().holds(values)

    def encode(self, encoder: Encoder) -> None:
        if self.end:
            encoder.count([encoder.on[spot] for spot in self.spots], 1, 1)
        else:
            super().encode(encoder)

    def likeness(self) -> Hashable:
        return type(self), bool(self.end)

    def reasons(self, scene: Scene) -> list[Message]:
        lines, who = len(scene.having(ON)), scene.clue() if self.end else cell_name(self.point)
        if self.end and lines:
            said = say("path.one-line", "{who} can have only one line")
        elif self.end:
            said = say("path.ways", "{who} has {n|no|only one|} way out", n=len(scene.strikes))
        elif lines > 1:
            said = say("path.branches", "{n|a path branches|there can be no branch|} at {who}")
            said = said(n=int(bool(scene.strikes)))
        elif lines and scene.strikes:
            said = say("path.one-way", "there is only one way on from {who}")
        else:
            said = say("path.dead-end", "{who} is a dead end")
        return scene.so(said(who=who))

    def follows(self, scene: Scene) -> list[Message]:
        said = say("path.follows", "with no branches or dead ends, {facts}", fronted=True)
        return [said(facts=scene.facts)]

    def opening(self, scene: Scene) -> list[Message]:
        return []


@dataclass(slots=True, eq=False)
class PairsJoined(Condition):
    """The spots are all the edges. Each piece of line has two numbers on it, and they are equal."""

    grid: Grid
    ends: Mapping[Cell, Clue]

    def cited(self) -> Sequence[Clue]:
        return list(self.ends.values())

    def _wrong(self, values: Sequence[int | None], finished: bool) -> set[Cell]:
        links = links_of(compress(self.grid.edges, values))
        for piece in areas(links, links.__getitem__):
            numbers = {self.ends[cell].value for cell in piece if cell in self.ends}
            closed = finished or all(len(links[cell]) > 1 for cell in piece)
            if len(numbers) > 1 or (closed and not numbers):
                return set(piece)
        return set()

    def holds(self, values: Sequence[int]) -> bool:
        return not self._wrong(values, finished=True)

    def could_hold(self, values: Sequence[int | None]) -> bool:
        return not self._wrong(values, finished=False)

    def at_fault(self, values: Sequence[int]) -> Iterable[Spot]:
        wrong = self._wrong(values, finished=True)
        return [step for step in compress(self.grid.edges, values) if step[0] in wrong]

    def labels(self, encoder: Encoder) -> dict[Cell, Number]:
        """Each cell's number, by its place among the different ones; -1 for an empty cell."""
        names = {v: n for n, v in enumerate(dict.fromkeys(c.value for c in self.ends.values()))}
        if len(names) * len(self.grid.cells) > MOST_LABELS:
            raise TooLarge

        def label(cell: Cell) -> Number:
            if clue := self.ends.get(cell):
                own = names[clue.value]
                return {n: TRUE if n == own else FALSE for n in range(-1, len(names))}
            number = encoder.number(range(-1, len(names)))
            steps = [encoder.on[step] for step in self.grid.edges_at[cell]]
            encoder.clause([number[-1], *steps])
            for step in steps:
                encoder.clause([-number[-1], -step])
            return number

        return encoder.shared(self, lambda: {cell: label(cell) for cell in self.grid.cells})

    def encode(self, encoder: Encoder) -> None:
        grid, on, label = self.grid, encoder.on, self.labels(encoder)
        for step in grid.edges:
            encoder.check()
            for a, b in zip(*(label[cell].values() for cell in step), strict=True):
                encoder.clause((-on[step], -a, b))
                encoder.clause((-on[step], a, -b))
        # Numbers and empty cells are tied to one more node. Only a free loop then stands apart.
        index = {cell: n for n, cell in enumerate(grid.cells, 1)}
        links = [(index[a], index[b], on[a, b]) for a, b in grid.edges]
        links += [(0, n, TRUE if c in self.ends else label[c][-1]) for c, n in index.items()]
        encoder.joined(len(index) + 1, links)

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        from gridpress.rules.paths.pair_steps import OVER_PIECES

        return [each(premise, notebook, self.ends) for each in OVER_PIECES]


class NoBranches(Rule):
    name = "no-branches"
    sentence = "Paths never branch, cross or share a cell, and never pass through a number."
    needs = (Paths,)
    looks_at = ("number",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        ends = ends_of(puzzle)
        for cell, steps in puzzle.grid.edges_at.items():
            yield LinesAtCell(steps, cell, ends.get(cell))


class JoinsPairs(Rule):
    name = "joins-pairs"
    presumes = ("no-branches",)
    sentence = "Every path runs from a number to its twin."
    more = "Cells may be left empty."
    needs = (Paths,)
    looks_at = ("number",)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        return [self.say(), *self.say_more(EveryCellUsed.name not in puzzle.rules)]

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        ends = ends_of(puzzle)
        counts = Counter(clue.value for clue in ends.values())
        for clue in {clue.value: clue for clue in ends.values()}.values():
            if counts[clue.value] % 2:
                odd = f"is one of {counts[clue.value]}, which cannot be paired off"
                odd = odd if counts[clue.value] > 1 else "has no twin"
                yield Impossible((), f"{NUMBERS.describe(clue)} {odd}")
        yield PairsJoined(puzzle.grid.edges, puzzle.grid, ends)

    def tidying(self, puzzle: Puzzle, conditions: Sequence[Condition]) -> Tidying | None:
        from gridpress.rules.paths.tidying import tidying

        return next((tidying(each) for each in conditions if isinstance(each, PairsJoined)), None)

    def restated(self, puzzle: Puzzle, notes: dict[Spot, Note]) -> Iterable[Condition]:
        from gridpress.rules.paths.pair_steps import from_uniqueness
        from gridpress.rules.paths.tidying import PulledTight

        for each in self.conditions(puzzle):
            yield each
            if isinstance(each, PairsJoined) and EveryCellUsed.name not in puzzle.rules:
                yield PulledTight(each.spots, each)
                yield from from_uniqueness(each.grid, each.ends)
