"""For an impossible puzzle: the fewest clues that cannot all be met.

A clue outside the set asks for nothing, but keeps its place: a black cell still blocks, and a
dot still excuses its pair from a negative rule. Marks that only mean something together, such as
counting circles, are in the set all or not at all.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import add

from gridpress.drafting.edits import blanked, is_region, named, proper_clues, prove
from gridpress.drafting.report import Clash
from gridpress.model.clock import Clock, OutOfTime
from gridpress.model.clue import Clue
from gridpress.model.encoder import Lit
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Rule
from gridpress.puzzles import genre_of, rules_of, variants_of
from gridpress.solve.conflict import guarded
from gridpress.solve.problem import Problem
from gridpress.solve.solvers import Minicard

MOST_WORK = 70_000  # spots times questions to the solver, in the search for a smaller set


def clash_of(puzzle: Puzzle, problem: Problem, clock: Clock) -> tuple[list[Clue], Clash]:
    """With no clues if the board itself has no answer. Raises OutOfTime if no set was found."""
    demands = _Demands(puzzle, problem, clock)
    demands.clash(list(demands.clues))
    minimal = fewest = False
    with suppress(OutOfTime):
        demands.pare()
        minimal = True
        fewest = demands.least()
        demands.pare_rules()
    clues = [demands.clues[guard] for guard in demands.best]
    if unnamed := _unnamed(puzzle, clues, clock):
        clues, fewest = [*clues, *unnamed], minimal and len(clues) + len(unnamed) == 1
    clues.sort(key=lambda clue: clue.origin or clue.cells)
    words = tuple(named(clue, puzzle) for clue in clues)
    places, rules = tuple(clue.place for clue in clues), tuple(demands.rules.values())
    return clues, Clash(words, places, minimal, fewest and bool(clues), rules)


def _unnamed(puzzle: Puzzle, clash: Sequence[Clue], clock: Clock) -> list[Clue]:
    """The further numbers that it rests on, through conditions that read many and name none."""
    others = (clue for clue in proper_clues(puzzle) if clue not in clash)
    blanks = {clue: edit for clue in others if (edit := blanked(clue, puzzle))}

    def solvable(without: Collection[Clue]) -> bool:
        changed = reduce(add, (blanks[clue] for clue in without)).made(puzzle)
        return changed is None or bool(prove(changed, clock).solutions)

    if not blanks or not solvable(blanks):
        return []
    idle: list[Clue] = []
    for clue in blanks:
        if not solvable([*idle, clue]):
            idle.append(clue)
    return [clue for clue in blanks if clue not in idle]


def _conditions(rule: Rule, puzzle: Puzzle) -> Iterator[Condition]:
    """A rule may tie two clues by way of a third, which would then be blamed with them."""
    yield from rule.conditions(puzzle)
    if rule.two_by_two and (own := puzzle.read_by(rule.name))[2:]:
        rest = [clue for clue in puzzle.clues if clue not in own]
        for pair in combinations(own, 2):
            yield from (c for c in rule.conditions(replace(puzzle, clues=(*rest, *pair))) if c.also)


def _resting(puzzle: Puzzle) -> Iterator[tuple[tuple[Clue | str, ...], Condition]]:
    """Each condition with its clues, or else with the name of the added rule that it is from."""
    usual = {clue for kind in genre_of(puzzle).clues for clue in kind.usual_in(puzzle)}
    regions = (clue for clue in puzzle.clues if is_region(clue, puzzle) and clue not in usual)
    rooms = {frozenset[Spot](region.cells): region for region in regions}
    added = variants_of(puzzle)
    for rule in rules_of(puzzle):
        name = (rule.name,) if rule in added else ()
        for whole in _conditions(rule, puzzle):
            if not whole.cited() and (room := rooms.get(frozenset(whole.spots))):
                yield (room, *name), whole
                continue
            parts = list(whole.parts())
            for part in parts if any(part.cited() for part in parts) else (whole,):
                cited = tuple(clue for clue in part.cited() if clue not in usual)
                yield cited if any(clue.rules for clue in cited) else (*cited, *name), part


class _Demands:
    """One solver, in which each clue's conditions bind only while its guard is assumed."""

    def __init__(self, puzzle: Puzzle, problem: Problem, clock: Clock) -> None:
        resting: dict[tuple[Clue | str, ...], list[Condition]] = {}
        for causes, condition in clock.during(_resting(puzzle)):
            resting.setdefault(causes, []).append(condition)
        self.search, guards = guarded(problem, resting, clock)
        self.clues = {guard: each for guard, each in guards.items() if isinstance(each, Clue)}
        self.rules = {guard: each for guard, each in guards.items() if isinstance(each, str)}
        self.best = list(self.clues)
        self.questions = 0

    def clash(self, guards: Sequence[Lit]) -> bool:
        """Whether they do. The smallest set that was ever to blame is kept."""
        self.questions += 1
        if self.search.find([*self.rules, *guards]) is not None:
            return False
        core = sorted(guard for guard in self.search.solver.core() if guard in self.clues)
        self.best = min(self.best, core, key=len)
        return True

    def pare_rules(self) -> None:
        """Leaves only those that the best set needs, so it must come last."""
        for guard in list(self.rules):
            others = [each for each in self.rules if each != guard]
            if self.search.find([*others, *self.best]) is None:
                del self.rules[guard]

    def pare(self) -> None:
        for guard in list(self.best):
            if guard in self.best:
                self.clash([each for each in self.best if each != guard])

    def least(self) -> bool:
        """Makes `best` smaller until it is proved the smallest, or the questions run out.

        Clues that can all be met show that any clash has one of the others. A second solver
        picks a set that has one of each such rest, and is smaller than the best.
        """
        picker, guards = Minicard(), list(self.clues)
        number = {guard: n for n, guard in enumerate(guards, 1)}
        assert picker.at_most
        most = max(300, MOST_WORK // max(1, len(self.search.problem.domains)))
        while self.best and self.questions < most:
            picker.at_most(list(number.values()), len(self.best) - 1)
            if not picker.solve([], self.search.clock):
                return True
            met = [guards[n - 1] for n in picker.model() if n > 0]
            if self.clash(met):
                self.pare()
                continue
            rest = [guard for guard in guards if guard not in met]
            size = len(self.best)
            picker.add([number[guard] for guard in self._refused(met, rest)])
            if len(self.best) < size:
                self.pare()
        return not self.best

    def _refused(self, met: list[Lit], more: Sequence[Lit]) -> list[Lit]:
        """Adds to `met` as many more as can be met with it, by halves, and gives the others."""
        if not self.clash([*met, *more]):
            met += more
            return []
        if len(more) == 1:
            return list(more)
        half = len(more) // 2
        return self._refused(met, more[:half]) + self._refused(met, more[half:])
