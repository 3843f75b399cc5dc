"""The default setter: draw an answer from the rules, and find the clues that are true of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import dist
from random import Random
from statistics import fmean, median

from gridpress.generate.answers import answer_granting, any_answer
from gridpress.generate.judging import cells_of
from gridpress.generate.setter import Setter
from gridpress.generate.spec import Draft, Spec
from gridpress.generate.symmetry import orbit
from gridpress.kinds.clues.numbers import GIVENS, NUMBERS
from gridpress.kinds.clues.regions import Regions
from gridpress.kinds.clues.totals import Total
from gridpress.kinds.layers.cells import Shading
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell
from gridpress.model.kinds import ClueKind
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.puzzles import genre_of
from gridpress.puzzles.checking import broken
from gridpress.rules.counting.counts import CluesUnshaded
from gridpress.solve.problem import Problem
from gridpress.solve.sat import Search

MOST_NUMBERED = 0.75  # of the cells; a board crammed with numbers looks machine-made
REACH = 2  # how far from the trouble an answer is drawn again


def true_clues(kind: ClueKind, puzzle: Puzzle, answer: Mapping[Spot, int]) -> list[Clue]:
    """For each place, the first clue that breaks no condition: a rule's own, or a candidate.

    All places are tried at once, since a broken condition names the clue that it rests on.
    """
    rules = genre_of(puzzle).rules
    given = (clue for rule in rules for clue in rule.true_clues(puzzle, answer))
    known = [[clue] for clue in given if clue.kind == kind.name]
    places = [iter(place) for place in known or kind.candidates(puzzle)]
    found: list[Clue] = []
    while tried := {clue: place for place in places if (clue := next(place, None))}:
        trial = replace(puzzle, clues=(*puzzle.clues, *tried))
        conditions = [each for rule in rules for each in rule.conditions(trial)]
        false = {
            p.clue for each in broken(conditions, answer) for p in broken(each.parts(), answer)
        }
        found += [clue for clue in tried if clue not in false]
        places = [place for clue, place in tried.items() if clue in false]
    return found


class TrueClues(Setter):
    """Sets all clues but givens, regions and those that close cells. Other setters build on it."""

    rank = 2
    share = 0.0  # of the yes-or-no spots that are wished to be on

    def __init__(self, spec: Spec, random: Random, clock: Clock) -> None:
        super().__init__(spec, random, clock)
        self.kinds = tuple(
            kind
            for kind in self.genre.clues
            if kind is not GIVENS and not kind.closes and not isinstance(kind, Regions)
            if spec.total or not isinstance(kind, Total)
        )
        self.reveals_answer = self.genre.has(CluesUnshaded)
        self.share = self.share or (0.28 if self.reveals_answer else 0.45)
        if self.genre.has(GIVENS) and not self.kinds:
            self.obvious_stars = 0  # it adds no clue that could make a puzzle harder
        elif self.genre.has(GIVENS) and len(spec.grid.cells) > 49:
            self.most_stars = 3  # beyond this, grading the barest puzzles takes minutes
            if spec.difficulty == 3 and not spec.rules:
                self.obvious_stars, self.thins_gently = 2, True

    @property
    def usual_symmetry(self) -> str:
        """A pattern costs little where any cell may hold a number."""
        return "half-turn" if self.genre.has(NUMBERS) and not self.reveals_answer else "none"

    def check(self) -> None:
        if not (self.kinds or self.genre.has(GIVENS)):
            raise InputError(
                f"{self.genre.title} has no setter for its clues, so cannot be generated"
            )

    def answer(self, puzzle: Puzzle) -> Solution | None:
        if self.genre.has(GIVENS):
            return None
        problem = Problem.of(puzzle)
        if not (problem.conditions or self.reveals_answer) and self.genre.has(Shading):
            return self._blobs(problem.spots)
        return answer_granting(Search(problem, self.clock), self.wishes(problem.domains))

    def _blobs(self, spots: Sequence[Spot]) -> Solution:
        """Where no rule shapes the shading, it is smoothed: noise looks bad and solves badly."""
        touching = self.spec.grid.touching
        level = {cell: self.random.gauss() for cell in touching}
        for _ in range(2 if self.spec.difficulty == 1 else 1):
            level = {c: fmean(level[n] for n in (c, *near)) for c, near in touching.items()}
        middle = median(level.values())
        return tuple(int(level[cell] > middle) for cell in cells_of(spots))

    def wishes(self, domains: Mapping[Spot, range]) -> list[dict[Spot, int]]:
        """A random value for each spot. Those that are on come first, or few would be granted."""
        spots = self.random.sample(list(domains), len(domains))
        on = set(spots[: round(self.share * self.random.uniform(0.9, 1.1) * len(spots))])
        return [
            {spot: int(spot in on) if len(values) == 2 else self.random.choice(values)}
            for spot in spots
            for values in [domains[spot]]
        ]

    def propose(self, draft: Draft) -> Iterable[Clue]:
        found = [c for kind in self.kinds for c in true_clues(kind, draft.puzzle, draft.answer)]
        if self.variant_clues:  # these need room, and work to do
            found = self.random.sample(found, len(found) // 2)
        places = {cell for clue in found for cell in _place(clue)}
        return [
            clue
            for clue in found
            if all(places.issuperset(orbit(c, self.spec.grid, self.symmetry)) for c in _place(clue))
        ]

    def groups(self, clues: Sequence[Clue]) -> Iterable[Sequence[Clue]]:
        """A total always stays. So do some others, lest a variant's clues oust the genre's."""
        groups = list(super().groups([clue for clue in clues if _place(clue)]))
        return self.random.sample(groups, len(groups) // 2) if self.variant_clues else groups

    def vary(self, draft: Draft, near: Sequence[Cell]) -> Draft | None:
        if self.genre.has(GIVENS):
            return None
        search = Search(Problem.of(self.without_own(draft.puzzle)), self.clock)
        solution = self.redrawn(draft, search, self.random.choice(near))
        return None if solution is None else self.clued(draft.puzzle, solution)

    def redrawn(self, draft: Draft, search: Search, centre: Cell) -> Solution | None:
        """The answer, drawn again around one cell. The farthest spots are the last to give way."""
        problem = search.problem
        each = zip(problem.spots, cells_of(problem.spots), strict=True)
        away = {spot: dist(cell, centre) for spot, cell in each}
        far = sorted((s for s in away if away[s] >= REACH), key=away.__getitem__, reverse=True)
        close = {spot: values for spot, values in problem.domains.items() if away[spot] < REACH}
        fresh = self.wishes(close)
        new = [wish for wish in fresh if not wish.items() <= draft.answer.items()][:1]
        wishes = [*new, *({spot: draft.answer[spot]} for spot in far), *fresh]
        return answer_granting(search, wishes)

    def without_own(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, clues=tuple(clue for clue in puzzle.clues if not self.owns(clue)))

    def clued(self, puzzle: Puzzle, solution: Solution) -> Draft:
        """With the clues of this answer in place of the old ones."""
        bare = Draft(self.without_own(puzzle), solution)
        return bare.with_clues([*bare.puzzle.clues, *self.propose(bare)])

    def accepts(self, draft: Draft) -> bool:
        """It is not crammed, and the shaded cells are not simply those that have no number."""
        numbered = sum(self.owns(clue) and len(clue.cells) == 1 for clue in draft.puzzle.clues)
        if self.reveals_answer:
            return 0 < numbered < draft.solution.count(0)
        most = max(12, MOST_NUMBERED * len(self.spec.grid.cells))
        return self.spec.every_clue or numbered <= most


def _place(clue: Clue) -> Sequence[Cell]:
    return (clue.origin or clue.cells)[:1]


class GivenDigits(Setter):
    kinds = (GIVENS,)
    rank = -1  # so that no given does the work of another clue
    reveals_answer = True
    obvious_stars = 2  # propagation finds the singles

    @property
    def usual_symmetry(self) -> str:
        """Among other clues, each given is one too many, and none comes back just for a pattern."""
        alone = all(kind is GIVENS or isinstance(kind, Regions) for kind in self.genre.clues)
        return "half-turn" if alone and not self.variant_clues else "none"

    def answer(self, puzzle: Puzzle) -> Solution | None:
        return any_answer(puzzle, self.random, self.clock)

    def propose(self, draft: Draft) -> Iterable[Clue]:
        return [Clue(GIVENS.name, (cell,), draft.answer[cell]) for cell in draft.puzzle.board.cells]
