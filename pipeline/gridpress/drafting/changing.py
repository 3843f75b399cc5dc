"""For an ambiguous puzzle that no added clue can settle: changes to the clues that it has.

Single changes are tried first, from where the solutions differ outward. If none does it, the one
that leaves the fewest solutions is made, and the search goes on from there.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import inf

from gridpress.drafting.changes import changes_near, redrawn
from gridpress.drafting.edits import Edit, answer_of, fix_of, prove, size_of, solves
from gridpress.drafting.report import Fix
from gridpress.model.clock import Clock
from gridpress.model.grid import Cell
from gridpress.model.proof import Verdict
from gridpress.model.puzzle import Puzzle, Solution
from gridpress.puzzles import genre_of
from gridpress.solve import sat
from gridpress.solve.problem import Problem

SAMPLE = 16  # solutions that stand for all
MOST_TRIED = 400  # changes in one round
AFTER_FIRST = 60  # changes that are still tried once a fix is found
FINALISTS = 6  # changes whose solutions are counted
MOST_ROUNDS = 12


def changed_clues(puzzle: Puzzle, solutions: Sequence[Solution], clock: Clock) -> Iterator[Fix]:
    """Fixes as they are found. Raises OutOfTime."""
    current, sample = puzzle, list(solutions[:SAMPLE])
    steps: list[Edit] = []
    met, least = {puzzle.clues}, inf
    for _ in range(MOST_ROUNDS):
        answers = [answer_of(current, solution) for solution in sample]
        near = _doubtful(current, sample)
        hopeful: list[tuple[int, Puzzle]] = []
        found = 0  # how many changes had been tried when the first fix came
        for edits in changes_near(near, current), redrawn(current, sample, near, clock):
            made = (edit.made(current) for edit in clock.during(edits))
            for tried, changed in enumerate(islice(filter(None, made), MOST_TRIED), 1):
                if found and tried > found + AFTER_FIRST:
                    break
                if changed.clues in met:
                    continue
                met.add(changed.clues)
                problem = Problem.of(changed, clock)
                kept = sum(solves(answer, problem) for answer in answers)
                verdict = Verdict.MULTIPLE if kept > 1 else prove(changed, clock).verdict
                if verdict is Verdict.UNIQUE:
                    found = found or tried
                    fix = _pared(puzzle, changed, [*steps, Edit.between(current, changed)], clock)
                    least = min(least, size_of(puzzle, fix.puzzle))
                    yield fix
                elif verdict is Verdict.MULTIPLE and kept < len(answers):
                    hopeful.append((kept or len(answers), changed))
            if found:
                break
        if least <= len(steps) + 2:  # another round could not do better
            return
        hopeful.sort(key=lambda each: (each[0], size_of(current, each[1])))
        counted = [(_sample(changed, clock), changed) for _, changed in hopeful[:FINALISTS]]
        if not counted:
            return
        sample, changed = min(counted, key=lambda each: len(each[0]))
        steps.append(Edit.between(current, changed))
        current = changed


def _sample(puzzle: Puzzle, clock: Clock) -> list[Solution]:
    return list(islice(sat.solutions(Problem.of(puzzle, clock), clock), SAMPLE))


def _doubtful(puzzle: Puzzle, sample: Sequence[Solution]) -> list[Cell]:
    """The cells where solutions differ, first those where most do."""
    differing = genre_of(puzzle).answer.differing
    cells = Counter(chain(*(differing(puzzle, sample[0], other) for other in sample[1:])))
    return [cell for cell, _ in cells.most_common()]


def _pared(puzzle: Puzzle, changed: Puzzle, steps: Sequence[Edit], clock: Clock) -> Fix:
    """Without the earlier steps that later ones made needless."""
    proof = prove(changed, clock)
    for step in steps[:-1]:
        if set(step.added) <= set(changed.clues):
            undone = Edit(step.added, step.removed).made(changed)
            if undone and (again := prove(undone, clock)).solution is not None:
                changed, proof = undone, again
    return fix_of(puzzle, changed, proof)
