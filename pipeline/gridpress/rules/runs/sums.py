"""The runs of white cells between blocks: their digits differ, and make the sums at their heads."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gridpress.kinds.clues.blocks import WhiteRun, blocks_for, blocks_of, runs_of, sums_of
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, Encoder
from gridpress.model.errors import InputError
from gridpress.model.grid import cell_name
from gridpress.model.message import Message, say
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.reasoning import Notebook, Premise, Reasoner
from gridpress.model.rule import Condition, Options, Rule
from gridpress.rules.counting.sums import DistinctSum
from gridpress.rules.latin.distinct import Distinct
from gridpress.rules.runs.combinations import DIGIT_SETS, MASKS, combinations_for, narrowed

_ACROSS = Message("run.across", "the {total} across from {cell}")
_DOWN = Message("run.down", "the {total} down from {cell}")


def run_name(run: WhiteRun) -> Message:
    """'the 17 across from r1c2', by its first cell."""
    total = run.total or say("run.unsummed", "run")
    return (_ACROSS if run.across else _DOWN)(total=total, cell=cell_name(run.cells[0]))


@dataclass(slots=True, eq=False)
class RunSum(DistinctSum):
    """With digits from 1 to 9, the combinations are few enough to list."""

    def could_hold(self, values: Sequence[int | None]) -> bool:
        written, blanks = [value for value in values if value], values.count(None)
        free = [digit for digit in range(1, 10) if digit not in written]
        return sum(free[:blanks]) <= self.total - sum(written) <= sum(free[::-1][:blanks])

    def encode(self, encoder: Encoder) -> None:
        numbers = [encoder.digit[spot] for spot in self.spots]
        masks = tuple([MASKS[frozenset(number)] for number in numbers])
        fitting = combinations_for(self.total, masks)
        if fitting and sum(map(len, numbers)) == len(numbers):
            return
        chosen = encoder.number(fitting)
        for digit in range(1, 10):
            places = [lit for number in numbers if (lit := number.get(digit, FALSE)) != FALSE]
            having = [lit for digits, lit in chosen.items() if digits >> digit & 1]
            for lit in having:  # as many digits as cells, so none can come twice
                encoder.clause([-lit, *places])
            for lit in places if len(having) < len(chosen) else ():
                encoder.clause([-lit, *having])

    def narrow(self, options: Options) -> Iterable[Spot]:
        masks = tuple([MASKS[frozenset(options[spot])] for spot in self.spots])
        kept = narrowed(self.total, masks)
        if kept is None or kept == masks:
            return ()
        changed = {
            s: new for s, old, new in zip(self.spots, masks, kept, strict=True) if old != new
        }
        for spot, mask in changed.items():
            options[spot] &= DIGIT_SETS[mask]
        return changed

    def reasoners(self, premise: Premise, notebook: Notebook) -> Iterable[Reasoner]:
        from gridpress.rules.runs.sum_steps import of_one_run

        return of_one_run(premise)


class DistinctInRuns(Rule):
    name = "distinct-in-runs"
    sentence = "No digit repeats within an unbroken run of white cells, across or down."
    looks_at = ("block",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        return [Distinct(r.cells, unit=run_name(r)) for r in runs_of(puzzle) if r.cells[1:]]


class RunsAddUp(Rule):
    name = "run-sums"
    sentence = (
        "A number above a diagonal is the sum of the run to its right, "
        "and a number below one is the sum of the run beneath it."
    )
    looks_at = ("block",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for run in runs_of(puzzle):
            if run.total:
                yield RunSum(run.cells, run.total, clue=run.clue, unit=run_name(run))

    def reasoners(self, premises: Sequence[Premise], notebook: Notebook) -> Iterable[Reasoner]:
        from gridpress.rules.runs.sum_steps import crossings

        return crossings(premises)

    def check(self, puzzle: Puzzle) -> None:
        for (row, col), clue in blocks_of(puzzle).items():
            sums = sums_of(clue)
            for total, way, first in (
                (sums.down, "down", (row + 1, col)),
                (sums.across, "across", (row, col + 1)),
            ):
                if total and first not in puzzle.board:
                    raise InputError(
                        f"the sum of {total} {way} at {clue.place} has no white cell to add up; "
                        "remove it, or check that sums are written down\\across"
                    )

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        runs = (r._replace(total=sum(answer[cell] for cell in r.cells)) for r in runs_of(puzzle))
        return blocks_for(runs, puzzle.closed)
