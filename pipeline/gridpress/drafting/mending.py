"""For an impossible puzzle: the single changes that give it a solution."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from typing import cast

from gridpress.drafting.changes import changes_near, excuses, moves, other_values, side_marks
from gridpress.drafting.edits import (
    Edit,
    answer_of,
    blanked,
    fix_of,
    left_out,
    place_of,
    proper_clues,
    prove,
    solves,
)
from gridpress.drafting.report import Fix
from gridpress.model.clock import Clock
from gridpress.model.clue import Clue
from gridpress.model.errors import InputError
from gridpress.model.grid import Cell, Cells
from gridpress.model.puzzle import Puzzle, Solution, Spot
from gridpress.model.rule import Impossible
from gridpress.puzzles import domains_of, genre_of, normalise, variants_of, violations
from gridpress.solve import sat
from gridpress.solve.problem import FEW_SPOTS, Problem
from gridpress.solve.sat import Search

SAMPLE = 12  # solutions of the puzzle without a clue, which show what that clue could be
MOST_TRIED = 600  # changes beyond the clashing clues' values
MOST_LOOSE = 30  # of those that leave several solutions, before a fix is given up
REACH = 45  # how far a number may be out


def mends(
    puzzle: Puzzle, clash: Sequence[Clue], rules: Sequence[str], clock: Clock
) -> Iterator[Fix]:
    """First what suits a stored solution, a mark that excuses from one of the clash's rules, and
    the removal or another value of a clashing clue. If none of those makes the puzzle unique, any
    change nearby. Raises OutOfTime.
    """
    met, unique, solvable = {puzzle.clues}, 0, 0

    def tried(changed: Puzzle | None) -> Iterator[Fix]:
        nonlocal unique, solvable
        if changed and changed.clues not in met:
            met.add(changed.clues)
            # An empty answer, as with 0 stars in each row, would be no puzzle.
            if any(map(any, (proof := prove(changed, clock)).solutions)):
                unique += proof.solution is not None
                solvable += 1
                yield fix_of(puzzle, changed, proof)

    trouble = cache(lambda: _trouble(puzzle, clock))
    marks = excuses(trouble(), puzzle) if rules and side_marks(puzzle) else ()
    for changed in chain(_for_stored(puzzle, clock), (edit.made(puzzle) for edit in marks)):
        yield from tried(changed)
    fixed = set(puzzle.clues).difference(proper_clues(puzzle))
    suspects, culprits = [clue for clue in clash if clue not in fixed], []
    suspects += (c for c in proper_clues(puzzle) if not (c.cells or c in clash))  # such as a total
    for clue in suspects:
        for changed in _revalued(clue, puzzle, clock):
            for mend in tried(changed):
                culprits.append(clue)
                yield mend
    yield from _without_rules(puzzle, () if clash else rules, clock)
    if unique:
        return
    edits: Iterator[Edit] = chain(*(moves(clue, puzzle) for clue in dict.fromkeys(culprits)))
    edits = chain(_one_more(puzzle, clash), edits)
    if not culprits:
        clashing = (cell for clue in clash for cell in clue.cells)
        edits = changes_near(chain(trouble(), clashing), puzzle)
    enough = solvable + MOST_LOOSE
    for changed in islice(filter(None, (edit.made(puzzle) for edit in edits)), MOST_TRIED):
        yield from tried(changed)
        if unique or solvable == enough:
            return


def _for_stored(puzzle: Puzzle, clock: Clock) -> Iterator[Puzzle]:
    """The changes to the clues that the stored solution breaks, which make it a solution."""
    if not (stored := puzzle.solution):
        return
    broken = [each.condition for each in violations(puzzle, stored) if each.condition]
    cited, spots = {clue for each in broken for clue in each.cited()}, domains_of(puzzle).keys()
    edits = [excuses(cast(Cells, each.spots), puzzle) for each in broken[:1]]
    for clue in (clue for clue in proper_clues(puzzle) if clue in cited):
        edits += other_values(clue, puzzle, REACH), moves(clue, puzzle)
    for changed in islice(filter(None, (edit.made(puzzle) for edit in chain(*edits))), MOST_TRIED):
        clock.check()
        if domains_of(changed).keys() == spots and not violations(changed, stored):
            yield changed


def _one_more(puzzle: Puzzle, clash: Sequence[Clue]) -> Iterator[Edit]:
    """Another of the marks that only mean something together, such as counting circles."""
    for rule in variants_of(puzzle):
        for each in () if rule.two_by_two else rule.conditions(puzzle):
            if not each.clue and each.also and each.also[0] in clash:
                cells = (cell for cell in puzzle.board.cells if cell not in each.spots)
                yield from (Edit((), (replace(each.also[0], cells=(cell,)),)) for cell in cells)


def _without_rules(puzzle: Puzzle, rules: Sequence[str], clock: Clock) -> Iterator[Fix]:
    for name in rules:
        kept = tuple(each for each in puzzle.rules if each != name)
        try:
            changed = normalise(replace(puzzle, rules=kept, solution=None, drawn_answer=None))
        except InputError:  # its clues need it
            continue
        if changed.understood and (proof := prove(changed, clock)).solutions:
            yield Fix(f"Drop the rule {name}.", changed, proof.verdict, proof.solution, ())


def _trouble(puzzle: Puzzle, clock: Clock) -> list[Cell]:
    """The cells of each small condition that alone bars an answer, as where a dot is missing."""
    problem = Problem.of(puzzle, clock)
    if any(isinstance(each, Impossible) for each in problem.conditions):
        return []
    parts = [part for whole in problem.conditions for part in whole.parts()]
    large = [part for part in parts if len(part.spots) > FEW_SPOTS]
    search = Search(replace(problem, conditions=large), clock)
    small = {search.optional([part]): part for part in parts if len(part.spots) <= FEW_SPOTS}
    if search.find(list(small)) is not None:
        return []
    suspects, spots = set(search.solver.core()), set[Spot]()
    while suspects:
        suspects.remove(guard := min(suspects))
        if search.find([each for each in small if each != guard]) is None:
            suspects.intersection_update(search.solver.core())
        elif not small[guard].cited():
            spots.update(small[guard].spots)
    marked = tuple(int(spot in spots) for spot in problem.domains)
    return list(genre_of(puzzle).answer.differing(puzzle, marked, (0,) * len(marked)))


def _revalued(clue: Clue, puzzle: Puzzle, clock: Clock) -> Iterator[Puzzle | None]:
    """The puzzle with other values for the clue, and without it."""
    without = left_out(clue, puzzle).made(puzzle)
    loose = (blanked(clue, puzzle) or Edit((clue,))).made(puzzle)
    found = list(islice(sat.solutions(Problem.of(loose, clock), clock), SAMPLE)) if loose else []
    # A `?` may still ask for something, as in Tapa, where it stands for a single run.
    bare = Edit((clue,)).made(puzzle) if loose and not found else None
    if found or not loose or (bare and bare != loose and prove(bare, clock).solutions):
        answers = [answer_of(loose or puzzle, solution) for solution in found]
        reach = REACH if clue.rules and 0 < len(found) < SAMPLE else 9
        true = _true_values(clue, loose, found) if loose else ()
        for edit in clock.during(chain(true, other_values(clue, puzzle, reach))):
            if changed := edit.made(puzzle):
                problem = Problem.of(changed, clock)
                fitting = sum(solves(answer, problem) for answer in answers)
                if fitting or len(found) in (0, SAMPLE):
                    yield changed
    if found or without != loose:
        yield without
    if found and not (without and prove(without, clock).solutions):
        yield loose


def _true_values(clue: Clue, loose: Puzzle, solutions: Sequence[Solution]) -> Iterator[Edit]:
    """What the rules say that it would be, in each of these solutions."""
    genre = genre_of(loose)
    for solution in solutions:
        answer = dict(zip(genre.answer.spots(loose), solution, strict=True))
        true = (each for rule in genre.rules for each in rule.true_clues(loose, answer))
        yield from (Edit((clue,), (each,)) for each in true if place_of(each) == place_of(clue))
