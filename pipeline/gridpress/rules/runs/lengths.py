"""The numbers beside a line give the lengths of its shaded runs."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from gridpress.kinds.clues.runs import RUN_LENGTHS, lengths_of, line_clues, lines_of, run_clue
from gridpress.kinds.layers.cells import runs
from gridpress.model.clue import Clue
from gridpress.model.encoder import FALSE, TRUE, Encoder, Lit
from gridpress.model.message import Message
from gridpress.model.puzzle import Puzzle, Spot
from gridpress.model.rule import Condition, Options, Rule
from gridpress.rules.runs.placing import cell_set, placing

if TYPE_CHECKING:
    from gridpress.model.reasoning import Notebook, Premise, Reasoner


@dataclass(slots=True, eq=False)
class ShadedRuns(Condition):
    """The runs of shaded cells have these lengths, in order."""

    lengths: tuple[int, ...]

    narrows_shading = True

    def holds(self, values: Sequence[int]) -> bool:
        return tuple(runs(values)) == self.lengths

    def could_hold(self, values: Sequence[int | None]) -> bool:
        """It walks the line's pattern, in which a 0 stands for any number of unshaded cells."""
        pattern = [0, *(cell for length in self.lengths for cell in (*[1] * length, 0))]
        places = {0}
        for value in values:
            places = {at for at in places if not pattern[at]} | {at + 1 for at in places}
            places = {at for at in places if at < len(pattern) and value in (None, pattern[at])}
        return max(places, default=-2) >= len(pattern) - 2

    def encode(self, encoder: Encoder) -> None:
        """Each run has a statement for "it has begun by this cell"."""
        on, size = [encoder.on[spot] for spot in self.spots], len(self.spots)
        shaded, unshaded = (cell_set([lit != no for lit in on]) for no in (FALSE, TRUE))
        found = placing(self.lengths, size, shaded, unshaded)
        if found is None:
            encoder.clause([FALSE])
            return
        clauses: list[tuple[Lit, ...]] = []
        ended = [TRUE] * size  # for each cell: the run before this one has ended before it
        for length, starts in zip(self.lengths, found.starts, strict=True):
            begun = _begun(encoder, starts, size)
            clauses += [(-a, b) for a, b in pairwise(begun) if a != b]
            if ended[0] != TRUE:
                clauses += zip([-lit for lit in begun], [FALSE, *ended], strict=False)
            clauses += [(-e, b, -lit) for e, b, lit in zip(ended, begun, on, strict=True)]
            ended = [FALSE] * length + begun[: size - length]
            clauses += [(-b, e, lit) for b, e, lit in zip(begun, ended, on, strict=True)]
        clauses += [(-e, -lit) for e, lit in zip(ended, on, strict=True)]
        for clause in clauses:
            if TRUE not in clause:
                encoder.clause(clause)

    def narrow(self, options: Options) -> Iterable[Spot]:
        each = [options[spot] for spot in self.spots]
        shaded, unshaded = (cell_set([value in own for own in each]) for value in (1, 0))
        found = placing(self.lengths, len(each), shaded, unshaded)
        if found is None:
            return ()  # the encoding will say so
        changed = shaded ^ found.shaded | unshaded ^ found.unshaded
        cells = [cell for cell in range(changed.bit_length()) if changed >> cell & 1]
        for cell in cells:
            each[cell].discard(found.unshaded >> cell & 1)
        return [self.spots[cell] for cell in cells]

    def likeness(self) -> Hashable:
        return type(self), self.lengths

    def reasoners(self, premise: "Premise", notebook: "Notebook") -> Iterable["Reasoner"]:
        from gridpress.rules.runs.line_steps import TECHNIQUES, LineReasoner

        return [LineReasoner(premise, self.lengths, find) for find in TECHNIQUES]


def _begun(encoder: Encoder, starts: int, size: int) -> list[Lit]:
    lits, lit = [], FALSE
    for cell in range(size):
        if (later := starts >> cell) & 1:
            lit = TRUE if later == 1 else encoder.flag()
        lits.append(lit)
    return lits


class RunsInOrder(Rule):
    name = "run-lengths"
    sentence = (
        "The numbers beside a row or column give the length of each run of shaded cells in it, "
        "in order. At least one unshaded cell lies between two runs."
    )
    more = "A line marked ? may hold any runs, or none."
    looks_at = ("runs",)

    def conditions(self, puzzle: Puzzle) -> Iterable[Condition]:
        for clue in line_clues(puzzle):
            if (lengths := lengths_of(clue)) is not None:
                yield ShadedRuns(clue.cells, lengths, clue=clue)

    def messages(self, puzzle: Puzzle) -> list[Message]:
        unknown = any(clue.value is None for clue in puzzle.of_kind(RUN_LENGTHS.name))
        return [self.say(), *self.say_more(unknown)]

    def true_clues(self, puzzle: Puzzle, answer: Mapping[Spot, int]) -> Iterable[Clue]:
        lines = lines_of(puzzle.grid).items()
        return [run_clue(margin, runs(answer[cell] for cell in cells)) for margin, cells in lines]
