"""For a draft of paths with much room to spare: new pairs, whose paths take that room up.

One more number is never a clue by itself, and a loose draft needs many, so no other search gets
there. The old paths are pulled tight, the rest is filled at random, and the proof decides.
"""

from collections.abc import Iterator, Sequence
from random import Random

from gridpress.drafting.edits import Edit, answer_of, fix_of, prove
from gridpress.drafting.report import Fix
from gridpress.kinds.clues.ends import PAIRS
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.grid import Cell, Grid, edge
from gridpress.model.puzzle import Puzzle, Solution

MOST_TRIES = 60
WANTED = 3
FILLINGS = 30  # are drawn for each that is proved, as a proof costs far more

Route = list[Cell]


def added_pairs(puzzle: Puzzle, solutions: Sequence[Solution], clock: Clock) -> Iterator[Fix]:
    """Each has no pair to spare. Raises OutOfTime."""
    random, grid, found = Random(0), puzzle.grid, 0
    for _ in clock.during(range(MOST_TRIES)):
        routes = _routes(puzzle, random.choice(solutions))
        for route in routes * 2:  # one may make room for another
            others = {cell for each in routes if each is not route for cell in each}
            route[:] = _shortest(route[0], route[-1], others, grid, random)
        free = set(grid.cells).difference(*routes)
        fillings = (_filled(free, grid, random) for _ in range(FILLINGS))
        new = min(fillings, key=lambda each: len(each) + 2 * len(free.difference(*each)))
        if fix := _with(puzzle, new, clock):
            for route in sorted(new, key=len):
                rest = [each for each in new if each is not route]
                if smaller := _with(puzzle, rest, clock):
                    fix, new = smaller, rest
            yield fix
            if (found := found + 1) == WANTED:
                return


def _with(puzzle: Puzzle, routes: Sequence[Route], clock: Clock) -> Fix | None:
    first = 1 + max((clue.number or 0 for clue in puzzle.of_kind(PAIRS.name)), default=0)
    pairs = enumerate(sorted(sorted((route[0], route[-1])) for route in routes), first)
    clues = tuple(Clue(PAIRS.name, (cell,), number) for number, ends in pairs for cell in ends)
    if changed := Edit((), clues).made(puzzle):
        proof = prove(changed, clock)
        return fix_of(puzzle, changed, proof) if proof.solution is not None else None
    return None


def _routes(puzzle: Puzzle, solution: Solution) -> list[Route]:
    steps, routes = answer_of(puzzle, solution), list[Route]()
    for start in (clue.cells[0] for clue in puzzle.of_kind(PAIRS.name)):
        if all(route[-1] != start for route in routes):
            route = [start]
            for cell in route:
                onward = (to for to in puzzle.grid.neighbours[cell] if to not in route)
                route += [to for to in onward if edge(cell, to) in steps]
            routes.append(route)
    return routes


def _shortest(start: Cell, end: Cell, taken: set[Cell], grid: Grid, random: Random) -> Route:
    ways, waiting = {start: [start]}, [start]
    for cell in waiting:
        beside = [to for to in grid.neighbours[cell] if to not in taken and to not in ways]
        for to in random.sample(beside, len(beside)):
            ways[to] = [*ways[cell], to]
            waiting.append(to)
    return ways[end]


def _filled(free: set[Cell], grid: Grid, random: Random) -> list[Route]:
    """Paths that hug what is there, and never run beside themselves, as that is a short cut."""
    left, routes = set(free), []

    def room(cell: Cell) -> float:
        return len(left.intersection(grid.neighbours[cell])) + 2 * random.random()

    while left:
        route = [min(sorted(left), key=room)]
        left.remove(route[0])
        for _ in range(2):  # from each end
            while onward := [
                to
                for to in grid.neighbours[route[-1]]
                if to in left and sum(each in route for each in grid.neighbours[to]) == 1
            ]:
                route.append(min(onward, key=room))
                left.remove(route[-1])
            route.reverse()
        routes.append(route)
    return [route for route in routes if route[1:]]
