"""The default setter for regions: lay them round an answer, then reshape them until it is unique.

It knows nothing of any rule. What a region may hold is found by asking the rules' predicates.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain, islice

from gridpress.generate.answers import answer_granting
from gridpress.generate.judging import cells_of
from gridpress.generate.setters.default import TrueClues
from gridpress.generate.spec import Draft
from gridpress.kinds.clues.regions import Regions
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Condition, Impossible
from gridpress.puzzles.checking import broken
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

CUTS = 3  # tries at a region, for each cell that needs one
RESHAPINGS = 6  # changes tried for each cell of the grid, on the way to one answer
CHANGES = 40  # tried for one variation
CELLS_PER_CHANGE, MOST_AT_ONCE = 8, 6  # in one variation, as a single change seldom moves the grade
TRIES = 200  # at a change that the rules allow
SETBACK = 3.0  # spots in doubt that a change may typically add, to get out of a dead end
DRIFT = 0.1  # the share of the changes that are weighed though they spoil no known solution
SMALL = 2, 2, 3, 3, 4, 4, 5  # the sizes of numbered regions that make for an easier puzzle
PLAIN = 0.5  # the share of those that keep to cells of one value, as their numbers say most
LARGEST = 2.2  # times the usual size: no region grows beyond it

Fits = Callable[[Cells], bool]


class RegionsRoundAnswer(TrueClues):
    """Other clues, such as the regions' numbers, are set and thinned as by `TrueClues`."""

    sizes: Sequence[int] = (2, 3, 3, 4, 4, 5, 6, 7)  # at which new regions aim
    redraw, recut = 0.3, 0.6  # the odds of a change to the answer, and to two whole regions
    variations = 200
    most_stars = 4
    usual_symmetry = "none"

    @cached_property
    def kind(self) -> Regions:
        return next(kind for kind in self.genre.clues if isinstance(kind, Regions))

    def check(self) -> None:
        if self.symmetry != "none":
            raise InputError(f"the regions of {self.genre.title} cannot be made with a symmetry")

    def draft(self, puzzle: Puzzle) -> Draft | None:
        if not self.kinds:  # with only regions for clues, a crowded answer is soonest unique
            self.share = 0.9
        elif (self.spec.difficulty or 4) <= 3:
            self.sizes = SMALL
        self._sort_conditions(puzzle := self._walled(puzzle, []))
        solution = answer_granting(self.open, self.wishes(self.open.problem.domains))
        if solution is None:
            return None
        drawn = Draft(puzzle, solution)
        plain = drawn if self.sizes is SMALL else None
        regions = self._cut([], partial(self._fits, drawn), plain) or self._cut([], bool)
        # A rule that looks across walls may reject that answer. Then the regions come first.
        puzzle, wishes = self._walled(puzzle, regions), [dict([s]) for s in drawn.answer.items()]
        solution = answer_granting(Search(Problem.of(puzzle), self.clock), wishes)
        if solution is None or len(regions) < 2:
            return None
        unique = self._made_unique(self.clued(puzzle, solution))
        return unique and Draft(self.without_own(unique.puzzle), unique.solution)

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        # An easy puzzle is reached only by small steps, each of which is graded.
        varied, most = draft, 1 if self.spec.difficulty in (1, 2) else MOST_AT_ONCE
        for _ in range(min(1 + len({*near}) // CELLS_PER_CHANGE, most)):
            changes = islice(self._changes(varied, near), CHANGES)
            varied = next(
                (c for c, problem in changes if not any(self._rivals(c, problem))), varied
            )
        return draft if varied is draft else self.clued(varied.puzzle, varied.solution)

    def _walled(self, puzzle: Puzzle, regions: Iterable[Cells]) -> Puzzle:
        others = (clue for clue in self.without_own(puzzle).clues if clue.kind != self.kind.name)
        return replace(puzzle, clues=(*others, *(Clue(self.kind.name, r) for r in regions)))

    def _sort_conditions(self, blank: Puzzle) -> None:
        """Those that stand with and without regions make the `open` search."""
        walled = self._walled(blank, self._cut([], bool))
        problem = Problem.of(walled)
        shared = {*map(_key, Problem.of(blank).conditions)} - {(Impossible, ())}
        standing = [each for each in problem.conditions if _key(each) in shared]
        self.open = Search(replace(problem, conditions=standing), self.clock)
        self._brought: dict[Cells, list[Condition]] = {}
        self.local = [
            rule for rule in self.genre.rules if {*map(_key, rule.conditions(walled))} - shared
        ]

    def _fits(self, drawn: Draft, region: Cells) -> bool:
        """Whether the answer obeys the conditions that this region brings for its own cells."""
        if (own := self._brought.get(region)) is None:
            puzzle, inside = drawn.puzzle, set(region)
            alone = replace(puzzle, clues=(*puzzle.clues, Clue(self.kind.name, region)))
            conditions = (each for rule in self.local for each in rule.conditions(alone))
            own = [c for c in conditions if c.spots and inside.issuperset(cells_of(c.spots))]
            self._brought[region] = own
        return not any(broken(own, drawn.answer))

    def _cut(self, kept: Sequence[Cells], fits: Fits, plain: Draft | None = None) -> list[Cells]:
        """These regions, and new ones for the other cells. Empty if that cannot be done.

        Some of the new ones are all alike in the answer of `plain`.
        """
        grid, regions = self.spec.grid, list(kept)
        free = set(grid.cells).difference(*regions)
        for _ in range(CUTS * len(free)):
            grown, best = self._grown(free, fits, plain)
            if not best:  # a region beside them takes these cells in, or else gives way
                rim = {other for cell in grown for other in grid.neighbours[cell]}
                if not (beside := [region for region in regions if not rim.isdisjoint(region)]):
                    continue
                regions.remove(host := min(self.random.choices(beside, k=2), key=len))
                if not fits(best := tuple(sorted([*host, *grown]))):
                    free.update(host)
                    continue
            regions.append(best)
            if not (free := free.difference(best)):
                break
        return [] if free else regions

    def _grown(self, free: set[Cell], fits: Fits, plain: Draft | None) -> tuple[list[Cell], Cells]:
        """Cells taken one by one from where there is least room, and the last region that fit."""
        grid, size = self.spec.grid, self.random.choice(self.sizes)
        cells = self.random.sample(sorted(free), len(free))
        grown = [min(cells, key=lambda cell: len(free.intersection(grid.neighbours[cell])))]
        best: Cells = ()
        if plain and self.random.random() < PLAIN:
            alike = {cell for cell in free if plain.answer.get(cell) == plain.answer.get(grown[0])}
            free = free if alike.isdisjoint(grid.neighbours[grown[0]]) else alike
        while len(grown) < (size if best else 2 * (grid.rows + grid.cols)):
            more = [n for c in grown for n in grid.neighbours[c] if n in free and n not in grown]
            if not more:
                break
            grown.append(self.random.choice(more))
            best = region if fits(region := tuple(sorted(grown))) else best
        return grown, best

    def _reshaped(self, regions: list[Cells], cell: Cell, fits: Fits) -> list[Cells]:
        """The cell joins a region beside it, or both regions are cut anew. Empty if that fails."""
        pair = self.random.sample((cell, self.random.choice(self.spec.grid.neighbours[cell])), 2)
        others = [region for region in regions if {*pair}.isdisjoint(region)]
        if len(regions) - len(others) == 2 and self.random.random() < self.recut:
            return self._cut(others, fits)
        return self._handed(regions, pair[0], pair[1], fits)

    def _handed(self, regions: list[Cells], cell: Cell, to: Cell, fits: Fits) -> list[Cells]:
        """The cell joins its neighbour's region, which comes last, after the one that it left."""
        giver, taker = (next(r for r in regions if each in r) for each in (cell, to))
        if giver is taker:
            return []
        # What the cell alone held to its region goes with it.
        left = [other for other in giver if other != cell]
        pieces = self.spec.grid.areas(left)
        rest = tuple(sorted(max(pieces, key=len, default=())))
        grown = tuple(sorted({*giver, *taker}.difference(rest)))
        others = [region for region in regions if region not in (giver, taker)]
        return [*others, rest, grown] if rest[1:] and fits(rest) and fits(grown) else []

    def _changes(self, draft: Draft, near: Sequence[Cell]) -> Iterator[tuple[Draft, Problem]]:
        """Drafts with one change at one of these cells, as yet not normalised."""
        regions = [clue.cells for clue in draft.puzzle.of_kind(self.kind.name)]
        largest = max(LARGEST * len(self.spec.grid.cells) / len(regions), *map(len, regions))
        same = Draft(self._walled(draft.puzzle, []), draft.solution)
        for _ in range(TRIES):
            self.clock.check()
            drawn, cell = same, self.random.choice(near)
            if self.random.random() < self.redraw:
                drawn = Draft(same.puzzle, self.redrawn(same, self.open, cell) or same.solution)
                fits = partial(self._fits, drawn)
                changed = self._cut([*filter(fits, regions)], fits)
            else:
                changed = self._reshaped(regions, cell, partial(self._fits, drawn))
            new = {*changed} != {*regions} or drawn.solution != draft.solution
            if new and changed[1:] and max(map(len, changed)) <= largest:
                bare = Draft(self._walled(same.puzzle, changed), drawn.solution)
                puzzle = replace(bare.puzzle, clues=(*bare.puzzle.clues, *self.propose(bare)))
                if (problem := Problem.of(puzzle)).solved_by(bare.solution):
                    yield Draft(puzzle, bare.solution), problem

    def _rivals(
        self, draft: Draft, problem: Problem, known: Iterable[Solution] = ()
    ) -> Iterator[tuple[Solution, list[Spot]]]:
        """Other solutions, each with the spots that it is the first to put in doubt."""
        sure = dict(draft.answer)

        def searched() -> Iterator[Solution]:
            search = Search(problem, self.clock)
            differs = dict(zip(draft.answer, search.other_than(draft.solution), strict=True))
            while sure:
                search.solver.add([*map(differs.__getitem__, sure)])
                if (other := search.find()) is None:
                    return
                yield other

        for other in chain(known, searched()):
            each = zip(draft.answer, other, strict=True)
            if spots := [spot for spot, value in each if sure.get(spot, value) != value]:
                for spot in spots:
                    del sure[spot]
                yield other, spots

    def _made_unique(self, draft: Draft) -> Draft | None:
        """Keep the changes that spoil another solution and leave few more spots in doubt."""
        rivals = dict(self._rivals(draft, Problem.of(draft.puzzle)))
        for _ in range(RESHAPINGS * len(self.spec.grid.cells)):
            doubts = [*chain(*rivals.values())]
            if not doubts or not (change := next(self._changes(draft, cells_of(doubts)), None)):
                break
            standing = [*filter(change[1].solved_by, rivals)]
            if len(standing) == len(rivals) and self.random.random() > DRIFT:
                continue
            room, left = len(doubts) + int(self.random.expovariate(1 / SETBACK)), {}
            for other, spots in self._rivals(*change, standing):
                left[other] = spots
                if (room := room - len(spots)) < 0:
                    break
            else:
                draft, rivals = change[0], left
        return None if rivals else draft


def _key(condition: Condition) -> tuple[type, tuple[Spot, ...]]:
    return type(condition), tuple(condition.spots)
